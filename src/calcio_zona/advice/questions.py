"""Questions that need no board, put to the engine's own rule functions.

Each takes the box last, and asks for a fact only if the answer turns on it.
"""

from typing import Final

from calcio_zona.advice.answers import Decision, needed
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.cards import Effect
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Event, firm
from calcio_zona.model.footballers import LIBERO, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import ZONE_OF
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note
from calcio_zona.rules import dice, opening, out_of_play, restarts, substitution, totals, turn

ENDS: Final = ("own", "other")
ZONES: Final = ("own-goal", "midfield", "other-goal", "flank")
HALVES: Final = ("own-half", "other-half")
_HALF_OF: Final = {"own-goal": "own-half", "other-goal": "other-half"}


def in_front_matters(touchline: int | None, goal_line: int | None, game: Game) -> bool:
    """Whether palla fuori there would be ruled otherwise in front of the goal."""
    if touchline is None or goal_line is None:
        return False
    faults = (out_of_play.out_fault(game.readings, touchline, goal_line, m) for m in (True, False))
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
        return Decision.refused(firm("out.who/asked", "out.awarded"))
    s, g = needed(touchline, "--touchline"), needed(goal_line, "--goal-line")
    assumed = [note("assumed/opponent-plays")]
    if in_front is None and g < s:
        assumed.append(note("assumed/not-in-front"))
    if (refusal := out_of_play.out_fault(game.readings, s, g, bool(in_front))) is not None:
        return Decision.refused(refusal)
    kinds = {out_of_play.out_of_play(s, g, own_end) for own_end in (True, False)}
    own_end = len(kinds) == 1 or needed(end, "--end", ENDS) == "own"
    kind = out_of_play.out_of_play(s, g, own_end)
    rules = (f"out.{kind}", *out_of_play.out_rules(s, g, bool(in_front)), restarts.SPOT_RULE[kind])
    outcome = {"restart": str(kind), "to": "opponent"}
    return Decision(
        True,
        [note(f"ask/out-{kind}", touchline=s, goal_line=g)],
        rules,
        outcome,
        procedure(game, kind),
        assumed,
    )


def procedure(game: Game, kind: Restart) -> list[Event]:
    """A restart, step by step."""
    bonus = turn.restart_bonus(game.ruleset, kind)
    if kind is Restart.GOAL_KICK:
        return [
            note(f"goal-kick.procedure/step-{n}", bonus=bonus) for n in ("keeper", "roll", "pass")
        ]
    own, other = (restarts.free_moves(game.readings, kind, taking) for taking in (True, False))
    moves = note("restart.free-moves/step", own=own, other=other)
    counted = note(f"restart.taker-extra/step-{game.readings.taker}")
    if kind is Restart.THROW_IN:
        first, roll, last = "throw-in.square", "throw-in.points", "throw-in.first-pass"
    else:
        first, roll, last = "corner.square", "corner.points", "corner.sign"
    return [
        note(f"{first}/step"),
        moves,
        counted,
        note(f"{roll}/step", bonus=bonus),
        note(f"{last}/step"),
    ]


def save(shot: int | None, saved: int | None, adrenalina: bool, game: Game) -> Decision:
    """Whether a shot goes in. Both totals already hold any bonus."""
    shot, saved = needed(shot, "--shot"), needed(saved, "--save")
    card = next((c for c in game.cards.values() if c.effect is Effect.ADRENALINA), None)
    if adrenalina and card is None:
        raise NotationError("notation/card", word="adrenalina")
    parts = (saved, card.amount) if adrenalina and card else (saved,)
    goal = totals.scores(game.ruleset, shot, sum(parts))
    said = [note("ask/goal" if goal else "ask/saved", shot=shot, save=sum(parts))]
    if adrenalina:
        said.append(note("ask/with-adrenalina", sum=parts))
    rules = ("shot.result", *(("card.adrenalina",) if adrenalina else ()))
    outcome = {"goal": goal, "shot": shot, "save": sum(parts)}
    return Decision(True, said, rules, outcome, assumed=[note("assumed/keeper-home")])


