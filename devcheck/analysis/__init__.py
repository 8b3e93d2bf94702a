"""Links summaries, follows values through them, and finds what crosses to the device."""
