"""What holds under the default ruleset, each switch, and generated rulesets."""

import os
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import assume, given, note, settings
from hypothesis import strategies as st

from calcio_zona import (
    CalcioError,
    Deal,
    Done,
    End,
    IllegalAction,
    Match,
    NotationError,
    Ruleset,
    Side,
    apply,
    chance_outcomes,
    check,
    correct,
    format_entry,
    legal_actions,
    new_game,
    parse_entry,
    sample,
    settled,
    view,
)
from calcio_zona.referee.summary import position
from calcio_zona.testing import (
    MatchMachine,
    actions,
    as_python,
    check_invariants,
    corrections,
    matches,
    nearly_legal_actions,
    rulesets,
    states,
)
from tests.symmetry import Symmetry
from tests.universe import assert_listed_exactly_when_accepted

SWITCHED = [Ruleset().with_readings(setting) for setting in Ruleset().other_readings()]
ANY = st.just(Ruleset()) | st.sampled_from(SWITCHED) | rulesets()
EACH = pytest.mark.parametrize(
    "rules",
    [Ruleset(), *SWITCHED, rulesets()],
    ids=["default", *Ruleset().other_readings(), "generated"],
)
DATA = st.data()


class Refereed(MatchMachine):
    ruleset = ANY
    with_corrections = True


class Played(MatchMachine):
    ruleset = ANY


TestRefereed, TestPlayed = Refereed.TestCase, Played.TestCase


@given(states(ANY))
def test_an_action_is_listed_exactly_when_check_accepts_it(state):
    assert_listed_exactly_when_accepted(state)


@EACH
@given(data=DATA)
def test_check_apply_and_the_list_agree_and_the_invariants_hold(rules, data):
    state = data.draw(states(rules))
    check_invariants(state)
    for _ in range(5):
        action = data.draw(nearly_legal_actions(state))
        verdict = check(state, action)
        if not getattr(action, "pay", ()):
            assert verdict.legal == (action in legal_actions(state))
        if verdict:
            check_invariants(apply(state, action))
        else:
            with pytest.raises(IllegalAction) as refusal:
                apply(state, action)
            assert refusal.value.verdict == verdict and verdict.rule in str(refusal.value)


@given(states(ANY))
def test_chances_add_up_to_one(state):
    outcomes = chance_outcomes(state)
    assert not outcomes or sum(share for _, share in outcomes) == 1
    assert all(check(state, action) for action, _ in outcomes)


@given(matches(ANY), DATA)
def test_an_offer_to_allow_is_always_good(match, data):
    for _ in range(10):
        action = data.draw(nearly_legal_actions(match.state))
        try:
            ruling = match.judge(format_entry(action, match.state), viewer="referee")
        except NotationError:
            continue
        if ruling.allow is not None:
            allowed = match.judge(ruling.allow, viewer="referee")
            # Only the card named after an allowed draw can still be impossible.
            assert allowed.legal or isinstance(action, Deal)
            check_invariants(allowed.state)


@given(states(ANY), DATA)
def test_a_correction_leaves_a_possible_position(state, data):
    for _ in range(8):
        with suppress(IllegalAction):
            state = correct(state, data.draw(corrections(state)))
        check_invariants(state)


@EACH
@given(data=DATA, across=st.booleans(), swapped=st.booleans())
def test_mirroring_mirrors_every_ruling(rules, data, across, swapped):
    match = data.draw(matches(rules, deal=False))
    assume(match.record.position is not None)
    pitch, ruleset = match.start.game.pitch, match.record.ruleset
    mirror = Symmetry(across, swapped, pitch.files, pitch.ranks)
    other = Match.new(position=mirror(match.record.position.to_dict()), ruleset=ruleset)
    note(as_python(match))
    for entry, ruled in zip(match.entries, match.history, strict=True):
        if settled(ruled.after).restart == "kick-off":
            return  # default squares are not mirrored
        assert other.enter(mirror(entry)).position == mirror(position(ruled.after))
    assert len(legal_actions(other.state)) == len(legal_actions(match.state))
    for _ in range(5):
        action = data.draw(nearly_legal_actions(match.state))
        squares = [value for value in vars(action).values() if hasattr(value, "rank")]
        if all(s.file < pitch.files and s.rank <= pitch.ranks + 1 for s in squares):
            with suppress(CalcioError):
                text = format_entry(action, match.state)
                ours, theirs = match.judge(text), other.judge(mirror(text))
                assert (ours.legal, ours.rule) == (theirs.legal, theirs.rule)


