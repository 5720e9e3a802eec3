"""PDF plumbing, through pikepdf and pdfium."""
