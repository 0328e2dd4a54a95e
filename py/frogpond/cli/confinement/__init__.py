"""What other people's code may do on the command line: see docs/reference/confinement.md."""
