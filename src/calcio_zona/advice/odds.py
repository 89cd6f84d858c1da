"""Exact chances of a contrast or a shot, by walking the engine's own chance outcomes."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, NamedTuple

from calcio_zona import engine
from calcio_zona.engine.listing import legal_actions
from calcio_zona.model.actions import DONE, Contrast, Play, Shoot
from calcio_zona.model.cards import Card, During
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event
from calcio_zona.model.sides import OTHER, SIDES, Side
from calcio_zona.model.state import DUEL_ROLL, DUEL_STOPS, WINDOW, Phase, State
from calcio_zona.notation.entries import Entry, write
from calcio_zona.referee.rulings import Finding
from calcio_zona.referee.switches import differing
from calcio_zona.rules.base import duels
from calcio_zona.text.voice import Voice


class Line(NamedTuple):
    """The chance of success if that side plays that card, or (None) if nobody plays one."""

    chance: Fraction
    side: Side | None = None
    card: str | None = None


class Prospect(NamedTuple):
    """One contrast or shot. Success is `side` getting the ball, or scoring."""

    entry: Entry | None  # None if it has already been announced
    shot: bool
    side: Side
    lines: list[Line]
    rules: tuple[str, ...]


def prospects(state: State, last: tuple[State, Entry] | None = None) -> list[Prospect]:
    """Of the contrast or shot in hand, or just made by `last`; else of each that could be made."""
    if last is not None and isinstance(last[1].act, Contrast | Shoot):
        return [_prospect(last[0], state, last[1])]
    if state.due in DUEL_STOPS:
        return [_prospect(state, state, None)]
    actions = legal_actions(state)
    # Every goal square gives the same chance, so one shot stands for all.
    shots = [a for a in actions if type(a) is Shoot][:1]
    chosen = [a for a in actions if type(a) is Contrast] + shots
    return [_prospect(state, engine.apply(state, a), Entry(a, state.asked)) for a in chosen]


def _prospect(before: State, state: State, entry: Entry | None) -> Prospect:
    duel = state.duel
    if duel is None or state.due not in DUEL_STOPS:  # the keeper was out of his zone
        return Prospect(
            entry, True, before.turn, [Line(Fraction(1))], ("shot.result", "zone.sizes")
        )
    side = duel.carrier if duel.is_shot else OTHER[duel.carrier]
    lines = [Line(_chance(state, side, None, None)[0])]
    rules = ["shot.result" if duel.is_shot else "contrast.result"]
    for player in SIDES:
        rules += duels.rules_of_total(state, duel, player)
        for card in state.game.cards.values():
            if state.game.effects[card.effect].during not in (During.TURN, During.ANY):
                chance, used = _chance(state, side, player, card)
                if used and chance != lines[0].chance:
                    lines.append(Line(chance, player, card.name))
                    rules += used
    return Prospect(entry, duel.is_shot, side, lines, tuple(rules))


def _chance(
    start: State, side: Side, player: Side | None, card: Card | None
) -> tuple[Fraction, tuple[str, ...]]:
    """The chance that `side` succeeds if `player` plays `card` once, and the rules that it used."""
    is_shot = start.duel is not None and start.duel.is_shot
    used: list[str] = []

    @cache
    def walk(state: State, holding: bool) -> Fraction:
        if state.due is DUEL_ROLL:
            outcomes = engine.chance_outcomes(state)
            return sum((p * walk(engine.apply(state, r), holding) for r, p in outcomes), Fraction())
        if state.due is WINDOW:
            if holding and card and state.asked is player and _helps(state, player, card):
                step = engine.step(state, Play(card.name))
                used[:] = step.events[0].rule, *step.events[0].uses
                return walk(step.state, False)
            return walk(engine.apply(state, DONE), holding)
        if is_shot:
            return Fraction(state.score[side] > start.score[side])
        restarted = state.number > start.number or state.result is not None
        return Fraction((player if restarted else state.side_at(state.ball)) is side)

    return walk(start, True), tuple(used)


def _helps(state: State, side: Side, card: Card) -> bool:
    """A card is played as soon as it may be; after the dice, only by the loser."""
    duel = state.duel
    ahead = duel is not None and duel.phase is Phase.ROLLED and duels.winner(state, duel) is side
    return not ahead and engine.check(state, Play(card.name)).legal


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
        self.state, self.game, self.voice = state, state.game, voice
        self._last, self._assumed = last, assumed
        self.prospects = prospects(state, last)
        if not self.prospects:
            raise NotationError("odds/none")

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule for each in self.prospects for rule in each.rules))

    @cached_property
    def differs_under(self) -> list[str]:
        def lines(game: Any) -> object:
            # Only these two switches reach into a contrast or a shot, and a walk is not free.
            ours, theirs = self.game.ruleset.readings, game.ruleset.readings
            limit_matters = ours.card_limit != theirs.card_limit and self.state.this_turn.played
            if not limit_matters and ours.goal_mouth == theirs.goal_mouth:
                return [each.lines for each in self.prospects]
            return [each.lines for each in prospects(self.state._replace(game=game), self._last)]

        return differing(self.game, lines)

    @property
    def assumptions(self) -> Sequence[Event]:
        return self._assumed

    def text(self, voice: Voice) -> str:
        said = []
        for each in self.prospects:
            heading = voice("odds/shot" if each.shot else "odds/contrast", side=each.side)
            said.append(f"{write(each.entry, voice.lang)}: {heading}" if each.entry else heading)
            for chance, side, card in each.lines:
                case = voice("odds/with", side=side, card=card) if card else voice("odds/plain")
                said.append(f"  {voice.decimal(100 * chance):>5}%  {chance!s:<15} {case}")
        return "\n".join(said)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"odds": [_as_json(each) for each in self.prospects]}


def _as_json(prospect: Prospect) -> dict[str, Any]:
    return {
        "entry": prospect.entry and write(prospect.entry),
        "kind": "shot" if prospect.shot else "contrast",
        "side": str(prospect.side),
        "chances": [
            {
                "card": card,
                "played_by": side and str(side),
                "fraction": f"{chance.numerator}/{chance.denominator}",
                "percent": round(100 * float(chance), 2),
            }
            for chance, side, card in prospect.lines
        ],
    }
