"""Answering a question with no board: `read` it, `find` its rule, `play` it, and word the reply."""
