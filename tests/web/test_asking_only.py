"""A button that asks never enters, and a tap gives up nothing unasked."""

import pytest

from tests.web.test_table import SHOT, entries_of

HANDS = {"home_hand": "scatto base-move adrenalina", "away_hand": "scatto base-move palla-fuori"}
MOMENTS = {
    "line-up": ([], {}),
    "free moves": (["ref restart corner home"], {"position": SHOT | HANDS}),
    "shot": (["shoot g23"], {"position": SHOT | HANDS}),
    "no points": (["ref points 0"], {"position": SHOT | HANDS}),
}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("seat", ["referee", "home", "away"])
def test_every_unlit_card_says_why_not_and_changes_nothing(site, moment, seat):
    entries, options = MOMENTS[moment]
    site.record(*entries, deal=True, seed=1, **options)
    client = site.seat(seat)
    before = (site.folder / "m.toml").read_text()
    unlit = [card["choice"] for card in client.screen()["cards"] if not card["lit"]]
    assert unlit and all(choice["asks"] for choice in unlit)
    for text in (text for choice in unlit for text in entries_of(choice)):
        ruling = client.do("why-not", text=text)["ruling"]
        assert ruling["heading"] in ("Not allowed.", "Not yet."), text
    assert (site.folder / "m.toml").read_text() == before


def test_asking_about_a_card_does_not_end_the_line_up(site, visit):
    match = site.record(deal=True, seed=1)
    match.enter("ref give home base-move")
    match.save(site.folder / "m.toml")
    page = visit(site.link("home"))
    page.choose("base-move", ".cards")
    page.press("Why not now?")
    page.shows(".panel", "Not yet. This comes first: Home may line up.")
    assert site.match().entries == match.entries


def test_a_question_in_try_a_move_is_no_entry(site):
    men = {"b5": {"side": "home", "mark": "4A2"}}
    request = {"do": "why-not", "text": "home play adrenalina"}
    dispute = {"men": men, "ball": "b5", "points": 7, "request": request}
    reply = site.seat().call("sketch", dispute).json()
    assert (reply["entries"], reply["ruling"]["heading"]) == ([], "Not allowed.")


def test_the_second_side_s_first_placing_asks_before_it_ends_the_first_s(site):
    site.record()
    seat = site.seat()
    question = seat.tap("b16", "b17")["ruling"]
    assert "Home lines up first" in question["text"] and site.match().entries == []
    assert seat.tap("b7", "b8")["done"] and seat.enter(question["choices"][0]["words"])["done"]
    assert seat.tap("b17", "b18").get("done") is None  # he has been placed once
    assert site.match().entries == ["home place b7 b8", "away place b16 b17"]
