"""A tap records only what was meant."""

import pytest

from tests.web import scattered
from tests.web.page import PHONE

SHOT = {"home": "4A2@g19 4C2@e19", "away": "3D2@b20", "ball": "g19", "turn": "home", "points": 5}
DUEL = {"home": "4A2@g10", "away": "3D2@g11", "ball": "g11", "turn": "home", "points": 5}


@pytest.fixture
def at(site, visit):
    """A phone's page at a position."""

    def at(position, *entries):
        site.record(*entries, position=position)
        return visit(site.link())

    return at


def touching(page):
    """Gives a function that puts fingers on the screen, moves them, or with none lifts them all."""
    session = page.context.new_cdp_session(page.tab)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    return touch


def square(page, name):
    return page.middle(f'[data-square="{name}"]')


def test_scattered_taps_make_at_most_one_wrong_entry_in_200(site, browser):
    with browser.new_context(**PHONE) as context:
        wrong, entries, taps = scattered.enter(site, context, turns=25, seed=1)
    assert entries.total() >= 200 and len(wrong) <= entries.total() / 200, wrong
    assert scattered.plain_turn(entries, taps) < 8.5


@pytest.mark.slow
def test_a_tap_between_two_squares_enters_nothing_and_zooms_in(site, at):
    page = at(SHOT)
    page.square("g19")
    (x, y), (_, below) = square(page, "g21"), square(page, "g20")
    page.tap_at(x, (y + below) / 2)
    page.shows(".zoom-strip", "Tap it again")
    assert site.match().entries == []
    assert square(page, "g20")[1] - square(page, "g21")[1] >= 44
    page.square("g20")
    page.shows('.ball[data-at="g20"]')
    assert not page.has(".zoomed")


@pytest.mark.slow
@pytest.mark.parametrize("drawn", [".tag", ".ball"])
def test_the_odds_and_the_ball_stand_for_their_own_square(site, at, drawn):
    page = at(DUEL)
    page.square("g10")
    while site.match().entries == [] and page.taps < 4:
        box = page.tab.locator(drawn).bounding_box()
        page.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.idle()
    assert site.match().entries == ["home contrast g10"]


@pytest.mark.slow
def test_a_finger_that_slides_a_little_only_selects(site, at):
    page = at(SHOT)
    touch, (x, y) = touching(page), square(page, "g19")
    touch("Start", (x, y))
    touch("Move", (x, y - 20))
    touch("End")
    page.shows('.piece[data-marks~="selected"]', "4A2")
    assert site.match().entries == []


@pytest.mark.slow
def test_a_drag_by_finger_is_confirmed_and_a_second_finger_breaks_it_off(site, at):
    page = at(SHOT)
    touch, home, there = touching(page), square(page, "e19"), square(page, "e16")
    drawn = page.tab.locator('.piece[data-at="e19"]')
    before = drawn.bounding_box()
    touch("Start", home)
    touch("Move", there)
    page.shows(".dragged")
    touch("Start", there, square(page, "g19"))
    touch("End")
    page.until("() => !document.querySelector('.dragged')")
    assert drawn.bounding_box() == before and site.match().entries == []
    touch("Start", home)
    touch("Move", there)
    touch("End")
    page.shows(".zoom-strip", "Tap it again")
    page.square("e16")
    page.shows('.piece[data-at="e16"]')


@pytest.mark.slow
def test_a_carrier_with_no_squares_left_is_refused_his_run(site, at):
    page = at(SHOT | {"points": 9}, "g19 g15")
    page.square("g15", "g14")
    page.shows(".panel", "Not allowed")
    assert site.match().entries == ["home move g19 g15"]
    page.choose("home pass g14")
    page.shows('.ball[data-at="g14"]')


def test_every_tap_on_undo_counts_and_says_what_went(site, visit):
    site.record("roll 3 4", "g11 g12", "g12 g13", "g13 g14", "b7 b8")
    page = visit(site.link())
    page.tab.evaluate("pause = 0")
    undo = page.middle('[data-tool="undo"]')
    for _ in range(4):
        page.tap_at(*undo)
    page.shows(".notice", "4 entries taken back")
    assert site.match().entries == ["home roll 3 4"]
    assert "from g11 to g12" in page.text(".notice")
    assert "rolls" not in page.tab.text_content("#announcer")


def test_a_loose_double_tap_on_a_die_does_not_end_the_turn(site, visit):
    site.record()
    page = visit(site.link())
    page.roll(3)
    x, y = page.middle('[data-die="1"][data-face="5"]')
    page.tab.evaluate("pause = 0")
    page.tap_at(x, y)
    page.middle('[data-words="home end"]')
    assert (
        page.tab.evaluate("at => document.elementFromPoint(...at).textContent", [x, y - 30])
        == "End turn"
    )
    page.tap_at(x, y - 30)
    page.idle()
    assert site.match().entries == ["home roll 3 5"]


@pytest.mark.parametrize("pause", [400, 5000])
def test_a_second_tap_where_the_zoom_has_put_a_dot_enters_nothing(site, visit, pause):
    site.record("roll 3 4")
    page = visit(site.link())
    spot = square(page, "j7")
    page.tap_at(*spot)
    page.tab.evaluate(f"pause = {pause}")
    assert page.tab.evaluate("at => document.elementFromPoint(...at).dataset.marks", spot) == "move"
    page.tap_at(*spot)
    assert page.has(".zoom-strip strong") == (pause > 1000)
    assert site.match().entries == ["home roll 3 4"]
    page.tab.evaluate("pause = 2000")
    for _ in range(1 if pause > 1000 else 2):
        page.tap_at(*spot)
    page.shows('.stage[data-count="2"]')


def test_a_slow_double_tap_does_not_end_the_turn(site, at):
    page = at(SHOT)
    page.square("e19")
    cancel = page.tab.locator(".chosen .quiet").bounding_box()
    page.tap(".chosen .quiet")
    assert cancel["x"] + cancel["width"] < page.tab.locator(".actions button").bounding_box()["x"]
    page.choose("adrenalina", ".cards")
    page.tab.evaluate("pause = 700")
    x, y = page.middle(".panel .dismiss")
    page.tap_at(x, y)
    page.tap_at(x, y - 45)
    assert page.tab.evaluate("at => document.elementFromPoint(...at).textContent", [x, y - 45]) == (
        "End turn"
    )
    page.idle()
    assert site.match().entries == []


@pytest.mark.slow
def test_a_card_is_explained_before_it_is_spent(site, at):
    page = at(DUEL, "contrast g10")
    page.choose("base-contrast", ".cards")
    assert "+2 in a contrast" in page.text(".panel") and len(site.match().entries) == 1
    page.choose("home play base-contrast")
    page.shows('.stage[data-count="2"]')
