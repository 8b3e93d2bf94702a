"""Facts about types: layouts, captures and ownership."""
