from xml.etree import ElementTree

import pytest
from hypothesis import given

from calcio_zona import Match, Ruleset, Square, judge, new_game, sketch
from calcio_zona.model.sides import AWAY
from calcio_zona.model.squares import Squares
from calcio_zona.render.board import board
from calcio_zona.render.svg import dispute_picture, picture
from calcio_zona.render.svg_canvas import Frame
from calcio_zona.testing import matches, rulesets
from tests.scene import OPEN


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.slow
@given(matches(rulesets()))
def test_any_match_can_be_drawn(match):
    marks = [str(man.mark) for team in match.state.teams for man in team]
    assert sorted(text for text in texts(match._repr_svg_()) if text in marks) == sorted(marks)
    for width in (60, 80, 200):
        drawn = [line.plain for line in board(match.state, width)]
        assert max(map(len, drawn)) <= width and "".join(drawn).count("*") == 1


def test_arrows_are_for_the_last_or_the_disputed_action():
    def arrows(svg):
        return [
            line.get("stroke-dasharray")
            for line in ElementTree.fromstring(svg).iterfind("{*}polyline")
        ]

    assert arrows(OPEN.state()._repr_svg_()) == []
    assert arrows(OPEN.then("move j9 j11").match()._repr_svg_()) == ["none"]
    assert arrows(OPEN.ruling("pass z99")._repr_svg_()) == ["7 5"]


def places(svg):
    """Where each piece of text stands."""
    nodes = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return {node.text: (float(node.get("x")), float(node.get("y"))) for node in nodes}


def test_from_the_other_seat_the_pitch_is_turned_and_not_mirrored():
    state = sketch(home="4A2@c3", away="3D2@l18", ball="c3", turn="home")
    turned = sketch(home="4A2@l20", away="3D2@c5", ball="l20", turn="home")
    flipped, expected = places(picture(state, flip=True)), places(picture(turned))
    assert (flipped["4A2"], flipped["3D2"]) == (expected["4A2"], expected["3D2"])
    assert (flipped["3"][0], flipped["c"][1]) == pytest.approx(flipped["4A2"], abs=1)
    assert "Away\u200e  0 - 0  \u200eHome" in flipped


def test_a_dispute_carries_its_verdict_its_entries_and_the_restart():
    scene = {"home": "4L2@b5", "away": "4A2@d5", "ball": "b5", "points": 5}
    ruling = judge("move d5 c5", "contrast c5", "play palla-fuori", **scene)
    said = " ".join(filter(None, texts(dispute_picture(ruling))))
    assert said.startswith("Legal 1. away move d5 c5 2. away contrast c5 3. away play palla-fuori")
    assert ruling.message in said and "The flag marks a5" in said
    assert "That is printed in the 01L leaflet" in said
    refused = " ".join(filter(None, texts(dispute_picture(judge("move d5 d15", **scene)))))
    assert refused.startswith("Not allowed") and "flag" not in refused


def test_a_dispute_s_picture_names_no_drawn_card():
    match = Match.new(deal=True, seed=1, kick_off="home")
    ruling = match.enter(f"ref take away {match.state.hand(AWAY)[0]}", "roll", "end", "draw 01l")
    card, picture = ruling.last.entry.card, dispute_picture(ruling)
    assert card not in picture and ruling.voice.card(card) not in picture


@pytest.mark.parametrize(
    ("names", "loops", "corners"),
    [("a1 b1", 1, 4), ("a1 b1 a2", 1, 6), ("a1 c1", 2, 8), ("a1 b1 c1 a2 c2 a3 b3 c3", 2, 8)],
)
def test_an_outline_follows_any_shape(names, loops, corners):
    squares = Squares.of(map(Square, names.split()))
    outline = Frame(OPEN.state().game.pitch).outline(squares)
    assert (outline.count("M"), outline.count(",")) == (loops, corners)


def test_goals_on_an_odd_pitch_add_no_ranks():
    ruleset = Ruleset(pitch={"files": 15, "ranks": 23, "goal_width": 3, "goal": "on-pitch"})
    svg = picture(new_game(ruleset=ruleset))
    found = places(svg)
    assert "0" not in found and "24" not in found
    middle = (found["12"][0], found["h"][1] - 13 * 0.35)  # a letter's y is its baseline
    circle = ElementTree.fromstring(svg).find("{*}g/{*}circle")
    assert (float(circle.get("cx")), float(circle.get("cy"))) == pytest.approx(middle)
