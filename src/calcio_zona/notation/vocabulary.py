"""The notation's words: English first, Italian second, then other spellings that are read."""

from typing import Any, Final

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.sides import AWAY, HOME
from calcio_zona.model.state import Restart

Words = dict[Any, tuple[str, ...]]

SIDES: Final[Words] = {HOME: ("home", "casa"), AWAY: ("away", "ospiti", "ospite")}
SIGNS: Final[Words] = {a.Sign.PLUS: ("plus", "più", "+"), a.Sign.MINUS: ("minus", "meno", "-")}
REFEREE: Final = ("ref", "arbitro", "referee")
PAY: Final = ("pay", "paga")
GOAL: Final = ("goal", "gol", "rete")
WITH: Final = ("with", "con")
AND: Final = ("and", "e")
LINKS: Final = frozenset(
    {"-", "a", "da", "in", "su", "con", "to", "from", "on", "at", "with", "for"}
)

VERBS: Final[Words] = {
    a.Roll: ("roll", "dadi"),
    a.Move: ("move", "muovi"),
    a.Pass: ("pass", "passa"),
    a.Cross: ("cross", "cross"),
    a.Shoot: ("shoot", "tira"),
    a.Contrast: ("contrast", "contrasta", "tackle"),
    a.Play: ("play", "gioca"),
    a.Draw: ("draw", "pesca"),
    a.Sub: ("sub", "cambia"),
    a.Taker: ("taker", "batte"),
    a.Place: ("place", "piazza"),
    a.Done: ("done", "fatto", "ok", "no", "nothing", "niente"),
    a.End: ("end", "fine", "end-turn", "fine-turno", "fine-del-turno"),
}

CORRECTIONS: Final[Words] = {
    c.Allow: ("allow", "consenti"),
    c.Put: ("put", "metti"),
    c.SetBall: ("ball", "palla"),
    c.SetPoints: ("points", "punti"),
    c.SetTurn: ("turn", "turno"),
    c.SetScore: ("score", "punteggio"),
    c.AdjustTotal: ("total", "totale"),
    c.Give: ("give", "dai"),
    c.Take: ("take", "togli"),
    c.Book: ("book", "ammonisci"),
    c.SendOff: ("send-off", "espelli"),
    c.FullTime: ("full-time", "fischio-finale", "fine-partita"),
    c.Award: ("restart", "ripresa"),
    c.Resign: ("resign", "abbandona", "resigns", "si-ritira"),
}

# These cannot be mistaken for a coach's entry, and so need no `ref`.
BY_THEMSELVES: Final = (c.Book, c.SendOff)

RESTARTS: Final[Words] = {
    Restart.THROW_IN: ("throw-in", "rimessa", "rimessa-laterale"),
    Restart.CORNER: ("corner", "angolo", "calcio-d-angolo"),
    Restart.GOAL_KICK: ("goal-kick", "rinvio", "rinvio-dal-portiere"),
    Restart.KICK_OFF: ("kick-off", "inizio", "calcio-d-inizio", "kickoff"),
    Restart.FREE_KICK: ("free-kick", "punizione"),
    Restart.PENALTY: ("penalty", "rigore"),
}

# The 01L cards keep their printed names in both languages.
CARDS: Final[Words] = {
    "base-move": ("base-move", "base-movimento"),
    "base-contrast": ("base-contrast", "base-contrasto"),
    "base-shot": ("base-shot", "base-tiro"),
    "base-save": ("base-save", "base-parata"),
}
