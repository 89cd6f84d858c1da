"""Every step is true and within reach, and a newcomer can learn the game from the page."""

import json

import pytest

from calcio_zona import Match, Move, Ruleset, Taker
from calcio_zona.web.scene import square_of
from calcio_zona.web.wording import without_typing
from tests.web.page import DESKTOP, PHONE

SHOT = {"home": "4A2@g19 4C2@e19", "away": "3D2@b20", "ball": "g19", "turn": "home", "points": 5}
GOAL = ("shoot g23", "roll 6 6", "roll 1 1")
CORNER = ("roll 3 4", "ref restart corner home a22", "taker g11")
FOCUSED = "document.activeElement.dataset.square ?? document.activeElement.textContent"


def card(screen, name):
    return next(each for each in screen["cards"] if each["name"] == name)


def test_nothing_that_would_give_up_the_free_moves_is_offered(site):
    site.record("roll 3 4", "ref take home base", "ref restart corner home a22", "taker g11")
    screen = site.seat().screen()
    assert not any(each["lit"] for each in screen["cards"]) and screen["offers"]["dice"] is None
    assert all(each["choice"]["asks"] for each in screen["cards"])
    after = site.seat().enter("home done; away done")["screen"]
    assert card(after, "draw base")["lit"]


def test_a_tap_gives_up_the_other_sides_free_moves_only_after_a_question(site):
    site.record(*CORNER)
    seat = site.seat()
    assert "j7" in seat.screen()["offers"]["taps"] and "j16" not in seat.screen()["offers"]["taps"]
    ruling = seat.tap("j16", "d21")["ruling"]
    assert "gives them up" in ruling["text"] and len(site.match().entries) == len(CORNER)
    assert seat.enter(ruling["choices"][0]["words"])["done"]
    assert seat.tap("j7", "j8")["ruling"]["heading"]  # home is too late, and is told so


def test_a_corner_asks_for_its_sign_and_long_news_can_be_read(site, visit):
    site.record(*CORNER, "done", "done", home_name="Atletico Borgo San Giovanni Valdarno")
    page = visit(site.link(), PHONE | {"viewport": {"width": 375, "height": 553}})
    page.press("Undo")
    page.shows(".notice", "the tap on “Ready”")
    page.press("Ready")
    page.roll(3, 4)
    page.shows(".prompt", "sign die")
    page.tap('[data-face="plus"]')
    page.tap(".said .cut")
    assert page.text(".panel p") == site.seat().screen()["said"]["text"]
    page.press("Close")
    page.square("a22")
    assert page.has('[data-kind="pass"][aria-pressed="true"]')
    strip, guide = (page.tab.locator(part).bounding_box() for part in (".zoom-strip", ".guide"))
    assert strip["y"] + strip["height"] <= guide["y"]


def test_a_hint_names_the_square_to_mark():
    state = Match.new(kick_off="home").state
    assert square_of(Taker("b7"), state) == "b7"
    assert square_of(Move("g11", "g13"), state) == "g13"


def test_a_substitution_offers_only_those_who_could_come_on_with_their_price(site):
    def offered(hand, square):
        site.record(position=SHOT | {"points": None, "home_hand": hand})
        (whose,) = card(site.seat().screen(), "sub")["choice"]["steps"]
        _, who = whose["options"][0]["steps"]
        return {each["label"]: each for each in who["options"] if square in each["after"]}

    poor, keeper = offered("base base", "g19"), site.match().state.keeper(0).square
    assert "has 2 in hand" in poor["Libero 4L2 (3 cards)"]["ruling"]["text"]
    assert "Keeper 2P2" not in poor and list(offered("base", str(keeper))) == ["Keeper 2P2"]
    assert offered("base base base", "g19")["Libero 4L2 (3 cards)"]["steps"][0]["count"] == 3


def test_no_prompt_asks_for_a_tap_that_cannot_be_made(site):
    site.record("roll 1 1", "g11 g13")
    assert site.seat().screen()["prompt"]["how"] is None
    site.record("roll 3 4", "ref restart throw-in away a9", "taker b16", "e16 e15", "j16 j15")
    assert site.seat().screen()["prompt"]["how"] in (
        None,
        "Tap a footballer, then any free square.",
    )
    site.seat().enter("home place b7 b8; home place m7 m8")
    assert site.seat().screen()["prompt"]["how"] is None


@pytest.mark.parametrize(
    ("typed", "tapped"),
    [
        ("Blu has already rolled. Enter `end` to finish.", "Blu has already rolled."),
        ("No free moves now; to run, enter `move`.", "No free moves now."),
        ("Too few. If you forgot a draw, use `ref give`.", "Too few."),
        ("Blu must name the taker, with `taker` and a square.", "Blu must name the taker."),
    ],
)
def test_a_refusal_loses_its_advice_on_typing(typed, tapped):
    assert without_typing(typed) == tapped


