"""A small position, in which entries are ruled on just as `judge` rules on them."""

from collections.abc import Iterable
from typing import Any, Final

from calcio_zona import engine
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Facts
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Correction
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Event, Verdict, note
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import DUEL_ROLL, Restart
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.entering import rule_on
from calcio_zona.rules.base import restarts
from calcio_zona.sentences import consult_text
from calcio_zona.setup.sketches import MAX_POINTS, Sketch, build

PLAIN = Mark(1, "C", 0)
"""A footballer who adds nothing to a total."""
HALVES: Final = ("own-half", "other-half")
HALF: Final = Fact("half", consult_text.HALF, consult_text.HALVES)


class TrialScene:
    """A position to play entries in. `sketch` has a position file's keys; by default home plays."""

    def __init__(self, game: Game, **sketch: Any) -> None:
        self.state = build(Sketch(**{"turn": str(HOME), **sketch}), game, [])
        self.events: list[Event] = []  # of the last entry

    @classmethod
    def contrast(cls, game: Game, ball: Square, mark: Mark = PLAIN, **sketch: Any) -> "TrialScene":
        """Away has just challenged home's carrier."""
        near = game.pitch.around(ball) & game.pitch.field
        in_line = (each for each in near if each.file == ball.file or each.rank == ball.rank)
        beside = max(in_line, key=game.pitch.distances)  # so he is on no restart's square
        sketch |= {"home": f"{mark}@{ball}", "away": f"{PLAIN}@{beside}", "ball": str(ball)}
        scene = cls(game, turn=str(AWAY), points=MAX_POINTS, **sketch)
        scene.grant(a.Contrast(beside))
        return scene

    @classmethod
    def shot(
        cls, game: Game, keeper: Square | None = None, rank: int | None = None, **sketch: Any
    ) -> "TrialScene":
        """Home has just shot. Unless we are told otherwise, he is close and the keeper in goal."""
        goal = game.pitch.keeper_square(AWAY)
        ball = Square.at(goal.file, rank or game.pitch.ranks - 1)
        sketch |= {"home": f"{PLAIN}@{ball}", "away": f"1P0@{keeper or goal}", "ball": str(ball)}
        scene = cls(game, points=MAX_POINTS, **sketch)
        scene.grant(a.Shoot(goal))
        return scene

    def enter(self, act: a.Action | Correction, side: Side | None = None) -> Verdict:
        """The verdict on an entry, which is made if it is legal."""
        return self._rule_on(Entry(act, side))

    def grant(self, act: a.Action | Correction, side: Side | None = None) -> None:
        """Make an entry that the question takes for granted, even if a rule forbids it here."""
        if not (self.enter(act, side) or self._rule_on(Entry(act, side, allow=True))):
            raise ImpossiblePosition(consult_text.NO_SCENE)

    def _rule_on(self, entry: Entry) -> Verdict:
        self.events = []
        ruled = rule_on(self.state, entry, events=self.events)
        if isinstance(entry.act, a.Play) and ruled.at.number != self.state.number:
            # It would be legal only as a card of the next turn, which is not what is asked.
            return engine.check(self.state, entry.act, entry.side)
        self.state = ruled.after
        return ruled.verdict

    def rolls(self) -> list[a.Roll]:
        """What the dice of the contrast or shot may show, once nobody plays a card before them."""
        state = engine.settled(self.state)
        outcomes = engine.chance_outcomes(state) if state.due is DUEL_ROLL else ()
        return [roll for roll, _ in outcomes if isinstance(roll, a.Roll)]

    @property
    def rules(self) -> tuple[str, ...]:
        """The rules that the last entry used, the deciding one first."""
        return engine.rules_used(self.events)


def ranks_to_try(facts: Facts, game: Game, asker: Side = HOME) -> range:
    """Return the ranks on which a scene may be set, for a question that names no square.

    Our own rules on cards and restarts are the same everywhere. A user's rule may not be.
    """
    ranks = game.pitch.ranks
    if not game.ruleset.outside:
        return range(3, 4)
    if (facts.of(HALF, HALVES) == "own-half") == (asker is HOME):
        return range(1, ranks // 2 + 1)
    return range(ranks // 2 + 1, ranks + 1)


def touchlines_to_try(game: Game) -> list[int]:
    """Return the files by the touchlines, or just one if no rule could tell them apart."""
    return [0, game.pitch.files - 1] if game.ruleset.outside else [0]


def restart_square(game: Game, kind: Restart, out: Square) -> Square:
    """Where home takes that restart, if the ball went out from that square."""
    state = TrialScene(game).state
    square = restarts.spot(state, kind, HOME, out) or restarts.spot(state, kind, HOME, None)
    if square is None:
        raise ImpossiblePosition(consult_text.NO_SCENE)
    return square


def taker(game: Game, kind: Restart | None, ball: Square) -> str:
    """The footballer on the ball, as a sketch names him."""
    keeper = kind is not None and game.restarts[kind].taker == "keeper"
    return f"4{'P' if keeper else 'C'}0@{ball}"


def custom_rules(game: Game, rules: Iterable[str]) -> tuple[str, ...]:
    """The rules among these that the asker's ruleset adds or changes."""
    return tuple(rule for rule in rules if rule in game.custom)


def anywhere(game: Game, decisions: Iterable[Decision]) -> Decision:
    """The common decision of one scene played in several places.

    If the decisions differ, the verdict is withheld, since only a real position can settle it.
    """
    first, *others = decisions
    for other in others:
        if (other.legal, other.outcome) != (first.legal, first.outcome):
            odd = [
                r for r in (*first.rules, *other.rules) if (r in first.rules) != (r in other.rules)
            ]
            refusing = [each.rules[0] for each in (first, other) if not each.legal]
            rules = tuple(refusing or custom_rules(game, odd) or odd or first.rules)[:1]
            return Decision(True, [note(consult_text.BY_POSITION)], rules, withheld=True)
    return first
