"""One sitting of `box`: putting the questions, from a keyboard or a pipe."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from textwrap import fill
from typing import Final

from rich.text import Text

from calcio_zona.advice.box import typed
from calcio_zona.advice.box.answers import Answers
from calcio_zona.advice.box.cards import what_it_does
from calcio_zona.advice.box.order import CARDS, DETAILS, MAIN, READINGS, WHAT_ELSE, number_of
from calcio_zona.advice.box.progress import Standing
from calcio_zona.advice.box.questions import Question
from calcio_zona.cli import default_ruleset
from calcio_zona.cli.terminal import INTERRUPTED, Terminal, quote
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.cards import Card
from calcio_zona.model.errors import CalcioError, FileError, NotationError, RulesetError
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Pair
from calcio_zona.render import board
from calcio_zona.sentences import board_text, box_text, error_text, notation_text
from calcio_zona.setup.first_state import new_game
from calcio_zona.storage import files
from calcio_zona.text.voice import capital

_UNKNOWN: Final = re.compile(
    r"\?+|(i )?(don'?t|do not) (know|remember)|idk|dunno|no idea|not sure|skip"
    r"|non (lo )?so|non (mi |lo )?ricordo|boh|salta"
)
_BACK: Final = ("<", "b", "back", "undo", "indietro", "annulla")
_OTHER: Final = re.compile(r"(?:other|altro)\b[\s:,.]*(.*)", re.IGNORECASE)
_STOP: Final = ("stop", "q", "quit", "exit", "basta", "esci")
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
_DRAWN_AFTER: Final = ("pitch.", "squad.starters")
_SETTING_FIRST: Final = re.compile(r"^[a-z]+\.[a-z_]+: ")


class _Stopped(Exception):
    """The owner has had enough for now, or the input has ended."""


class Interview:
    """The questions of one sitting. Each answer is saved at once, so stopping loses nothing."""

    def __init__(self, io: Terminal, path: Path, command: str) -> None:
        self.io, self.voice, self.path, self.command = io, io.voice, path, command
        self.to_ask: list[Question] = []
        self.rules_added: list[str] = []  # as "what else", in this sitting
        self.lines_read = 0

    def answers(self) -> Answers:
        return Answers(self.path, self.voice, self.io.rules)

    def run(self, wanted: Sequence[Question], only: bool) -> int:
        """Ask those questions, and unless `only`, any that have never been asked."""
        answers = self.answers()
        if answers.is_outdated:
            answers.save()
            self.io.say(self.voice(box_text.CARRIED_OVER, path=self.path), "yellow")
        unasked = answers.those(Standing.UNASKED, among=answers.in_play())
        if answers.listing_cards and answers.standing(CARDS) is Standing.ANSWERED:
            unasked.append(CARDS)  # it was being changed
        self._add([q for q in (*wanted, *(() if only else unasked)) if not answers.is_mapped(q)])
        if only and any(map(answers.is_mapped, wanted)):
            self.io.say(self.voice(box_text.MAPPED, path=self.path), "yellow")
        readings = tuple(wanted) == READINGS
        if self.to_ask:
            sentence = (
                box_text.WELCOME
                if len(unasked) == len(MAIN) and not only
                else box_text.WELCOME_BACK
            )
            n = len(READINGS if readings else MAIN)
            self.io.say(
                self.voice(box_text.WELCOME_READINGS if readings else sentence, path=self.path, n=n)
            )
            self.io.say(self.voice(box_text.KEYS_READINGS if readings else box_text.KEYS))
        try:
            while self.to_ask:
                self._put(question := self.to_ask[0])
                while not self._hear(question):
                    pass
        except _Stopped:
            return self._stop(0)
        except KeyboardInterrupt:
            return self._stop(INTERRUPTED)
        self._finish(readings)
        return 0

    def _add(self, questions: Sequence[Question]) -> None:
        """The questions are asked in the order of their numbers; those with none come last."""

        def place(question: Question) -> list[int]:
            return [int(n) for n in (number_of(question) or "99").split(".")]

        self.to_ask = sorted(dict.fromkeys([*self.to_ask, *questions]), key=place)

    # One question

    def _put(self, question: Question) -> None:
        io, voice, answers = self.io, self.voice, self.answers()
        number, standing = number_of(question), answers.standing(question)
        number += f"/{len(READINGS if question in READINGS else MAIN)}" * number.isdigit()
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
            io.say(voice(box_text.YOUR_WORDS, text=words), "green")
        elif standing is Standing.ANSWERED:
            if question != CARDS or not answers.listing_cards:
                io.say(voice(box_text.YOUR_ANSWER, text=now), "green")
        elif question.paths and question != CARDS:
            sentence = box_text.OUR_READING if question in READINGS else box_text.OUR_GUESS
            io.say(voice(sentence, text=now), "dim")

    def _hear(self, question: Question) -> bool:
        """Act on one line. Returns whether the question is done with, for now."""
        prompt = box_text.PROMPT_VALUE if question.paths else box_text.PROMPT_TOPIC
        is_list = question in (CARDS, WHAT_ELSE)
        lines = self._lines(self.voice(box_text.PROMPT_LIST if is_list else prompt))
        if question == CARDS and len(lines) > 1:
            self._list_pasted_cards(lines)
            return False
        text = " ".join(lines)[: files.MAX_LINE].strip()
        word, answers = typed.plain(text), self.answers()
        before, answered = answers.ruleset, answers.those(Standing.ANSWERED)
        listing = question == CARDS and answers.listing_cards
        if word in _HELP:
            self.io.say(self.voice(box_text.KEYS))
            return False
        if word in _BACK and not listing and not (question == WHAT_ELSE and self.rules_added):
            return self._go_back(question)
        told: list[str] = []
        try:
            if question == WHAT_ELSE and not (word in _NO_MORE or _UNKNOWN.fullmatch(word)):
                self._list_rules(answers, lines)
                return False
            if _UNKNOWN.fullmatch(word):
                told = answers.leave(question, Standing.UNKNOWN)
            elif question == WHAT_ELSE:
                answers.give(question, "=")
            elif other := _OTHER.fullmatch(text):
                told = answers.leave(question, Standing.OTHER, other[1])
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
            self._refuse(error)
            return False
        answers.save()
        details, in_play = DETAILS.get(question, ()), answers.in_play()
        self.to_ask = [each for each in self.to_ask if each not in (question, *details)]
        self._add([each for each in details if each in in_play and text])
        if question.paths and not any(question in each for each in DETAILS.values()):
            self._add(answers.those(Standing.UNASKED, among=answered))
        self._react(question, answers, before, told)
        return True

    def _go_back(self, question: Question) -> bool:
        listed = READINGS if question in READINGS else self.answers().in_play()
        earlier = listed[: listed.index(question)] if question in listed else ()
        if not earlier:
            self.io.say(self.voice(box_text.FIRST), "yellow")
        self._add(earlier[-1:])
        return bool(earlier)

    def _refuse(self, error: CalcioError) -> None:
        """Say why an answer was refused, leaving out the name of the setting."""
        cause = error.facts.get("cause")
        if isinstance(cause, NotationError) and cause.sentence is notation_text.MARK:
            error = NotationError(box_text.NO_ROLE, word=cause.facts["word"], command=self.command)
        reason = self.voice.error(error).replace(CARDS.name, CARDS.label(self.voice))
        self.io.say(capital(_SETTING_FIRST.sub("", reason)), "yellow")

    def _react(
        self, question: Question, answers: Answers, before: Ruleset, told: list[str]
    ) -> None:
        standing = answers.standing(question)
        if question.name.startswith(_DRAWN_AFTER) and (
            standing is Standing.ANSWERED or answers.ruleset.values != before.values
        ):
            self._draw(answers.ruleset, footballers=question.name.startswith("squad."))
        if standing is Standing.OTHER and question != WHAT_ELSE:
            only_quoted = question.worded_as == [question.quoted_as]
            noted = box_text.NOTED_QUOTED if only_quoted else box_text.NOTED_WORDS
            told.append(self.voice(noted if answers.own_words(question) else box_text.NOTED_OTHER))
            if "zone.sizes" in question.rules:
                told.append(self.voice(box_text.NOTED_ZONES, command=self.command))
        for line in told:
            self.io.say(line, "yellow")

    def _draw(self, ruleset: Ruleset, footballers: bool) -> None:
        state, width = new_game(ruleset=ruleset, kick_off="home"), self.io.console.width
        if not footballers:
            state = state._replace(teams=Pair(((), ())), masks=(0, 0))
        pitch, lines = state.pitch, board.board(state, width)
        if len(lines) > pitch.files + 1:  # upright, it would scroll the screen away
            half = board.BoardPart(range(pitch.files), pitch.all_ranks[: pitch.ranks // 2 + 2])
            lines = board.board(state, width, frame=half)
            self.io.say(self.voice(box_text.HALF), "dim")
        self.io.draw(*lines)
        self.io.say(board.ground_key(self.voice, pitch) + f"  * {self.voice(board_text.BALL)}")

    def _list_rules(self, answers: Answers, lines: list[str]) -> None:
        """A rule to a line. Going back takes off the last one of this sitting."""
        if typed.plain(lines[0]) in _BACK:
            answers.take_back_rule(self.rules_added.pop())
            answers.save()
        else:
            for line in map(str.strip, lines):
                words = other[1] if (other := _OTHER.fullmatch(line)) else line
                if len(words.split()) < 2:
                    raise NotationError(box_text.SAY_HOW)
                self.rules_added.append(answers.add_rule(words))
                answers.save()
        self.io.say(self.voice(box_text.RULE_TOTAL, n=len(answers.extras())), "green")

    def _list_cards(self, answers: Answers, text: str) -> None:
        if typed.plain(text) in _BACK:
            answers.take_back_card()
            shown = answers.cards() if answers.listing_cards else []
        else:
            shown = answers.add_cards(text)
        answers.save()
        self._show_cards(shown, answers)

    def _list_pasted_cards(self, lines: list[str]) -> None:
        """A pile to a line. The lines that were refused come last, where they will be seen."""
        answers, added, refused = self.answers(), list[Card](), []
        for line in lines:
            try:
                added += answers.add_cards(line, added)
            except (NotationError, RulesetError) as error:
                refused.append(NotationError(box_text.LINE_LEFT_OUT, word=line, cause=error))
        if added:
            answers.save()
        self._show_cards(added, answers)
        for each in refused:
            self._refuse(each)

    def _show_cards(self, cards: list[Card], answers: Answers) -> None:
        every = answers.cards()
        said = [self._card(card) for card in cards]
        if every or said:
            total = self.voice(box_text.CARD_TOTAL, n=sum(card.copies for card in every))
            self.io.say(f"{'; '.join(said)}{'. ' * bool(said)}{total}", "green")

    def _card(self, card: Card) -> str:
        return f"{card.copies} {card.name}" + f" ({what_it_does(card, self.voice)})" * bool(
            card.copies
        )

    # The end

    def _stop(self, status: int) -> int:
        self.io.say()
        if files.exists(self.path):
            self.io.say(self.voice(box_text.STOPPED, path=self.path, command=self.command))
            if default_ruleset.chosen() != self.path.resolve():
                self._say_how_to_use()
        return status

    def _finish(self, readings: bool) -> None:
        io, voice, answers = self.io, self.voice, self.answers()
        asked = READINGS if readings else MAIN
        known = len(answers.those(Standing.ANSWERED, Standing.OTHER, among=asked))
        io.say()
        sentence = box_text.SAVED_READINGS if readings else box_text.SAVED
        io.say(voice(sentence, path=self.path, n=known, most=len(asked)), "bold")
        if not readings:
            for paragraph in answers.what_is_left():
                io.say(paragraph)
            io.say(voice(box_text.CHANGE, command=self.command))
        io.say(voice(box_text.SHEET, path=quote(str(self.path))))
        if default_ruleset.chosen() == self.path.resolve():
            io.say(voice(box_text.DEFAULT_ON, path=self.path))
        elif answers.ruleset != Ruleset(rules=io.rules) and self._wants_default():
            default_ruleset.choose(self.path)
            io.say(voice(box_text.DEFAULT_ON, path=self.path))
        else:
            self._say_how_to_use()

    def _say_how_to_use(self) -> None:
        self.io.say(self.voice(box_text.USE, path=quote(str(self.path)), command=self.command))

    def _wants_default(self) -> bool:
        self.io.say()
        self.io.say(self.voice(box_text.OFFER), "bold")
        while True:
            try:
                text = " ".join(self._lines(self.voice(box_text.PROMPT_YES_NO)))
                return bool(text) and not _UNKNOWN.fullmatch(typed.plain(text)) and typed.flag(text)
            except NotationError as error:
                self._refuse(error)
            except _Stopped:
                return False

    # Input

    def _lines(self, prompt: str) -> list[str]:
        """What is given at one prompt, less blank lines. A paste may hold several."""
        try:
            text = self._keyboard(f"{prompt} ") if self.io.interactive else self._piped(prompt)
        except EOFError:
            raise _Stopped from None
        if typed.plain(text) in _STOP:
            raise _Stopped
        return [harmless(line[: files.MAX_LINE]) for line in text.splitlines() if line.strip()]

    @cached_property
    def _keyboard(self) -> Callable[[str], str]:
        """The line editor, which lets the owner recall and mend a long answer that was refused."""
        from prompt_toolkit import PromptSession

        return PromptSession[str]().prompt

    def _piped(self, prompt: str) -> str:
        """Read the next answer from a pipe, skipping lines that hold only a comment."""
        self.io.write(f"{prompt} ")
        while data := sys.stdin.buffer.readline(files.MAX_LINE + 1):
            self.lines_read += 1
            if len(data) > (most := files.MAX_LINE):
                raise FileError(
                    error_text.FILE_LONG_LINE, path="stdin", n=self.lines_read, most=most
                )
            text, comment, _ = files.decoded(data, "stdin", self.lines_read).partition("#")
            if text.strip() or not comment:
                self.io.write(f"{harmless(text)}\n")
                return text
        self.io.write("\n")
        raise EOFError
