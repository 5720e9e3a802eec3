"""Pictures made of pixels: decoding them, and keeping them out of memory until they print."""
