"""The stages, run in order. The command line, the preview and the API all come here."""
