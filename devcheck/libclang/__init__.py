"""The binding to libclang, and its quirks. Nothing here knows of GPUs."""
