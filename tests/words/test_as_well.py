"""A sentence that holds as well as our rules: the referee goes on counting, and quotes it."""

import pytest

import calcio_zona as cz
from calcio_zona.cli.printing import grounds
from tests.scene import CONTRAST, CORNER, OPEN, SHOT, STRIKER

TIE = "A tied shot is a corner."
WORDS = "Come dice il mio libro."
NO_CARDS = {"home_hand": "", "away_hand": ""}


@pytest.fixture(params=[{}, NO_CARDS], ids=["cards may answer", "no card can"])
def shot(request):
    return SHOT.but(**request.param).under(as_well={"shots": TIE}, shot={"dice": 1})


def test_the_dice_are_added_up_and_the_result_is_marked_as_open(shot):
    shot.refused("roll 3 4", "shot.result")  # the owner's one die still holds
    ruling = shot.legal("5; 3", says="7 to 5")
    assert "enter `goal`, `saved` or a restart" in ruling.message
    assert ruling.unchecked == ["shots"]
    assert shot.settled("5; 3").score == (1, 0)
    assert shot.state("5; 3; 3 4").score == (1, 0)  # play goes on with no further word


@pytest.mark.parametrize(
    ("entries", "score", "restart"),
    [
        ("3; 3; corner home", (0, 0), "corner"),
        ("5; 3; corner home", (0, 0), "corner"),
        ("5; 3; saved", (0, 0), "goal-kick"),
        ("3; 5; goal", (1, 0), "kick-off"),
        ("3; 5; won home", (1, 0), "kick-off"),
        ("goal", (1, 0), "kick-off"),
        ("5; 3; ref restart kick-off away", (1, 0), "kick-off"),
    ],
)
def test_the_table_may_give_another_result_after_the_dice(shot, entries, score, restart):
    after = shot.settled(entries)
    assert (after.score, after.restart) == (score, restart)


def test_without_a_sentence_a_restart_never_takes_back_a_goal():
    assert SHOT.settled("6 6; 1 1; corner home").score == (1, 0)


@pytest.mark.parametrize("topic", ["contrasts", "zones"])
def test_a_contrast_is_counted_and_then_open(topic):
    scene = CONTRAST.but(**NO_CARDS).under(as_well={topic: WORDS}).then("6 6; 1 1")
    assert str(scene.settled().ball) == "g12"
    assert str(scene.settled("won home").ball) == "g11"
    foul = scene.settled("free kick to home")
    assert (foul.restart, str(foul.ball)) == ("free-kick", "g11")


def test_a_bonus_by_our_zones_is_marked_and_may_be_changed():
    scene = CONTRAST.under(as_well={"zones": WORDS}).then("3 4; 3 3")
    assert "The bonuses go by our zones" in scene.legal().message
    assert (str(scene.settled().ball), str(scene.settled("ref total home +2").ball)) == (
        "g12",
        "g11",
    )


def test_a_sentence_on_another_topic_leaves_the_result_closed():
    scene = SHOT.but(**NO_CARDS).under(as_well={"runs": WORDS}).then("6 6; 1 1")
    assert scene.state().score == (1, 0)
    with pytest.raises(cz.NotationError):
        scene.state("saved")


def test_an_empty_goal_is_put_to_the_table_and_takes_no_dice():
    scene = STRIKER.but(away="2P2@a12").under(as_well={"shots": TIE}).then("shoot g23")
    assert "outside his zone" in scene.legal().message
    assert not scene.ruling("3 4")
    assert scene.settled("goal").score == (1, 0)


