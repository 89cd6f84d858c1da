"""Challenging the carrier, and who wins."""

from collections.abc import Iterable
from typing import Any, cast

from calcio_zona.model import lines, slots
from calcio_zona.model.actions import Contrast
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.dice import Contest, Then, Throw
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.state import Duel, State, find, side_at
from calcio_zona.rules.base import points, turn

REACH = Rule(
    "contrast.reach",
    "A footballer next to the opposing carrier, {diagonal}, may challenge him in a contrast for {cost:point}.",
    "Un calciatore accanto al portatore avversario, {diagonal}, può contrastarlo spendendo {cost:point}.",
    basis=STAND_IN,
    about=("who may challenge", "su chi può contrastare"),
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
    question=BoxQuestion(
        ("diagonal contrasts", "contrasti in diagonale"),
        (
            "May a footballer challenge for the ball (a contrast) from a diagonal square? (yes/no)",
            "Si può fare un contrasto da una casella in diagonale? (sì/no)",
        ),
    ),
)
COST = REACH.setting(
    "contrast.cost",
    1,
    "Points that a contrast costs",
    "Il costo di un contrasto, in punti",
    ge=0,
    le=12,
    question=BoxQuestion(
        ("cost of a contrast", "costo del contrasto"),
        (
            "How many movement points does a contrast cost?",
            "Quanti punti spostamento costa un contrasto?",
        ),
    ),
)
NO_CARRIER = REACH.refusal(
    "There is nobody to challenge: {side} does not have the ball.",
    "Non c'è nessuno da contrastare: {side} non ha la palla.",
    stops_checking=True,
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
    "{Man:role} {side:di} ({man:square}) contrasta {carrier:role} avversario ({carrier:square}): {cost:point}.",
)

ONCE = Rule(
    "contrast.once",
    "{once}",
    basis=STAND_IN,
    about=("how often one may challenge", "su quante volte si può contrastare"),
)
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
    question=BoxQuestion(
        ("one contrast each", "un contrasto a testa"),
        (
            "Is each footballer limited to one contrast in a turn? (yes/no)",
            "Ogni calciatore può tentare un solo contrasto per turno? (sì/no)",
        ),
    ),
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
    about=("how a contrast is won", "su come si vince un contrasto"),
)
DICE = RESULT.setting(
    "contrast.dice",
    2,
    "Dice that each side rolls in a contrast",
    "Quanti dadi lancia ognuno in un contrasto",
    ge=1,
    le=4,
    question=BoxQuestion(
        ("dice for a contrast", "dadi del contrasto"),
        (
            "How many numbered dice does each coach roll in a contrast?",
            "Quanti dadi numerati lancia ogni giocatore in un contrasto?",
        ),
    ),
)
TIE = RESULT.setting(
    "contrast.tie",
    "carrier",
    "Who wins a tie",
    "Chi vince in parità",
    choices={
        "carrier": Choice(
            "portatore",
            "a tie goes to the carrier",
            "in parità vince il portatore",
            answer=("whoever has the ball", "chi ha la palla"),
        ),
        "challenger": Choice(
            "sfidante",
            "a tie goes to the challenger",
            "in parità vince chi contrasta",
            answer=("the challenger", "chi contrasta"),
        ),
        "sign-die": Choice(
            "dado-segno",
            "on a tie the challenger rolls the +/- die, and wins with a plus",
            "in parità chi contrasta lancia il dado +/-, e vince con il più",
            answer=("the +/- die decides", "decide il dado +/-"),
        ),
    },
    question=BoxQuestion(
        ("a tied contrast", "parità nel contrasto"),
        (
            "Who wins a contrast when the totals are equal?",
            "Chi vince il contrasto a parità di punteggio?",
        ),
    ),
)
LOST = RESULT.setting(
    "contrast.lost",
    "play-on",
    "What follows when the coach whose turn it is loses",
    "Che cosa succede se perde chi è di turno",
    choices={
        "play-on": Choice(
            "si-continua",
            "the turn goes on",
            "il turno continua",
            answer=("he plays on with the points left", "continua con i punti rimasti"),
        ),
        "ends-turn": Choice(
            "fine-turno",
            "the turn ends if its coach has lost",
            "il turno finisce se chi è di turno ha perso",
            answer=("his turn ends", "il suo turno finisce"),
        ),
    },
    question=BoxQuestion(
        ("a lost contrast", "contrasto perso"),
        (
            "What happens when a coach loses a contrast in his own turn?",
            "Che cosa succede a chi perde un contrasto nel proprio turno?",
        ),
    ),
)
DICE_FIRST = RESULT.refusal(
    "The contrast comes first: {side} rolls.",
    "Prima va risolto il contrasto: tocca {side:a} lanciare i dadi.",
    stops_checking=True,
)
DECIDED_BY = RESULT.news("The rule {rule} decides it.", "Lo decide la regola {rule}.")
HAS = RESULT.news("{Side}'s total is {total}.", "{Side} fa {total:detail}.")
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
DECLARED_KEEPS = RESULT.news("{Side} keeps the ball.", "{Side} mantiene la palla.")
DECLARED_WINS = RESULT.news("{Side} wins the ball.", "{Side} conquista la palla.")
AGAIN = RESULT.news("Level at {high:sum}: both roll again.", "Pari a {high:sum}: si rilancia.")


