"""An entry of each kind that takes arguments, to show to someone who has left one out."""

from typing import Final

from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.cards import BASE
from calcio_zona.model.footballers import Mark
from calcio_zona.model.sides import HOME
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart
from calcio_zona.notation.entries import Entry

_FROM: Final = Square("g11")
_TO: Final = Square("g13")
_ACTS: Final[tuple[a.Action | c.Correction, ...]] = (
    a.Move(_FROM, _TO),
    a.Pass(_TO),
    a.Cross(Square("h20")),
    a.Shoot(Square("g23")),
    a.Contrast(_FROM),
    a.Play("adrenalina"),
    a.Sub(_FROM, Mark.parse("5A1")),
    a.Taker(_FROM),
    a.Place(_FROM, _TO),
    c.Put(_FROM, _TO),
    c.SetBall(_FROM),
    c.SetPoints(5),
    c.SetTurn(HOME),
    c.SetScore(2, 1),
    c.AddGoal(HOME),
    c.AdjustTotal(HOME, 2),
    c.Won(HOME),
    c.Spend(2),
    c.Give(HOME, BASE),
    c.Take(HOME, BASE),
    c.Book(_FROM),
    c.SendOff(_FROM),
    c.Award(Restart.CORNER, HOME),
)
EXAMPLES: Final[dict[type | None, Entry]] = {type(act): Entry(act) for act in _ACTS}
