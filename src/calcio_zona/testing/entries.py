"""Strategies for what could be said in a state: legal, nearly legal, or a correction."""

from dataclasses import replace
from typing import Any

from hypothesis import strategies as st

from calcio_zona.checks.candidates import names_every_payment
from calcio_zona.checks.random_play import by_kind
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.sides import SIDES
from calcio_zona.model.squares import FILES, Square
from calcio_zona.model.state import Restart, State


def actions(state: State) -> st.SearchStrategy[a.Action]:
    """A strategy for legal actions, in which each kind of action is as likely as another."""
    return st.one_of(
        [st.sampled_from(some) for some in by_kind(state, names_every_payment(state)).values()]
    )


def _near(square: Square, reach: int) -> st.SearchStrategy[Square]:
    """Off the pitch too, as far as the notation can say."""

    def moved(files: int, ranks: int) -> Square:
        file = min(max(square.file + files, 0), len(FILES) - 1)
        return Square.at(file, max(square.rank + ranks, 0))

    return st.builds(moved, st.integers(-reach, reach), st.integers(-reach, reach))


def _men(state: State) -> st.SearchStrategy[Square]:
    teams = state.teams[state.asked] + state.teams[state.asked.other]
    return st.sampled_from([man.square for man in teams])


def _cards(state: State) -> st.SearchStrategy[str]:
    return st.sampled_from([*state.game.cards, *state.game.decks])


def _any_action(state: State) -> st.SearchStrategy[a.Action]:
    game = state.game
    men = _men(state)
    goals = st.sampled_from(SIDES).flatmap(lambda side: _near(game.pitch.keeper_square(side), 2))
    runs = men.flatmap(lambda square: st.tuples(st.just(square), _near(square, 4)))
    marks = st.sampled_from(game.called_up + game.reserves + game.starters)
    pay = st.just(()) | st.lists(_cards(state), min_size=2, max_size=4).map(tuple)
    return st.one_of(
        st.sampled_from([a.DONE, a.END]),
        st.builds(a.Roll, st.integers(0, 25), st.none() | st.sampled_from(a.Sign)),
        runs.map(lambda run: a.Move(*run)),
        runs.map(lambda run: a.Place(*run)),
        st.builds(a.Pass, _near(state.ball, 6) | men),
        st.builds(a.Cross, _near(state.ball, 6)),
        st.builds(a.Shoot, goals),
        st.builds(a.Contrast, men),
        st.builds(a.Taker, men),
        st.builds(a.Play, st.sampled_from(list(game.playable)), st.none() | men),
        st.builds(a.Draw, st.sampled_from(list(game.decks))),
        st.builds(a.Deal, st.none() | st.sampled_from(list(game.cards))),
        st.builds(a.Sub, men, marks, pay),
    )


def _nudged(action: Any) -> st.SearchStrategy[a.Action]:
    """The same action, with one of its squares a step or two off."""
    squares = {k: v for k, v in vars(action).items() if isinstance(v, Square)}

    def with_square(name: str) -> st.SearchStrategy[a.Action]:
        return _near(squares[name], 2).map(lambda square: replace(action, **{name: square}))

    return st.sampled_from(sorted(squares)).flatmap(with_square) if squares else st.just(action)


def nearly_legal_actions(state: State) -> st.SearchStrategy[a.Action]:
    """A strategy for actions that are legal or nearly so, such as a run one square too far."""
    return actions(state).flatmap(_nudged) | _any_action(state)


def corrections(state: State) -> st.SearchStrategy[c.Correction]:
    """A strategy for a referee's corrections, which the engine may accept or refuse."""
    sides = st.sampled_from(SIDES)
    men = _men(state)
    square = _near(state.ball, 8)
    return st.one_of(
        st.builds(c.Allow, nearly_legal_actions(state), st.none() | sides),
        st.builds(c.SetPoints, st.integers(0, 20)),
        st.builds(c.Put, men, square),
        st.builds(c.SetBall, square | men),
        st.builds(c.SetTurn, sides),
        st.builds(c.AddGoal, sides),
        st.builds(c.SetScore, st.integers(0, 2), st.integers(0, 2)),
        st.builds(c.AdjustTotal, sides, st.integers(-9, 9)),
        st.builds(c.Give, sides, _cards(state)),
        st.builds(c.Take, sides, _cards(state)),
        st.builds(c.Book, men),
        st.builds(c.SendOff, men),
        st.builds(c.Award, st.sampled_from(Restart), sides, st.none() | square),
        st.sampled_from([c.HalfTime(), c.FullTime()]) | st.builds(c.Resign, sides),
    )
