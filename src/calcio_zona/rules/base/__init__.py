"""The base game. Most of it is our stand-in. It imports nothing of the expansion."""
