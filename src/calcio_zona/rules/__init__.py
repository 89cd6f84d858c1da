"""What may happen: one file to a topic, and the engine that dispatches to them.

Each kind of action has two functions: one yields every rule that it breaks, and one carries it
out on a `Draft`.
"""
