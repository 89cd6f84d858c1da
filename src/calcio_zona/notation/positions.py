"""A whole position in one line, as FEN is for chess. It loses nothing, at any stop."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Final

from calcio_zona.engine.invariants import INVARIANTS
from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model.errors import ImpossiblePosition
from calcio_zona.model.footballers import Mark, Team
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.sides import SIDES, Pair, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import (
    DEAL,
    DUEL_STOPS,
    FREE_MOVES,
    LINE_UP,
    OVER,
    PICK,
    SPEND,
    TAKER,
    TOSS,
    TURN_STOPS,
    Clock,
    Duel,
    Phase,
    Restart,
    Result,
    State,
    Stop,
    Turn,
    mask_of,
)
from calcio_zona.notation import position_fields as fields
from calcio_zona.rules.base import restarts
from calcio_zona.rules.expansion import libero
from calcio_zona.sentences import notation_text

MAX_POSITION: Final = 200_000
_MOST_POINTS: Final = 9999
_OF_EACH_SIDE: Final = ("", "-posts", "-bench", "-hand")
_KEYS: Final = (
    "due",
    "turn",
    "points",
    "acted",
    "ball",
    "score",
    "this-turn",
    "duel",
    "toss",
    "deals",
    *(f"{side}{part}" for side in SIDES for part in _OF_EACH_SIDE),
    "substitutions",
    "decks",
    "clock",
    "result",
)
_REQUIRED: Final = object()
_Deals = tuple[tuple[Side, str], ...]


def format_position(state: State) -> str:
    """Write a state or a view as one line, which `parse_position` reads back.

    Examples:
        >>> parse_position(format_position(new_game())) == new_game()
        True
    """
    said = (" ".join((key, *words)) for key, words in _fields(state) if words is not None)
    return "; ".join(said)


def _fields(state: State) -> Iterator[tuple[str, list[str] | None]]:
    """Yield each key with its words, or with None if the key is left out."""

    def values(*given: object) -> list[str]:
        return list(map(fields.write_value, given))

    yield "due", values(state.due, state.asked)
    yield "turn", values(state.turn, state.number)
    yield "points", None if state.points is None else values(state.points)
    yield "acted", [] if state.acted else None
    yield "ball", values(state.ball)
    yield "score", values(*state.score)
    yield "this-turn", fields.write_record(state.this_turn) or None
    yield "duel", None if state.duel is None else fields.write_record(state.duel)
    yield "toss", None if state.toss is None else values(*state.toss)
    yield "deals", values(state.deals) if state.deals else None
    for side, team in zip(SIDES, state.teams, strict=True):
        posts = [man.post for man in team]
        yield side, list(map(fields.write_footballer, team))
        yield f"{side}-posts", values(*posts) if any(posts) else None
        yield f"{side}-bench", values(*state.benches[side]) or None
        yield f"{side}-hand", fields.write_pile(state.hands[side], side.bit) or None
    yield "substitutions", values(*state.substitutions) if any(state.substitutions) else None
    yield "decks", [word for deck in state.decks for word in fields.write_pile(deck, 0)] or None
    yield "clock", fields.write_record(state.clock)
    yield "result", None if state.result is None else fields.write_record(state.result)


def is_position(text: str) -> bool:
    """Whether some text is meant as a position's line, and not as the name of a file."""
    return text.lstrip().lower().startswith("due ") and ";" in text


def parse_position(text: str, ruleset: Ruleset | None = None) -> State:
    """The state that a line describes, under a ruleset. Raises `ImpossiblePosition`."""
    state = _PositionReader(text, game_of(ruleset)).state()
    for key, fits in _fits_the_stop(state).items():
        if not fits:
            raise ImpossiblePosition(
                notation_text.LINE_STOP, word=f"{state.due} {state.asked}", key=key
            )
    return _possible(state)


def recorded_position(text: str, ruleset: Ruleset) -> State:
    """Like `parse_position` but with fewer checks of the stop, so that a record always opens."""
    return _possible(_PositionReader(text, ruleset.game).state())


def _possible(state: State) -> State:
    for claim in (*_CLAIMS, *INVARIANTS):
        if not claim(state):
            raise ImpossiblePosition(
                notation_text.LINE_IMPOSSIBLE, claim=claim.__name__.replace("_", " ")
            )
    return state


