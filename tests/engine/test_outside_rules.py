"""Rules from outside reach every part of the program, and a fault in one names its place."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from calcio_zona import (
    Match,
    Move,
    Pass,
    Rule,
    RuleError,
    Ruleset,
    RulesetError,
    ask,
    check,
    judge,
    legal_actions,
    load_rules,
    sketch,
)
from tests.scene import ROOT

OFFSIDE = ROOT / "examples/offside.py"
OPEN = {"home": "4A2@g9", "away": "3D2@g14", "ball": "g9", "points": 7}
HEAD = 'from calcio_zona import *\nrule = Rule("my.rule", "Mine.")\n'


def test_a_replaced_rule_forbids_nothing():
    rules = Ruleset().with_rules(Rule("move.limit", "Anyone runs as far as the points go."))
    state = sketch(**OPEN, ruleset=rules)
    assert Move("g9", "n9") in list(legal_actions(state)) and check(state, Move("g9", "n9"))
    assert check(state, Move("g9", "g1")).rule == "turn.points"
    assert check(state, Move("g9", "g14")).rule == "pitch.one-per-square"


def test_points_costs_totals_and_blocking_can_be_joined():
    rule = Rule("my.rule", it="La mia.")
    rule.points(lambda state, points: points - 3)
    rule.costs(Pass)(lambda state, action, cost: 1)
    rule.blocks(lambda state, square, blocks: blocks and state.at(square).mark.role != "D")
    rule.adds_to_total(lambda state, duel, side: 5 * (side == "away"))
    rules = {"ruleset": Ruleset().with_rules(rule)}
    rolled = judge("roll 3 4", **OPEN | {"points": None}, **rules)
    assert rolled.message == "Home rolls 3 + 4 - 3: 4 points." and "my.rule" in rolled.rules
    assert judge("pass g22", **OPEN, **rules).position["points"] == 6
    assert Pass("g22") in list(legal_actions(sketch(**OPEN, **rules)))
    shot = judge("shoot g23", "roll 9", "roll 5", home="4A2@g19", ball="g19", points=4, **rules)
    assert shot.position["score"] == [0, 0] and "my.rule" in shot.rules


def test_a_setting_of_an_outside_rule_is_checked_like_ours():
    rules = Ruleset().with_rules(*load_rules(OFFSIDE))
    assert rules.with_settings(offside={"margin": 2}).offside.margin == 2
    with pytest.raises(RulesetError, match=r"offside\.margin is 9; the most is 3"):
        rules.with_settings(offside={"margin": 9})


def test_a_ruleset_reaches_another_process():
    rules = Ruleset(rules=load_rules(OFFSIDE), offside={"margin": 2})
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).offside.margin)"
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(rules)) == b"2\n"
    )
    assert pickle.loads(pickle.dumps(rules)) == rules


@pytest.mark.slow
def test_every_command_takes_them(run):
    rules = f"--rules {OFFSIDE}"
    assert "He is offside" in run(f"rules pass.offside {rules}").out
    assert run(f"ask is there offside --json {rules}").json["rule"] == "pass.offside"
    assert "[offside]" in run(f"ruleset {rules}").out
    Path("r.toml").write_text("[offside]\nmargin = 3")
    assert run(f"new m.toml --kick-off home --ruleset r.toml {rules}").status == 0
    for line in ("do m.toml 'roll 7'", "show m.toml", "legal m.toml", "log m.toml", "undo m.toml"):
        refused = run(line)
        assert refused.status == 2 and f"add --rules {OFFSIDE}" in refused.err
        assert run(f"{line} {rules}").status == 0
    assert Match.load("m.toml", rules=load_rules(OFFSIDE)).state.ruleset.offside.margin == 3
    assert run(f"simulate -n 2 --workers 2 {rules}").status == 0


def test_a_record_runs_no_code_and_takes_no_rule_that_it_does_not_name(run):
    Path("loud.py").write_text(f"{HEAD}open('ran', 'a').close()")
    run("new m.toml --rules loud.py")
    Path("ran").unlink()
    assert run("show m.toml").status == 2 and not Path("ran").exists()
    run("new plain.toml")
    assert Match.load("plain.toml", rules=load_rules(OFFSIDE)).state.ruleset == Ruleset()
    assert "pass.offside does not apply" in run(f"show plain.toml --rules {OFFSIDE}").err


def test_a_module_or_a_list_serves_wherever_rules_are_taken():
    from examples import offside

    rules = Ruleset().with_rules(offside)
    assert rules == Ruleset(rules=offside) == Ruleset().with_rules([offside.offside])
    assert pickle.loads(pickle.dumps(rules)) == rules


def test_a_sentence_in_one_language_words_its_facts_in_it():
    rule = Rule("my.rule", it="Si hanno {n:point} in più.")
    rule.setting("my.n", 2)
    assert "2 punti in più" in ask("my.rule", Ruleset().with_rules(rule)).message


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("x = (", "mine.py:1: SyntaxError"),
        ("import sys\nsys.exit()", "mine.py:2: SystemExit"),
        ("x = 1", "makes no Rule"),
        (f"{HEAD}Rule('a.b', 'Oops {{x')", "mine.py:3: ValueError"),
        (f"{HEAD}rule.news('Oops }}')", "mine.py:3: ValueError"),
        (f"{HEAD}@rule.forbids\ndef f(): pass", "mine.py:3: TypeError: name the kinds"),
        (f"{HEAD}@rule.forbids(Pass)\ndef f(*_):\n    1 / 0", "mine.py:5: ZeroDivisionError"),
        (
            f"{HEAD}@rule.forbids(Pass)\ndef f(*_): return True",
            "mine.py:3: the rule my.rule cannot return True",
        ),
        (
            f"{HEAD}NO = rule.refusal('{{x}}')\n@rule.forbids(Pass)\ndef f(*_): return NO()",
            "not given its x",
        ),
        (f"{HEAD}@rule.costs(Pass)\ndef f(*_): return -3", "cannot return -3 there"),
        (f"{HEAD}@rule.costs(Play)\ndef f(*_): return 3", "mine.py:3: TypeError: only Move"),
        (f"{HEAD}rule.forbids(Pass)(lambda s, *_: s.in_force('lobb'))", "no card effect 'lobb'"),
        (f"{HEAD}on = rule.setting('a.b', True)\nif on: pass", "mine.py:4: TypeError: read the"),
        (f"{HEAD}@rule.follows(Pass)\ndef f(*_): yield Book('a1')", "Nobody stands on a1"),
        (f"{HEAD}@rule.allows(Pass, despite='ball.block')\ndef f(*_): pass", 'mean "ball.blocked"'),
    ],
    ids=range(15),
)
def test_a_faulty_rule_gets_a_message(run, source, says):
    Path("mine.py").write_text(source)
    done = run("judge --home A@g9 --ball g9 --points 5 'pass g10' --rules mine.py")
    assert done.status == 2 and says in done.err


def test_a_missing_file_or_module():
    for source in ("nowhere.py", "no.such.module"):
        with pytest.raises(RuleError, match=source):
            load_rules(source)
