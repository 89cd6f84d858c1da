"""Wording in both languages, and the messages that belong to no rule."""
