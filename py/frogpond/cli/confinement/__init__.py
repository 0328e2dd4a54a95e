"""What other people's code may do on the command line: see docs/confinement.md."""
