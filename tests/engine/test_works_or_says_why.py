"""A user's rule either does what it says, or is refused with the reason."""

import re
from functools import partial

import pytest

import calcio_zona as cz
from calcio_zona import Match, Move, Pass, Place, Rule, RuleError, Ruleset, Sub, Throw, check, judge
from calcio_zona.testing import Fault, check_rules

playmaker = Rule("role.playmaker", "Each bench has a playmaker.")
playmaker.role("R", "midfield", marks="4R2")
WITH_A_ROLE = Ruleset().with_rules(playmaker)
SEVEN = "2P2 3D2 3D2 5T1 5T1 4C2 4C2"


def before_the_roll(home):
    return cz.sketch(home=home, ball="a1", home_hand="base " * 5, ruleset=WITH_A_ROLE)


def test_a_new_role_costs_three_cards_to_bring_on():
    state = before_the_roll("4A2@g9")
    assert check(state, Sub("g9", "4R2")).rule == "sub.cost"
    assert check(state, Sub("g9", "4R2", ["base"] * 3))


def test_a_new_role_cannot_be_a_third_call_up():
    match = Match.new(position=before_the_roll("4A2@g9 4L2@g5"))
    match.enter("sub g5 3L3 pay 3 base", "ref give home base")  # the first has left, but has played
    assert match.judge("sub g9 4R2 pay 3 base").rule == "squad.call-ups"
    assert "4R2" not in {action.mark for action in match.legal_actions if type(action) is Sub}
    assert match.judge("sub g9 5A1")


def test_a_new_role_among_the_starters_leaves_two_cards():
    match = Match.new(home=f"{SEVEN} 4R2", kick_off="home", ruleset=WITH_A_ROLE)
    assert [len(match.state.hand(side)) for side in cz.Side] == [2, 5]
    with pytest.raises(cz.ImpossiblePosition, match="cannot both start"):
        Match.new(home=f"{SEVEN[:-4]} 4L2 4R2", ruleset=WITH_A_ROLE)


def test_a_record_from_before_a_role_had_a_price_plays_as_it_did():
    free = WITH_A_ROLE.with_settings(call_ups={"r": False})
    match = Match.new(home=f"{SEVEN} 4R2", kick_off="home", ruleset=free)
    match.enter("roll 3 4", "end", f"sub {match.state.teams['away'][1].square} 4R2")
    old, count = re.subn(r"\[ruleset\.call_ups\]\nr = false.*\n", "", match.dumps())
    old = re.sub(r"settings = (\d+)", lambda n: f"settings = {int(n[1]) - 1}", old)
    again = Match.loads(old, rules=playmaker)
    assert count == 1 and again.state == match.state and len(again.state.hand("home")) == 5
    assert Match.loads(again.dumps(), rules=playmaker).state == match.state
    assert Match.loads(Match.new(ruleset=WITH_A_ROLE).dumps(), rules=playmaker).state.ruleset == (
        WITH_A_ROLE
    )


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"during": "turn", "by": "defender"}, "whose turn it is"),
        ({"answers_dice": True}, "whose turn it is"),
        ({"deck": "02l"}, "both `deck` and `copies`"),
        ({"copies": 3}, "both `deck` and `copies`"),
    ],
)
def test_an_effect_with_an_idle_argument_is_refused(given, why):
    with pytest.raises(ValueError, match=why):
        Rule("card.flag", "A flag.").effect("flag", **given)


@pytest.mark.parametrize(
    ("kind", "despite", "why"),
    [
        (Place, "restart.free-moves", "change the part itself"),
        (Place, "restart.free-reach", "change the part itself"),
        (Place, "deck.base", "no such refusal"),
        (Move, "throw-in.paid", "no such refusal"),
    ],
)
def test_a_waiver_that_could_lift_nothing_is_refused(kind, despite, why):
    rule = Rule("more.moves", "More is allowed.")
    rule.allows(kind, despite=despite)(lambda state, side, action: True)
    with pytest.raises(RuleError, match=why):
        cz.new_game(ruleset=Ruleset().with_rules(rule))


counting = Rule("shot.count", "Shots are counted.")
SHOTS, SAID, NEVER = counting.memory("shots", 0), counting.news("Said."), counting.refusal("No.")


def forgets_a_memory(*given):
    SHOTS.set(1)


def forgets_a_change(*given):
    yield SAID()
    if given:
        cz.AddPoints(2)


def forgets_a_refusal(*given):
    NEVER()


def forgets_a_throw(state, throw):
    throw._replace(dice=3)
    return throw


def chooses(*given):
    one, two = SHOTS.set(1), SHOTS.set(2)
    return one if given else two