@pytest.mark.parametrize("lang", ["en", "it"])
def test_no_backtick_reaches_the_page(site, lang):
    site.record("roll 3 4")
    seat = site.seat()
    request = {"version": seat.screen()["version"], "request": {"do": "enter", "text": "home done"}}
    replies = seat.call(seat.path, request, lang=lang), seat.call("lesson", lang=lang)
    replies += (seat.call("ask", {"question": "when does a turn end"}, lang=lang),)
    replies += (seat.call("ask", {"question": "99"}, lang=lang),)
    assert "ruling" in replies[0].json()
    assert not any("`" in reply.text for reply in replies)


def test_the_lesson_follows_the_ruleset_and_tells_every_card_apart(site):
    site.record(ruleset=Ruleset(turn={"dice": 3}))
    usual, own = (site.seat().call(path).json() for path in ("lesson", "matches/m.toml/lesson"))
    assert "3 dice" in json.dumps(own["basics"]) and "3 dice" not in json.dumps(usual["basics"])
    helps = {each["title"]: each["text"] for each in usual["cards"]}
    assert len(set(helps.values())) == len(helps) == 10
    assert "throw-in" in helps["Palla fuori"] and "our guess" in helps["Base move"]
    assert "guess" not in helps["Scatto"]
    libero = next(zone["squares"] for zone in usual["zones"] if zone["role"] == "Libero")
    assert {"a1", "n11"} <= set(libero) and "a12" not in libero  # the whole of his own half


def test_two_teams_cannot_share_a_name(site):
    for names in ({"home_name": "Rossi", "away_name": "ROSSI"}, {"home_name": "Away"}):
        reply = site.seat().call("matches", {"kind": "table", **names})
        assert "Both teams" in reply.json()["message"]
    assert list(site.folder.glob("*.toml")) == []


def test_a_goal_is_looked_back_on_as_its_shot(site):
    site.record(*GOAL, "roll 3 4", position=SHOT)
    (goal,) = site.seat().screen()["story"]["goals"]
    shown = site.seat().screen(at=goal["n"])
    assert (shown["ball"], shown["way"]["path"][-1], shown["score"]) == ("g19", "g23", [1, 0])


def test_where_turns_count_as_time_the_minute_is_shown(site):
    site.record(length="45 minutes", clock=True, deal=True, seed=1, bot="greedy")
    shown = site.seat("home").screen()
    assert shown["facts"].startswith("Minute 1 of 45 · in hand") and shown["clock"] is None


def test_a_timed_match_has_a_clock_and_its_end_offers_a_rematch(site, visit):
    site.record(length="45 minutes", home_name="Rossi", away_name="Blu")
    page = visit(site.link())
    page.roll(3, 4)
    page.shows('.clock[data-running="true"]')
    page.tab.evaluate("{ const now = Date.now; Date.now = () => now() + 45 * 60_000; }")
    page.shows(".clock", "Time is up")
    site.seat().enter("ref full-time")
    page.press("Rematch")
    page.tap("dialog .primary")
    page.shows(".facts", "Not begun")
    (again,) = (Match.load(each) for each in site.folder.glob("*rossi-blu.toml"))
    assert again.state.clock.length.minutes == 45


def test_in_a_rematch_the_starters_change_sides_with_their_team(site, visit):
    starters = "2P2 3D2 3D2 5T1 5T1 4C2 4L2 4A2"
    site.record("ref full-time", home_name="Rossi", away_name="Blu", home=starters)
    page = visit(site.link())
    page.press("Rematch")
    page.press("Swap sides")
    page.tap("dialog .primary")
    page.shows(".facts", "Not begun")
    (again,) = (Match.load(each) for each in site.folder.glob("*blu-rossi.toml"))
    assert [sum(man.mark == "4L2" for man in team) for team in again.state.teams] == [0, 1]


def test_only_the_referee_corrects_the_names(site):
    site.record("roll 3 4", home_name="Rosi", away_name="Blu")
    names = {"home_name": "Rossi", "away_name": "Blu"}
    assert site.seat("home").post("rename", **names).status_code == 403
    assert site.seat().post("rename", home_name="blu", away_name="Blu").status_code == 422
    assert site.seat().do("rename", **names)["screen"]["said"]["text"].startswith("Rossi rolls")
    assert site.match().voice.names == ("Rossi", "Blu")


def test_after_the_referee_s_undo_the_dice_wait_for_a_coach(site, visit):
    site.record("home done", "away done", "home done", "roll", deal=True, seed=1)
    page = visit(site.link("away"))
    assert site.seat().do("undo")["done"]
    page.shows(".actions", "Go on from here")
    assert page.text(".said").startswith("Taken back: home rolls")
    page.tab.wait_for_timeout(400)  # the page rolls by itself within 100
    assert len(site.match().entries) == 3
    page.press("Go on from here")
    page.shows('.stage[data-count="4"]')


