"""Lowers functions to the IR of `model/ir.py`."""
