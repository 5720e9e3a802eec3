"""Faces to Artwork, and Sheets to PDF."""
