"""Other versions of a state: as a coach sees it, filled in at random, or under our guesses."""

from collections import Counter
from functools import lru_cache
from random import Random

from calcio_zona.model.cards import SEEN_BY_TABLE, CardCopy, Pile
from calcio_zona.model.footballers import Team
from calcio_zona.model.sides import AWAY, HOME, Pair, Side
from calcio_zona.model.state import State
from calcio_zona.rules.base import hands


def view(state: State, side: Side | str | None) -> State:
    """Return the state without the cards that a coach has not seen.

    With None as the side, only public facts are left.
    """
    eye = SEEN_BY_TABLE if side is None else Side.of(side).bit
    held = (
        _hand_as_seen(state.hands[0], eye, HOME.bit),
        _hand_as_seen(state.hands[1], eye, AWAY.bit),
    )
    return state._replace(hands=held, decks=tuple([_as_seen(d, eye, 0) for d in state.decks]))


@lru_cache(maxsize=256)  # a pile seldom changes
def _as_seen(pile: Pile, eye: int, holder: int) -> Pile:
    return tuple(s if s.seen & eye and s.name else CardCopy(s.deck, "", holder) for s in pile)


@lru_cache(maxsize=256)
def _hand_as_seen(hand: Pile, eye: int, holder: int) -> Pile:
    return tuple(sorted(_as_seen(hand, eye, holder)))


def sample(view: State, rng: Random) -> State:
    """Return a state that fits a view, with each unknown card chosen fairly at random."""
    pools = {}
    for deck in view.game.decks:
        pools[deck] = [*Counter(hands.unseen(view, deck)).elements()]
        rng.shuffle(pools[deck])

    def fill(pile: Pile) -> list[CardCopy]:
        return [copy if copy.name else copy._replace(name=pools[copy.deck].pop()) for copy in pile]

    home, away = (tuple(sorted(fill(hand))) for hand in view.hands)
    return view._replace(hands=(home, away), decks=tuple(tuple(fill(d)) for d in view.decks))


def under_our_guesses(state: State) -> State:
    """Return the same position, with our own rules in place of those in words."""
    game = state.ruleset.with_guesses().game

    def known(team: Team) -> Team:
        return tuple(man._replace(mark=man.mark.among(game.roles)) for man in team)

    return state._replace(game=game, teams=Pair(map(known, state.teams)))
