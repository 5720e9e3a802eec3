"""Judging the model and the measurements."""
