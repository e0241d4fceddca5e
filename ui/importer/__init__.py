"""Bring in a word list of one's own: `job` reads it, and `view` is the dialog."""
