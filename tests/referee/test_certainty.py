"""A ruling is as certain as the least certain thing that its verdict hangs on."""

import pytest

from calcio_zona import Match, Rule, Ruleset, ask
from tests.scene import BEFORE, CONTRAST, CORNER, GOAL_KICK, OPEN, STRIKER, THROW_IN, carrier_on


def hangs_on(ruling):
    guesses = {each["rule"] for each in ruling.rests_on if each["basis"] == "stand-in"}
    return ruling.basis, ruling.certainty, guesses


def rolled(**options):
    match = Match.new(kick_off="home", **options)
    match.enter("roll 6 6")
    return match


def test_a_mark_is_a_guess_unless_it_was_typed_or_is_known():
    assert hangs_on(rolled().judge("move b7 b13")) == ("printed", "stand-in", {"squad.stats"})
    assert rolled().judge("move g11 g16").certainty == "printed"  # 4A2 is a real miniature
    typed = Match.loads(rolled(home="2P2 3D2 3D2 5T1 5T1 4C2 4C2 4A2").dumps())
    assert typed.judge("move b7 b13").certainty == "printed"
    assert rolled(home="P D D T T C C A").judge("move b7 b13").certainty == "stand-in"
    assert OPEN.but(home="5T1@b7").ruling("move b7 b13").certainty == "printed"
    assert OPEN.but(home="T@b7").ruling("move b7 b13").certainty == "stand-in"
    confirmed = rolled(ruleset=Ruleset(box={"confirmed": ["squad.stats"]}))
    assert confirmed.judge("move b7 b13").certainty == "printed"


def test_squares_spent_going_round_are_our_rule():
    round_him = OPEN.but(away="3D2@g10")
    ruling = round_him.ruling("move g9 g11; move g11 g12")
    assert hangs_on(ruling) == ("printed", "stand-in", {"move.way"}) and ruling.allow
    assert round_him.ruling("move g9 g11; move g11 g14").certainty == "printed"


def test_the_width_matters_only_on_the_far_side():
    assert hangs_on(carrier_on("l5", "k5").ruling("play palla-fuori")) == (
        "printed",
        "stand-in",
        {"pitch.size"},
    )
    assert hangs_on(carrier_on("c5", "d5").ruling("play palla-fuori")) == (
        "printed",
        "printed",
        set(),
    )
    assert hangs_on(carrier_on("b5", "c5").ruling("play palla-fuori")) == (
        "printed",
        "printed",
        set(),
    )
    assert carrier_on("m5", "l5").ruling("play palla-fuori").certainty == "stand-in"


def test_our_own_rules_can_make_a_card_late_or_missing():
    assert STRIKER.but(away="2P2@g16").ruling("shoot g23; play adrenalina").certainty == "stand-in"
    assert (
        CONTRAST.ruling("roll 3; roll 9; move h11 i11; away play ricontrasta").certainty
        == "printed"
    )
    again = BEFORE.match()
    again.enter("play scatto g9", "roll 7", "end", "roll 7", "end")
    assert hangs_on(again.judge("play scatto g9")) == ("printed", "stand-in", {"card.draw"})
    assert BEFORE.but(home_hand="base").ruling("play scatto g9").certainty == "printed"


def test_what_the_leaflet_prints_is_not_called_a_guess():
    for ruling in (
        THROW_IN.ruling("taker c8; roll 7; pass b8"),
        CORNER.ruling("taker e2; away place h6 h5"),
        CORNER.ruling("taker e2; roll 7 minus; cross h3"),
        OPEN.ruling("play base-move"),
    ):
        assert (ruling.legal, ruling.certainty, ruling.allow) == (False, "printed", None)


def test_a_question_about_a_free_substitution(run):
    assert run("ask sub --on 4C2 --cards 0 --json").json["certainty"] == "stand-in"
    assert run("ask sub --on 4L2 --cards 2 --json").json["certainty"] == "printed"


def test_the_part_of_a_rule_that_an_owner_left_alone_is_still_a_guess():
    three_dice = OPEN.but(points=2).under(turn={"dice": 3})
    too_dear = three_dice.ruling("pass g12")  # it would be legal if the ball moved for nothing
    assert hangs_on(too_dear) == ("custom", "stand-in", {"turn.points"})
    assert "our guess" in too_dear.how_sure and too_dear.allow
    whole = OPEN.but(points=2).under(turn={"dice": 3}, box={"confirmed": ["turn.points"]})
    assert hangs_on(whole.ruling("pass g12"))[:2] == ("custom", "custom")


