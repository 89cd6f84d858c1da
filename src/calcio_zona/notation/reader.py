"""Reading an entry's words: who acts, the verb, and then squares and cards.

The position is consulted only to find a footballer who is not named by his square. What else needs
it is left to `shorthand.py` and `meaning.py`.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, Final, NamedTuple

from calcio_zona.engine import queries
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import AmbiguousEntry, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.notation import card_names, splitting, substitutions, vocabulary
from calcio_zona.notation.calls import Call, read_call
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.examples import EXAMPLES
from calcio_zona.notation.on_the_pitch import SMALL_WORDS, Shorthand, read_on_the_pitch
from calcio_zona.notation.who import Who, WhoReader
from calcio_zona.notation.word_stream import (
    A_SIGN,
    A_VERB,
    CALLS,
    CORRECTIONS,
    MAX_LINE,
    SIDES,
    SIGNS,
    VERBS,
    Phrases,
    WordStream,
    is_square,
    tokens,
)
from calcio_zona.sentences import notation_text

# An entry's words, a card's label and a reason have a limit each, so that none crowds out another.
_MAX_TEXT: Final = 3 * MAX_LINE + 20
_RESULTS: Final = Phrases({True: vocabulary.GOAL, False: vocabulary.SAVED}, A_VERB)
_WITHOUT_REF: Final = Phrases(
    {kind: vocabulary.CORRECTIONS[kind] for kind in (*vocabulary.BY_THEMSELVES, c.Resign)}, A_VERB
)
_VERBS_OF_A_SUBJECT: Final = (VERBS, _WITHOUT_REF, CALLS, _RESULTS)
_OTHER_OPENINGS: Final = (*vocabulary.REFEREE, *vocabulary.CORRECTIONS[c.Resign])


class ShotResult(NamedTuple):
    """The word `goal` or `saved`. Only the position can tell which side has won."""

    is_goal: bool
    side: Side | None = None
    reason: str = ""


Parsed = Entry | Shorthand | Call | ShotResult


@lru_cache(maxsize=16_384)
def read_entry(text: str, game: Game) -> Entry:
    """Read an entry that needs no position, as in a record. Raises `NotationError`."""
    said = read(text, game)
    if not isinstance(said, Entry):
        raise NotationError(notation_text.SPELL_OUT)
    return said


def read(text: str, game: Game, sides: Phrases = SIDES, state: State | None = None) -> Parsed:
    """What a line says, with `sides` as the words for the two sides."""
    if len(text) > _MAX_TEXT:
        raise NotationError(notation_text.LONG, most=MAX_LINE)
    reading = partial(_read, game=game, sides=sides, state=state)
    try:
        return reading(text)
    except NotationError as error:
        raise _with_nearest(error, text, reading) from None


def _with_nearest(
    error: NotationError, text: str, reading: Callable[[str], Parsed]
) -> NotationError:
    """Improve an error's suggestion to a whole entry that can be read, where there is one."""

    def attempt(other: str) -> Parsed | None:
        try:
            return reading(other)
        except NotationError:
            return None

    mended = error.facts.pop("mended", None)
    rest = error.facts.pop("rest", None)
    if isinstance(error, AmbiguousEntry):
        return error
    for first in ("ref", "play"):
        if isinstance(entry := attempt(f"{first} {text}"), Entry):
            return NotationError(notation_text.FIRST_WORD, entry=entry)
    said = attempt(mended) if mended else None
    if said is not None:
        more = attempt(rest) if rest else None
        if more is not None and not is_square(rest):
            mended = f"{mended}; {rest}"
        error.facts["guess"] = mended
    return error


def _read(text: str, game: Game, sides: Phrases, state: State | None) -> Parsed:
    corrects = splitting.is_correction(text)
    head, reason = splitting.without_reason(text) if corrects else (text, "")
    head, label = card_names.without_label(splitting.undecorated(head))
    reader = _Reader(head, label, game, sides, state)
    reason = harmless(reason)
    if len(reason) > MAX_LINE:
        raise NotationError(notation_text.LONG_REASON, most=MAX_LINE)
    try:
        said = reader.entry()
        if reason and not reader.is_the_referees:
            raise NotationError(notation_text.EXTRA, word=reason)
    except NotationError as error:
        # A card's name may begin as another entry does: "cross perfetto", "casa dolce casa".
        with suppress(NotationError):
            return _Reader(head, label, game, sides, state).card_alone()
        is_missing = not (reader.left or error.facts or set(vocabulary.WITH) & set(reader.read))
        if is_missing and (example := EXAMPLES.get(reader.kind)):
            raise NotationError(notation_text.AS_IN, cause=error, entry=example) from None
        raise
    return said._replace(reason=reason)


