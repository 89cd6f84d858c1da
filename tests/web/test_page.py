"""The page in Chromium, at the sizes of a phone and of a desktop."""

import re
import shutil
from random import Random

import pytest

from calcio_zona import Done, Match, Ruleset, Side, Stop, legal_actions
from calcio_zona.bots import GreedyBot
from calcio_zona.notation.entries import Entry
from tests.scene import ROOT
from tests.web.page import DESKTOP, PHONE

EXAMPLE = ROOT / "examples" / "match.toml"
SIZES = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


def said(match):
    """Every entry but the `done`s, which change nothing."""
    return [r.entry._replace(reason="") for r in match.history if r.entry.act != Done()]


def test_the_example_match_is_entered_by_taps_alone(site, visit):
    example = Match.load(EXAMPLE)
    example.at(0).save(site.folder / "m.toml")
    page = visit(site.link())
    for ruled in example.history:
        page.make(ruled.entry, ruled.at)
    assert said(site.match()) == said(example)
    assert site.match().state.result.score == (3, 1) and page.text(".goals") == "3 \u2013 1"


@SIZES
def test_a_new_match_a_turn_in_seven_taps_and_a_ruling(site, visit, device):
    page = visit(site.lobby, device)
    page.press("Referee a match")
    page.tab.get_by_label("Home's name").fill("<img src=x> & co")
    page.tab.get_by_label("Kick-off").select_option("home")
    page.press("Start")
    page.shows(".bar .team.home", "<img src=x> & co")
    (record,) = site.folder.glob("*.toml")
    assert page.tab.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    page.taps = 0
    page.roll(3, 4)
    page.square("g11")
    assert {"g15", "f14"} <= page.marked("move") and "g16" not in page.marked("move")
    assert page.marked("pass") == {"h11"}  # an empty square needs Pass first
    page.square("g14", "b7", "b9")
    page.choose("home end", ".actions")
    page.shows('.piece[data-at="b9"]', "5T1")
    assert page.taps == 7 + page.touch  # a finger taps twice for g11, who has a neighbour
    page.shows(".said", "2 points unspent")
    page.roll(6, 6)
    page.square("h14", "h19")  # a square too far
    assert "5 squares" in page.text(".panel") and page.has(".way.refused")
    page.square("e16", "e15")
    page.press("Undo")
    page.press("Redo")
    page.idle()
    assert Match.load(record).entries[1:] == [
        *("home move g11 g14", "home move b7 b9", "home end"),
        *("away roll 6 6", "away move e16 e15"),
    ]


def test_a_refusal_that_rests_on_a_guess_can_be_let_stand(site, visit):
    site.record("roll 1 2")
    page = visit(site.link())
    page.square("g11", "b7")  # no straight line leads to him
    assert "Not allowed" in page.text(".panel") and page.marked("selected") == {"b7"}
    page.press("Close")
    page.square("g11", "g15")
    assert "guess" in page.text(".panel")
    page.press("Let it stand")
    page.shows('.piece[data-at="g15"]', "4A2")
    assert site.match().entries[-1] == "ref allow home move g11 g15"


def test_dragging_typing_and_the_keyboard(site, visit):
    site.record()
    page = visit(site.link(), DESKTOP)
    page.tab.keyboard.type("65")
    page.shows(".prompt", "11 points")
    page.tab.mouse.move(*page.middle('[data-square="b7"]'))
    page.tab.mouse.down()
    page.tab.mouse.move(*page.middle('[data-square="c9"]'), steps=4)
    page.tab.mouse.up()
    page.shows('.piece[data-at="c9"]')
    page.tab.focus('[data-square="g11"]')
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter"):
        page.tab.keyboard.press(key)
    page.shows('.ball[data-at="g13"]')
    page.tab.keyboard.press("/")
    page.tab.keyboard.type("g13 g17\n")
    page.shows("#announcer", "Not allowed")
    page.tab.fill("[name=entry]", "ref book g13: <b>late</b>")
    page.tab.keyboard.press("Enter")
    page.shows('.piece[data-booked="true"]')
    assert site.match().entries[1:3] == ["home move b7 c9", "home move g11 g13"]
    assert not page.has("main b")
    page.tab.focus(".bar > button")
    page.tab.keyboard.press("Control+z")
    page.until("() => !document.querySelector('[data-booked=true]')")
    below = page.middle('[data-square="g1"]')[1]
    page.tab.focus(".bar > button")
    page.tab.keyboard.press("f")
    assert page.middle('[data-square="g22"]')[1] == pytest.approx(below, abs=1)


def test_a_double_tap_acts_once(site, visit):
    site.record("roll 3 4", "g11 g12", "g12 g13", "g13 g14")
    page = visit(site.link())
    # The second tap comes after the answer to the first, but its clock says that it was quick.
    page.tab.evaluate("pause = 0")
    end = page.middle('[data-words="home end"]')
    for _ in range(2):
        page.tap_at(*end)
        page.idle()
    assert site.match().entries[4:] == ["home end"] and not page.has('[aria-pressed="true"]')


