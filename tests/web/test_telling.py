"""The page says what happened, in a player's words, and fits a phone."""

import re
from pathlib import Path

import pytest

from calcio_zona import Match, Ruleset, load_rules
from calcio_zona.web import verdicts
from tests.web.test_table import SHOT

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_CARDS = {"home_hand": "", "away_hand": ""}
CORNER = {"home": "5T1@a22 4A2@h20", "ball": "a22", "restart": "corner", "sign": "plus"}
CORNER |= {"turn": "home", "points": 12}


def test_against_a_bot_a_save_is_told_with_its_dice(site):
    shot = {"away": "4A2@g4", "ball": "g4", "turn": "away", "points": 5} | NO_CARDS
    site.record("shoot g0; roll 1 1", position=shot, deal=True, seed=1, bot="greedy")
    said = site.seat().do("go-on")["screen"]["said"]
    assert "keeper saves" in said["text"] and "Goal kick to home" in said["text"]
    assert len(said["dice"]) == 2


def test_the_help_of_a_card_that_lowers_a_save_says_what_it_does(site):
    card = {"name": "finta", "copies": 20, "effect": "save", "amount": -2}
    site.record("shoot g23", position=SHOT, ruleset=Ruleset(decks={"base": [card]}))
    seat = site.seat()
    (button,) = (each["choice"] for each in seat.screen()["cards"] if each["name"] == "finta")
    (step,) = button["steps"]
    assert step["about"].startswith("When you shoot, -2 to the opponent's save.")
    assert [option["words"] for option in step["options"]] == ["home play finta"]
    # Each has +2 where he stands, so equal dice would be saved but for the card.
    assert seat.enter("home play finta; 3 4; 3 4")["screen"]["score"] == [1, 0]


def test_half_time_does_not_say_that_the_match_ends(site):
    site.record()
    choices = {x["words"]: x for group in site.seat().screen()["menu"] for x in group["choices"]}
    assert "ends the first half" in choices["ref half-time"]["steps"][0]["prompt"]
    assert "ends the match" in choices["ref full-time"]["steps"][0]["prompt"]


def test_how_to_play_gives_the_match_s_own_length(site):
    site.record(length="2x20")
    own, usual = (site.seat().call(path).json() for path in ("matches/m.toml/lesson", "lesson"))
    assert "2 halves of 20 minutes" in own["basics"][0]["text"]
    assert "lasts 4 goals" not in str(own) and "lasts 4 goals" in str(usual)


def test_a_penalty_with_no_roll_speaks_of_no_dice(serve):
    ruleset = Ruleset().with_rules(load_rules(EXAMPLES / "expansion_02.py"))
    site = serve(ruleset=ruleset)
    site.record("penalty to home; taker g19", position=SHOT, ruleset=ruleset)
    shown = site.seat().screen()
    assert [step["label"] for step in shown["guide"]["steps"]] == ["Taker", "Play"]
    assert [button["label"] for button in shown["offers"]["buttons"]] == ["Ready"]
    assert shown["prompt"]["text"] == "Home gets ready: no dice are rolled"


def test_at_a_corner_the_taker_and_then_a_team_mate_is_a_cross(site, visit):
    site.record(position=CORNER)
    page = visit(site.link())
    page.square("a22")
    assert "h20" in page.marked("cross")
    page.square("h20")
    page.shows('.ball[data-at="h20"]')
    assert site.match().entries == ["home cross h20"]


@pytest.mark.parametrize("lang", ["en", "it"])
def test_no_explanation_in_a_whole_match_names_a_rule_s_id_or_a_setting(lang):
    match = Match.load(EXAMPLES / "match.toml", lang)
    names = re.compile(r"[a-z]\.[a-z]|_|\[|`")
    for n, entry in enumerate(match.entries):
        assert not names.search(" ".join(verdicts.details(match.judge(entry, at=n)))), entry


def test_an_amendment_that_is_refused_gives_nothing_to_type(site):
    site.record("roll", seed=1)
    said = site.seat().do("amend", n=1)["message"]
    assert said.startswith("This match rolls its own dice") and "`" not in said


@pytest.mark.parametrize("seat", ["referee", "home", "onlooker"])
def test_no_seat_s_page_is_wider_than_the_phone(site, visit, seat):
    site.record("roll 3 4", length="45 minutes", deal=True, seed=1)
    page = visit(site.link(seat))
    page.shows(".facts .clock", "/ 45:00")
    assert page.tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_deliberate_second_tap_counts_and_an_ignored_one_is_told(site, visit):
    site.record("roll 3 4", "ref restart corner home", "taker g11")
    page = visit(site.link())
    ready = page.middle('.actions [data-words$=" done"]')
    page.tap_at(*ready)
    page.shows('.actions [data-words="away done"]')
    page.tab.evaluate("() => { pause = 0; paused += 1e6; }")  # the events' clock stands still
    page.press("Undo")
    page.shows('.actions [data-words="home done"]')
    page.tap_at(*ready)
    page.shows('.actions [data-words="away done"]')
    page.tap_at(*ready)
    page.shows(".ignored", "double tap")
    page.tab.evaluate("paused += 500")
    page.tap_at(*ready)
    page.shows(".pad")
    assert site.match().entries[3:] == ["home done", "away done"]
