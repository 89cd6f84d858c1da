"""A position from a sketch that names only what matters, and what had to be assumed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Final

from calcio_zona.model.cards import SEEN_BY_ALL, Card, Effect, Slot
from calcio_zona.model.draft import Draft
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.events import Event, firm
from calcio_zona.model.footballers import KEEPER, LIBERO, Footballer, Team
from calcio_zona.model.game import Game, game_of
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.settings import Section
from calcio_zona.model.sides import HOME, OTHER, SIDES, Side
from calcio_zona.model.squares import Square, squares_of
from calcio_zona.model.state import Clock, Restart, State, find, side_at
from calcio_zona.model.validation import validated
from calcio_zona.notation.words import RESTARTS, SIGNS, Words
from calcio_zona.rules import hands, movement, opening, passing, restarts, timing, turn
from calcio_zona.setup import line_ups
from calcio_zona.setup.first_state import read_length, read_side
from calcio_zona.setup.line_ups import Names, impossible, joined, reading

MAX_POINTS: Final = 99


@dataclass(frozen=True)
class Sketch(Section):
    """The keys of a position file, and the options of `judge`."""

    home: str = ""
    away: str = ""
    ball: str | None = None
    turn: str | None = None
    points: int | None = None  # None: the turn's dice are not rolled yet
    restart: str | None = None
    sign: str | None = None
    score: str | None = None
    home_hand: str | None = None
    away_hand: str | None = None
    home_played: str = ""  # cards already played this turn
    away_played: str = ""
    run: Mapping[str, int] = field(default_factory=dict)  # squares already run, by footballer
    scatto: Mapping[str, int] = field(default_factory=dict)  # squares of a scatto still unused
    challenged: str = ""
    booked: str = ""
    acted: bool = False  # an action has been made this turn

    @classmethod
    def from_dict(cls, table: Mapping[str, Any]) -> "Sketch":
        """The sketch of a parsed TOML table. A list reads as its items, one after another."""
        flat = {k: " ".join(map(str, v)) if isinstance(v, list) else v for k, v in table.items()}
        return validated(cls, flat, "", ImpossiblePosition)

    def to_dict(self) -> dict[str, Any]:
        blank = Sketch()
        named = (each.name for each in fields(self))
        return {k: getattr(self, k) for k in named if getattr(self, k) != getattr(blank, k)}

    def hand(self, side: Side) -> str | None:
        return self.home_hand if side is HOME else self.away_hand


def sketch(
    *,
    home: Names = "",
    away: Names = "",
    ball: Square | str | None = None,
    turn: Side | str | None = None,
    points: int | None = None,
    ruleset: Ruleset | None = None,
    **more: Any,
) -> State:
    """The state of a sketch. `more` takes a position file's other keys, such as `home_hand`."""
    table = {"home": home, "away": away, "ball": ball, "turn": turn, "points": points, **more}
    plain = {key: _as_typed(value) for key, value in table.items() if value is not None}
    return build(Sketch.from_dict(plain), game_of(ruleset), [])


def _as_typed(value: Any) -> Any:
    if isinstance(value, Square | Side):
        return str(value)
    return list(value) if isinstance(value, tuple) else value


def build(sketch: Sketch, game: Game, assumed: list[Event], clock: Clock | None = None) -> State:
    """The state of a sketch. What it leaves unsaid is added to `assumed`."""
    draft = Draft(
        opening.empty_state(game, ((), ()), ((), ()), clock or Clock(read_length(game, None)))
    )
    benches = []
    for side, names in zip(SIDES, (sketch.home, sketch.away), strict=True):
        with reading(str(side)):
            team = _team(draft, side, names, assumed)
        liberos = [man.mark for man in team if man.mark.role == LIBERO]
        benches.append(game.reserves + line_ups.without(game.liberos, liberos))
    draft.benches = benches[0], benches[1]
    _ball_and_turn(draft, sketch, assumed)
    _restart(draft, sketch)
    _score(draft, sketch)
    _footballers(draft, sketch)
    for side, played in zip(SIDES, (sketch.home_played, sketch.away_played), strict=True):
        with reading(f"{side}_played"):
            _played(draft, side, played)
    for side in sorted(SIDES, key=lambda side: sketch.hand(side) is None):
        with reading(f"{side}_hand"):
            _hand(draft, side, sketch.hand(side))
    return draft.freeze()


def _team(draft: Draft, side: Side, names: str, assumed: list[Event]) -> Team:
    team: Team = ()
    for mark, square in line_ups.read_team(draft.game, side, names, assumed):
        if square is None and mark.role != KEEPER:
            raise ImpossiblePosition("position/no-square", word=str(mark))
        if square is None:
            square = draft.game.pitch.keeper_square(side)
            assumed.append(Event("assumed/keeper", (), {"side": side, "square": square}))
        man = Footballer(square, mark)
        if (refusal := movement.standing_fault(draft, side, man, square)) is not None:
            raise impossible(refusal)
        team += (man,)
        draft.field(side, team)
    return team


def _ball_and_turn(draft: Draft, sketch: Sketch, assumed: list[Event]) -> None:
    with reading("turn"):
        side = None if sketch.turn is None else read_side(sketch.turn)
    with reading("ball"):
        draft.ball = (
            _default_ball(draft, sketch, side) if sketch.ball is None else Square(sketch.ball)
        )
        if not draft.game.pitch.has(draft.ball):
            raise impossible(passing.off_pitch(draft, draft.ball))
    if sketch.ball is None:
        assumed.append(Event("assumed/ball", (), {"square": draft.ball}))
    if side is None:
        side = side_at(draft.masks, draft.ball) or HOME
        assumed.append(Event("assumed/turn", (), {"side": side}))
    turn.begin(draft, side)
    if sketch.points is not None:
        with reading("points"):
            turn.start_spending(draft, _within(sketch.points, MAX_POINTS))


