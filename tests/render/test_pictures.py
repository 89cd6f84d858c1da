from xml.etree import ElementTree

from hypothesis import given

from calcio_zona.render.board import board
from calcio_zona.testing import matches, rulesets
from tests.scene import OPEN


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]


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
