"""Reading an entry's words. What needs the position is left to `shorthand.py` and `meaning.py`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, Final, NamedTuple

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import AmbiguousEntry, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import harmless
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.notation import card_names, splitting, substitutions, vocabulary
from calcio_zona.notation.calls import Call, read_call
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.examples import EXAMPLES
from calcio_zona.notation.vocabulary import KICK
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
    card_phrases,
    is_square,
    tokens,
)
from calcio_zona.sentences import notation_text

# An entry's words, a card's label and a reason have a limit each, so that none crowds out another.
_MAX_TEXT: Final = 3 * MAX_LINE + 20
_ON_THE_PITCH: Final = (a.Move, a.Pass, a.Cross, a.Shoot, a.Contrast, KICK)
_OTHER_OPENINGS: Final = (*vocabulary.REFEREE, *vocabulary.CORRECTIONS[c.Resign])


class Shorthand(NamedTuple):
    """Words that only a position can turn into entries, such as `g19 g23 with tiro al volo`."""

    verb: type | str | None  # an action's type, or `KICK`
    squares: tuple[Square, ...]
    cards: tuple[str, ...] = ()
    side: Side | None = None
    allow: bool = False
    reason: str = ""


class ShotResult(NamedTuple):
    """The word `goal` or `saved`. Only the position can tell which side has won."""

    is_goal: bool
    side: Side | None = None
    reason: str = ""


Parsed = Entry | Shorthand | Call | ShotResult


def read_entry(text: str, game: Game) -> Entry:
    """Read an entry that needs no position, as in a record. Raises `NotationError`."""
    said = read(text, game)
    if not isinstance(said, Entry):
        raise NotationError(notation_text.SPELL_OUT)
    return said


@lru_cache(maxsize=1 << 14)
def read(text: str, game: Game, sides: Phrases = SIDES) -> Parsed:
    """What a line says, with `sides` as the words for the two sides."""
    if len(text) > _MAX_TEXT:
        raise NotationError(notation_text.LONG, most=MAX_LINE)
    try:
        return _read(text, game, sides)
    except NotationError as error:
        raise _with_nearest(error, text, partial(_read, game=game, sides=sides)) from None


def _with_nearest(
    error: NotationError, text: str, reading: Callable[[str], Parsed]
) -> NotationError:
    """Improve an error's suggestion to a whole entry that can be read, where there is one."""

    def attempt(other: str) -> Parsed | None:
        try:
            return reading(other)
        except NotationError:
            return None

    mended, rest = error.facts.pop("mended", None), error.facts.pop("rest", None)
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


def _read(text: str, game: Game, sides: Phrases) -> Parsed:
    corrects = splitting.is_correction(text)
    head, reason = splitting.without_reason(text) if corrects else (text, "")
    head, label = card_names.without_label(splitting.undecorated(head))
    reader, reason = _Reader(head, label, game, sides), harmless(reason)
    if len(reason) > MAX_LINE:
        raise NotationError(notation_text.LONG_REASON, most=MAX_LINE)
    try:
        said = reader.whistle() or reader.of_a_side() or reader.shot_result() or reader.action()
        reader.end()
        if reason and not reader.is_the_referees:
            raise NotationError(notation_text.EXTRA, word=reason)
    except NotationError as error:
        # A card's name may begin as another entry does: "cross perfetto", "casa dolce casa".
        with suppress(NotationError):
            return _Reader(head, label, game, sides).card_alone()
        is_missing = not (reader.left or error.facts or set(vocabulary.WITH) & set(reader.read))
        if is_missing and (example := EXAMPLES.get(reader.kind)):
            raise NotationError(notation_text.AS_IN, cause=error, entry=example) from None
        raise
    return said._replace(reason=reason)


