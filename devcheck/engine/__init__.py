"""Runs the checks: workers, cache, merging, suppressions, baselines and fixes."""
