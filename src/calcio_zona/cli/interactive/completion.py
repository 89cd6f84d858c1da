"""Tab completion for a session: the next word of whatever is legal.

A large pitch has thousands of runs, so they are spelled out only when the typing reaches them.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from calcio_zona import engine
from calcio_zona.engine.listing import listed
from calcio_zona.model import actions as a
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.plain_text import LANGUAGES, fold, harmless
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import OPTIONAL_STOPS, State
from calcio_zona.notation import meaning, vocabulary
from calcio_zona.notation.entries import Entry, entry_of, write
from calcio_zona.notation.shorthand import UNNAMED, SideNames, understand
from calcio_zona.rules.base.table_questions import About, table_question
from calcio_zona.text.voice import Voice

Keep = Callable[[a.Action, State], bool]
Actions = Callable[[], Iterator[a.Action]]


class Stem(NamedTuple):
    """The first words that some entries share. `lines()` spells those entries out."""

    text: str
    lines: Callable[[], Iterable["Line"]]
    short: bool = False  # a short form, which is offered only once it has been begun


Line = str | Stem


def legal_lines(state: State, lang: str, keep: Keep) -> list[Line]:
    """Every legal entry with its side, and without it where that means the same."""
    lines: list[Line] = []
    stop = state
    while True:
        for family in _families(listed(stop, every_payment=False)):
            first = next(family())
            if keep(first, stop) and (stop is state or first != a.DONE):
                lines += _Family(family, stop, state, lang).stems()
        if stop.due not in OPTIONAL_STOPS:
            return [*lines, *_answers(stop, lang)]
        stop = engine.decline(stop, None)


def _answers(state: State, lang: str) -> list[str]:
    """The outcomes that the table may give."""
    if (question := table_question(state)) is None:
        return []
    if question.about is About.SHOT:
        return [words[LANGUAGES.index(lang)] for words in (vocabulary.GOAL, vocabulary.SAVED)]
    return [Voice(lang).entry(Entry(answer)) for answer in question.answers]


def _families(actions: Sequence[a.Action]) -> Iterator[Actions]:
    """Split the legal actions into runs of one kind, or of one footballer's moves.

    The listing keeps each run together, so a binary search finds its end.
    """

    def kind(index: int) -> object:
        action = actions[index]
        return type(action), getattr(action, "source", None)

    start = 0
    while start < len(actions):
        first = kind(start)
        end = bisect_left(range(len(actions)), True, start, key=lambda n: kind(n) != first)
        yield partial(map, actions.__getitem__, range(start, end))
        start = end


@dataclass
class _Family:
    """Legal actions of one kind, or the moves of one footballer, at a stop that `now` can reach."""

    actions: Actions
    stop: State
    now: State
    lang: str

    def stems(self) -> Iterator[Stem]:
        first = next(self.actions())
        side, verb, *rest = write(entry_of(first, self.stop), self.lang).split()
        if isinstance(first, a.Sub):
            for start in (f"{side} {verb}", verb):
                yield Stem(start, partial(self._substitutions, start))
            return
        own = rest[:1] if isinstance(first, a.Move | a.Place) else []
        yield Stem(" ".join((side, verb, *own)), self._with_side)
        yield Stem(" ".join((verb, *own)), self._without_side)
        if isinstance(first, a.Play):
            yield Stem("", self._cards_alone, short=True)
        elif isinstance(first, a.Move | a.Place):
            yield Stem(own[0], partial(self._two_squares, own[0]), short=True)
        elif isinstance(first, a.Pass | a.Cross | a.Shoot):
            ball = self.stop.ball
            yield Stem(ball, partial(self._two_squares, ball), short=True)

    def _substitutions(self, start: str) -> Iterator[Stem]:
        """Each way to pay is spelled out only for the footballers who have been named."""
        ways: dict[tuple[Square, Mark], list[a.Action]] = defaultdict(list)
        for action in self.actions():
            if isinstance(action, a.Sub):
                ways[action.square, action.mark].append(action)
        for (square, mark), subs in ways.items():
            yield Stem(f"{start} {square} {mark}", partial(self._paid, start, subs))

    def _paid(self, start: str, subs: list[a.Action]) -> Iterator[str]:
        return (f"{start} {write(Entry(sub), self.lang).partition(' ')[2]}" for sub in subs)

    def _entries(self) -> Iterator[Entry]:
        return (entry_of(action, self.stop) for action in self.actions())

    def _with_side(self) -> Iterator[str]:
        return (write(entry, self.lang) for entry in self._entries())

    def _without_side(self) -> Iterator[str]:
        for entry in self._entries():
            bare = entry._replace(side=None)
            if not isinstance(entry.act, a.Play) or _player(bare, self.now) is entry.side:
                yield write(bare, self.lang)

    def _cards_alone(self) -> Iterator[str]:
        for line in self._without_side():
            if (card := line.partition(" ")[2]) not in self.stop.game.decks:
                yield card

    def _two_squares(self, source: str) -> Iterator[str]:
        for entry in self._entries():
            line = f"{source} {write(entry).split()[-1]}"
            if isinstance(entry.act, a.Move | a.Place) or _means(line, entry, self.stop):
                yield line


def _player(entry: Entry, state: State) -> Side | None:
    try:
        return meaning.side_of(entry, state)
    except NotationError:
        return None


def _means(text: str, entry: Entry, state: State) -> bool:
    try:
        return understand(text, state)[0].act == entry.act
    except NotationError:
        return False


@dataclass
class NextWord(Completer):
    lines: Callable[[], Iterable[Line]]
    names: SideNames = UNNAMED

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if ";" in text:
            return  # what is legal there hangs on entries that have not been made
        *typed, last = re.split(r"\s+", fold(text).lstrip())
        found: dict[str, str] = {}
        for start in self._starts(typed):
            found |= _next_words(self.lines(), start, last)
        if not typed:
            self._add_names(found, last)
        for word, space in found.items():
            yield Completion(word + space, -len(re.split(r"\s", text)[-1]), display=word)

    def _add_names(self, found: dict[str, str], last: str) -> None:
        """A side that has an entry is offered by its own name."""
        firsts = _next_words(self.lines(), [], "")
        for side, name in zip(SIDES, map(harmless, self.names), strict=True):
            words = [word for word in vocabulary.SIDES[side] if word in firsts]
            if name and words and fold(name).startswith(last):
                found.pop(words[0], None)
                found[name] = " "

    def _starts(self, typed: list[str]) -> list[list[str]]:
        """The typed words, with a side's own name as its word in each language."""
        for side in SIDES:
            name = fold(self.names[side]).split()
            if name and typed[: len(name)] == name:
                words = vocabulary.SIDES[side][: len(LANGUAGES)]
                return [typed, *([word, *typed[len(name) :]] for word in words)]
        return [typed]


def _next_words(lines: Iterable[Line], typed: list[str], last: str) -> dict[str, str]:
    """Each word that can follow `typed` and starts with `last`, and a space if more must follow."""
    found: dict[str, str] = {}
    for line in lines:
        words = (line.text if isinstance(line, Stem) else line).split()
        if list(map(fold, words[: len(typed)])) != typed[: len(words)]:
            continue
        if len(words) > len(typed):
            word = words[len(typed)]
            more = len(words) > len(typed) + 1
            if not fold(word).startswith(last):
                continue
            if isinstance(line, Stem) and not (more and word in found):
                first = next(iter(line.lines()), None) if last or not line.short else None
                if first is None:
                    continue
                more = isinstance(first, Stem) or len(first.split()) > len(typed) + 1
            found[word] = " " if more else ""
        elif isinstance(line, Stem) and (typed or last):
            found |= _next_words(line.lines(), typed, last)
    return found
