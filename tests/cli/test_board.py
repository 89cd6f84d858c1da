"""The text board draws whatever pitch it is given."""

import pytest

from calcio_zona import Match, Ruleset, Square
from calcio_zona.model.pitch_plans import as_map
from calcio_zona.render import board
from calcio_zona.text.voice import Voice

ON_PITCH = {"files": 15, "ranks": 23, "goal_width": 3, "goal": "on-pitch"}


def drawn(pitch, width=80, **options):
    state = Match.new(ruleset=Ruleset(pitch=pitch), kick_off="home").state
    return state, [line.plain for line in board.board(state, width, **options)]


def cells(lines):
    """What a sideways board shows, by square."""
    ranks = lines[0].split()
    rows = {line[0]: line[2:-2].replace("|", "") for line in lines[1:]}
    return {
        f + r: row[3 * n : 3 * n + 3].strip()
        for f, row in rows.items()
        for n, r in enumerate(ranks)
    }


@pytest.mark.parametrize("flip", [False, True])
def test_goals_on_the_pitch_and_a_middle_rank(flip):
    _, lines = drawn(ON_PITCH, flip=flip)
    shown = cells(lines)
    assert len(shown) == 15 * 23 and "a0" not in shown and "a24" not in shown
    assert [shown[square] for square in ("f1", "g1", "h1", "i1", "h23")] == [
        ":",
        "[]",
        "2P",
        "[]",
        "2p",
    ]
    assert "|  -|" in lines[1] and lines[0].index("12") == lines[1].index("|") + 2


def test_an_upright_board_has_the_same_ranks():
    _, lines = drawn(ON_PITCH, 40)
    assert [line[:2].strip() for line in lines[1:]][10:15] == ["13", "", "12", "", "11"]
    assert (lines[1][:2], lines[-1][:2]) == ("23", " 1")


def test_a_frame_stops_at_the_last_rank_there_is():
    state, _ = drawn(ON_PITCH)
    assert board.frame_around(state, [Square("h1"), Square("h23")]).ranks == range(1, 24)


def test_zones_of_any_shape_and_squares_in_none():
    rows = as_map(Ruleset().game.pitch).splitlines()
    rows[3] = " ,,--" + rows[3][5:-4] + "--,,"
    rows[10] = rows[3]
    state, lines = drawn({"map": "\n".join(rows)})
    shown = cells(lines)
    assert [shown[f"d{rank}"] for rank in (1, 2, 3, 4, 5, 7, 19, 22)] == [*",,--:.-,"]
    assert ", no zone" in board.key(Voice(), state.pitch)[1].plain
    assert "no zone" not in board.key(Voice(), Ruleset().game.pitch)[1].plain
