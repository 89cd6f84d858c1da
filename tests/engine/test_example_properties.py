"""Under each example's rules, the quick answers equal those of plain play."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calcio_zona import (
    Done,
    Play,
    Roll,
    Ruleset,
    Sign,
    apply,
    check,
    duel,
    legal_actions,
    load_rules,
    odds,
    sketch,
    throw,
    winner,
)
from calcio_zona.checks.inspector import Inspector
from calcio_zona.testing import states
from tests.scene import ROOT

EXAMPLES = ["offside", "foul", "lob", "quick_contrast", "expansion_02"]
RULESETS = {
    name: Ruleset().with_rules(*load_rules(ROOT / f"examples/{name}.py")) for name in EXAMPLES
}
REROLL = {"name": "again", "copies": 10, "effect": "reroll"}
RULESETS["settings"] = Ruleset(
    contrast={"tie": "sign-die", "dice": 1}, shot={"dice": 1}, decks={"base": [REROLL]}
)
each_ruleset = pytest.mark.parametrize("name", RULESETS)


def enumerated(start, prospect, line):
    """The chance of success by making every face of every die, with that line's card if any."""
    known, pending = {}, set()

    def chances(state, holding):
        """Of success, and of coming back to a position that is still being counted."""
        while state.due == "card-window":
            under_way = duel(state)
            wants = None in under_way.rolls or winner(state, under_way) is not line.side
            if holding and state.asked is line.side and wants and check(state, Play(line.card)):
                state, holding = apply(state, Play(line.card)), False
            else:
                state = apply(state, Done())
        if state.due != "duel-roll":
            restarted = state.number > start.number and state.restart is not None
            has_ball = (state.turn if restarted else state.side_at(state.ball)) is prospect.side
            return Fraction(state.score != start.score if prospect.shot else has_ball), 0
        if (key := (state, holding)) in pending:
            return 0, 1
        if key in known:
            return known[key]
        pending.add(key)
        dice = throw(state)
        faces = product(range(1, 7), repeat=dice.dice)
        rolls = [Roll.of(*f, sign=s) for f in faces for s in (Sign if dice.sign else [None])]
        each = [chances(apply(state, roll), holding) for roll in rolls]
        won, back = (Fraction(sum(part), len(rolls)) for part in zip(*each, strict=True))
        pending.remove(key)
        is_first_roll = duel(state).rolls == (None, None)
        known[key] = (won / (1 - back), 0) if is_first_roll else (won, back)
        return known[key]

    return chances(apply(start, prospect.action), line.card is not None)[0]


@pytest.mark.slow
@each_ruleset
@settings(max_examples=3)
@given(
    st.sampled_from("ACDT"),
    st.sampled_from("ACDT"),
    st.sampled_from("bgh"),
    st.integers(3, 19),
    st.booleans(),
)
def test_odds_equal_enumerated_play(name, mine, theirs, file, rank, shoots):
    cards = (
        "again"
        if name == "settings"
        else "base-shot base-contrast ricontrasta palla-fuori adrenalina"
    )
    own, other = f"{file}{rank}", f"{file}{rank - 1}"
    state = sketch(
        home=f"{mine}@{own}",
        away=f"{theirs}@{other}",
        ball=own if shoots else other,
        turn="home",
        points=30,
        home_hand=cards,
        away_hand=cards,
        ruleset=RULESETS[name],
    )
    for prospect in odds(state):
        for line in prospect.lines:
            assert line.chance == enumerated(state, prospect, line), line


@pytest.mark.slow
@each_ruleset
@settings(max_examples=8)
@given(st.data())
def test_the_listing_equals_asking_every_rule_about_every_action(name, data):
    """`check` remembers nothing, and the listing's memory is by now full of other matches."""
    state = data.draw(states(RULESETS[name]))
    Inspector(effort=150).check_state(state)
    fresh = state.game.with_value("turn.dice", state.ruleset.turn.dice)
    assert list(legal_actions(state._replace(game=fresh))) == list(legal_actions(state))
