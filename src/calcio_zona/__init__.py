"""An unofficial rules engine and referee for Calcio Zona Action and its expansion 01L.

The game is by Sergio Fersini, published by SerferGiochi.

Start with `Match` to referee a match, or with `new_game`, `legal_actions` and `apply` to play on
immutable states. `Ruleset` changes the settings, and `Rule` adds a rule. The packages `bots`,
`simulation`, `rl` and `testing` are imported separately.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from calcio_zona.advice.odds import Prospect, odds
from calcio_zona.engine import (
    Step,
    apply,
    chance_outcomes,
    check,
    correct,
    result,
    settled,
    step,
    to_act,
)
from calcio_zona.engine.listing import legal_actions
from calcio_zona.engine.outside import load_rules
from calcio_zona.engine.queries import (
    blocker,
    bonus,
    can_challenge,
    card,
    cost,
    cross_way,
    duel,
    free_squares,
    in_zone,
    must_pass,
    next_question,
    reach,
    run_length,
    shot_loss,
    shot_ways,
    squares_left,
    throw,
    total,
    winner,
    within_card_limit,
)
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.engine.views import sample, view
from calcio_zona.model import slots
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
from calcio_zona.model.basis import Basis
from calcio_zona.model.cards import Card, During, Effect, PlayedBy
from calcio_zona.model.changes import (
    AddPoints,
    Change,
    CountAsPlayed,
    Finish,
    NewContrast,
    NewTurn,
    RollAgain,
    Settle,
)
from calcio_zona.model.corrections import (
    AddGoal,
    AdjustTotal,
    Allow,
    Award,
    Book,
    Correction,
    FullTime,
    Give,
    HalfTime,
    Put,
    Resign,
    SendOff,
    SetBall,
    SetPoints,
    SetScore,
    SetTurn,
    Spend,
    Take,
    Won,
)
from calcio_zona.model.dice import Contest, Throw
from calcio_zona.model.errors import (
    AmbiguousEntry,
    BotError,
    CalcioError,
    FileError,
    IllegalAction,
    ImpossiblePosition,
    LeftToTheTable,
    NotationError,
    RecordError,
    RuleError,
    RulesetError,
)
from calcio_zona.model.events import Event, Verdict
from calcio_zona.model.footballers import Footballer, Mark
from calcio_zona.model.gaits import Gait
from calcio_zona.model.game import Game
from calcio_zona.model.lines import distance, steps, straight
from calcio_zona.model.memory import Memory
from calcio_zona.model.moments import Moment
from calcio_zona.model.pitch import Pitch
from calcio_zona.model.rule import Rule
from calcio_zona.model.settings import Choice, Setting
from calcio_zona.model.sides import CHANCE, Pair, Side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import Duel, Phase, Restart, Result, State, Stop
from calcio_zona.notation.entries import format_entry
from calcio_zona.notation.meaning import parse_entry
from calcio_zona.notation.positions import format_position, parse_position
from calcio_zona.referee.amending import AmendConflict, AmendError, Amendment
from calcio_zona.referee.as_json import event_to_dict
from calcio_zona.referee.judging import judge
from calcio_zona.referee.match import Match
from calcio_zona.referee.rulings import Ruling
from calcio_zona.setup.first_state import new_game
from calcio_zona.setup.seeded import random_action
from calcio_zona.setup.sketches import sketch
from calcio_zona.storage.settings_files import load_ruleset

if TYPE_CHECKING:
    from calcio_zona.advice.ask.asking import ask
    from calcio_zona.advice.ask.replies import Reply

__version__ = "0.4.0"

__all__ = [
    "CHANCE",
    "Action",
    "AddGoal",
    "AddPoints",
    "AdjustTotal",
    "Allow",
    "AmbiguousEntry",
    "AmendConflict",
    "AmendError",
    "Amendment",
    "Award",
    "Basis",
    "Book",
    "BotError",
    "CalcioError",
    "Card",
    "Change",
    "Choice",
    "Contest",
    "Contrast",
    "Correction",
    "CountAsPlayed",
    "Cross",
    "Deal",
    "Done",
    "Draw",
    "Duel",
    "During",
    "Effect",
    "End",
    "Event",
    "FileError",
    "Finish",
    "Footballer",
    "FullTime",
    "Gait",
    "Game",
    "Give",
    "HalfTime",
    "IllegalAction",
    "ImpossiblePosition",
    "LeftToTheTable",
    "Mark",
    "Match",
    "Memory",
    "Moment",
    "Move",
    "NewContrast",
    "NewTurn",
    "NotationError",
    "Pair",
    "Pass",
    "Phase",
    "Pitch",
    "Place",
    "Play",
    "PlayedBy",
    "Prospect",
    "Put",
    "RecordError",
    "Reply",
    "Resign",
    "Restart",
    "Result",
    "Roll",
    "RollAgain",
    "Rule",
    "RuleError",
    "Ruleset",
    "RulesetError",
    "Ruling",
    "SendOff",
    "SetBall",
    "SetPoints",
    "SetScore",
    "SetTurn",
    "Setting",
    "Settle",
    "Shoot",
    "Side",
    "Sign",
    "Spend",
    "Square",
    "Squares",
    "State",
    "Step",
    "Stop",
    "Sub",
    "Take",
    "Taker",
    "Throw",
    "Verdict",
    "Won",
    "apply",
    "ask",
    "blocker",
    "bonus",
    "can_challenge",
    "card",
    "chance_outcomes",
    "check",
    "correct",
    "cost",
    "cross_way",
    "distance",
    "duel",
    "event_to_dict",
    "format_entry",
    "format_position",
    "free_squares",
    "in_zone",
    "judge",
    "legal_actions",
    "load_rules",
    "load_ruleset",
    "must_pass",
    "new_game",
    "next_question",
    "odds",
    "parse_entry",
    "parse_position",
    "random_action",
    "reach",
    "result",
    "run_length",
    "sample",
    "settled",
    "shot_loss",
    "shot_ways",
    "sketch",
    "slots",
    "squares_left",
    "step",
    "steps",
    "straight",
    "throw",
    "to_act",
    "total",
    "view",
    "winner",
    "within_card_limit",
]


def _on_demand(name: str) -> object:
    # `ask` brings its vocabulary and two libraries, which most programs never need.
    if name in ("ask", "Reply"):
        return getattr(import_module("calcio_zona.advice.ask.asking"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


if not TYPE_CHECKING:  # a type checker would take any misspelt name for one of these
    __getattr__ = _on_demand
