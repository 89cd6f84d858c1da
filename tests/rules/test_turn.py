from fractions import Fraction

import pytest

from calcio_zona import (
    CHANCE,
    Deal,
    Done,
    Draw,
    End,
    IllegalAction,
    Match,
    Move,
    Place,
    Roll,
    Side,
    Sign,
    apply,
    chance_outcomes,
    check,
    legal_actions,
    step,
    to_act,
)
from tests.scene import BEFORE, CONTRAST, CORNER, GOAL_KICK, OPEN, SHOT, THROW_IN, Scene

SHORT = BEFORE.but(home_hand="base base")


def test_turn_order():
    BEFORE.refused("move g9 g10", "turn.order", "Home must first roll", True)
    BEFORE.refused("end", "turn.order", allow=True)
    OPEN.refused("move g14 g13", "turn.order", "It is home's turn.", True)
    OPEN.refused("home move g14 g13", "turn.order", "on g14 is away's, not home's", True)
    OPEN.refused("move a1 a2", "turn.order", "Nobody stands on a1.", False)
    BEFORE.refused("move a1 a2", "turn.order", allow=False)
    OPEN.refused("roll 7", "turn.order", "Home has already rolled", True)
    OPEN.refused("away roll 7", "turn.order", "It is home's turn.")
    OPEN.refused("done", "turn.order", "home finishes the turn with `end`", False)
    OPEN.legal("end", "The turn passes to away.", "turn.order", turn="away", points=None)
    OPEN.legal("end; roll 2; end", turn="home")
    for order in ("draw base; sub j9 5C1; play base-move", "play base-move; sub j9 5C1; draw base"):
        SHORT.legal(f"{order}; roll 7", points=9)


def test_turn_order_is_explicit_in_the_engine():
    state = BEFORE.state()
    with pytest.raises(IllegalAction, match="Home may still draw"):
        apply(state, Roll(7))
    assert check(state, Done(), Side.AWAY).facts == {"side": Side.HOME}
    assert (to_act(state), to_act(apply(state, Done()))) == (Side.HOME, CHANCE)
    BEFORE.legal("done", "Home is ready to roll.")
    BEFORE.refused("done; done", "turn.order", "must first roll")
    assert step(apply(state, Done()), Roll(7)).rules == ("turn.points",)


@pytest.mark.parametrize(
    ("scene", "rule", "says"),
    [
        (CONTRAST, "card.priority", "Away may still play a card"),
        (CONTRAST.then("done; done"), "contrast.result", "The contrast comes first: away rolls"),
        (SHOT.then("roll 7"), "shot.result", "The shot comes first: away rolls"),
        (THROW_IN, "restart.new-turn", "Away is still setting up"),
        (CORNER, "restart.taker", "Away must first name the taker"),
        (SHOT.then("roll 12; roll 2; done"), "kickoff.squares", "Away is still lining up"),
    ],
)
def test_what_is_due_comes_first(scene, rule, says):
    for action in (Move("g0", "g9"), End(), Draw("base")):
        with pytest.raises(IllegalAction, match=says) as refusal:
            apply(scene.state(), action)
        assert (refusal.value.verdict.rule, refusal.value.verdict.firm) == (rule, True)
    assert not check(scene.state(), Place("a1", "a2"))


def test_nobody_is_placed_before_the_cards_are_dealt():
    state = apply(
        Match.new(kick_off="home", home="P L D T T C C A").enter("done", "done").state, Draw("base")
    )
    assert check(state, Place("g0", "f0")).rule == "card.draw"


def test_turn_points():
    BEFORE.legal("roll 3 4", "Home rolls 3 + 4: 7 points.", "turn.points", points=7)
    OPEN.legal("move j9 j11", points=5)
    OPEN.legal("move g9 g12", points=4, ball="g12")
    OPEN.legal("pass k13", points=3)
    OPEN.legal("pass g2", points=0)
    OPEN.refused("pass g1", "turn.points", "that costs 8, with 7 left.", True)
    OPEN.refused("pass g4; move j9 j12", "turn.points move.path", "costs 3, with 2 left")
    OPEN.legal("end; roll 2; end; roll 2", points=2)


@pytest.mark.parametrize("dice", ["1", "13", "0 6", "7 1"])
def test_two_dice_cannot_show(dice):
    BEFORE.refused(
        f"roll {dice}", "turn.points", "2 dice: each shows 1 to 6, for a total of 2 to 12"
    )


