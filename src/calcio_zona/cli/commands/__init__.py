"""A file to a command."""
