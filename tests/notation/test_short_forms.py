"""Entries as people type them."""

import pytest

from calcio_zona import AmbiguousEntry, IllegalAction, Match, NotationError, judge, parse_entry
from calcio_zona.notation.entries import write
from calcio_zona.notation.reader import read_entry
from calcio_zona.notation.splitting import split_lines
from calcio_zona.referee.judging import rule_on_all, rule_on_each
from tests.scene import BEFORE, CONTRAST, CORNER, DUEL, OPEN, SHOT, STRIKER, THROW_IN, Scene

ONE_CHALLENGER = DUEL.but(away="4C2@g12 5T1@m16")
SIGN_DUE = CONTRAST.under(contrast={"tie": "sign-die"}).then("roll 7; roll 7")
SPENT = OPEN.but(points=0)
AT_THE_FLAG = CORNER.then("taker b9; roll 3 4 plus")


def recorded(scene, text):
    match = scene.match()
    count = len(match.entries)
    match.enter(text)
    return "; ".join(match.entries[count:])


@pytest.mark.parametrize(
    ("scene", "texts", "entries"),
    [
        (OPEN, ["g9 g11", "g9-g11", "G9G11", "da g9 a g11", "g9\u2013g11"], "home move g9 g11"),
        (OPEN, ["j9 j11", "run j9 j11"], "home move j9 j11"),
        (OPEN, ["g9 j9", "pass g9 j9", "passa da g9 a j9", "calcia j9"], "home pass j9"),
        (
            STRIKER,
            [
                "g19 g23",
                "shoot g19 g23",
                "g23",
                "tiro g23",
                "tiro a g23",
                "kick g23",
                "12. tira g23!",
            ],
            "home shoot g23",
        ),
        (DUEL, ["g12 g11", "contrast g12 g11"], "away contrast g12"),
        (ONE_CHALLENGER, ["contrast", "contrasta g11", "tackle", "g11"], "away contrast g12"),
        (THROW_IN, ["h12"], "away taker h12"),
        (THROW_IN.then("taker h12"), ["f9 f10"], "home place f9 f10"),
        (THROW_IN.then("taker h12"), ["h18-h17"], "away place h18 h17"),
        (BEFORE, ["3 4", "3+4", "3 + 4", "1) 3 4", "2. 3 4 # lucky", "`3 4`"], "home roll 3 4"),
        (BEFORE, ["11"], "home roll 11"),
        (CORNER.then("taker b9"), ["3 4 \u2212", "3 4-", "3 4 meno"], "away roll 3 4 minus"),
        (BEFORE.but(home_hand=""), ["01l", "casa 01L"], "home draw 01l"),
        (SHOT, ["adrenalina", "adr", "ospiti: Adrenalina +4"], "away play adrenalina"),
        (OPEN, ["scatto j9", "sca j9", "gioca sca su j9"], "home play scatto j9"),
        (OPEN, ["tiro al volo", "volo", "volley", "play al volo"], "home play tiro-al-volo"),
        (BEFORE, ["base-move", "base movimento", "base-m"], "home play base-move"),
        (
            STRIKER,
            ["shoot h23 with tiro ad effetto", "tira g19 h23 con effetto", "h23 con effetto"],
            "home play tiro-ad-effetto; home shoot h23",
        ),
        (OPEN, ["g9 f15 with scatto"], "home play scatto g9; home move g9 f15"),
        (STRIKER, ["g23 with base-shot"], "home shoot g23; home play base-shot"),
        (BEFORE, ["3 4; g9 g10;end;"], "home roll 3 4; home move g9 g10; home end"),
        (BEFORE, ["1. 3 4\r\n2. end  # quiet\n"], "home roll 3 4; home end"),
        (OPEN, ["ref allow g9 g13: as agreed!"], "ref allow home move g9 g13: as agreed!"),
        (OPEN, ["ref book g9: late; and rude # 2"], "ref book g9: late; and rude # 2"),
        (OPEN, ["book g9: late", "ammonisci g9:late"], "ref book g9: late"),
        (OPEN, ["away resign", "ospiti abbandona", "Away: resigns"], "away resign"),
        (SIGN_DUE, ["roll plus", "+", "dadi più"], "away roll plus"),
        (SIGN_DUE, ["-", "meno", "\u2212"], "away roll minus"),
        (OPEN, ["send off j9"], "ref send-off j9"),
        (
            BEFORE,
            ["g9 4L2 3 base", "g9 con 4l2 paga 2 base e base", "sub g9 4L2 pay 3 base"],
            "home sub g9 4L2 pay base base base",
        ),
        (SPENT, ["3 4", "roll 3 4"], "away roll 3 4"),
        (SPENT.but(away_hand=""), ["draw 01l"], "away draw 01l"),
    ],
)
def test_the_record_gets_a_short_form_spelled_out(scene, texts, entries):
    assert {text: recorded(scene, text) for text in texts} == dict.fromkeys(texts, entries)


