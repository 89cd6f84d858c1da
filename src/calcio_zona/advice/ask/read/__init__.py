"""Reading the facts of a question in words, to make a typed question of it."""
