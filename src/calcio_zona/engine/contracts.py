"""Checking what a user's rule returns, so that a mistake is reported with its file and line.

The checks change no answer. Built-in rules go unchecked, since mypy and a test cover them.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, Final, Literal, NamedTuple, get_args

from calcio_zona.engine.outside import cause_of, place_of
from calcio_zona.model import slots
from calcio_zona.model.changes import Change
from calcio_zona.model.corrections import Allow
from calcio_zona.model.dice import MOST_DICE, Contest, Then, Throw, Tie
from calcio_zona.model.errors import RuleError, RulesetError
from calcio_zona.model.events import Event, Message, News, Verdict
from calcio_zona.model.gaits import Gait, Through
from calcio_zona.model.hooks import Point
from calcio_zona.model.memory import LARGEST
from calcio_zona.model.rule import Rule
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.sentences import ruleset_text


class Contract(NamedTuple):
    """What a function must return. With `several`, it may yield many values that each fit."""

    fits: Callable[[Any], object]
    words: str
    several: bool = False


def _is_number(value: object, least: int = -LARGEST) -> bool:
    return isinstance(value, int) and least <= value <= LARGEST


def _is_throw(throw: object) -> bool:
    if not isinstance(throw, Throw) or not _is_number(throw.dice, 0) or throw.dice > MOST_DICE:
        return False
    return _is_number(throw.bonus) and (
        throw.counts is sum or all(_is_number(n, 0) for n in throw.faces)
    )


def _is_contest(terms: object) -> bool:
    return (
        isinstance(terms, Contest)
        and _is_throw(terms.throw)
        and terms.tie in get_args(Tie)
        and terms.then in get_args(Then)
    )


def _is_gait(gait: Any) -> bool:
    if not isinstance(gait, Gait) or gait.through not in get_args(Through):
        return False
    counts = gait.extra, gait.free, gait.at_most or 0
    return type(gait.limit) is int and all(type(n) is int and n >= 0 for n in counts)


def _one_of(kind: Any) -> Contract:
    return Contract(get_args(kind).__contains__, " | ".join(map(repr, get_args(kind))))


def _of_type(kind: Any, words: str) -> Contract:
    return Contract(lambda value: isinstance(value, kind), words)


def _sequence(kind: Any, words: str) -> Contract:
    return Contract(
        lambda some: isinstance(some, list | tuple) and all(isinstance(x, kind) for x in some),
        words,
    )


_NUMBER: Final = Contract(_is_number, "int")
_COUNT: Final = Contract(partial(_is_number, least=0), "int >= 0")
_COUNT_OR_NONE: Final = Contract(lambda n: n is None or _is_number(n, 0), "int >= 0 | None")
_FLAG: Final = _of_type(int, "True | False")
_SIDE: Final = _of_type(Side, "Side")
_REFUSAL: Final = _of_type(Verdict | None, "REFUSAL(…) | None")
_THROW: Final = Contract(_is_throw, f"Throw(dice=0..{MOST_DICE})")
_CONTEST: Final = Contract(
    _is_contest, f"Contest(Throw(…), tie={_one_of(Tie).words}, then={_one_of(Then).words})"
)
_CHANGES: Final = Contract(
    lambda each: isinstance(each, Change) and not isinstance(each, Allow), "NEWS(…) | Change", True
)
ANYTHING: Final = _of_type(object, "object")
ZONE: Final = _of_type(Square, "Square")._replace(several=True)
MARKS: Final = _of_type(str, "str")._replace(several=True)

CONTRACTS: Final[Mapping[object, Contract]] = {
    **dict.fromkeys((Point.FORBIDS, Point.TIMES, Point.FORBIDS_STARTERS), _REFUSAL),
    **dict.fromkeys((Point.FOLLOWS, Point.DOES, Point.SETTLES, Point.STARTS_TURN), _CHANGES),
    **dict.fromkeys((Point.ENDS, slots.SECOND_BOOKING, slots.CLOCK), _CHANGES),
    **dict.fromkeys((Point.POINTS, Point.ADDS_TO_TOTAL), _NUMBER),
    **dict.fromkeys((slots.ZONE_BONUS, slots.SAVE_BONUS, slots.SHOT_LOSS), _NUMBER),
    **dict.fromkeys((Point.COSTS, Point.PRICES), _COUNT),
    **dict.fromkeys((Point.DICE, Point.TURN_DICE, slots.TURN_DICE, slots.TOSS), _THROW),
    **dict.fromkeys((slots.CONTRAST, slots.SHOT), _CONTEST),
    **dict.fromkeys((Point.BLOCKS, Point.LETS_SHOT_BY, slots.DIAGONAL, slots.LAST_GOAL), _FLAG),
    **dict.fromkeys((Point.DECIDES, slots.NEXT_TURN, slots.AFTER_GOAL), _SIDE),
    **dict.fromkeys((slots.FIRST_ASKED, slots.SECOND_CARRIER), _SIDE),
    Point.ALLOWS: _of_type(int | None, "True | False"),
    Point.RUNS: Contract(_is_gait, f"Gait(through={_one_of(Through).words}, …)"),
    Point.WAYS: _sequence(Square, "tuple[Square, ...]")._replace(several=True),
    Point.OPENING_HAND: _sequence(str, "tuple[str, ...]"),
    Point.CITES: _of_type(Rule | str | News, "Rule | str | News")._replace(several=True),
    Point.QUOTES: _of_type(dict, "dict"),
    Point.CHECKS: _of_type(type(None), "None"),
    slots.PLUS: Contract(lambda p: isinstance(p, Fraction) and 0 < p < 1, "0 < Fraction < 1"),
    slots.THROUGH: _one_of(Through),
    slots.LINE_UP: _sequence(Square, "list[Square]"),
    slots.TIED_TOSS: _of_type(Side | None, "Side | None"),
    slots.STEP_ASIDE: _of_type(Square, "Square"),
    # The parts of a restart
    **dict.fromkeys(("named_first", "takers_move_first", "taker_counts", "pass_first"), _FLAG),
    **dict.fromkeys(("free_moves", "reach"), _COUNT_OR_NONE),
    "spot": _of_type(Square | None, "Square | None"),
    "taker": _one_of(Literal["anyone", "keeper"]),
    "throw": Contract(lambda throw: throw is None or _is_throw(throw), _THROW.words),
}
"""The contract of each kind of hook, each slot, and each part of a restart."""


def guarded(rule: Rule, function: Any, wanted: Contract) -> Callable[..., Any]:
    fits, words, several = wanted
    place = defined(rule, function)

    def call(*given: Any) -> Any:
        try:
            answer = function(*given)
            if several:
                answer = [answer] if isinstance(answer, Change | str) else list(answer or ())
            parts = answer if several else (answer,)
            wrong = [part for part in parts if not fits(part)]
        except RulesetError:
            raise
        except (Exception, SystemExit) as error:  # the user's rule can fail in any way
            line = place_of(error) or place
            raise RuleError(
                ruleset_text.OUTSIDE_FAILED, rule=rule.id, place=line, why=cause_of(error)
            ) from error
        if wrong:
            why = repr(wrong[0])
            raise RuleError(
                ruleset_text.OUTSIDE_RETURNED, rule=rule.id, place=place, why=why, wanted=words
            )
        for part in parts:
            if isinstance(part, Event | Verdict) and isinstance(part.why, Message):
                refuse_missing_facts(rule, place, part.why.facts - part.facts.keys())
        return answer

    return call


def held(rule: Rule, value: Any, wanted: Contract, is_function: bool) -> Any:
    """Return a function wrapped by `guarded`, or a plain value after checking it now."""
    return guarded(rule, value, wanted) if is_function else guarded(rule, lambda: value, wanted)()


def refuse_missing_facts(rule: Rule, place: str, missing: Iterable[str]) -> None:
    """Refuse a rule's sentence if nothing fills some of its placeholders."""
    if missing:
        raise RuleError(ruleset_text.OUTSIDE_FACT, rule=rule.id, place=place, why=sorted(missing))


def defined(rule: Rule, function: object) -> str:
    """Return the file and line of a rule's function, or else the rule's source."""
    code = getattr(function, "__code__", None)
    if code and code.co_filename != __file__:
        return f"{code.co_filename}:{code.co_firstlineno}"
    return rule.source
