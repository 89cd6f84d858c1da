"""Shooting at goal, and the save."""

from calcio_zona.model import lines
from calcio_zona.model.actions import Shoot
from calcio_zona.model.basis import STAND_IN
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.game import Game
from calcio_zona.model.lines import Path
from calcio_zona.model.rule import Rule, Stage
from calcio_zona.model.settings import Choice
from calcio_zona.model.sides import OTHER, Side, with_side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import Duel, State, find, side_at
from calcio_zona.rules.base import flight, passing, turn

TARGET = Rule(
    "shot.target",
    "A shot is aimed at one of the opponents' goal squares, {range}, and stays on the pitch until it gets there. The keeper does not block it: he tries to save it.",
    "Un tiro mira a una casella della porta avversaria, {range}, e resta in campo finché non ci arriva. Il portiere non lo ostacola: prova a pararlo.",
    basis=STAND_IN,
)
RANGE = TARGET.setting(
    "shot.range",
    0,
    "The longest shot, in squares; 0 means no limit",
    "La distanza massima di un tiro, in caselle; 0 vuol dire nessun limite",
    ge=0,
    le=99,
    plausible=(8,),
)
WIDE = TARGET.refusal(
    "{square} is not in the opponents' goal, which is {first} to {last}.",
    "{square} non è nella porta avversaria ({first}-{last}).",
)
NOT_AT_GOAL = TARGET.refusal(
    "{square} is not in the opponents' goal, which is {first} to {last}.",
    "{square} non è nella porta avversaria ({first}-{last}).",
    final=True,
)
TOO_FAR = TARGET.refusal(
    "Too far: that shot is {length:square}, and the longest allowed is {most}.",
    "Troppo lontano: il tiro è di {length:square}, e il massimo è {most}.",
)
NO_SHOOTER = passing.POSSESSION.refusal(
    "{Side} does not have the ball, which is on {square}.",
    "{Side} non ha la palla, che è in {square}.",
    final=True,
)
SHOOTS = flight.LINE.news(
    "{Side}'s {mark} shoots from {source} at {target}: {cost:point}.",
    "{Side} tira con {mark} da {source} verso {target}: {cost:point}.",
)

WALL = Rule("shot.wall", "{wall}", basis=STAND_IN, words="barriera muro")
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
        ),
        "blocks": Choice(
            "ferma",
            "A wall of defenders round their goal blocks a shot, as any opponent does.",
            "Un muro di difensori attorno alla porta ferma il tiro, come qualunque avversario.",
        ),
    },
)

RESULT = Rule(
    "shot.result",
    "A shot and its save each add up {dice:die}, bonus and card, the shooter first. A higher shot is a goal; a tie goes to {tie}. {keeper_away} {after_save}",
    "Tiro e parata sommano ciascuno {dice:die}, bonus e carta, prima il tiro. Se il tiro è più alto è gol; in parità vince {tie}. {keeper_away} {after_save}",
    basis=STAND_IN,
)
DICE = RESULT.setting(
    "shot.dice",
    2,
    "Dice rolled for a shot, and for its save",
    "Quanti dadi si lanciano per il tiro, e quanti per la parata",
    ge=1,
    le=4,
)
TIE = RESULT.setting(
    "shot.tie",
    "keeper",
    "Who wins a tie",
    "Chi vince in parità",
    choices={
        "keeper": Choice("portiere", "the keeper", "il portiere"),
        "shooter": Choice("tiratore", "the shooter", "chi tira"),
    },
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
        ),
        "no-bonus": Choice(
            "niente-bonus",
            "A keeper outside his penalty area saves without his bonus.",
            "Il portiere fuori dalla sua area para senza il bonus.",
        ),
    },
)
AFTER_SAVE = RESULT.setting(
    "shot.after_save",
    "goal-kick",
    "What follows a save",
    "Che cosa segue una parata",
    choices={
        "goal-kick": Choice(
            "rinvio", "A save leads to a goal kick.", "Dopo una parata c'è il rinvio."
        ),
        "play-on": Choice(
            "si-continua",
            "After a save the keeper has the ball, and his side an ordinary turn.",
            "Dopo una parata il portiere ha la palla, e la sua squadra gioca un turno normale.",
        ),
    },
)
DICE_FIRST = RESULT.refusal(
    "The shot comes first: {side} rolls.",
    "Prima va risolto il tiro: tocca {side:a} lanciare i dadi.",
    final=True,
)
HAS = RESULT.news("{Side}'s total is {total}.", "{Side} ottiene {total}.")
BEATS = RESULT.news(
    "The shot beats the keeper, {high:sum} to {low:sum}.",
    "Il tiro batte il portiere, {high:sum} a {low:sum}.",
)
SAVED = RESULT.news(
    "The keeper saves, {high:sum} to {low:sum}.", "Il portiere para, {high:sum} a {low:sum}."
)
OPEN_GOAL = RESULT.news(
    "The keeper on {square} is outside his zone and cannot save.",
    "Il portiere in {square} è fuori dalla sua zona e non può parare.",
)
GOAL = RESULT.news("Goal for {side}! {score}.", "Gol! Segna {side}: {score}.")

