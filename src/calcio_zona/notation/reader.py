"""Reading an entry. What needs the position to be understood is left to `meaning.py`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.cards import BASE, Effect
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import ROLES, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import harmless
from calcio_zona.notation import vocabulary
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.words import (
    CORRECTIONS,
    MAX_LINE,
    RESTARTS,
    SIDES,
    SIGNS,
    VERBS,
    Words,
    card_phrases,
    tokens,
)

_QUOTES: Final = '"\u201c\u201d\u00ab\u00bb'
_LABEL: Final = re.compile(
    rf"(.*?\b(?:play|gioca)\s+base\s*)[{_QUOTES}'](.*)[{_QUOTES}']\s*", re.I | re.S
)


@lru_cache(maxsize=1 << 14)
def read_entry(text: str, game: Game) -> Entry:
    """What a line says. Raises `NotationError`."""
    if len(text) > MAX_LINE:
        raise NotationError("notation/long", most=MAX_LINE)
    if tokens(text)[:1] and tokens(text)[0] in vocabulary.REFEREE:
        return _correction(text, game)
    return _action(text, game)


def _correction(text: str, game: Game) -> Entry:
    head, _, reason = text.partition(":")
    quoted = _LABEL.fullmatch(head)
    words = Words(quoted[1] if quoted else head)
    words.skip(vocabulary.REFEREE)
    kind = words.need(CORRECTIONS)
    if kind is c.Allow:
        entry = _action_from(words, head, game)._replace(allow=True)
    else:
        entry = Entry(kind(*_ARGUMENTS[kind](words, game)))
        words.end()
    return entry._replace(reason=harmless(reason))


def _action(text: str, game: Game) -> Entry:
    quoted = _LABEL.fullmatch(text)
    return _action_from(Words(quoted[1] if quoted else text), text, game)


def _action_from(words: Words, text: str, game: Game) -> Entry:
    side, kind = words.take(SIDES), words.need(VERBS)
    if kind is a.Roll:
        entry = Entry(read_roll(words), side)
    elif kind is a.Play:
        entry = Entry(_play(words, text, game), side)
    elif kind is a.Draw:
        entry = _draw(words, game)._replace(side=side)
    else:
        entry = Entry(kind(*_ARGUMENTS[kind](words, game)), side)
    words.end()
    return entry


def read_roll(words: Words) -> a.Roll | None:
    if not words.left:
        return None
    faces: list[int] = []
    while True:
        # Between two faces, a sign only parts them: `3+4`, `3 - 4`.
        faces.append(abs(words.number()) if faces else words.number())
        if len(words.left) > 1 and words.left[1].isdigit():
            words.skip(("+", "-", "e", "and"))
        if not words.left or not words.left[0].lstrip("+-").isdigit():
            break
    if faces[0] < 0:
        raise NotationError("notation/number", word=faces[0])
    sign = words.need(SIGNS) if words.left else None
    return a.Roll(faces[0], sign) if len(faces) == 1 else a.Roll.of(*faces, sign=sign)


def _play(words: Words, text: str, game: Game) -> a.Play:
    phrases = card_phrases(game)
    card = words.need(phrases)
    if card == BASE:
        quoted = _LABEL.fullmatch(text)
        label = quoted[2] if quoted else re.split(r"base\W*", text, maxsplit=1, flags=re.I)[-1]
        card = phrases.meanings.get(tuple(tokens(label)), BASE)
        if card == BASE or game.deck_of(card) != BASE:
            return _unlisted(words, label, game)
        words.left = []
    elif card in game.decks:
        raise NotationError("notation/no-card")
    scatto = game.cards[card].effect is Effect.SCATTO
    if scatto and not words.left:
        raise NotationError("notation/no-runner", card=card)
    return a.Play(card, words.square() if scatto else None)


def _unlisted(words: Words, label: str, game: Game) -> a.Play:
    """A real base card by its own name. Without quotes, a near miss is a typo instead."""
    from difflib import get_close_matches

    typed = "-".join([BASE, *words.left])
    if words.left and (near := get_close_matches(typed, card_phrases(game).names, 1, 0.8)):
        raise NotationError("notation/card", word=typed, guess=near[0])
    words.left = []
    # A colon would start a reason, and a `#` a comment, when the record is read back.
    return a.Play(BASE, label=harmless(re.sub(f"[{_QUOTES}:#]", " ", label)))


def _draw(words: Words, game: Game) -> Entry:
    if not words.left:
        raise NotationError("notation/no-deck", known=tuple(game.decks))
    first = words.need(card_phrases(game))
    if first not in game.decks:
        return Entry(a.Draw(game.deck_of(first)), card=first)
    return Entry(a.Draw(first), card=words.need(card_phrases(game)) if words.left else None)


def _sub(words: Words, game: Game) -> tuple[Any, ...]:
    square = words.square()
    words.skip(vocabulary.LINKS - {"a"})  # "a" is the attacker
    name = words.word("mark").upper()
    # A speed of 0 stands for "whoever on the bench has this role".
    mark = Mark(0, name, 0) if name in tuple(ROLES) else Mark.parse(name)
    return square, mark, words.cards(game) if words.skip(vocabulary.PAY) else ()


def _award(words: Words, _: Game) -> tuple[Any, ...]:
    return words.need(RESTARTS), words.need(SIDES), words.square() if words.left else None


def _score(words: Words, _: Game) -> tuple[Any, ...]:
    home = words.number()
    words.skip(("-", "a", "to"))
    return home, words.number()


_Reader = Callable[[Words, Game], tuple[Any, ...]]
_ARGUMENTS: Final[dict[type, _Reader]] = {
    **dict.fromkeys((a.Done, a.End, c.FullTime), lambda w, _: ()),
    **dict.fromkeys((a.Move, a.Place, c.Put), lambda w, _: (w.square(), w.square())),
    **dict.fromkeys(
        (a.Pass, a.Cross, a.Shoot, a.Contrast, a.Taker, c.SetBall, c.Book, c.SendOff),
        lambda w, _: (w.square(),),
    ),
    **dict.fromkeys((c.Give, c.Take), lambda w, game: (w.need(SIDES), w.need(card_phrases(game)))),
    a.Sub: _sub,
    c.SetPoints: lambda w, _: (w.number(),),
    c.SetTurn: lambda w, _: (w.need(SIDES),),
    c.SetScore: _score,
    c.AdjustTotal: lambda w, _: (w.need(SIDES), w.number()),
    c.Award: _award,
}


def split_entries(arguments: Sequence[str]) -> list[str]:
    """A command's arguments as entries: several in quotes, or the words of one without."""
    if len(arguments) > 1 and len(arguments[0].split()) == 1:
        verb = VERBS.meanings.get(tuple(tokens(arguments[0])))
        dice_follow = arguments[1].lstrip()[:1].isdigit()
        if verb not in (a.Done, a.End, a.Roll) or dice_follow:
            return [" ".join(arguments)]
    return list(arguments)


def without_comment(line: str) -> str:
    """A record's line up to its `#`. A correction's reason runs to the end of the line."""
    text = line.partition("#")[0]
    return (line if ":" in text else text).strip()
