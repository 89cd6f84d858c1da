"""Ruling on entries without recording them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Correction
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event
from calcio_zona.model.game import Game, game_of
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.notation import meaning
from calcio_zona.notation.entries import Entry, format_entry
from calcio_zona.notation.reader import read_entry
from calcio_zona.referee.entering import UNSEEDED, RuledEntry, Seeding, rule_on
from calcio_zona.referee.rulings import Ruling, note
from calcio_zona.referee.switches import differs_under
from calcio_zona.rules import hands
from calcio_zona.setup.sketches import Sketch, build
from calcio_zona.text.voice import Voice

MAX_ENTRIES: Final = 100_000
Said = str | Entry | a.Action | Correction


def rule_on_all(
    state: State, entries: Sequence[Said], seeding: Seeding = UNSEEDED
) -> list[RuledEntry]:
    """Hear entries in order, up to the first refused one."""
    if not entries:
        raise NotationError("notation/no-verb")
    if len(entries) > MAX_ENTRIES:
        raise NotationError("record/too-long", most=MAX_ENTRIES)
    ruled = []
    for number, text in enumerate(entries, 1):
        try:
            entry = _as_entry(text, state)
            ruled.append(rule_on(state, entry, seeding))
        except NotationError as error:
            raise type(error)("error/entry", n=number, word=text, cause=error) from None
        if not ruled[-1].verdict:
            break
        state = ruled[-1].after
        if entry.is_roll:
            seeding = seeding._replace(rolls=seeding.rolls + 1)
    return ruled


def _as_entry(said: Said, state: State) -> Entry:
    if isinstance(said, Entry):
        return said
    # An action goes through its words, so that a record can hold nothing it cannot read back.
    return read_entry(said if isinstance(said, str) else format_entry(said, state), state.game)


def judge(*entries: str, ruleset: Ruleset | None = None, lang: str = "en", **sketch: Any) -> Ruling:
    """Rule on a dispute. `sketch` takes the keys of a position file, as `sketch()` does."""
    return judge_sketch(Sketch.from_dict(sketch), entries, game_of(ruleset), Voice(lang))


def judge_sketch(sketch: Sketch, entries: Sequence[str], game: Game, voice: Voice) -> Ruling:
    assumed: list[Event] = []
    if sketch.turn is None and (side := _first_side(sketch, entries, game)) is not None:
        sketch = replace(sketch, turn=str(side))
        assumed.append(note("assumed/turn", side=side))
    ruled = rule_on_all(build(sketch, game, assumed), entries)
    given = sketch
    while (better := _with_needed_cards(given, sketch, ruled)) is not None:
        sketch, ruled = better, rule_on_all(build(better, game, []), entries)
    verdict = ruled[-1].verdict
    if verdict.why in ("card.draw/full", "card.held/short"):
        side = verdict.facts["side"]
        if given.hand(side) is None:
            assumed.append(note("assumed/hand", side=side, n=len(ruled[0].before.hands[side])))
    return Ruling(ruled, voice, partial(differs_under, ruled), assumed)


def _first_side(sketch: Sketch, entries: Sequence[str], game: Game) -> Side | None:
    """Whose turn the first entry suggests, by its side or its footballer."""
    try:
        entry = read_entry(entries[0] if entries else "", game)
    except NotationError:
        return None  # hearing it will say why
    square = meaning.actor(entry.act)
    return entry.side or (None if square is None else build(sketch, game, []).side_at(square))


def _with_needed_cards(given: Sketch, sketch: Sketch, ruled: Sequence[RuledEntry]) -> Sketch | None:
    """An unstated hand holds what the entries need: trade it an unused card for a missing one."""
    verdict, start = ruled[-1].verdict, ruled[0].before
    if verdict.why != "card.held/short" or given.hand(verdict.facts["side"]) is not None:
        return None
    side, deck, game = verdict.facts["side"], verdict.facts["deck"], start.game
    own = (each.entry for each in ruled if each.entry.side is side)
    needed = [game.deck_of(card) for entry in own for card in entry.cards_spent]
    hand = list(start.hand(side))
    spare = [other for other in hand if other != deck and hand.count(other) > needed.count(other)]
    if not spare or hand.count(deck) >= needed.count(deck):
        return None
    if not hands.unknown(start.deck(deck), deck):
        return None
    hand[hand.index(spare[-1])] = deck
    changes: dict[str, Any] = {f"{side}_hand": " ".join(hand)}
    return replace(sketch, **changes)