class _Reader(WhoReader):
    """The grammar of an entry."""

    def __init__(
        self, text: str, label: str | None, game: Game, sides: Phrases, state: State | None
    ) -> None:
        super().__init__(text, game, sides, state)
        self.label = label
        self.duel = queries.duel(state) if state else None  # one that is under way
        self.kind: type | None = None  # once its verb has been read
        self.is_the_referees = False

    def entry(self) -> Parsed:
        said_ref = self.skip(vocabulary.REFEREE)
        self._read_subject()
        said = self._whistle(said_ref) or self._shot_result() or self._action()
        if self.subject.words:
            raise NotationError(notation_text.EXTRA, word=self.subject.words)
        self.end()
        return said

    def _read_subject(self) -> None:
        """Read who acts. A footballer is the subject only if a verb follows: not so in `g9 g11`."""
        self.skip_all(vocabulary.BEFORE_VERB, self.sides, self.card_names)
        start = len(self.read)
        self.subject = self.who()
        self.skip_all(vocabulary.BEFORE_VERB, self.card_names)
        has_verb = not self._at_card() and any(map(self.size_of, _VERBS_OF_A_SUBJECT))
        if self.subject.is_footballer and not (has_verb or self._plays_next_card()):
            self.go_back(start)
            side = self._leading_side()
            self.subject = Who(" ".join(self.read[start:]), side)

    def _plays_next_card(self) -> bool:
        """Whether the footballer plays a card that is named next, as in `il portiere adrenalina`.

        A square alone may be a shot's, as in `g23 al volo`, and `5A1 g9 scatto` is a substitution.
        """
        who = self.subject
        card = self.card_names.meaning(self.left[: self.size_of(self.card_names)])
        if card not in self.game.cards:
            return False
        if who.kind is None:
            return self.duel is not None and who.square in self.duel.squares
        return who.square is None or not set(who.words.split()).isdisjoint(vocabulary.AT)

    def _whistle(self, said_ref: bool) -> Parsed | None:
        """Read a correction or a call. Without `ref`, a card of the same name wins."""
        call_size = self.size_of(CALLS)
        size = self.size_of(_WITHOUT_REF)
        if not said_ref and self.size_of(self.card_names) >= (call_size or size):
            return None
        self.is_the_referees = True
        self.is_one_sided = False
        if call_size:
            return read_call(self)
        self.kind = kind = self.need(CORRECTIONS)
        if kind is c.Resign and (said_ref or self.subject.is_footballer):
            raise NotationError(notation_text.RESIGN)
        if kind in (c.Resign, c.Won):
            return self._of_a_side(kind)
        if kind not in (c.Allow, c.Award):
            return Entry(kind(*_ARGUMENTS[kind](self)))
        if not self.subject.words:
            self._read_subject()
        return read_call(self) if kind is c.Award else self._action()._replace(allow=True)

    def _of_a_side(self, kind: type) -> Entry:
        """Read `home resigns` or `vince il Bari`. The side must be named, whoever is due."""
        if kind is c.Won and self.duel and not self.duel.is_shot:
            self.skip_all(vocabulary.ARTICLES | {"contrast", "contrasto"}, self.sides)
        if not (self.subject.words or self.left):
            meanings = [Entry(kind(side)) for side in Side]
            raise AmbiguousEntry(notation_text.TWO_WAYS, entries=meanings)
        side = self._named_side()
        return Entry(kind(self.side() if side is None else side))

    def _named_side(self) -> Side | None:
        """The side of the subject, who may come after his verb: `para il portiere`."""
        if self.subject.words:
            return self.side_of(self.take_subject())
        self.skip_all((*vocabulary.OF, *vocabulary.FOR), self.sides)
        return self.side_of(self.who())

    def _shot_result(self) -> ShotResult | None:
        """`goal`, `gol di Rossi` or `saved`. A card of the very same name comes first."""
        if not self.size_of(_RESULTS) or self.next in self.game.cards:
            return None
        if self.size_of(self.card_names) > 1:
            return None
        return ShotResult(self.take(_RESULTS), self._named_side())

    def _action(self) -> Entry | Shorthand:
        side = self.subject.side
        if "".join(self.left[1:2]).isdigit():
            self.skip(vocabulary.GOT)
        self.kind = kind = None if self._at_card() else self.take(VERBS)
        self.is_one_sided = kind is not a.Place
        if kind is a.Pass and not (self.left or self.subject.is_footballer):  # it may be "I pass"
            raise NotationError(notation_text.PASS_ALONE, entry=EXAMPLES[kind], other=Entry(a.DONE))
        if kind is None:
            said = self._without_verb()
        elif kind in SMALL_WORDS:
            said = read_on_the_pitch(self, kind)
        elif kind is a.Roll:
            said = Entry(read_roll(self))
        elif kind is a.Play:
            said = self._with_its_runner(card_names.read_play(self, self.label, self.game))
        elif kind is a.Sub:
            said = Entry(substitutions.read_sub(self, self.game))
        elif kind is a.Draw:
            said = card_names.read_draw(self, self.game)
        else:
            said = Entry(kind(*_ARGUMENTS[kind](self)))
        if self.subject.words:  # the verb had no use for a footballer
            side = self.side_of(self.take_subject())
        return said._replace(side=side)

    def _with_its_runner(self, play: a.Play) -> Entry:
        """Add the footballer to a card that is played on one."""
        is_listed = play.card in self.game.cards
        if play.square or not (is_listed and card_names.names_footballer(play.card, self.game)):
            return Entry(play)
        if not (self.left or self.subject.is_footballer):
            raise NotationError(notation_text.NO_RUNNER, card=play.card)
        return Entry(a.Play(play.card, self.footballer()))

    def _at_card(self) -> bool:
        """Whether a verb's synonym starts a card's name, as the "tiro" of "tiro al volo" does."""
        size = self.size_of(VERBS)
        if tuple(self.left[:size]) not in VERBS.synonyms:
            return False
        cards = self.card_names
        misspelt = self.left[size:] and cards.abbreviated("-".join(self.left[: size + 1]) + "-")
        return self.size_of(cards) >= size or bool(misspelt)

    def card_alone(self) -> Entry:
        """The whole line as a card's full name, with or without a side before it."""
        card = self.take(self.card_names)
        side = None
        if card is None:
            side = self._leading_side()
            card = self.take(self.card_names)
        if card not in self.game.cards:
            raise NotationError(notation_text.NO_CARD)
        entry = self._with_its_runner(a.Play(card))
        self.end()
        return entry._replace(side=side)

    def _leading_side(self) -> Side | None:
        side: Side | None = self.take(self.sides)
        if side is not None:
            self.skip((":",))
        return side

    def _without_verb(self) -> Entry | Shorthand:
        if self.next.lstrip("+-").isdigit() or SIGNS.meaning(self.left):
            return Entry(read_roll(self))
        if substitutions.comes_next(self, self.game):
            return Entry(substitutions.read_sub(self, self.game))
        if is_square(self.next) or (self.next in vocabulary.FROM and self.left[1:]):
            return read_on_the_pitch(self, None)
        card = card_names.take_card(self, self.game)
        if card is None:
            raise self._not_understood()
        if card in self.game.decks and self.left:
            card = card_names.take_abbreviated(self, self.game, f"{card}-") or card
        if card in self.game.cards:
            return self._card_first(card)
        if self.left:
            self.go_back(len(self.read) - 1)
            raise self._not_understood()
        if card == BASE:
            meanings = [Entry(a.Draw(BASE)), Entry(a.Play(BASE))]
            raise AmbiguousEntry(notation_text.TWO_WAYS, entries=meanings)
        return Entry(a.Draw(card))

    def _card_first(self, card: str) -> Entry | Shorthand:
        """A card, with any shot or run after it: `tiro al volo g23`, `scatto g11 g15`."""
        if not self.left:
            return self._with_its_runner(a.Play(card))
        if card_names.names_footballer(card, self.game):
            said = read_on_the_pitch(self, None, card)
            if isinstance(said, Shorthand) and len(said.squares) == 2:
                return said._replace(verb=a.Move)
            return said
        if self.left[-1].endswith((*self.game.pitch.both_goals, *vocabulary.GOALMOUTH)):
            return read_on_the_pitch(self, a.Shoot, card)
        return Entry(a.Play(card))

    def _not_understood(self) -> NotationError:
        cards = (name for card in self.game.cards for name in vocabulary.CARDS.get(card, (card,)))
        error = self.unknown(A_VERB, [*VERBS.names, *self.sides.names, *_OTHER_OPENINGS, *cards])
        return NotationError(notation_text.TYPO, **error.facts) if error.facts["guess"] else error

    def score(self) -> tuple[Any, ...]:
        home = self.number()
        self.skip(("-", "a", "to"))
        return home, self.number()

    def amount(self) -> int:
        """A number whose sign matters, even where it touches the word before: `home-3`."""
        joined = self.next.isdigit() and re.search(r"[-\u2010-\u2014\u2212][0-9]+$", self.text)
        return -self.number() if joined else self.number()