def test_two_squares_are_read_as_things_stand_once_the_dice_have_stood():
    won = CONTRAST.then("away roll 6 6; home roll 1 1")
    assert recorded(won, "g12 h11") == "away pass h11"
    scored = SHOT.then("roll 6 6; roll 1 1")
    keeper = scored.settled().keeper(scored.settled().asked).square
    assert recorded(scored, f"{keeper} f23") == f"away place {keeper} f23"


def test_two_squares_at_a_corner_are_a_cross_where_no_pass_could_go():
    assert recorded(AT_THE_FLAG, "a1 h3") == "away cross h3"


@pytest.mark.parametrize(
    ("scene", "text", "both"),
    [
        (DUEL, "contrast", ["contrast g12", "contrast h11"]),
        (DUEL, "contrast g11", ["contrast g12", "contrast h11"]),
        (CONTRAST, "ricontrasta", ["home play ricontrasta", "away play ricontrasta"]),
        (STRIKER, "play tiro", ["tiro-al-volo", "tiro-ad-effetto"]),
        (SHOT, "base s", ["base-shot", "base-save"]),
        (OPEN, "resign", ["home resign", "away resign"]),
        (BEFORE, "base", ["draw base", "play base"]),
        (OPEN, "ref book g9: late; end", ['"end"', "next entry", "reason"]),
    ],
)
def test_two_meanings_are_refused_with_both(scene, text, both):
    with pytest.raises(AmbiguousEntry) as error:
        scene.match().enter(text)
    assert all(meaning in str(error.value) for meaning in both)


@pytest.mark.parametrize(
    ("scene", "text", "says"),
    [
        (OPEN, "pass j9 j12", "The ball is on g9, not on j9"),
        (OPEN, "j9 g23", "The ball is on g9, not on j9"),
        (DUEL, "contrast g12 g13", "The ball is on g11, not on g13"),
        (OPEN, "contrast", "nobody to challenge"),
        (OPEN, "g11", "Give two squares"),
        (OPEN, "j9", "Give two squares"),
        (STRIKER, "shoot g23 with 01l", "is a deck"),
        (STRIKER, "shoot g23 with efetto", "is not a card"),
        (STRIKER, "tiro al vollo", 'Did you mean "tiro-al-volo"'),
        (OPEN, "turn home", "Did you mean `ref turn home`"),
        (OPEN, "palla d9", "Did you mean `ref ball d9`"),
        (BEFORE, "base fallo", 'Did you mean `play base "fallo"`'),
        (OPEN, "g9 g11 end", 'Did you mean "g9 g11; end"'),
        (OPEN, "g9 g11 g13", 'Did you mean "g9 g11"'),
        (BEFORE, "3. 4", 'Did you mean "3 4"'),
        (DUEL.but(away="4C2@g14"), "ref allow contrast", "say who does"),
    ],
)
def test_a_short_form_that_does_not_fit_says_why(scene, text, says):
    with pytest.raises(NotationError, match=says):
        scene.match().enter(text)


def test_where_nobody_can_challenge_the_ruling_is_on_the_nearest():
    ruling = DUEL.but(away="4C2@g18 5T1@g13").match().judge("contrast")
    assert (ruling.legal, write(ruling.last.entry)) == (False, "away contrast g13")


@pytest.mark.parametrize("reading", ["any-time", "before-action"])
def test_a_card_named_with_its_shot_is_in_time_under_every_reading(reading):
    scene = STRIKER.reading(turn_cards=reading).then("g19 g20")
    assert recorded(scene, "g23 con volo") == "home play tiro-al-volo; home shoot g23"


def test_a_card_and_its_shot_are_entered_together_or_not_at_all():
    match = STRIKER.match()
    with pytest.raises(IllegalAction):
        match.enter("shoot a5 with tiro al volo")
    assert match.entries == []


def test_the_other_sides_carrier_does_not_pass_for_this_side():
    assert DUEL.but(home="4C2@g11 4C2@g8").match().judge("g11 g8").rule == "turn.order"


