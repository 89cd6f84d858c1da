"""An unofficial rules engine and referee for Calcio Zona Action and its expansion 01L.

The game is by Sergio Fersini, published by SerferGiochi.
"""

from calcio_zona.engine.applying import (
    Step,
    apply,
    chance_outcomes,
    check,
    result,
    settled,
    step,
    to_act,
)
from calcio_zona.engine.corrections import correct
from calcio_zona.engine.listing import legal_actions
from calcio_zona.engine.views import sample, view
from calcio_zona.model.actions import (
    Action,
    Contrast,
    Cross,
    Deal,
    Done,
    Draw,
    End,
    Move,
    Pass,
    Place,
    Play,
    Roll,
    Shoot,
    Sign,
    Sub,
    Taker,
)
from calcio_zona.model.corrections import (
    AdjustTotal,
    Allow,
    Award,
    Book,
    Correction,
    FullTime,
    Give,
    Put,
    SendOff,
    SetBall,
    SetPoints,
    SetScore,
    SetTurn,
    Take,
)
from calcio_zona.model.errors import (
    AmbiguousEntry,
    BotError,
    CalcioError,
    FileError,
    IllegalAction,
    ImpossiblePosition,
    NotationError,
    RecordError,
    RulesetError,
)
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.rule_ids import Basis
from calcio_zona.model.ruleset import Ruleset
from calcio_zona.model.sides import CHANCE, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, Result, State, Stop
from calcio_zona.notation.entries import format_entry
from calcio_zona.notation.meaning import parse_entry
from calcio_zona.referee.judging import judge
from calcio_zona.referee.match import Match
from calcio_zona.referee.rulings import Ruling
from calcio_zona.setup.first_state import new_game
from calcio_zona.setup.sketches import sketch
from calcio_zona.storage.settings_files import load_ruleset

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "Action",
    "AdjustTotal",
    "Allow",
    "AmbiguousEntry",
    "Award",
    "Basis",
    "Book",
    "BotError",
    "CalcioError",
    "Contrast",
    "Correction",
    "Cross",
    "Deal",
    "Done",
    "Draw",
    "End",
    "Event",
    "FileError",
    "Footballer",
    "FullTime",
    "Give",
    "IllegalAction",
    "ImpossiblePosition",
    "Mark",
    "Match",
    "Move",
    "NotationError",
    "Pass",
    "Place",
    "Play",
    "Put",
    "RecordError",
    "Restart",
    "Result",
    "Roll",
    "Ruleset",
    "RulesetError",
    "Ruling",
    "SendOff",
    "SetBall",
    "SetPoints",
    "SetScore",
    "SetTurn",
    "Shoot",
    "Side",
    "Sign",
    "Square",
    "State",
    "Step",
    "Stop",
    "Sub",
    "Take",
    "Taker",
    "Verdict",
    "apply",
    "chance_outcomes",
    "check",
    "correct",
    "format_entry",
    "judge",
    "legal_actions",
    "load_ruleset",
    "new_game",
    "parse_entry",
    "result",
    "sample",
    "settled",
    "sketch",
    "step",
    "to_act",
    "view",
]
