"""What players call things, in English and Italian, and the reading of a text as those concepts."""
