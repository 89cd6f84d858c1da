"""Matches end under any ruleset, and against an opponent who would rather they did not."""

import ast
from pathlib import Path

import pytest

import calcio_zona
from calcio_zona import Ruleset
from calcio_zona.bots import SearchBot
from calcio_zona.simulation import Contender, Study, simulate
from tests.bots.spoilers import Hoarder, Wall

ODD_CARDS = [
    {"name": "trip", "copies": 6, "effect": "contrast", "amount": -2},
    {"name": "again", "copies": 6, "effect": "reroll"},
    {"name": "foul", "copies": 2, "effect": "manual"},
]
BOXES = {
    "odd pitch": {
        "pitch": {"files": 15, "ranks": 23, "goal_width": 3, "goal": "on-pitch"},
        "squad": {"starters": "0P2 3D2 3D2 5T1 5T1 4C2 4C2 4A2"},
        "move": {"straight": True},
    },
    "one run": {
        "move": {"straight": True, "repeat": False},
        "ball": {"into_space": False, "blocked_by": "everyone"},
        "draw": {"when": "end-of-turn"},
    },
    "free ball": {
        "turn": {"ball_cost": 0, "dice": 1},
        "contrast": {"tie": "sign-die", "once": False, "diagonal": True},
        "shot": {"keeper_away": "no-bonus", "after_save": "play-on"},
    },
    "dear ball": {
        "turn": {"ball_cost": 2, "dice": 3},
        "ball": {"blocked_by": "sign-die"},
        "contrast": {"lost": "ends-turn", "cost": 3},
        "substitution": {"when": "any-time", "limit": 2},
        "draw": {"when": "any-time"},
    },
    "small and odd cards": {
        "pitch": {"files": 8, "ranks": 10, "goal_width": 2, "flank": 1, "goal_zone": 2},
        "shot": {"range": 3},
        "decks": {"02l": ODD_CARDS},
    },
}


@pytest.mark.slow
@pytest.mark.parametrize("box", BOXES)
def test_both_bots_score_under_other_boxes(box):
    ruleset = Ruleset.from_dict({"match": {"length": "2 goals"}, **BOXES[box]})
    for bot in ("greedy", SearchBot(100)):
        (outcome,) = simulate(Study(Contender(bot), ruleset=ruleset), 1).outcomes
        assert sum(outcome.goals) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "spoiler",
    [Wall(), Wall(gaps=1), Hoarder(keeper=True), Hoarder(keeper=False)],
    ids=["wall", "wall with a gap", "keeper hoards", "corner hoards"],
)
def test_greedy_finishes_nine_matches_in_ten_against_a_spoiler(spoiler):
    assert simulate(Study(b=Contender(spoiler)), 10).measures["stalled"].value <= 0.1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoiler", "cure_off"),
    [(Wall(), {"shot": {"wall": "blocks"}}), (Hoarder(keeper=True), {"turn": {"hoarding": 0}})],
    ids=["wall", "hoarder"],
)
def test_the_spoilers_do_stall_a_match_without_the_rule_against_them(spoiler, cure_off):
    study = Study(b=Contender(spoiler), ruleset=Ruleset.from_dict(cure_off))
    assert simulate(study, 4).measures["stalled"].value >= 0.5


def test_our_bots_import_public_names_only():
    folder = Path(calcio_zona.__file__).parent / "bots"
    for path in set(folder.rglob("*.py")) - {folder / "__init__.py", folder / "faults.py"}:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("calcio_zona"):
                public = {alias.name for alias in node.names} <= set(calcio_zona.__all__)
                ours = node.module.startswith(("calcio_zona.bots", "calcio_zona.sentences"))
                assert ours or (node.module == "calcio_zona" and public), path
