"""The language server: a client of the engine, like the command line."""
