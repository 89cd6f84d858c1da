"""Substitutions."""

from calcio_zona.model.actions import Sub
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.footballers import KEEPER, Footballer, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Point
from calcio_zona.model.in_force import changed_by
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.state import BEFORE_ROLL, SPEND, State, find, side_at
from calcio_zona.rules.base import hands, points, squads, turn

WHEN = Rule(
    "sub.when",
    "A coach may make {limit}, {when}. The newcomer takes the square, and the ball, of the one who leaves for good. A keeper is replaced only by a keeper, and replaces nobody else.",
    "Si possono fare {limit}, {when}. Chi entra prende il posto di chi esce, che non può rientrare, e anche la palla se l'aveva. Un portiere si sostituisce solo con un portiere.",
    basis=STAND_IN,
    about=("when to substitute", "su quando si sostituisce"),
)
LIMIT = WHEN.setting(
    "substitution.limit",
    0,
    "Substitutions for each side in a match; 0 is no limit",
    "Sostituzioni per squadra in una partita; 0 è senza limite",
    ge=0,
    le=18,
    plausible=(3,),
    question=BoxQuestion(
        ("substitutions", "sostituzioni"),
        (
            "How many substitutions may a side make in a match? Write 0 if there is no limit.",
            "Quante sostituzioni può fare una squadra in una partita? Scrivi 0 se non c'è limite.",
        ),
    ),
)
MOMENT = WHEN.setting(
    "substitution.when",
    "before-roll",
    "When a coach may substitute",
    "Quando si può fare una sostituzione",
    choices={
        "before-roll": Choice(
            "prima-dei-dadi",
            "in his own turn before his roll",
            "nel proprio turno prima di lanciare i dadi",
            answer=("in his turn, before he rolls", "nel proprio turno, prima dei dadi"),
        ),
        "any-time": Choice(
            "sempre",
            "at any time in his own turn",
            "in qualunque momento del proprio turno",
            answer=("at any time in his turn", "in ogni momento del proprio turno"),
        ),
        "restart": Choice(
            "ripresa",
            "before he rolls for a kick-off or another restart",
            "prima di lanciare i dadi per un proprio calcio d'inizio o un'altra ripresa",
            answer=(
                "only at his kick-off or other restart",
                "solo a una propria ripresa del gioco",
            ),
        ),
    },
    question=BoxQuestion(
        ("when to substitute", "quando si sostituisce"),
        ("When may a coach substitute?", "Quando si può fare una sostituzione?"),
    ),
)
TOO_LATE = WHEN.refusal(
    "{Side} may substitute only before the turn's roll.",
    "{Side} può fare sostituzioni solo prima di lanciare i dadi del suo turno.",
)
IN_PLAY = WHEN.refusal(
    "{Side} may substitute only at a kick-off or another restart.",
    "{Side} può fare sostituzioni solo al calcio d'inizio o a un'altra ripresa.",
)
NONE_LEFT = WHEN.refusal(
    "{Side} has made all the substitutions allowed: {most}.",
    "{Side} ha già fatto tutte le sostituzioni ammesse: {most}.",
)
KEEPER_FOR_KEEPER = WHEN.refusal(
    "A keeper may be swapped only with another keeper.",
    "Un portiere si cambia solo con un altro portiere.",
    impossible=True,
)
MADE = WHEN.news(
    "{Side} brings on {mark} for {man}.", "{Side} fa entrare {mark} al posto di {man}."
)
NOT_ON_BENCH = squads.MARKS.refusal(
    "{mark} is not on {side}'s bench: {bench}.",
    "{Side} non ha un {mark} in panchina (riserve: {bench}).",
)

FREE = Rule(
    "sub.free",
    "Bringing on a footballer of the base game costs no cards.",
    "Far entrare un calciatore del gioco base non costa carte.",
    basis=STAND_IN,
    about=("what other substitutions cost", "sul costo delle altre sostituzioni"),
    clause_of=WORKINGS,
    question=BoxQuestion(("free substitutions", "sostituzioni gratuite")),
)
NOTHING_TO_PAY = FREE.refusal(
    "{mark} is a base footballer and costs no cards.",
    "{mark} è un calciatore del gioco base e non costa carte.",
)

# These sentences are credited to whichever rule sets the price.
WRONG_PRICE = FREE.refusal(
    "Bringing on {mark} for {leaver} costs {price:card}, not {paid}: name them, or their deck, as in `pay {price} base`.",
    "Far entrare {mark} al posto di {leaver} costa {price:card}, non {paid}: indica le carte o il loro mazzo, come in `paga {price} base`.",
)
CANNOT_PAY = FREE.refusal(
    "Bringing on {mark} for {leaver} costs {price:card}, and {side} holds {held}.",
    "Far entrare {mark} al posto di {leaver} costa {price:card}, e {side} ne ha {held}.",
)
PAID = FREE.news(
    "{Side} pays {price:card} and brings on {mark} for {man}.",
    "{Side} scarta {price:card} e fa entrare {mark} al posto di {man}.",
)