def his_footballer_and_their_carrier(state: State, side: Side, action: Contrast) -> Verdict | None:
    owner = side_at(state.masks, action.square)
    if owner is not None and state.holder is not owner.other:
        return NO_CARRIER(side=owner.other)
    return turn.owner_fault(state, side, action.square)


def _beside_the_ball(state: State, source: None, squares: int) -> int:
    near = squares & lines.star(state.ball, 1)
    return near & lines.spread(state.ball.bit) if near and not DIAGONAL(state) else near


@REACH.forbids(Contrast, sieve=_beside_the_ball)
def next_to_the_carrier(state: State, side: Side, action: Contrast) -> Verdict | None:
    if _beside_the_ball(state, None, action.square.bit):
        return None
    refusal = ON_THE_DIAGONAL if lines.distance(action.square, state.ball) == 1 else TOO_FAR
    return refusal(square=action.square, ball=state.ball)


@REACH.cites(Contrast, when_refused_by=[points.POINTS])
def its_cost(state: State, side: Side, action: Contrast) -> Iterable[Rule]:
    return [REACH]


def _yet_to_challenge(state: State, source: None, squares: int) -> int:
    for man in state.teams[state.turn]:
        if man.challenged:
            squares &= ~man.square.bit
    return squares


@ONCE.when(ruleset=ONLY_ONCE.of).forbids(Contrast, sieve=_yet_to_challenge)
def once_a_turn(state: State, side: Side, action: Contrast) -> Verdict | None:
    man = state.at(action.square)
    return HAS_CHALLENGED(square=man.square) if man and man.challenged else None


@RESULT.provides(slots.CONTRAST)
def the_higher_total(game: Game) -> Contest:
    tie: Any = "defender" if TIE.of(game) == "challenger" else TIE.of(game)
    return Contest(Throw(dice=DICE.of(game)), tie, cast(Then, LOST.of(game)))


def challenge(draft: Draft, side: Side, action: Contrast) -> Duel:
    side = side_at(draft.masks, action.square) or side
    man = find(draft.teams[side], action.square)
    cost = points.cost(draft.before, action)
    if draft.events is not None:
        carrier = find(draft.teams[side.other], draft.ball)
        uses = points.rules(draft.before)
        draft.tell(CHALLENGES, ONCE, *uses, side=side, man=man, carrier=carrier, cost=cost)
    draft.change(side, man, man._replace(challenged=True))
    turn.act(draft, cost)
    return Duel(side.other, with_side((draft.ball, draft.ball), side, man.square), draft.number)
