"""Exact odds for dice and card draws."""
