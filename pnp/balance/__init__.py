"""A deck as its designer weighs it. Every answer is plain data, for a terminal or a page."""
