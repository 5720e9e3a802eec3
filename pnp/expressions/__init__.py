"""The Jinja sandbox that templates, layouts, checks and rulebooks share."""
