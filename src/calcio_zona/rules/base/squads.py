"""Who is in a squad."""

from typing import Final

from calcio_zona.model.actions import Place, Taker
from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.errors import NotationError, RulesetError
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import KEEPER, Mark
from calcio_zona.model.game import Game
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Restart, State
from calcio_zona.sentences import error_text, notation_text, ruleset_text

SIZE = Rule(
    "squad.size",
    "A side calls up {called} base footballers and fields {fielded}, one of them the keeper.",
    "Una squadra convoca {called} calciatori del gioco base e ne schiera {fielded}, portiere compreso.",
    basis=PUBLISHED,
    clause_of=WORKINGS,
)


def as_marks(typed: object) -> object:
    """Tidy marks that are typed in a list or in one string, in either letter case."""
    marks = typed.replace(",", " ").split() if isinstance(typed, str) else typed
    return (
        [str(Mark.parse(str(mark))) for mark in marks] if isinstance(marks, list | tuple) else marks
    )


MARKS = Rule(
    "squad.stats",
    "Each side starts with {starters}. Its bench has {bench}, and it calls up {called_up}. Of these marks, only 4A2 is known to be a real miniature.",
    "I titolari di ogni squadra sono {starters}. In panchina ci sono {bench}, e si convocano {called_up}. Di queste sigle, solo 4A2 corrisponde con certezza a una miniatura vera.",
    basis=STAND_IN,
    about=("the footballers' marks", "sulle sigle dei calciatori"),
    clause_of=WORKINGS,
)
STARTERS = MARKS.setting(
    "squad.starters",
    ("2P2", "3D2", "3D2", "5T1", "5T1", "4C2", "4C2", "4A2"),
    "Who starts, with one keeper (P); a mark such as 0P2 never moves",
    "I titolari, con un portiere (P); una sigla come 0P2 non si muove mai",
    tidy=as_marks,
    min_length=3,
    max_length=16,
    question=BoxQuestion(
        ("starters", "titolari"),
        (
            "Copy the bases of the 8 miniatures that you field: plain number, letter, circled number. A keeper who never moves starts with 0, as in 0P2.",
            "Copia le basi delle 8 miniature che schieri: numero semplice, lettera, numero cerchiato. Un portiere che non si muove mai comincia con 0, come 0P2.",
        ),
    ),
)
BENCH = MARKS.setting(
    "squad.bench",
    ("2P2", "2D3", "5C1", "5A1", "3A3"),
    "The base footballers on the bench",
    "I calciatori del gioco base in panchina",
    tidy=as_marks,
    max_length=16,
    question=BoxQuestion(
        ("bench", "panchina"),
        (
            "And the team's other 5 miniatures from the base game?",
            "E le altre 5 miniature della squadra, nel gioco base?",
        ),
    ),
)
KNOWN_MINIATURES: Final = frozenset({Mark.parse("4A2")})
FIXED = MARKS.refusal(
    "The {mark} on {square} never moves.", "Il {mark} in {square} non si muove mai."
)


@SIZE.quotes
def numbers(game: Game) -> dict[str, object]:
    return {"called": len(game.starters) + len(game.reserves), "fielded": len(game.starters)}


@MARKS.quotes
def further_marks(game: Game) -> dict[str, object]:
    return {"called_up": game.called_up}


@MARKS.checks
def squad_fits(game: Game) -> None:
    for setting, marks in ((STARTERS, game.starters), (BENCH, game.reserves)):
        if unknown := [mark for mark in marks if mark.role not in game.roles]:
            cause = NotationError(notation_text.MARK, word=unknown[0])
            raise RulesetError(error_text.AT, place=setting.path, cause=cause)
    if [mark.role for mark in game.starters].count(KEEPER) != 1:
        raise RulesetError(ruleset_text.KEEPER, place=STARTERS.path)
    # Six squares a footballer leave room to line up, and to step aside at any restart.
    pitch = game.pitch
    most = min(len(pitch.grass) // 6, *(len(half - pitch.circle) for half in pitch.halves))
    if len(game.starters) > most:
        raise RulesetError(ruleset_text.ROOM, place=STARTERS.path, limit=most)


def has_fixed_footballers(game: Game) -> bool:
    return any(not mark.speed for mark in game.squad)


@MARKS.when(ruleset=has_fixed_footballers).forbids(Place, Taker)
def stays_put(state: State, side: Side, action: Place | Taker) -> Verdict | None:
    """A footballer of speed 0 stays put at a restart, unless no team-mate can move either."""
    man = state.at(action.source if isinstance(action, Place) else action.square)
    lining_up = state.restart is Restart.KICK_OFF or state.toss is not None
    if man is None or man.mark.speed or lining_up:
        return None
    others = any(other.mark.speed for other in state.teams[side])
    return FIXED(mark=man.mark, square=man.square) if others else None
