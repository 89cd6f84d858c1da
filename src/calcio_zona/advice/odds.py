"""Exact chances of a contrast or a shot, by walking the engine's own chance outcomes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from calcio_zona import engine
from calcio_zona.advice.duel_tree import DuelTree, succeeded
from calcio_zona.engine.listing import listed
from calcio_zona.engine.views import under_our_guesses
from calcio_zona.model.actions import Action, Contrast, Shoot
from calcio_zona.model.corrections import Allow
from calcio_zona.model.errors import LeftToTheTable, NotationError
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.lines import distance
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import DUEL_STOPS, State
from calcio_zona.notation.entries import Entry, write
from calcio_zona.referee.rulings import Finding
from calcio_zona.referee.what_if import differing
from calcio_zona.rules.base import contrast, points, shot, totals, zones
from calcio_zona.sentences import ask_text, in_words_text
from calcio_zona.text.voice import Voice

_LONGEST_FRACTION = 6**4  # a longer one tells a reader nothing, and is left to the JSON


class CardChance(NamedTuple):
    """The chance of success if that side plays that card, or (None) if nobody plays one."""

    chance: Fraction
    side: Side | None = None
    card: str | None = None


class Prospect(NamedTuple):
    """The chances of one contrast or shot, as returned by `odds`.

    Attributes:
        action: The contrast or shot, or None if it is already under way.
        shot: Whether it is a shot.
        side: The side that would succeed by winning the ball, or by scoring.
        lines: The `chance` with no card, and then with each `side` and `card` that would change it.
        rules: The ids of the rules used.
    """

    action: Action | None
    shot: bool
    side: Side
    lines: list[CardChance]
    rules: tuple[str, ...]

    @property
    def entry(self) -> Entry | None:
        """The action together with its side, or None if it is already under way."""
        return None if self.action is None else Entry(self.action, self.side)

    @property
    def chance(self) -> Fraction:
        """The exact chance of success if nobody plays a card."""
        return self.lines[0].chance


def odds(state: State, action: Action | None = None, *, cards: bool = True) -> list[Prospect]:
    """Return the exact chances of a contrast or a shot, as a list of `Prospect`.

    With no `action`, the list covers the duel under way, or else each contrast and the shortest
    shot that could be made. With `cards`, a prospect also has a line for each card that would
    change it.

    Examples:
        >>> state = sketch(home="4A2@g19", ball="g19", points=7)
        >>> odds(state, Shoot("g23"))[0].chance
        Fraction(575, 1296)
    """
    if action is not None and not isinstance(action, Contrast | Shoot):
        raise TypeError(f"{action!r} is neither a Contrast nor a Shoot")
    return [_prospect(*duel, cards) for duel in _duels(state, action)]


def _duels(state: State, action: Action | None) -> list[tuple[State, State, Action | None]]:
    """Return each duel to weigh: the state before it, the state as it begins, and its action."""
    if action is None and state.due in DUEL_STOPS:
        return [(state, state, None)]
    chosen = [action] if action is not None else _worth_weighing(state)
    return [(state, engine.apply(state, each), each) for each in chosen]


def _worth_weighing(state: State) -> list[Action]:
    """Each contrast, and the shortest shot: no other is stronger."""
    actions = list(listed(state, every_payment=False))
    shots = [action for action in actions if isinstance(action, Shoot)]
    shots.sort(key=lambda each: distance(state.ball, each.target))
    return [*(action for action in actions if isinstance(action, Contrast)), *shots[:1]]


def _prospect(
    before: State, state: State, action: Action | None, cards: bool, rough: bool = False
) -> Prospect:
    duel = state.duel
    if duel is None or state.due not in DUEL_STOPS:  # decided at once, as by a keeper who is away
        is_shot = isinstance(action, Shoot)
        won = succeeded(before, state, before.turn, is_shot)
        cited = (shot.RESULT.id, zones.SIZES.id) if is_shot else (contrast.RESULT.id,)
        return Prospect(action, is_shot, before.turn, [CardChance(Fraction(won))], cited)
    side = duel.carrier if duel.is_shot else duel.carrier.other
    walk = DuelTree(state, side, duel.is_shot, rough)
    lines = [CardChance(walk.chance(state))]
    rules: tuple[str, ...] = ((shot.RESULT if duel.is_shot else contrast.RESULT).id,)
    for player in SIDES:
        rules += totals.rules_of(state, duel, player)
        if cards:
            for card, chance, used in walk.with_each_card(player):
                if rough or chance != lines[0].chance:
                    lines.append(CardChance(chance, player, card.name))
                    rules += used
    return Prospect(action, duel.is_shot, side, lines, rules)


class Odds(Finding):
    """The prospects in a position, and how sure they are."""

    legal = True

    def __init__(
        self,
        state: State,
        voice: Voice,
        last: tuple[State, Entry] | None = None,
        assumed: Sequence[Event] = (),
    ) -> None:
        self.state = state
        self.game = state.game
        self.voice = voice
        self._last = last
        self._assumed = assumed
        self.left_out: LeftToTheTable | None = None  # why our guess stands in for a rule in words
        try:
            self.prospects = self._prospects(state.game)
        except LeftToTheTable as error:
            self.left_out = error
            self.state = under_our_guesses(state)
            self.game = self.state.game
            self._last = last and (under_our_guesses(last[0]), last[1])
            self.prospects = self._prospects(self.game)
        if not self.prospects:
            raise NotationError(ask_text.ODDS_NONE)

    def _prospects(self, game: Game, rough: bool = False) -> list[Prospect]:
        """The prospects of the contrast or shot just entered, or else of all that could be made."""
        state = self.state._replace(game=game)
        if self._last is not None and isinstance(made := self._last[1].act, Contrast | Shoot):
            return [_prospect(self._last[0], state, made, True, rough)]
        return [_prospect(*duel, True, rough) for duel in _duels(state, None)]

    @property
    def depends_on_points(self) -> bool:
        """Whether a chance would change if the action had used up the last of the points."""

        def with_none_left(each: Prospect) -> Fraction:
            state = self.state
            if self._last is not None and each.action is self._last[1].act:
                state = self._last[0]
            if each.action is None:
                return odds(state._replace(points=0), cards=False)[0].chance
            state = state._replace(points=points.cost(state, each.action))
            made = engine.correct(state, Allow(each.action))
            return _prospect(state, made, each.action, cards=False).chance

        return any(with_none_left(each) != each.chance for each in self.prospects)

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule for each in self.prospects for rule in each.rules))

    @cached_property
    def differs_under(self) -> list[str]:
        # Our readings say which cards may be played and what follows, and none looks at the dice.
        # So a rough tree shows which of them are worth a whole one. A user's rule may look.
        usual = None if self.game.ruleset.outside else self._prospects(self.game, rough=True)

        def lines(game: Game) -> object:
            is_alike = game is self.game or (usual and self._prospects(game, rough=True) == usual)
            return [each.lines for each in (self.prospects if is_alike else self._prospects(game))]

        return differing(self.game, lines)

    @property
    def grounds(self) -> Sequence[str]:
        """Every rule that adds to a total, since each changes the chances."""
        switched = {switch.rules[0] for switch in self.game.ruleset.switches.values()}
        return [self.rule, *(rule for rule in self.rules if rule not in switched)]

    @property
    def assumptions(self) -> Sequence[Event]:
        return self._assumed

    def text(self, voice: Voice) -> str:
        said = []
        if self.left_out:
            said.append(voice(in_words_text.ODDS_BY_GUESS, text=voice.error(self.left_out)))
        for each in self.prospects:
            heading = voice(
                ask_text.ODDS_SHOT if each.shot else ask_text.ODDS_CONTRAST, side=each.side
            )
            said.append(f"{write(each.entry, voice.lang)}: {heading}" if each.entry else heading)
            for chance, side, card in each.lines:
                case = voice(self._case(card), side=side, card=card)
                exact = str(chance) if chance.denominator <= _LONGEST_FRACTION else ""
                said.append(f"  {voice.decimal(100 * chance):>5}%  {exact:<10} {case}")
        return "\n".join(said)

    def _case(self, card: str | None) -> Sentence:
        if card is None:
            return ask_text.ODDS_NO_MORE if self.state.this_turn.played else ask_text.ODDS_PLAIN
        return (
            ask_text.ODDS_ON_LOSING
            if self.game.effect_of(card).answers_dice
            else ask_text.ODDS_WITH
        )

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"odds": [_as_json(each) for each in self.prospects]}


def _as_json(prospect: Prospect) -> dict[str, Any]:
    return {
        "entry": prospect.entry and write(prospect.entry),
        "kind": "shot" if prospect.shot else "contrast",
        "side": prospect.side,
        "chances": [
            {
                "card": card,
                "played_by": side,
                "fraction": f"{chance.numerator}/{chance.denominator}",
                "percent": round(100 * float(chance), 2),
            }
            for chance, side, card in prospect.lines
        ],
    }