def test_a_bench_of_ones_own_does_not_vouch_for_our_starters():
    own_bench = Ruleset(squad={"bench": "2P2 2D3 5C1 5A1 6A3"})
    assert rolled(ruleset=own_bench).judge("move b7 b13").certainty == "stand-in"
    own_starters = Ruleset(squad={"starters": "0P2 3D2 3D2 5T1 5T1 4C2 4C2 4A2"})
    assert rolled(ruleset=own_starters).judge("move b7 b13").certainty == "printed"


def test_the_goal_that_we_fit_to_an_odd_pitch_is_still_our_guess():
    game = Ruleset(pitch={"files": 15}).game
    assert (game.basis("pitch.size"), game.basis("pitch.goal")) == ("custom", "stand-in")


def test_ask_says_when_only_part_of_a_rule_is_the_owners():
    part = ask("contrast.reach", Ruleset(contrast={"cost": 2}))
    assert (part.answers[0].label, part.certainty) == (
        "partly your rule, partly our guess",
        "stand-in",
    )
    for settings in (
        {"contrast": {"cost": 2, "diagonal": True}},
        {"contrast": {"cost": 2}, "box": {"confirmed": ["contrast.reach"]}},
        {"contrast": {"cost": 2}, "box": {"confirmed": ["contrast.diagonal"]}},
    ):
        whole = ask("contrast.reach", Ruleset(**settings))
        assert (whole.answers[0].label, whole.certainty) == ("your rule", "custom")
    assert ask("pitch.size", Ruleset(pitch={"files": 16, "ranks": 24})).certainty == "custom"


def test_a_card_that_rolls_again_leaves_the_printed_timing_printed():
    deck = [{"name": "again", "copies": 12, "effect": "reroll"}]
    assert Ruleset(decks={"base": deck}).game.basis("card.base-timing") == "printed"


def test_a_correction_is_the_referees_and_no_guess():
    assert OPEN.ruling("ref allow pass h11").how_sure == "That is the referee's decision."


def test_a_fixed_keeper_is_told_so():
    fixed = OPEN.but(home="0P2@g0 4A2@g9")
    fixed.refused("move g0 g1", "move.limit", "A 0P2 does not move")


KICKER, SPENT = CORNER.then("taker e2"), OPEN.but(points=0)
NEAR_THE_LINE = carrier_on("b5", "c5")


@pytest.mark.parametrize(
    ("scene", "entries", "rule"),
    [
        (STRIKER.but(points=0), "play tiro-al-volo; shoot g23", "card.tiro-al-volo"),
        (STRIKER.but(points=12), "play tiro-ad-effetto; shoot h23", "card.tiro-ad-effetto"),
        (KICKER, "roll 7 plus; pass f1", "corner.sign"),
        (NEAR_THE_LINE, "play palla-fuori", "out.throw-in"),
        (NEAR_THE_LINE, "roll 12; roll 2; away play palla-fuori", "out.throw-in"),
        (carrier_on("d2", "d3"), "play palla-fuori", "out.corner"),
        (OPEN.but(away=""), "play scatto g9; move g9 g16", "card.scatto"),
        (THROW_IN, "taker c8", "restart.taker"),
        (THROW_IN, "taker c8; place h12 h13", "restart.free-moves"),
        (THROW_IN, "taker c8; roll 7; pass a6", "throw-in.first-pass"),
        (KICKER, "roll 7 plus; cross e3", "corner.cross"),
    ],
)
def test_what_the_leaflet_plainly_allows_is_not_hedged(scene, entries, rule):
    ruling = scene.legal(entries)
    assert (ruling.rule, ruling.certainty) == (rule, "printed")
    assert ruling.how_sure.startswith("That is printed in the 01L leaflet")


def test_where_a_curl_bends_is_our_reading():
    for scene in (STRIKER.but(away="3D2@g21"), STRIKER.but(home="4A2@e19", ball="e19")):
        assert scene.but(points=12).legal("play tiro-ad-effetto; shoot h23").certainty == "reading"


def test_the_carrier_has_no_palla_fuori_by_the_leaflet_unless_the_dice_have_intervened():
    assert NEAR_THE_LINE.ruling("home play palla-fuori").certainty == "printed"
    assert NEAR_THE_LINE.ruling("roll 12; roll 2; home play palla-fuori").certainty == "reading"


@pytest.mark.parametrize(
    ("square", "beside", "facts"),
    [
        ("b5", "c5", "--touchline 2 --goal-line 5"),
        ("e1", "e2", "--touchline 5 --goal-line 1 --end own"),
        ("g1", "g2", "--touchline 7 --goal-line 1 --end own"),
        ("d5", "e5", "--touchline 4 --goal-line 5"),
    ],
)
def test_ask_out_is_as_sure_as_judge(run, square, beside, facts):
    ruling = carrier_on(square, beside).ruling("play palla-fuori")
    answer = run(f"ask out {facts} --json").json
    assert answer["certainty"] == ruling.certainty
    assert ruling.how_sure.startswith(answer["how_sure"].removesuffix("."))


