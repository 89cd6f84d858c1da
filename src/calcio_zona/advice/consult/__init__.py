"""Rulings that need no board. Free text, options and taps all come here for them.

A topic is a function. It takes each fact that it needs from `Facts`, plays a small scene on the
engine, and returns a `Decision`. A `Consultation` runs a topic for every value of the facts that
the player has not stated. If the decisions agree it answers, and otherwise it asks.
"""
