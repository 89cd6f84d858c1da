from concurrent.futures import ThreadPoolExecutor

import pytest

from calcio_zona import Match, Ruleset
from calcio_zona.simulation import Contender, Study, simulate
from calcio_zona.simulation.statistics import mean, share

QUICK = Study(b=Contender("random"), ruleset=Ruleset(match={"length": "1 goal"}), seed=4)


def test_results_depend_on_the_seed_alone(run):
    done = []
    with ThreadPoolExecutor(3) as executor:
        assert simulate(QUICK, 12, executor=executor, progress=done.append) == simulate(QUICK, 12)
    assert sum(done) == 12
    one, two = (run(f"simulate -n 6 --against random --workers {n} --json").json for n in (1, 2))
    assert one == two != run("simulate -n 6 --against random --seed 1 --json").json


def test_sides_alternate_and_squares_turn_round():
    study = Study(a=Contender(line_up="P L@a1 D T T C C A"))
    assert (
        "4L2@a1" in study.new_match(1).position["home"]
        and "4L2@n22" in study.new_match(2).position["away"]
    )


def test_a_stalled_match_is_counted_as_such():
    report = simulate(Study(ruleset=Ruleset(match={"stall_turns": 1}, shot={"range": 1})), 3)
    assert [report.measures[key].value for key in ("stalled", "draws", "turns")] == [1, 0, 1]


def test_a_ruleset_compared_with_itself_makes_no_difference():
    report = simulate(QUICK, 3, compare=QUICK.ruleset)
    assert set(report.differences.values()) == {(0, 0, 0)}
    assert "turn.points" in report.stand_ins and "move.limit" not in report.stand_ins


def test_any_match_of_a_run_can_be_saved(run):
    out = run(
        "simulate -n 2 --against random --compare-reading scatto=paid --save m.toml --number 2"
    ).out
    second = simulate(Study(b=Contender("random")), 2).outcomes[1]
    assert Match.load("m.toml").result.score[::-1] == second.goals and "stand-in rules" in out


def test_intervals():
    # Wilson's interval for 8 of 10, and 2.5 plus or minus 1.96 times sqrt(5/3) / 2.
    assert share([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert mean([1, 2, 3, 4]) == pytest.approx((2.5, 1.2349, 3.7651), abs=1e-4)
    assert mean([3]) == (3, None, None)
