"""The one vocabulary of the game: what players call things, in English and Italian.

Nothing is imported here, so that reading an entry loads `synonyms` alone.
"""
