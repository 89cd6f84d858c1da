"""One sitting of `box`: putting the questions, from a keyboard or a pipe."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import Final

from rich.text import Text

from calcio_zona.advice.box import typed
from calcio_zona.advice.box.answers import Answers
from calcio_zona.advice.box.cards import what_it_does
from calcio_zona.advice.box.order import (
    CARDS,
    DETAILS,
    MAIN,
    QUESTIONS,
    READINGS,
    WHAT_ELSE,
    number_of,
)
from calcio_zona.advice.box.progress import Standing
from calcio_zona.advice.box.questions import Question
from calcio_zona.cli import default_ruleset
from calcio_zona.cli.interactive import placing_words
from calcio_zona.cli.interactive.dialogue import BACK, Dialogue, Stopped
from calcio_zona.cli.terminal import INTERRUPTED, Terminal, UsageError, quote
from calcio_zona.engine import own_words
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.cards import Card
from calcio_zona.model.errors import NotationError, RulesetError
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Pair
from calcio_zona.model.words import Topic, card_topic
from calcio_zona.render import board
from calcio_zona.rules.base import contrast, flight, movement, squads, zones
from calcio_zona.sentences import (
    board_text,
    box_text,
)
from calcio_zona.setup.first_state import new_game
from calcio_zona.storage import files

_UNKNOWN: Final = re.compile(
    r"\?+|idk|dunno|skip|boh|salta"
    r"|((sorry|scusa),? )?((i|we) )?(really )?((don'?t|do not|can'?t|cannot) (know|remember|find)"
    r"|(have )?no idea|(i'm |am )?not sure|(questa )?non (l[ao] |mi )?(so|ricordo|trovo))\b.*"
)
_OTHER: Final = re.compile(r"(?:other|altro)\b[\s:,.]*(.*)", re.IGNORECASE)
_HELP: Final = ("h", "help", "aiuto")
_DONE: Final = ("", "done", "end", "fine", "fatto")
_NO_MORE: Final = (
    *_DONE,
    "=",
    "n",
    "no",
    "none",
    "nothing",
    "nothing else",
    "niente",
    "nient'altro",
)
_UNDER: Final = " " * len("  1) ")
_DRAWN_AFTER: Final = ("pitch.", squads.STARTERS.path)
_BENT_BY_CARDS: Final = [flight.BLOCKED, flight.LINE, movement.LIMIT, movement.WAY, contrast.ONCE]


class Interview(Dialogue):
    """The questions of one sitting. Each answer is saved at once, so stopping loses nothing."""

    def __init__(self, io: Terminal, path: Path, command: str) -> None:
        super().__init__(io, command)
        self.path = path
        self.to_ask: list[Question] = []
        self.said: list[str] = []  # the sentences given at this question, in this sitting
        self._answers: Answers | None = None

    def answers(self) -> Answers:
        """The file as it is now. Between a pipe's lines nobody can have edited it."""
        if self._answers is None or not self.is_piped:
            self._answers = Answers(self.path, self.voice, self.io.rules)
        return self._answers

    def run(self, wanted: Sequence[Question], only: bool) -> int:
        """Ask those questions, and unless `only`, any that have never been asked."""
        answers = self.answers()
        if answers.is_outdated:
            answers.save()
            self.io.say(box_text.CARRIED_OVER, "yellow", path=self.path)
        unasked = answers.those(Standing.UNASKED, among=answers.in_play())
        if self.is_piped and not wanted and len(unasked) < len(MAIN):
            raise UsageError(box_text.PIPE_RESUMES, path=self.path, command=self.command)
        if answers.listing_cards and answers.standing(CARDS) is Standing.ANSWERED:
            unasked.append(CARDS)  # it was being changed
        due = wanted if only else [*wanted, *unasked]
        self._add([question for question in due if not answers.is_mapped(question)])
        if only and any(map(answers.is_mapped, wanted)):
            self.io.say(box_text.MAPPED, "yellow", path=self.path)
        readings = tuple(wanted) == READINGS
        if self.to_ask and readings:
            self.io.say(box_text.WELCOME_READINGS, path=self.path, n=len(READINGS))
            self.io.say(box_text.KEYS_READINGS)
        elif self.to_ask:
            is_first_time = len(unasked) == len(MAIN) and not only
            welcome = box_text.WELCOME if is_first_time else box_text.WELCOME_BACK
            self.io.say(welcome, path=self.path, n=len(MAIN), most=len(QUESTIONS) - len(MAIN))
            self.io.say(box_text.KEYS)
        try:
            while self.to_ask:
                question = self.to_ask[0]
                self._put(question)
                while not self._hear(question):
                    pass
        except Stopped:
            return self._stop(0)
        except KeyboardInterrupt:
            return self._stop(INTERRUPTED)
        self._finish(readings)
        while self.is_piped and (line := self.next_line()) is not None:
            if line.strip():
                self.refuse(NotationError(box_text.NOTHING_ASKED, word=harmless(line)))
        return 0

    def _add(self, questions: Sequence[Question]) -> None:
        """The questions are asked in the order of their numbers; those with none come last."""

        def place(question: Question) -> list[int]:
            return [int(n) for n in (number_of(question) or "99").split(".")]

        self.to_ask = sorted(dict.fromkeys([*self.to_ask, *questions]), key=place)

    # One question

    def _put(self, question: Question) -> None:
        io = self.io
        voice = self.voice
        answers = self.answers()
        number = number_of(question)
        standing = answers.standing(question)
        self.said = []
        if number.isdigit():
            number += f"/{len(READINGS if question in READINGS else MAIN)}"
        io.say()
        io.say(Text.assemble((f"{number} ".lstrip(), "bold cyan"), question.wording(voice)))
        for n, option in enumerate(question.options(voice), 1):
            outcome, _, rule = option.partition("\n")
            io.say(f"  {n}) {outcome}")
            if rule:
                io.say(
                    fill(rule, io.console.width, initial_indent=_UNDER, subsequent_indent=_UNDER),
                    "dim",
                )
        if question == CARDS:
            for line in voice(box_text.CARD_EXAMPLES).splitlines():
                io.say(f"  {line}")
            self._show_cards(answers.cards(), answers)
        if ours := question.as_we_play(answers.ruleset.with_guesses(), voice):
            io.say(ours if question.paths else voice(box_text.WE_PLAY, text=ours), "dim")
        now = question.value(answers.ruleset, voice)
        if standing is Standing.OTHER and (words := answers.own_words(question)):
            io.say(box_text.YOUR_WORDS, "green", text=" ".join(own.text for own in words))
        elif standing is Standing.ANSWERED:
            if question != CARDS or not answers.listing_cards:
                io.say(box_text.YOUR_ANSWER, "green", text=now)
        elif question.paths and question != CARDS:
            sentence = box_text.OUR_READING if question in READINGS else box_text.OUR_GUESS
            io.say(sentence, "dim", text=now)

    def _hear(self, question: Question) -> bool:
        """Act on one line. Returns whether the question is done with, for now."""
        prompt = box_text.PROMPT_VALUE if question.paths else box_text.PROMPT_TOPIC
        is_list = question == WHAT_ELSE or bool(self.said)
        lines = self.lines(box_text.PROMPT_LIST if is_list or question == CARDS else prompt)
        if question == CARDS and len(lines) > 1:
            self._list_pasted_cards(lines)
            return False
        text = " ".join(lines)[: files.MAX_LINE].strip()
        word = typed.plain(text)
        answers = self.answers()
        before = answers.ruleset
        answered = [] if is_list else answers.those(Standing.ANSWERED)
        listing = question == CARDS and answers.listing_cards
        if word in _HELP:
            self.io.say(box_text.KEYS)
            return False
        if word in BACK and self.said:
            last = self.said.pop()
            answers.unsay(own for own in before.words.rules.values() if own.text == last)
            answers.save()
            self.io.say(box_text.TAKEN_OUT, "yellow", text=last)
            return False
        if word in BACK and not listing:
            return self._go_back(question)
        told: list[str] = []
        try:
            if self.said and (word in _NO_MORE or _UNKNOWN.fullmatch(word)):
                pass
            elif _UNKNOWN.fullmatch(word):
                told = answers.leave(question, Standing.UNKNOWN)
            elif is_list and word in _NO_MORE:
                answers.give(question, "=")
            elif is_list or (not question.paths and _sentence(question, text)):
                self._list_rules(question, answers, lines if question == WHAT_ELSE else [text])
                return False
            elif sentence := _sentence(question, text):
                if (place := placing_words.place(self, question, sentence)) is None:
                    return False
                told = answers.say(question, sentence, *place)
            elif _OTHER.fullmatch(text):
                told = answers.leave(question, Standing.OTHER)
            elif listing and word in _DONE:
                answers.close_deck()
            elif not text or (question == CARDS and word in _DONE):
                if answers.standing(question) is Standing.UNASKED:
                    told = answers.leave(question, Standing.UNKNOWN)
            elif question == CARDS:
                self._list_cards(answers, text)
                return False
            else:
                told = answers.give(question, text)
        except (NotationError, RulesetError) as error:
            self.refuse(error)
            return False
        answers.save()
        details = DETAILS.get(question, ())
        in_play = answers.in_play()
        self.to_ask = [each for each in self.to_ask if each not in (question, *details)]
        self._add([each for each in details if each in in_play and (text or self.said)])
        if question.paths and not any(question in each for each in DETAILS.values()):
            self._add(answers.those(Standing.UNASKED, among=answered))
        self._react(question, answers, before, told)
        return True

    def _go_back(self, question: Question) -> bool:
        listed = READINGS if question in READINGS else self.answers().in_play()
        earlier = listed[: listed.index(question)] if question in listed else ()
        if not earlier:
            self.io.say(box_text.FIRST, "yellow")
        self._add(earlier[-1:])
        return bool(earlier)

    def _react(
        self, question: Question, answers: Answers, before: Ruleset, told: list[str]
    ) -> None:
        standing = answers.standing(question)
        if question.name.startswith(_DRAWN_AFTER) and (
            standing is Standing.ANSWERED or answers.ruleset.values != before.values
        ):
            self._draw(answers.ruleset, footballers=question.name.startswith("squad."))
        if standing is Standing.OTHER and not self.said and question != WHAT_ELSE:
            noted = (
                box_text.NOTED_QUOTED if question.topics == [Topic.BOX] else box_text.NOTED_WORDS
            )
            told.append(self.voice(noted if answers.own_words(question) else box_text.NOTED_OTHER))
            if zones.SIZES.id in question.rules:
                told.append(self.voice(box_text.NOTED_ZONES, command=self.command))
        told += self._taken_out(before, answers)
        self.io.say_each(told, "yellow")

    def _taken_out(self, before: Ruleset, answers: Answers) -> list[str]:
        """A line for each sentence that an answer has removed, so that none is lost unseen."""
        kept = answers.ruleset.words.values()
        gone = dict.fromkeys(text for text in before.words.values() if text not in kept)
        return [self.voice(box_text.TAKEN_OUT, text=text) for text in gone]

    def _draw(self, ruleset: Ruleset, footballers: bool) -> None:
        state = new_game(ruleset=ruleset, kick_off="home")
        width = self.io.console.width
        if not footballers:
            state = state._replace(teams=Pair(((), ())), masks=(0, 0))
        pitch = state.pitch
        lines = board.board(state, width)
        if len(lines) > pitch.files + 1:  # upright, it would scroll the screen away
            half = board.BoardPart(range(pitch.files), pitch.all_ranks[: pitch.ranks // 2 + 2])
            lines = board.board(state, width, frame=half)
            self.io.say(box_text.HALF, "dim")
        self.io.draw(*lines)
        self.io.say(board.ground_key(self.voice, pitch) + f"  * {self.voice(board_text.BALL)}")

    # A rule in words

    def _list_rules(self, question: Question, answers: Answers, lines: list[str]) -> None:
        """Take a rule from each line."""
        for line in map(str.strip, lines):
            if not (sentence := _sentence(question, line, least=2)):
                raise NotationError(box_text.ANOTHER_OR_ENTER, word=line)
            if place := placing_words.place(self, question, sentence):
                before = answers.ruleset
                answers.say(question, sentence, *place)
                answers.save()
                self.io.say_each(self._taken_out(before, answers), "yellow")
                self.said.append(sentence)
        if self.said:
            self.io.say(box_text.ANOTHER_RULE, "green")

    # The base deck

    def _list_cards(self, answers: Answers, text: str) -> None:
        if typed.plain(text) in BACK:
            answers.take_back_card()
            shown = answers.cards() if answers.listing_cards else []
        else:
            shown = answers.add_cards(text)
        answers.save()
        self._ask_about_cards(answers)
        self._show_cards(shown, answers)

    def _ask_about_cards(self, answers: Answers) -> None:
        """Ask which rule, if any, each card that has just been given in words turns off."""
        while answers.worded:
            card = answers.worded.pop(0)
            topic = card_topic(card.name)
            text = answers.ruleset.words[topic]
            ids = [f"{rule}{own_words.AT}{topic}" for rule in _BENT_BY_CARDS]
            if instead := placing_words.instead_of(self, ids, box_text.HOW_OF_A_CARD, text):
                answers.say_of_card(card, text, instead)
                answers.save()

    def _list_pasted_cards(self, lines: list[str]) -> None:
        """A pile to a line. The lines that were refused come last, where they will be seen."""
        answers = self.answers()
        added = list[Card]()
        refused = []
        for line in lines:
            try:
                added += answers.add_cards(line, added)
            except (NotationError, RulesetError) as error:
                refused.append(NotationError(box_text.LINE_LEFT_OUT, word=line, cause=error))
        if added:
            answers.save()
        self._ask_about_cards(answers)
        self._show_cards(added, answers)
        for each in refused:
            self.refuse(each)

    def _show_cards(self, cards: list[Card], answers: Answers) -> None:
        every = answers.cards()
        said = [self._card(card) for card in cards]
        if every or said:
            total = self.voice(box_text.CARD_TOTAL, n=sum(card.copies for card in every))
            self.io.say(f"{'; '.join(said)}. {total}" if said else total, "green")

    def _card(self, card: Card) -> str:
        pile = f"{card.copies} {card.name}"
        return f"{pile} ({what_it_does(card, self.voice)})" if card.copies else pile

    # The end

    def _stop(self, status: int) -> int:
        self.io.say()
        if files.exists(self.path):
            self.io.say(box_text.STOPPED, path=self.path, command=self.command)
            if not self._is_default():
                self._say_how_to_use()
        return status

    def _finish(self, readings: bool) -> None:
        io = self.io
        answers = self.answers()
        asked = READINGS if readings else MAIN
        known = len(answers.those(Standing.ANSWERED, Standing.OTHER, among=asked))
        io.say()
        sentence = box_text.SAVED_READINGS if readings else box_text.SAVED
        io.say(sentence, "bold", path=self.path, n=known, most=len(asked))
        if not readings:
            io.say_each(answers.what_is_left())
            io.say(box_text.CHANGE, command=self.command)
        io.say(box_text.SHEET, path=quote(str(self.path)))
        if not self._is_default() and self._wants_default(answers):
            default_ruleset.choose(self.path)
        if self._is_default():
            io.say(box_text.DEFAULT_ON, path=self.path)
        else:
            self._say_how_to_use()

    def _is_default(self) -> bool:
        return default_ruleset.chosen() == self.path.resolve()

    def _say_how_to_use(self) -> None:
        self.io.say(box_text.USE, path=quote(str(self.path)), command=self.command)

    def _wants_default(self, answers: Answers) -> bool:
        if self.is_piped or answers.ruleset == Ruleset(rules=self.io.rules):
            return False
        self.io.say()
        self.io.say(box_text.OFFER, "bold")
        while True:
            try:
                text = " ".join(self.lines(box_text.PROMPT_YES_NO))
                return bool(text) and not _UNKNOWN.fullmatch(typed.plain(text)) and typed.flag(text)
            except NotationError as error:
                self.refuse(error)
            except Stopped:
                return False


def _sentence(question: Question, text: str, least: int = 5) -> str:
    """The rule in words that an answer gives, or "" if it is anything else."""
    if other := _OTHER.fullmatch(text):
        return other[1].strip()
    try:
        question.read(text)
    except NotationError:
        return text if question.takes_sentences and typed.is_sentence(text, least) else ""
    return ""