@EACH
@given(data=DATA, lang=st.sampled_from(["en", "it"]))
def test_notation_round_trips(rules, data, lang):
    state = data.draw(states(rules))
    assume(state.result is None)
    for _ in range(5):
        action = data.draw(actions(state))
        assert parse_entry(format_entry(action, state, lang), state) == action


@given(states(ANY), DATA, st.sampled_from(["en", "it"]))
def test_corrections_round_trip(state, data, lang):
    correction = data.draw(corrections(state))
    with suppress(IllegalAction):
        after = correct(state, correction)
        assert correct(state, parse_entry(format_entry(correction, state, lang), state)) == after


def play_on(match, seed):
    """A few more entries, with the match's own dice."""
    rng = Random(seed)
    for _ in range(8):
        if match.state.result is None:
            rolls = bool(chance_outcomes(match.state))
            match.enter("roll" if rolls else rng.choice(legal_actions(match.state)))
    return match.entries, match.state


@EACH
@given(data=DATA, seed=st.integers(0, 99))
def test_undo_and_save_and_load_continue_as_if_uninterrupted(rules, tmp_path_factory, data, seed):
    match, path = data.draw(matches(rules)), tmp_path_factory.getbasetemp() / "resumed.toml"
    match.save(path, overwrite=True)
    count = len(match.history)
    expected = play_on(match, seed)
    assert play_on(Match.load(path), seed) == expected
    if len(match.history) > count:
        match.undo(len(match.history) - count)
        assert play_on(match, seed) == expected


@given(states(ANY, deal=True), st.sampled_from(Side), st.integers(0, 99))
def test_a_view_is_the_same_for_every_state_that_fits_it(state, side, seed):
    seen = view(state, side)
    other = sample(seen, Random(seed))
    check_invariants(other)
    assert view(other, side) == seen
    if state.asked is side and not chance_outcomes(state):
        assert legal_actions(seen) == legal_actions(state) == legal_actions(other)
        for action in legal_actions(state)[-5:]:
            assert view(apply(state, action), side) == view(apply(other, action), side)


def test_a_seed_gives_one_record_under_any_hash_seed():
    script = (
        "from calcio_zona.simulation import *;"
        "print(Study(b=Contender('random'), seed=3).play(2).dumps())"
    )
    records = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("0", "1", "4242")
    }
    assert len(records) == 1 and b"away shoot" in records.pop()


def test_long_play_keeps_the_invariants(capsys):
    """Hypothesis picks the start; plain random play goes on from it, far faster than it could."""
    length, counted = 3000 if settings.default.max_examples > 100 else 100, Counter()

    @given(states(ANY), st.integers(0, 2**32))
    def play(start, seed):
        rng, earlier = Random(seed), Done()
        start = state = start if start.result is None else new_game(ruleset=start.ruleset)
        for count in range(length):
            # Random play soon drifts from the ball, so it often goes back to where it began.
            if state.result is not None or count % 30 == 0:
                state = start
            kinds = {}
            for action in legal_actions(state):
                kinds.setdefault(type(action), []).append(action)
            # What was legal a step ago is nearly legal now.
            if not getattr(earlier, "pay", ()):
                assert check(state, earlier).legal == (earlier in kinds.get(type(earlier), ()))
            if len(kinds) > 1 and rng.random() < 0.8:
                kinds.pop(End, None)
            action, earlier = (rng.choice(rng.choice(list(kinds.values()))) for _ in range(2))
            state = apply(state, action)
            check_invariants(state)
            counted[type(action).__name__] += 1

    play()
    with capsys.disabled():
        print(f"\n{counted.total():,} steps: {dict(counted.most_common())}")
