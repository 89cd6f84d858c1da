"""What an owner has answered so far, and what follows from one more answer."""

from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from textwrap import wrap
from typing import Any, Final

from calcio_zona.advice.box import typed
from calcio_zona.advice.box.box_file import BoxFile
from calcio_zona.advice.box.questions import (
    CARDS,
    MAP,
    QUESTIONS,
    SIZE,
    Question,
    number_of,
    parts_of,
)
from calcio_zona.engine import deck_lists
from calcio_zona.engine.outside import Addition, gathered
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.cards import BASE, Card
from calcio_zona.model.errors import CalcioError, FileError, NotationError, RulesetError
from calcio_zona.model.pitch_plans import as_map
from calcio_zona.model.plain_text import fold
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice

_CONFIRMED: Final = "box.confirmed"
_ON_PITCH: Final = tuple(q for q in QUESTIONS if q.name.startswith("pitch."))
_NEED_ROOM: Final = tuple(
    q for q in _ON_PITCH if q.name in ("pitch.goal_width", "pitch.flank", "pitch.goal_zone")
)
_HEADING_WIDTH: Final = 92
_LONGEST_NOTE: Final = 1000  # characters; four notes share a line of the file


class Standing(StrEnum):
    """How far a question has got."""

    ANSWERED = "answered"
    UNKNOWN = "unknown"
    OTHER = "other"  # the box says something that no setting can
    UNASKED = "unasked"


