"""Runs Python's statements, expressions and calls on abstract values."""