def restart(kind: Restart | None, roll: Roll | None, game: Game) -> Decision:
    """What a restart's dice give."""
    kinds = [str(each) for each in turn.THROWS]
    kind = needed(kind if kind in turn.THROWS else None, "KIND", kinds)
    roll, throw = needed(roll, "DICE"), turn.THROWS[kind]
    if throw.sign:
        needed(roll.sign, "SIGN", tuple(Sign))
    for refusal in dice.faults(throw, roll):
        return Decision.refused(refusal)
    bonus = turn.restart_bonus(game.ruleset, kind)
    parts = (*(roll.faces or (roll.total,)), *((bonus,) if bonus else ()))
    said = [note("ask/points", restart=kind, sum=parts, points=sum(parts))]
    rules = [throw.rule]
    cross = kind is Restart.CORNER and roll.sign is Sign.PLUS
    if roll.sign:
        said.append(note(f"corner.sign/{roll.sign}"))
        rules.append("corner.sign")
    if kind is Restart.CORNER:
        said.append(note("ask/cross" if cross else "ask/no-cross"))
        rules.append("corner.cross")
    else:
        said.append(note("ask/pass-first"))
        rules += ["throw-in.first-pass"] if kind is Restart.THROW_IN else []
    outcome = {"points": sum(parts), "over_opponents": roll.sign is Sign.PLUS, "cross": cross}
    return Decision(True, said, tuple(rules), outcome)


def bonus(mark: Mark | None, where: str | None, game: Game) -> Decision:
    """Whether a footballer has his bonus where he stands."""
    mark = needed(mark, "MARK")
    zone = ZONE_OF[mark.role]
    if mark.role == LIBERO:
        where = _HALF_OF.get(where or "", where)
        where = needed(where if where in HALVES else None, "WHERE", HALVES)
    elif where not in HALVES or _HALF_OF.get(zone, where) == where:
        # A half settles it only if his zone lies wholly in the other one.
        where = needed(where if where in ZONES else None, "WHERE", ZONES)
    amount = totals.bonus(mark, where == zone)
    key = "ask/bonus" if where == zone else "ask/no-bonus"
    said = [note(key, mark=mark, amount=amount), note(f"ask/zone-{zone}")]
    rules = ("zone.libero", "zone.bonus") if mark.role == LIBERO else ("zone.bonus", "zone.roles")
    return Decision(True, said, rules, {"bonus": amount})


def hand(liberos: int | None, game: Game) -> Decision:
    """The opening hand of a coach who starts so many Liberos."""
    liberos = needed(liberos, "--liberos", ("0", "1", "2"))
    if (refusal := opening.starters_fault(game, liberos)) is not None:
        return Decision.refused(refusal)
    decks = opening.opening_hand(game, liberos)
    counts = {deck: decks.count(deck) for deck in decks}
    rules = ("hand.expansion-start", "hand.short-split") if liberos else ("hand.opening",)
    said = [note("ask/hand", n=len(decks), decks=decks)]
    two = ("squad.two-starters",) if liberos == 2 else ()
    return Decision(True, said, rules + two, {"cards": len(decks), "decks": counts})


def sub(on: Mark | None, off: Mark | None, cards: int | None, game: Game) -> Decision:
    """What a substitution costs, and whether a coach with so many cards can make it."""
    on = needed(on, "--on")
    price = substitution.price(on)
    if off is not None and not substitution.may_replace(on, off):
        return Decision.refused(firm("sub.when/keeper"))
    if cards is not None and cards < price:
        return Decision.refused(firm("sub.cost/asked", price=price, held=cards))
    said = [note("ask/sub-paid" if price else "ask/sub-free", price=price)]
    free_exit = price or (off is not None and off.role == LIBERO)
    rules = ("sub.cost", *(("sub.discards",) if free_exit else ()))
    return Decision(True, said, rules, {"cost": price}, assumed=[note("assumed/may-substitute")])
