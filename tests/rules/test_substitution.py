import pytest

from calcio_zona import IllegalAction, Side, Sub, apply, check, legal_actions, view
from tests.scene import BEFORE, CONTRAST, OPEN

HAND = BEFORE.but(home_hand="scatto base-move base-save base-save")
PAY = "sub j9 4L2 pay base-save scatto base-move"


def test_sub_when():
    says = "Home brings on 5A1 for 4A2 on g9."
    ruling = BEFORE.legal(
        "sub g9 5A1", says, "sub.when sub.free", home=["2P2@g0", "4C2@j9", "5A1@g9"], ball="g9"
    )
    assert list(map(str, ruling.state.benches[0])) == ["2P2", "2D3", "5C1", "3A3", "4L2", "3L3"]
    BEFORE.legal("sub g9 5A1; sub j9 2D3; sub g0 2P2; roll 7; move g9 f13", ball="f13")
    BEFORE.refused(
        "sub g9 5A1; sub j9 4A2", "squad.stats", "4A2 is not on home's bench: 2P2, 2D3", True
    )
    BEFORE.refused("sub g0 5A1", "sub.when", "swapped only with another keeper", False)
    BEFORE.refused("sub g9 2P2", "sub.when", allow=False)
    BEFORE.refused("sub a1 5A1", "turn.order", "Nobody stands on a1")
    BEFORE.refused("sub g14 5A1", "turn.order sub.when", "home's turn", True)
    BEFORE.refused("home sub g14 5A1", "turn.order", "on g14 is away's, not home's")
    OPEN.refused("sub g9 5A1", "sub.when", "Home may substitute only before", True)
    CONTRAST.refused("sub g12 5A1", "contrast.result")


def test_a_substitution_that_the_referee_allows():
    BEFORE.legal("ref allow sub g9 9A9", home=["2P2@g0", "4C2@j9", "9A9@g9"])
    BEFORE.legal("ref allow home sub g14 5A1", away=["2P2@h23", "5A1@g14"])
    BEFORE.refused("ref allow sub g9 9L9 pay base base base", "squad.stats", allow=False)
    late = CONTRAST.then("roll 9; roll 3; ref allow sub g12 5A1")
    late.refused("home play ricontrasta", "card.window card.moment")


def test_sub_cost():
    says = "Home pays 3 cards and brings on 4L2 for 4C2 on j9."
    assert HAND.legal(PAY, says, "sub.cost sub.when sub.discards").state.hand("home") == (
        "base-save",
    )
    HAND.refused("sub j9 4L2", "sub.cost", "Bringing on 4L2 for 4C2 costs 3 cards, not 0", False)
    HAND.refused(f"{PAY} base-save", "sub.cost", "not 4")
    BEFORE.legal("sub j9 4L2 pay scatto scatto 01l")
    BEFORE.legal("sub j9 4L2 pay base base base; draw base; sub g9 3L3 pay base base 01l")


def test_sub_cost_lists_each_payment_once():
    subs = [a for a in legal_actions(HAND.state()) if isinstance(a, Sub) and str(a.square) == "j9"]
    assert sorted(sub.pay for sub in subs if str(sub.mark) == "4L2") == [
        ("base-move", "base-save", "base-save"),
        ("scatto", "base-move", "base-save"),
        ("scatto", "base-save", "base-save"),
    ]


def test_sub_discards():
    state = HAND.state(PAY)
    assert [slot.name for slot in state.deck("base")[-3:]] == ["", "base-save", "base-move"]
    assert state.deck("01l")[-1].name == "scatto"
    assert view(state, "home").deck("base")[-1].name == "base-move"
    assert not any(
        slot.name
        for viewer in ("away", None)
        for deck in view(state, viewer).decks
        for slot in deck
    )
    BEFORE.legal("sub j9 4L2 pay scatto base base; play base-move")
    BEFORE.but(home="4L2@g9").legal("sub g9 5A1", uses="sub.when sub.free sub.discards")


def test_sub_free():
    HAND.refused("sub j9 5C1 pay scatto", "sub.free", "5C1 is a base footballer", True)
    BEFORE.but(home_hand="").legal("sub j9 5C1")


def test_sub_discards_keep_their_order_when_some_are_unknown():
    state = BEFORE.state("sub j9 4L2 pay base-shot base base-move")
    assert [slot.name for slot in state.deck("base")[-3:]] == ["base-shot", "", "base-move"]
    state = BEFORE.state("sub j9 4L2 pay base base base-move")
    assert [slot.name for slot in state.deck("base")[-3:]] == ["", "", "base-move"]


def test_paying_by_deck_forgets_which_card_is_left():
    scene = BEFORE.but(home_hand="scatto 01l base-move base-move")
    assert scene.state("sub j9 4L2 pay 01l base base").hand("home") == ("01l",)
    assert scene.state("sub j9 4L2 pay adrenalina base base").hand("home") == ("scatto",)


def test_a_known_hand_pays_by_name():
    HAND.refused("sub j9 4L2 pay 01l base base", "card.held", "home's base cards are known", False)
    HAND.legal("sub j9 4L2 pay base base base")
    assert not check(HAND.state(), Sub("j9", "4L2", ("base",) * 3))
    with pytest.raises(IllegalAction, match='no card "joker"'):
        apply(HAND.state(), Sub("j9", "4L2", ("joker",) * 3))
    assert HAND.state(PAY).hands[Side.AWAY] == HAND.state().hands[Side.AWAY]


def test_a_coach_who_cannot_pay_is_not_told_to_name_his_cards():
    poor = BEFORE.but(home_hand="scatto adrenalina")
    assert "costs 3 cards, and home holds 2." in poor.ruling("sub j9 4L2").message
