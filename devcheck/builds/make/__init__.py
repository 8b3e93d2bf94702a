"""Makefiles, read for the flags and programs of their default build."""
