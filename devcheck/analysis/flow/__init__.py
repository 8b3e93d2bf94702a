"""The flow analysis: one forward solver over the IR, with a value for each place in memory."""