@pytest.mark.parametrize(
    ("function", "line", "call"),
    [
        (forgets_a_memory, 1, "SHOTS.set(1)"),
        (forgets_a_change, 3, "cz.AddPoints(2)"),
        (forgets_a_refusal, 1, "NEVER()"),
        (forgets_a_throw, 1, "throw._replace(dice=3)"),
    ],
)
def test_what_is_made_and_not_yielded_is_refused_with_its_line(function, line, call):
    rule = Rule("shot.forgetful", "It forgets.")
    rule.follows(cz.Shoot)(function)
    with pytest.raises(RuleError) as error:
        cz.new_game(ruleset=Ruleset().with_rules(rule))
    assert f".py:{function.__code__.co_firstlineno + line}: " in str(error.value)
    assert f"`{call}` does nothing by itself" in str(error.value)


@pytest.mark.parametrize("function", [chooses, partial(chooses), lambda *given: SHOTS.set(1)])
def test_a_change_that_is_kept_or_returned_loads(function):
    rule = Rule("shot.careful", "It remembers.")
    rule.follows(cz.Shoot)(function)
    assert "shot.careful" in cz.new_game(ruleset=Ruleset().with_rules(rule)).ruleset.rules


def middle(faces):
    _, worth, _ = sorted(faces)
    return worth


def test_counts_is_given_only_faces_that_its_dice_can_show():
    rule = Rule("turn.three", "A turn has the middle one of three dice.")
    rule.turn_dice(lambda state, throw: Throw(dice=3, counts=middle))
    ruled = partial(judge, home="4A2@g9", ball="g9", ruleset=Ruleset().with_rules(rule))
    refused = ruled("roll 3 3").to_dict()
    assert (refused["legal"], refused["rule"]) == (False, "turn.three")
    assert ruled("ref allow roll 3 3").to_dict()["position"]["points"] == 6
    assert ruled("roll 1 6 4").to_dict()["position"]["points"] == 4


@pytest.mark.parametrize(
    ("hook", "entries", "points"),
    [("turn_dice", ["roll 3 4"], None), ("dice", ["contrast g9", "roll 3 4"], 5)],
)
def test_the_wrong_number_of_dice_is_refused_by_the_rule_that_changed_it(hook, entries, points):
    rule = Rule("dice.three", "Three dice are rolled.")
    getattr(rule, hook)(lambda state, throw: throw._replace(dice=3))
    scene = {"home": "4A2@g9", "away": "3D2@g10", "ball": "g10", "turn": "home", "points": points}
    ruling = judge(*entries, **scene, ruleset=Ruleset().with_rules(rule))
    assert (ruling.legal, ruling.rule, ruling.basis) == (False, "dice.three", "custom")


def test_a_rule_that_fails_while_a_position_is_built_is_not_blamed_on_the_position():
    rule = Rule("dice.seven", "Too many dice.")
    rule.turn_dice(lambda state, throw: Throw(dice=7))
    with pytest.raises(RuleError, match="cannot return"):
        cz.sketch(home="4A2@g9", ball="g9", points=5, ruleset=Ruleset().with_rules(rule))


@pytest.mark.slow
@pytest.mark.parametrize("when", ["full time", "half time"])
def test_the_checks_reach_the_whistle(when):
    rule = Rule("match.extra", "It fails at the whistle.")
    if when == "full time":
        rule.ends(lambda state, result: 1 / 0 if result.reason == "full-time" else None)
    else:
        rule.starts_turn(lambda before, after: 1 / 0 if after.clock.second_half else None)
    with pytest.raises(Fault, match="ZeroDivisionError"):
        check_rules(rule)


@pytest.mark.parametrize(("entry", "legal"), [("move g9 g12", False), ("move g9 g11", True)])
def test_a_cap_on_runs_is_named_and_our_marks_are_not_blamed(entry, legal):
    cap = Rule("move.cap", "Nobody runs more than two squares.")
    cap.runs(lambda state, man, gait: gait._replace(limit=min(2 - man.mark.speed, 0)))
    ruling = judge(entry, home="T@g9", ball="g9", points=7, ruleset=Ruleset().with_rules(cap))
    assert ruling.legal is legal and "squad.stats" not in str(ruling.to_dict())
    assert legal or "under the rule move.cap this 5T1 has 2 left" in ruling.message


@pytest.mark.parametrize(("points", "cited"), [(5, "pass.dear"), (1, "turn.points")])
def test_a_rule_that_puts_an_action_out_of_reach_is_the_one_that_refuses_it(points, cited):
    rule = Rule("pass.dear", "A pass costs five more.")
    rule.costs(Pass)(lambda state, action, cost: cost + 5)
    ruleset = Ruleset().with_rules(rule)
    assert judge("pass g11", home="4A2@g9", ball="g9", points=points, ruleset=ruleset).rule == cited
