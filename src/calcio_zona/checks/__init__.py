"""Checking a ruleset by playing under it. `ruleset --check` and the Hypothesis kit share this."""
