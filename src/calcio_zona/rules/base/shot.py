"""Shooting at goal, and the save."""

from collections.abc import Iterable
from typing import cast

from calcio_zona.model import lines, slots
from calcio_zona.model.actions import Shoot
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.dice import Contest, Then, Throw, Tie
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Duel, State, find
from calcio_zona.rules.base import flight, passing, points, turn

TARGET = Rule(
    "shot.target",
    "A shot is aimed at one of the opponents' goal squares, {range}, and stays on the pitch until it gets there. The keeper does not block it: he tries to save it.",
    "Un tiro mira a una casella della porta avversaria, {range}, e resta in campo finché non ci arriva. Il portiere non lo ostacola: prova a pararlo.",
    basis=STAND_IN,
    about=("where a shot may go", "su dove si può tirare"),
)
RANGE = TARGET.setting(
    "shot.range",
    0,
    "The longest shot, in squares; 0 means no limit",
    "La distanza massima di un tiro, in caselle; 0 vuol dire nessun limite",
    ge=0,
    le=99,
    plausible=(8,),
    question=BoxQuestion(
        ("longest shot", "tiro più lungo"),
        (
            "From how many squares away, at most, may a footballer shoot? Write 0 if any distance will do.",
            "Da quante caselle al massimo si può tirare in porta? Scrivi 0 se non c'è limite.",
        ),
    ),
)
WIDE = TARGET.refusal(
    "{square} is not in the opponents' goal, which is {first} to {last}.",
    "{square} non è nella porta avversaria ({first}-{last}).",
)
NOT_AT_GOAL = TARGET.refusal(
    "{square} is not in the opponents' goal, which is {first} to {last}.",
    "{square} non è nella porta avversaria ({first}-{last}).",
    stops_checking=True,
)
TOO_FAR = TARGET.refusal(
    "Too far: that shot is {length:square}, and the longest allowed is {most}.",
    "Troppo lontano: il tiro è di {length:square}, e il massimo è {most}.",
)
NO_SHOOTER = passing.POSSESSION.refusal(
    "{Side} does not have the ball, which is on {square}.",
    "{Side} non ha la palla, che è in {square}.",
    stops_checking=True,
)
SHOOTS = flight.LINE.news(
    "{Side}'s {mark} shoots from {source} at {target}: {cost:point}.",
    "{Side} tira con {mark} da {source} verso {target}: {cost:point}.",
)

WALL = Rule(
    "shot.wall",
    "{wall}",
    basis=STAND_IN,
    about=("what a wall stops", "su che cosa ferma una barriera"),
    words="barriera muro",
)
WALL_BLOCKS = WALL.setting(
    "shot.wall",
    "no-block",
    "Whether defenders who shut the whole goal mouth block a shot",
    "Se i difensori che chiudono tutta la porta fermano un tiro",
    choices={
        "no-block": Choice(
            "non-ferma",
            "Defenders who stand on every square round their goal are a complete wall, and do not block a shot.",
            "I difensori che occupano tutte le caselle attorno alla porta fanno un muro completo, e non fermano il tiro.",
            answer=("it may still be taken", "si può tirare lo stesso"),
        ),
        "blocks": Choice(
            "ferma",
            "A wall of defenders round their goal blocks a shot, as any opponent does.",
            "Un muro di difensori attorno alla porta ferma il tiro, come qualunque avversario.",
            answer=("it is blocked like any other", "è fermato come ogni altro tiro"),
        ),
    },
    question=BoxQuestion(
        ("a wall of defenders", "muro di difensori"),
        (
            "What happens to a shot when defenders stand on every square round their goal?",
            "Che cosa succede a un tiro se i difensori occupano tutte le caselle attorno alla porta?",
        ),
    ),
)

