"""Questions that need no board, put to the engine's own rule functions.

Each takes the game last, and asks for a fact only if the answer turns on it.
"""

from typing import Final

from calcio_zona.advice.ask.answers import Decision, needed
from calcio_zona.engine import opening
from calcio_zona.engine.ruleset import game_of
from calcio_zona.model import slots
from calcio_zona.model.actions import Roll, Sign, Sub
from calcio_zona.model.dice import Throw
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event, Sentence
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.rules.base import dice, flight, substitution
from calcio_zona.rules.expansion import adrenalina as adrenalina_card
from calcio_zona.rules.expansion import libero, palla_fuori, set_pieces
from calcio_zona.rules.expansion.libero import LIBERO
from calcio_zona.rules.expansion.palla_fuori import Spot

_NOT_THE_CARRIER: Final = palla_fuori.WHO.refusal(
    "No: palla-fuori is played against the carrier, never by his own coach.",
    "No: palla-fuori si gioca contro il portatore di palla, mai a suo favore.",
)
_TOO_FEW_CARDS: Final = libero.COST.refusal(
    "No: he costs {price:card}, and you hold {held}.",
    "No: costa {price:card}, e in mano ne hai {held}.",
)

_ANY_DECK: Final = Sentence("from the decks that you like", "dai mazzi che preferisci")
ENDS: Final = ("own", "other")
ZONES: Final = ("own-goal", "midfield", "other-goal", "flank")
HALVES: Final = ("own-half", "other-half")
_HALF_OF: Final = {"own-goal": "own-half", "other-goal": "other-half"}


def in_front_matters(touchline: int | None, goal_line: int | None, game: Game) -> bool:
    """Whether palla fuori there would be ruled otherwise in front of the goal."""
    if touchline is None or goal_line is None:
        return False
    faults = (Spot(touchline, goal_line, in_front).fault(game) for in_front in (True, False))
    return len({refusal is None for refusal in faults}) > 1


def out(
    touchline: int | None,
    goal_line: int | None,
    end: str | None,
    by_carrier: bool,
    in_front: bool | None,
    game: Game,
) -> Decision:
    """Palla fuori, with the carrier so many squares from each line."""
    if by_carrier:
        return Decision.refused(_NOT_THE_CARRIER(palla_fuori.AWARDED))
    spot = Spot(needed(touchline, "touchline"), needed(goal_line, "goal-line"), bool(in_front))
    assumed = [note("assumed/opponent-plays")]
    if in_front is None and spot.goal_line < spot.touchline:
        assumed.append(note("assumed/not-in-front"))
    if (refusal := spot.fault(game)) is not None:
        return Decision.refused(refusal)
    either_end = spot.restart(own_end=True) is spot.restart(own_end=False)
    kind = spot.restart(own_end=either_end or needed(end, "end", ENDS) == "own")
    rules = (palla_fuori.GIVEN[kind].rule, *spot.rules, game.restarts[kind].rule)
    said = [note(f"ask/out-{kind}", touchline=spot.touchline, goal_line=spot.goal_line)]
    return Decision(
        True, said, rules, {"restart": str(kind), "to": "opponent"}, procedure(game, kind), assumed
    )


def _throws(game: Game) -> dict[Restart, Throw]:
    """The dice of each restart that has its own, or had until that rule was replaced."""
    usual = game_of().restarts
    return {
        kind: throw
        for kind, its in game.restarts.items()
        if (throw := its.throw or usual[kind].throw)
    }


def procedure(game: Game, restart: Restart) -> list[Event]:
    """A restart, step by step. Each step uses its rule."""
    kind, throw = game.restarts[restart], _throws(game)[restart]
    own, other = map(kind.moves_of, (True, False))

    def step(rule: str, part: str = "") -> Event:
        return Event(
            f"{rule}/step{part}", (rule,), {"own": own, "other": other, "bonus": throw.bonus}
        )

    if restart is Restart.GOAL_KICK:
        return [step(kind.rule, part) for part in ("-keeper", "-roll", "-pass")]
    return [
        step(kind.rule),
        step(set_pieces.FREE_MOVES_RULE.id),
        step(set_pieces.TAKER_EXTRA.id, f"-{set_pieces.TAKER_COUNTS.of(game)}"),
        step(throw.rule),
        step("throw-in.first-pass" if restart is Restart.THROW_IN else "corner.sign"),
    ]


def save(shot: int | None, saved: int | None, adrenalina: bool, game: Game) -> Decision:
    """Whether a shot goes in. Both totals already hold any bonus."""
    shot, saved = needed(shot, "shot"), needed(saved, "save")
    card = next(
        (c for c in game.cards.values() if c.effect == adrenalina_card.ADRENALINA.name), None
    )
    if adrenalina and card is None:
        raise NotationError("notation/card", word="adrenalina")
    parts = (saved, card.amount) if adrenalina and card else (saved,)
    goal = shot > sum(parts) or (shot == sum(parts) and game.provided[slots.SHOT].tie == "carrier")
    said = [note("ask/goal" if goal else "ask/saved", shot=shot, save=sum(parts))]
    if adrenalina:
        said.append(note("ask/with-adrenalina", sum=parts))
    rules = ("shot.result", *(("card.adrenalina",) if adrenalina else ()))
    outcome = {"goal": goal, "shot": shot, "save": sum(parts)}
    assumed = [note("assumed/keeper-home")]
    return Decision(True, said, rules, outcome, assumed=assumed, open_at=((Point.DECIDES, None),))


