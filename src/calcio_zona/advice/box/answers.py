"""What follows in a box file from one more answer."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from textwrap import wrap
from typing import Final

from calcio_zona.advice.box import cards, order
from calcio_zona.advice.box.order import CARDS, DETAILS, SIZE, WHAT_ELSE
from calcio_zona.advice.box.progress import MAP, ON_PITCH, Progress, Standing, slug
from calcio_zona.advice.box.questions import Question
from calcio_zona.engine import deck_lists, own_words
from calcio_zona.engine.outside import Addition
from calcio_zona.engine.ruleset import DEFAULT, Ruleset, stamp
from calcio_zona.model.cards import BASE, Card
from calcio_zona.model.errors import CalcioError, FileError, NotationError, RulesetError
from calcio_zona.model.pitch_plans import as_map
from calcio_zona.model.plain_text import fold
from calcio_zona.model.words import OwnRule, Topic, card_topic
from calcio_zona.sentences import box_text
from calcio_zona.storage import files
from calcio_zona.text.voice import Voice, capital

_CONFIRMED = "box.confirmed"
_GUESSED = "box.guessed"
_NEED_ROOM: Final = ON_PITCH[2:]  # the goal's width and the zones
_HEADING_WIDTH: Final = 92


class Answers(Progress):
    """A box file that can take answers.

    A method that raises leaves the answers half changed; they are then not to be saved.
    """

    def __init__(self, path: files.FilePath, voice: Voice, rules: Addition) -> None:
        super().__init__(path, voice, rules)
        self.worded: list[Card] = []  # those that `add_cards` has been given in words
        with files.contents(path):
            self.is_outdated = self.is_ours and self._carry_over()

    def _carry_over(self) -> bool:
        """Move what 0.2.0 kept in the heading, where no ruling could see it, into the ruleset."""
        file = self._file
        before = self._file.text(())
        file.enlist(_GUESSED, file.fitted, self.voice(box_text.GUESSED))
        notes = file.other
        file.fitted = []
        file.other = []
        for name, _, words in (note.partition(": ") for note in notes):
            if (question := order.called(name)) in DETAILS:  # a topic, which 0.2.0 did not have
                file.other.append(name)
            elif question:
                # A note answered a narrow question, and says little without it.
                self._note_other(question)
                if words:
                    label = f"{capital(question.label(self.voice))}: " if question.paths else ""
                    text = f"{label}{words}"[: own_words.MOST_LETTERS]
                    self._write(question, text, question.topics[0])
        self._read()
        return file.text(()) != before

    def check_ours(self) -> None:
        if not self.is_ours:
            raise FileError(box_text.NOT_OURS, path=self.path)

    def save(self) -> None:
        self.check_ours()
        paragraphs = self.voice(box_text.HEADING), *self.what_is_left()
        lines = (line for text in paragraphs for line in ("", *wrap(text, _HEADING_WIDTH)))
        text = self._file.text(lines)
        files.check_size(text, self.path, files.MAX_SETTINGS_KB)
        files.write_text(self.path, text, overwrite=self._existed)
        self._existed = True

    # Answering

    def give(self, question: Question, text: str) -> list[str]:
        """Take a typed answer. Returns what the owner should be told of its effects."""
        same = question.takes_the_guess(text)
        if same and self.standing(question) is Standing.ANSWERED:
            return []
        values = question.read(question.value(self.ruleset, self.voice) if same else text)
        if values is None and not DETAILS.get(question):
            raise NotationError(box_text.SAY_HOW)
        self._reopen(question)
        if values is None or not (question.paths or self._ours(question)):
            self._file.opened.append(question.name)
        if question == order.OFFSIDE:
            self._read()
            self._write(question, self.voice(box_text.NO_OFFSIDE), Topic.BOX)
        for path, value in (values or {}).items():
            self._set(path, value)
        return self._settle(question, agreed=values is not None)

    def leave(self, question: Question, standing: Standing) -> list[str]:
        """Take an answer that gives no value: not known, or beyond any setting."""
        if question == CARDS:  # too much typing to lose by one key
            self._file.cards = cards.lines(self.cards())
        self._reopen(question)
        for path in question.paths:
            self._file.remove(path)
        if standing is Standing.OTHER:
            self._note_other(question)
        else:
            self._file.unknown.append(question.name)
        return self._settle(question, agreed=False)

    def say(self, question: Question, text: str, topic: Topic, instead: str) -> list[str]:
        """Take a sentence. It holds as well as our rules, unless `instead` gives its id.

        At a setting it takes the place of a value. At a topic it joins any others, and the topic's
        settings are still to be asked for.
        """
        told = self.leave(question, Standing.OTHER) if question.paths else []
        if not question.paths and question.name not in self._file.opened:
            self._file.opened.append(question.name)
        self._write(question, text, topic, instead)
        return told

    def _write(self, question: Question, text: str, topic: Topic, instead: str = "") -> None:
        words = self.ruleset.words
        # If another sentence has already turned that rule off, this one joins it.
        if instead and words.get(instead, text) == text:
            self._file.set_words(own_words.INSTEAD, instead, text)
        elif not any(own.as_well and own.text == text for own in words.on(topic)):
            ids = (f"{topic}.{slug(question)}-{n}".removesuffix("-1") for n in count(1))
            self._file.set_words(own_words.AS_WELL, next(i for i in ids if i not in words), text)
        self._read()

    def unsay(self, sentences: Iterable[OwnRule]) -> None:
        """Take sentences out of the file."""
        for own in sentences:
            self._file.set_words(
                own_words.AS_WELL if own.as_well else own_words.INSTEAD, own.id, ""
            )

    def _note_other(self, question: Question) -> None:
        """Note an answer that no setting can hold. Our rule stays in play, and is still a guess."""
        self._file.other.append(question.name)
        guesses = [rule for rule in question.rules if DEFAULT.game.is_guess(rule)]
        self._file.enlist(_GUESSED, guesses, self.voice(box_text.GUESSED))

    def _reopen(self, question: Question) -> None:
        """Forget what was noted or confirmed of a question. Its rules' other answers stand."""
        self._drop_notes(question)
        for rule in {*question.rules} & {*self._file.strike(_CONFIRMED, *question.rules)}:
            others = [p for q in order.parts_of(rule) if q != question for p in q.paths]
            if question.paths:
                for path in others:
                    if self._file.get(path) is None:  # the rule was confirmed as a whole
                        self._set(path, self.ruleset.values[path])
                    self._confirm_values([path])
        self._file.strike(_CONFIRMED, *question.paths)

    def _confirm_values(self, paths: Iterable[str]) -> None:
        """Confirm settings, except one named like its rule, which would confirm the whole rule."""
        self._confirm([path for path in paths if path not in self.ruleset.rules])

    def _confirm(self, names: Sequence[str]) -> None:
        self._file.enlist(_CONFIRMED, names, self.voice(box_text.CONFIRMED))

    def _drop_notes(self, question: Question) -> None:
        file = self._file
        parts = (question, *DETAILS.get(question, ()))
        if question != WHAT_ELSE:
            self.unsay(own for part in parts for own in self.own_words(part))
        names = [part.name for part in parts]
        for notes in (file.unknown, file.other, file.opened):
            notes[:] = (note for note in notes if note not in names)
        file.strike(_GUESSED, *(path for path in question.paths if path not in question.rules))
        if not self._others_noted(question):
            file.strike(_GUESSED, *question.rules)

    def _settle(self, question: Question, agreed: bool) -> list[str]:
        moved = question == SIZE or (question in _NEED_ROOM and not agreed)
        told = self._make_room() if moved else []
        self._read()
        if agreed:
            for rule in self._ours(question):
                parts = order.parts_of(rule)
                rest = [part for part in parts if question.paths and part != question]
                if rest == self.those(Standing.ANSWERED, among=rest):
                    self._file.strike(_CONFIRMED, *(path for part in parts for path in part.paths))
                    self._confirm([rule])
                else:
                    self._confirm_values(question.paths)
        self._read()
        return told

    # The pitch, whose guesses depend on its size

    def _make_room(self) -> list[str]:
        """After a new size, take back the answers that do not fit it, and shrink our guesses."""
        told = []
        for question in _NEED_ROOM:
            path = question.name
            given = {each: n for each in question.paths if (n := self._file.get(each)) is not None}
            if self.ruleset.is_filled_in(path) or not self._fits(given):
                if given and not self.ruleset.is_filled_in(path):
                    said = question.value(self.ruleset, self.voice)
                    told.append(
                        self.voice(box_text.NO_ROOM, text=question.label(self.voice), n=said)
                    )
                    self._reopen(question)
                self._file.strike(_GUESSED, path)
                for each in given:
                    self._file.remove(each)
            if self._file.get(path) is None and not self._fits({path: None}):
                most = next(n for n in range(DEFAULT.values[path], 0, -1) if self._fits({path: n}))
                self._fill_in(path, most)
        return told

    def _fill_in(self, path: str, value: object) -> None:
        """Write a guess that the ruleset needs. If the owner edits the value, it counts as his."""
        self._set(path, value)
        self._file.enlist(_GUESSED, [stamp(path, value)], self.voice(box_text.GUESSED))

    def _fits(self, values: dict[str, int | None]) -> bool:
        """Whether a pitch of this size has room for those values; None is our guess."""
        values = {path: self._file.get(path) for path in SIZE.paths} | values
        pitch = {"flank": 1, "goal_zone": 1} | {p.partition(".")[2]: n for p, n in values.items()}
        try:
            Ruleset(pitch={key: n for key, n in pitch.items() if n is not None})
        except RulesetError:
            return False
        return True

    def draw_map(self) -> None:
        """Put the pitch in the file as a map to redraw. Any rules in words are kept."""
        if self.ruleset.values[MAP]:
            return
        for question in ON_PITCH:
            if not self.own_words(question) and question.name in self._file.other:
                self._drop_notes(question)
            for path in question.paths:
                self._file.remove(path)
                if path not in question.rules:
                    self._file.strike(_GUESSED, path)
        self._fill_in(MAP, as_map(self.ruleset.game.pitch))
        self._read()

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
                found.append(cards.read(line, self.ruleset))
        return found

    def add_cards(self, text: str, pasted: Iterable[Card] = ()) -> list[Card]:
        """Add a kind of card, or several with `;`. A name is listed once; 0 copies take it off.

        A later answer may change a pile's number, but not the same text or the same paste.
        """
        deck = {fold(card.name): card for card in self.cards()}
        added = list[Card]()
        taken = {fold(n) for n, card in self.ruleset.game.cards.items() if card.deck != BASE}
        for pile, words in cards.with_words(text):
            card = cards.read(pile, self.ruleset)
            name = fold(card.name)
            if (
                name in taken
                or name in self.ruleset.game.decks
                or (words and card_topic(name) in DEFAULT.rules)
            ):
                raise NotationError(box_text.NAME_TAKEN, word=card.name)
            if not card.copies and name not in deck:
                raise NotationError(box_text.NO_CARD, word=card.name)
            just_given = deck.get(name) in (*pasted, *added)
            differs = name in deck and deck[name]._replace(copies=card.copies) != card
            if card.copies and (just_given or differs):
                raise NotationError(box_text.NAME_TWICE, word=card.name)
            deck[name] = card
            added.append(card)
            if len(deck) > deck_lists.MAX_CARD_KINDS:
                raise NotationError(box_text.CARD_KINDS, most=deck_lists.MAX_CARD_KINDS)
            if words:
                self.say_of_card(card, f"{capital(card.name)}: {words}")
                self.worded.append(card)
        self._file.cards = cards.lines(card for card in deck.values() if card.copies)
        self._drop_words(card for card in added if not card.copies)
        self._drop_notes(CARDS)
        return added

    def take_back_card(self) -> None:
        self._drop_words(self.cards()[-1:])
        self._file.cards.pop()

    def say_of_card(self, card: Card, text: str, instead: str = "") -> None:
        """Keep what a card does in words, which may turn off one rule in the card's turn."""
        self._drop_words([card])
        self._file.set_words(own_words.INSTEAD, instead or card_topic(card.name), text)
        self._read()

    def _drop_words(self, gone: Iterable[Card]) -> None:
        self.unsay(self.ruleset.words.on(*(card_topic(card.name) for card in gone)))

    def close_deck(self) -> None:
        """Make the listed cards the base deck."""
        deck = self.cards()
        path = CARDS.name
        old = () if self._file.get(path) is None else self.ruleset.game.decks[BASE]
        rows = deck_lists.as_tables(((BASE, tuple(c for c in deck if c not in old)),))[BASE]
        self._reopen(CARDS)
        self._file.edit_list(
            path,
            (index for index, card in enumerate(old) if card not in deck),
            [{key: value for key, value in row.items() if value} for row in rows],
            self.voice(box_text.DECK_COMMENT),
        )
        self._file.cards = []
        self._settle(CARDS, agreed=True)

    def _set(self, path: str, value: object) -> None:
        setting = DEFAULT.settings[path]
        self._file.set(path, value, f"{self.voice(setting.comment)} [{setting.rules[0]}]")
