"""A ruleset compiled for play: its values, its pitch, its cards, and its rules as tables."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from calcio_zona.model.actions import Action
from calcio_zona.model.basis import CUSTOM, STAND_IN, Basis
from calcio_zona.model.cards import BASE, UNLISTED, Card, During, Effect
from calcio_zona.model.dice import Contest, Throw
from calcio_zona.model.errors import LeftToTheTable, NotationError
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Mark, Role
from calcio_zona.model.gaits import Gait
from calcio_zona.model.hooks import Hook, Point
from calcio_zona.model.in_force import InForce, Memo, Working, key_of
from calcio_zona.model.memory import Memory
from calcio_zona.model.pitch_plans import Dimensions, pitch_of
from calcio_zona.model.restarts import Procedure
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Setting
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.slots import DIAGONAL, THROUGH, RuleSlot, ValueSlot
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import Duel, Restart, State
from calcio_zona.model.words import OwnRule, Words, card_topic, topics_of
from calcio_zona.sentences import in_words_text, notation_text

if TYPE_CHECKING:
    from calcio_zona.engine.ruleset import Ruleset
    from calcio_zona.model.draft import Draft, Position

_Situation = tuple[Restart | None, tuple[str, ...]]


class Behaviour(NamedTuple):
    """The workings, and the hooks, slots, roles and memories of all the rules in play."""

    workings: Mapping[type, Working]
    make_change: Callable[["Draft", str, Any, bool], None]
    hooks: Mapping[tuple[Point, type | None], Sequence[Hook]]  # by point and kind, in order
    of_cards: Mapping[str, Sequence[Hook]]  # by effect: the hooks that need that card
    has_crosses: bool
    provided: Mapping[RuleSlot[Any], Any]
    providers: Mapping[RuleSlot[Any], str]
    roles: Mapping[str, Role]
    memories: Mapping[str, Memory[Any]]
    restarts: Callable[["Game"], Mapping[Restart, Procedure]]
    gives_way: Callable[[Verdict], bool] | None = None  # whether words overrule a refusal


class Game:
    """A ruleset compiled for play, which is given to a hook that sees no position.

    A hook reads `game.ruleset` and `game.pitch`, and a setting as `setting.of(game)`. The other
    members serve the engine, and may change. A game hashes cheaply, and pickles as its ruleset
    alone.
    """

    def __init__(self, ruleset: "Ruleset", values: Mapping[str, Any], behaviour: Behaviour) -> None:
        self.ruleset = ruleset
        self.values = values
        self.behaviour = behaviour
        self.rules: Mapping[str, Rule] = ruleset.rules
        self.settings: Mapping[str, Setting[Any]] = ruleset.settings
        self.effects: Mapping[str, Effect] = ruleset.effects
        self.words: Words = ruleset.words
        self.workings = behaviour.workings

        self.providers = behaviour.providers
        self.roles = behaviour.roles

        self.pitch = pitch_of(Dimensions(*(values[f"pitch.{key}"] for key in Dimensions._fields)))
        self.starters, self.reserves = (
            tuple(map(Mark.parse, values[path])) for path in ("squad.starters", "squad.bench")
        )
        self.called_up = tuple(
            Mark.parse(mark)
            for role in self.roles.values()
            for mark in (role.marks(self) if callable(role.marks) else role.marks.split())
        )
        self.zones = Memo(self._zone)
        self.provided = {
            slot: self.valued(given, self.providers[slot]) if isinstance(slot, ValueSlot) else given
            for slot, given in behaviour.provided.items()
        }
        self.gait = Gait(self.provided[DIAGONAL], self.provided[THROUGH])
        self.restarts = behaviour.restarts(self)

        self.decks = {deck: cards for deck, cards in ruleset.decks if cards}
        self.deck_index = {deck: index for index, deck in enumerate(self.decks)}
        self.cards = {card.name: card for cards in self.decks.values() for card in cards}
        self.playable = self.cards | {BASE: UNLISTED}

        self.followed = {kind for point, kind in behaviour.hooks if point is Point.FOLLOWS}
        self._situations = Memo(self._situation)
        self._tables: Memo[Any, InForce] = Memo(lambda key: InForce(self, *key))
        self.plain = self._tables[None, frozenset()]
        self._hash = hash(ruleset)

    def valued(self, given: Any, rule: str) -> Any:
        """Return `given`, or `given(game)` for a function, with any dice credited to `rule`."""
        value = given(self) if callable(given) else given
        if isinstance(value, Contest):
            return value._replace(throw=self.valued(value.throw, rule))
        return value._replace(rule=value.rule or rule) if isinstance(value, Throw) else value

    def in_force(self, state: "Position", duel: Duel | None = None) -> InForce:
        """Return the hooks that apply in a state, and with `duel` those of the duel's cards."""
        turn = state.this_turn
        if duel is not None and duel.cards:
            return self._situations[turn.restart, (*turn.in_force, *[c for _, c in duel.cards])]
        if turn.restart is None and not turn.in_force:
            return self.plain
        return self._situations[turn.restart, turn.in_force]

    def _situation(self, situation: _Situation) -> InForce:
        """Situations that differ only by cards with no hooks share their tables."""
        restart, cards = situation
        effects = {self.playable[card].effect for card in cards if card in self.playable}
        return self._tables[restart, frozenset(effects & self.behaviour.of_cards.keys())]

    def applies(self, hook: Hook) -> bool:
        """Whether a hook's `when(ruleset=...)` condition holds in this game."""
        return hook.when.ruleset is None or bool(hook.when.ruleset(self))

    def hooks_of(self, card: Card) -> list[Hook]:
        """Return the hooks that apply only when that card is played or in force."""
        return [*filter(self.applies, self.behaviour.of_cards.get(card.effect, ()))]

    def accepts(self, state: State, side: Side, action: Action) -> bool:
        """Whether no rule forbids the action."""
        for veto in self.in_force(state).vetoes[key_of(self, action)]:
            if veto(state, side, action) is not None:
                return False
        return True

    def accepted_by(self, rules: Container[str], state: State, side: Side, action: Action) -> bool:
        """Whether none of the rules with those ids forbids the action."""
        guards = self.in_force(state).guards[key_of(self, action)]
        its = (g.ask for g in guards if g.hook is not None and g.hook.rule in rules)
        return all(ask(state, side, action) is None for ask in its)

    def cost(self, state: State, action: Action, cost: int) -> int:
        """What an action costs, once every rule has had its say."""
        for hook in self.in_force(state).costs[type(action)]:
            cost = hook.function(state, action, cost)
        return cost

    def folded(self, point: Point, value: Any, *given: object) -> Any:
        """Pass a value through each hook at a point that sees no position, such as `prices`."""
        for hook in self.plain.at(point):
            value = hook.function(self, *given, value)
        return value

    def cannot_play(self, rule: str) -> LeftToTheTable:
        """Return the error to raise when dice, odds or a bot meet that rule in words."""
        return LeftToTheTable(in_words_text.CANNOT_PLAY, rule=rule, text=self.words[rule])

    def settings_of(self, rule: str) -> list[Setting[Any]]:
        """The settings that a rule states."""
        return [setting for setting in self.settings.values() if setting.rules[0] == rule]

    def known(self, mark: Mark) -> Mark:
        """Return the mark if its role is in play. Otherwise raise `NotationError`."""
        if mark.role not in self.roles:
            raise NotationError(notation_text.MARK, word=mark)
        return mark

    @property
    def squad(self) -> tuple[Mark, ...]:
        """The marks of a side's starters and of its whole bench."""
        return self.starters + self.reserves + self.called_up

    def basis(self, rule: str) -> Basis:
        """Return where a rule comes from under this ruleset, which may have made it custom."""
        return CUSTOM if rule in self.custom else self.rules[rule].basis

    @cached_property
    def custom(self) -> frozenset[str]:
        """The rules that the ruleset has changed, confirmed or added."""
        return self.ruleset.custom_rules()

    def is_guess(self, rule: str) -> bool:
        """Whether a rule is our stand-in for the author's. A correction is the referee's own."""
        return self.basis(rule) is STAND_IN and rule != "referee.correction"

    def is_partly_a_guess(self, rule: str) -> bool:
        """Whether the ruleset has changed a stand-in, but has left a part of it to us.

        That is a value that it does not give, or a clause that one of its sentences may contradict.
        """
        made = self.rules[rule]
        changed = made.basis is STAND_IN and rule in self.custom
        if not changed or rule in self.words:
            return False
        has_exceptions = any(own.as_well for own in self.words.on(*topics_of(rule)))
        return has_exceptions or any(map(self.ruleset.leaves_to_us, self._in_use(rule)))

    def _in_use(self, rule: str) -> Iterable[Setting[Any]]:
        """Return a rule's settings that count: of the pitch's, either the map or the sizes."""
        mapped = bool(self.values["pitch.map"])
        every = self.settings_of(rule)
        return (s for s in every if s.section != "pitch" or (s.key == "map") == mapped)

    def deck_of(self, card_or_deck: str) -> str:
        """Return the name of a card's deck. A deck's own name is returned as it is."""
        card = self.cards.get(card_or_deck)
        return card_or_deck if card is None else card.deck

    def effect_of(self, card: str) -> Effect:
        """Return what the card of that name does."""
        return self.effects[self.playable[card].effect]

    def card_rule(self, card: Card) -> str:
        """Return the id of the rule that says what a card does. It may be the deck's rule."""
        if own := self.words.on(card_topic(card.name)):
            return own[0].id
        rule = self.effects[card.effect].rule.id
        return self.deck_rule(card.deck) if rule == self.deck_rule(BASE) else rule

    def words_on(self, card: Card) -> list[OwnRule]:
        """Return the owner's sentences on that one card."""
        return self.words.on(card_topic(card.name), f"effect.{card.effect}")

    def deck_rule(self, deck: str) -> str:
        """The rule that lists a deck's cards."""
        return f"deck.{deck}" if f"deck.{deck}" in self.rules else "deck.other"

    def cards_for(self, moments: Iterable[During]) -> tuple[Card, ...]:
        """Return the cards that belong to any of those parts of play."""
        wanted = {*moments, During.ANY}
        return tuple(c for c in self.playable.values() if self.effects[c.effect].during in wanted)

    def in_zone(self, side: Side, role: str, square: Square) -> bool:
        """Whether a footballer of that side and role is in his zone there."""
        return square in self.zones[role][side]

    def _zone(self, role: str) -> tuple[Squares, ...]:
        zone = self.roles[role].zone
        pitch = self.pitch
        squares = (
            zone(pitch, side) if callable(zone) else pitch.zones[side][zone] for side in SIDES
        )
        return tuple(map(Squares.of, squares))

    def with_value(self, path: str, value: object) -> "Game":
        """Return a copy with one setting changed, for asking "what if". Nothing is validated."""
        values = {**self.values, path: value}
        for other in self.settings.values():  # work out again the defaults that depend on it
            follows = other.unless_given
            if follows and other.path != path and follows(self.values) == values[other.path]:
                values[other.path] = follows(values)
        return Game(self.ruleset, values, self.behaviour)

    def without(self, rule: str) -> "Game":
        """Return a copy without a rule's hooks, and with its optional slots left empty."""
        old = self.behaviour
        hooks = {at: [h for h in some if h.rule != rule] for at, some in old.hooks.items()}
        its = (slot for slot, by in old.providers.items() if by == rule and slot.when_empty)
        new = old._replace(hooks=hooks, provided={**old.provided, **{s: s.when_empty for s in its}})
        return Game(self.ruleset, self.values, new)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game) and (self.ruleset, self.values) == (other.ruleset, other.values)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.ruleset, "game")
