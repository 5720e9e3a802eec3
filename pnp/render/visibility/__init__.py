"""Measuring the finished face: what its page shows of each item that an engine meant to draw."""
