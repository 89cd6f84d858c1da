"""The points at which a rule joins the game. Our rules and a user's join at the same ones.

Every function is given immutable values, and must depend on its arguments alone.
"""

from __future__ import annotations  # so that `help` shows the types by their short names

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeVar

from calcio_zona.model.actions import (
    ACTIONS,
    Contrast,
    Cross,
    Deal,
    Move,
    Pass,
    Play,
    Roll,
    Shoot,
    Sub,
)
from calcio_zona.model.cards import Card, Effect
from calcio_zona.model.changes import Changes
from calcio_zona.model.dice import Throw
from calcio_zona.model.events import News, Refusal, Verdict
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.gaits import Gait
from calcio_zona.model.lines import Path
from calcio_zona.model.memory import Memory
from calcio_zona.model.moments import Moment
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, Restart, Result, State

if TYPE_CHECKING:
    from calcio_zona.model.game import Game

F = TypeVar("F", bound=Callable[..., Any])
Decorator: TypeAlias = Callable[[F], F]

Veto: TypeAlias = Callable[[State, Side, Any], Verdict | None]
Timing: TypeAlias = Callable[[Moment, Card], Verdict | None]
Waiver: TypeAlias = Callable[[State, Side, Any], bool]
Sequel: TypeAlias = Callable[[State, Side, Any, State], Changes]
CardAction: TypeAlias = Callable[[State, Side, Play], Changes]
Settlement: TypeAlias = Callable[[State, Duel, Side], Changes]
TurnStart: TypeAlias = Callable[[State, State], Changes]
LastWord: TypeAlias = Callable[[State, Result], Changes]
PointsRule: TypeAlias = Callable[[State, int], int]
CostRule: TypeAlias = Callable[[State, Any, int], int]
PriceRule: TypeAlias = Callable[["Game", Mark, Mark, int], int]
RunRule: TypeAlias = Callable[[State, Footballer, Gait], Gait]
DiceRule: TypeAlias = Callable[[State, Throw], Throw]
TotalRule: TypeAlias = Callable[[State, Duel, Side], int]
Decider: TypeAlias = Callable[[State, Duel, Side], Side]
BlockRule: TypeAlias = Callable[[State, Square, bool], bool]
ShotRule: TypeAlias = Callable[[State, Square], bool]
WayRule: TypeAlias = Callable[[State, Square, Square], Iterable[Path]]
HandRule: TypeAlias = Callable[["Game", Sequence[Mark], tuple[str, ...]], tuple[str, ...]]
StartersRule: TypeAlias = Callable[["Game", Sequence[Mark]], Verdict | None]
Citation: TypeAlias = Callable[[State, Side, Any], Iterable[object]]
Quotation: TypeAlias = Callable[["Game"], dict[str, object]]
Check: TypeAlias = Callable[["Game"], None]

Sieve: TypeAlias = Callable[[State, Any, int], int | None]
"""`sieve(state, source, squares)` returns the squares that a veto accepts, or None if unsure."""
Shut: TypeAlias = Callable[["Game", Restart | None], bool]
"""`shut(game, restart)` says whether a veto refuses its whole kind of action after the roll."""
RunBound: TypeAlias = Literal["way", "limit", "points"]
"""The three vetoes on a run that the listing works out together."""

_PAID_FOR = (Move, Pass, Cross, Shoot, Contrast, Sub)


class Point(StrEnum):
    """A kind of hook. Each is explained by the `HookDecorators` method of the same name."""

    FORBIDS = auto()
    TIMES = auto()
    ALLOWS = auto()
    FOLLOWS = auto()
    DOES = auto()
    SETTLES = auto()
    STARTS_TURN = auto()
    ENDS = auto()
    POINTS = auto()
    COSTS = auto()
    PRICES = auto()
    RUNS = auto()
    TURN_DICE = auto()
    DICE = auto()
    ADDS_TO_TOTAL = auto()
    DECIDES = auto()
    BLOCKS = auto()
    LETS_SHOT_BY = auto()
    WAYS = auto()
    OPENING_HAND = auto()
    FORBIDS_STARTERS = auto()
    CITES = auto()
    QUOTES = auto()
    CHECKS = auto()


class When(NamedTuple):
    """The conditions under which a hook applies. `HookDecorators.when` explains them."""

    card: str = ""
    restarts: frozenset[Restart] = frozenset()
    ruleset: Callable[[Game], object] | None = None
    footballer: Memory[Any] | None = None
    order: int = 0


class Hook(NamedTuple):
    """One function of a rule, at one point."""

    rule: str
    point: Point
    function: Callable[..., Any]
    kinds: tuple[type, ...] = ()
    when: When = When()
    others: tuple[str | Refusal, ...] = ()  # the refusals that it lifts, or adds a citation to
    sieve: Sieve | RunBound | None = None
    shut_if: Shut | None = None


