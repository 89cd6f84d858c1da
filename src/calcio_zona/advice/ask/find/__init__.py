"""Finding the rules that answer a question in words."""