RESULT = Rule(
    "shot.result",
    "A shot and its save each add up {dice:die}, bonus and card, the shooter first. A higher shot is a goal; a tie goes to {tie}. {keeper_away} {after_save}",
    "Tiro e parata sommano ciascuno {dice:die}, bonus e carta, prima il tiro. Se il tiro è più alto è gol; in parità vince {tie}. {keeper_away} {after_save}",
    basis=STAND_IN,
    about=("how a shot is decided", "su come si decide un tiro"),
)
DICE = RESULT.setting(
    "shot.dice",
    2,
    "Dice rolled for a shot, and for its save",
    "Quanti dadi si lanciano per il tiro, e quanti per la parata",
    ge=1,
    le=4,
    question=BoxQuestion(
        ("dice for a shot", "dadi del tiro"),
        (
            "How many numbered dice does each coach roll for a shot and its save?",
            "Quanti dadi numerati lancia ogni giocatore per il tiro e per la parata?",
        ),
    ),
)
TIE = RESULT.setting(
    "shot.tie",
    "keeper",
    "Who wins a tie",
    "Chi vince in parità",
    choices={
        "keeper": Choice(
            "portiere", "the keeper", "il portiere", answer=("it is saved", "è parata")
        ),
        "shooter": Choice("tiratore", "the shooter", "chi tira", answer=("it is a goal", "è gol")),
    },
    question=BoxQuestion(
        ("a tied shot", "parità nel tiro"),
        (
            "What happens when the shot and the save are equal?",
            "Che cosa succede se tiro e parata hanno lo stesso punteggio?",
        ),
    ),
)
KEEPER_AWAY = RESULT.setting(
    "shot.keeper_away",
    "no-save",
    "What a keeper outside his penalty area loses",
    "Che cosa perde il portiere fuori dalla sua area",
    choices={
        "no-save": Choice(
            "niente-parata",
            "Against a keeper outside his penalty area it is a goal, with no dice and no cards.",
            "Se il portiere è fuori dalla sua area è gol, senza dadi né carte.",
            answer=("it is a goal, with no dice", "è gol, senza dadi"),
        ),
        "no-bonus": Choice(
            "niente-bonus",
            "A keeper outside his penalty area saves without his bonus.",
            "Il portiere fuori dalla sua area para senza il bonus.",
            answer=("he may save, without his bonus", "può parare, ma senza il bonus"),
        ),
    },
    question=BoxQuestion(
        ("keeper out of his area", "portiere fuori area"),
        (
            "What happens at a shot when the keeper is outside his penalty area?",
            "Che cosa succede a un tiro se il portiere è fuori dalla sua area?",
        ),
    ),
)
AFTER_SAVE = RESULT.setting(
    "shot.after_save",
    "goal-kick",
    "What follows a save",
    "Che cosa segue una parata",
    choices={
        "goal-kick": Choice(
            "rinvio",
            "A save leads to a goal kick.",
            "Dopo una parata c'è il rinvio.",
            answer=("with a goal kick", "con il rinvio dal portiere"),
        ),
        "play-on": Choice(
            "si-continua",
            "After a save the keeper has the ball, and his side an ordinary turn.",
            "Dopo una parata il portiere ha la palla, e la sua squadra gioca un turno normale.",
            answer=("an ordinary turn, from the keeper", "con un turno normale, palla al portiere"),
        ),
    },
    question=BoxQuestion(
        ("after a save", "dopo la parata"),
        ("How does play go on after a save?", "Come riprende il gioco dopo una parata?"),
    ),
)
DICE_FIRST = RESULT.refusal(
    "The shot comes first: {side} rolls.",
    "Prima va risolto il tiro: tocca {side:a} lanciare i dadi.",
    stops_checking=True,
)
BEATS = RESULT.news(
    "The shot beats the keeper, {high:sum} to {low:sum}.",
    "Il tiro batte il portiere, {high:sum} a {low:sum}.",
)
SAVED = RESULT.news(
    "The keeper saves, {high:sum} to {low:sum}.", "Il portiere para, {high:sum} a {low:sum}."
)
SAVED_ON_A_TIE = RESULT.news(
    "Level at {high:sum}: the keeper saves.", "{High:sum} pari: vince il portiere."
)
DECLARED_GOAL = RESULT.news("The shot beats the keeper.", "Il tiro batte il portiere.")
DECLARED_SAVED = RESULT.news("The keeper saves.", "Il portiere para.")
OPEN_GOAL = RESULT.news(
    "The keeper on {square} is outside his zone and cannot save.",
    "Il portiere in {square} è fuori dalla sua zona e non può parare.",
)
GOAL = RESULT.news("Goal for {side}! {score}.", "Gol {side:di}! {score}.")

