"""Finds a JDK, and runs Java submissions in confined JVMs."""
