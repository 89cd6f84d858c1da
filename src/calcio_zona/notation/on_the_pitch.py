"""Reading a run, a kick or a contrast: its squares and its cards, in any order."""

from typing import Final, NamedTuple

from calcio_zona.model import actions as a
from calcio_zona.model.errors import NotationError
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.notation import card_names, vocabulary
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.vocabulary import KICK
from calcio_zona.notation.who import WhoReader
from calcio_zona.notation.word_stream import is_square
from calcio_zona.sentences import notation_text

Verb = type | str | None
"""An action's type, `KICK`, or None if no verb was said."""

_KICKS: Final = (a.Pass, a.Cross, a.Shoot, KICK)
_SMALL: Final = vocabulary.SMALL | vocabulary.LINKS
_THINGS: Final = (*vocabulary.BALL, *vocabulary.GOALMOUTH)
SMALL_WORDS: Final[dict[Verb, frozenset[str]]] = {
    **dict.fromkeys((None, a.Move, a.Place), _SMALL),
    **dict.fromkeys(_KICKS, _SMALL.union(vocabulary.BALL)),
    a.Contrast: _SMALL.union(vocabulary.AGAINST),
}
"""The verbs of the pitch, each with the words that may stand before its squares."""


class Shorthand(NamedTuple):
    """Words that only a position can turn into entries, such as `g19 g23 with tiro al volo`."""

    verb: Verb
    squares: tuple[Square, ...]
    cards: tuple[str, ...] = ()
    at_goal: bool = False  # "in porta" was said in place of the last square
    side: Side | None = None
    allow: bool = False
    reason: str = ""


def read_on_the_pitch(words: WhoReader, verb: Verb, *cards: str) -> Entry | Shorthand:
    """Read what follows the verb. `cards` are those that came before it."""
    source = words.footballer(has_ball=verb in _KICKS) if words.subject.is_footballer else None
    others = list[Square]()
    at_goal = False
    while words.left:
        start = len(words.read)
        if more := _cards(words):
            cards += more
            continue
        links = set(words.skip_all(SMALL_WORDS[verb]))
        is_source = not links.isdisjoint(vocabulary.FROM)
        if not is_source and len(others) + (source is not None) + at_goal == 2:
            words.go_back(start)  # it is left over
            break
        if verb in (None, KICK, a.Shoot) and not is_source and words.skip(vocabulary.GOALMOUTH):
            at_goal = True
            continue
        # In `passa il portiere` he is the one who passes, unlike in `passa al portiere`.
        if verb in _KICKS and words.size_of(words.roles) and links.isdisjoint(vocabulary.TO):
            is_source = True
        square = words.footballer(has_ball=verb in _KICKS if is_source else verb is a.Contrast)
        if not is_source:
            others.append(square)
        elif source in (None, square) and len(others) + at_goal < 2:
            source = square
        else:
            raise NotationError(notation_text.TWO_SOURCES, square=source or others[0], other=square)
    if source is not None and not (others or at_goal):
        if verb is a.Contrast:
            others.append(words.position.ball)
        elif verb in (a.Pass, a.Cross, KICK):
            raise NotationError(notation_text.NO_SQUARE)
        at_goal = verb is a.Shoot
    squares = (source, *others) if source else tuple(others)
    return _checked(Shorthand(a.Shoot if at_goal else verb, squares, cards, at_goal), words)


def _checked(said: Shorthand, words: WhoReader) -> Entry | Shorthand:
    """Refuse words that lack a square, and make an `Entry` of those that need no position."""
    verb = said.verb
    squares = said.squares
    cards = said.cards
    least = 2 if verb in (a.Move, a.Place) else 0 if verb is a.Contrast or said.at_goal else 1
    if len(squares) < least:
        raise NotationError(notation_text.NO_SQUARE)
    if deck := next((card for card in cards if card not in words.game.cards), None):
        raise NotationError(notation_text.DECK_PLAYED, deck=deck)
    is_card_alone = verb is None and len(squares) == len(cards) == 1
    if is_card_alone and card_names.names_footballer(cards[0], words.game):  # `g9 scatta`
        return Entry(a.Play(cards[0], squares[0]))
    if isinstance(verb, type) and len(squares) == max(least, 1) and not (cards or said.at_goal):
        return Entry(verb(*squares))
    return said


def _cards(words: WhoReader) -> tuple[str, ...]:
    """Read any cards that come next, after "with" or by their names alone."""
    start = len(words.read)
    links = words.skip_all(vocabulary.BEFORE_CARD, words.card_names)
    # "palla" is the ball here, and is not short for Palla fuori.
    is_other = is_square(words.next) or words.size_of(words.roles) or words.next in _THINGS
    if words.size_of(words.card_names) or not is_other:
        read = card_names.need_card if set(links) & set(vocabulary.WITH) else card_names.take_card
        if card := read(words, words.game):
            return card, *_cards(words)
    words.go_back(start)
    return ()
