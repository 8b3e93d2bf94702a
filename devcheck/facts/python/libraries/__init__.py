"""What the functions of each library do to abstract values."""
