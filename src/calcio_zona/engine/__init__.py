"""Judging and making actions: check, apply, the listing, corrections, views and invariants."""

from calcio_zona.engine.applying import (
    TOPICS,
    Step,
    apply,
    chance_outcomes,
    check,
    decline,
    perform,
    result,
    rules_used,
    settled,
    step,
    surest,
    to_act,
)

__all__ = [
    "TOPICS",
    "Step",
    "apply",
    "chance_outcomes",
    "check",
    "decline",
    "perform",
    "result",
    "rules_used",
    "settled",
    "step",
    "surest",
    "to_act",
]
