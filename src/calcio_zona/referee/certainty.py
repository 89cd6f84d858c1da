"""What a verdict hangs on. It is only as certain as the least certain of those rules.

A guess with a setting is tried under its other plausible values, taking earlier entries as having
happened. One with no setting counts whenever the ruling used it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from calcio_zona import engine
from calcio_zona.model.errors import CalcioError, RulesetError
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.referee.entering import RuledEntry, rule_on
from calcio_zona.rules.base import movement, squads, zones
from calcio_zona.rules.base.totals import Total


@lru_cache(maxsize=8)
def _other_boxes(game: Game) -> tuple[tuple[str, Game], ...]:
    """The game under each other plausible value of our guesses and readings, by their rules."""
    found = []
    for path, setting in game.settings.items():
        for value in setting.alternatives if game.ruleset.leaves_to_us(setting) else ():
            if value != game.values[path]:
                with suppress(RulesetError):  # the other values leave no room for it
                    found.append((setting.rules[0], game.with_value(path, value)))
    return tuple(found)


def turning_rules(game: Game, outcome: Callable[[Game], object]) -> list[str]:
    """Our rules under which another value gives another outcome; None is "could not be so"."""
    ours, found = outcome(game), []
    for rule, other in _other_boxes(game):
        if rule not in found and outcome(other) not in (ours, None):
            found.append(rule)
    return found


def least_certain(game: Game, used: Iterable[str], turning: Collection[str]) -> str:
    """Of the rules used, the deciding one first. A switch counts only if it turns the outcome."""
    first, *others = used
    switched = {switch.rules[0] for switch in game.ruleset.switches.values()}
    weighed = [first, *turning, *(rule for rule in others if rule not in switched)]
    return max(weighed, key=lambda rule: game.basis(rule).doubt)


def guesses_behind(
    ruled: RuledEntry, said: Iterable[Event | Verdict], typed: Collection[Mark]
) -> list[str]:
    """The rules that the ruling on an entry turns on, whether or not it used them."""
    game = ruled.at.game
    marks = [squads.MARKS.id] if {*_marks_used(said)} & _invented_marks(game) - {*typed} else []
    return marks + turning_rules(game, lambda other: _outcome(ruled, other))


@lru_cache(maxsize=8)
def _invented_marks(game: Game) -> frozenset[Mark]:
    ours: set[Mark] = set()
    real = {*squads.KNOWN_MINIATURES}
    for setting in game.settings_of(squads.MARKS.id):
        marks = ours if game.ruleset.leaves_to_us(setting) else real
        marks.update(map(Mark.parse, setting.of(game)))
    return frozenset(ours - real)


def _marks_used(said: Iterable[Event | Verdict]) -> Iterator[Mark]:
    for each in said:
        rules = {each.rule, *each.uses}
        if movement.LIMIT.id in rules and "mark" in each.facts:
            yield each.facts["mark"]
        if rules & {zones.BONUS.id, zones.KEEPERS_BONUS.id}:
            yield from (fact.mark for fact in each.facts.values() if isinstance(fact, Total))


def _outcome(ruled: RuledEntry, game: Game) -> Any:
    state = ruled.at
    if game.pitch is not state.pitch and not _could_be_the_board(ruled, game):
        return None
    try:
        again = rule_on(state._replace(game=game), ruled.entry)
    except CalcioError:
        return None
    if not again.verdict:
        return False
    after = engine.settled(again.after)
    holder = None if after.restart is Restart.KICK_OFF else after.side_at(after.ball)
    return after.turn, after.restart, after.score, after.points, holder


def _could_be_the_board(ruled: RuledEntry, game: Game) -> bool:
    """A square that someone has named exists, and a restart has shown where the lines are."""
    state, act = ruled.at, ruled.entry.act
    named = [value for value in getattr(act, "__dict__", {}).values() if isinstance(value, Square)]
    named += [state.ball, *(state.duel.squares if state.duel else ())]
    resized = (game.pitch.files, game.pitch.ranks) != (state.pitch.files, state.pitch.ranks)
    if resized and state.restart in (Restart.THROW_IN, Restart.CORNER):
        return False
    return all(game.pitch.has(square) for square in named if state.pitch.has(square))
