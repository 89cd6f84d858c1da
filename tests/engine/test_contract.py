"""One contract: our rules and a user's join at the same points, and nothing is ignored."""

import re
import shutil
import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest

from calcio_zona import (
    CHANCE,
    Award,
    Book,
    Done,
    FullTime,
    IllegalAction,
    ImpossiblePosition,
    Move,
    Pass,
    Play,
    Roll,
    Rule,
    RuleError,
    Ruleset,
    SetScore,
    Side,
    Square,
    Throw,
    apply,
    chance_outcomes,
    correct,
    format_position,
    legal_actions,
    new_game,
    odds,
    parse_position,
    settled,
    sketch,
    to_act,
    view,
)
from calcio_zona.bots import GreedyBot
from calcio_zona.checks.inspector import Inspector
from calcio_zona.checks.scenes import scenes
from calcio_zona.engine import overlay
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.testing import check_state
from tests.scene import CONTRAST, DUEL, OPEN, ROOT, SHOT, STRIKER

SOURCE = ROOT / "src/calcio_zona"


@pytest.fixture
def rule():
    return Rule("my.rule", "Mine.")


def test_what_follows_the_last_goal_is_done(rule):
    brace = rule.news("It counts twice.")

    @rule.follows(Roll, Done)
    def twice(before, side, action, after):
        if after.score != before.score:
            yield from (brace(), Book(after.keeper("away").square))

    match = SHOT.but(score="2-1").under(rules=[rule]).match()
    assert "It counts twice." in match.enter("roll 12; roll 2").message
    assert match.result.score == (3, 1) and settled(match.state).keeper("away").booked


def test_a_rule_may_take_the_last_goal_back(rule):
    rule.settles(lambda state, duel, winner: SetScore(2, 1) if duel.is_shot else None)
    scene = SHOT.but(score="2-1").under(rules=[rule])
    scene.legal("roll 12; roll 2", score=[2, 1], result=None, restart="kick-off", turn="away")


def test_full_time_after_a_winning_shot_keeps_the_goal(rule):
    rule.follows(Roll)(lambda before, _, __, after: FullTime() if settled(after).score[0] else None)
    result = SHOT.under(rules=[rule]).state("roll 12; roll 2").result
    assert (result.score, result.reason) == ((1, 0), "full-time")


def test_a_throws_bonus_counts(rule):
    rule.dice(lambda state, throw: throw._replace(bonus=5 * (state.asked == "away")))
    ruling = CONTRAST.under(rules=[rule]).legal("roll 4; roll 8", "11 to 10", ball="g12")
    assert "my.rule" in CONTRAST.under(rules=[rule]).legal("roll 4").rules
    assert "11 = 4 + 2 for a midfielder in midfield + 5 with the dice" in ruling.working


def test_a_side_with_no_dice_is_not_asked_to_roll(rule):
    rule.dice(lambda state, throw: Throw(dice=0, bonus=7) if state.asked == "home" else throw)
    CONTRAST.under(rules=[rule]).legal("roll 8", ball="g12")
    assert odds(DUEL.but(away="4C2@g12").under(rules=[rule]).state())[0].chance == Fraction(15, 36)


def test_decides_is_asked_when_the_keeper_is_away(rule):
    rule.decides(lambda state, duel, winner: duel.carrier.other if duel.is_shot else winner)
    scene = STRIKER.but(away="2P2@a12")
    scene.legal("shoot g23", score=[1, 0])
    scene.under(rules=[rule]).legal("shoot g23", "my.rule decides it", score=[0, 0])


def test_no_hook_is_asked_about_a_pass_with_no_carrier(rule):
    rule.costs(Pass)(lambda state, action, cost: cost + state.carrier.mark.speed)
    rule.forbids(Pass)(lambda state, side, action: state.carrier.mark and None)
    check_state(
        OPEN.but(ball="g11").under(rules=[rule]).refused("pass g13", "ball.possession").state
    )


def test_a_waiver_opens_a_window(rule):
    rule.allows(Play, despite="card.base-timing")(lambda *_: True)
    scene = SHOT.but(home_hand="base-shot").then("roll 6; roll 7")
    assert not scene.ruling("home play base-shot")
    scene.under(rules=[rule]).legal("home play base-shot", score=[1, 0])


@pytest.mark.parametrize(
    ("join", "answer"),
    [
        (lambda rule: rule.blocks, None),
        (lambda rule: rule.runs, 4),
        (lambda rule: rule.costs(Pass), 1.5),
        (lambda rule: rule.follows(Pass), ["news"]),
        (lambda rule: rule.allows(Pass, despite="ball.blocked"), "yes"),
    ],
)
def test_a_wrong_value_is_a_rule_error(rule, join, answer):
    join(rule)(lambda *_: answer)
    state = OPEN.under(rules=[rule]).state()
    with pytest.raises(RuleError, match="cannot return"):
        apply(state, legal_actions(state)[0])


