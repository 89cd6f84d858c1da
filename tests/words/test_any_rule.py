"""Whichever rules are in words, a match goes on, and the referee never refuses by them."""

from random import Random

import pytest

import calcio_zona as cz
from calcio_zona.engine import faults
from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.engine.standing_aside import can_stand_aside
from calcio_zona.engine.views import under_our_guesses
from calcio_zona.referee.prompts import prompt
from calcio_zona.sentences import box_text

OF_PLAY = [rule.id for rule in DEFAULT.rules.values() if can_stand_aside(rule)]
KINDS = (cz.Shoot, cz.Contrast, cz.Play, cz.Cross, cz.Pass, cz.Move, cz.Taker, cz.End, cz.Done)


def an_entry(state, rng):
    """A legal one. Each kind is as likely as another, so that rare moments come often."""
    if (question := cz.next_question(state)) and cz.to_act(state) is cz.CHANCE:
        return rng.choice(question.answers or [cz.Roll(rng.randint(0, 20))])
    if state.due is cz.Stop.SPEND and rng.random() < 0.1:
        side, man = state.side_at(state.ball) or state.turn, state.carrier
        near = [s for s in state.pitch.field if cz.distance(s, state.ball) == 1 and not state.at(s)]
        if man and near and rng.random() < 0.7:
            return cz.Put(state.teams[side.other][-1].square, rng.choice(near))
        return cz.Award(rng.choice([*cz.Restart]), rng.choice([*cz.Side]))
    by_kind = {}
    for action in cz.legal_actions(state):
        by_kind.setdefault(type(action), []).append(action)
    return rng.choice(rng.choice([*by_kind.values()]))


def play(in_words, seed, entries):
    rng, match = (
        Random(seed),
        cz.Match.new(ruleset=cz.Ruleset(in_words=in_words), length="no limit"),
    )
    told = ""
    for _ in range(entries):
        state = match.state
        entry = cz.Draw(state.deals[0][1]) if state.due is cz.Stop.DEAL else an_entry(state, rng)
        if isinstance(entry, cz.Action):
            assert not faults(state, state.asked, entry)
        ruling = match.enter(entry)
        told += ruling.message
        assert all(told.count(f'"{in_words[rule]}"') == 1 for rule in ruling.unchecked)
        assert prompt(match.state, match.voice).text
    return match


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, len(OF_PLAY), 8))
def test_a_match_goes_on_with_any_rule_in_words(first):
    for rule in OF_PLAY[first : first + 8]:
        assert play({rule: f"As my book has {rule}."}, first, 30).state.number


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_match_with_many_rules_in_words_replays(seed, tmp_path):
    some = Random(seed).sample(OF_PLAY, len(OF_PLAY) // (1 + seed))
    match = play({rule: f"As my book has {rule}." for rule in some}, seed, 120)
    match.save(tmp_path / "match.toml")
    assert cz.Match.load(tmp_path / "match.toml").state == match.state
    for state in (match.view("referee", at) for at in range(0, len(match.history), 7)):
        line = cz.format_position(state)
        assert cz.format_position(cz.parse_position(line, state.ruleset)) == line


@pytest.mark.slow
@pytest.mark.parametrize("rule", [*box_text.STOPS])
def test_a_sentence_turns_off_no_rule_but_its_own(rule):
    match = play({rule: "As my book has it."}, 1, 40)
    for ruled in match.history[::4]:
        state = ruled.after
        if state.due not in (cz.Stop.SPEND, cz.Stop.BEFORE_ROLL):
            continue
        usual, actions = under_our_guesses(state), cz.legal_actions(state)
        for action in Random(0).sample(list(actions), min(len(actions), 150)):
            against = faults(usual, state.asked, action)
            if rule == "ball.line":  # the table says what a bent way costs
                against = [fault for fault in against if fault.rule != "turn.points"]
            assert all(rule in fault.rules for fault in against), (action, against)
