"""Records, and ruleset and position files."""
