"""The hooks that apply in one situation, as tables: a restart, and the cards in force."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from calcio_zona.model.actions import Action, Play
from calcio_zona.model.cards import Card
from calcio_zona.model.events import Verdict
from calcio_zona.model.hooks import Hook, Point, Timing, Veto
from calcio_zona.model.moments import Moment, moment_of
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart, State

if TYPE_CHECKING:
    from calcio_zona.model.draft import Draft
    from calcio_zona.model.game import Game

K = TypeVar("K")
V = TypeVar("V")

_MOST_KEPT = 20_000


class Memo(dict[K, V]):
    """A dict that fills itself from a function, and empties itself when it grows too large."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        if len(self) > _MOST_KEPT:
            self.clear()
        self[key] = value = self.function(key)
        return value


class Working(NamedTuple):
    """What one kind of action needs and does, under any rules."""

    does: Callable[["Draft", Side, Any], None]
    needs: tuple[Veto | Hook, ...]  # asked before any rule, and never waived
    enforces: tuple[Hook, ...] = ()  # vetoes that apply what the rules say, and can be waived
    lastly: tuple[Veto | Hook, ...] = ()  # further needs, asked after the rules' clearer refusals
    price: Callable[[State, Any], int] | None = None  # the cost before any rule changes it


class Guard(NamedTuple):
    """One veto in force. Calling `ask` returns its refusal, unless a waiver lifts the refusal."""

    ask: Veto
    hook: Hook | None = None  # None for a need that the listing meets by itself
    waivers: tuple[Hook, ...] = ()


class InForce:
    """The hooks in force, in tables keyed by kind of action, or by effect for a card."""

    def __init__(self, game: "Game", restart: Restart | None, cards: frozenset[str]) -> None:
        self.game = game
        self.restart = restart
        self._cards = cards
        self.guards = Memo(self._guards)
        self.vetoes = Memo(self._vetoes)
        self.follows = Memo(partial(self.at, Point.FOLLOWS))
        self.costs = Memo(partial(self.at, Point.COSTS))
        self.does = Memo(partial(self.at, Point.DOES))
        self.ways = Memo(partial(self.at, Point.WAYS))
        self.timely = Memo(partial(TimelyCards, self))
        self.runs = self.at(Point.RUNS)
        self.blocks = self.at(Point.BLOCKS)
        self.runs_of_anyone = any(hook.when.footballer is None for hook in self.runs)
        self.dice = self.at(Point.DICE)
        self.turn_dice = self.at(Point.TURN_DICE)
        self.totals = self.at(Point.ADDS_TO_TOTAL)
        self.deciders = self.at(Point.DECIDES)
        self.shot_rules = self.at(Point.LETS_SHOT_BY)
        self.points = self.at(Point.POINTS)
        self.turn_starts = self.at(Point.STARTS_TURN)
        self.settles = self.at(Point.SETTLES)
        self.listing: Any = None  # what the engine's listing has worked out from these

    def at(self, point: Point, key: type | str | None = None) -> tuple[Hook, ...]:
        """The hooks at a point, in order: for a kind of action, or for playing a card's effect."""
        kind, cards = (Play, {key}) if isinstance(key, str) else (key, self._cards)
        found = []
        for hook in self.game.behaviour.hooks.get((point, kind), ()):
            card = hook.when.card
            restarts = hook.when.restarts
            is_now = (not card or card in cards) and (not restarts or self.restart in restarts)
            if is_now and self.game.applies(hook):
                found.append(hook)
        return tuple(found)

    def _guards(self, key: type | str) -> tuple[Guard, ...]:
        working = self.game.workings[Play if isinstance(key, str) else key]
        waivers = self.at(Point.ALLOWS, key)
        hooks = self.at(Point.FORBIDS, key)

        gives_way = self.game.behaviour.gives_way

        def need(veto: Veto | Hook) -> Guard:
            ask, hook = (_asking(veto), veto) if isinstance(veto, Hook) else (veto, None)
            return Guard(partial(_unless_given_way, ask, gives_way) if gives_way else ask, hook)

        def rule(hook: Hook) -> Guard:
            ask = need(hook).ask if hook in working.enforces else _asking(hook)
            return Guard(partial(_unless_waived, ask, waivers) if waivers else ask, hook, waivers)

        if key is Play:  # a card that the game lacks: no rule can be asked about it
            return (need(working.needs[0]),)
        first, usual, last = ([h for h in hooks if h.when.order == n] for n in (-1, 0, 1))
        return (
            *map(rule, first),
            *map(need, working.needs),
            *map(rule, [*usual, *working.enforces]),
            *map(need, working.lastly),
            *map(rule, last),
        )

    def _vetoes(self, key: type | str) -> tuple[Veto, ...]:
        return tuple(guard.ask for guard in self.guards[key])

    def waiving(self, state: State, side: Side, action: Action) -> list[str]:
        """Return the ids of the rules that lift a refusal of an action."""
        return [
            waiver.rule
            for _, hook, waivers in self.guards[key_of(self.game, action)]
            if hook and waivers and (fault := _asking(hook)(state, side, action)) is not None
            for waiver in lifting(waivers, fault)
            if waiver.function(state, side, action)
        ]


