"""Challenging the carrier, and who wins."""

from calcio_zona.model import lines
from calcio_zona.model.actions import Contrast, Sign
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, State, find, side_at
from calcio_zona.rules.base import turn

REACH = Rule(
    "contrast.reach",
    "A footballer next to the opposing carrier, {diagonal}, may challenge him in a contrast for {cost:point}.",
    "Un calciatore accanto al portatore avversario, {diagonal}, può contrastarlo spendendo {cost:point}.",
    basis=STAND_IN,
)
DIAGONAL = REACH.setting(
    "contrast.diagonal",
    False,
    "Whether a contrast may be diagonal",
    "Se si può contrastare in diagonale",
    choices={
        False: Choice("no", "but not diagonally", "ma non in diagonale"),
        True: Choice("sì", "diagonally too", "anche in diagonale"),
    },
)
COST = REACH.setting(
    "contrast.cost",
    1,
    "Points that a contrast costs",
    "Il costo di un contrasto, in punti",
    ge=0,
    le=12,
)
NO_CARRIER = REACH.refusal(
    "There is nobody to challenge: {side} does not have the ball.",
    "Non c'è nessuno da contrastare: {side} non ha la palla.",
    final=True,
)
TOO_FAR = REACH.refusal(
    "{square} is not next to the carrier on {ball}.",
    "{square} non è accanto al portatore di palla in {ball}.",
)
ON_THE_DIAGONAL = REACH.refusal(
    "A contrast cannot be diagonal, as {square} is to the carrier on {ball}.",
    "Non si contrasta in diagonale, come tra {square} e {ball}.",
)
CHALLENGES = REACH.news(
    "{Side}'s {man} challenges {carrier}: {cost:point}.",
    "{Side} contrasta {carrier} con {man}: {cost:point}.",
)

ONCE = Rule("contrast.once", "{once}", basis=STAND_IN)
ONLY_ONCE = ONCE.setting(
    "contrast.once",
    True,
    "Whether a footballer challenges only once in a turn",
    "Se un calciatore contrasta una sola volta per turno",
    choices={
        True: Choice(
            "sì",
            "Each footballer may start only one contrast in a turn.",
            "Ogni calciatore può tentare un solo contrasto per turno.",
        ),
        False: Choice(
            "no",
            "A footballer may challenge in as many contrasts in a turn as his coach can pay for.",
            "Un calciatore può fare in un turno tutti i contrasti che i punti consentono.",
        ),
    },
)
HAS_CHALLENGED = ONCE.refusal(
    "The footballer on {square} has already challenged this turn.",
    "Il calciatore in {square} ha già tentato un contrasto in questo turno.",
)

