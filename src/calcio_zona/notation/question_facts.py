"""Reading the facts of a question that is asked without a board, in either language."""

from collections.abc import Mapping, Sequence
from typing import Final

from calcio_zona.model.actions import Roll
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.model.state import Restart
from calcio_zona.notation import vocabulary
from calcio_zona.notation.reader import read_roll
from calcio_zona.notation.word_stream import RESTARTS, WordStream, card_phrases, tokens
from calcio_zona.sentences import error_text

CHOICES: Final[vocabulary.Spellings] = {
    "yes": ("yes", "sì", "y", "s"),
    "no": ("no", "no", "n"),
    "own": ("own", "propria"),
    "other": ("other", "avversaria"),
    "carrier": ("carrier", "portatore", "shooter", "tiratore"),
    "opponent": ("opponent", "avversario", "challenger", "keeper", "portiere"),
    "before-dice": ("before", "prima", "before-dice"),
    "after-dice": ("after", "dopo", "after-dice"),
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


def shown(choice: str, lang: str) -> str:
    """Return the word by which a prompt offers a choice."""
    words = CHOICES | vocabulary.RESTARTS | vocabulary.SIGNS | vocabulary.CARDS
    return words[choice][LANGUAGES.index(lang)] if choice in words else choice


class TypedFacts:
    """What was typed for each fact. One that was not given reads as None.

    `places` says where each fact is typed, for an error to point at.
    """

    def __init__(self, facts: Mapping[str, str | None], places: Mapping[str, str]) -> None:
        self.facts, self.places = facts, places

    def _text(self, name: str) -> str:
        return (self.facts.get(name) or "").strip()

    def number(self, name: str, least: int = 0) -> int | None:
        if not (text := self._text(name)):
            return None
        if not (text.isascii() and text.isdigit() and len(text) < 3 and int(text) >= least):
            cause = NotationError(error_text.POSITION_RANGE, word=text, least=least, most=99)
            raise NotationError(error_text.AT, place=self.places[name], cause=cause)
        return int(text)

    def choice(self, name: str, choices: Sequence[str]) -> str | None:
        if not (text := self._text(name)):
            return None
        for choice in choices:
            if tokens(text) in map(tokens, CHOICES[choice]):
                return choice
        known = dict.fromkeys(word for choice in choices for word in CHOICES[choice][:2])
        raise NotationError(
            error_text.VALUE_CHOICE, place=self.places[name], word=text, limit=list(known)
        )

    def card(self, name: str, game: Game) -> str | None:
        """A card, or a deck for any of its cards."""
        text = self._text(name)
        return card_phrases(game).read(text) if text else None

    def mark(self, name: str, game: Game) -> Mark | None:
        if not (text := self._text(name).upper()):
            return None
        role = "L" if text == "LIBERO" else text
        return next((m for m in game.squad if m.role == role), None) or game.known(Mark.parse(text))

    def restart(self) -> tuple[Restart | None, Roll | None]:
        words = WordStream(" ".join(map(self._text, ("restart", "dice", "sign"))))
        kind = words.need(RESTARTS) if words.left else None
        roll = read_roll(words)
        words.end()
        return kind, roll
