"""A rule of ours that is replaced stops applying; one that could not stop is not replaced."""

import pytest

from calcio_zona import ImpossiblePosition, Match, Rule, RuleError, Ruleset, ask, settled
from calcio_zona.engine.replacing import REPLACEABLE
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.testing import check_state
from tests.scene import (
    BEFORE,
    CONTRAST,
    CORNER,
    DUEL,
    OPEN,
    ROOT,
    SHOT,
    STRIKER,
    THROW_IN,
)

THROWER, KICKER = THROW_IN.then("taker c8"), CORNER.then("taker e2")
WALLED = STRIKER.but(away=" ".join(f"3D2@{file}22" for file in "efghij"))


def replacing(scene, rule_id):
    rule = Rule(rule_id, "Mine.")
    for effect in BUILT_IN[rule_id].effects:
        rule.effect(effect.name, effect.during, on_footballer=effect.on_footballer)
    return scene.under(rules=[rule])


REFUSED_BY_OURS = {
    "turn.points": (OPEN, "pass n16; move j9 j12"),
    "move.limit": (OPEN, "move g9 b9"),
    "pass.target": (OPEN.under(ball={"into_space": False}), "pass g10"),
    "ball.line": (OPEN, "pass h11"),
    "ball.blocked": (OPEN, "pass g15"),
    "sub.when": (OPEN, "sub j9 2D3"),
    "sub.cost": (BEFORE, "sub j9 4L2"),
    "contrast.reach": (DUEL.but(away="4C2@g14"), "contrast g14"),
    "contrast.once": (CONTRAST, "roll 2; roll 12; contrast g12"),
    "card.draw": (BEFORE, "draw base"),
    "card.base-timing": (OPEN, "play base-move"),
    "card.turn-cards": (OPEN.reading(turn_cards="before-action"), "move g9 g10; play scatto j9"),
    "card.one-per-turn": (BEFORE, "play base-move; play base-move"),
    "out.band": (CONTRAST, "play palla-fuori"),
    "restart.free-moves": (THROW_IN, "place h12 h13; place h18 h17; place a4 a3"),
    "throw-in.first-pass": (THROWER, "roll 7; move h12 h13"),
    "throw-in.later-shot": (
        THROWER.but(away="5T1@c8 4A2@e4").reading(shot_after_throw_in="forbidden"),
        "roll 12; pass e4; shoot i0",
    ),
    "corner.any-order": (KICKER.reading(corner_kick="first"), "roll 7 plus; move h3 h4"),
    "corner.cross": (KICKER, "roll 7 minus; cross h3"),
}
LEGAL_BY_OURS = {
    "shot.wall": (WALLED, "shoot g23"),
    "card.scatto": (OPEN, "play scatto j9; move j9 j15"),
    "card.scatto-cost": (OPEN.but(points=2), "play scatto j9; move j9 j12"),
    "card.tiro-al-volo": (STRIKER.but(points=0), "play tiro-al-volo; shoot g23"),
    "card.curl-shape": (STRIKER, "play tiro-ad-effetto; shoot h23"),
}
# The fact that differs, with ours and without.
CHANGED = {
    "zone.bonus": (CONTRAST.but(home="4A2@g11"), "roll 6; roll 7", "ball", "g12", "g11"),
    "zone.keeper": (SHOT, "roll 7; roll 8", "score", [0, 0], [1, 0]),
    "shot.distance": (
        STRIKER.but(home="4A2@g5", ball="g5", points=20),
        *("shoot g23; roll 12; roll 7", "score", [0, 0], [1, 0]),
    ),
    "throw-in.points": (THROWER, "roll 4 5", "points", 15, 9),
    "corner.points": (KICKER, "roll 4 5 plus", "points", 15, 9),
    "turn.hoarding": (OPEN.under(turn={"hoarding": 1}), "end", "restart", "free-kick", None),
    "card.ricontrasta": (
        CONTRAST.then("roll 2; roll 12; away play ricontrasta"),
        *("", "due", {"side": "away", "stop": "duel-roll"}, {"side": "away", "stop": "spend"}),
    ),
}
# These leave ours in place until the new rule's own `dice`, `decides` or effect says otherwise.
ADDED_TO = {"contrast.result", "shot.result", "card.adrenalina", "match.bookings"}
BEFORE_PLAY = {"squad.two-starters", "kickoff.setup"}


