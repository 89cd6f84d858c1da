"""A ruleset compiled for play: its values, its pitch, its cards, and its rules as tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Final, TypeVar

from calcio_zona.model.actions import ACTIONS, Action
from calcio_zona.model.basis import CUSTOM, STAND_IN, Basis
from calcio_zona.model.cards import BASE, UNLISTED, Card, Decks, During, Effect
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Mark
from calcio_zona.model.pitch_plans import Dimensions, pitch_of
from calcio_zona.model.rule import Hook, Point, Rule, Stage
from calcio_zona.model.settings import Setting
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square

if TYPE_CHECKING:
    from calcio_zona.engine.ruleset import Ruleset
    from calcio_zona.model.draft import Position

T = TypeVar("T")

_MOST_REMEMBERED: Final = 20_000

Functions = tuple[Callable[..., Any], ...]


class Game:
    """It hashes cheaply, and pickles as its ruleset alone."""

    def __init__(
        self,
        ruleset: "Ruleset",
        values: Mapping[str, Any],
        decks: Decks,
        hooks: Sequence[Hook],
    ) -> None:
        self.ruleset, self.values, self.hooks = ruleset, values, hooks
        self.rules: Mapping[str, Rule] = ruleset.rules
        self.outside = frozenset(rule.id for rule in ruleset.outside)  # each replaces any of ours
        self.settings: Mapping[str, Setting[Any]] = ruleset.settings
        self.effects: Mapping[str, Effect] = ruleset.effects
        self.pitch = pitch_of(Dimensions(*(values[f"pitch.{key}"] for key in Dimensions._fields)))
        self.starters, self.reserves, self.liberos = (
            tuple(map(Mark.parse, values[f"squad.{key}"]))
            for key in ("starters", "bench", "liberos")
        )
        self.roles = {role.letter: role for rule in ruleset.every_rule for role in rule.roles}
        self.restarts = {
            kind.restart: kind for rule in ruleset.every_rule for kind in rule.restarts
        }

        self.decks = {deck: cards for deck, cards in decks if cards}
        self.deck_index = {deck: index for index, deck in enumerate(self.decks)}
        self.cards = {card.name: card for cards in self.decks.values() for card in cards}
        self.playable = self.cards | {BASE: UNLISTED}

        self._joined: dict[tuple[Point, type | None], list[Hook]] = defaultdict(list)
        for hook in sorted(hooks, key=lambda hook: hook.stage):
            if hook.only_if is None or hook.only_if(self):
                for kind in hook.kinds or (None,):
                    self._joined[hook.point, kind].append(hook)
        self.vetoes = {kind: self._vetoes(kind) for kind in ACTIONS}
        self.costs = self._by_kind(Point.COSTS)
        self.afterwards = self._by_kind(Point.ALSO_DOES)
        self.sequels = self._by_kind(Point.FOLLOWS)
        self.carry_out = {k: every[-1] for k, every in self._by_kind(Point.CARRIES_OUT).items()}
        self.blocks, self.ways = self.functions(Point.BLOCKS), self.functions(Point.WAYS)
        self.totals, self.deciders = self.joined(Point.TOTAL), self.joined(Point.DECIDES)
        self.points, self.dice = self.joined(Point.POINTS), self.functions(Point.DICE)
        self.memo: dict[object, Any] = {}  # what the engine has worked out from these tables
        self._hash = hash(ruleset)

    def joined(self, point: Point, kind: type | None = None) -> Sequence[Hook]:
        """The hooks at a point, in the order in which they are asked."""
        return self._joined.get((point, kind), ())

    def functions(self, point: Point, kind: type | None = None) -> Functions:
        return tuple(hook.function for hook in self.joined(point, kind))

    def _by_kind(self, point: Point) -> dict[type, Functions]:
        return {kind: self.functions(point, kind) for kind in ACTIONS}

    def _vetoes(self, kind: type) -> Functions:
        """Each veto, less whatever another rule allows in spite of it."""
        waivers = self.joined(Point.ALLOWS, kind)
        lifted = {rule for waiver in waivers for rule in waiver.others}
        return tuple(
            partial(_unless_allowed, hook.function, waivers)
            if hook.stage >= Stage.RULE and (hook.rule in lifted or any(w.outside for w in waivers))
            else hook.function
            for hook in self.joined(Point.FORBIDS, kind)
        )

    def accepts(self, state: "Position", side: Side, action: Action) -> bool:
        """Whether no rule forbids the action."""
        for veto in self.vetoes[type(action)]:  # noqa: SIM110 (a generator is slower)
            if veto(state, side, action) is not None:
                return False
        return True

    def faults(self, state: "Position", side: Side, action: Action) -> list[Verdict]:
        """Every rule that an action by that side would break."""
        found = []
        for veto in self.vetoes[type(action)]:
            if (fault := veto(state, side, action)) is not None:
                found.append(fault)
                if fault.why.final:
                    break
        return found

    def cost(self, state: "Position", action: Action, cost: int) -> int:
        """What an action costs, once every rule has had its say."""
        for change in self.costs[type(action)]:
            cost = change(state, action, cost)
        return cost

    def remember(self, key: object, value: T) -> T:
        """Put a value in `memo`, which is kept small."""
        if len(self.memo) > _MOST_REMEMBERED:
            self.memo.clear()
        self.memo[key] = value
        return value

    def basis(self, rule: str) -> Basis:
        return CUSTOM if rule in self.custom else self.rules[rule].basis

    @cached_property
    def custom(self) -> frozenset[str]:
        """The rules that the ruleset has changed, confirmed or added."""
        return self.ruleset.custom_rules()

    def doubting(self, rules: Iterable[str]) -> "Game":
        """For wording only: those rules are ours again, since a part that we guessed decides."""
        if not (ours := self.custom.intersection(rules)):
            return self
        doubted = object.__new__(Game)
        vars(doubted).update(vars(self), custom=self.custom - ours)
        return doubted

    def is_guess(self, rule: str) -> bool:
        """Whether a rule is our stand-in for the author's. A correction is the referee's own."""
        return self.basis(rule) is STAND_IN and rule != "referee.correction"

    def is_partly_a_guess(self, rule: str) -> bool:
        """Whether the ruleset has changed a stand-in, but has left some of its values to us."""
        made = self.rules[rule]
        changed = made.basis is STAND_IN and rule in self.custom
        return changed and any(map(self.ruleset.leaves_to_us, self._in_use(made)))

    def _in_use(self, rule: "Rule") -> Iterable[Setting[Any]]:
        """A map stands for all the pitch's other settings, and they for it."""
        mapped = bool(self.values["pitch.map"])
        return (s for s in rule.settings if s.section != "pitch" or (s.key == "map") == mapped)

    def deck_of(self, card_or_deck: str) -> str:
        card = self.cards.get(card_or_deck)
        return card_or_deck if card is None else card.deck

    def effect_of(self, card: str) -> Effect:
        return self.effects[self.playable[card].effect]

    def card_rule(self, card: Card) -> str:
        """The rule that says what a card does. A plain effect has only its deck's."""
        rule = self.effects[card.effect].rule.id
        return deck_rule(card.deck) if rule == deck_rule(BASE) else rule

    def cards_for(self, moments: Iterable[During]) -> tuple[Card, ...]:
        wanted = {*moments, During.ANY}
        return tuple(c for c in self.playable.values() if self.effects[c.effect].during in wanted)

    def in_zone(self, side: Side, role: str, square: Square) -> bool:
        """Whether a footballer of that side and role is in his zone there."""
        return bool(self.pitch.zones[side][self.roles[role].zone] >> square & 1)

    def with_value(self, path: str, value: object) -> "Game":
        """The same game but for one value, which is taken on trust. It is for asking "what if"."""
        values = {**self.values, path: value}
        for other in self.settings.values():  # what followed from the old value follows the new
            follows = other.unless_given
            if follows and other.path != path and follows(self.values) == values[other.path]:
                values[other.path] = follows(values)
        return Game(self.ruleset, values, tuple(self.decks.items()), self.hooks)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game) and (self.ruleset, self.values) == (other.ruleset, other.values)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.ruleset, "game")


def _unless_allowed(veto: Callable[..., Any], waivers: Sequence[Hook], *asked: Any) -> Any:
    fault = veto(*asked)
    if fault is None or fault.firm:
        return fault
    return None if any(fault.rule in w.others and w.function(*asked) for w in waivers) else fault


def deck_rule(deck: str) -> str:
    """The rule that lists a deck's cards."""
    return f"deck.{deck}" if deck in (BASE, "01l") else "deck.other"