_ARGUMENTS: Final[dict[type, Callable[[_Reader], tuple[Any, ...]]]] = {
    **dict.fromkeys((a.Done, a.End, c.FullTime), lambda _: ()),
    **dict.fromkeys((a.Taker, c.SetBall, c.Book, c.SendOff), lambda line: (line.footballer(),)),
    c.Put: lambda line: (line.footballer(), line.square()),
    c.HalfTime: lambda line: (line.side() if line.left else None,),
    **dict.fromkeys(
        (c.Give, c.Take), lambda line: (line.side(), card_names.last_card(line, line.game))
    ),
    **dict.fromkeys((c.SetPoints, c.Spend), lambda line: (line.amount(),)),
    **dict.fromkeys((c.SetTurn, c.AddGoal), lambda line: (line.side(),)),
    c.SetScore: _Reader.score,
    c.AdjustTotal: lambda line: (line.side(), line.amount()),
}


def read_roll(words: WordStream) -> a.Roll | None:
    """Dice or their total, and the sign die; None if nothing is left to read."""
    if not words.left:
        return None
    words.skip(vocabulary.BEFORE_DIE)
    if SIGNS.meaning(words.left):  # the sign die alone
        return a.Roll(0, words.need(SIGNS))
    faces = [_die(words)]
    while words.left:
        # Between two faces, a sign only parts them: `3+4`, `3 - 4`.
        start = len(words.read)
        words.skip(("+", "-", *vocabulary.AND))
        words.skip(vocabulary.BEFORE_DIE)
        if not words.next.lstrip("+-").isdigit():
            words.go_back(start)
            break
        faces.append(_die(words))
    sign = words.take(SIGNS)
    if sign is None and words.left:
        if not words.next.isalnum():
            raise NotationError(notation_text.AFTER_DICE, word=words.next, mended=words.mended(1))
        raise words.unknown(A_SIGN._replace(unknown=notation_text.AFTER_DICE), SIGNS.names)
    return a.Roll(faces[0], sign) if len(faces) == 1 else a.Roll.of(*faces, sign=sign)


