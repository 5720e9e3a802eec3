"""What the page may call. Every module here is imported, and its `@route`s are served."""
