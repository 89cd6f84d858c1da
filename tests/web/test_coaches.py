"""A coach sees his own view, acts for his own side, and cannot undo or correct alone."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calcio_zona import CalcioError, Match, Side, format_entry
from calcio_zona.bots import GreedyBot
from calcio_zona.web.open_match import OpenMatch
from calcio_zona.web.requests import Act
from calcio_zona.web.seats import Seat

SHOT = {"home": "4A2@g19", "away": "3D2@b20", "ball": "g19", "turn": "home", "points": 5}
HANDS = ("adrenalina base-save base-move base-move", "scatto base-shot base-contrast base-shot")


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
def test_what_a_coach_may_not_enter(lan, text):
    lan.record(deal=True, seed=1)
    reply = lan.seat("home").enter(text)
    assert "done" not in reply and lan.match().entries == []


def test_a_coach_cannot_pass_over_the_other_s_stop(lan):
    lan.record(deal=True, seed=1)
    home, away = lan.seat("home"), lan.seat("away")
    assert away.post("enter", text="done").status_code == 403
    assert home.enter("roll")["screen"]["offers"] is None
    assert lan.match().entries == ["home done"]
    assert lan.seat("onlooker").post("enter", text="done").status_code == 403


def test_at_a_real_table_a_coach_enters_his_own_dice(lan):
    lan.record("done", "done")
    home = lan.seat("home")
    assert len(home.screen()["offers"]["dice"]["rows"]) == 2
    assert home.enter("3 4")["screen"]["prompt"]["text"] == "Home has 7 points left"


def test_a_takeback_needs_the_other_coach(lan):
    lan.record(position=SHOT, deal=True, seed=1)
    home, away = lan.seat("home"), lan.seat("away")
    home.tap("g19", "g20")
    for answer, left in (("disagree", 1), ("agree", 0)):
        home.do("undo")
        assert home.post("agree").status_code == 403 and len(lan.match().entries) == 1
        assert "Run to g20" in away.screen()["question"]["text"]
        assert "question" not in away.do(answer)["screen"]
        assert len(lan.match().entries) == left
    assert away.post("agree").status_code == home.post("redo").status_code == 403


def test_nobody_sits_in_the_bot_s_seat(lan):
    lan.record(deal=True, seed=1, bot="greedy")
    assert [lan.seat(who).screen()["seat"] for who in ("referee", "away")] == ["home", "onlooker"]
    assert lan.seat().call("matches/m.toml", seat="away").status_code == 403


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
                    reply = opened.act(seat, None, "en", act).get("ruling")
                except CalcioError as error:
                    reply = str(error)
                heard += [reply] * (seat is Seat.HOME)
            for seat in (Seat.HOME, Seat.ONLOOKER, Seat.REFEREE):
                heard += [opened.screen(seat, None, "en") | {"version": None}]
        return json.dumps(heard)

    assert transcript(HANDS[0]) == transcript(HANDS[1])


def test_a_coach_is_asked_for_a_card_whether_or_not_he_holds_one(lan):
    for hand, lit in zip(HANDS, (["adrenalina"], []), strict=True):
        match = lan.record(position=SHOT | {"away_hand": hand}, deal=True, seed=1)
        match.enter("shoot g23", "roll", "roll")
        while match.state.asked is not Side.AWAY:
            match.enter("done")
        match.save(lan.folder / "m.toml")
        shown = lan.seat("away").screen()
        assert [card["name"] for card in shown["cards"] if card["lit"]] == lit
        assert not shown["automatic"] and shown["offers"]["buttons"][0]["words"] == "away done"


def test_a_coach_may_resign_out_of_his_turn(lan):
    lan.record(position=SHOT, deal=True, seed=1)
    assert lan.seat("away").enter("away resign")["screen"]["over"]
    assert lan.match().result.winner is Side.HOME


def test_a_bot_is_asked_for_a_card_whether_or_not_it_holds_one(site):
    def shown(hand):
        position = SHOT | {"home_hand": "scatto", "away_hand": hand}
        site.record(position=position, deal=True, seed=1, bot="greedy")
        return site.seat().tap("g19", "g23")["screen"] | {"version": None}

    assert shown(HANDS[0]) == shown(HANDS[1])