def test_each_has_a_case_and_is_in_the_docs():
    cases = {*REFUSED_BY_OURS, *LEGAL_BY_OURS, *CHANGED, *ADDED_TO, *BEFORE_PLAY}
    assert cases == set(REPLACEABLE)
    page = (ROOT / "docs/your-rules.md").read_text("utf-8").partition("## Replacing")[2]
    assert [rule for rule in REPLACEABLE if f"`{rule}`" not in page] == []


@pytest.mark.parametrize("rule", REFUSED_BY_OURS)
def test_what_ours_refused_is_legal(rule):
    scene, entries = REFUSED_BY_OURS[rule]
    assert scene.ruling(entries).rule == rule and not scene.ruling(entries)
    check_state(replacing(scene, rule).legal(entries).last.at)


@pytest.mark.parametrize("rule", LEGAL_BY_OURS)
def test_what_ours_allowed_is_refused(rule):
    scene, entries = LEGAL_BY_OURS[rule]
    scene.legal(entries)
    ruling = replacing(scene, rule).ruling(entries)
    assert not ruling
    check_state(ruling.last.at)


@pytest.mark.parametrize("rule", CHANGED)
def test_what_ours_added_is_gone(rule):
    scene, entries, fact, ours, theirs = CHANGED[rule]
    assert scene.ruling(entries).position[fact] == ours
    assert replacing(scene, rule).ruling(entries).position[fact] == theirs


def test_two_liberos_start_once_that_rule_is_replaced():
    both = "2P2 4L2 3L3 5T1 5T1 4C2 4C2 4A2"
    with pytest.raises(ImpossiblePosition):
        Match.new(home=both)
    free = Ruleset().with_rules(Rule("squad.two-starters", "Both may start."))
    assert len(Match.new(home=both, ruleset=free).state.teams[0]) == 8


def test_a_keeper_lines_up_anywhere_once_that_rule_is_replaced():
    free = Ruleset().with_rules(Rule("kickoff.setup", "Line up as you like."))
    assert Match.new(kick_off="home").judge("place g0 g3").rule == "kickoff.setup"
    ruling = Match.new(kick_off="home", ruleset=free).judge("place g0 g3")
    assert ruling
    check_state(ruling.last.at)


def test_the_rule_that_replaces_blocking_says_who_blocks():
    rule = Rule("ball.blocked", "Only team-mates block a pass.")
    rule.blocks(lambda state, square, blocks: blocks or state.side_at(square) is state.turn)
    scene = OPEN.under(rules=[rule])
    scene.legal("pass g15")
    check_state(scene.refused("pass k9", "ball.blocked").state)


@pytest.mark.parametrize(
    ("rule", "says"),
    [
        (Rule("move.path", "Footballers may run diagonally."), "cannot be replaced"),
        (Rule("card.adrenalina", "It adds nothing."), r'effect\("adrenalina"\)'),
        (Rule("ball.blocekd", "Nobody blocks."), 'mean "ball.blocked"'),
        (Rule("my.rule", "Up to {nope}."), "not given its nope"),
    ],
    ids=str,
)
def test_a_rule_that_would_not_do_what_it_says_is_refused(rule, says):
    with pytest.raises(RuleError, match=says):
        Ruleset().with_rules(rule)


def test_a_rule_that_overturns_a_shot_is_named():
    rule = Rule("shot.always", "Every shot goes in.")
    rule.decides(lambda state, duel, winner: duel.carrier if duel.is_shot else winner)
    scene = SHOT.under(rules=[rule])
    overturned = scene.legal("roll 2; roll 12", "The rule shot.always decides it.")
    assert settled(overturned.state).score == (1, 0)
    assert "decides" not in scene.legal("roll 12; roll 2").message


def test_ask_gives_no_number_that_a_rule_of_ones_own_may_change():
    more = Rule("turn.more", "Every turn has 5 more points.")
    more.points(lambda state, points: points + 5)
    for rule in (more, Rule("throw-in.points", "A throw-in's points are two dice.")):
        reply = ask("throw-in, I rolled 4 and 5", Ruleset().with_rules(rule))
        assert "15" not in reply.message and f"Your rule {rule.id} has a say" in reply.message


@pytest.mark.parametrize(
    ("rule", "question"),
    [
        ("sub.cost", "I have 2 cards, can I bring on the libero"),
        ("sub.cost", "I have 3 cards, can I bring on the libero"),
        ("out.band", "palla fuori 4 from the touchline and 6 from the goal line"),
    ],
)
def test_ask_gives_no_verdict_of_a_rule_that_was_replaced(rule, question):
    opening = ask(question, Ruleset().with_rules(Rule(rule, "Mine."))).opening
    assert opening.startswith(f"Your rule {rule} has a say")