def test_a_roll_does_not_end_a_turn_that_has_points_left():
    assert not OPEN.but(points=1).match().judge("3 4")
    assert not SPENT.match().judge("home roll 3 4")


@pytest.mark.parametrize(
    ("text", "meant"), [("34", "roll 3 4"), ("13", "roll 1 3"), ("37", None), ("345", None)]
)
def test_dice_with_no_space_are_refused_and_the_two_are_suggested(text, meant):
    ruled = BEFORE.match().judge(text).last
    assert not ruled.verdict
    assert (ruled.likely_meant and write(ruled.likely_meant)) == meant


def said(names, text, scene=BEFORE):
    return write(rule_on_all(scene.state(), [text], names=names)[-1].entry)


@pytest.mark.parametrize(
    ("names", "text", "entry"),
    [
        (("Rossi", "Blu"), "rossi 3 4", "home roll 3 4"),
        (("Rossi", "Blu"), "Blu: dadi 7", "away roll 7"),
        (("Rossi", "Blu"), "Blu abbandona", "away resign"),
        (("Rossi", "Blu"), "ref turn BLU", "ref turn away"),
        (("Rossi", "Blu"), "ref allow Blu 3 4", "ref allow away roll 3 4"),
        (("Real", "Real Città"), "real citta 7", "away roll 7"),
        (("Real Città", "Atletico Bar Sport"), "atletico 7", "away roll 7"),
        (("Real Città", "Real Madrid"), "real madrid 7", "away roll 7"),
        (("Real", "Real Madrid"), "real 7", "home roll 7"),
        (("end", "g9"), "g9 g10", "home move g9 g10"),
        (("Tiro a Segno", ""), "tiro g23", "home shoot g23"),
        (("Casa Mia", ""), "casa mia 7", "home roll 7"),
        (("1. FC Köln", ""), "1. FC Köln 7", "home roll 7"),
        (("Away", "Home"), "home roll 7", "home roll 7"),
        (("Scatto", "End"), "scatto scatto g9", "home play scatto g9"),
    ],
)
def test_a_side_goes_by_its_own_name(names, text, entry):
    assert said(names, text) == entry


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (("Roma", "Roma 2"), "Roma 2 3"),
        (("X", "x"), "x 7"),
        (("Real Città", "Real Madrid"), "real 7"),
    ],
)
def test_a_name_that_could_be_either_sides_is_refused_with_both(names, text):
    with pytest.raises(AmbiguousEntry, match=r"`home roll .*`away roll"):
        said(names, text)


def test_a_misspelt_name_is_suggested():
    with pytest.raises(NotationError, match='Did you mean "Juventus"'):
        said(("Juventus", "Blu"), "juventsu 3 4")


def test_lines_are_parted_into_entries_and_comments():
    text = '\ufeff3 4; g9 g10 # a; b\n\n # alone\rplay base "x; #1"; ref book g9: c; d # e\n;'
    assert split_lines(text) == [
        (1, "3 4", ""),
        (1, "g9 g10", "# a; b"),
        (3, "", "# alone"),
        (4, 'play base "x; #1"', ""),
        (4, "ref book g9: c; d # e", ""),
    ]


def test_each_ruling_says_which_text_it_came_from():
    texts = ["g19 g20; g20 g23 con volo", "# now the dice", "3 4"]
    assert [index for index, _ in rule_on_each(STRIKER.state(), texts)] == [0, 0, 0, 2]


@pytest.mark.parametrize("entry", ["g12 g11", "contrast g11", "contrast"])
def test_a_dispute_takes_its_turn_from_a_short_form(entry):
    assert judge(entry, home="4C2@g11", away="4C2@g12", ball="g11", points=3).legal


def test_every_reader_takes_the_forms_that_it_can():
    state = Scene(home="4A2@g9", turn="home", points=3).state()
    assert read_entry("3 4", state.game) == read_entry("roll 3 4", state.game)
    assert parse_entry("g9 g10 # on", state) == parse_entry("move g9 g10", state)
    with pytest.raises(NotationError, match="spelled out"):
        read_entry("g9 g10", state.game)


def test_two_squares_before_the_kick_off_are_a_free_move():
    match = Match.new(kick_off="home")
    match.enter("b7 b8")
    assert match.entries == ["home place b7 b8"]


def test_going_to_the_ball_names_the_taker():
    match = THROW_IN.match()
    match.enter("c8 a8")
    assert match.entries[-1] == "away taker c8"
