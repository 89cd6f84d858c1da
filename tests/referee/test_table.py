"""Optional stops, seeded chance, and what a ruling says about itself."""

from collections import Counter

import pytest

from calcio_zona import (
    Done,
    End,
    IllegalAction,
    ImpossiblePosition,
    Match,
    NotationError,
    Roll,
    judge,
    sketch,
)
from calcio_zona.setup import seeded
from tests.scene import BEFORE, CONTRAST, OPEN, SHOT, STRIKER, THROW_IN, carrier_on

GOAL = SHOT.then("roll 12; roll 2")


def test_optional_stops_are_passed_over_but_never_a_roll_or_a_taker():
    GOAL.legal("roll 7", turn="away", points=7, score=[1, 0])
    GOAL.legal("sub h23 2P2", turn="away")
    CONTRAST.refused("move g12 g13", "contrast.result", "The contrast comes first")
    THROW_IN.refused("draw base", "restart.taker")


def test_with_no_points_left_the_other_sides_roll_or_draw_ends_the_turn():
    spent = OPEN.but(points=0, away_hand="")
    spent.legal("away roll 5", turn="away", points=5)
    spent.legal("away draw base", turn="away")
    spent.refused("home roll 5", "turn.order")
    spent.refused("sub g14 5A1", "turn.order sub.when")
    spent.but(points=1).refused("away roll 5", "turn.order")


def test_a_play_with_no_side_stays_out_of_the_other_coachs_turn():
    says = "If it is away who plays it, for the turn that follows, enter `away play tiro-al-volo`."
    GOAL.refused("play tiro-al-volo", "card.window card.moment", says)
    GOAL.legal("away play tiro-al-volo", turn="away")
    GOAL.legal("play scatto h23", turn="away")


def test_a_refusal_changes_nothing_not_even_passed_stops():
    match = GOAL.match()
    before = match.state, match.dumps()
    with pytest.raises(IllegalAction) as refusal:
        match.enter("roll 7", "move a1 a2")
    assert (refusal.value.ruling.entry, (match.state, match.dumps())) == (2, before)
    assert match.enter("play adrenalina").legal


def test_actions_are_entered_by_whoever_is_due_at_each():
    match = OPEN.match()
    match.enter(End(), Done(), Roll(7))
    assert match.entries == ["home end", "away done", "away roll 7"]


def test_the_next_roll_and_card_do_not_depend_on_other_moves():
    def seeding(*entries):
        match = BEFORE.but(home_hand="", away_hand="").match(seed=7, deal=True)
        match.enter(*entries)
        return {entry for entry in match.entries if "draw 01l" in entry or "roll" in entry}

    direct = seeding("draw 01l", "roll")
    assert direct == seeding("ref give away base", "sub j9 5C1", "draw 01l", "done", "roll")


def test_seeded_dice_are_fair():
    state = STRIKER.state()
    faces = Counter(face for n in range(3000) for face in seeded.roll(1, n, state).faces)
    assert set(faces) == {1, 2, 3, 4, 5, 6} and all(900 < count < 1100 for count in faces.values())


def test_a_bare_roll_needs_a_seed_and_judge_never_uses_it():
    with pytest.raises(NotationError, match="Give the dice"):
        Match.new().enter("roll")
    with pytest.raises(NotationError, match="Give the dice"):
        Match.new(seed=1).judge("roll")
    with pytest.raises(IllegalAction) as refusal:
        OPEN.match(seed=1).enter("roll")
    assert refusal.value.ruling.allow == "ref allow home roll"


def test_a_ruling_says_how_sure_it_is():
    ruling = carrier_on("b5", "c5").legal("roll 2; roll 11; play palla-fuori").to_dict()
    assert (ruling["entry"], ruling["rule"], ruling["basis"], ruling["differs_under"]) == (
        4,
        "out.throw-in",
        "printed",
        [],
    )
    assert {"rule": "out.wins", "basis": "reading"} in ruling["rests_on"]
    assert not any(rule["basis"] == "stand-in" for rule in ruling["rests_on"])
    assert {"home's keeper is on g0", "away holds Palla fuori"} <= set(ruling["assumed"])


