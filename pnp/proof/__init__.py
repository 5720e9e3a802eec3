"""The proof: every face with its guides and problems, as pages for `compose`."""
