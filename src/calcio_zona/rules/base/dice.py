"""Dice: what they can show, and how likely each total is."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Final

from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.restarts import Throw
from calcio_zona.model.rule import Rule
from calcio_zona.model.state import (
    Restart,
)

FACES: Final = range(1, 7)

SIGN_DIE = Rule(
    "dice.sign",
    "The +/- die is as likely to show plus as minus. {used}",
    "Il dado +/- dà i due segni con la stessa probabilità. {used}",
    basis=STAND_IN,
)
NO_SIGN = SIGN_DIE.refusal("This roll has no +/- die.", "In questo lancio non c'è il dado +/-.")
# Whichever rule calls for the dice says these.
NOT_THESE_DICE = SIGN_DIE.refusal(
    "{roll} cannot be rolled with {dice:die}: each shows 1 to 6, for a total of {dice} to {most}.",
    "Con {dice:die} non si può ottenere {roll}: ogni dado va da 1 a 6, il totale da {dice} a {most}.",
)
NOT_THAT_MANY = SIGN_DIE.refusal(
    "This roll takes {dice:die}, not {given}.", "Qui si gioca con {dice:die}, non con {given}."
)
SIGN_TOO = SIGN_DIE.refusal(
    "The +/- die is missing: add `plus` or `minus`.", "Manca il dado +/-: aggiungi `più` o `meno`."
)
SIGN_ALONE = SIGN_DIE.refusal(
    "Only the +/- die is rolled now: `roll plus` or `roll minus`.",
    "Ora si lancia solo il dado +/-: `dadi più` o `dadi meno`.",
    firm=True,
)
ROLLS_NOW = SIGN_DIE.refusal("{Side} rolls now.", "Ora tocca {side:a} lanciare i dadi.")

_AT_RESTARTS = Sentence(
    "Only corners and goal kicks use it.", "Si usa solo per calci d'angolo e rinvii."
)
_ELSEWHERE = Sentence(
    "Corners use it, and so does whatever else this ruleset says.",
    "Si usa per i calci d'angolo, e dove lo dice questo regolamento.",
)


@SIGN_DIE.quotes
def where_used(game: Game) -> dict[str, object]:
    usual = game.values["goal_kick.sign"] and "sign-die" not in game.values.values()
    return {"used": _AT_RESTARTS if usual else _ELSEWHERE}


@cache
def outcomes(dice: int, sign: bool) -> tuple[tuple[Roll, Fraction], ...]:
    """Every total with its chance."""
    ways = Counter(map(sum, product(FACES, repeat=dice)))
    signs = tuple(Sign) if sign else (None,)
    return tuple(
        (Roll(total, shown), Fraction(count, ways.total() * len(signs)))
        for total, count in ways.items()
        for shown in signs
    )


def fault(throw: Throw, roll: Roll, restart: Restart | None = None) -> Verdict | None:
    """What these dice could not have shown."""
    dice, faces = throw.dice, roll.faces
    if not dice and (roll.total or not roll.sign):
        return SIGN_ALONE.under(throw.rule)()
    if faces and len(faces) != dice:
        return NOT_THAT_MANY.under(throw.rule)(dice=dice, given=len(faces))
    if not dice <= roll.total <= dice * 6 or (faces and (min(faces) < 1 or max(faces) > 6)):
        return NOT_THESE_DICE.under(throw.rule)(dice=dice, most=dice * 6, roll=roll)
    if throw.sign and roll.sign not in (Sign.PLUS, Sign.MINUS):
        return SIGN_TOO.under(throw.rule)()
    if roll.sign and not throw.sign:
        return (NO_SIGN.under(throw.rule) if restart is Restart.THROW_IN else NO_SIGN)()
    return None