def test_a_goal_kick_is_printed_though_how_it_is_taken_is_not(run):
    answer = run("ask out --touchline 5 --goal-line 1 --end other --json").json
    assert answer["certainty"] == "printed"
    assert {step["basis"] for step in answer["steps"]} == {"stand-in"}


def test_a_liberos_price_is_printed_and_only_the_moment_is_our_guess():
    in_play = BEFORE.legal("sub j9 4L2 pay 3 base")
    assert in_play.certainty == "stand-in" and in_play.how_sure.startswith("The price is printed")


def test_an_ordinary_run_rests_on_no_guess():
    assert OPEN.legal("move g9 g11").certainty == "published"
    assert rolled().judge("move b7 b9").certainty == "published"
    assert rolled().judge("move b7 b12").certainty == "stand-in"  # all that our 5T1 has


@pytest.mark.parametrize(
    ("scene", "entries", "says"),
    [
        (
            SPENT,
            "play scatto g9; move g9 g13",
            "makes scatto's squares cost points, this is not legal.",
        ),
        (
            BEFORE,
            "play scatto g9; play base-move",
            "one card of each deck in a turn, this is legal.",
        ),
        (KICKER, "roll 7 plus; move a1 a2", "taker run with the ball, this is legal."),
        (
            KICKER,
            "roll 12 minus; pass b1; move a1 b1; pass g1",
            "first kick only, the leaflet does not settle this.",
        ),
        (NEAR_THE_LINE, "roll 2; roll 12; play palla-fuori", "whether Palla fuori beats the dice"),
    ],
)
def test_a_reading_that_would_turn_the_verdict_is_named(scene, entries, says):
    ruling = scene.ruling(entries)
    assert ruling.certainty == "reading" and says in ruling.how_sure


def test_every_other_reading_has_a_players_words():
    for switch in Ruleset().switches.values():
        others = (choice for value, choice in switch.choices.items() if value != switch.default)
        assert all(choice.supposing for choice in others), switch.path


def test_the_leaflet_is_not_credited_with_other_restarts():
    for kind in ("free-kick", "penalty"):
        for entry in ("roll 7", "move j9 j10", "place j9 j10"):
            assert OPEN.ruling(f"ref restart {kind} home; {entry}").certainty == "stand-in"
    for entries in ("place g4 g5", "taker g4", "roll 7 plus; pass j3"):
        assert GOAL_KICK.ruling(entries).certainty == "stand-in"


def test_a_price_that_a_user_sets_is_his():
    cheap = Rule("sub.cheap", "Any substitution costs one card.")
    cheap.prices(lambda game, newcomer, leaver, cards: 1)
    ruling = BEFORE.under(rules=[cheap], box={"confirmed": ["sub.when"]}).ruling(
        "sub j9 4L2 pay base"
    )
    assert (ruling.legal, ruling.rule, ruling.certainty) == (True, "sub.cheap", "custom")


def test_a_reading_may_turn_the_verdict_through_an_earlier_entry():
    late = OPEN.but(away="", points=10).legal("move g9 g13; play scatto g13; move g13 g17")
    assert "before the turn's first action, this is not legal" in late.how_sure
    two_cards = THROW_IN.but(away_hand="01l 01l")
    match = two_cards.match()
    match.enter("taker c8", "roll 3 4")
    second = match.judge("play scatto h12")
    assert second and "in the restart's turn too, this is not legal" in second.how_sure
    kept = two_cards.reading(restart_cards="kept").ruling("taker c8; roll 3 4; play scatto h12")
    assert (kept.legal, kept.certainty) == (False, "custom")


def test_what_only_the_tables_own_reading_allows_is_the_tables():
    two_cards = BEFORE.reading(card_limit="per-deck").legal("play base-move; play scatto g9")
    dribble = KICKER.reading(corner_kick="any-order").legal("roll 7 plus; move a1 a2")
    assert two_cards.certainty == dribble.certainty == "custom"
    unrelated = OPEN.under(box={"confirmed": ["turn.points"]}).legal("move g9 g11")
    assert unrelated.certainty == "published"


def test_how_a_free_kick_is_taken_is_our_guess():
    taken = OPEN.then("ref restart free-kick home; taker j9; roll 6 6")
    assert taken.legal("move g9 f9").rule == taken.legal("pass g11").rule == "free-kick.procedure"