@WHEN.quotes
def how_many(game: Game) -> dict[str, object]:
    if most := LIMIT.of(game):
        return {"limit": Sentence(f"up to {most} substitutions", f"fino a {most} sostituzioni")}
    return {"limit": Sentence("any number of substitutions", "sostituzioni senza limite")}


def price(game: Game, newcomer: Mark, leaver: Mark) -> int:
    """The cards that a substitution costs, as far as the two marks settle it."""
    cards: int = game.folded(Point.PRICES, 0, newcomer, leaver)
    return cards


def by_the_marks(state: State, action: Sub) -> int:
    leaver = state.at(action.square)
    return price(state.game, action.mark, leaver.mark) if leaver else 0


def _pricing(state: State, action: Sub) -> list[str]:
    """Return the ids of the rules that set a substitution's price, the last to act first."""
    leaver = state.at(action.square)
    hooks = state.game.plain.at(Point.PRICES)
    rules = changed_by(hooks, 0, state.game, action.mark, leaver.mark) if leaver else []
    points.cost(state, action, rules)
    return rules[::-1] or [FREE.id]


def may_replace(newcomer: Mark, leaver: Mark) -> bool:
    return (newcomer.role == KEEPER) == (leaver.role == KEEPER)


def his_footballer(state: State, side: Side, action: Sub) -> Verdict | None:
    return turn.owner_fault(state, side, action.square)


def keeper_for_keeper(state: State, side: Side, action: Sub) -> Verdict | None:
    man = state.at(action.square)
    return KEEPER_FOR_KEEPER() if man and not may_replace(action.mark, man.mark) else None


def from_the_bench(state: State, side: Side, action: Sub) -> Verdict | None:
    side = state.side_at(action.square) or side
    if action.mark in state.benches[side]:
        return None
    # For a role that a rule adds, allowing one more could break the limit on call-ups.
    fault = NOT_ON_BENCH(side=side, mark=action.mark, bench=state.benches[side])
    role = state.game.roles.get(action.mark.role)
    return fault._replace(firm=role is None or bool(role.marks))


@WHEN.forbids(Sub, shut_if=lambda game, _: MOMENT.of(game) != "any-time")
def in_time(state: State, side: Side, action: Sub) -> Verdict | None:
    if side is not state.turn:
        return None
    if state.due is not BEFORE_ROLL and (state.due is not SPEND or MOMENT(state) != "any-time"):
        return TOO_LATE(side=side)
    if state.this_turn.restart is None and MOMENT(state) == "restart":
        return IN_PLAY(side=side)
    most = LIMIT(state)
    return NONE_LEFT(side=side, most=most) if 0 < most <= state.substitutions[side] else None


def at_its_price(state: State, side: Side, action: Sub) -> Verdict | None:
    due = points.cost(state, action)
    leaver = state.at(action.square)
    if len(action.pay) == due or leaver is None:
        return None
    rule, *others = _pricing(state, action)
    if rule == FREE.id and not due:
        return NOTHING_TO_PAY(mark=action.mark)
    on = action.mark
    off = leaver.mark
    if (held := len(state.hands[side])) < due:
        return CANNOT_PAY.under(rule)(*others, mark=on, leaver=off, price=due, side=side, held=held)
    return WRONG_PRICE.under(rule)(*others, mark=on, leaver=off, price=due, paid=len(action.pay))


def from_his_hand(state: State, side: Side, action: Sub) -> Verdict | None:
    return hands.holding_fault(state, state.side_at(action.square) or side, action.pay)


def substitute(draft: Draft, side: Side, action: Sub) -> None:
    side = side_at(draft.masks, action.square) or side
    leaver = find(draft.teams[side], action.square)
    bench = list(draft.benches[side])
    if action.mark in bench:
        bench.remove(action.mark)
    draft.benches = with_side(draft.benches, side, tuple(bench))
    draft.substitutions = with_side(draft.substitutions, side, draft.substitutions[side] + 1)
    draft.change(side, leaver, Footballer(leaver.square, action.mark, leaver.post))
    turn.move_on(draft)
    hands.discard(draft, side, action.pay)
    if draft.events is not None:
        pricing = _pricing(draft.before, action)
        news, uses = (PAID.under(pricing[0]), [WHEN]) if action.pay else (MADE, [])
        draft.tell(
            news, *uses, *pricing, side=side, mark=action.mark, man=leaver, price=len(action.pay)
        )