class Answers:
    """A box file as it is now. Read it afresh for each answer: it may be open in an editor.

    A method that raises leaves the answers half changed; they are then not to be saved.
    """

    def __init__(self, path: files.FilePath, voice: Voice, rules: Addition = ()) -> None:
        self.path, self.voice, self._rules = path, voice, gathered(rules)
        self._existed = files.exists(path)
        text = files.read_text(path, files.MAX_SETTINGS_KB) if self._existed else ""
        self._file = BoxFile(text, path)
        with files.contents(path):
            self.ruleset = self._read()

    @property
    def is_ours(self) -> bool:
        return self._file.is_ours

    def check_ours(self) -> None:
        if not self.is_ours:
            raise FileError("box/not-ours", path=self.path)

    def save(self) -> None:
        self.check_ours()
        paragraphs = self.voice("box/heading"), *self.what_is_left()
        lines = (line for text in paragraphs for line in ("", *wrap(text, _HEADING_WIDTH)))
        text = self._file.text(lines)
        files.check_size(text, self.path, files.MAX_SETTINGS_KB)
        files.write_text(self.path, text, overwrite=self._existed)

    # Where it stands

    def standing(self, question: Question) -> Standing:
        paths = (MAP,) if self.is_mapped(question) else question.paths
        if (paths and all(map(self._is_the_owners, paths))) or (
            question.rule in self.ruleset.confirmed
        ):
            return Standing.ANSWERED
        if self.own_words(question) is not None:
            return Standing.OTHER
        return Standing.UNKNOWN if question.name in self._file.unknown else Standing.UNASKED

    def _is_the_owners(self, path: str) -> bool:
        """As rulings see it: a value that only repeats ours counts once it is confirmed."""
        if path not in self.ruleset.settings or path in self.ruleset.rules:
            # It cannot be confirmed by itself, so in our file, to be written is enough.
            return self._file.get(path) is not None and (self.is_ours or self._differs(path))
        ours = self.ruleset.leaves_to_us(self.ruleset.settings[path])
        return not ours and not self._file.is_fitted(path)

    def _differs(self, path: str) -> bool:
        section, key = path.split(".")
        return key in self.ruleset.changes().get(section, ())

    def those(self, *standings: Standing) -> list[Question]:
        return [question for question in QUESTIONS if self.standing(question) in standings]

    def is_mapped(self, question: Question) -> bool:
        """Whether the file's map answers it, so that it cannot be asked."""
        return bool(self.ruleset.values[MAP]) and question in _ON_PITCH

    def own_words(self, question: Question) -> str | None:
        """For a question that no answer fits, what the owner said of it, if anything."""
        notes = (note.partition(": ") for note in self._file.other)
        return next((words for name, _, words in notes if name == question.name), None)

    def hidden_guesses(self) -> list[Question]:
        """Those whose guess had to be written in the file, where it passes for the owner's."""
        fitted = self._file.is_fitted
        return [q for q in _ON_PITCH if fitted(MAP) or any(map(fitted, q.paths))]

    def what_is_left(self) -> list[str]:
        """A paragraph for each kind of thing that the ruleset does not take from the box."""
        groups = {
            "box/left-guesses": self.those(Standing.UNKNOWN, Standing.UNASKED),
            "box/left-other": self.those(Standing.OTHER),
            "box/left-hidden": self.hidden_guesses(),
        }
        return [self.listing(key, group) for key, group in groups.items() if group]

    def listing(self, key: str, questions: Iterable[Question]) -> str:
        labels = [
            f"{q.label(self.voice)} ({number_of(q)}{f': {words}' if words else ''})"
            for q in questions
            for words in [self.own_words(q)]
        ]
        return self.voice(key, questions=labels)

    # Answering

    def give(self, question: Question, text: str) -> list[str]:
        """Take a typed answer. Returns what the owner should be told of its effects."""
        same = question.takes_the_guess(text)
        if same and self.standing(question) is Standing.ANSWERED:
            return []
        values = question.read(question.value(self.ruleset, self.voice) if same else text)
        if values is None:
            return self.leave(question, Standing.OTHER)
        self._reopen(question)
        for path, value in values.items():
            self._file.set(path, value, self._comment(path))
        return self._settle(question, agreed=True)

    def leave(self, question: Question, standing: Standing, words: str = "") -> list[str]:
        """Leave a question to our guess, as not known or as beyond any setting."""
        if question == CARDS:  # too much typing to lose by one key
            self._file.cards = typed.card_lines(self.cards())
        self._reopen(question)
        for path in question.paths:
            self._file.remove(path)
        notes = self._file.other if standing is Standing.OTHER else self._file.unknown
        words = words.replace(";", ",").strip()[:_LONGEST_NOTE]
        notes.append(f"{question.name}: {words}" if words else question.name)
        return self._settle(question, agreed=False)

    def _reopen(self, question: Question) -> None:
        """Forget what was noted or confirmed of a question. Its rule's other answers stand."""
        self._drop_notes(question)
        if question.rule in self._unconfirm(question.rule, *question.paths):
            others = [p for q in parts_of(question.rule) if q != question for p in q.paths]
            for path in others:
                if self._file.get(path) is None:  # the rule was confirmed by hand
                    self._file.set(path, self.ruleset.values[path], self._comment(path))
            self._confirm_values(others)

    def _confirm_values(self, paths: Iterable[str]) -> None:
        """A setting that shares its rule's name is left out, since that would confirm the rule."""
        self._confirm(*(path for path in paths if path not in self.ruleset.rules))

    def _confirm(self, *names: str) -> None:
        self._unconfirm(*names)
        self._file.edit_list(_CONFIRMED, (), names, self.voice("box/confirmed"))

    def _unconfirm(self, *names: str) -> list[str]:
        """Returns those that were confirmed."""
        listed = (name.strip().lower() for name in self._file.get(_CONFIRMED) or ())
        found = {index: name for index, name in enumerate(listed) if name in names}
        self._file.edit_list(_CONFIRMED, found, (), "")
        return list(found.values())

    def _drop_notes(self, question: Question) -> None:
        for notes in (self._file.unknown, self._file.other):
            notes[:] = (note for note in notes if note.partition(":")[0] != question.name)
        for path in question.paths:
            self._file.unfit(path)

    def _settle(self, question: Question, agreed: bool) -> list[str]:
        moved = question == SIZE or (question in _NEED_ROOM and not agreed)
        told = self._make_room() if moved else []
        self.ruleset = self._read()
        if agreed:
            parts = parts_of(question.rule)
            if all(q == question or self.standing(q) is Standing.ANSWERED for q in parts):
                self._unconfirm(*(path for part in parts for path in part.paths))
                self._confirm(question.rule)
            else:
                self._confirm_values(question.paths)
            self.ruleset = self._read()
        return told

    def _make_room(self) -> list[str]:
        """After a new size, take back the answers that do not fit it, and shrink our guesses."""
        told = []
        for question in _NEED_ROOM:
            path, given = question.name, self._file.get(question.name)
            if self._file.is_fitted(path):
                self._file.remove(path)
                self._file.unfit(path)
            elif given is not None and not self._fits(path, given):
                self._reopen(question)
                self._file.remove(path)
                told.append(self.voice("box/no-room", text=question.label(self.voice), n=given))
            if self._file.get(path) is None and not self._fits(path, None):
                most = next(n for n in range(DEFAULT.values[path], 0, -1) if self._fits(path, n))
                self._file.fit(path, most, self._comment(path))
        return told

    def _fits(self, path: str, value: int | None) -> bool:
        """Whether a pitch of this size has room for that value; None is our guess."""
        pitch: dict[str, int | None] = {"flank": 1, "goal_zone": 1}
        for setting, given in (*((p, self._file.get(p)) for p in SIZE.paths), (path, value)):
            pitch[setting.partition(".")[2]] = given
        try:
            Ruleset(pitch={key: n for key, n in pitch.items() if n is not None})
        except RulesetError:
            return False
        return True

    def draw_map(self) -> None:
        """Put the pitch in the file as a map, for the owner to redraw."""
        if self.ruleset.values[MAP]:
            return
        drawn, known = as_map(self.ruleset.game.pitch), self.those(Standing.ANSWERED)
        for question in _ON_PITCH:
            self._reopen(question)
        for path in (path for question in _ON_PITCH for path in question.paths):
            self._file.remove(path)
        write = self._file.set if {*_ON_PITCH} <= {*known} else self._file.fit
        write(MAP, drawn, self._comment(MAP))
        self.ruleset = self._read()

    # The base deck, which takes many lines

    @property
    def listing_cards(self) -> bool:
        """Whether some cards have been typed that are not yet the deck."""
        return bool(self._file.cards)

    def cards(self) -> list[Card]:
        """The owner's base cards so far."""
        if not self.listing_cards and self.standing(CARDS) is Standing.ANSWERED:
            return list(self.ruleset.game.decks[BASE])
        found = []
        for line in self._file.cards:
            with suppress(CalcioError):  # a note that was spoilt by hand
                found.append(self._card(typed.card(line)))
        return found

    def add_cards(self, text: str, pasted: Iterable[Card] = ()) -> list[Card]:
        """Add a kind of card, or several with `;`. A name is listed once; 0 copies take it off.

        A later answer may change a pile's number, but not the same text or the same paste.
        """
        cards, added = {fold(card.name): card for card in self.cards()}, list[Card]()
        taken = {fold(n) for n, card in self.ruleset.game.cards.items() if card.deck != BASE}
        for row in map(typed.card, filter(str.strip, text.split(";"))):
            card = self._card(row | {"copies": row["copies"] or 1})._replace(copies=row["copies"])
            name = fold(card.name)
            if name in taken or name in self.ruleset.game.decks:
                raise NotationError("box/name-taken", word=card.name)
            if not card.copies and name not in cards:
                raise NotationError("box/no-card", word=card.name)
            just_given = cards.get(name) in (*pasted, *added)
            differs = name in cards and cards[name]._replace(copies=card.copies) != card
            if card.copies and (just_given or differs):
                raise NotationError("box/name-twice", word=card.name)
            cards[name] = card
            added.append(card)
            if len(cards) > deck_lists.MAX_CARD_KINDS:
                raise NotationError("box/card-kinds", most=deck_lists.MAX_CARD_KINDS)
        self._file.cards = typed.card_lines(card for card in cards.values() if card.copies)
        self._drop_notes(CARDS)
        return added

    def take_back_card(self) -> None:
        self._file.cards.pop()

    def close_deck(self) -> None:
        """Make the listed cards the base deck."""
        cards, path = self.cards(), CARDS.name
        old = () if self._file.get(path) is None else self.ruleset.game.decks[BASE]
        rows = deck_lists.as_tables(((BASE, tuple(c for c in cards if c not in old)),))[BASE]
        self._reopen(CARDS)
        self._file.edit_list(
            path,
            (index for index, card in enumerate(old) if card not in cards),
            [{key: value for key, value in row.items() if value} for row in rows],
            self.voice("box/deck-comment"),
        )
        self._file.cards = []
        self._settle(CARDS, agreed=True)

    def _card(self, row: dict[str, Any]) -> Card:
        try:
            ((_, (card,)),) = deck_lists.read({BASE: [row]}, (), self.ruleset.effects)
        except RulesetError as error:
            key = str(error.facts.get("place")).rpartition(".")[2]
            raise NotationError(
                f"box/card/{key if key in row else 'name'}", word=row.get(key, row["name"])
            ) from None
        if card.amount and self.ruleset.effects[card.effect].amounts is None:
            raise NotationError("box/card/amount")
        return card

    def _read(self) -> Ruleset:
        return Ruleset.from_dict(self._file.table(), self._rules)

    def _comment(self, path: str) -> str:
        setting = DEFAULT.settings[path]
        return f"{self.voice(setting.comment)} [{setting.rules[0]}]"
