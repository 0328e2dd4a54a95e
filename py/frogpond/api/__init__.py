"""What a notebook or a script uses: a thin layer over the engines. See docs/reference/python.md."""