class TimelyCards:
    """The cards whose timing allows them at one `Moment`."""

    def __init__(self, rules: InForce, facts: Any) -> None:
        game = rules.game
        moment = Moment(rules.game, *facts)
        every = ((card, _left_to_ask(rules, moment, card)) for card in game.playable.values())
        self.cards = {card: guards for card, guards in every if guards is not None}
        """Each card, with the vetoes that are still to be asked about the whole position."""
        # A veto on all cards may look at a hand, so it must not decide who is asked for a card.
        answers = (
            (card, [ask for ask, h, _ in guards if h and (h.when.card or h.point is Point.TIMES)])
            for card, guards in self.cards.items()
            if not game.effects[card.effect].is_for_the_turn(in_a_duel=True)
        )
        self.answers = sorted(answers, key=lambda answer: len(answer[1]))
        """The cards for a duel, each with its own vetoes. Those with the fewest come first."""


def _left_to_ask(rules: InForce, moment: Moment, card: Card) -> list[Guard] | None:
    """Return a card's vetoes that need the whole position, or None if its timing is wrong."""
    left = []
    for guard in rules.guards[card.effect]:
        if guard.hook is None:
            continue
        if guard.hook.point is Point.TIMES:
            fault = guard.hook.function(moment, card)
            if fault is None:
                continue
            if not lifting(guard.waivers, fault):
                return None
        left.append(guard)
    return left


def key_of(game: "Game", action: Action) -> type | str:
    """Return an action's key in the tables of `InForce`: its type, or a card's effect."""
    if type(action) is Play and action.card in game.playable:
        return game.playable[action.card].effect
    return type(action)


def lifting(waivers: Sequence[Hook], fault: Verdict) -> list[Hook]:
    """Return the waivers that name a refusal or its rule. Nothing lifts a firm refusal."""
    names = () if fault.firm else (fault.rule, fault.why)
    return [waiver for waiver in waivers if any(name in waiver.others for name in names)]


def _asking(hook: Hook) -> Veto:
    return partial(_timed, hook.function) if hook.point is Point.TIMES else hook.function


def _timed(timing: Timing, state: State, side: Side, play: Play) -> Verdict | None:
    return timing(moment_of(state, side), state.game.playable[play.card])


def _unless_given_way(
    veto: Veto, gives_way: Callable[[Verdict], bool], *asked: Any
) -> Verdict | None:
    """Ask a veto of the workings, but drop a refusal by a rule that the owner has turned off."""
    fault = veto(*asked)
    return None if fault is None or gives_way(fault) else fault


def _unless_waived(veto: Veto, waivers: Sequence[Hook], *asked: Any) -> Verdict | None:
    fault = veto(*asked)
    if fault is None or any(waiver.function(*asked) for waiver in lifting(waivers, fault)):
        return None
    return fault


def changed_by(hooks: Iterable[Hook], value: object, *given: object) -> list[str]:
    """Pass a value through the hooks in turn, and return the ids of the rules that change it."""
    rules = []
    for hook in hooks:
        value, before = hook.function(*given, value), value
        if value != before:
            rules.append(hook.rule)
    return rules
