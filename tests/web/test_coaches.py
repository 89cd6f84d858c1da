"""A coach sees his own view, acts for his own side, and cannot undo or correct alone."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calcio_zona import CalcioError, Match, Side, format_entry
from calcio_zona.bots import GreedyBot
from calcio_zona.web.keys import Holder
from calcio_zona.web.open_match import OpenMatch
from calcio_zona.web.requests import Act
from calcio_zona.web.seats import Seat

REFEREE = Holder(Seat.REFEREE)
SHOT = {"home": "4A2@g19", "away": "3D2@b20", "ball": "g19", "turn": "home", "points": 5}
HANDS = ("adrenalina base-save base-move base-move", "scatto base-shot base-contrast base-shot")


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "roll 6 6",
        "away roll",
        "draw 01l scatto",
        "ref score 3 0",
        "ref give home 01l",
        "ref allow home move g11 g20",
        "roll; pass g22",
        "away done",
        "away resign",
        "place h14 h15",
    ],
)
def test_what_a_coach_may_not_enter(site, text):
    site.record(deal=True, seed=1)
    reply = site.seat("home").enter(text)
    assert "done" not in reply and site.match().entries == []


def test_a_coach_cannot_pass_over_the_other_s_stop(site):
    site.record(deal=True, seed=1)
    home, away = site.seat("home"), site.seat("away")
    assert away.post("enter", text="done").status_code == 403
    assert home.enter("roll")["screen"]["offers"] is None
    assert site.match().entries == ["home done"]
    assert site.seat("onlooker").post("enter", text="done").status_code == 403


def test_at_a_real_table_a_coach_enters_his_own_dice(site):
    site.record("done", "done")
    home = site.seat("home")
    assert len(home.screen()["offers"]["dice"]["rows"]) == 2
    assert home.enter("3 4")["screen"]["prompt"]["text"] == "Home has 7 points left"


def test_nobody_sits_in_the_bot_s_seat(site):
    site.record(deal=True, seed=1, bot="greedy")
    assert site.seat().screen()["seat"] == "home"
    assert site.seat().call("matches/m.toml", seat="away").status_code == 403
    links = site.seat().call("matches/m.toml/links").json()["links"]
    assert [link["label"] for link in links] == ["Home's coach", "Onlooker"]


@pytest.mark.slow
def test_a_whole_match_against_a_bot_by_its_hints(site):
    site.record(position=SHOT | {"score": "1-1"}, deal=True, seed=3, clock=True, bot="greedy")
    seat, bot, rng = site.seat(), GreedyBot(), Random(1)
    (follow,) = seat.do("hint")["ruling"]["choices"]
    shown = seat.enter(follow["words"])["screen"]
    while not shown["over"]:
        if shown["automatic"]:
            reply = seat.do("go-on", version=shown["version"])
        else:
            state = site.match().view("home")
            text = format_entry(bot.choose(state, rng), state)
            reply = seat.do("enter", version=shown["version"], text=text)
        shown = reply["screen"]
    assert sum(site.match().result.score) == 4


REQUESTS = st.sampled_from(
    [
        *({"do": "go-on"},) * 4,
        *({"do": do} for do in ("undo", "agree", "hint")),
        {"do": "tap", "source": "g19", "target": "g23"},
        {"do": "tap", "source": "g19", "target": "a1"},
        {"do": "why", "n": 1},
        {"do": "why", "n": 3},
        *(
            {"do": "enter", "text": text}
            for text in (
                *("done", "done", "done", "end", "roll", "play adrenalina", "play base-save"),
                *("away play scatto b20", "sub b20 4L2 pay base base base"),
            )
        ),
    ]
)


@pytest.mark.slow
@settings(max_examples=12)
@given(st.lists(REQUESTS, max_size=14), st.sampled_from(["", "shoot g23", "end"]))
def test_twin_matches_that_differ_in_away_s_hand_look_alike_to_the_rest(
    tmp_path_factory, requests, opening
):
    def transcript(hand):
        path = tmp_path_factory.mktemp("twin") / "m.toml"
        position = SHOT | {"home_hand": "ricontrasta base-save", "away_hand": hand}
        match = Match.new(position=position, deal=True, seed=1)
        if opening:
            match.enter(opening)
        match.save(path)
        opened, heard = OpenMatch(path), []
        for request in requests:
            # Away says only what any hand could say.
            quiet = request in ({"do": "enter", "text": "done"}, {"do": "agree"})
            for seat in (Seat.HOME, Seat.AWAY) if quiet else (Seat.HOME,):
                act = Act(version=opened.version, request=request)
                try:
                    reply = opened.act(REFEREE, seat, "en", act).get("ruling")
                except CalcioError as error:
                    reply = str(error)
                heard += [reply] * (seat is Seat.HOME)
            for seat in (Seat.HOME, Seat.ONLOOKER, Seat.REFEREE):
                heard += [opened.screen(REFEREE, seat, "en") | {"version": None}]
        return json.dumps(heard)

    assert transcript(HANDS[0]) == transcript(HANDS[1])


def test_a_coach_is_asked_for_a_card_whether_or_not_he_holds_one(site):
    for hand, lit in zip(HANDS, (["adrenalina"], []), strict=True):
        match = site.record(position=SHOT | {"away_hand": hand}, deal=True, seed=1)
        match.enter("shoot g23", "roll", "roll")
        while match.state.asked is not Side.AWAY:
            match.enter("done")
        match.save(site.folder / "m.toml")
        shown = site.seat("away").screen()
        assert [card["name"] for card in shown["cards"] if card["lit"]] == lit
        assert not shown["automatic"] and shown["offers"]["buttons"][0]["words"] == "away done"


def test_a_coach_may_resign_out_of_his_turn(site):
    site.record(position=SHOT, deal=True, seed=1)
    assert site.seat("away").enter("away resign")["screen"]["over"]
    assert site.match().result.winner is Side.HOME


def test_a_bot_is_asked_for_a_card_whether_or_not_it_holds_one(site):
    def shown(hand):
        position = SHOT | {"home_hand": "scatto", "away_hand": hand}
        site.record(position=position, deal=True, seed=1, bot="greedy")
        return site.seat().tap("g19", "g23")["screen"] | {"version": None}

    assert shown(HANDS[0]) == shown(HANDS[1])


@pytest.mark.parametrize("opening", ["shoot g23", "end"])
def test_an_onlooker_cannot_tell_what_a_bot_s_opponent_holds(tmp_path, opening):
    def watched(hand):
        """Each screen that he is sent while home plays no card, and how often home is asked."""
        position = SHOT | {"away": "3D2@h20", "home_hand": hand, "away_hand": ""}
        match = Match.new(position=position, deal=True, seed=1)
        match = Match(match.record.with_setup(bot="greedy", bot_side="away"))
        match.save(path := tmp_path / "m.toml", overwrite=True)
        opened, sent, asked, lines = OpenMatch(path), {}, 0, opening.split(";")
        while True:
            shown = opened.screen(Holder(Seat.ONLOOKER), None, "en")
            sent[shown.pop("version")] = shown
            state = opened.match.state
            if state.number > 5 or state.result is not None:
                return list(sent.values())[:4], asked
            if opened.screen(REFEREE, Seat.HOME, "en")["automatic"]:
                request = {"do": "go-on"}
            else:
                asked += 1
                text = lines.pop(0) if lines else "end" if state.due == "spend" else "done"
                request = {"do": "enter", "text": text}
            act = Act(version=opened.version, request=request)
            assert opened.act(REFEREE, Seat.HOME, "en", act)["done"]

    (holding, often), (idle, seldom) = map(
        watched, ("base-shot base-contrast", "base-move base-move")
    )
    assert holding == idle and len(idle) == 4 and often != seldom


def test_dice_that_a_failed_line_has_shown_reach_the_page(site):
    site.record(deal=True, seed=1)
    seat = site.seat()
    assert seat.post("enter", text="roll; mvoe").status_code == 422
    assert seat.screen()["count"] == 1
