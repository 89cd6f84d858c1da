"""What may happen: the base game, and the expansion that joins it. One file to a topic."""