RESULT = Rule(
    "contrast.result",
    "In a contrast each side adds up {dice:die}, bonus and card, the coach whose turn it is first. The higher has the ball on his own square; {tie}. Nobody moves, and {lost}.",
    "In un contrasto ognuno somma {dice:die}, bonus e carta, a partire da chi è di turno. Chi fa di più ha la palla sulla propria casella; {tie}. Nessuno si sposta, e {lost}.",
    basis=STAND_IN,
)
DICE = RESULT.setting(
    "contrast.dice",
    2,
    "Dice that each side rolls in a contrast",
    "Quanti dadi lancia ognuno in un contrasto",
    ge=1,
    le=4,
)
TIE = RESULT.setting(
    "contrast.tie",
    "carrier",
    "Who wins a tie",
    "Chi vince in parità",
    choices={
        "carrier": Choice("portatore", "a tie goes to the carrier", "in parità vince il portatore"),
        "challenger": Choice(
            "sfidante", "a tie goes to the challenger", "in parità vince chi contrasta"
        ),
        "sign-die": Choice(
            "dado-segno",
            "on a tie the challenger rolls the +/- die, and wins with a plus",
            "in parità chi contrasta lancia il dado +/-, e vince con il più",
        ),
    },
)
LOST = RESULT.setting(
    "contrast.lost",
    "play-on",
    "What follows when the coach whose turn it is loses",
    "Che cosa succede se perde chi è di turno",
    choices={
        "play-on": Choice("si-continua", "the turn goes on", "il turno continua"),
        "ends-turn": Choice(
            "fine-turno",
            "the turn ends if its coach has lost",
            "il turno finisce se chi è di turno ha perso",
        ),
    },
)
DICE_FIRST = RESULT.refusal(
    "The contrast comes first: {side} rolls.",
    "Prima va risolto il contrasto: tocca {side:a} lanciare i dadi.",
    final=True,
)
DECIDED_BY = RESULT.news("The rule {rule} decides it.", "Lo decide la regola {rule}.")
HAS = RESULT.news("{Side}'s total is {total}.", "{Side} ottiene {total}.")
LEVEL = RESULT.news(
    "Level at {high:sum}: {side} rolls the +/- die.",
    "Pari a {high:sum}: {side} lancia il dado +/-.",
)
KEEPS = RESULT.news(
    "{Side} keeps the ball, {high:sum} to {low:sum}.",
    "{Side} mantiene la palla, {high:sum} a {low:sum}.",
)
WINS = RESULT.news(
    "{Side} wins the ball, {high:sum} to {low:sum}.",
    "{Side} conquista la palla, {high:sum} a {low:sum}.",
)


def in_reach(state: Position, square: Square) -> bool:
    """Whether a footballer there is near enough to challenge the carrier."""
    return (lines.distance if DIAGONAL(state) else lines.steps)(square, state.ball) == 1


@REACH.forbids(Contrast, stage=Stage.MEANING)
def his_footballer_and_their_carrier(state: State, side: Side, action: Contrast) -> Verdict | None:
    owner = side_at(state.masks, action.square)
    if owner is not None and side_at(state.masks, state.ball) is not OTHER[owner]:
        return NO_CARRIER(side=OTHER[owner])
    return turn.owner_fault(state, side, action.square)


@REACH.forbids(Contrast)
def next_to_the_carrier(state: State, side: Side, action: Contrast) -> Verdict | None:
    if in_reach(state, action.square):
        return None
    refusal = ON_THE_DIAGONAL if lines.distance(action.square, state.ball) == 1 else TOO_FAR
    return refusal(square=action.square, ball=state.ball)


@ONCE.forbids(Contrast)
def once_a_turn(state: State, side: Side, action: Contrast) -> Verdict | None:
    man = state.at(action.square)
    return (
        HAS_CHALLENGED(square=man.square) if man and man.challenged and ONLY_ONCE(state) else None
    )


@turn.POINTS.forbids(Contrast, stage=Stage.COST)
def paid_for(state: State, side: Side, action: Contrast) -> Verdict | None:
    return turn.cost_fault(state, state.game.cost(state, action, COST(state)), REACH)


def challenge(draft: Draft, side: Side, action: Contrast) -> Duel:
    side = side_at(draft.masks, action.square) or side
    man, cost = find(draft.teams[side], action.square), draft.game.cost(draft, action, COST(draft))
    if draft.events is not None:
        carrier = find(draft.teams[OTHER[side]], draft.ball)
        draft.tell(
            CHALLENGES,
            ONCE,
            *turn.points_rules(draft),
            side=side,
            man=man,
            carrier=carrier,
            cost=cost,
        )
    draft.change(side, man, man._replace(challenged=True))
    turn.act(draft, cost)
    return Duel(OTHER[side], with_side((draft.ball, draft.ball), side, man.square), draft.number)


def carrier_keeps(state: Position, duel: Duel, lead: int) -> bool:
    if lead or TIE(state) != "sign-die":
        return lead > 0 or (lead == 0 and TIE(state) == "carrier")
    return duel.signs[OTHER[duel.carrier]] != Sign.PLUS