def _default_ball(draft: Draft, sketch: Sketch, side: Side | None) -> Square:
    """With the keeper at a goal kick; otherwise loose, as near the centre as there is room."""
    if sketch.restart and RESTARTS.read(sketch.restart) is Restart.GOAL_KICK:
        return draft.teams[side or HOME][0].square
    free = squares_of(draft.game.pitch.field & ~(draft.masks[0] | draft.masks[1]))
    return min(free, key=lambda square: movement.direct(square, draft.ball))


def _within(number: int, most: int) -> int:
    if not 0 <= number <= most:
        raise ImpossiblePosition("position/range", word=number, least=0, most=most)
    return number


def _restart(draft: Draft, sketch: Sketch) -> None:
    with reading("restart"):
        kind = RESTARTS.read(sketch.restart) if sketch.restart else None
        if kind is not None and not (kind is Restart.KICK_OFF or _taker_ready(draft, kind)):
            facts = {"restart": kind, "side": draft.turn, "square": draft.ball}
            raise ImpossiblePosition("position/taker", **facts)
    with reading("sign"):
        sign = SIGNS.read(sketch.sign) if sketch.sign else None
        due = turn.THROWS.get(kind, turn.ORDINARY).sign and draft.points is not None
        if due != (sign is not None):
            raise ImpossiblePosition("position/sign")
    if kind is not None and kind is not Restart.KICK_OFF:
        draft.this_turn = draft.this_turn._replace(restart=kind, marked=True, sign=sign)


def _taker_ready(draft: Draft, kind: Restart) -> bool:
    side, ball = draft.turn, draft.ball
    return side_at(draft.masks, ball) is side and restarts.spot(draft, kind, side, ball) == ball


def _score(draft: Draft, sketch: Sketch) -> None:
    if sketch.score is not None:
        score = re.fullmatch(r"\s*([0-9]{1,3})[ :\u2013-]+([0-9]{1,3})\s*", sketch.score)
        if score is None or 0 < draft.clock.length.goals <= int(score[1]) + int(score[2]):
            raise ImpossiblePosition("position/score", word=sketch.score)
        draft.score = int(score[1]), int(score[2])


def _footballers(draft: Draft, sketch: Sketch) -> None:
    """What footballers have already done."""
    changes: dict[str, Mapping[str, Any]] = {
        "run": sketch.run,
        "scatto": sketch.scatto,
        "challenged": dict.fromkeys(sketch.challenged.replace(",", " ").split(), True),
        "booked": dict.fromkeys(sketch.booked.replace(",", " ").split(), True),
    }
    for key, values in changes.items():
        for name, value in values.items():
            with reading(f"{key}.{name}"):
                square = Square(name)
                side = side_at(draft.masks, square)
                if side is None:
                    raise impossible(movement.nobody(square))
                if side is OTHER[draft.turn] and key != "booked":
                    raise ImpossiblePosition("position/not-turn", side=draft.turn, square=square)
                man = find(draft.teams[side], square)
                _within(value, man.mark.speed if key == "run" else 12)
                draft.change(side, man, man._replace(**{key: value}))
    draft.acted = sketch.acted or any(sketch.run.values()) or bool(sketch.challenged)
    if draft.acted and draft.points is None:
        raise ImpossiblePosition("position/unrolled")


def _from_deck(draft: Draft, name: str) -> Slot:
    """Take a card, or an unknown one for a deck's name, out of the unseen part of its deck."""
    deck = draft.game.deck_of(name)
    if name != deck and not hands.unseen(draft, deck)[name]:
        raise impossible(hands.exhausted(draft, name))
    if not hands.unknown(hands.pile(draft, deck), deck):
        raise impossible(firm("card.draw/empty", deck=deck))
    return hands.take_from_deck(draft, deck, None if name == deck else name)


def _played(draft: Draft, side: Side, names: str) -> None:
    for name in Words(names).cards(draft.game):
        card = draft.game.cards.get(name) or Card(name, name, Effect.MANUAL)  # or any of a deck
        this_turn = draft.this_turn
        if (refusal := timing.limit_fault(draft.game, this_turn.played, side, card)) is not None:
            raise impossible(refusal)
        slot = _from_deck(draft, name)
        hands.put_under(draft, slot._replace(seen=SEEN_BY_ALL if slot.name else 0))
        effect = card.effect if side is draft.turn else None
        draft.this_turn = this_turn._replace(
            played=(*this_turn.played, (side, name)),
            volley=this_turn.volley or effect is Effect.VOLLEY,
            curl=this_turn.curl or effect is Effect.CURL,
            extra_points=this_turn.extra_points + card.amount * (effect is Effect.MOVE),
        )


def _hand(draft: Draft, side: Side, names: str | None) -> None:
    if names is not None:
        for name in Words(joined(names)).cards(draft.game):
            hands.add(draft, side, _from_deck(draft, name))
        return
    for deck in opening.opening_hand(draft.game, liberos=0):
        if hands.unknown(hands.pile(draft, deck), deck):
            hands.add(draft, side, _from_deck(draft, deck))
