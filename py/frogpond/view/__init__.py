"""State and time in, plain shapes and widgets out."""