def restart(kind: Restart | None, roll: Roll | None, game: Game) -> Decision:
    """What a restart's dice give."""
    throws = _throws(game)
    kind = needed(kind if kind in throws else None, "restart", list(map(str, throws)))
    roll, throw = needed(roll, "dice"), throws[kind]
    if throw.sign:
        needed(roll.sign, "sign", tuple(Sign))
    if (refusal := dice.fault(throw, roll, at_a_restart=kind is Restart.THROW_IN)) is not None:
        return Decision.refused(refusal)
    parts = (*(roll.faces or (roll.total,)), *((throw.bonus,) if throw.bonus else ()))
    said = [note("ask/points", restart=kind, sum=parts, points=sum(parts))]
    rules = [throw.rule]
    cross = kind is Restart.CORNER and roll.sign is Sign.PLUS
    if roll.sign:
        said.append((flight.FLIES_OVER if roll.sign is Sign.PLUS else flight.STAYS_LOW)())
        rules.append("corner.sign")
    if kind is Restart.CORNER:
        said.append(note("ask/cross" if cross else "ask/no-cross"))
        rules.append("corner.cross")
    else:
        said.append(note("ask/pass-first"))
        rules += ["throw-in.first-pass"] if kind is Restart.THROW_IN else []
    outcome = {"points": sum(parts), "over_opponents": roll.sign is Sign.PLUS, "cross": cross}
    return Decision(
        True, said, tuple(rules), outcome, open_at=((Point.POINTS, None), (Point.TURN_DICE, None))
    )


def bonus(mark: Mark | None, where: str | None, game: Game) -> Decision:
    """Whether a footballer has his bonus where he stands."""
    mark = needed(mark, "mark")
    role = game.roles[game.known(mark).role]
    if callable(zone := role.zone):  # only a position can say whether he is in it
        return Decision(
            True, [note("outside/has-a-say", rules=[role.rule])], (role.rule,), withheld=True
        )
    if zone == "own-half":
        where = _HALF_OF.get(where or "", where)
        where = needed(where if where in HALVES else None, "where", HALVES)
    elif where not in HALVES or _HALF_OF.get(zone, where) == where:
        # A half settles it only if his zone lies wholly in the other one.
        where = needed(where if where in ZONES else None, "where", ZONES)
    amount = mark.bonus if where == zone else 0
    key = "ask/bonus" if where == zone else "ask/no-bonus"
    said = [note(key, mark=mark, amount=amount), note(f"ask/zone-{zone}")]
    rules = (
        (role.rule, "zone.bonus")
        if role.rule != "zone.roles"
        else ("zone.keeper" if mark.role == KEEPER else "zone.bonus", role.rule)
    )
    return Decision(True, said, rules, {"bonus": amount})


def hand(liberos: int | None, game: Game) -> Decision:
    """The opening hand of a coach who starts so many Liberos."""
    liberos = needed(liberos, "liberos", ("0", "1", "2"))
    starters = [Mark(1, LIBERO, 0)] * liberos
    if (refusal := opening.starters_fault(game, starters)) is not None:
        return Decision.refused(refusal)
    decks = opening.opening_hand(game, starters)
    counts = {deck or "any": decks.count(deck) for deck in decks}
    rules = ("hand.expansion-start", "hand.short-split") if liberos else ("hand.opening",)
    said = [note("ask/hand", n=len(decks), decks=decks if all(decks) else _ANY_DECK)]
    two = ("squad.two-starters",) if liberos == 2 else ()
    return Decision(True, said, rules + two, {"cards": len(decks), "decks": counts})


def sub(on: Mark | None, off: Mark | None, cards: int | None, game: Game) -> Decision:
    """What a substitution costs, and whether a coach with so many cards can make it."""
    on = needed(on, "on")
    price = substitution.price(game, on, off or game.starters[-1])
    costs = (Point.COSTS, Sub), (Point.PRICES, None)
    if off is not None and not substitution.may_replace(on, off):
        return Decision.refused(substitution.KEEPER_FOR_KEEPER())
    if cards is not None and cards < price:
        return Decision.refused(_TOO_FEW_CARDS(price=price, held=cards))._replace(open_at=costs)
    said = [note("ask/sub-paid" if price else "ask/sub-free", price=price)]
    free_exit = price or (off is not None and off.role == LIBERO)
    rules = (
        "sub.cost" if price or on.role == LIBERO else "sub.free",
        *["sub.discards"] * bool(free_exit),
    )
    assumed = [note("assumed/may-substitute")]
    return Decision(True, said, rules, {"cost": price}, assumed=assumed, open_at=costs)
