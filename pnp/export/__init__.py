"""Files for other programs, shops and machines, made from the same artwork as the sheets."""
