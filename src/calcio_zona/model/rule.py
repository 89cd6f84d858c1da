"""What a rule is: an id, a basis, a statement, its settings, and where it joins the game.

Our rules and a user's are made in the same way. Each decorator below is one point to join.
"""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from calcio_zona.model.actions import ACTIONS, Contrast, Cross, Move, Pass, Shoot, Sub
from calcio_zona.model.basis import CUSTOM, Basis
from calcio_zona.model.cards import Card, During, Effect, PlayedBy
from calcio_zona.model.events import Event, News, Refusal, Sentence, Verdict
from calcio_zona.model.footballers import Role
from calcio_zona.model.restarts import RestartKind
from calcio_zona.model.settings import Choice, Setting
from calcio_zona.model.sides import Side

if TYPE_CHECKING:
    from calcio_zona.model.corrections import Correction
    from calcio_zona.model.game import Game
    from calcio_zona.model.state import State

T = TypeVar("T")
Said = TypeVar("Said", bound=Sentence)
F = TypeVar("F", bound=Callable[..., Any])
Veto = TypeVar("Veto", bound=Callable[["State", Side, Any], Verdict | None])
Waiver = TypeVar("Waiver", bound=Callable[["State", Side, Any], bool])
Sequel = TypeVar(
    "Sequel", bound=Callable[["State", Side, Any, "State"], Iterable["Event | Correction"] | None]
)

_PAID_FOR = (Move, Pass, Cross, Shoot, Contrast, Sub)
_ID = re.compile(r"[a-z0-9][a-z0-9.-]{0,59}")
_PATH = re.compile(r"[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*")


class Point(Enum):
    """Where a rule joins the game. Each has a decorator of `Rule`, which says what it is given."""

    FORBIDS = auto()
    ALLOWS = auto()
    FOLLOWS = auto()
    POINTS = auto()
    COSTS = auto()
    DICE = auto()
    TOTAL = auto()
    DECIDES = auto()
    BLOCKS = auto()
    WAYS = auto()
    CARRIES_OUT = auto()
    ALSO_DOES = auto()
    CITES = auto()
    OPENING_HAND = auto()
    STARTERS = auto()
    QUOTES = auto()
    CHECKS = auto()


class Stage(IntEnum):
    """The order in which an action is judged. The first three stay when a rule is replaced."""

    MOMENT = auto()  # is it the time for such an action?
    WHO = auto()  # is the footballer that it names there, and his?
    MEANING = auto()  # does it name something that could be done at all?
    RULE = auto()
    COST = auto()  # can he pay for it, in points or from his hand?


class Hook(NamedTuple):
    """One function of a rule, at one point."""

    rule: str
    point: Point
    function: Callable[..., Any]
    kinds: tuple[type, ...] = ()
    stage: Stage = Stage.RULE
    only_if: Callable[["Game"], object] | None = None
    others: tuple[str, ...] = ()  # the rules whose refusals it lifts, or joins
    outside: bool = False  # it is a user's


