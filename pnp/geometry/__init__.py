"""Lengths and shapes, in millimetres with y down."""

from pnp.geometry.plane import Outline

__all__ = ["Outline"]  # public: docs/reference/python.md
