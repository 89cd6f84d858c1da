"""The five things that a table asks about."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from calcio_zona.model.game import Game
from calcio_zona.text.voice import Voice
from calcio_zona.web import wire
from calcio_zona.web.companion import cards, duels, libero, out_of_play
from calcio_zona.web.companion.consulting import Consultation, Paused
from calcio_zona.web.requests import Asking

TOPICS: Final[dict[str, Callable[[Consultation], None]]] = {
    "out": out_of_play.consult,
    "card": cards.consult,
    "contrast": partial(duels.consult, False),
    "shot": partial(duels.consult, True),
    "libero": libero.consult,
}


def help_with(asking: Asking, game: Game, voice: Voice) -> wire.Help:
    """As far as the taps so far lead."""
    asked = Consultation(asking.facts, game, voice)
    with suppress(Paused):
        TOPICS[asking.topic](asked)
    return asked.help