class Rule:
    """One rule. `Rule("pass.offside", "A pass may not…")` starts one of your own.

    The statement, in one language or both, may quote a setting as `{key}`. `words` are any
    further words that `ask` should find it by.
    """

    def __init__(
        self, id: str, en: str = "", it: str = "", *, basis: Basis = CUSTOM, words: str = ""
    ) -> None:
        if not _ID.fullmatch(id):
            raise ValueError(f"{id!r} is not a rule's id, such as 'pass.offside'")
        self.id, self.basis, self.words = id, basis, words
        self.statement = self._sound(Sentence(en, it))
        self.settings: list[Setting[Any]] = []
        self.hooks: list[Hook] = []
        self.effects: list[Effect] = []
        self.roles: list[Role] = []
        self.restarts: list[RestartKind] = []
        # The module that makes it, or what `load_rules` was given: a record notes it.
        self.source = str(sys._getframe(1).f_globals.get("__name__"))

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<Rule {self.id}>"

    # What it has

    def setting(
        self,
        path: str,
        default: T,
        en: str = "",
        it: str = "",
        *,
        choices: Mapping[T, Choice] | Iterable[T] = (),
        also: Iterable[str] = (),
        plausible: tuple[T, ...] | None = None,
        tidy: Callable[[Any], Any] | None = None,
        unless_given: Callable[[Mapping[str, Any]], T] | None = None,
        **limits: int,
    ) -> Setting[T]:
        """A value that a ruleset may change, as `"section.key"`. `ge` and `le` bound a number."""
        if not _PATH.fullmatch(path):
            raise ValueError(f"{path!r} is not a setting's name, such as 'offside.margin'")
        if not isinstance(choices, Mapping):
            choices = {value: Choice(str(value), str(value)) for value in choices}
        comment, rules = self._sound(Sentence(en or it or path, it)), (self.id, *also)
        made = Setting(
            path, default, comment, rules, limits, choices, plausible, tidy, unless_given
        )
        self.settings.append(made)
        return made

    def refusal(
        self,
        en: str = "",
        it: str = "",
        *,
        firm: bool = False,
        final: bool = False,
        alone: bool = False,
    ) -> Refusal:
        """A fault that it can find. See `Refusal` for the flags; a final one is firm too."""
        message = self._sound(Refusal(self.id, en, it))
        message.firm, message.final, message.alone = firm or final, final, alone
        return message

    def news(self, en: str = "", it: str = "", *, routine: bool = False) -> News:
        """Something that it can report."""
        message = self._sound(News(self.id, en, it))
        message.routine = routine
        return message

    def effect(
        self,
        name: str,
        during: During | str = During.TURN,
        by: PlayedBy | str = PlayedBy.EITHER,
        *,
        deck: str = "",
        copies: int = 0,
        amount: int = 0,
        **traits: Any,
    ) -> Effect:
        """A card effect. With `deck` and `copies`, that many cards of its name join the deck."""
        cards = (Card(name, deck, name, amount, copies),) if deck and copies else ()
        made = Effect(name, self, During(during), PlayedBy(by), cards=cards, **traits)
        self.effects.append(made)
        return made

    def role(self, letter: str, zone: str, depth: float = 0) -> None:
        """A role, its zone, and how far up its own half it lines up."""
        self.roles.append(Role(letter, zone, depth, self.id))

    def restart(self, *fields: Any, **named: Any) -> None:
        """A kind of restart: the fields of `RestartKind`, but for its rule."""
        self.restarts.append(RestartKind(fields[0], self.id, *fields[1:], **named))

    # Where it joins the game

    def forbids(
        self,
        *kinds: type,
        stage: Stage = Stage.RULE,
        only_if: Callable[["Game"], object] | None = None,
    ) -> Callable[[Veto], Veto]:
        """`(state, side, action)` returns a refusal, or None. `only_if(game)` may switch it off."""
        return self._joins(Point.FORBIDS, kinds, stage=stage, only_if=only_if)

    def allows(self, *kinds: type, despite: str | Iterable[str]) -> Callable[[Waiver], Waiver]:
        """`(state, side, action)` returns True where those rules shall not refuse the action."""
        others = (despite,) if isinstance(despite, str) else tuple(despite)
        return self._joins(Point.ALLOWS, kinds, others=others)

    def follows(self, *kinds: type) -> Callable[[Sequel], Sequel]:
        """`(before, side, action, after)` gives the news and corrections that follow an action."""
        return self._joins(Point.FOLLOWS, kinds)

    def points(self, function: F) -> F:
        """`(state, points)` returns the turn's points, as its dice are rolled."""
        return self._add(Point.POINTS, function)

    def costs(self, *kinds: type) -> Callable[[F], F]:
        """`(state, action, cost)` returns what an action costs: points, or cards for a `Sub`."""
        if not set(kinds) <= set(_PAID_FOR):
            raise TypeError(f"only {', '.join(kind.__name__ for kind in _PAID_FOR)} have a cost")
        return self._joins(Point.COSTS, kinds)

    def dice(self, function: F) -> F:
        """`(state, throw)` returns the `Throw` that `state.asked` makes in a contrast or shot."""
        return self._add(Point.DICE, function)

    def adds_to_total(self, function: F) -> F:
        """`(state, duel, side)` returns what to add to that side's total in a contrast or shot."""
        return self._add(Point.TOTAL, function)

    def decides(self, function: F) -> F:
        """`(state, duel, winner)` returns the side that wins a contrast or a shot."""
        return self._add(Point.DECIDES, function)

    def blocks(self, function: F) -> F:
        """`(state, square, blocks)` returns whether the footballer there stops a pass or shot."""
        return self._add(Point.BLOCKS, function)

    def ways(self, function: F) -> F:
        """`(state, source, target)` returns further paths that a shot may take."""
        return self._add(Point.WAYS, function)

    def opening_hand(self, function: F) -> F:
        """`(game, marks, decks)` returns the deck of each opening card; "" is the coach's pick."""
        return self._add(Point.OPENING_HAND, function)

    def forbids_starters(self, function: F) -> F:
        """`(game, marks)` returns a refusal of those starters, or None."""
        return self._add(Point.STARTERS, function)

    def cites(self, *kinds: type, when_refused_by: Iterable[object] = ()) -> Callable[[F], F]:
        """`(state, side, action)` returns the rules that a ruling on it also rests on."""
        return self._joins(Point.CITES, kinds, others=tuple(map(str, when_refused_by)))

    def quotes(self, function: F) -> F:
        """`(game)` returns further facts for the statement."""
        return self._add(Point.QUOTES, function)

    def checks(self, function: F) -> F:
        """`(game)` raises `RulesetError` where settings do not fit together."""
        return self._add(Point.CHECKS, function)

    # These two write on the engine's draft of the next state, whose fields may change.

    def carries_out(self, kind: type) -> Callable[[F], F]:
        """`(draft, side, action)` makes the action."""
        return self._joins(Point.CARRIES_OUT, (kind,))

    def also_does(self, *kinds: type) -> Callable[[F], F]:
        """`(draft, before, side, action)` adds to what the action has just done."""
        return self._joins(Point.ALSO_DOES, kinds)

    def _sound(self, sentence: Said) -> Said:
        """Raise `ValueError` for a stray brace now, while the user's line can be named."""
        if self.basis is CUSTOM:
            _ = sentence.facts
        return sentence

    def _joins(self, point: Point, kinds: tuple[type, ...], **more: Any) -> Callable[[F], F]:
        if not kinds or not all(kind in ACTIONS for kind in kinds):
            raise TypeError("name the kinds of action first, as in @rule.forbids(Pass)")
        return lambda function: self._add(point, function, kinds=kinds, **more)

    def _add(self, point: Point, function: F, **more: Any) -> F:
        self.hooks.append(Hook(self.id, point, function, **more))
        return function
