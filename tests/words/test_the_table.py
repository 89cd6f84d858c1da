"""What the referee asks the table, and what it leaves alone, under rules in words."""

import pytest

import calcio_zona as cz
from calcio_zona.cli.printing import whats_next
from tests.scene import Scene

WORDS = "Come dice il mio libro."
RUN = Scene(home="4A2@g9 4C2@j9", away="3D2@g14", ball="g9", turn="home", points=7)
CONTRAST = Scene(home="4C2@b9", away="4C2@c9", ball="b9", turn="away", points=5)
SHOT = Scene(home="4A2@g19", away="2P2@h23", ball="g19", turn="home", points=6)


def worded(scene, *rules):
    return scene.under(in_words=dict.fromkeys(rules, WORDS))


def asks(scene, entries=""):
    return whats_next(scene.then(entries).match()).text


def test_our_version_refuses_nothing_and_the_sentence_is_quoted():
    short = SHOT.but(points=12).under(shot={"range": 2})
    short.refused("shoot g23", "shot.target")
    ruling = worded(short, "shot.target").legal("shoot g23")
    assert ruling.message.endswith(f'Your rule says: "{WORDS}" The referee has not checked it.')
    assert ruling.to_dict()["unchecked"] == ["shot.target"]
    assert "for the table" in ruling.how_sure


def test_the_other_rules_still_refuse():
    ruling = worded(SHOT.but(points=2), "shot.target").refused("shoot g23", "turn.points")
    assert WORDS not in ruling.message


def test_a_new_rule_is_quoted_at_the_actions_that_its_id_names():
    scene = worded(RUN, "offside", "tempi-supplementari")
    assert scene.legal("pass j9").unchecked == ["offside"]
    assert scene.legal("g9 g10").unchecked == []


@pytest.mark.parametrize(("answer", "ball"), [("won away", "c9"), ("casa vince", "b9")])
def test_the_table_says_who_won_a_contrast(answer, ball):
    scene = worded(CONTRAST, "contrast.result").then("contrast c9")
    assert "Who won the contrast? Enter `won away` or `won home`." in asks(scene)
    scene.refused("3 4", "contrast.result", says="won home", allow=False)
    after = scene.settled(answer)
    assert (str(after.ball), after.turn, after.points) == (ball, cz.Side.AWAY, 4)


def test_the_cards_of_the_leaflet_still_answer_the_table():
    scene = worded(CONTRAST, "contrast.result").then("contrast c9; won home")
    assert scene.state("away play palla-fuori").restart is cz.Restart.THROW_IN
    assert "Who won" in asks(scene, "away play ricontrasta")


def test_a_card_that_changes_a_total_has_the_table_asked_again():
    scene = worded(SHOT, "shot.result").then("shoot g23")
    assert "Enter `goal` or `saved`." in asks(scene)
    assert scene.settled("goal").score == (1, 0)
    assert "Did home score?" in asks(scene, "goal; adrenalina")
    after = scene.settled("goal; adrenalina; parato")
    assert (after.score, str(after.ball), after.turn) == ((0, 0), "h23", cz.Side.AWAY)
    assert after.restart is None


def test_a_word_does_not_overrule_dice_that_the_referee_adds_up():
    with pytest.raises(cz.NotationError, match="shot"):
        worded(SHOT, "contrast.result").state("shoot g23; 1 1; 6 6; goal")
    assert SHOT.settled("shoot g23; 1 1; 6 6; ref won home").score == (1, 0)


def test_zones_in_words_leave_a_total_with_a_bonus_to_the_table():
    assert "Who won" in asks(worded(CONTRAST, "zone.sizes"), "contrast c9")
    plain = worded(CONTRAST.but(home="4C0@b9", away="4C0@c9"), "zone.sizes")
    assert str(plain.settled("contrast c9; 6 6; 1 1").ball) == "c9"


def test_a_keeper_is_not_out_of_a_zone_that_only_the_table_knows():
    away = SHOT.but(away="2P2@a12")
    assert away.state("shoot g23").score == (1, 0)
    assert "Did home score?" in asks(worded(away, "zone.sizes"), "shoot g23")


@pytest.mark.parametrize("answer", ["15", "points 15", "punti 15"])
def test_the_table_gives_the_points(answer):
    scene = worded(RUN.but(points=None), "turn.points")
    assert "How many points does home get?" in asks(scene)
    scene.refused("3 4", "turn.points", says="one number")
    assert scene.state(answer).points == 15
    assert scene.state(f"play base-move; {answer}").points == 17


def test_the_table_gives_a_cost_only_where_the_words_could_change_it():
    scene = worded(RUN, "move.path")
    assert scene.state("g9 g12").points == 4
    assert "cost" not in asks(scene, "g9 g12")
    assert "What did that cost?" in asks(scene, "g9 c13")
    assert scene.state("g9 c13; cost 4").points == 3
    assert "cost" not in asks(scene, "g9 c13; costa 4")
    scene.refused("g9 c13; cost 8", "turn.points")
    scene.refused("g9 b14", "move.limit move.path")  # five squares, however he runs


