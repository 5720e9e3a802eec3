"""Measuring the finished face: what its page shows of each thing that an engine meant to draw."""
