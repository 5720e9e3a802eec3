"""Lengths and shapes, in millimetres with y down."""

from pnp.geometry.plane import Outline

__all__ = ["Outline"]  # released programs import it from here, for `pnp.impose.sheets.fits`
