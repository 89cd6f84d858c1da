"""Ruling on entries without recording them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from calcio_zona.language import meaning
from calcio_zona.language.entries import Entry, format_entry
from calcio_zona.language.reader import read_entry
from calcio_zona.language.voice import Voice
from calcio_zona.model import actions as a
from calcio_zona.model.box import Box, box_of
from calcio_zona.model.corrections import Correction
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.referee.rulings import Ruling, note
from calcio_zona.referee.sketches import Sketch, build
from calcio_zona.referee.switches import differs_under
from calcio_zona.referee.table import NO_LUCK, Heard, Luck, hear
from calcio_zona.rules import hands

MAX_ENTRIES: Final = 100_000
Said = str | Entry | a.Action | Correction


def hear_all(state: State, entries: Sequence[Said], luck: Luck = NO_LUCK) -> list[Heard]:
    """Hear entries in order, up to the first refused one."""
    if not entries:
        raise NotationError("notation/no-verb")
    if len(entries) > MAX_ENTRIES:
        raise NotationError("record/too-long", most=MAX_ENTRIES)
    heard = []
    for number, text in enumerate(entries, 1):
        try:
            entry = _as_entry(text, state)
            heard.append(hear(state, entry, luck))
        except NotationError as error:
            raise type(error)("error/entry", n=number, word=text, cause=error) from None
        if not heard[-1].verdict:
            break
        state = heard[-1].after
        if entry.is_roll:
            luck = luck._replace(rolls=luck.rolls + 1)
    return heard


def _as_entry(said: Said, state: State) -> Entry:
    if isinstance(said, Entry):
        return said
    # An action goes through its words, so that a record can hold nothing it cannot read back.
    return read_entry(said if isinstance(said, str) else format_entry(said, state), state.box)


def judge(*entries: str, ruleset: Ruleset | None = None, lang: str = "en", **sketch: Any) -> Ruling:
    """Rule on a dispute. `sketch` takes the keys of a position file, as `sketch()` does."""
    return judge_sketch(Sketch.from_dict(sketch), entries, box_of(ruleset), Voice(lang))


def judge_sketch(sketch: Sketch, entries: Sequence[str], box: Box, voice: Voice) -> Ruling:
    assumed: list[Event] = []
    if sketch.turn is None and (side := _first_side(sketch, entries, box)) is not None:
        sketch = replace(sketch, turn=str(side))
        assumed.append(note("assumed/turn", side=side))
    heard = hear_all(build(sketch, box, assumed), entries)
    given = sketch
    while (better := _with_needed_cards(given, sketch, heard)) is not None:
        sketch, heard = better, hear_all(build(better, box, []), entries)
    verdict = heard[-1].verdict
    if verdict.why in ("card.draw/full", "card.held/short"):
        side = verdict.facts["side"]
        if given.hand(side) is None:
            assumed.append(note("assumed/hand", side=side, n=len(heard[0].before.hands[side])))
    return Ruling(heard, voice, partial(differs_under, heard), assumed)


def _first_side(sketch: Sketch, entries: Sequence[str], box: Box) -> Side | None:
    """Whose turn the first entry suggests, by its side or its footballer."""
    try:
        entry = read_entry(entries[0] if entries else "", box)
    except NotationError:
        return None  # hearing it will say why
    square = meaning.actor(entry.act)
    return entry.side or (None if square is None else build(sketch, box, []).side_at(square))


def _with_needed_cards(given: Sketch, sketch: Sketch, heard: Sequence[Heard]) -> Sketch | None:
    """An unstated hand holds what the entries need: trade it an unused card for a missing one."""
    verdict, start = heard[-1].verdict, heard[0].before
    if verdict.why != "card.held/short" or given.hand(verdict.facts["side"]) is not None:
        return None
    side, deck, box = verdict.facts["side"], verdict.facts["deck"], start.box
    own = (each.entry for each in heard if each.entry.side is side)
    needed = [box.deck_of(card) for entry in own for card in entry.cards_spent]
    hand = list(start.hand(side))
    spare = [other for other in hand if other != deck and hand.count(other) > needed.count(other)]
    if not spare or hand.count(deck) >= needed.count(deck):
        return None
    if not hands.unknown(start.deck(deck), deck):
        return None
    hand[hand.index(spare[-1])] = deck
    changes: dict[str, Any] = {f"{side}_hand": " ".join(hand)}
    return replace(sketch, **changes)
