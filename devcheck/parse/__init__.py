"""Turns a unit into a syntax tree for each side."""
