"""The pitch's size and goals, and where a footballer may stand."""

from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.draft import Position
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Footballer
from calcio_zona.model.game import Game
from calcio_zona.model.pitch_plans import FILE_LIMITS, RANK_LIMITS
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import HOME, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import side_at

SIZE = Rule(
    "pitch.size",
    "The pitch is {files} squares wide and {ranks} long, in two equal halves. Home defends rank 1.",
    "Il campo è largo {files} caselle e lungo {ranks}, in due metà uguali. La squadra di casa difende la riga 1.",
    basis=STAND_IN,
    about=("the size of the pitch", "sulle misure del campo"),
    clause_of=WORKINGS,
    question=BoxQuestion(
        ("pitch size", "misure del campo"),
        (
            "How many squares wide and long is the pitch? Count inside the lines, and write both, as in 12 x 20.",
            "Quante caselle misura il campo, in larghezza e in lunghezza? Conta quelle dentro le linee e scrivi, per esempio, 12 x 20.",
        ),
    ),
)
FILES = SIZE.setting(
    "pitch.files",
    14,
    "Squares across",
    "Caselle in larghezza",
    ge=FILE_LIMITS[0],
    le=FILE_LIMITS[-1],
    plausible=(12, 13, 16),
)
RANKS = SIZE.setting(
    "pitch.ranks",
    22,
    "Squares along",
    "Caselle in lunghezza",
    ge=RANK_LIMITS[0],
    le=RANK_LIMITS[-1],
    plausible=(20, 21, 24),
)
OFF_PITCH = SIZE.refusal(
    "{square} is off the pitch, which runs from a1 to {last}.",
    "{square} è fuori dal campo, che va da a1 a {last}.",
    stops_checking=True,
)

GOAL = Rule(
    "pitch.goal",
    "A goal is {goal_width:square} {goal}. Only its own keeper may stand on them or cross them.",
    "La porta è fatta di {goal_width:square} {goal}. Può starci o attraversarle solo il suo portiere.",
    basis=STAND_IN,
    about=("the goals' squares", "sulle caselle della porta"),
    clause_of=WORKINGS,
)
GOAL_WIDTH = GOAL.setting(
    "pitch.goal_width",
    4,
    "Squares in each goal: odd if the files are",
    "Caselle di ogni porta: dispari se lo sono le colonne",
    ge=1,
    le=24,
    plausible=(2, 6),
    unless_given=lambda values: 4 + values["pitch.files"] % 2,
    question=BoxQuestion(
        ("goal width", "larghezza della porta"),
        ("How many squares wide is a goal?", "Quante caselle è larga una porta?"),
    ),
)
GOAL_PLACE = GOAL.setting(
    "pitch.goal",
    "behind",
    "Where the goal squares are",
    "Dove sono le caselle di porta",
    choices={
        "behind": Choice(
            "dietro",
            "just behind the middle of its goal line",
            "subito dietro il centro della linea di porta",
            answer=(
                "behind the goal line, outside the pitch",
                "dietro la linea di fondo, fuori dal campo",
            ),
        ),
        "on-pitch": Choice(
            "in-campo",
            "on the pitch, in the middle of its end rank",
            "dentro il campo, al centro dell'ultima riga",
            answer=(
                "on the pitch, in its last row of squares",
                "dentro il campo, nell'ultima fila di caselle",
            ),
        ),
    },
    plausible=(),
    question=BoxQuestion(
        ("where the goals are", "posizione delle porte"),
        ("Where are the goal squares?", "Dove si trovano le caselle della porta?"),
    ),  # whoever names a square in a goal has seen where it is
)
IN_GOAL = GOAL.refusal(
    "{square} is a goal square: only that goal's keeper may stand there.",
    "{square} è una casella di porta: può starci solo il portiere che la difende.",
    stops_checking=True,
)

MAP = SIZE.setting(
    "pitch.map",
    "",
    "The board as text, in place of the other keys: a line to a file, with # goal, : penalty area, - flank, . midfield, o centre circle, and , for no zone",
    "Il campo disegnato, al posto delle altre chiavi: una riga di testo per colonna, con # porta, : area, - fascia, . centrocampo, o cerchio, e , per nessuna zona",
    also=("pitch.goal", "zone.sizes"),
    max_length=4000,
    tidy=lambda typed: typed.lstrip("\n") if isinstance(typed, str) else typed,
)

ONE_PER_SQUARE = Rule(
    "pitch.one-per-square",
    "Only one footballer may stand on a square.",
    "Su ogni casella può stare un solo calciatore.",
    basis=PUBLISHED,
    clause_of=WORKINGS,
)
TAKEN = ONE_PER_SQUARE.refusal(
    "Someone already stands on {square}.", "In {square} c'è già un calciatore.", stops_checking=True
)


@SIZE.quotes
def measurements(game: Game) -> dict[str, object]:
    return {"files": game.pitch.files, "ranks": game.pitch.ranks}


@GOAL.quotes
def goal_measurements(game: Game) -> dict[str, object]:
    place = "on-pitch" if game.pitch.goal_ranks[HOME] else "behind"
    return {"goal_width": len(game.pitch.goal_files), "goal": place}


def off_pitch(state: Position, square: Square) -> Verdict | None:
    pitch = state.game.pitch
    if pitch.has(square):
        return None
    return OFF_PITCH(square=square, last=Square.at(pitch.files - 1, pitch.ranks))


def standing_fault(state: Position, side: Side, man: Footballer, target: Square) -> Verdict | None:
    """Return a refusal if a square is taken, off the pitch, or a goal that is not his."""
    if side_at(state.masks, target) is not None:
        return TAKEN(square=target)
    if target in state.game.pitch.standing_room(side, man.mark.role):
        return None
    return IN_GOAL(square=target) if state.game.pitch.has(target) else off_pitch(state, target)
