"""Judging and making actions: check, apply, the listing, corrections, views and invariants."""

from calcio_zona.engine.applying import (
    Step,
    apply,
    correct,
    decline,
    opening_cards_dealt,
    perform,
    result,
    rules_used,
    settled,
    starting_point,
    step,
    to_act,
)
from calcio_zona.engine.checking import check, faults, surest
from calcio_zona.engine.listing import chance_outcomes, legal_actions
from calcio_zona.engine.queries import throw

__all__ = [
    "Step",
    "apply",
    "chance_outcomes",
    "check",
    "correct",
    "decline",
    "faults",
    "legal_actions",
    "opening_cards_dealt",
    "perform",
    "result",
    "rules_used",
    "settled",
    "starting_point",
    "step",
    "surest",
    "throw",
    "to_act",
]
