"""Reading a substitution, in either order: `e4 con libero`, `4L2 for e4`, `esce e4 entra 4L2`."""

from typing import Final

from calcio_zona.model.actions import Sub
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.notation import vocabulary
from calcio_zona.notation.entries import ANY_SPEED
from calcio_zona.notation.word_stream import (
    WordStream,
    card_phrases,
    is_mark,
    is_square,
    role_phrases,
)
from calcio_zona.sentences import notation_text

_TOWARDS: Final = frozenset({"to", "al", "all"})  # "g9 al centrocampista"
_FILLERS: Final = frozenset(
    {
        *vocabulary.LINKS,
        *vocabulary.ARTICLES,
        *vocabulary.INSTEAD,
        *vocabulary.AND,
        *vocabulary.GOES_OFF,
        *vocabulary.COMES_ON,
        "col",
        "by",
    }
)


def comes_next(words: WordStream, game: Game) -> bool:
    """Whether words with no verb begin with a square and a substitute, in either order."""
    is_pass = is_square(words.next) and not _TOWARDS.isdisjoint(words.left[1:2])
    if is_pass or words.size_of(card_phrases(game)):
        return False
    ahead = WordStream(" ".join(word for word in words.left if word not in _FILLERS))
    square_first = is_square(ahead.next)
    if square_first:
        ahead.advance()
    is_named = _at_substitute(ahead, game)
    ahead.advance(ahead.size_of(role_phrases(game)) or 1)
    return is_named and (square_first or is_square(ahead.next))


def read_sub(words: WordStream, game: Game) -> Sub:
    _skip_fillers(words, game)
    if _at_substitute(words, game):
        mark = _substitute(words, game)
        words.skip_all(_FILLERS)
        square = words.square()
    else:
        square = words.square()
        _skip_fillers(words, game)
        mark = _substitute(words, game)
    if not words.size_of(card_phrases(game)):
        words.skip((*vocabulary.GOES_OFF, *vocabulary.COMES_ON))
    words.skip(vocabulary.PAY)
    return Sub(square, mark, words.cards(game))


def _skip_fillers(words: WordStream, game: Game) -> None:
    """The `a` of "a striker" and the `l` of "l'attaccante" are also the letters of roles."""
    while words.next in _FILLERS:
        ahead = WordStream(" ".join(words.left[1:]))
        if words.next.upper() in game.roles and not _at_substitute(ahead, game):
            return
        words.advance()


def _at_substitute(words: WordStream, game: Game) -> bool:
    return bool(words.size_of(role_phrases(game)) or is_mark(words.next))


def _substitute(words: WordStream, game: Game) -> Mark:
    """A mark; or a role, by its name or its letter."""
    name = words.take(role_phrases(game)) or words.word(notation_text.NO_MARK).upper()
    return Mark(ANY_SPEED, name, 0) if name in game.roles else game.known(Mark.parse(name))
