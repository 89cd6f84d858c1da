"""Expansion 01L, which joins the base game at the same points as a user's rule."""
