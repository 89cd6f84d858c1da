"""The page asks the table by taps, under rules in words."""

import pytest

from calcio_zona import Ruleset, Side, settled
from calcio_zona.referee.coach import Coach
from calcio_zona.setup.sketches import Sketch
from tests.web.test_companion import Board, cards
from tests.web.test_table import SHOT, entries_of

WORDS = {
    "turn.points": "Three dice, less the lowest.",
    "contrast.result": "One die each.",
    "shot.result": "The points left against two dice.",
}
RULESET = Ruleset(in_words=WORDS)
POSITION = Sketch(home="4A2@g18", away="3D2@f18", ball="f18", turn="home")


def test_points_a_cost_and_both_outcomes_are_given_by_taps(site, visit):
    site.record(position=POSITION, ruleset=RULESET)
    page = visit(site.link())
    page.shows(".prompt", "How many points does home get?")
    page.press("Give the points")
    page.choose("14")
    page.square("g18", "f18")
    page.shows(".prompt", "Who won the contrast?")
    page.shows(".said", "One die each.")
    page.press("Home won")
    page.press("Give the cost")
    page.choose("2")
    page.idle()
    assert site.match().state.points == 12
    page.square("g18")
    page.press("Shoot")
    page.shows(".prompt", "Did home score?")
    page.choose("won home", within="main")
    page.shows(".goals", "1 \u2013 0")


def test_coaches_on_their_own_phones_answer_for_the_table(site):
    site.record(position=POSITION, ruleset=RULESET, seed=1)
    match = site.match()
    home = Coach(match, Side.HOME)
    for text in ("points 9", "contrast g18"):
        home.make(home.understand(text))
    while match.state.due != "duel-roll":
        match.enter("done")
    assert not home.is_automatic
    home.make(home.understand("won home"))
    assert match.state.duel.declared is Side.HOME


def test_a_bot_plays_by_our_guesses_and_the_form_says_so(serve, visit):
    site = serve(ruleset=RULESET)
    page = visit(site.lobby)
    page.press("Play a bot")
    page.shows(".form", "uses our guesses in their place")
    page.press("Start")
    page.shows(".board")
    (record,) = site.folder.glob("*.toml")
    assert not site.match(record.name).state.ruleset.words


@pytest.mark.parametrize(
    ("ruleset", "heading"),
    [
        (Ruleset(), "Legal"),
        (Ruleset(as_well={"runs": "Nobody runs backwards."}), "Not refused"),
        (Ruleset(in_words={"move.limit": "He runs as far as a die says."}), "Not refused"),
    ],
)
def test_try_a_move_calls_legal_only_what_was_checked(serve, ruleset, heading):
    men, request = {"b5": {"side": "home", "mark": "4A2"}}, {"do": "enter", "text": "b5 b4"}
    dispute = {"men": men, "ball": "b5", "points": 7, "request": request}
    reply = serve(ruleset=ruleset).seat().call("sketch", dispute).json()
    assert reply["verdict"]["heading"].startswith(heading)
    assert reply["screen"]["said"]["text"].startswith(heading)


TIED_SHOT = Ruleset(as_well={"shots": "A tied shot is a corner."})


def test_the_table_can_replace_a_result_that_its_rule_overrules(site):
    site.record("shoot g23; 3 4; 3 4", position=SHOT, ruleset=TIED_SHOT)
    shown = site.seat().screen()
    assert not {*"`("} & {*shown["said"]["text"]}
    (other,) = (each for each in shown["offers"]["buttons"] if each["label"] == "Other result")
    assert {"won home", "won away", "ref restart corner home c3"} <= set(entries_of(other))
    assert site.seat().enter("ref restart corner home a22")["screen"]["guide"]["title"] == "Corner"


def test_coaches_with_no_cards_are_still_asked_for_such_a_result(site):
    position = SHOT | {"home_hand": "", "away_hand": ""}
    site.record("shoot g23; 3 4", position=position, ruleset=TIED_SHOT, deal=True, seed=1)
    site.seat("away").do("go-on")
    coach = site.seat(site.match().state.asked)
    assert "Other result" in [each["label"] for each in coach.screen()["offers"]["buttons"]]
    assert coach.enter("won home")["done"]
    assert site.match().result is None and settled(site.match().state).score == (1, 0)


THIRD = "A footballer is sent off at his third yellow card."


@pytest.mark.parametrize(
    "ruleset",
    [
        Ruleset(as_well={"bookings": THIRD}),
        Ruleset(in_words={"referee.correction": THIRD}),
        Ruleset(in_words={"match.bookings": THIRD}),
    ],
)
def test_under_the_owner_s_rule_the_table_says_which_yellow_is_red(serve, visit, ruleset):
    site = serve(ruleset=ruleset)
    board = Board(site)
    page = visit(f"{site.lobby}#/companion/{board.name}")

    def book(*then):
        page.tap(".book")
        page.shows("dialog .own-rule", THIRD)
        for selector in ('section.home [data-mark="4A2"]', *then):
            page.tap(selector)
        page.idle()
        return cards(board.shown())[:2]

    assert [book(), book(".stays"), book(".sure")] == [(1, 0), (2, 0), (2, 1)]


@pytest.mark.parametrize("table", ["in_words", "as_well"])
def test_no_length_is_announced_against_the_owner_s_rule(serve, table):
    rule = "A match lasts until supper."
    ruleset = Ruleset(**{table: {"match.length" if table == "in_words" else "length": rule}})
    site = serve(ruleset=ruleset)
    shown = Board(site).shown()
    assert (shown["about"], shown["on_length"]) == ("Your own rule says when it ends", [rule])
    site.record(ruleset=ruleset)
    assert "4 goals" not in site.seat().screen()["facts"]
