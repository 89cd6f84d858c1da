"""The page says when a record is not whole, or is not the match that was saved."""

import pytest

from tests.scene import ROOT

SHOT = {"home": "4A2@g19", "ball": "g19", "turn": "home", "points": 5}
SPOILS = {
    "is not whole": lambda text: text.partition("[ruleset.pitch]")[0],
    "saved at 1-0": lambda text: text.replace("home roll 6 6", "home roll 1 1"),
}


@pytest.mark.parametrize(("told", "spoil"), SPOILS.items())
def test_a_spoiled_record_is_neither_shown_nor_written(site, visit, told, spoil):
    text = spoil(site.record("shoot g23", "roll 6 6", "roll 1 1", position=SHOT).dumps())
    page, seat = visit(site.link()), site.seat()
    version = seat.screen()["version"]
    (site.folder / "m.toml").write_text(text)
    page.shows("#offline", told)
    page.tab.reload()
    page.shows(".problem", told)
    assert told in seat.call("matches").json()["matches"][0]["problem"]
    assert told in seat.post("undo", version).json()["message"]
    assert "not as it was saved" in site.seat("onlooker").screen()["message"]
    assert (site.folder / "m.toml").read_text() == text


def test_an_older_record_with_part_of_its_ruleset_opens_with_a_warning(site, visit):
    text = (ROOT / "tests/fixtures/format-1-table.toml").read_text("utf-8")
    (site.folder / "whole.toml").write_text(text, "utf-8")
    (site.folder / "m.toml").write_text(text.rpartition("\n[ruleset.")[0], "utf-8")
    assert site.seat(name="whole.toml").screen()["warning"] is None
    page = visit(site.lobby)
    page.shows(".matches .problem", "only part of its ruleset")
    page.tap('.matches a[href$="m.toml"]')
    page.shows("dialog", "only part of its ruleset")
