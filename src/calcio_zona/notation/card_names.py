"""Reading the cards that an entry names."""

import re
from typing import Final

from calcio_zona.model import actions as a
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import AmbiguousEntry, NotationError
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import harmless, nearest
from calcio_zona.model.squares import Square
from calcio_zona.model.state import State
from calcio_zona.notation import vocabulary
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.word_stream import (
    A_CARD,
    MAX_LINE,
    WordStream,
    card_phrases,
    is_square,
    tokens,
)
from calcio_zona.rules.base.card_play import is_turn_card as belongs_to_the_turn
from calcio_zona.sentences import notation_text

_QUOTES: Final = '"\u201c\u201d\u00ab\u00bb'
_LABEL: Final = re.compile(
    rf"(.*?\b(?:play|gioca)\s+base\s*)[{_QUOTES}'](.*)[{_QUOTES}']\s*", re.I | re.S
)


def names_footballer(card: str, game: Game) -> bool:
    return game.effect_of(card).on_footballer


def is_turn_card(name: str, state: State) -> bool:
    """Whether a card belongs to the turn, and not to a contrast or a shot."""
    card = state.game.playable.get(name)
    return card is not None and belongs_to_the_turn(state, card)


def without_label(text: str) -> tuple[str, str | None]:
    """Split `play base "Muro"` into the entry's words and the quoted label, if it has one."""
    quoted = _LABEL.fullmatch(text)
    return (quoted[1], quoted[2]) if quoted else (text, None)


def labelled(label: str, game: Game) -> a.Play:
    """Return the play of the base card with that name, which the ruleset need not list."""
    # A colon would start a reason, and a `#` a comment, when the record is read back.
    label = harmless(re.sub(f"[{_QUOTES}:#]", " ", label))
    if len(label) > MAX_LINE:
        raise NotationError(notation_text.LONG, most=MAX_LINE)
    card = card_phrases(game).meanings.get(tuple(tokens(label)), BASE)
    return (
        a.Play(card) if card != BASE and game.deck_of(card) == BASE else a.Play(BASE, label=label)
    )


def take_card(words: WordStream, game: Game) -> str | None:
    """Read the card or deck that comes next, by its name or by a unique abbreviation."""
    phrases = card_phrases(game)
    if (card := words.take(phrases)) is not None:
        return str(card)
    return take_abbreviated(words, game)


def take_abbreviated(words: WordStream, game: Game, start: str = "") -> str | None:
    """The one card that the next word abbreviates, after `start` if that has been read."""
    cards = card_phrases(game).abbreviated(start + words.next)
    # After "al" or "ad" comes more of a name, as in "tiro al volo".
    links = vocabulary.LINKS.union(vocabulary.AND) - {"al", "ad"}
    if not cards or not all(is_square(word) or word in links for word in words.left[1:2]):
        return None
    if len(cards) > 1:
        raise AmbiguousEntry(notation_text.TWO_CARDS, word=start + words.next, names=cards)
    words.advance()
    return cards[0]


def need_card(words: WordStream, game: Game) -> str:
    words.skip_all(vocabulary.SMALL, card_phrases(game))
    card = take_card(words, game)
    if card is None:
        raise words.unknown(A_CARD, card_phrases(game).names)
    return card


def last_card(words: WordStream, game: Game) -> str:
    """The card or deck that ends an entry."""
    return words.spelled(game)[0] if _is_spelled(words, game, 1) else need_card(words, game)


def _is_spelled(words: WordStream, game: Game, count: int) -> bool:
    typed = words.as_typed()
    return len(typed) == count and card_phrases(game).spelled.issuperset(typed)


def read_play(words: WordStream, label: str | None, game: Game) -> a.Play:
    """What follows `play`. The footballer of a card such as scatto may be left to read."""
    typed = words.as_typed()
    runner = len(typed) == 2 and typed[0] in game.cards and names_footballer(typed[0], game)
    if runner and is_square(typed[1]):
        words.advance(len(words.left))
        return a.Play(typed[0], Square(typed[1]))
    card = last_card(words, game)
    if card == BASE:
        return _unquoted(words, game) if label is None else labelled(label, game)
    if card in game.decks:
        raise NotationError(notation_text.DECK_PLAYED, deck=card)
    return a.Play(card)


def _unquoted(words: WordStream, game: Game) -> a.Play:
    """Read a base card's own name without quotes. A near miss of a known name is a typo."""

    play = labelled(re.split(r"(?i)(?:play|gioc).*?\Wbase\W*", words.text, maxsplit=1)[-1], game)
    words.skip_all(vocabulary.SMALL)
    if not words.left:
        return a.Play(BASE)
    typed = "-".join([BASE, *words.left])
    near = nearest(typed, card_phrases(game).names, 0.8)
    if play.card == BASE and near:
        mended = " ".join((*words.read[:-1], near))
        raise NotationError(notation_text.CARD, word=typed, guess=near, mended=mended)
    words.advance(len(words.left))
    return play


def read_draw(words: WordStream, game: Game) -> Entry:
    """What follows `draw`: a deck, a card, or both."""
    if _is_spelled(words, game, 2) and words.as_typed()[0] in game.decks:
        deck, card = words.spelled(game)
        return Entry(a.Draw(deck), card=card)
    between = vocabulary.SMALL.union(vocabulary.FROM, vocabulary.OF)
    words.skip_all(between, card_phrases(game))
    if not words.left and not _is_spelled(words, game, 1):
        raise NotationError(notation_text.NO_DECK, entries=[Entry(a.Draw(d)) for d in game.decks])
    first = last_card(words, game)
    words.skip_all(vocabulary.SMALL, card_phrases(game))
    if first not in game.decks:
        return Entry(a.Draw(game.deck_of(first)), card=first)
    return Entry(a.Draw(first), card=last_card(words, game) if words.left else None)
