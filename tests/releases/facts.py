"""Where a match stands, as plain data that every version gives alike."""

import json
from pathlib import Path

from calcio_zona import Side, result, settled

SIDES = (Side.HOME, Side.AWAY)
EXAMPLE_RULES = ("foul", "lob", "offside", "quick_contrast")


def facts(state):
    ending = result(settled(state))
    found = {
        "result": ending and f"{ending.reason}, won by {ending.winner or 'nobody'}",
        "score": list(state.score),
        "due": "over" if state.due == "over" else f"{state.due} {state.asked}",
        "turn": f"{state.turn} {state.number}",
        "points": state.points,
        "restart": state.restart and str(state.restart),
        "ball": str(state.ball),
        "played": " ".join(f"{side}:{card}" for side, card in state.this_turn.played),
    }
    for side in SIDES:
        team = state.teams[side]
        found[f"{side}"] = _names(team)
        found[f"{side} bench"] = _names(state.benches[side])
        found[f"{side} hand"] = _names(state.hand(side))
        found[f"{side} booked"] = _names(man.square for man in team if man.booked)
        found[f"{side} challenged"] = _names(man.square for man in team if man.challenged)
        found[f"{side} scatto"] = _names(f"{man.square}+{man.scatto}" for man in team if man.scatto)
    return found


def _names(things):
    return " ".join(sorted(map(str, things)))


def trail(match):
    """The facts at the start of a match, and after each of its entries."""
    return [facts(match.view("referee", at=count)) for count in range(len(match.entries) + 1)]


def write_trail(record: Path, steps):
    """Keep a trail beside its record. Each line has the facts that changed."""
    changes = (
        {key: value for key, value in now.items() if key not in before or before[key] != value}
        for before, now in zip([{}, *steps], steps, strict=False)
    )
    lines = "".join(f"{json.dumps(change)}\n" for change in changes)
    record.with_suffix(".jsonl").write_text(lines, "utf-8")


def read_trail(record: Path):
    steps = [{}]
    for line in record.with_suffix(".jsonl").read_text("utf-8").splitlines():
        steps.append(steps[-1] | json.loads(line))
    return steps[1:]
