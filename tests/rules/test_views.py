from collections import Counter
from random import Random

from calcio_zona import Match, sample, view
from tests.scene import BEFORE

TINY = {"01l": [{"name": name, "copies": 2, "effect": "tiro-al-volo"} for name in "xyz"]}


def test_a_coach_sees_his_own_hand_and_the_backs_of_the_other():
    state = BEFORE.but(
        home_hand="scatto base-save", away_hand="adrenalina base-shot base-move"
    ).state()
    assert [view(state, who).hand("home") for who in ("home", "away", None)] == [
        ("scatto", "base-save"),
        ("01l", "base"),
        ("01l", "base"),
    ]
    assert view(state, "away").hand("away") == ("adrenalina", "base-move", "base-shot")


def test_a_sample_fits_the_view_and_the_box():
    seen = view(Match.new(seed=1, deal=True, kick_off="home").state, "home")
    samples = [sample(seen, Random(seed)) for seed in range(20)]
    for state in samples:
        assert view(state, "home") == seen
        names = Counter(slot.name for pile in (*state.hands, *state.decks) for slot in pile)
        assert names == {name: card.copies for name, card in state.game.cards.items()}
    assert len({state.hand("away") for state in samples}) > 5


def came_round(other):
    """Home holds `other`, and an x that everyone saw go under the deck."""
    scene = BEFORE.under(decks=TINY).but(home_hand=f"x {other} base-move base-move", away_hand="")
    spare = " ".join((Counter("xxyyzz") - Counter(["x", other])).elements())
    return scene.but(away_hand=spare).then("play x; draw 01l; roll 7; end; roll 7; end")


def test_playing_a_card_does_not_tell_whether_a_second_is_held():
    assert view(came_round("y").state(), "away").hand("home") == ("01l", "x", "base", "base")
    for other in "xy":
        assert view(came_round(other).state("play x"), None).hand("home") == ("01l", "base", "base")


def test_a_face_down_payment_does_not_tell_which_card_went():
    states = [came_round("y").state(f"sub j9 4L2 pay {card} base base") for card in "xy"]
    assert view(states[0], "away") == view(states[1], "away")
    assert [view(state, "home").hand("home") for state in states] == [("y",), ("x",)]


def test_away_keeps_sight_of_his_own_payment_and_hand():
    scene = BEFORE.but(turn="away", away_hand="scatto adrenalina base-move base-move")
    seen = view(scene.state("sub g14 4L2 pay scatto base base"), "away")
    assert (seen.hand("away"), seen.deck("01l")[-1].name) == (("adrenalina",), "scatto")


def test_a_payment_hides_nothing_of_another_deck():
    state = came_round("y").state("ref give home base-move; sub j9 4L2 pay base base base")
    assert view(state, "away").hand("home") == ("01l", "x")


def test_in_a_sample_each_coach_sees_his_own_hand():
    state = sample(view(Match.new(seed=1, deal=True, kick_off="home").state, None), Random(0))
    assert all(view(state, side).hand(side) == state.hand(side) for side in ("home", "away"))
