"""A strategy for valid rulesets. It shrinks towards the default one."""

from collections.abc import Iterable
from typing import Any, TypeVar

from hypothesis import strategies as st

from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.cards import BASE

T = TypeVar("T")


def _first(default: T, others: Iterable[T]) -> st.SearchStrategy[T]:
    return st.sampled_from([default, *others])


def _some(**settings: st.SearchStrategy[Any]) -> st.SearchStrategy[dict[str, Any]]:
    return st.fixed_dictionaries({}, optional=settings)


def _marks(roles: str, least: int, most: int) -> st.SearchStrategy[list[str]]:
    mark = st.builds("{}{}{}".format, st.integers(1, 9), st.sampled_from(roles), st.integers(0, 4))
    return st.lists(mark, min_size=least, max_size=most)


@st.composite
def _pitches(draw: st.DrawFn) -> dict[str, int]:
    files, ranks = draw(_first(14, range(6, 27, 2))), draw(_first(22, range(8, 41, 2)))
    return {
        "files": files,
        "ranks": ranks,
        "goal_width": draw(_first(4, range(2, files - 1, 2))),
        "flank": draw(st.integers(1, files // 2 - 1)),
        "goal_zone": draw(st.integers(1, ranks // 2 - 1)),
    }


@st.composite
def _deck(draw: st.DrawFn, name: str) -> list[dict[str, Any]]:
    effects = [e for e in DEFAULT.effects if name != BASE or e != "ricontrasta"]
    chosen = draw(st.lists(st.sampled_from(effects), min_size=1, max_size=5, unique=True))
    least = -(-(10 if name == BASE else 2) // len(chosen))
    return [
        {
            "name": f"{name}-{effect}-card",
            "copies": draw(st.integers(least, least + 3)),
            "effect": effect,
            "amount": draw(st.integers(1, 5)),
        }
        for effect in chosen
    ]


def rulesets() -> st.SearchStrategy[Ruleset]:
    """Rulesets with any mix of other readings, pitch, marks, dice and decks."""
    starters = st.builds(list.__add__, _marks("P", 1, 1), _marks("ACTD", 2, 7))
    decks: dict[str, st.SearchStrategy[Any]] = {
        BASE: _deck(BASE),
        "01l": st.just([]) | _deck("01l"),
        "02l": _deck("02l"),
    }
    sections = _some(
        readings=_some(
            **{name: st.sampled_from(list(s.choices)) for name, s in DEFAULT.switches.items()}
        ),
        pitch=_pitches(),
        squad=_some(starters=starters, bench=_marks("ACTDP", 0, 3), liberos=_marks("L", 0, 2)),
        draw=_some(hand_limit=st.integers(0, 7), per_turn=st.integers(0, 2)),
        contrast=_some(
            diagonal=st.booleans(),
            cost=st.integers(0, 3),
            dice=st.integers(1, 3),
            tie=st.just("challenger"),
        ),
        shot=_some(range=st.integers(0, 12), dice=st.integers(1, 3), tie=st.just("shooter")),
        goal_kick=_some(bonus=st.integers(0, 6)),
        decks=_some(**decks),
    )
    return st.just(DEFAULT) | sections.map(Ruleset.from_dict)