def test_the_table_says_who_won_the_toss():
    match = cz.Match.new(ruleset=cz.Ruleset(in_words={"match.toss": WORDS}))
    match.enter("won away")
    assert (match.state.turn, len(match.state.hand("home"))) == (cz.Side.AWAY, 5)


def test_a_coach_may_play_again_where_the_order_is_in_words():
    scene = worded(RUN, "turn.order").then("g9 g13; end")
    assert "`ref turn`" in scene.ruling().message
    after = scene.state("home 3 3; g13 c13")
    assert (after.turn, after.points, after.number) == (cz.Side.HOME, 2, 2)
    scene.refused("3 3; 3 4", "turn.order", says="already rolled")


def test_a_restart_in_words_leaves_its_kick_to_the_other_rules():
    scene = worded(RUN, "goal-kick.procedure").then("goal kick to away; taker g14; 5")
    assert scene.legal("pass h18").unchecked == ["goal-kick.procedure"]
    scene.refused("pass g19", "ball.line", allow=True)
    scene.refused("pass h9", "turn.points goal-kick.procedure")


def test_a_rule_may_be_turned_off_for_the_kick_of_one_restart():
    scene = worded(
        RUN.but(home="4A2@h20 4C2@h15", away="3D2@h18", ball="h20"), "ball.blocked at goal-kick"
    )
    scene.refused("pass h15", "ball.blocked")
    taken = scene.then("goal kick to away; 6 6 -; pass h18")
    assert taken.legal().unchecked == ["ball.blocked-at-goal-kick"]
    taken.refused("pass h13", "ball.blocked")


def test_a_drawing_rule_gives_nobody_a_card():
    scene = worded(RUN.but(home_hand="base"), "card.draw").then("end; 1 1; end; 3 4")
    scene.refused("play scatto g9", "card.held card.draw")


def test_a_penalty_in_words_needs_no_points():
    scene = worded(RUN, "penalty.procedure").then("penalty to home")
    assert "That square is our guess" in scene.ruling().message
    assert scene.settled("taker g9; shoot h23; goal").score == (1, 0)


@pytest.mark.parametrize("entries", ["5 6", "0; 5 6", "0; 11"])
def test_the_dice_of_a_penalty_are_never_taken_for_the_next_turn(entries):
    scene = worded(RUN, "penalty.procedure").then("penalty to home; taker g9")
    assert not scene.ruling(entries)


def test_a_coach_may_draw_in_place_of_his_turn():
    scene = RUN.but(points=None, home_hand="base")
    scene.refused("draw base; end", "turn.order")
    assert worded(scene, "card.draw").state("draw base; end").turn is cz.Side.AWAY


def test_a_sentence_with_no_topic_is_attached_to_nothing_by_its_words():
    ruling = RUN.under(in_words={"extra.1": "Three passes in a turn at most."}).legal("pass j9")
    assert ruling.unchecked == [] and ruling.headline.texts[0] == "Not refused."
    assert "has not checked the rules that you added" in ruling.how_sure


def test_an_entry_that_ends_the_free_moves_says_so():
    corner = RUN.then("corner home; taker g9")
    assert "That ends the free moves" in corner.legal("sub j9 5C1").message
    assert "That ends the free moves" in worded(corner, "sub.when").legal("sub g14 5C1").message
    assert "free moves" not in corner.legal("done; done; sub j9 5C1").message


LOB = RUN.but(points=None).under(
    decks={"base": [{"name": "lob", "copies": 40, "effect": "manual"}]}
)


def test_a_card_in_words_turns_nothing_off_but_is_quoted_at_a_refusal():
    ruling = worded(LOB, "lob").refused("play lob; 3 4; pass g15", "ball.blocked", allow=True)
    assert ruling.unchecked == ["lob"] and "If your own rule allows it" in ruling.how_sure


def test_a_card_may_turn_off_one_rule_in_its_turn():
    scene = worded(LOB, "ball.blocked at card.lob")
    scene.refused("3 4; pass g15", "ball.blocked")
    assert scene.legal("play lob; 3 4; pass g15").unchecked == ["ball.blocked-at-card.lob"]
    scene.refused("play lob; 3 4; g9 a9", "move.limit move.path")
    scene.refused("play lob; 3 4; end; 1 1; end; 3 4; pass g15", "ball.blocked")


def test_a_substitution_costs_what_the_table_pays():
    scene = RUN.but(points=None)
    scene.refused("sub j9 5C1 pay base", "sub.free")
    assert len(worded(scene, "sub.free").state("sub j9 5C1 pay base").hand("home")) == 4


def test_no_score_ends_a_match_whose_length_is_in_words():
    scene = worded(SHOT.but(score="3-0"), "match.length")
    assert scene.settled("shoot g23; 6 6; 1 1").result is None


def test_dice_from_a_seed_do_not_answer_for_the_table():
    match = worded(CONTRAST, "contrast.result").then("contrast c9").match(seed=1)
    with pytest.raises(cz.IllegalAction, match="won home"):
        match.enter("roll")
    with pytest.raises(cz.LeftToTheTable, match=WORDS):
        cz.chance_outcomes(cz.settled(match.state))
