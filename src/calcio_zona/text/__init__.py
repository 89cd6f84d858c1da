"""Wording in both languages."""
