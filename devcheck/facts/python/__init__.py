"""Finds the kernel launches of a Python file by abstract interpretation. Nothing is ever run."""