class _PositionReader:
    """The fields of a line, by key."""

    def __init__(self, text: str, game: Game) -> None:
        if len(text) > MAX_POSITION:
            raise ImpossiblePosition(notation_text.LINE_LONG, most=MAX_POSITION)
        self.game = game
        self.words: dict[str, list[str]] = {}
        for key, *words in filter(None, map(str.split, text.lower().split(";"))):
            if key not in _KEYS:
                raise ImpossiblePosition(
                    notation_text.LINE_KEY, word=key, guess=nearest(key, _KEYS)
                )
            if key in self.words:
                raise ImpossiblePosition(notation_text.LINE_TWICE, key=key)
            self.words[key] = words

    def state(self) -> State:
        due, asked = self.values("due", Stop, Side)
        turn, number = self.values("turn", Side, int)
        teams = self.team(Side.HOME), self.team(Side.AWAY)
        cards = self.read("decks", lambda words: fields.read_pile(words, 0, self.game), ())
        return State(
            game=self.game,
            due=due,
            asked=asked,
            turn=turn,
            number=number,
            points=self.values("points", int, default=(None,))[0],
            acted=self.values("acted", default=None) is not None,
            this_turn=self.record("this-turn", Turn, Turn()),
            ball=self.values("ball", Square)[0],
            teams=Pair(teams),
            masks=(mask_of(teams[0]), mask_of(teams[1])),
            benches=Pair((self.every("home-bench", Mark), self.every("away-bench", Mark))),
            substitutions=Pair(self.values("substitutions", int, int, default=(0, 0))),
            hands=(self.hand(Side.HOME), self.hand(Side.AWAY)),
            decks=tuple(tuple(c for c in cards if c.deck == deck) for deck in self.game.decks),
            deals=self.values("deals", _Deals, default=((),))[0],
            toss=self.values("toss", int | None, int | None, default=None),
            duel=self.record("duel", Duel, None),
            score=Pair(self.values("score", int, int)),
            clock=self.record("clock", Clock),
            result=self.record("result", Result, None),
        )

    def read(self, key: str, reader: Callable[[list[str]], Any], default: Any = _REQUIRED) -> Any:
        if key not in self.words:
            if default is _REQUIRED:
                raise ImpossiblePosition(notation_text.LINE_MISSING, key=key)
            return default
        try:
            return reader(self.words[key])
        except (ValueError, LookupError):
            word = " ".join(self.words[key])
            raise ImpossiblePosition(notation_text.LINE_FIELD, key=key, word=word) from None

    def values(self, key: str, *kinds: object, default: Any = _REQUIRED) -> Any:
        def reader(words: list[str]) -> tuple[Any, ...]:
            return tuple(fields.read_value(*pair) for pair in zip(words, kinds, strict=True))

        return self.read(key, reader, default)

    def every(self, key: str, kind: object) -> Any:
        return self.values(key, *[kind] * len(self.words.get(key, ())), default=())

    def record(self, key: str, kind: type, default: Any = _REQUIRED) -> Any:
        return self.read(key, lambda words: fields.read_record(kind, words, self.game), default)

    def team(self, side: Side) -> Team:
        size = len(self.words.get(side, ()))
        posts = self.values(f"{side}-posts", *[Square | None] * size, default=[None] * size)
        team: Team = self.read(
            str(side),
            lambda words: tuple(map(partial(fields.read_footballer, game=self.game), words, posts)),
        )
        return team

    def hand(self, side: Side) -> Any:
        def reader(words: list[str]) -> Any:
            return tuple(sorted(fields.read_pile(words, side.bit, self.game)))

        return self.read(f"{side}-hand", reader, ())


# Play cannot break the following claims, but an edited line can. The invariants assume them.


