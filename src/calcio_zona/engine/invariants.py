"""What holds in every state that play or corrections can reach. Each function is one claim."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from calcio_zona.engine import listing
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import DUEL_STOPS, OVER, SPEND, Phase, State, mask_of
from calcio_zona.rules.base import ending, hands
from calcio_zona.rules.base.table_questions import table_question

Invariant = Callable[[State], bool]
"""A function that says whether a state is possible. A failure is reported by its name."""


def one_footballer_to_a_square(state: State) -> bool:
    squares = [man.square for team in state.teams for man in team]
    return len(set(squares)) == len(squares) and state.masks == tuple(map(mask_of, state.teams))


def everyone_stands_where_he_may(state: State) -> bool:
    pitch = state.game.pitch
    return pitch.has(state.ball) and all(
        man.square in pitch.standing_room(side, man.mark.role)
        for side in SIDES
        for man in state.teams[side]
    )


def each_side_has_one_keeper(state: State) -> bool:
    keepers = ([n for n, man in enumerate(t) if man.mark.role == KEEPER] for t in state.teams)
    return all(found == [0] for found in keepers)


def squads_stay_within_their_size(state: State) -> bool:
    return all(len(team) <= len(state.game.starters) for team in state.teams)


def every_card_is_in_one_place(state: State) -> bool:
    counts = Counter(copy.deck for pile in (*state.hands, *state.decks) for copy in pile)
    return counts == {d: sum(c.copies for c in cards) for d, cards in state.game.decks.items()}


def decks_never_mix(state: State) -> bool:
    game = state.game
    named = (copy for pile in (*state.hands, *state.decks) for copy in pile if copy.name)
    return all(game.deck_of(copy.name) == copy.deck for copy in named) and all(
        copy.deck == deck for deck in game.decks for copy in state.deck(deck)
    )


def no_card_has_more_copies_than_the_box(state: State) -> bool:
    return all(min(hands.unseen(state, deck).values()) >= 0 for deck in state.game.decks)


def points_and_limits_are_never_negative(state: State) -> bool:
    if state.points is None and state.due is SPEND:
        return False
    return (state.points or 0) >= 0 and all(man.run >= 0 for team in state.teams for man in team)


def the_score_fits_the_match(state: State) -> bool:
    over = state.due is OVER
    score = state.score
    within = ending.can_reach(state, score) if over else not ending.ends_at(state, score)
    return within and min(state.score) >= 0 and over == (state.result is not None)


def a_pending_duel_has_both_footballers(state: State) -> bool:
    duel = state.duel
    if duel is None or duel.phase not in (Phase.ANNOUNCED, Phase.ROLLED):
        return state.due not in DUEL_STOPS
    present = tuple(map(state.side_at, duel.squares)) == SIDES
    return present and state.due in DUEL_STOPS and state.ball == duel.squares[duel.carrier]


def no_dead_end(state: State) -> bool:
    goes_on = listing.listed(state, every_payment=False) or table_question(state)
    return (state.due is OVER) != bool(goes_on)


INVARIANTS: Final[tuple[Invariant, ...]] = (
    one_footballer_to_a_square,
    everyone_stands_where_he_may,
    each_side_has_one_keeper,
    squads_stay_within_their_size,
    every_card_is_in_one_place,
    decks_never_mix,
    no_card_has_more_copies_than_the_box,
    points_and_limits_are_never_negative,
    the_score_fits_the_match,
    a_pending_duel_has_both_footballers,
    no_dead_end,
)
"""The built-in invariants, such as `one_footballer_to_a_square`."""
