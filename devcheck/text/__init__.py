"""Files as text: reading and writing them, and what can be told without a compiler."""
