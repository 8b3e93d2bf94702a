"""Which files to check, and with which options and flags."""
