"""Spelling out a new match's set-up, so that its record owes nothing to later defaults."""

from dataclasses import replace
from random import Random

from calcio_zona import engine
from calcio_zona.engine import views
from calcio_zona.model.actions import Deal
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.sides import AWAY, HOME, SIDES
from calcio_zona.model.state import DEAL
from calcio_zona.setup import seeded
from calcio_zona.storage.records import Record


def spelled_out(record: Record) -> Record:
    """The record with its length, line-ups and any dealt cards written in."""
    setup = record.setup
    if record.position is not None:
        if setup.home or setup.away or setup.kick_off:
            raise ImpossiblePosition("position/and-line-up")
        state = record.first_state()
        if setup.deal:
            dealt = views.sample(state, Random(f"{setup.seed}:hands"))
            home, away = (" ".join(dealt.hand(side)) for side in SIDES)
            record = record._replace(
                position=replace(record.position, home_hand=home, away_hand=away)
            )
        return record.with_setup(length=str(state.clock.length))

    state = record.before_dealing()
    home, away = (
        " ".join(f"{man.mark}@{man.post or man.square}" for man in team) for team in state.teams
    )
    kick_off = str(state.turn) if setup.kick_off else ""
    record = record.with_setup(
        home=home, away=away, kick_off=kick_off, length=str(state.clock.length)
    )
    if not setup.deal or setup.seed is None:
        return record
    while state.due is DEAL:
        state = engine.apply(state, Deal(seeded.top_card(setup.seed, state, state.deals[0][1])))
    return record.with_setup(
        home_hand=" ".join(state.hand(HOME)), away_hand=" ".join(state.hand(AWAY))
    )
