"""The +/- die, and whether a roll fits the dice that are due."""

from collections.abc import Iterable
from fractions import Fraction

from calcio_zona.model import slots
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.dice import FACES, MOST_POINTS, Throw
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Hook
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.state import State

SIGN_DIE = Rule(
    "dice.sign",
    "The +/- die is as likely to show plus as minus. It is rolled at: {used}.",
    "Il dado +/- dà i due segni con la stessa probabilità. Si lancia per: {used}.",
    basis=STAND_IN,
    about=("the +/- die", "sul dado +/-"),
    question=BoxQuestion(("the +/- die", "dado +/-")),
)
NO_SIGN = SIGN_DIE.refusal("This roll has no +/- die.", "In questo lancio non c'è il dado +/-.")
# These refusals are credited to whichever rule calls for the dice.
NOT_THESE_DICE = SIGN_DIE.refusal(
    "{roll} cannot be rolled with {dice:die}: each shows 1 to 6, for a total of {least} to {most}.",
    "Con {dice:die} non si può ottenere {roll}: ogni dado va da 1 a 6, il totale da {least} a {most}.",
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
    impossible=True,
)
GIVE_THE_POINTS = SIGN_DIE.refusal(
    "These dice go by your own rule, so the table counts them: give the points as one number, from 0 to {most}.",
    "Questi dadi seguono la tua regola, quindi li conta il tavolo: indica i punti con un solo numero, da 0 a {most}.",
    impossible=True,
)
ROLLS_NOW = SIGN_DIE.refusal("{Side} rolls now.", "Ora tocca {side:a} lanciare i dadi.")

_ELSEWHERE = Sentence("whatever else this ruleset says", "ciò che indica questo regolamento")

SIGN_DIE.provides(slots.PLUS, Fraction(1, 2))


@SIGN_DIE.quotes
def where_used(game: Game) -> dict[str, object]:
    kinds = [kind.restart for kind in game.restarts.values() if kind.throw and kind.throw.sign]
    elsewhere = "sign-die" in game.values.values() or not kinds
    return {"used": [*kinds, _ELSEWHERE] if elsewhere else kinds}


def adjusted(state: State, throw: Throw, hooks: Iterable[Hook], changed: list[str] | None) -> Throw:
    """Pass a throw through the hooks. Any rule that changes it is added to `changed`."""
    for hook in hooks:
        throw, before = hook.function(state, throw), throw
        # A rule that changes how many dice are rolled is the one that calls for them.
        if not throw.rule or (throw.dice != before.dice and not throw.asked):
            throw = throw._replace(rule=hook.rule)
        if changed is not None and throw != before:
            changed.append(hook.rule)
    return throw


def fault(throw: Throw, roll: Roll, at_a_restart: bool = False) -> Verdict | None:
    """Return the refusal of a roll that these dice could not have shown."""
    dice = throw.dice
    faces = roll.faces
    if throw.asked:
        is_a_number = not faces and 0 <= roll.total <= MOST_POINTS
        return None if is_a_number else GIVE_THE_POINTS.under(throw.rule)(most=MOST_POINTS)
    if not dice and throw.sign and (roll.total or not roll.sign):
        return SIGN_ALONE.under(throw.rule)()
    if faces and len(faces) != dice:
        return NOT_THAT_MANY.under(throw.rule)(dice=dice, given=len(faces))
    is_possible = set(faces).issubset(FACES) if faces else roll.total in throw.faces
    if not is_possible:
        least = min(throw.faces)
        most = max(throw.faces)
        return NOT_THESE_DICE.under(throw.rule)(dice=dice, least=least, most=most, roll=roll)
    if throw.sign and roll.sign not in (Sign.PLUS, Sign.MINUS):
        return SIGN_TOO.under(throw.rule)()
    if roll.sign and not throw.sign:
        return NO_SIGN.under(throw.rule if at_a_restart else SIGN_DIE)()
    return None
