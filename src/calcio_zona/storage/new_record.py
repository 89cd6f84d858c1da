"""Writing out a new match's whole set-up, so that later defaults cannot change its record."""

from dataclasses import replace
from random import Random

from calcio_zona.engine import opening, views
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side
from calcio_zona.sentences import error_text
from calcio_zona.setup import seeded
from calcio_zona.setup.line_ups import typed_marks
from calcio_zona.storage.records import Record


def spelled_out(record: Record) -> Record:
    """The record with its length, line-ups and any dealt cards written in."""
    setup = record.setup
    if record.position is not None:
        if setup.home or setup.away or setup.kick_off:
            raise ImpossiblePosition(error_text.POSITION_AND_LINE_UP)
        state = record.first_state()
        if setup.deal and state.deals:
            raise ImpossiblePosition(error_text.POSITION_BEFORE_THE_DEAL)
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
    typed = " ".join(sorted(typed_marks(setup.home, setup.away)))
    record = record.with_setup(
        typed_marks=typed, home=home, away=away, kick_off=kick_off, length=str(state.clock.length)
    )
    if not setup.deal or setup.seed is None:
        return record
    cards: dict[Side, list[str]] = {HOME: [], AWAY: []}
    for side, deck in (deal for deal in state.deals if deal[1]):
        card = seeded.top_card(setup.seed, state, deck) or deck
        state = opening.with_card(state, side, card, played=False)
        cards[side].append(card)
    home, away = (
        " ".join(sorted(cards[side], key=lambda c: (state.game.deck_of(c), c))) for side in SIDES
    )
    return record.with_setup(home_hand=home, away_hand=away)
