"""The sentences that belong to no rule, in English and Italian, with one module for each area.

Each sentence is a constant, or a row of a table keyed by the value that it depends on.
`text/voice.py` explains the placeholders, and fills them in.
"""
