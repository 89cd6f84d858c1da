import pytest

from calcio_zona import Ruleset, Side, Square, new_game
from tests.rules.working import working
from tests.scene import OPEN, Scene


def has_bonus(mark, square, side="home", **rules):
    """Whether he adds his 2 in a contrast on that square."""
    at = Square(square)
    beside = Square.at(at.file, at.rank + (1 if at.rank < 12 else -1))
    other = "away" if side == "home" else "home"
    men = {side: f"{mark}@{square}", other: f"4C0@{beside}"}
    scene = Scene(**men, ball=square, turn=other, points=5, rules=rules)
    return scene.legal(f"contrast {beside}; roll 8; roll 7").position["ball"] == square


def test_pitch_size():
    corner = Scene(home="4A2@n22", ball="n22", turn="home", points=7)
    corner.legal("move n22 m22")
    corner.refused(
        "move n22 o22", "pitch.size", "o22 is off the pitch, which runs from a1 to n22", False
    )
    corner.refused("move n22 n23", "pitch.size")
    corner.refused("pass o22", "pitch.size", "o22", False)
    corner.under(pitch={"files": 16, "ranks": 26}).legal("move n22 p24")


def test_pitch_goal():
    scene = Scene(home="3D2@f1", away="4A2@i1", ball="f1", turn="home", points=9)
    scene.refused("move f1 f0", "pitch.goal", "f0 is a goal square", False)
    scene.legal("move g0 i0", points=7)
    scene.refused("move g0 e0", "pitch.size")
    scene.but(home="2P2@g22").but(ball="g22").refused("move g22 g23", "pitch.goal")
    # Round the keeper on g1, through the goal, would be 4 squares too.
    scene.but(home="2P2@g1 5T1@f1", away="4A2@g2").refused(
        "move f1 h1", "move.limit move.path move.way"
    )


def test_pitch_one_per_square():
    OPEN.refused("move g9 j9", "pitch.one-per-square", "Someone already stands on j9", False)
    OPEN.refused("move g9 g9", "pitch.one-per-square")
    OPEN.but(away="3D2@g10").refused("move g9 g10", "pitch.one-per-square")


@pytest.mark.parametrize(
    ("mark", "zone"),
    [
        ("5T2", {"b3", "m20", "a11"}),
        ("4C2", {"g11"}),
        ("3D2", {"g3"}),
        ("2P2", {"g3"}),
        ("4A2", {"g20"}),
    ],
)
def test_zone_roles(mark, zone):
    everywhere = {"b3", "m20", "a11", "g11", "g3", "g20"}
    assert {square for square in everywhere if has_bonus(mark, square)} == zone


def test_zone_roles_turn_round_for_away():
    assert has_bonus("3D2", "g20", "away") and not has_bonus("3D2", "g3", "away")
    assert has_bonus("4A2", "g3", "away") and not has_bonus("4A2", "g20", "away")


def test_zone_sizes():
    assert [has_bonus("5T2", s) for s in ("c9", "d9", "k9", "l9")] == [True, False, False, True]
    assert [has_bonus("4C2", s) for s in ("d6", "d7", "k16", "k17")] == [False, True, True, False]
    assert [has_bonus("3D2", s) for s in ("d6", "c6", "d7")] == [True, False, False]
    assert has_bonus("2P2", "f0")
    assert has_bonus("3D2", "c7", pitch={"flank": 2, "goal_zone": 7})


def test_zone_bonus():
    # Only his own square counts: the challenger is in midfield, the carrier a step outside it.
    scene = Scene(home="4C3@g6", away="4C2@g7", ball="g6", turn="away", points=5)
    says = "Away wins the ball, 8 to 7."
    uses = "contrast.result zone.bonus zone.roles zone.sizes"
    won = scene.legal("contrast g7; roll 6; roll 7", says, uses, ball="g7")
    assert working(won) == "6 + 2 for a midfielder in midfield, against 7"
    scene.but(home="4C0@g6", away="4C0@g7").legal(
        "contrast g7; roll 6; roll 7", uses="contrast.result"
    )


def test_zone_libero():
    assert [has_bonus("4L2", s) for s in ("a1", "g11", "n11", "g12")] == [True, True, True, False]
    assert [has_bonus("4L2", s, "away") for s in ("a12", "g11")] == [True, False]
    scene = Scene(home="4L2@b5", away="4C0@b6", ball="b5", turn="away", points=5)
    uses = "contrast.result zone.bonus zone.libero"
    kept = scene.legal("contrast b6; roll 9; roll 8", "Home keeps the ball, 10 to 9.", uses)
    assert working(kept) == "8 + 2 for a Libero in his half, against 9"


def test_squad_stats():
    state = new_game()
    for side in Side:
        assert [str(man.mark) for man in state.teams[side]] == [
            "2P2",
            "3D2",
            "3D2",
            "5T1",
            "5T1",
            "4C2",
            "4C2",
            "4A2",
        ]
        assert " ".join(map(str, state.benches[side])) == "2P2 2D3 5C1 5A1 3A3 4L2 3L3"
    other = new_game(ruleset=Ruleset(squad={"starters": "1P1 6D0 7A4"}))
    assert [str(man.mark) for man in other.teams[0]] == ["1P1", "6D0", "7A4"]