def _die(words: WordStream) -> int:
    if words.next.startswith(("+", "-")) and words.next[1:]:
        raise NotationError(notation_text.SIGNED_DIE, word=words.next)
    return words.number()


def split_entries(arguments: Sequence[str]) -> list[str]:
    """A command's arguments as entries: several in quotes, or the words of one without."""
    words = [tokens(argument) for argument in arguments]
    pairs = list(pairwise(words))
    if pairs and len(arguments[0].split()) == 1:
        quoted = any(len(argument.split()) > 1 for argument in arguments)
        if _goes_on(*pairs[0]) or not (quoted or all(map(_is_whole, words))):
            return [" ".join(arguments)]
    for first, second in pairs:
        if len(first) == len(second) == 1 and _goes_on(first, second):
            raise AmbiguousEntry(notation_text.LOOSE_WORDS, word=" ".join(first + second))
    return list(arguments)


def _goes_on(first: list[str], second: list[str]) -> bool:
    """Whether two neighbouring arguments may be parts of one entry, such as `roll` and `7`."""
    verb = VERBS.meaning(first)
    word = "".join(first[:1])
    following = "".join(second[:1])
    if verb is a.Roll:
        return following.lstrip("+-").isdigit() or SIGNS.meaning(second) is not None
    if word.isdigit():
        return len(first) == len(second) == 1 and following.lstrip("+-").isdigit()
    if verb is a.Contrast or (len(first) == 1 and is_square(word) and len(word) < 4):
        return len(second) == 1 and is_square(following) and len(following) < 4
    opens = verb or SIDES.meaning(first) or word in vocabulary.REFEREE or CALLS.meaning(first)
    return bool(opens) and verb not in (a.Done, a.End)


def _is_whole(words: list[str]) -> bool:
    """Whether an unquoted argument is an entry by itself, in any match."""
    alone = VERBS.meaning(words) in (a.Done, a.End, a.Roll, a.Contrast)
    return alone or (bool(words) and all(word.isdigit() or is_square(word) for word in words))


def without_comment(line: str) -> str:
    """A record's line up to its `#`. A correction's reason runs to the end of the line."""
    text = line.partition("#")[0]
    return (line if ":" in text else text).strip()
