"""In Try a move, what is shown is what is judged."""

import pytest

from tests.web.page import DESKTOP, PHONE

MEN = {"b5": {"side": "home", "mark": "4A2"}, "c7": {"side": "away", "mark": "3D2"}}


@pytest.fixture
def sketch(site, visit):
    return lambda device=PHONE: visit(f"{site.lobby}#/sketch", device)


@pytest.mark.slow
def test_a_restart_that_is_chosen_before_its_taker_is_the_one_judged(sketch):
    page = sketch()
    page.tab.get_by_label("Situation").select_option("throw-in")
    page.square("c9")
    page.press("Try it")
    page.shows(".problem", "throw-in")
    assert page.text(".problem").endswith("where home can take it is a9.")
    page.press("Clear the board")
    page.square("a9")
    page.press("Try it")
    page.shows(".guide", "Throw-in")
    page.square("a9")
    assert page.has('[data-kind="pass"][aria-pressed="true"]')
    assert "must kick" in page.text(".chosen")
    page.tap('[data-kind="move"]')
    page.square("a11")
    page.shows(".panel", "Not allowed")
    assert "pass" in page.text(".panel")


@pytest.mark.slow
def test_a_restart_has_only_the_points_that_its_dice_can_give(sketch):
    page = sketch()
    points = page.tab.get_by_label("Points")
    assert points.input_value() == "7"
    page.tab.get_by_label("Situation").select_option("throw-in")
    assert points.input_value() == "13"  # two dice and 6
    assert points.locator("option").all_inner_texts()[1:] == [str(n) for n in range(8, 19)]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"restart": "throw-in", "turn": "away"}, "but home has the ball"),
        ({"restart": "throw-in", "ball": "a5"}, "nobody is on a5"),
        ({"restart": "corner plus"}, "must be on a22 or n22; b5 will not do"),
    ],
)
def test_a_restart_that_cannot_stand_is_told_by_its_cause(site, setting, cause):
    reply = site.seat().call("sketch", {"men": MEN, "ball": "b5", "points": 9} | setting)
    assert cause in reply.json()["message"]


@pytest.mark.slow
def test_an_unrolled_corner_shows_no_sign(sketch):
    page = sketch()
    page.tab.get_by_label("Situation").select_option("corner plus")
    page.tab.get_by_label("Points").select_option("")
    assert page.tab.get_by_label("Situation").input_value() == "corner"


@pytest.mark.slow
def test_a_double_tap_on_edit_wipes_nothing_and_clear_can_be_undone(sketch):
    page = sketch()
    page.square("c9")
    page.press("Try it")
    page.shows(".said", "dispute")
    edit = page.middle(".tools > :last-child")
    page.tap_at(*edit)
    page.tab.evaluate("pause = 0")
    page.tap_at(*edit)
    assert page.has(".editor") and page.has('.piece[data-at="c9"]')
    page.tab.evaluate("pause = 2000")
    page.press("Clear the board")
    assert not page.has('.piece[data-at="c9"]')
    page.press("Undo")
    page.shows('.piece[data-at="c9"]')


@pytest.mark.slow
def test_either_side_may_open_with_the_dice_and_the_keys_work(sketch):
    page = sketch(DESKTOP)
    page.square("c9")
    page.tab.get_by_label("Points").select_option("")
    page.press("Try it")
    page.shows(".pad")
    page.tab.keyboard.type("34")
    page.choose("away roll 3 4")
    page.shows(".prompt", "Away has 7 points")
    page.tab.keyboard.press("Control+z")
    page.shows(".prompt", "Whoever moves first")


def test_either_side_may_open_with_a_card(site):
    seat, dispute = site.seat(), {"men": MEN, "ball": "b5", "points": 7}
    cards = {card["name"]: card for card in seat.call("sketch", dispute).json()["screen"]["cards"]}
    (whose,) = cards["scatto"]["choice"]["steps"]
    assert [each["words"] for each in whose["options"]] == ["home play scatto", "away play scatto"]
    request = {"do": "enter", "text": "away play scatto c7"}
    assert seat.call("sketch", dispute | {"request": request}).json()["done"]


@pytest.mark.slow
def test_a_drag_that_goes_nowhere_moves_and_removes_nobody(sketch):
    def drag(*squares):
        first, *rest = (page.middle(f'[data-square="{square}"]') for square in squares)
        page.tab.mouse.move(*first)
        page.tab.mouse.down()
        for point in rest:
            page.tab.mouse.move(*point)
        page.tab.mouse.up()

    page = sketch(DESKTOP)
    page.square("c9")
    drag("c9", "c12", "c9")
    page.square("f9")
    page.shows('.piece[data-at="f9"]')
    drag("c9", "f9")
    page.shows(".problem", "That square is taken")
    assert page.has('.piece[data-at="c9"]') and page.has('.piece[data-at="f9"]')