def test_a_rule_that_answers_from_the_state_alone_is_asked_once(rule):
    asked = []
    rule.allows(Move, despite="move.way")(lambda state, side, move: bool(asked.append(move)))
    rule.forbids(Move)(lambda state, side, move: asked.append(move))
    assert len(legal_actions(OPEN.under(rules=[rule]).state())) == len(legal_actions(OPEN.state()))
    assert len(asked) == 2


@pytest.mark.slow
@pytest.mark.parametrize("despite", ["move.way", "move.limit", "turn.points"])
@pytest.mark.parametrize("test", ["True", "move.source == 'g9'", "move.target.file == 6"])
def test_the_listing_follows_a_waiver_on_runs(rule, despite, test):
    rule.allows(Move, despite=despite)(eval(f"lambda state, side, move: {test}"))
    walled = OPEN.but(away="3D2@g10 3D2@f9 3D2@h9 3D2@g8", points=3)
    check_state(walled.under(rules=[rule]).state())


def test_a_cards_own_condition_sees_the_whole_position(rule):
    card = rule.effect("booked-only", "contrast", "defender", deck="02l", copies=4, amount=3)
    no = rule.refusal("He is not booked.")
    rule.when(card=card).forbids(Play)(lambda state, *_: None if state.carrier.booked else no())
    scene = CONTRAST.but(away_hand="booked-only").under(rules=[rule])
    for each, listed in ((scene, False), (scene.but(booked="g11"), True), (scene, False)):
        assert (Play("booked-only") in legal_actions(each.state())) == listed


def test_memory_of_each_kind_is_undone_and_written(rule):
    runs = rule.memory("runs", 0, per="side")
    last = rule.memory("last-run", Square("a1"), lasts="turn")
    rule.follows(Move)(
        lambda _, side, move, s: (runs.set(runs(s, side) + 1, side), last.set(move.target))
    )
    match = OPEN.under(rules=[rule]).match()
    match.enter("move g9 g10", "move g10 g11")
    line = format_position(match.state)
    assert "this-turn last-run=g11" in line and "runs.home=2" in line
    assert parse_position(line, match.state.ruleset) == match.state
    match.enter("end")
    assert (runs(match.state, Side.HOME), last(match.state)) == (2, "a1")
    match.undo(2)
    assert runs(match.state, Side.HOME) == 1
    for wrong in ("runs=2", "runs.both=2", "runs.home=x", "last-run=g11"):
        with pytest.raises(ImpossiblePosition):
            parse_position(line.replace("runs.home=2", wrong), match.state.ruleset)


@pytest.mark.slow
def test_our_rules_keep_the_contract_that_a_users_are_held_to():
    class Guarded(Ruleset):
        book = {name: overlay._guarded(rule) for name, rule in BUILT_IN.items()}  # noqa: RUF012

    strict = Guarded().with_readings("corner_sign=first-kick", "turn_cards=before-action")
    for ruleset in (Guarded(), strict):
        inspector = Inspector(effort=2)
        inspector.finish = lambda match: None  # a record would be read under the plain rules
        assert not [s for s in scenes(inspector, ruleset, 15) if isinstance(s, AssertionError)]


class BaseGame(Ruleset):
    book = {name: r for name, r in BUILT_IN.items() if ".base." in r.source}  # noqa: RUF012


@pytest.mark.slow
def test_the_base_game_plays_without_the_expansion():
    rng, state = Random(1), new_game(ruleset=BaseGame())
    while (who := to_act(state)) is not None:
        if who is CHANCE:
            (action,) = rng.choices(*zip(*chance_outcomes(state), strict=True))
        else:
            action = GreedyBot().choose(view(state, who), rng)
        state = apply(state, action)
        if rng.random() < 0.005:
            check_state(state)
    assert state.result.reason == "goals" and list(state.game.decks) == ["base"]
    with pytest.raises(IllegalAction):
        correct(sketch(ruleset=BaseGame()), Award("corner", "home"))


def test_the_core_names_no_piece_of_the_expansion():
    pieces = re.compile(
        r"(?i)01l|liber[oi]\b|scatto|palla-fuori|ricontrasta|tiro-a[ld]|adrenalina|corner|throw.in"
    )
    files = (p for part in ("model", "engine", "rules/base") for p in (SOURCE / part).glob("*.py"))
    found = set()
    for path in (each for each in files if each.name != "sections.py"):  # it is generated
        # Docstrings and questions are only words. "libero" is also Italian for "free".
        text = re.sub(
            r'(?s)""".*?"""|(o|percorso|spostamento|spostamenti) liber[oi]',
            "",
            re.sub(r"(?s)    question=BoxQuestion\(\n.*?\n    \),", "", path.read_text("utf-8")),
        )
        found |= {(path.name, word.lower()) for word in pieces.findall(text)}
    promised = {
        ("footballers.py", "scatto"),
        ("state.py", "corner"),
        ("state.py", "throw-in"),
        ("state.py", "throw_in"),
        *(("words.py", topic) for topic in ("corner", "throw-in", "throw_in", "libero")),
    }
    assert found <= promised


