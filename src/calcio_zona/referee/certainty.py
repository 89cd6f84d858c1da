"""Finding which of our guesses and readings a verdict depends on."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.model.actions import Move
from calcio_zona.model.basis import Basis
from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.referee.as_json import position
from calcio_zona.referee.entering import RuledEntry, rule_on
from calcio_zona.referee.what_if import Difference, alternatives, differences, differing
from calcio_zona.rules.base import movement, squads, zones
from calcio_zona.rules.base.totals import Total

_FASTEST: Final = 9  # a mark's speed is one digit


class VerdictGist(NamedTuple):
    """What a player would call the verdict on an entry."""

    legal: bool
    gist: object = None  # of a legal entry: whose turn and ball it is, any restart, and the score
    is_left_to_us: bool = False  # the entry is now refused by our rule, and not the author's


@dataclass(frozen=True)
class Retrial:
    """Entries that were ruled on, ready to be ruled on again under other rules.

    The entries follow the first `earlier` entries of `history`. If they were judged from one
    viewer's knowledge, `hide` turns a state into that viewer's.
    """

    ruled: Sequence[RuledEntry]
    history: Sequence[RuledEntry] = ()
    earlier: int = 0
    hide: Callable[[State], State] | None = None
    _replays: dict[Game, tuple[int, RuledEntry | None]] = field(default_factory=dict, repr=False)

    def turning(self, used: Iterable[str]) -> list[Difference[VerdictGist]]:
        """The alternatives under which the last entry gets another verdict."""
        game = self.ruled[-1].at.game
        # A reading is tried on the whole turn, and a guess only on the last entry.
        every = list(alternatives(game, used))
        readings = (each for each in every if each.is_switch)
        guesses = (each for each in every if not each.is_switch)
        return [
            *differences(game, readings, self._outcome_of_all),
            *differences(game, guesses, partial(_outcome, self.ruled[-1])),
        ]

    def differs_under(self) -> list[str]:
        """The switches under which the replayed entries get another verdict or position."""

        def outcome(game: Game) -> object:
            left, again = self._again(game)
            # Who is asked next is only the order of asking, not an outcome.
            return position(again.after) | {"due": None} if again and again.verdict else left

        return differing(self.ruled[-1].at.game, outcome)

    def _outcome_of_all(self, game: Game) -> VerdictGist | None:
        """The outcome of the last entry, when its whole turn is replayed under `game`."""
        left, again = self._again(game)
        if again is None or left >= len(self.ruled):  # the match would never have got here
            return _outcome(self.ruled[-1], game)
        return VerdictGist(False) if left else _compared(self.ruled[-1], again)

    def _again(self, game: Game) -> tuple[int, RuledEntry | None]:
        if game not in self._replays:
            self._replays[game] = self._replay(game)
        return self._replays[game]

    def _replay(self, game: Game) -> tuple[int, RuledEntry | None]:
        """Replay up to the first refusal, from the entry that began the turn at the latest.

        Returns how many entries were left, and the last ruling; None if it could not be read.
        """
        first = self.earlier
        number = self.ruled[-1].at.number
        while first and self.history[first - 1].after.number == number:
            first -= 1
        entries = *self.history[first : self.earlier], *self.ruled
        state = entries[0].before._replace(game=game)
        for left, each in zip(reversed(range(len(entries))), entries, strict=True):
            if self.hide is not None and each is self.ruled[0]:
                state = self.hide(state)
            try:
                again = rule_on(state, each.entry)
            except NotationError:
                return left, None
            if not again.verdict:
                break
            state = again.after
        return left, again


def guessed_marks(
    ruled: RuledEntry, said: Iterable[Event | Verdict], typed: Collection[Mark]
) -> list[str]:
    """The id of the rule on marks, if the ruling uses a mark that we invented and nobody typed."""
    game = ruled.at.game
    run = ruled.entry.act
    if isinstance(run, Move) and not _turns_on_his_speed(ruled, run):
        return []
    return [squads.MARKS.id] if {*_marks_used(said)} & _invented_marks(game) - {*typed} else []


def _turns_on_his_speed(ruled: RuledEntry, run: Move) -> bool:
    """Whether another speed would bring a run within the footballer's limit, or put it beyond.

    A run that was made is tried one square slower, and a refused one at the greatest speed.
    """
    state = ruled.at
    if (man := state.at(run.source)) is None:
        return False
    mark = man.mark
    length = movement.measure(state, run).length
    speed = max(mark.speed - 1, 0) if ruled.verdict else _FASTEST
    other = man._replace(mark=Mark(speed, mark.role, mark.bonus))
    left, otherwise = (movement.squares_left(m, movement.gait_of(state, m)) for m in (man, other))
    return otherwise < length if ruled.verdict else otherwise > left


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


def _outcome(ruled: RuledEntry, game: Game) -> VerdictGist | None:
    state = ruled.at
    if game.pitch is not state.pitch and not _could_be_the_board(ruled, game):
        return None
    try:
        return _compared(ruled, rule_on(state._replace(game=game), ruled.entry))
    except CalcioError:
        return None


def _compared(ruled: RuledEntry, again: RuledEntry) -> VerdictGist:
    game = again.at.game
    if not again.verdict:
        was_the_authors = not ruled.verdict and not _basis(ruled.verdict, game).doubt
        return VerdictGist(
            False, is_left_to_us=was_the_authors and _basis(again.verdict, game).is_ours
        )
    after = engine.settled(again.after)
    holder = None if after.restart is Restart.KICK_OFF else after.holder
    return VerdictGist(True, (after.turn, holder, after.restart, after.score))


def _basis(verdict: Verdict, game: Game) -> Basis:
    return game.basis(verdict.rules[0])


def _could_be_the_board(ruled: RuledEntry, game: Game) -> bool:
    """Whether the other game's pitch fits what the entry shows of the real board.

    Every named square must exist, a named goal square must still be in the goal, and a throw-in or
    a corner rules out a pitch of another size.
    """
    state = ruled.at
    act = ruled.entry.act
    named = [value for value in getattr(act, "__dict__", {}).values() if isinstance(value, Square)]
    named += [state.ball, *(state.duel.squares if state.duel else ())]
    resized = (game.pitch.files, game.pitch.ranks) != (state.pitch.files, state.pitch.ranks)
    if resized and state.restart in (Restart.THROW_IN, Restart.CORNER):
        return False
    goals = zip(state.pitch.goals, game.pitch.goals, strict=True)
    if any(s in ours and s not in theirs for ours, theirs in goals for s in named):
        return False
    return all(game.pitch.has(square) for square in named if state.pitch.has(square))