class _Reader(WordStream):
    """The grammar of an entry."""

    def __init__(self, text: str, label: str | None, game: Game, sides: Phrases) -> None:
        super().__init__(text)
        self.label, self.game, self.sides = label, game, sides
        self.kind: type | None = None  # once its verb has been read
        self.is_the_referees = False

    def whistle(self) -> Parsed | None:
        """Read a correction or a call. Without `ref`, a card or team of the same name wins."""
        said_ref = self.skip(vocabulary.REFEREE)
        side_size, size = self.size_of(self.sides), self.size_of(CORRECTIONS)
        is_call = self.size_of(CALLS, side_size)
        if CORRECTIONS.meaning(self.left[:size]) not in vocabulary.BY_THEMSELVES:
            size = 0
        if not (said_ref or is_call or size > side_size):
            return None
        if not said_ref and self.size_of(card_phrases(self.game), side_size) >= (is_call or size):
            return None
        self.is_the_referees = True
        return read_call(self, self.sides) if is_call else self._correction()

    def _correction(self) -> Parsed:
        self.kind = kind = self.need(CORRECTIONS)
        if kind is c.Allow:
            return self.action()._replace(allow=True)
        if kind is c.Resign:
            raise NotationError(notation_text.RESIGN)
        if kind is c.Award:
            return read_call(self, self.sides)
        return Entry(kind(*_ARGUMENTS[kind](self)))

    def shot_result(self) -> ShotResult | None:
        """`goal`, `gol di Rossi` or `saved`. A card of the very same name comes first."""
        is_goal = self.next in vocabulary.GOAL
        if not (is_goal or self.next in vocabulary.SAVED) or self.next in self.game.cards:
            return None
        if self.size_of(card_phrases(self.game)) > 1:
            return None
        self.advance()
        self.skip((*vocabulary.OF, *vocabulary.FOR))
        return ShotResult(is_goal, self.take(self.sides))

    def of_a_side(self) -> Entry | None:
        """Read `home resign` or `home wins`. The side must be named, whoever is due."""
        side_size = self.size_of(self.sides)
        rest = [word for word in self.left[side_size:] if word != ":"]
        if (kind := CORRECTIONS.meaning(rest)) not in (c.Resign, c.Won):
            return None
        if not side_size:
            meanings = [Entry(kind(side)) for side in Side]
            raise AmbiguousEntry(notation_text.TWO_WAYS, entries=meanings)
        side = self.side()
        self.advance(len(self.left))
        return Entry(kind(side))

    def action(self) -> Entry | Shorthand:
        side = self._leading_side()
        self.kind = kind = None if self._at_card() else self.take(VERBS)
        if kind is None:
            said = self._without_verb()
        elif kind in _ON_THE_PITCH:
            said = self._on_the_pitch(kind)
        elif kind is a.Roll:
            said = Entry(read_roll(self))
        elif kind is a.Play:
            said = Entry(card_names.read_play(self, self.label, self.game))
        elif kind is a.Sub:
            said = Entry(substitutions.read_sub(self, self.game))
        elif kind is a.Draw:
            said = card_names.read_draw(self, self.game)
        else:
            said = Entry(kind(*_ARGUMENTS[kind](self)))
        return said._replace(side=side)

    def _at_card(self) -> bool:
        """Whether a verb's synonym starts a card's name, as the "tiro" of "tiro al volo" does."""
        size = self.size_of(VERBS)
        if tuple(self.left[:size]) not in VERBS.synonyms:
            return False
        cards = card_phrases(self.game)
        misspelt = self.left[size:] and cards.abbreviated("-".join(self.left[: size + 1]) + "-")
        return self.size_of(cards) >= size or bool(misspelt)

    def card_alone(self) -> Entry:
        """The whole line as a card's full name, with or without a side before it."""
        card, side = self.take(card_phrases(self.game)), None
        if card is None:
            side, card = self._leading_side(), self.take(card_phrases(self.game))
        if card not in self.game.cards:
            raise NotationError(notation_text.NO_CARD)
        play = card_names.play_of(card, self, self.game)
        self.end()
        return Entry(play, side)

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
        if is_square(self.next) or (self.next in ("da", "from") and self.left[1:]):
            return self._on_the_pitch(None)
        card = card_names.take_card(self, self.game)
        if card is None:
            raise self._not_understood()
        if card in self.game.decks and self.left:
            card = card_names.take_abbreviated(self, self.game, f"{card}-") or card
        if card in self.game.cards:
            return self._card_first(card) or Entry(card_names.play_of(card, self, self.game))
        if self.left:
            self.left.insert(0, self.read.pop())
            raise self._not_understood()
        if card == BASE:
            meanings = [Entry(a.Draw(BASE)), Entry(a.Play(BASE))]
            raise AmbiguousEntry(notation_text.TWO_WAYS, entries=meanings)
        return Entry(a.Draw(card))

    def _card_first(self, card: str) -> Shorthand | None:
        """A card with its shot or its run after it: `tiro al volo g23`, `scatto g11 g15`."""
        ahead, squares = WordStream(" ".join(self.left)), list[Square]()
        with suppress(NotationError):
            while ahead.left:
                squares.append(ahead.square())
        if ahead.left or len(squares) not in (1, 2):
            return None
        if card_names.names_footballer(card, self.game):
            verb: type | None = a.Move if len(squares) == 2 else None
        else:
            verb = a.Shoot if any(squares[-1] in goal for goal in self.game.pitch.goals) else None
        self.advance(len(self.left) if verb else 0)
        return Shorthand(verb, tuple(squares), (card,)) if verb else None

    def _not_understood(self) -> NotationError:
        cards = (name for card in self.game.cards for name in vocabulary.CARDS.get(card, (card,)))
        error = self.unknown(A_VERB, [*VERBS.names, *self.sides.names, *_OTHER_OPENINGS, *cards])
        return NotationError(notation_text.TYPO, **error.facts) if error.facts["guess"] else error

    def _on_the_pitch(self, verb: type | str | None) -> Entry | Shorthand:
        if verb is a.Pass and not self.left:  # it may be "I pass"
            raise NotationError(notation_text.PASS_ALONE, entry=EXAMPLES[verb], other=Entry(a.DONE))
        squares: list[Square] = []
        least = 2 if verb is a.Move else 0 if verb is a.Contrast else 1
        cards = self._cards()  # `tira al volo g23`
        while len(squares) < least or (len(squares) < 2 and self.left and not self._at_cards()):
            squares.append(self.square())
        cards += self._cards()
        if deck := next((card for card in cards if card not in self.game.cards), None):
            raise NotationError(notation_text.DECK_PLAYED, deck=deck)
        if not isinstance(verb, type) or cards or len(squares) != max(least, 1):
            return Shorthand(verb, tuple(squares), tuple(cards))
        return Entry(verb(*squares))

    def _at_cards(self) -> bool:
        """Whether a card comes next: after "with", or by its name alone."""
        if self.next in vocabulary.WITH:
            return not any(map(is_square, self.left[1:2]))
        if not self.left or is_square(self.next):
            return False
        ahead = WordStream(" ".join(self.left))
        while not ahead.size_of(card_phrases(self.game)) and ahead.skip(vocabulary.BEFORE_CARD):
            pass
        return not is_square(ahead.next) and card_names.take_card(ahead, self.game) is not None

    def _cards(self) -> list[str]:
        cards, phrases = list[str](), card_phrases(self.game)
        while self._at_cards() or (cards and self.next in vocabulary.AND):
            while not self.size_of(phrases) and self.skip(vocabulary.BEFORE_CARD):
                pass
            cards.append(card_names.need_card(self, self.game))
        return cards

    def side(self) -> Any:
        return self.need(self.sides)

    def culprit(self) -> tuple[Any, ...]:
        self.skip(("per",))
        return (self.square(),)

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
    **dict.fromkeys((a.Place, c.Put), lambda line: (line.square(), line.square())),
    **dict.fromkeys((a.Taker, c.SetBall), lambda line: (line.square(),)),
    **dict.fromkeys((c.Book, c.SendOff), _Reader.culprit),
    c.HalfTime: lambda line: (line.side() if line.left else None,),
    **dict.fromkeys(
        (c.Give, c.Take), lambda line: (line.side(), card_names.last_card(line, line.game))
    ),
    **dict.fromkeys((c.SetPoints, c.Spend), lambda line: (line.amount(),)),
    **dict.fromkeys((c.SetTurn, c.Won), lambda line: (line.side(),)),
    c.SetScore: _Reader.score,
    c.AdjustTotal: lambda line: (line.side(), line.amount()),
}


def read_roll(words: WordStream) -> a.Roll | None:
    """Dice or their total, and the sign die; None if nothing is left to read."""
    if not words.left:
        return None
    if SIGNS.meaning(words.left):  # the sign die alone
        return a.Roll(0, words.need(SIGNS))
    faces = [_die(words)]
    while words.left:
        # Between two faces, a sign only parts them: `3+4`, `3 - 4`.
        if any(word.lstrip("+-").isdigit() for word in words.left[1:2]):
            words.skip(("+", "-", *vocabulary.AND))
        if not words.next.lstrip("+-").isdigit():
            break
        faces.append(_die(words))
    sign = words.take(SIGNS)
    if sign is None and words.left:
        if not words.next.isalnum():
            raise NotationError(notation_text.AFTER_DICE, word=words.next, mended=words.mended(1))
        raise words.unknown(A_SIGN._replace(unknown=notation_text.AFTER_DICE), SIGNS.names)
    return a.Roll(faces[0], sign) if len(faces) == 1 else a.Roll.of(*faces, sign=sign)


def _die(words: WordStream) -> int:
    if words.next[0] in "+-" and words.next[1:]:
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
    verb, word, following = VERBS.meaning(first), "".join(first[:1]), "".join(second[:1])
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
