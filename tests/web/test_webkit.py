"""A short flow in WebKit."""

import pytest

from tests.web.webkit import webkit

_STYLE = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"


@pytest.fixture
def page():
    with webkit() as page:
        yield page


@pytest.mark.slow
def test_a_turn_an_undo_and_a_dispute(site, page):
    site.record()
    page.open(site.link())
    page.tap('[data-die="0"][data-face="3"]')
    page.tap('[data-die="1"][data-face="4"]')
    page.shows(".prompt", "7 points")
    assert page.run(_STYLE, '[data-turn="true"] > :last-child', "textDecorationLine") == "underline"
    page.tap('[data-square="b7"]')
    page.shows(".zoomed")
    page.tap('[data-square="b9"]')
    page.shows('.piece[data-at="b9"]', "5T1")
    assert site.match().entries == ["home roll 3 4", "home move b7 b9"]
    page.tap('[data-tool="undo"]')
    page.shows(".notice", "from b7 to b9")
    page.tap('.card[data-words="scatto"]')
    page.shows(".panel", "4 squares more")

    page.run("location.hash = '#/sketch'")
    page.shows(".editor")
    assert page.run(_STYLE, "select", "fontSize") == "16px"
    page.tap('[data-square="g9"]')
    page.shows(".zoom-strip", "Tap it again")
    page.tap('[data-square="g9"]')
    page.tap(".settings .primary")
    page.shows(".prompt", "Whoever moves first")
    assert page.run("return faults") == []