def test_two_dice_have_their_odds():
    BEFORE.legal("roll 1 1", points=2)
    BEFORE.legal("roll 6 6", points=12)
    odds = {Roll(total): Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert dict(chance_outcomes(BEFORE.state("done"))) == odds
    assert chance_outcomes(BEFORE.state()) == ()


def test_dice_sign():
    outcomes = chance_outcomes(GOAL_KICK.state("done"))
    assert [sum(p for roll, p in outcomes if roll.sign is s) for s in Sign] == [Fraction(1, 2)] * 2
    BEFORE.refused("roll 7 plus", "dice.sign", allow=True)
    CONTRAST.refused("roll 7 minus", "dice.sign")


def test_card_draw():
    ruling = SHORT.legal(
        "draw base", "Home draws from the base deck.", "card.draw card.draw-choice"
    )
    assert (len(ruling.state.hands[0]), SHORT.due("draw base")) == (3, "home before-roll")
    SHORT.refused("draw base; draw 01l", "card.draw", "Home may draw only 1 card a turn", True)
    SHORT.refused("roll 7; draw base", "card.draw", "Home may draw only before", True)
    SHORT.refused("away draw base", "turn.order card.draw", "home's turn")
    BEFORE.refused(
        "draw base", "card.draw", "Home holds 5 cards, and may draw only with fewer than 5", True
    )
    BEFORE.legal("play base-move; draw base")
    SHORT.legal("draw base; roll 7; end; roll 7; end; draw base")
    two = SHORT.under(draw={"per_turn": 2, "hand_limit": 4})
    two.legal("draw base; draw base")
    two.but(home_hand="base base base").refused("draw base; draw base", "card.draw", "fewer than 4")


def test_card_draw_choice():
    assert SHORT.state("draw 01l").hand("home") == ("01l", "base", "base")
    assert check(SHORT.state(), Draw("02l")).rule == "card.draw-choice"
    with pytest.raises(IllegalAction, match=r'"02l"\. The decks are base, 01l'):
        apply(SHORT.state(), Draw("02l"))
    empty = SHORT.under(decks={"01l": [{"name": "x", "copies": 2}]}).but(away_hand="x x")
    empty.refused("draw 01l", "card.draw", "The 01L deck is empty.", False)


def test_a_drawn_card_is_named_by_chance():
    assert not check(SHORT.state(), Deal("scatto"))
    state = apply(SHORT.but(away_hand="adrenalina adrenalina scatto").state(), Draw("01l"))
    assert dict(chance_outcomes(state))[Deal("scatto")] == Fraction(3, 18)
    assert Deal("adrenalina") not in legal_actions(state) and Deal() in legal_actions(state)
    assert [check(state, Deal(c)).rule for c in ("adrenalina", "base-move", "nonsense", "01l")] == [
        "deck.01l",
        *["deck.separate"] * 3,
    ]
    drawn = step(state, Deal("scatto"))
    assert drawn.state.hand("home") == ("scatto", "base", "base")
    assert drawn.rules == ("card.draw",)
    assert drawn.events[0].facts == {"side": Side.HOME, "card": "scatto", "secret": Side.HOME}
    SHORT.refused(
        "draw 01l base-move", "deck.separate", "Base move is not a card of the 01L deck", False
    )


def test_deck_separate():
    tiny = [{"name": name, "effect": "tiro-al-volo"} for name in ("x", "y", "z")]
    scene = Scene(home_hand="x", away_hand="y", turn="home").under(decks={"01l": tiny})
    scene = scene.then("play x; roll 7; end; play y; draw 01l")
    assert scene.state().hand("away") == ("01l",)
    assert [slot.name for slot in scene.state().deck("01l")] == ["x", "y"]
    assert len(scene.state().deck("base")) == 40
    scene = scene.then("roll 7; end")
    assert chance_outcomes(apply(scene.state(), Draw("01l"))) == ((Deal("x"), 1),)
    scene.refused(
        "draw 01l y",
        "deck.separate",
        "The top 01L card cannot be Y: the played cards are coming back in order",
        False,
    )
    assert scene.state("draw 01l").hand("home") == scene.state("draw 01l x").hand("home") == ("x",)


def test_turn_hoarding():
    keeper = Scene(home="3D2@g1", away="4A2@g2", ball="g0", turn="home")
    between_people = keeper.then("; ".join(["roll 7; end"] * 22))
    between_people.legal("roll 7; end", restart=None)
    with_a_bot = between_people.match(clock=True).enter("roll 7; end")
    assert with_a_bot.position["restart"] == "free-kick"
    confirmed = between_people.under(box={"confirmed": ["turn.hoarding"]})
    confirmed.legal("roll 7; end", restart="free-kick")
    rounds = between_people.under(turn={"hoarding_between_people": True})
    rounds.legal(restart=None)
    ruling = rounds.legal(
        "roll 7; end",
        "Home has kept the ball for 12 turns",
        restart="free-kick",
        turn="away",
        ball="g1",
    )
    assert "turn.hoarding" in ruling.rules
    rounds.under(turn={"hoarding": 0}).legal("roll 7; end", restart=None)
    brief = OPEN.but(away="3D2@g10").under(turn={"hoarding": 2})
    brief.legal("end; roll 7; end; roll 7; pass g8; end", restart="free-kick", ball="g8")
    brief.legal("end; roll 7; contrast g10; roll 2; roll 12; end; roll 7; end", restart=None)
