"""The visitor's saved work and results: their storage, their dialog and the progress file."""
