"""Asking an owner what his box says, and keeping the answers as a ruleset."""
