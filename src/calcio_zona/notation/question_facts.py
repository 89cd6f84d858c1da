"""Reading the facts of a question that is asked without a board, in either language.

A fact that was not given reads as None.
"""

from collections.abc import Sequence
from typing import Final

from calcio_zona.model.actions import Roll
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.notation import vocabulary
from calcio_zona.notation.reader import read_roll
from calcio_zona.notation.word_stream import RESTARTS, WordStream, card_phrases, tokens
from calcio_zona.sentences import error_text

_CHOICES: Final[vocabulary.Spellings] = {
    "own": ("own", "propria"),
    "other": ("other", "avversaria"),
    "carrier": ("carrier", "portatore", "shooter", "tiratore"),
    "opponent": ("opponent", "avversario", "challenger", "keeper", "portiere"),
    "turn": ("turn", "turno"),
    "other-turn": ("other-turn", "turno-avversario"),
    "contrast": ("contrast", "contrasto"),
    "shot": ("shot", "tiro"),
    "own-goal": ("own-goal", "difesa", "defence"),
    "midfield": ("midfield", "centrocampo"),
    "other-goal": ("other-goal", "attacco", "attack"),
    "flank": ("flank", "fascia"),
    "own-half": ("own-half", "metà-propria", "propria-metà", "own", "propria"),
    "other-half": ("other-half", "metà-avversaria", "other", "avversaria"),
}


def number(place: str, text: str | None, least: int = 0) -> int | None:
    """Read a number. `place` is where it was typed, for an error to point at."""
    if not (text := (text or "").strip()):
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 3 and int(text) >= least):
        cause = NotationError(error_text.POSITION_RANGE, word=text, least=least, most=99)
        raise NotationError(error_text.AT, place=place, cause=cause)
    return int(text)


def choice(place: str, text: str | None, choices: Sequence[str]) -> str | None:
    if not (typed := tokens(text or "")):
        return None
    for each in choices:
        if typed in map(tokens, _CHOICES[each]):
            return each
    known = dict.fromkeys(word for each in choices for word in _CHOICES[each][:2])
    raise NotationError(error_text.VALUE_CHOICE, place=place, word=text, limit=list(known))


def card(text: str | None, game: Game) -> str | None:
    """Read a card, or a deck for any of its cards."""
    return card_phrases(game).read(text) if text and text.strip() else None


def earlier_card(text: str | None, game: Game) -> str | None:
    """The same, or "none"."""
    return "none" if tokens(text or "") in (["none"], ["nessuna"]) else card(text, game)


def mark(text: str | None, game: Game) -> Mark | None:
    """Read a mark, or a role for the squad's first footballer of that role."""
    if not (text := (text or "").strip().upper()):
        return None
    role = "L" if text == "LIBERO" else text
    return next((m for m in game.squad if m.role == role), None) or game.known(Mark.parse(text))


def restart(text: str) -> tuple[Restart | None, Roll | None]:
    words = WordStream(text)
    kind = words.need(RESTARTS) if words.left else None
    roll = read_roll(words)
    words.end()
    return kind, roll
