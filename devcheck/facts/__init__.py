"""Turns syntax trees into a summary. Facts say what is so, and never what is wrong."""