DISTANCE = Rule("shot.distance", "{rule}", basis=STAND_IN, words="long far lontano")
FULL_STRENGTH = DISTANCE.setting(
    "shot.full_strength",
    12,
    "The longest shot at full strength: each further square takes 1 off; 0 is any distance",
    "Il tiro più lungo a piena forza: ogni casella in più toglie 1; 0 è qualunque distanza",
    ge=0,
    le=99,
    plausible=(0, 8),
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
    return {
        "most": RANGE.of(game),
        "range": limited
        if RANGE.of(game)
        else Sentence("from any distance", "da qualunque distanza"),
    }


@DISTANCE.quotes
def weaker_or_not(game: Game) -> dict[str, object]:
    return {"rule": _WEAKER if FULL_STRENGTH.of(game) else _AS_STRONG}


def ways(state: Position, source: Square, target: Square) -> list[Path]:
    """Every way that a shot could take, clear or not."""
    if (line := lines.straight(source, target)) is not None:
        return [line]
    return [path for more in state.game.ways for path in more(state, source, target)]


def wall(state: Position, side: Side) -> Squares:
    """That side's complete wall, if it has one and it does not block."""
    mouth = state.game.pitch.goal_mouths[side]
    shut = not mouth - state.masks[side] and WALL_BLOCKS(state) == "no-block"
    return mouth if shut and WALL.id not in state.game.outside else Squares()


def passed_by(state: Position, path: Path) -> list[Square]:
    """The footballers who could block a shot on that way. The keeper never does."""
    defending = OTHER[flight.kicker(state)]
    keeper, squares = state.teams[defending][0].square, flight.in_the_way(state, path)
    return [each for each in squares if each is not keeper and each not in wall(state, defending)]


def blocker(state: Position, path: Path) -> Square | None:
    return flight.blocker(state, passed_by(state, path))


def best_way(state: Position, target: Square) -> Path:
    """A clear way if there is one; else any; else an empty one."""
    every = ways(state, state.ball, target)
    return min(every, key=lambda way: blocker(state, way) is not None, default=())


@passing.POSSESSION.forbids(Shoot, stage=Stage.MEANING)
def by_the_carrier(state: State, side: Side, action: Shoot) -> Verdict | None:
    carries = side_at(state.masks, state.ball) is side
    return None if carries else NO_SHOOTER(side=side, square=state.ball)


@TARGET.forbids(Shoot, stage=Stage.MEANING)
def at_their_goal(state: State, side: Side, action: Shoot) -> Verdict | None:
    goal = state.game.pitch.goals[OTHER[side]]
    if action.target in goal:
        return None
    posts = list(goal)
    refusal = WIDE if action.target.rank == posts[0].rank else NOT_AT_GOAL
    return refusal(square=action.target, first=posts[0], last=posts[-1])


@TARGET.forbids(Shoot)
def within_range(state: State, side: Side, action: Shoot) -> Verdict | None:
    length, most = lines.distance(state.ball, action.target), RANGE(state)
    return TOO_FAR(length=length, most=most) if 0 < most < length else None


@flight.LINE.forbids(Shoot)
def in_a_line(state: State, side: Side, action: Shoot) -> Verdict | None:
    has_way = ways(state, state.ball, action.target)
    return None if has_way else flight.NO_LINE(source=state.ball, target=action.target)


@flight.BLOCKED.forbids(Shoot)
def past_nobody(state: State, side: Side, action: Shoot) -> Verdict | None:
    return flight.blocked(state, blocker(state, best_way(state, action.target)))


@turn.POINTS.forbids(Shoot, stage=Stage.COST)
def paid_for(state: State, side: Side, action: Shoot) -> Verdict | None:
    return turn.cost_fault(state, flight.cost(state, action))


def shoot(draft: Draft, side: Side, action: Shoot) -> Duel:
    target, cost = action.target, flight.cost(draft, action)
    if draft.events is not None:
        path, man = best_way(draft, target), find(draft.teams[side], draft.ball)
        uses = (
            TARGET,
            *flight.rules_passed(draft, passed_by(draft, path)),
            *(turn.points_rules(draft) if cost else ()),
            *([WALL] if wall(draft, OTHER[side]) else ()),
        )
        draft.tell(
            SHOOTS, *uses, side=side, mark=man.mark, source=man.square, target=target, cost=cost
        )
    turn.act(draft, cost)
    keeper = draft.teams[OTHER[side]][0].square
    return Duel(side, with_side((keeper, keeper), side, draft.ball), draft.number, target)


def cannot_save(state: Position, side: Side) -> bool:
    """Whether that side's keeper is too far out even to try."""
    away = not state.game.in_zone(side, KEEPER, state.teams[side][0].square)
    return away and KEEPER_AWAY(state) == "no-save"


def loss(game: Game, length: int) -> int:
    """What a shot of that length loses from its total."""
    full = FULL_STRENGTH.of(game)
    return max(length - full, 0) if full and DISTANCE.id not in game.outside else 0


@DISTANCE.adds_to_total
def weaker_from_afar(state: Position, duel: Duel, side: Side) -> int:
    if duel.target is None or side is not duel.carrier:
        return 0
    return -loss(state.game, lines.distance(duel.squares[side], duel.target))


def scores(game: Game, lead: int) -> bool:
    """Whether a shot that is so far ahead of the save is a goal."""
    return lead > 0 or (lead == 0 and TIE.of(game) == "shooter")
