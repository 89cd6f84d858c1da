"""The match, its rulings, and how certain they are."""
