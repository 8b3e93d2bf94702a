"""Reads source, build files and IR. No other package touches a parser."""