def _fits_the_stop(state: State) -> dict[str, bool]:
    """For each field that depends on what is due, whether it agrees."""
    due, asked, toss, deals = state.due, state.asked, state.toss, state.deals
    if due is OVER:
        return {}
    begun = state.number > 0
    kick_off = state.restart is Restart.KICK_OFF
    if due in (DEAL, PICK):
        side, deck = deals[0] if deals else (None, "")
        dealable = deck in state.game.decks and bool(state.deck(deck))
        fits = {"deals": side is asked and (dealable if due is DEAL else not deck and not begun)}
    elif due is TOSS:
        fits = {"toss": toss is not None and toss[asked] is None}
    elif due is LINE_UP:
        fits = {"this-turn": kick_off} if begun else {"toss": toss is not None}
    elif due in (TAKER, FREE_MOVES):
        fits = {"this-turn": restarts.has_set_up(state), "turn": begun}
        if due is TAKER:
            holder = state.holder
            was_fouled = holder is asked and state.ball in state.pitch.field
            fits |= {"turn": begun and asked is state.turn, "ball": holder is None or was_fouled}
    elif due in DUEL_STOPS:
        fits = {"duel": state.duel is not None, "turn": begun}
    else:
        fits = {"turn": begun and asked is state.turn}
    rolled = state.points is not None
    may_have_rolled = due in DUEL_STOPS or (due is DEAL and begun)
    always = {
        "points": may_have_rolled or rolled == (due is SPEND),
        "this-turn": begun or state.this_turn == Turn(),
        "toss": toss is None or (not begun and (due is TOSS or toss == (None, None))),
        "deals": len(deals) <= (due is DEAL) if begun else True,
    }
    return {key: fits.get(key, True) and always.get(key, True) for key in fits | always}


def every_card_is_in_the_ruleset(state: State) -> bool:
    game = state.game
    turn = state.this_turn
    duel = state.duel
    played = (*turn.played, *(duel.played if duel else ()))
    active = (*turn.in_force, *(card for _, card in (duel.cards if duel else ())))
    return (
        all(game.deck_of(card) in game.decks for _, card in played)
        and all(card in game.playable for card in active)
        and all(deck in game.decks or not deck for _, deck in state.deals)
    )


def every_role_is_in_the_ruleset(state: State) -> bool:
    marks = (*(man.mark for team in state.teams for man in team), *sum(state.benches, ()))
    return all(mark.role in state.game.roles for mark in marks)


def no_side_has_too_many_liberos(state: State) -> bool:
    return all(
        libero.count((*bench, *(man.mark for man in team))) <= libero.MOST_CALLED_UP
        for team, bench in zip(state.teams, state.benches, strict=True)
    )


def every_square_is_on_the_pitch(state: State) -> bool:
    duel = state.duel
    posts = [man.post for team in state.teams for man in team]
    named = (*posts, *((*duel.squares, duel.target) if duel else ()))
    return all(square is None or state.pitch.has(square) for square in named)


def every_count_is_within_bounds(state: State) -> bool:
    men = [man for team in state.teams for man in team]
    of_men = (min(man.detour, man.scatto) for man in men)
    counts = state.number, state.this_turn.drawn, *state.substitutions, *of_men
    reach = (state.points or 0, *(man.scatto for man in men))
    begun = state.number > 0 or state.due not in TURN_STOPS | DUEL_STOPS
    return begun and min(counts) >= 0 and max(*reach, len(state.deals)) <= _MOST_POINTS


def what_is_due_has_its_reason(state: State) -> bool:
    due = state.due
    duel = state.duel
    deals = state.deals
    if due in (DEAL, PICK):
        side, deck = deals[0] if deals else (None, "")
        return side is state.asked and (
            bool(deck and state.deck(deck)) if due is DEAL else not deck
        )
    if due is TOSS:
        return state.toss is not None and state.toss[state.asked] is None
    if due in (TAKER, FREE_MOVES):
        return state.restart in state.game.restarts
    if due in DUEL_STOPS:
        return duel is not None
    if due in TURN_STOPS:
        return state.asked is state.turn and not deals and state.toss is None
    return True


def a_duel_has_the_dice_of_its_phase(state: State) -> bool:
    duel = state.duel
    if duel is None or None not in duel.rolls:
        return True
    return duel.phase is not Phase.ROLLED and (duel.is_shot or duel.phase is not Phase.SETTLED)


def a_result_has_a_known_reason(state: State) -> bool:
    reasons = ("goals", "full-time", "stalled", "resigned")
    return state.due is not OVER or state.result is None or state.result.reason in reasons


_CLAIMS: Final = (
    every_card_is_in_the_ruleset,
    every_role_is_in_the_ruleset,
    no_side_has_too_many_liberos,
    every_square_is_on_the_pitch,
    every_count_is_within_bounds,
    what_is_due_has_its_reason,
    a_duel_has_the_dice_of_its_phase,
    a_result_has_a_known_reason,
)