def test_the_page_follows_the_record_and_outlives_the_server(serve, visit):
    site = serve()
    site.record("roll 3 4")
    page = visit(site.link())
    with Match.edit(site.folder / "m.toml") as match:
        match.enter("g11 g13")
    page.shows('.ball[data-at="g13"]')
    site.stop()
    page.shows("#offline", "No answer")
    site = serve(port=site.port)
    page.shows("#offline:empty")
    page.square("g13", "g14")
    page.shows('.ball[data-at="g14"]')
    page.tab.reload()
    page.shows('.ball[data-at="g14"]')


def test_looking_back_in_an_italian_browser(site, visit):
    shutil.copy(EXAMPLE, site.folder / "m.toml")
    page = visit(site.lobby, DESKTOP | {"locale": "it-IT"})
    page.tap(".matches a")
    page.shows(".facts", "Finita")
    page.tab.keyboard.press("Home")
    page.shows(".goals", "0 \u2013 0")
    for _ in range(6):
        page.tab.keyboard.press("ArrowRight")
    page.shows('.ball[data-at="g15"]')
    page.shows(".lines [aria-current]", "da g11")
    page.tap(".goal-list button")
    page.shows(".cheer", "Gol! 1-0")
    assert (site.folder / "m.toml").read_bytes() == EXAMPLE.read_bytes()


def test_a_dispute_by_a_question_and_on_an_empty_board(site, visit):
    page = visit(site.lobby)
    page.tab.fill("[name=question]", "rimessa 4 5")
    page.press("Ask")
    page.shows(".answer", "15")
    page.press("Try a move")
    page.tap('[aria-label="Home 4L2"]')
    page.square("b5")
    page.tap('[aria-label="Away 4A2"]')
    page.square("c5")
    page.shows('.piece[data-at="c5"]', "4A2")
    page.press("Try it")
    page.shows(".said", "dispute")
    page.square("c5", "b5")
    page.choose("palla-fuori", ".cards")
    page.press("Play it")
    page.shows(".report", "Throw-in to away at a5")
    assert page.until("() => document.querySelector('.picture').naturalWidth") > 0
    assert list(site.folder.iterdir()) == []


def test_a_turn_against_a_bot_with_a_hint(site, visit):
    site.record(deal=True, seed=1, bot="greedy")
    page = visit(site.link())
    page.choose("home done", ".actions")
    page.choose("home roll", ".actions")
    page.shows(".prompt", "points left")
    page.press("Hint")
    page.shows('.panel[data-kind="hint"]')
    count = len(site.match().history)
    page.press("Play it")
    page.idle()
    assert site.match().history[count].entry.side is Side.HOME
    page.press("Undo")
    page.choose("home end", ".actions")
    page.shows(".lines", "Turn 2: Away")
    page.shows(".actions .primary")  # the bot has played, and a choice is ours again
    assert site.match().state.asked is Side.HOME


def test_two_people_play_and_neither_is_sent_the_other_s_cards(serve, visit):
    # Each card has a name of its own, which can be looked for in all that a coach is sent.
    effects = ["move", "contrast", "shot", "save"] * 4
    cards = [
        {"name": f"zed{letter}z", "copies": 1, "effect": effect, "amount": 2}
        for letter, effect in zip("abcdefghijklmnop", effects, strict=True)
    ]
    site = serve()
    position = {"home": "4A2@g17 4C2@e15", "away": "3D2@h19", "ball": "g17", "turn": "home"}
    ruleset = Ruleset(decks={"base": cards})
    site.record(position=position, deal=True, seed=2, ruleset=ruleset)
    pages = {side: visit(site.link(str(side))) for side in Side}
    sent = {side: [] for side in Side}
    for page in pages.values():
        page.tab.add_init_script("""
            window.sent = [];
            const json = Response.prototype.json;
            Response.prototype.json = async function () {
                const body = await json.call(this);
                sent.push(JSON.stringify(body));
                return body;
            };""")
        page.tab.reload()
    bot, rng = GreedyBot(), Random(1)
    while (match := site.match()).state.result is None and len(match.history) < 24:
        state, count = match.state, len(match.history)
        page = pages[state.asked]
        if state.due in (Stop.ROLL, Stop.DUEL_ROLL):
            page.tab.wait_for_timeout(30)
            continue
        page.until("count => document.querySelector('.stage').dataset.count == count", count)
        action = bot.choose(match.view(state.asked), rng)
        if state.due is Stop.BEFORE_ROLL and action == legal_actions(state)[-1]:
            page.choose(f"{state.asked} roll", ".actions")
        else:
            page.make(Entry(action, state.asked), state)
        page.idle()
        for side in Side:
            sent[side] += pages[side].tab.evaluate("sent.splice(0)")
            hidden = {c for c in site.match().state.hand(side.other) if c.startswith("zed")}
            assert hidden and not hidden & set(
                re.findall("zed[a-p]z", " ".join(sent[side]).lower())
            )
    if site.match().state.result is None:
        while "done" not in site.seat().enter("ref full-time"):  # the dice may get in first
            pass
    for side, page in pages.items():
        page.shows(".facts", "Full time")
        assert set(re.findall("zed[a-p]z", " ".join(sent[side]))) >= {
            card for card in match.start.hand(side) if card.startswith("zed")
        }
