"""One sitting of `box`: putting the questions, from a keyboard or a pipe."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from shlex import quote
from typing import Final

from rich.text import Text

from calcio_zona.advice.box import typed
from calcio_zona.advice.box.answers import Answers, Standing
from calcio_zona.advice.box.cards import what_it_does
from calcio_zona.advice.box.questions import (
    CARDS,
    FINER,
    MAIN,
    QUESTIONS,
    Question,
    number_of,
    taken_for_granted,
)
from calcio_zona.cli import default_ruleset
from calcio_zona.cli.terminal import INTERRUPTED, Terminal
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.cards import Card
from calcio_zona.model.errors import CalcioError, FileError, NotationError, RulesetError
from calcio_zona.model.plain_text import harmless
from calcio_zona.render import board
from calcio_zona.setup.first_state import new_game
from calcio_zona.storage import files
from calcio_zona.text.voice import capital

_UNKNOWN: Final = re.compile(
    r"\?+|(i )?(don'?t|do not) know|idk|dunno|no idea|not sure|skip|non (lo )?so|boh|salta"
)
_BACK: Final = ("<", "b", "back", "undo", "indietro", "annulla")
_OTHER: Final = re.compile(r"(?:other|altro)\b[\s:,.]*(.*)", re.IGNORECASE)
_STOP: Final = ("stop", "q", "quit", "exit", "basta", "esci")
_HELP: Final = ("h", "help", "aiuto")
_DONE: Final = ("", "done", "end", "fine", "fatto")
_DRAWN_AFTER: Final = ("pitch.", "squad.starters")
_SETTING_FIRST: Final = re.compile(r"^[a-z]+\.[a-z_]+: ")


class _Stopped(Exception):
    """The owner has had enough for now, or the input has ended."""


class Interview:
    """Every answer is saved as it is given, so there is nothing to lose by stopping."""

    def __init__(self, io: Terminal, path: Path, command: str) -> None:
        self.io, self.voice, self.path, self.command = io, io.voice, path, command
        self.to_ask: set[Question] = set()
        self.lines_read = 0

    def answers(self) -> Answers:
        return Answers(self.path, self.voice, self.io.rules)

    def run(self, wanted: Iterable[Question], only: bool) -> int:
        """Ask those questions, and unless `only`, any that have never been asked."""
        answers = self.answers()
        unasked = answers.those(Standing.UNASKED)
        chosen = {*wanted, *(() if only else unasked)}
        if answers.listing_cards and answers.standing(CARDS) is Standing.ANSWERED and not only:
            chosen.add(CARDS)  # it was being changed
        self.to_ask = {question for question in chosen if not answers.is_mapped(question)}
        if only and chosen != self.to_ask:
            self.io.say(self.voice("box/mapped", path=self.path), "yellow")
        if self.to_ask:
            key = "box/welcome" if len(unasked) == len(QUESTIONS) else "box/welcome-back"
            self.io.say(self.voice(key, path=self.path, n=len(MAIN)))
            self.io.say(self.voice("box/keys"))
        try:
            self._ask_all(gate=not only and not {*FINER} - {*unasked} - {*wanted})
        except _Stopped:
            return self._stop(0)
        except KeyboardInterrupt:
            return self._stop(INTERRUPTED)
        self._finish()
        return 0

    def _ask_all(self, gate: bool) -> None:
        """With `gate`, the finer points are offered before the first of them is asked."""
        while question := next((q for q in QUESTIONS if q in self.to_ask), None):
            if gate and question in FINER:
                going_on = self._agrees(self.voice("box/finer", n=len(self.to_ask)), question)
                if going_on is False:
                    return
                gate = going_on is None
                continue
            self._put(question)
            while not self._hear(question):
                pass

    # One question

    def _put(self, question: Question) -> None:
        io, voice, answers = self.io, self.voice, self.answers()
        number = f"{number_of(question)}/{len(MAIN if question in MAIN else QUESTIONS)} "
        io.say()
        io.say(Text.assemble((number, "bold cyan"), question.wording(answers.ruleset, voice)))
        for n, option in enumerate(question.options(voice), 1):
            io.say(f"  {n}) {option}")
        if question == CARDS:
            for line in voice("box/card-examples").splitlines():
                io.say(f"  {line}")
            self._show_cards(answers.cards(), answers)
        now, notes = question.value(answers.ruleset, voice), []
        if answers.standing(question) is Standing.ANSWERED:
            if question != CARDS or not answers.listing_cards:
                notes.append(Text(voice("box/your-answer", text=now), "green"))
        elif question.paths and question != CARDS:
            notes.append(Text(voice("box/our-guess", text=now), "dim"))
        if granted := taken_for_granted(question, voice):
            notes.append(Text(voice("box/granted", text=granted), "dim"))
        if notes:
            io.say(Text(" ").join(notes))

    def _hear(self, question: Question) -> bool:
        """Act on one line. Returns whether the question is done with, for now."""
        prompt = "box/prompt" if question.paths else "box/prompt-rule"
        lines = self._lines(self.voice("box/prompt-cards" if question == CARDS else prompt))
        if question == CARDS and len(lines) > 1:
            self._list_pasted_cards(lines)
            return False
        text = " ".join(lines)[: files.MAX_LINE]
        word, answers = typed.plain(text), self.answers()
        before, answered = answers.ruleset, answers.those(Standing.ANSWERED)
        listing = question == CARDS and answers.listing_cards
        if word in _HELP:
            self.io.say(self.voice("box/keys"))
            return False
        if word in _BACK and not listing:
            return self._go_back(question)
        told: list[str] = []
        try:
            if _UNKNOWN.fullmatch(word):
                told = answers.leave(question, Standing.UNKNOWN)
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
        self.to_ask.discard(question)
        self.to_ask |= {*answered} & {*answers.those(Standing.UNASKED)}
        self._react(question, answers, before, told)
        return True

    def _go_back(self, question: Question) -> bool:
        answers = self.answers()
        earlier = [q for q in QUESTIONS[: number_of(question) - 1] if not answers.is_mapped(q)]
        if not earlier:
            self.io.say(self.voice("box/first"), "yellow")
        self.to_ask.update(earlier[-1:])
        return bool(earlier)

    def _refuse(self, error: CalcioError) -> None:
        """The question is on the screen, so the setting's name would only puzzle."""
        reason = self.voice.error(error).replace(CARDS.name, CARDS.label(self.voice))
        self.io.say(capital(_SETTING_FIRST.sub("", reason)), "yellow")

    def _react(
        self, question: Question, answers: Answers, before: Ruleset, told: list[str]
    ) -> None:
        standing = answers.standing(question)
        if question.name.startswith(_DRAWN_AFTER) and (
            standing is Standing.ANSWERED or answers.ruleset != before
        ):
            self._draw(answers.ruleset, footballers=question.name.startswith("squad."))
        if standing is Standing.OTHER:
            key = "box/other-zones" if question.rule == "zone.sizes" else "box/other"
            told.append(self.voice(key, command=self.command))
            if not answers.own_words(question):
                told[-1] += f" {self.voice('box/own-words')}"
        for line in told:
            self.io.say(line, "yellow")

    def _draw(self, ruleset: Ruleset, footballers: bool) -> None:
        state, width = new_game(ruleset=ruleset, kick_off="home"), self.io.console.width
        if not footballers:
            state = state._replace(teams=((), ()), masks=(0, 0))
        pitch, lines = state.pitch, board.board(state, width)
        if len(lines) > pitch.files + 1:  # upright, it would scroll the screen away
            half = board.Frame(range(pitch.files), pitch.all_ranks[: pitch.ranks // 2 + 2])
            lines = board.board(state, width, frame=half)
            self.io.say(self.voice("box/half"), "dim")
        self.io.draw(*lines)
        self.io.say(board.ground_key(self.voice, pitch) + f"  * {self.voice('board/ball')}")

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
                refused.append(NotationError("box/line-left-out", word=line, cause=error))
        if added:
            answers.save()
        self._show_cards(added, answers)
        for each in refused:
            self._refuse(each)

    def _show_cards(self, cards: list[Card], answers: Answers) -> None:
        every = answers.cards()
        said = [self._card(card) for card in cards]
        if every or said:
            total = self.voice("box/card-total", n=sum(card.copies for card in every))
            self.io.say(f"{'; '.join(said)}{'. ' * bool(said)}{total}", "green")

    def _card(self, card: Card) -> str:
        return f"{card.copies} {card.name}" + f" ({what_it_does(card, self.voice)})" * bool(
            card.copies
        )

    # The end

    def _stop(self, status: int) -> int:
        self.io.say()
        if files.exists(self.path):
            self.io.say(self.voice("box/stopped", path=self.path, command=self.command))
            if default_ruleset.chosen() != self.path.resolve():
                self._say_how_to_use()
        return status

    def _finish(self) -> None:
        io, voice, answers = self.io, self.voice, self.answers()
        known = len(answers.those(Standing.ANSWERED))
        io.say()
        io.say(voice("box/saved", path=self.path, n=known, most=len(QUESTIONS)), "bold")
        for paragraph in answers.what_is_left() or [voice("box/nothing-left")]:
            io.say(paragraph)
        io.say(voice("box/change", command=self.command))
        if default_ruleset.chosen() == self.path.resolve():
            io.say(voice("box/default-on", path=self.path))
        elif known and self._wants_default():
            default_ruleset.choose(self.path)
            io.say(voice("box/default-on", path=self.path))
        else:
            self._say_how_to_use()

    def _say_how_to_use(self) -> None:
        self.io.say(self.voice("box/use", path=quote(str(self.path)), command=self.command))

    def _wants_default(self) -> bool:
        try:
            return bool(self._agrees(self.voice("box/offer")))
        except _Stopped:
            return False

    def _agrees(self, offer: str, upcoming: Question | None = None) -> bool | None:
        """Yes or no; None if the owner goes back instead, to the question before `upcoming`."""
        self.io.say()
        self.io.say(offer, "bold")
        while True:
            text = " ".join(self._lines(self.voice("box/prompt-yes-no")))
            if upcoming is not None and typed.plain(text) in _BACK and self._go_back(upcoming):
                return None
            try:
                return bool(text) and not _UNKNOWN.fullmatch(typed.plain(text)) and typed.flag(text)
            except NotationError as error:
                self._refuse(error)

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
        """With the arrow keys, a long answer that was refused can be mended."""
        from prompt_toolkit import PromptSession

        return PromptSession[str]().prompt

    def _piped(self, prompt: str) -> str:
        self.io.write(f"{prompt} ")
        data = sys.stdin.buffer.readline(files.MAX_LINE + 1)
        self.lines_read += 1
        if len(data) > files.MAX_LINE:
            raise FileError("file/long-line", path="stdin", n=self.lines_read, most=files.MAX_LINE)
        text = files.decoded(data, "stdin", self.lines_read).partition("#")[0]
        self.io.write(f"{harmless(text)}\n")
        if not data:
            raise EOFError
        return text if text.strip() or b"#" not in data else self._piped(prompt)