class HookDecorators:
    """The decorators with which a rule attaches functions, called hooks, to the game."""

    def __init__(self, id: str, hooks: list[Hook], when: When) -> None:
        self.id = id
        self.hooks = hooks
        self._when = when

    def when(
        self,
        *,
        card: Effect | str = "",
        restart: Restart | str | Iterable[Restart | str] = (),
        ruleset: Callable[[Game], object] | None = None,
        footballer: Memory[Any] | None = None,
        asked: Literal["first", "last"] | None = None,
    ) -> HookDecorators:
        """Return the same decorators, for hooks that apply only at some times.

        Args:
            card: Apply as that card is played, and while it is in force on the turn or the duel.
            restart: Apply in a turn that begins with that restart.
            ruleset: Apply in games for which this function is true.
            footballer: Apply to footballers who have that memory set. Only for `runs` and
                `follows(Move)`.
            asked: Ask the hook before, or after, the other rules' hooks.
        """
        restarts = map(Restart, [restart] if isinstance(restart, str) else restart)
        order = {"first": -1, None: 0, "last": 1}[asked]
        name = card if isinstance(card, str) else card.name
        return HookDecorators(
            self.id, self.hooks, When(name, frozenset(restarts), ruleset, footballer, order)
        )

    # Refusing and allowing

    def forbids(
        self, *kinds: type, sieve: Sieve | RunBound | None = None, shut_if: Shut | None = None
    ) -> Decorator[Veto]:
        """Refuse actions of those kinds: `hook(state, side, action)` returns a refusal or None.

        The keywords only make the listing of legal actions faster.
        """
        return self._on(Point.FORBIDS, kinds, sieve=sieve, shut_if=shut_if)

    def times(self, function: Timing) -> Timing:
        """Limit when a card is played: `hook(moment, card)` returns a refusal or None.

        A coach is not asked for a card that would be refused.
        """
        return self._add(Point.TIMES, function, kinds=(Play,))

    def allows(
        self, *kinds: type, despite: str | Refusal | Iterable[str | Refusal]
    ) -> Decorator[Waiver]:
        """Lift other rules' refusals: `hook(state, side, action)` returns True to lift them.

        `despite` names those rules by id, or gives the refusals themselves.
        """
        others = (despite,) if isinstance(despite, str | Refusal) else tuple(despite)
        return self._on(Point.ALLOWS, kinds, others=others)

    def forbids_starters(self, function: StartersRule) -> StartersRule:
        """Refuse a line-up: `hook(game, marks)` returns a refusal or None."""
        return self._add(Point.FORBIDS_STARTERS, function)

    # Making things happen. Each yields news and changes.

    def follows(self, *kinds: type) -> Decorator[Sequel]:
        """React to actions of those kinds: `hook(before, side, action, after)` yields changes."""
        return self._on(Point.FOLLOWS, kinds)

    def does(self, function: CardAction) -> CardAction:
        """Give a card its effect: `hook(state, side, play)` yields changes.

        Name the card first, as in `@rule.when(card=LOB).does`. The changes come before anyone may
        answer the card.
        """
        return self._add(Point.DOES, function, kinds=(Play,))

    def settles(self, function: Settlement) -> Settlement:
        """React to a contrast's or shot's result: `hook(state, duel, winner)` yields changes."""
        return self._add(Point.SETTLES, function)

    def starts_turn(self, function: TurnStart) -> TurnStart:
        """React to an entry that has begun a turn: `hook(before, after)` yields changes."""
        return self._add(Point.STARTS_TURN, function)

    def ends(self, function: LastWord) -> LastWord:
        """React as the match is about to end: `hook(state, result)` yields changes.

        Yielding a `NewTurn` makes the match go on.
        """
        return self._add(Point.ENDS, function)

    # Changing a value. Each is given the value so far.

    def points(self, function: PointsRule) -> PointsRule:
        """Change a turn's points as they are rolled: `hook(state, points)` returns the points."""
        return self._add(Point.POINTS, function)

    def costs(self, *kinds: type) -> Decorator[CostRule]:
        """Change what actions of those kinds cost: `hook(state, action, cost)` returns the cost.

        The cost is in points, or in cards for a `Sub`.
        """
        if not set(kinds) <= set(_PAID_FOR):
            raise TypeError(f"only {', '.join(kind.__name__ for kind in _PAID_FOR)} have a cost")
        return self._on(Point.COSTS, kinds)

    def prices(self, function: PriceRule) -> PriceRule:
        """Price a substitution: `hook(game, newcomer, leaver, cards)` returns how many cards.

        `newcomer` and `leaver` are the two footballers' marks.
        """
        return self._add(Point.PRICES, function)

    def runs(self, function: RunRule) -> RunRule:
        """Change how a footballer may run: `hook(state, man, gait)` returns a `Gait`."""
        return self._add(Point.RUNS, function)

    def turn_dice(self, function: DiceRule) -> DiceRule:
        """Change the dice for a turn's points: `hook(state, throw)` returns a `Throw`."""
        return self._add(Point.TURN_DICE, function)

    def dice(self, function: DiceRule) -> DiceRule:
        """Change the dice of `state.asked` in a duel: `hook(state, throw)` returns a `Throw`."""
        return self._add(Point.DICE, function)

    def adds_to_total(self, function: TotalRule) -> TotalRule:
        """Add to a side's total in a duel: `hook(state, duel, side)` returns the amount."""
        return self._add(Point.ADDS_TO_TOTAL, function)

    def decides(self, function: Decider) -> Decider:
        """Change who wins a contrast or a shot: `hook(state, duel, winner)` returns a side."""
        return self._add(Point.DECIDES, function)

    def blocks(self, function: BlockRule) -> BlockRule:
        """Change who stops a pass or a shot: `hook(state, square, blocks)` returns a bool.

        `blocks` says whether the footballer on `square` would stop the ball under the rules so far.
        """
        return self._add(Point.BLOCKS, function)

    def lets_shot_by(self, function: ShotRule) -> ShotRule:
        """Take a footballer out of every shot's way: `hook(state, square)` returns True."""
        return self._add(Point.LETS_SHOT_BY, function)

    def ways(self, *kinds: type[Pass | Cross | Shoot]) -> Decorator[WayRule]:
        """Give the ball ways that are not straight: `hook(state, source, target)` returns paths."""
        return self._on(Point.WAYS, kinds)

    def opening_hand(self, function: HandRule) -> HandRule:
        """Change the opening cards: `hook(game, marks, decks)` returns each card's deck.

        A deck of "" lets the coach pick.
        """
        return self._add(Point.OPENING_HAND, function)

    # Speaking

    def cites(self, *kinds: type, when_refused_by: Iterable[object] = ()) -> Decorator[Citation]:
        """Add to a ruling's grounds: `hook(state, side, action)` returns further rules.

        Any news among them is said in place of the action's usual sentence.
        """
        return self._on(Point.CITES, kinds, others=tuple(map(str, when_refused_by)))

    def quotes(self, function: Quotation) -> Quotation:
        """Fill the statement's placeholders: `hook(game)` returns a dict of further facts."""
        return self._add(Point.QUOTES, function)

    def checks(self, function: Check) -> Check:
        """Check a ruleset as it loads: `hook(game)` raises `RulesetError` if settings clash."""
        return self._add(Point.CHECKS, function)

    def _on(self, point: Point, kinds: tuple[type, ...], **more: Any) -> Callable[[F], F]:
        if not kinds or not all(kind in ACTIONS for kind in kinds):
            raise TypeError("name the kinds of action first, as in @rule.forbids(Pass)")
        if point in (Point.FORBIDS, Point.ALLOWS) and {Roll, Deal} & set(kinds):
            raise TypeError("chance is not refused or allowed; change the dice instead")
        return lambda function: self._add(point, function, kinds=kinds, **more)

    def _add(self, point: Point, function: F, **more: Any) -> F:
        if point is Point.DOES and not self._when.card:
            raise TypeError("name the card first, as in @rule.when(card=LOB).does")
        if self._when.footballer is not None and not (
            point is Point.RUNS or (point is Point.FOLLOWS and more["kinds"] == (Move,))
        ):
            raise TypeError("only `runs` and `follows(Move)` can apply by footballer")
        if (self._when.card or self._when.restarts) and point in _OF_NO_POSITION:
            raise TypeError(f"`{point.name.lower()}` sees no position, so no card or restart")
        self.hooks.append(Hook(self.id, point, function, when=self._when, **more))
        return function


_OF_NO_POSITION = (
    Point.PRICES,
    Point.OPENING_HAND,
    Point.FORBIDS_STARTERS,
    Point.QUOTES,
    Point.CHECKS,
)


class Decisive(str):
    """For `cites`: the id of the rule that makes this action legal, to be cited first."""


def split_citations(cited: Iterable[object]) -> tuple[list[str], News | Decisive | None]:
    """Split a `cites` hook's result into rule ids, and its news or else its decisive rule."""
    every = list(cited)
    firsts = (each for kind in (News, Decisive) for each in every if isinstance(each, kind))
    return [str(each) for each in every if not isinstance(each, News)], next(firsts, None)
