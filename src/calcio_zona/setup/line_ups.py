"""Teams and benches from what people type: `4A2@g9`, `A@g9` or `4A2`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from calcio_zona.engine.opening import starters_fault
from calcio_zona.model.errors import CalcioError, IllegalAction, ImpossiblePosition, RuleError
from calcio_zona.model.events import Event, Verdict, note
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.rules.expansion import libero
from calcio_zona.sentences import ask_text, error_text

Names = str | Sequence[str]
"""Several names, in one string or in a list."""
Listed = list[tuple[Mark, Square | None]]


def joined(names: Names) -> str:
    return names if isinstance(names, str) else " ".join(names)


@lru_cache(maxsize=16)
def typed_marks(*names: str) -> frozenset[Mark]:
    """Return the marks that the user typed in full, which are therefore not our guesses."""
    return frozenset(map(Mark.parse, re.findall(r"(?ia)\b[0-9][a-z][0-9]\b", " ".join(names))))


def impossible(verdict: Verdict) -> ImpossiblePosition:
    """Wrap a rule's refusal as an error about a position."""
    return ImpossiblePosition(error_text.CAUSE, cause=IllegalAction(verdict))


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Name the key or option in any error."""
    try:
        yield
    except RuleError:  # the fault is in a user's rule, whose place the error already gives
        raise
    except CalcioError as error:
        raise ImpossiblePosition(error_text.AT, place=place, cause=error) from None


def read_team(game: Game, side: Side, names: Names, assumed: list[Event]) -> Listed:
    """A side's footballers, the keeper first. A missing keeper is the ruleset's, with no square."""
    listed: Listed = []
    for word in re.sub(r"\s*@\s*", "@", joined(names)).replace(",", " ").split():
        name, at, place = word.upper().partition("@")
        square = Square(place) if at else None
        mark = _of_role(game, name) if name in game.roles else game.known(Mark.parse(name))
        if name == mark.role:
            assumed.append(note(ask_text.ASSUMED_MARK, role=name, square=square, mark=mark))
        listed.append((mark, square))
    keepers = [man for man in listed if man[0].role == KEEPER] or [(_of_role(game, KEEPER), None)]
    if len(keepers) > 1:
        raise ImpossiblePosition(error_text.POSITION_KEEPERS, side=side)
    listed = keepers + [man for man in listed if man[0].role != KEEPER]
    if len(listed) > len(game.starters):
        raise wrong_number(game, side, len(listed))
    # The limit on call-ups holds all through a match, and other limits only for its starters.
    if (fault := starters_fault(game, [m for m, _ in listed], libero.CALL_UPS)) is not None:
        raise impossible(fault)
    return listed


def wrong_number(game: Game, side: Side, count: int) -> ImpossiblePosition:
    return ImpossiblePosition(
        error_text.POSITION_TOO_MANY, side=side, n=count, most=len(game.starters)
    )


def _of_role(game: Game, role: str) -> Mark:
    for mark in game.squad:
        if mark.role == role:
            return mark
    raise ImpossiblePosition(error_text.POSITION_NO_ROLE, word=role)


def without(squad: Sequence[Mark], fielded: Sequence[Mark]) -> tuple[Mark, ...]:
    """Return a squad less those fielded. A mark that is not in it uses up a similar one."""
    left = list(squad)
    strangers = []
    for mark in fielded:
        if mark in left:
            left.remove(mark)
        else:
            strangers.append(mark)
    for mark in strangers:
        kin = [
            other for other in left if (other.role == libero.LIBERO) == (mark.role == libero.LIBERO)
        ]
        if kin:
            left.remove(min(kin, key=lambda other: (other.role != mark.role, other.role == KEEPER)))
    return tuple(left)