@pytest.mark.parametrize(
    ("topic", "quoted", "spared"),
    [
        ("runs", "g9 g10", "pass j9"),
        ("passes", "pass j9", "g9 g10"),
        ("keeper", "g0 g1", "g9 g10"),
        ("libero", "c3 c4", "g9 g10"),
        ("turns", "end; 3 4", "g9 g10"),
        ("cards", "play scatto g9", "g9 g10"),
        ("drawing", "end; draw base", "play scatto g9"),
        ("substitutions", "end; sub g14 5C1", "g9 g10"),
        ("bookings", "book g14", "g9 g10"),
        ("length", "ref half-time away", "end"),
        ("corner", "corner home", "throw-in home"),
        ("throw-in", "throw-in home", "corner home"),
        ("goal-kick", "goal kick to away", "penalty to home"),
    ],
)
def test_a_sentence_is_quoted_at_its_topic_whatever_its_words(topic, quoted, spared):
    sentence = "Pass, run, shoot or tackle, as the keeper draws a card."
    scene = OPEN.but(home="2P2@g0 4A2@g9 4C2@j9 4L2@c3", away_hand="base").under(
        as_well={topic: sentence}
    )
    assert sentence in scene.legal(quoted).message
    assert scene.legal(spared).unchecked == []


def test_nothing_is_turned_off_but_a_refusal_may_be_overruled():
    scene = OPEN.under(as_well={"runs": WORDS})
    ruling = scene.refused("g9 b9", "move.limit move.path", says=WORDS, allow=True)
    assert "If your own rule allows it" in ruling.how_sure
    OPEN.refused("g9 b9", "move.limit move.path", allow=False)


def test_a_restarts_sentence_is_marked_at_its_kick():
    match = CORNER.under(as_well={"corner": "No crosses."}).match()
    match.enter("taker e2; 3 3 +; h3 h4")
    assert match.enter("cross e3").message.endswith("(See your rule on corners.)")


def test_a_sentence_is_quoted_once_and_then_marked_once_a_turn():
    match = OPEN.under(as_well={"runs": WORDS}).match()
    assert WORDS in match.enter("g9 g10").message
    assert "rule" not in match.enter("g10 g11").message
    match.enter("end; 3 4")
    ruling = cz.Match.loads(match.dumps()).enter("g14 g15")
    assert ruling.message.endswith("(See your rule on runs.)")
    assert any(WORDS in line.plain for line in grounds(ruling))  # what `why` prints
    match.undo(4)
    assert WORDS in match.enter("g9 g10").message


@pytest.mark.parametrize(
    ("section", "key"),
    [("as_well", "bookings"), ("in_words", "match.bookings"), ("in_words", "referee.correction")],
)
def test_a_second_booking_is_for_the_table_to_act_on(section, key):
    scene = OPEN.under(**{section: {key: "Off only at the third."}}).then("book g14; book g14")
    assert scene.state().at("g14").booked
    assert scene.state("send-off g14").at("g14") is None


def test_a_squad_may_have_new_roles_beside_a_sentence_on_zones():
    ruleset = cz.Ruleset(squad={"bench": "7W1"}, as_well={"zones": "W has the flanks."})
    assert "W" in ruleset.game.roles


def test_sentences_are_listed_by_topic_and_kept_in_a_record():
    ruleset = cz.Ruleset(as_well={"shots": [TIE, WORDS]}, in_words={"ball.line": "Any way."})
    words = cz.Match.loads(cz.Match.new(ruleset=ruleset).dumps()).state.ruleset.words
    assert [own.text for own in words.on("shots")] == ["Any way.", TIE, WORDS]
    assert words.replaces("ball.line") and not words.replaces("shot.result")


@pytest.mark.parametrize("key", ["shot", "corner.sign"])
def test_a_key_that_is_no_topic_is_refused(key):
    with pytest.raises(cz.RulesetError, match=f"as_well.{key} does not name a topic"):
        cz.Ruleset(as_well={key: TIE})


@pytest.mark.parametrize("said", ["2 tempi di 3 turni", "two halves of 3 turns"])
def test_halves_may_be_measured_in_turns(said):
    match = cz.Match.new(length=said, kick_off="home")
    assert str(match.state.clock.length) == "2 halves of 3 turns"
    match.enter("1 1; end; 1 1; end; 1 1")
    assert "Half time" in match.enter("end").message
    assert (match.state.turn, match.state.restart) == ("away", "kick-off")
    match.enter("1 1; end; 1 1; end; 1 1")
    assert match.result is None
    match.enter("end")
    assert match.result.reason == "full-time"
