"""An entry as a person might type it, at the prompt or into the file."""

import re

SQUARE = r"[a-z][0-9]+"
RESPELLINGS = (
    (r"^((?:ref allow )?)(?:home|away) ", r"\1"),
    (r"\bhome\b", "casa"),
    (r"\baway\b", "ospite"),
    (r"^ref\b", "referee"),
    (r"^ref\b", "arbitro"),
    (r"^ref (book|send-off)", r"\1"),
    (r"\bcontrast\b", "tackle"),
    (r"\broll (\d) (\d)", r"roll \1+\2"),
    (r"\broll (\d) (\d)", r"roll \1 +\2"),
    (r"\broll (\d) (\d)", r"roll \1 -\2"),
    (r"\broll (\d) (\d)", r"roll \1-\2"),
    (r"\broll (\d) (\d)", r"roll \1 - \2"),
    (r"\broll (\d) (\d)", r"dadi \1 e \2"),
    (r"\broll (\d) (\d)", r"roll \1, \2"),
    (r"\broll (\d)", r"roll +\1"),
    (r"\broll (\d)", r"roll-\1"),
    (r" plus$", " +"),
    (r" plus$", "+"),
    (r" minus$", " -"),
    (r" minus$", "-"),
    (r" \+(\d+)$", r" \1"),
    (r" \+(\d+)$", r"+\1"),
    (r" [+-]?(\d+)$", r"-\1"),
    (r" [+-]?(\d+)$", r" +\1"),
    (r"score (\d) (\d)", r"score \1-\2"),
    (r"score (\d) (\d)", r"score \1 a \2"),
    (r"score (\d) (\d)", r"score \1+\2"),
    (rf"({SQUARE}) ({SQUARE})", r"\1-\2"),
    (rf"({SQUARE}) ({SQUARE})", r"\1\2"),
    (rf"({SQUARE}) ({SQUARE})", r"\1 -> \2"),
    (rf"({SQUARE}) ({SQUARE})", r"da \1 a \2"),
    (rf" ({SQUARE})$", r" to \1"),
    (rf" ({SQUARE})$", r" con \1"),
    (rf"(sub {SQUARE}) ", r"\1 for "),
    (rf"(sub {SQUARE}) \d([A-Z])\d", r"\1 \2"),
    (r"(pay \S+) ", r"\1 and "),
    (r"(pay \S+) ", r"\1, "),
    (r"(take \S+|pay.*) base-\w+", r"\1 base"),
    (r"draw \S+ (\S+)$", r"draw \1"),
    (r"\b(scatto|adrenalina)\b", r"\1 +4"),
    (r"\bbase-move\b", "base-movimento"),
    (r'play base "(.*)"', r"play base \1"),
    (r'play base "(.*)"', r"gioca base '\1'"),
    (r"play (base-\w+)", r'play base "\1"'),
    (r"(?<=[a-z])-(?=[a-z])", " "),
    (r"(?<=[a-z]) (?=[a-z])", "-"),
    (r" ", "_"),
    (r" ", "  "),
    (r"^(ref .*)", r"\1: it fell, #2; sorry"),
    (r"$", "  # what a move"),
    (r".+", lambda found: found[0].upper()),
)
SHORTENINGS = (
    (r"^(?:home|away) (?:roll|move|shoot|play|taker|place|sub) ", ""),
    (r"^(?:home|away) contrast .*", "contrast"),
    (r"^(?:home|away) draw ", ""),
    (r"^((?:home|away) roll) .*", r"\1"),
    (r"^(?:home|away) ", ""),
)


def respelled(rng, entry, ways=RESPELLINGS):
    """With one of the changes that fit it."""
    changed = (re.sub(old, new, entry) for old, new in ways)
    return rng.choice([text for text in changed if text != entry] or [entry])
