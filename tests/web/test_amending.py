"""The referee puts a line of the story right, and the later entries are kept."""

import pytest

from calcio_zona import Match
from tests.web.page import DESKTOP, PHONE

TURN = ("home roll 3 4", "home move g11 g13", "home move b7 b9", "home move g13 g14")


def typed(text):
    return {"do": "enter", "text": text}


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_line_is_replaced_inserted_and_dropped_by_taps(site, visit, device):
    def begin(n, how):
        page.tap(f'.lines [data-n="{n}"]')
        page.tap(f'[data-how="{how}"]')
        page.shows(".panel" if how == "drop" else '.stage[data-amending="true"] .notice', "Home")

    def told(text):
        page.shows(".panel", text)
        page.press("Close")
        page.shows(".lines", text)
        return site.match().entries

    site.record(*TURN)
    page = visit(site.link(), device)
    begin(3, "replace")
    page.square("b7", "b8")
    assert told("became") == [*TURN[:2], "home move b7 b8", TURN[3]]
    begin(4, "insert")
    page.square("b8", "c8")
    assert told("put in")[3:] == ["home move b8 c8", TURN[3]]
    begin(4, "drop")
    page.tap(".panel .primary")
    assert told("taken out") == [*TURN[:2], "home move b7 b8", TURN[3]]
    begin(2, "replace")
    page.square("g11", "g12")
    page.shows(".panel", "from g13 to g14")
    assert site.match().entries[1] == TURN[1]
    page.press("Keep the match up to there")
    assert told("became") == [TURN[0], "home move g11 g12", "home move b7 b8"]
    begin(1, "replace")
    page.press("Cancel")
    page.square("g12", "g13")
    page.shows('.ball[data-at="g13"]')
    assert len(site.match().entries) == 4


def test_only_the_referee_amends_and_only_what_he_has_seen(site):
    site.record(*TURN)
    for seat in (site.seat("home"), site.seat("onlooker")):
        assert seat.post("amend", n=3).status_code == 403
        assert seat.screen(at=2, amending=True)["offers"] is None
    version = site.seat().screen()["version"]
    with Match.edit(site.folder / "m.toml") as match:
        match.amend(2, "ref book b7", insert=True)
    assert site.seat().post("amend", version, n=3).status_code == 409
    assert site.seat().post("amend", n=9).status_code == 422
    assert site.match().entries == match.entries


def test_a_refused_amendment_can_be_let_stand(site):
    site.record("roll 1 2", "g11 g12")
    seat = site.seat()
    (allow,) = seat.do("amend", n=2, new=typed("g11 g15"))["ruling"]["choices"]
    assert seat.do("amend", n=2, new=typed(allow["words"]))["done"]
    assert site.match().entries[1:] == ["ref allow home move g11 g15"]


def test_the_story_tells_of_a_first_entry_that_was_taken_out(site):
    site.record("ref book b7", *TURN)
    first, *_ = site.seat().do("amend", n=1)["screen"]["story"]["lines"]
    assert 'yellow card for the footballer on b7" was taken out' in first["text"]


def test_an_amendment_says_when_the_score_changes(site):
    position = {"home": "4A2@g19", "ball": "g19", "turn": "home", "points": 5}
    site.record("shoot g23", "roll 6 6", "roll 1 1", position=position)
    reply = site.seat().do("amend", n=3, new=typed("6 6"))  # the keeper wins a tie
    assert "now 0-0, not 1-0" in reply["ruling"]["text"]


@pytest.mark.parametrize("text", ["play scatto g19", "ref take home scatto", "roll 6 6"])
def test_an_amendment_cannot_probe_a_dealt_hand(site, text):
    def told(hand):
        position = {"home": "4A2@g19", "ball": "g19", "turn": "home", "points": 5}
        site.record("g19 g20", position=position | {"home_hand": hand}, deal=True, seed=1)
        reply = site.seat().do("amend", n=1, new=typed(text), insert=True)
        assert site.match().entries == ["home move g19 g20"]
        return reply.get("message") or reply["ruling"]

    assert told("scatto") == told("adrenalina")


def test_a_line_offers_only_what_its_dice_and_cards_allow(site):
    site.record("ref give home base", "roll", "g11 g12", "end", "roll 7", deal=True, seed=1)
    ways = [line["amend"] for line in site.seat().screen()["story"]["lines"]]
    anything = ["replace", "insert", "drop"]
    assert ways == [["insert"], ["insert"], anything, anything, ["replace", "insert"]]
    assert not any(line["amend"] for line in site.seat("home").screen()["story"]["lines"])
