"""Ways to paint a figure and its scenery, so that both seem to be by one hand."""
