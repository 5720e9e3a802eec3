"""SVG for both engines: made self-contained here, and drawn by Typst as a page of PDF."""