A_CARD = """
from calcio_zona.model.actions import Pass, Play
from calcio_zona.model.rule import Rule

RULE = Rule("card.wall-pass", "With this card, passes are free.", words="triangolo")
CARD = RULE.effect("wall-pass", deck="02l", copies=4)
FEWEST = RULE.setting("wall_pass.fewest", 3, ge=0, le=9)
TOO_FEW = RULE.refusal("It needs more points.")
RULE.when(card=CARD).costs(Pass)(lambda state, action, cost: 0)
RULE.when(card=CARD).forbids(Play)(lambda s, *_: TOO_FEW() if (s.points or 0) < FEWEST(s) else None)
"""
PLAYS_IT = """
import sys
from calcio_zona import *
ruleset = Ruleset().with_rules(*map(load_rules, sys.argv[1:]))
for points in (7, 2, 7):
    scene = dict(home="A@g9", ball="g9", points=points, home_hand="wall-pass", ruleset=ruleset)
    print(list(legal_actions(sketch(**scene))))
    print(judge("play wall-pass", "pass g19", **scene).to_dict())
match = Match.new(ruleset=ruleset, kick_off="home", deal=True, seed=1)
print(Match.loads(match.dumps(), rules=ruleset.outside).state.hands, ask("triangolo", ruleset).rule)
"""


@pytest.mark.slow
def test_one_file_plays_alike_inside_the_package_and_outside(tmp_path):
    shutil.copytree(SOURCE, tmp_path / "calcio_zona")
    (tmp_path / "card.py").write_text(A_CARD)

    def play(*rules):
        return subprocess.check_output([sys.executable, "-c", PLAYS_IT, *rules], cwd=tmp_path)

    outside = play("card.py")
    shutil.copy(tmp_path / "card.py", tmp_path / "calcio_zona/rules/expansion/wall_pass.py")
    assert play() == outside and outside.count(b"Play(card='wall-pass'") == 2


HOOKS = {
    **dict.fromkeys(
        ["forbids(Pass)", "allows(Pass, despite='x')", "costs(Pass)", "cites(Pass)"], 3
    ),
    **dict.fromkeys(
        ["does", "settles", "runs", "adds_to_total", "decides", "blocks", "ways(Pass)"], 3
    ),
    **dict.fromkeys(
        ["times", "starts_turn", "ends", "points", "dice", "turn_dice", "lets_shot_by"], 2
    ),
    **{"follows(Pass)": 4, "prices": 4, "opening_hand": 3, "forbids_starters": 2},
    **{
        "provides(slots.CONTRAST)": 1,
        "provides(slots.NEXT_TURN)": 1,
        "provides(slots.ZONE_BONUS)": 4,
    },
}


@pytest.mark.slow
def test_mypy_finds_a_wrong_arity_or_return_type_in_every_hook(tmp_path):
    lines = ["from typing import Any", "from calcio_zona import *", "rule = Rule('a.b', 'C.')"]
    wrong = set()
    for hook, arity in HOOKS.items():
        for count, returns in ((arity, "Any"), (arity + 1, "Any"), (arity, "float")):
            given = ", ".join(f"a{n}: Any" for n in range(count))
            lines += [f"@rule.{hook}", f"def f{len(lines)}({given}) -> {returns}: return 0"]
            wrong |= {len(lines) - 1} if (count, returns) != (arity, "Any") else set()
    (tmp_path / "slips.py").write_text("\n".join(lines))
    mypy = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "slips.py"]
    said = subprocess.run(mypy, capture_output=True, text=True, cwd=ROOT).stdout
    assert {int(n) for n in re.findall(r"slips.py:(\d+): error", said)} == wrong


@pytest.mark.parametrize(
    ("price", "furthest"),
    [
        (lambda state, move, cost: 3 * cost, "j11"),
        (lambda state, move, cost: 9 if cost == 2 else cost, "j13"),
        (lambda state, move, cost: 9 if move.target.rank > 12 else cost, "j12"),
    ],
)
def test_the_listing_follows_a_price_on_runs(rule, price, furthest):
    rule.costs(Move)(price)
    state = OPEN.under(rules=[rule]).state()
    check_state(state)
    runs = [
        each
        for each in legal_actions(state)
        if isinstance(each, Move) and each.source == Square("j9")
    ]
    assert max(run.target.rank for run in runs) == Square(furthest).rank
