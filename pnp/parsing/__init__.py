"""YAML and JSON as trees that know their places, and their validation against a schema."""
