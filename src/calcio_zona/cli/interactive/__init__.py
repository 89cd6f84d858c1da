"""The sessions: refereeing a match, and playing a bot."""
