"""What holds under the default ruleset, the other readings, and generated rulesets."""

import os
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, note, settings
from hypothesis import strategies as st

from calcio_zona import (
    Allow,
    CalcioError,
    Deal,
    Done,
    End,
    IllegalAction,
    Match,
    NotationError,
    Ruleset,
    RulesetError,
    Side,
    Square,
    apply,
    chance_outcomes,
    check,
    correct,
    format_entry,
    legal_actions,
    load_rules,
    new_game,
    parse_entry,
    sample,
    settled,
    view,
)
from calcio_zona.checks.candidates import candidates
from calcio_zona.checks.random_play import by_kind
from calcio_zona.referee.as_json import position
from calcio_zona.referee.entering import rule_on
from calcio_zona.testing import (
    INVARIANTS,
    MatchMachine,
    actions,
    as_python,
    check_invariants,
    check_state,
    corrections,
    matches,
    nearly_legal_actions,
    rulesets,
    states,
)
from tests.symmetry import Symmetry

SWITCHED = [Ruleset().with_readings(setting) for setting in Ruleset().other_readings()]
EXAMPLES = Path(__file__).parent.parent / "examples"
OUTSIDE = [
    rule
    for name in ("offside", "foul", "lob", "quick_contrast")
    for rule in load_rules(EXAMPLES / f"{name}.py")
]
GENERATED = rulesets()
OURS = st.just(Ruleset()) | st.sampled_from(SWITCHED) | GENERATED
ANY = OURS | rulesets(rules=OUTSIDE)
EACH = pytest.mark.parametrize(
    "rules",
    [Ruleset(), st.sampled_from(SWITCHED), GENERATED],
    ids=["default", "switched", "generated"],
)
DATA = st.data()
SEEDS = st.integers(0, 2**32)


class Refereed(MatchMachine):
    ruleset = ANY
    with_corrections = True


class Played(MatchMachine):
    ruleset = ANY


TestRefereed, TestPlayed = Refereed.TestCase, Played.TestCase


@given(states(ANY))
def test_an_action_is_listed_exactly_when_check_accepts_it(state):
    check_state(state)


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


@EACH
@given(data=DATA, seed=SEEDS)
def test_allowing_any_refusal_that_is_not_firm_leaves_a_possible_position(rules, data, seed):
    state, rng = data.draw(states(rules)), Random(seed)
    for _ in range(3):  # what was allowed may be followed by more
        allowed = [(state, None)]
        for action in candidates(state, rng, 4):
            for side in Side:
                verdict = check(state, action, side)
                if not verdict and not verdict.firm:
                    allowed.append((correct(state, Allow(action, side)), Allow(action, side)))
                    broken = [holds for holds in INVARIANTS if not holds(allowed[-1][0])]
                    assert not broken, allowed[-1]
        state, how = rng.choice(allowed)
        note(f"then {how}")


@lru_cache(maxsize=4)
def other_boxes(ruleset):
    """Each ruleset that differs by one plausible value of a guess or a reading, with that rule."""
    found = []
    for path, setting in ruleset.settings.items():
        for value in setting.alternatives:
            if ruleset.game.basis(setting.rules[0]).is_ours and value != ruleset.values[path]:
                with suppress(RulesetError):
                    found.append((setting.rules[0], ruleset.game.with_value(path, value)))
    return found


def could_stand_on(pitch, state, action):
    """Their board has every square in use, any goal in play, and the lines of a restart."""
    named = [value for value in vars(action).values() if isinstance(value, Square)]
    used = [state.ball, *named, *(man.square for team in state.teams for man in team)]
    resized = pitch.grass != state.pitch.grass
    aimed_at = [state.ball, *named, *(state.duel.squares if state.duel else ())]
    for ours, theirs in zip(state.pitch.goals, pitch.goals, strict=True):
        if any(square in ours and square not in theirs for square in aimed_at):
            return False
    return all(map(pitch.has, filter(state.pitch.has, used))) and not (
        resized and state.restart in ("throw-in", "corner")
    )


@EACH
@given(data=DATA, seed=SEEDS)
def test_a_ruling_is_no_surer_than_any_setting_that_turns_its_verdict(rules, data, seed):
    match, rng = data.draw(matches(rules)), Random(seed)
    game = match.state.game
    note(as_python(match))
    legal = [rng.choice(some) for some in by_kind(match.state).values()]
    for action in legal + rng.sample([*candidates(match.state, rng, 12)], 8):
        try:
            ruling = match.judge(action, viewer="referee")
        except NotationError:
            continue
        state = ruling.last.at  # what earlier dice led to has happened, though nobody said `done`
        named = {ruling.rule, *(each["rule"] for each in ruling.rests_on)}
        for rule, other in other_boxes(game.ruleset):
            if could_stand_on(other.pitch, state, action):
                with suppress(NotationError):
                    again = rule_on(state._replace(game=other), ruling.last.entry)
                    if again.verdict.legal != ruling.legal:
                        assert rule in named, (rule, action)
                        assert ruling.certainty.doubt >= game.basis(rule).doubt, (rule, action)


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
    assume(mirror.keeps(pitch))
    other = Match.new(position=mirror(match.record.position.to_dict()), ruleset=ruleset)
    note(as_python(match))
    for entry, ruled in zip(match.entries, match.history, strict=True):
        if settled(ruled.after).restart in ("kick-off", "penalty"):
            return  # an even pitch has no middle square for these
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_long_play_under_generated_rulesets_keeps_the_invariants(capsys):
    """Hypothesis picks the start; plain random play goes on from it, far faster than it could."""
    length, counted = 300 if settings.default.max_examples > 100 else 100, Counter()

    @given(states(GENERATED | rulesets(rules=OUTSIDE)), SEEDS)
    def play(start, seed):
        rng, earlier = Random(seed), Done()
        start = state = start if start.result is None else new_game(ruleset=start.ruleset)
        for count in range(length):
            # Random play soon drifts from the ball, so it often goes back to where it began.
            if state.result is not None or count % 30 == 0:
                state = start
            kinds = by_kind(state)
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
