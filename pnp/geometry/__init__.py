"""Lengths and shapes, in millimetres with y down."""
