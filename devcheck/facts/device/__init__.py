"""Facts about device code: where it starts, what it reaches and which types it uses."""
