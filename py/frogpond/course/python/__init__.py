"""Python as a language that is watched and graded."""
