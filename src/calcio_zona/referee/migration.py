"""Rewriting the entries of an older record, so that today they play as they did then.

Format 1, which 0.1.0 wrote, needs it: each method of `_Rewriter` is one way in which that release
differed. So does format 3, under the rulesets with which 0.3.0 accepted more.
`tests/releases` compares the outcome with the releases themselves.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

from calcio_zona.engine.applying import decline
from calcio_zona.engine.queries import card, duel
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.reader import read_entry, without_comment
from calcio_zona.referee.entering import RuledEntry, accepted, rule_on
from calcio_zona.referee.replaying import replay, replayed
from calcio_zona.referee.rulings import TOO_LATE_FOR_A_CARD
from calcio_zona.rules.base import discipline, duels
from calcio_zona.rules.base.corrections import lets_the_dice_stand
from calcio_zona.rules.base.open_results import takes_another_result
from calcio_zona.storage.records import Record

_NOTES_OF_0_2: Final = ("# undone: ", "# dropped: ", "# seen, then taken back: ")
# In lines with these words, 0.1.0 took these signs for spaces: `ref total home-3`, `roll 6 +1`.
_IDLE_SIGNS: Final = (
    ("total|totale|points|punti", r"(?<=\w)-(?=\d)"),
    ("roll|dadi|score|punteggio", r"\+(?=\d)"),
    ("roll|dadi", r"(?<=\d)(?:[\W_]|and|e)*-(?=\d)"),
    ("play|gioca", "_"),
)


def migrated(record: Record, lines: list[str]) -> list[str]:
    """The lines of a record's entries, comments included, as today's format spells them.

    Saving writes today's format, so a record is migrated only once. A line that is rewritten stays
    as a comment, above what replaces it.
    """
    version = record.version
    if version > 1 and not (version == 3 and _was_laxer_in_0_3(record.ruleset)):
        return lines
    start = record.first_state()
    texts = list(filter(None, map(without_comment, lines)))
    rewritten = _rewritten(start, texts) if version == 1 else _from_0_3(start, texts)
    if rewritten == [[text] for text in texts]:
        return lines
    if version == 1 and _was_last_saved_by_0_2(start, lines, rewritten):
        return lines
    replacements = iter(rewritten)
    new_lines: list[str] = []
    for line in lines:
        text = without_comment(line)
        new = next(replacements) if text else [text]
        new_lines += [line] if new == [text] else [f"# in 0.{version}.0: {line.strip()}", *new]
    return new_lines


def _was_laxer_in_0_3(ruleset: Ruleset) -> bool:
    """A sentence then turned off more than its rule, and a straight run could step round a man."""
    return bool(ruleset.words or (ruleset.move.straight and ruleset.move.diagonal))


def _from_0_3(state: State, texts: Sequence[str]) -> list[list[str]]:
    """For each entry that 0.3.0 took, today's entries."""

    def rewrite(entry: Entry) -> list[Entry]:
        nonlocal state
        new = _as_in_0_3(state, entry)
        for each in new:
            state = replayed(state, write(each)).after
        return new

    return _each_rewritten(texts, state.game, rewrite)


def _as_in_0_3(state: State, entry: Entry) -> list[Entry]:
    ruled = rule_on(state, entry)
    words = state.game.words
    if not ruled.verdict:
        return [entry if ruled.verdict.firm else ruled.entry._replace(allow=True)]
    if isinstance(entry.act, c.Book) and words.replaces(discipline.BOOKINGS.id):
        man = state.at(entry.act.square)  # a second booking still sent him off
        if man and man.booked and not words.replaces(discipline.CORRECTION.id):
            return [entry, Entry(c.SendOff(man.square))]
    if isinstance(entry.act, c.SendOff | c.Award) and not lets_the_dice_stand(state, entry.act):
        return [*_declined(state), entry]  # any dice stood first
    if entry.act == a.DONE and takes_another_result(ruled.after) and _has_no_card(ruled.after):
        return [entry, *_declined(ruled.after)]  # dice did not wait for the table
    return [entry]


def _declined(state: State) -> Iterator[Entry]:
    """The entries that let any rolled dice stand."""
    while lets_the_dice_stand(state, None):
        yield Entry(a.DONE, state.asked)
        state = decline(state, None)


def _has_no_card(state: State) -> bool:
    return not (state.hands[state.asked] and duels.could_play(state, state.asked))


def _rewritten(start: State, texts: Sequence[str]) -> list[list[str]]:
    """For each old entry, today's entries. Those from the first that fails are only respelled."""
    spelled = [_respelled(text, start.game) for text in texts]
    entries = [entry for text in spelled if (entry := _reading(text, start.game))]
    if not _may_play_otherwise(start, entries):
        return [[text] for text in spelled]
    return _each_rewritten(spelled, start.game, _Rewriter(start).rewrite)


def _each_rewritten(
    texts: Sequence[str], game: Game, rewrite: Callable[[Entry], list[Entry]]
) -> list[list[str]]:
    """For each text, the entries that `rewrite` gives for it, until one fails."""
    rewritten = [[text] for text in texts]
    with suppress(CalcioError):
        for place, text in enumerate(texts):
            entry = read_entry(text, game)
            if (new := rewrite(entry)) != [entry]:
                rewritten[place] = list(map(write, new))
    return rewritten


