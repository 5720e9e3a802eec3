"""Rules in Markdown become a typeset book, in each of its forms."""