DISTANCE = Rule(
    "shot.distance",
    "{rule}",
    basis=STAND_IN,
    about=("long shots", "sui tiri da lontano"),
    words="long far lontano",
)
FULL_STRENGTH = DISTANCE.setting(
    "shot.full_strength",
    12,
    "The longest shot at full strength: each further square takes 1 off; 0 is any distance",
    "Il tiro più lungo a piena forza: ogni casella in più toglie 1; 0 è qualunque distanza",
    ge=0,
    le=99,
    plausible=(0, 8),
    question=BoxQuestion(
        ("long shots", "tiri da lontano"),
        (
            "Beyond how many squares does a shot lose 1 for each further square? Write 0 if distance never weakens it.",
            "Oltre quante caselle un tiro perde 1 per ogni casella in più? Scrivi 0 se la distanza non lo indebolisce.",
        ),
    ),
)
_WEAKER = Sentence(
    "A shot longer than {full_strength:square} loses 1 from its total for each further square.",
    "Un tiro più lungo di {full_strength:square} perde 1 dal totale per ogni casella in più.",
)
_AS_STRONG = Sentence(
    "A shot is as strong from any distance.", "Un tiro ha la stessa forza da qualunque distanza."
)


@TARGET.quotes
def how_far(game: Game) -> dict[str, object]:
    limited = Sentence("from at most {most:square}", "da non più di {most:square}")
    unlimited = Sentence("from any distance", "da qualunque distanza")
    return {"most": RANGE.of(game), "range": limited if RANGE.of(game) else unlimited}


@DISTANCE.quotes
def weaker_or_not(game: Game) -> dict[str, object]:
    return {"rule": _WEAKER if FULL_STRENGTH.of(game) else _AS_STRONG}


def by_the_carrier(state: State, side: Side, action: Shoot) -> Verdict | None:
    carries = state.holder is side
    return None if carries else NO_SHOOTER(side=side, square=state.ball)


def at_their_goal(state: State, side: Side, action: Shoot) -> Verdict | None:
    goal = state.game.pitch.goals[side.other]
    if action.target in goal:
        return None
    posts = list(goal)
    refusal = WIDE if action.target.rank == posts[0].rank else NOT_AT_GOAL
    return refusal(square=action.target, first=posts[0], last=posts[-1])


@TARGET.when(ruleset=RANGE.of).forbids(Shoot)
def within_range(state: State, side: Side, action: Shoot) -> Verdict | None:
    length = lines.distance(state.ball, action.target)
    most = RANGE(state)
    return TOO_FAR(length=length, most=most) if most < length else None


@TARGET.lets_shot_by
def the_keeper(state: State, square: Square) -> bool:
    return square is state.teams[flight.kicker(state).other][0].square


_NO_BLOCK = WALL.when(ruleset=WALL_BLOCKS.equals("no-block"))


def _complete_wall(state: State) -> int:
    side = flight.kicker(state).other
    mouth = state.game.pitch.goal_mouths[side].real
    return 0 if mouth & ~state.masks[side] else mouth


@_NO_BLOCK.lets_shot_by
def one_of_the_wall(state: State, square: Square) -> bool:
    return bool(_complete_wall(state) & square.bit)


@_NO_BLOCK.cites(Shoot)
def through_the_wall(state: State, side: Side, action: Shoot) -> Iterable[Rule]:
    return [WALL] if _complete_wall(state) else []


@DISTANCE.provides(slots.SHOT_LOSS)
def weaker_from_afar(state: State, length: int) -> int:
    full = FULL_STRENGTH(state)
    return max(length - full, 0) if full else 0


@RESULT.provides(slots.SHOT)
def against_the_keeper(game: Game) -> Contest:
    tie: Tie = "carrier" if TIE.of(game) == "shooter" else "defender"
    then = cast(Then, AFTER_SAVE.of(game))
    must_stay = KEEPER_AWAY.of(game) == "no-save"
    return Contest(Throw(dice=DICE.of(game)), tie, then, must_stay)


def shoot(draft: Draft, side: Side, action: Shoot) -> Duel:
    state = draft.before
    target = action.target
    cost = points.cost(draft.before, action)
    if draft.events is not None:
        man = find(draft.teams[side], draft.ball)
        uses = TARGET, *flight.rules_passed(state, action), *(points.rules(state) if cost else ())
        draft.tell(
            SHOOTS, *uses, side=side, mark=man.mark, source=man.square, target=target, cost=cost
        )
    turn.act(draft, cost)
    keeper = draft.teams[side.other][0].square
    return Duel(side, with_side((keeper, keeper), side, draft.ball), draft.number, target)
