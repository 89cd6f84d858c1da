"""Ruling on entries without recording them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Final

from calcio_zona.engine.ruleset import Ruleset, game_of
from calcio_zona.model import actions as a
from calcio_zona.model.corrections import Correction
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event
from calcio_zona.model.game import Game
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.meaning import opening_side
from calcio_zona.notation.shorthand import UNNAMED, SideNames, understand
from calcio_zona.notation.splitting import split_lines
from calcio_zona.notation.writable import check_length, checked
from calcio_zona.referee.certainty import Retrial
from calcio_zona.referee.entering import UNSEEDED, RuledEntry, Seeding, rule_on
from calcio_zona.referee.rulings import Ruling, note
from calcio_zona.rules.base import drawing, hands
from calcio_zona.sentences import ask_text, error_text, notation_text, saved_text
from calcio_zona.setup.line_ups import typed_marks
from calcio_zona.setup.sketches import Sketch, build
from calcio_zona.text.voice import Voice

MAX_ENTRIES: Final = 100_000
Said = str | Entry | a.Action | Correction
Heard = Sequence[tuple[int, RuledEntry]]
"""Ruled entries, each with the index of the `Said` that it came from."""


def rule_on_all(
    state: State, entries: Sequence[Said], seeding: Seeding = UNSEEDED, names: SideNames = UNNAMED
) -> list[RuledEntry]:
    """Rule on entries in order, up to the first refused one."""
    return [ruled for _, ruled in rule_on_each(state, entries, seeding, names)]


def rule_on_each(
    state: State, entries: Sequence[Said], seeding: Seeding = UNSEEDED, names: SideNames = UNNAMED
) -> Iterator[tuple[int, RuledEntry]]:
    """As `rule_on_all`, but yield each ruled entry with the index of the text that it came from."""
    pieces = [(index, piece) for index, said in enumerate(entries) for piece in _pieces(said)]
    if not pieces:
        raise NotationError(notation_text.NO_VERB)
    if len(pieces) > MAX_ENTRIES:
        raise NotationError(saved_text.RECORD_TOO_LONG, most=MAX_ENTRIES)
    for number, (index, said) in enumerate(pieces, 1):
        word = said if isinstance(said, str) else type(said).__name__
        try:
            for entry in _meant(said, state, names):
                ruled = rule_on(state, entry, seeding)
                check_length(ruled.entry)
                yield index, ruled
                if not ruled.verdict:
                    return
                state = ruled.after
                if entry.is_roll:
                    seeding = seeding._replace(rolls=seeding.rolls + 1)
        except NotationError as error:
            raise type(error)(error_text.ENTRY, n=number, word=word, cause=error) from None


def _meant(said: Said, state: State, names: SideNames) -> list[Entry]:
    return understand(said, state, names) if isinstance(said, str) else [checked(said, state)]


def _pieces(said: Said) -> Sequence[Said]:
    if not isinstance(said, str):
        return [said]
    # A comment alone says nothing, but an empty text is an entry that is missing.
    found = split_lines(said)
    return [line.text for line in found if line.text] if found else [said]


def judge(*entries: str, ruleset: Ruleset | None = None, lang: str = "en", **sketch: Any) -> Ruling:
    """Rule on entries in a position that is sketched by keywords, as for `sketch`.

    Examples:
        >>> judge("move g9 g14", home="4A2@g9", ball="g9", points=7).rule
        'move.limit'
    """
    return judge_sketch(Sketch.from_dict(sketch), entries, game_of(ruleset), Voice(lang))


def judge_sketch(sketch: Sketch, entries: Sequence[str], game: Game, voice: Voice) -> Ruling:
    assumed: list[Event] = []
    if (
        not sketch.line
        and sketch.turn is None
        and (side := _first_side(sketch, entries, game)) is not None
    ):
        sketch = replace(sketch, turn=side)
        assumed.append(note(ask_text.ASSUMED_TURN, side=side))
    ruled = rule_on_all(build(sketch, game, assumed), entries)
    given = sketch
    while (better := _with_needed_cards(given, sketch, ruled)) is not None:
        sketch = better
        ruled = rule_on_all(build(better, game, []), entries)
    verdict = ruled[-1].verdict
    if verdict.why in (drawing.FULL, hands.TOO_FEW):
        side = verdict.facts["side"]
        if not given.states_hand(side):
            assumed.append(
                note(ask_text.ASSUMED_HAND, side=side, n=len(ruled[0].before.hands[side]))
            )
    return Ruling(Retrial(ruled), voice, assumed, typed_marks(given.home, given.away))


def _first_side(sketch: Sketch, entries: Sequence[str], game: Game) -> Side | None:
    """Whose turn the first entry suggests, by its side or its footballer."""
    first = next((piece for said in entries for piece in _pieces(said)), None)
    try:
        return opening_side(first, build(sketch, game, [])) if isinstance(first, str) else None
    except NotationError:
        return None  # ruling on it will say why


def _with_needed_cards(given: Sketch, sketch: Sketch, ruled: Sequence[RuledEntry]) -> Sketch | None:
    """The sketch with a card added that the entries need, or None if that would not help.

    A hand that the user did not state is taken to hold what is played. The missing card replaces an
    unused one, so that the hand keeps its size.
    """
    verdict = ruled[-1].verdict
    start = ruled[0].before
    if verdict.why is not hands.TOO_FEW or given.states_hand(verdict.facts["side"]):
        return None
    side = verdict.facts["side"]
    deck = verdict.facts["deck"]
    game = start.game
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