def test_every_seat_is_told_what_was_undone_but_no_hidden_card(site):
    position = {"home": "4A2@g19", "ball": "g19", "turn": "home", "home_hand": ""}
    site.record("draw 01l", position=position, deal=True, seed=1)
    site.seat().do("undo")
    for seat in ("referee", "away", "onlooker"):
        shown = site.seat(seat).screen()
        assert (shown["notice"], shown["said"]) == (
            "Taken back: home draws from the 01L deck.",
            None,
        )
    assert "notice" not in site.seat().do("redo")["screen"]


def test_an_entry_that_is_typed_before_the_last_is_answered_waits_its_turn(site, visit):
    site.record("roll 3 4")
    page = visit(site.link())
    page.tab.evaluate(
        """entries => entries.forEach(entry => {
            document.querySelector(".typing input").value = entry;
            document.querySelector(".typing").requestSubmit();
        })""",
        ["ref give home base", "ref give home base", "g11 g12", "g12 g13"],
    )
    page.shows('.ball[data-at="g13"]')
    assert len(site.match().entries) == 4


def test_help_stays_while_the_other_side_moves(site, visit):
    site.record(position=SHOT | {"away_hand": "adrenalina"}, deal=True, seed=1)
    page = visit(site.link("away"))
    page.choose("adrenalina", ".cards")
    site.seat("home").enter("g19 g20")
    page.shows('.ball[data-at="g20"]')
    assert "keeper's save" in page.text(".panel")


def test_looking_back_on_a_phone(site, visit):
    match = site.record("roll", "g11 g12", "end", "roll", deal=True, seed=1)
    match.undo()
    match.enter("roll", "h14 h13")
    match.save(site.folder / "m.toml", overwrite=True)
    page = visit(f"{site.link()}?seat=referee")
    page.tap('.lines [data-n="2"]')
    page.shows(".prompt", "entry 2 of 5")
    assert page.tab.evaluate("scrollY") == 0
    for label, n in (("on", 3), ("on", 4), ("back", 3), ("back", 2), ("back", 1)):
        page.press(f"One entry {label}")
        page.shows(".prompt", f"entry {n} of 5")
    page.tab.go_back()
    page.shows(".prompt", "Away has")


def test_back_closes_what_is_open_before_it_leaves(site, visit):
    site.record(position=SHOT)
    page = visit(site.lobby)
    page.tap(".matches a")
    page.choose("adrenalina", ".cards")
    page.tap(".bar > button")
    for still_open in ("dialog", ".panel:not([hidden])"):
        assert page.has(still_open)
        page.tab.go_back()
        page.until("open => !document.querySelector(open)", still_open)
        assert page.has(".stage")
    page.tap(".bar > button")
    page.press("Close")
    page.tab.go_back()
    page.shows(".lobby")


def test_an_answer_on_the_first_page_is_brought_into_sight(site, visit):
    page = visit(site.lobby)
    page.tab.fill('[name="question"]', "when does a turn end")
    page.tab.eval_on_selector(".asking", "form => form.scrollIntoView(false)")
    page.tab.keyboard.press("Enter")
    page.shows(".answer p")
    box = page.tab.locator(".answer p").first.bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] <= PHONE["viewport"]["height"]


@pytest.mark.parametrize(("width", "height"), [(360, 640), (375, 553), (640, 360), (844, 340)])
def test_the_dice_and_the_cards_are_above_the_fold(site, visit, width, height):
    site.record(home_name="Atletico Borgo", away_name="Real Colle Alto")
    page = visit(site.link(), PHONE | {"viewport": {"width": width, "height": height}})
    for entry in (None, "roll 3 4; ref restart corner home a22; taker g11; done; done"):
        assert entry is None or site.seat().enter(entry)["done"]
        page.shows(".signs" if entry else ".pad")
        for part in (".board", ".pad", ".cards"):
            box = page.tab.locator(part).bounding_box()
            assert box["y"] >= 0 and box["y"] + box["height"] <= height
    cut = "all => all.some(name => name.scrollHeight > name.clientHeight + 2)"
    assert not page.tab.eval_on_selector_all(".team > :last-child", cut)


def test_the_keyboard_keeps_its_place(site, visit):
    site.record("g19 g20", position=SHOT)
    page = visit(site.link(), DESKTOP)

    def after(selector, key="Enter"):
        if selector:
            page.tab.focus(selector)
        page.tab.keyboard.press(key)
        page.idle()
        return page.tab.evaluate(FOCUSED)

    assert after('[data-square="g20"]', "f") == "g20"
    after(None)
    assert after('[data-kind="pass"]') == "Pass"
    assert after('.card[data-words="adrenalina"]') == "Home"
    assert page.has(".said[inert]")  # so that Tab cannot reach what the panel covers
    assert after(".panel .quiet") == "Adrenalina"
    after('[data-tool="undo"]')
    assert page.tab.evaluate("document.activeElement.dataset.tool") == "redo"