def test_a_stand_in_is_called_one_and_says_what_overrules_it():
    assert OPEN.ruling("pass g1").how_sure == (
        "That rule is our guess: if your rulebook allows it, enter `ref allow pass g1`."
    )
    sure = OPEN.ruling("pass g1").why
    assert "our stand-in, not the author's rule" in sure and "[turn] dice/ball_cost" in sure
    assert "[contrast] dice/tie" in CONTRAST.ruling("roll 7; roll 7").why
    assert "ref allow" not in str(BEFORE.ruling("sub g0 5A1"))


def test_a_changed_value_shows_as_custom():
    ruling = CONTRAST.under(contrast={"tie": "challenger"}, pitch={"flank": 2}).ruling(
        "roll 7; roll 7"
    )
    assert ruling.basis == "custom" and {"rule": "zone.sizes", "basis": "custom"} in ruling.rests_on


def test_differs_under_looks_at_this_turns_entries():
    scatto = OPEN.but(away="").then("move g9 g13; play scatto g13; move g13 g15")
    assert scatto.ruling().differs_under == ["turn_cards=before-action", "scatto=paid"]
    assert {"rule": "card.turn-cards", "basis": "reading"} in scatto.ruling().rests_on
    later = scatto.then("end").match()
    later.enter("roll 7", "end")
    assert later.judge("roll 7").differs_under == []
    match = scatto.match()
    assert match.judge("end").differs_under == ["turn_cards=before-action"]
    assert match.judge("move g13 g15", at=2).differs_under == [
        "turn_cards=before-action",
        "scatto=paid",
    ]


def test_a_sketch_assumes_what_it_leaves_out():
    ruling = judge("move g9 g10", away="A@g9", points=3)
    assert ruling.legal and ruling.assumed == [
        "it is away's turn",
        "home's keeper is on g0",
        "the A on g9 is a 4A2",
        "away's keeper is on h23",
        "the ball is on g11",
    ]
    assert [str(mark) for mark in sketch(home="L@b5").benches[0] if mark.role == "L"] == ["3L3"]


def test_a_sketch_can_start_mid_turn():
    state = {
        "home": ["4A2@e19"],
        "ball": "e19",
        "points": 9,
        "run": {"e19": 3},
        "home_played": "tiro-ad-effetto",
    }
    assert [
        judge(entry, **state).rule for entry in ("move e19 e21", "shoot f23", "play scatto e19")
    ] == [
        "move.limit",
        "card.tiro-ad-effetto",
        "card.one-per-turn",
    ]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"home": "4A2"}, 'home: "4A2" needs a square'),
        ({"home": "A@g9", "away": "D@g9"}, "away: Someone already stands on g9"),
        ({"home": "A@g0"}, "g0"),
        ({"home": "A@z9"}, "off the pitch"),
        ({"home": "P@g1 P@g2"}, "more than one keeper"),
        ({"home": " ".join(f"A@a{n}" for n in range(1, 9))}, "9 footballers"),
        ({"ball": "a0"}, "ball: a0 is off the pitch"),
        ({"turn": "hom"}, 'Did you mean "home"?'),
        ({"points": -1}, "points: -1 is not from 0 to 99"),
        ({"home_hand": "adrenalina " * 3}, "home_hand: No Adrenalina is left"),
        ({"home_hand": "01l " * 22}, "deck is empty"),
        ({"home_played": "scatto scatto"}, "one card"),
        ({"restart": "corner", "home": "A@a1", "ball": "a1"}, "a1 will not do"),
        ({"restart": "corner", "home": "A@a22", "ball": "a22", "points": 9}, "sign"),
        ({"sign": "plus"}, "sign"),
        ({"score": "3-1"}, "score"),
        ({"home": "A@g9", "points": 3, "run": {"g9": 5}}, "run.g9: 5 is not from 0 to 4"),
        ({"away": "A@g9", "turn": "home", "challenged": "g9"}, "whose turn it is"),
        ({"home": "A@g9", "run": {"g9": 1}}, "before the turn's roll"),
        ({"hom_hand": ""}, 'Did you mean "home_hand"?'),
    ],
)
def test_an_impossible_sketch_says_what_and_where(keys, says):
    with pytest.raises(ImpossiblePosition) as error:
        sketch(**keys)
    assert says in str(error.value)