def _was_last_saved_by_0_2(start: State, lines: list[str], rewritten: list[list[str]]) -> bool:
    """Whether 0.2.0 added to this file, in which case the entries need no rewriting.

    0.2.0 left an old file's format at 1, and read its lines as they stand. The signs are a note
    that only 0.2.0 wrote, a resignation, or entries that replay only without rewriting.
    """
    texts = list(filter(None, map(without_comment, lines)))
    history: list[RuledEntry] = []
    if replay(start, texts, history):
        return False
    return (
        any(line.startswith(_NOTES_OF_0_2) for line in lines)
        or isinstance(history[-1].entry.act, c.Resign)
        or replay(start, (text for new in rewritten for text in new), []) is not None
    )


def _reading(text: str, game: Game) -> Entry | None:
    try:
        return read_entry(text, game)
    except NotationError:
        return None


def _respelled(text: str, game: Game) -> str:
    """A line without the signs that meant nothing to 0.1.0, if they mean something now."""
    words, colon, reason = text.partition(":")
    if not re.search(r"[+-]\d|_", words):
        return text
    for verbs, signs in _IDLE_SIGNS:
        if re.search(rf"(?i)(?<![a-z])({verbs})(?![a-z])", words):
            words = re.sub(signs, " ", words, flags=re.I)
    meant = _reading(words + colon + reason, game)
    return text if meant is None or meant == _reading(text, game) else write(meant)


def _may_play_otherwise(start: State, entries: Sequence[Entry]) -> bool:
    """Whether `_Rewriter` could change anything. Most records are spared its replay."""
    kinds = {type(entry.act) for entry in entries}
    allowed = {type(entry.act) for entry in entries if entry.allow}
    return (
        (bool(allowed) and any(_points_added(start, entry) for entry in entries))
        or (c.Book in kinds and (c.AdjustTotal in kinds or a.Play in allowed))
        or any(name in start.game.decks for entry in entries for name in _given_up(entry))
    )


def _points_added(state: State, entry: Entry) -> int:
    """What the card that an entry plays adds to a turn's points."""
    played = card(state, entry.act.card) if isinstance(entry.act, a.Play) else None
    return played.amount if played and played.effect == "move" else 0


def _given_up(entry: Entry) -> tuple[str, ...]:
    """The cards, or decks, that an entry pays with or takes away."""
    if isinstance(entry.act, c.Take):
        return (entry.act.card,)
    return entry.act.pay if isinstance(entry.act, a.Sub) else ()


class _Rewriter:
    """Plays a record of 0.1.0 by today's rules, remembering where that release stood apart."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._late_points = 0  # from cards played after this turn's roll
        self._ball: Square | None = None  # where it stayed while a contrast was open again

    def rewrite(self, entry: Entry) -> list[Entry]:
        """Today's entries for the next old one. Raises `CalcioError` if it does not stand."""
        entry = self._let_stand(self._with_cards_named(entry))
        ruled = self._play(entry)
        repairs = [*self._points_of_a_second_roll(ruled), *self._ball_of_a_contrast(ruled)]
        for repair in repairs:
            self._play(repair)
        return [entry, *repairs]

    def _play(self, entry: Entry) -> RuledEntry:
        ruled = accepted(rule_on(self.state, entry))
        self.state = ruled.after
        return ruled

    def _with_cards_named(self, entry: Entry) -> Entry:
        """Name the card where 0.1.0 let a deck's name stand for it.

        That release did so when all of the hand's cards from that deck were alike.
        """
        act = entry.act
        state = self.state
        names = _given_up(entry)
        if not isinstance(act, c.Take | a.Sub):
            return entry
        side = act.side if isinstance(act, c.Take) else state.side_at(act.square) or state.turn
        left = list(state.hand(side))
        for name in names:
            if name in left and name not in state.game.decks:
                left.remove(name)

        def named(name: str) -> str:
            of_deck = [held for held in left if state.game.deck_of(held) == name]
            alike = len(set(of_deck)) == 1 and len(of_deck) > names.count(name)
            return of_deck[0] if alike else name

        if isinstance(act, c.Take):
            return entry._replace(act=replace(act, card=named(act.card)))
        return entry._replace(act=replace(act, pay=tuple(map(named, names))))

    def _let_stand(self, entry: Entry) -> Entry:
        """Allow a late card for more points, which 0.1.0 accepted at any time before the roll."""
        state = self.state
        if entry.allow or state.points is not None or not _points_added(state, entry):
            return entry
        late = state.acted and rule_on(state, entry).verdict.rule in TOO_LATE_FOR_A_CARD
        return entry._replace(allow=True) if late else entry

    def _points_of_a_second_roll(self, ruled: RuledEntry) -> list[Entry]:
        """In 0.1.0, an allowed second roll lost the points of a card played after the first."""
        at = ruled.at
        after = ruled.after
        if after.number != ruled.before.number:
            self._late_points = 0
        if at.points is not None:
            self._late_points += _points_added(at, ruled.entry)
        again = ruled.entry.is_roll and at.due == "spend"
        if again and self._late_points and after.points is not None:
            return [Entry(c.SetPoints(after.points - self._late_points))]
        return []

    def _ball_of_a_contrast(self, ruled: RuledEntry) -> list[Entry]:
        """If a settled contrast was opened again and cut short, the ball stayed where it was."""
        ball = self._ball
        contrast = duel(ruled.after)
        if contrast is None or None in contrast.rolls:
            self._ball = None
        elif duel(ruled.before) is None:
            self._ball = ruled.before.ball
        cut_short = contrast is None and isinstance(ruled.entry.act, c.Book)
        if cut_short and ball is not None and ball != ruled.after.ball:
            return [Entry(c.SetBall(ball))]
        return []
