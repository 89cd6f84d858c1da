"""A rule of ours that is replaced takes its behaviour with it, and the new one's is played."""

from fractions import Fraction

import pytest

from calcio_zona import (
    Contest,
    End,
    Finish,
    IllegalAction,
    ImpossiblePosition,
    Match,
    NewTurn,
    NotationError,
    Pass,
    Play,
    Rule,
    RuleError,
    Ruleset,
    Settle,
    Shoot,
    Side,
    Square,
    Sub,
    Throw,
    ask,
    chance_outcomes,
    load_rules,
    settled,
    slots,
)
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.testing import check_rules, check_state
from tests.scene import (
    BEFORE,
    CONTRAST,
    CORNER,
    DUEL,
    GOAL_KICK,
    OPEN,
    SHOT,
    STRIKER,
    THROW_IN,
    carrier_on,
)

THROWER, KICKER = THROW_IN.then("taker c8"), CORNER.then("taker e2")
WALLED = STRIKER.but(away=" ".join(f"3D2@{file}22" for file in "efghij"))


def replacing(scene, rule_id):
    rule = Rule(rule_id, "Mine.")
    for effect in BUILT_IN[rule_id].effects:
        rule.effect(effect.name, effect.during, on_footballer=effect.on_footballer)
    return scene.under(rules=[rule])


REFUSED_BY_OURS = {
    "ball.possession": (OPEN.but(ball="g11"), "pass g13"),
    "shot.target": (STRIKER.under(shot={"range": 2}), "shoot g23"),
    "card.moment": (CONTRAST, "play scatto g12"),
    "card.limit-scope": (BEFORE, "play base-move; play scatto j9"),
    "out.goal-mouth": (carrier_on("g2", "g3").reading(goal_mouth="refused"), "play palla-fuori"),
    "corner.cross-how": (
        KICKER.reading(corner_kick="any-order"),
        "roll 12 plus; move a1 a2; move a2 a1; cross c3",
    ),
    "corner.sign-scope": (
        KICKER.but(home="3D2@e1 3D2@j3").reading(corner_sign="first-kick"),
        "roll 12 plus; cross h3; pass k3",
    ),
    "restart.taker-extra": (THROW_IN.reading(taker="counted"), "place h12 h13; place h18 h17"),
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
    "restart.taker-when": (THROW_IN, "place h12 h13"),
    "restart.no-pass": (GOAL_KICK.under(turn={"ball_cost": 3}), "roll 2 plus; move g4 g5"),
    "shot.wall": (WALLED, "shoot g23"),
    "card.scatto": (OPEN, "play scatto j9; move j9 j15"),
    "card.scatto-cost": (OPEN.but(points=2), "play scatto j9; move j9 j12"),
    "card.tiro-al-volo": (STRIKER.but(points=0), "play tiro-al-volo; shoot g23"),
    "card.curl-shape": (STRIKER.but(away="3D2@g21"), "play tiro-ad-effetto; shoot h23"),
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
    "out.wins": (
        carrier_on("b8", "c8"),
        "roll 2; roll 12; play palla-fuori",
        "restart",
        "throw-in",
        None,
    ),
}
HOME, AWAY = Side


def fills(slot, value):
    return lambda rule: rule.provides(slot, value)


def refuses(*kinds):
    return lambda rule: rule.forbids(*kinds)(lambda *_: rule.refusal("No.")())


def sets(path, value):
    return lambda rule: rule.setting(path, value)


def restart(kind, **parts):
    return lambda rule: rule.restart(kind, **parts)


def on(square):
    return lambda state, side, near: Square(square)


# What the new rule does; a scene; and a fact (None if refused), under ours and under the new one.
REDONE = {
    "pitch.size": (sets("pitch.ranks", 24), STRIKER, "move g19 g23", "ball", None, "g23"),
    "pitch.goal": (sets("pitch.goal_width", 8), STRIKER, "shoot k23", "points", None, 3),
    "zone.sizes": (sets("pitch.goal_zone", 2), SHOT, "roll 8; roll 7", "score", [1, 0], [0, 0]),
    "squad.stats": (
        sets("squad.bench", ["9A9"]),
        BEFORE.but(home="4A2@g9"),
        "sub g9 A",
        "home",
        None,
        ["2P2@g0", "9A9@g9"],
    ),
    "match.default-length": (
        sets("match.length", "6 goals"),
        OPEN,
        "ref score 3 2",
        "score",
        None,
        [3, 2],
    ),
    "kickoff.after-goal": (
        fills(slots.AFTER_GOAL, lambda state, scorer: scorer),
        SHOT,
        "roll 12; roll 2",
        "turn",
        "away",
        "home",
    ),
    "kickoff.squares": (
        fills(
            slots.LINE_UP,
            lambda state, side, kicking: [
                state.pitch.seen_from(side, 0, n + 1) for n in range(len(state.teams[side]))
            ],
        ),
        SHOT,
        "roll 12; roll 2",
        "away",
        ["2P2@h23"],
        ["2P2@n22"],
    ),
    "turn.order": (
        fills(slots.NEXT_TURN, lambda state: state.turn),
        OPEN,
        "end",
        "turn",
        "away",
        "home",
    ),
    "turn.points": (
        fills(slots.TURN_DICE, Throw(dice=0, bonus=9)),
        BEFORE,
        "move g9 g10",
        "points",
        None,
        8,
    ),
    "move.way": (
        fills(slots.THROUGH, "opponents"),
        OPEN.but(away="3D2@g10"),
        "move g9 g11",
        "points",
        3,
        5,
    ),
    "move.path": (fills(slots.DIAGONAL, True), OPEN, "move g9 i11", "points", 3, 5),
    "sub.free": (
        lambda rule: rule.costs(Sub)(lambda *_: 1),
        BEFORE,
        "sub j9 2D3 pay base",
        "ball",
        None,
        "g9",
    ),
    "contrast.result": (
        fills(slots.CONTRAST, Contest(tie="defender")),
        CONTRAST,
        "roll 7; roll 7",
        "ball",
        "g11",
        "g12",
    ),
    "shot.result": (
        fills(slots.SHOT, Contest(Throw(dice=1))),
        SHOT,
        "roll 1; roll 1",
        "score",
        None,
        [1, 0],
    ),
    "goal-kick.procedure": (
        restart("goal-kick", spot=on("g3")),
        SHOT,
        "roll 2; roll 12",
        "ball",
        "h23",
        "g3",
    ),
    "free-kick.procedure": (
        restart("free-kick", spot=on("a2")),
        OPEN,
        "ref restart free-kick home",
        "ball",
        "g9",
        "a2",
    ),
    "penalty.procedure": (
        restart("penalty", spot=on("g20")),
        OPEN,
        "ref restart penalty home",
        "ball",
        "h19",
        "g20",
    ),
    "corner.square": (restart("corner", spot=on("b1")), CORNER, "", "ball", "a1", "b1"),
    "restart.free-reach": (
        restart("throw-in", reach=2),
        THROW_IN,
        "place h12 h16",
        "ball",
        "a8",
        None,
    ),
    "restart.square-taken": (
        fills(slots.STEP_ASIDE, lambda *_: Square("n1")),
        carrier_on("a8", "a9"),
        "play palla-fuori",
        "home",
        ["2P2@g0", "3D2@b8"],
        ["2P2@g0", "3D2@n1"],
    ),
    "restart.new-turn": (
        lambda rule: None,
        THROWER.reading(restart_cards="kept").but(away_hand="palla-fuori scatto"),
        "play scatto h12",
        "ball",
        None,
        "a8",
    ),
    "referee.correction": (
        fills(slots.SECOND_BOOKING, lambda *_: None),
        OPEN.but(home="4A2@g9"),
        "book g9; book g9",
        "home",
        ["2P2@g0"],
        ["2P2@g0", "4A2@g9"],
    ),
    "deck.base": (
        lambda rule: rule.effect("x", deck="base", copies=10),
        BEFORE,
        "play x",
        "ball",
        "unknown",
        "g9",
    ),
    "sub.discards": (
        lambda rule: None,
        BEFORE.but(home="4L2@g9").reading(libero_off="paid"),
        "sub g9 2D3",
        "ball",
        None,
        "g9",
    ),
    "card.base-roll": (refuses(Play), CONTRAST, "away play base-contrast", "ball", "g11", None),
    "card.volley-how": (refuses(Shoot), STRIKER, "play tiro-al-volo; shoot g23", "points", 7, None),
    "card.ricontrasta-how": (
        lambda rule: None,
        CONTRAST.then("roll 12; roll 2; home play ricontrasta"),
        "roll 7; roll 7",
        "ball",
        "g12",
        "g11",
    ),
    "out.who": (
        lambda rule: rule.effect("palla-fuori", "contrast"),
        carrier_on("b8", "c8"),
        "home play palla-fuori",
        "turn",
        None,
        "home",
    ),
    "out.band-how": (refuses(Play), carrier_on("b8", "c8"), "play palla-fuori", "ball", "a8", None),
    "throw-in.paid": (
        lambda rule: rule.costs(Pass)(lambda *_: 0),
        THROWER,
        "roll 7; pass a4",
        "points",
        9,
        13,
    ),
}
TESTED_SINGLY = {
    *("squad.two-starters", "hand.short-split", "match.stall", "match.toss-tie", "dice.sign"),
    "card.priority",
}


def test_every_guess_and_reading_has_a_case():
    cases = {*REFUSED_BY_OURS, *LEGAL_BY_OURS, *CHANGED, *REDONE, *TESTED_SINGLY}
    assert {rule.id for rule in BUILT_IN.values() if rule.basis.is_ours} - cases == set()


def made(rule_id, how):
    rule = Rule(rule_id, "Mine.")
    how(rule)
    return rule


@pytest.mark.slow
@pytest.mark.parametrize("rule", REDONE)
def test_the_new_rule_is_played(rule):
    how, scene, entries, fact, *expected = REDONE[rule]

    def outcome(scene):
        try:
            match = scene.match()
            for entry in filter(None, entries.split("; ")):
                match.enter(entry)
        except IllegalAction:
            return None
        except NotationError:
            return None if fact == "home" else "unknown"
        check_state(match.state)
        return match.position[fact]

    assert [outcome(scene), outcome(scene.under(rules=[made(rule, how)]))] == expected


def under(rule_id, how):
    return Ruleset().with_rules(made(rule_id, how))


def test_the_slots_that_no_scene_shows():
    tied = Match.new(ruleset=under("match.toss-tie", fills(slots.TIED_TOSS, lambda state: AWAY)))
    assert tied.enter("roll 7", "roll 7").position["turn"] == "away"
    loaded = KICKER.under(rules=[made("dice.sign", fills(slots.PLUS, Fraction(1, 3)))])
    rolls = chance_outcomes(loaded.state("away done; home done; away done"))
    assert sum(chance for roll, chance in rolls if roll.sign == "plus") == Fraction(1, 3)
    carrier_first = made("card.priority", fills(slots.FIRST_ASKED, lambda _, duel: duel.carrier))
    assert CONTRAST.due() == "away card-window"
    assert CONTRAST.under(rules=[carrier_first]).due() == "home card-window"
    brief = made("match.stall", fills(slots.CLOCK, lambda s: Finish() if s.number > 1 else None))
    assert (
        OPEN.under(rules=[brief]).match(clock=True).enter("end").state.result.reason == "full-time"
    )
    libero = "2P2 4L2 3D2 5T1 5T1 4C2 4C2 4A2"
    picking = Match.new(
        home=libero, kick_off="home", ruleset=under("hand.short-split", lambda _: 0)
    )
    assert picking.state.due == "pick-deck"


@pytest.mark.slow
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
    if rule != "restart.no-pass":  # without it, that coach can do nothing at all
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
        (Rule("pitch.one-per-square", "Two may share a square."), "cannot be replaced"),
        (Rule("contrast.result", "The challenger always wins."), r"provides\(slots.CONTRAST\)"),
        (Rule("move.path", "Footballers may run diagonally."), r"provides\(slots.DIAGONAL\)"),
        (Rule("penalty.procedure", "From the spot."), r'restart\("penalty", spot'),
        (Rule("zone.libero", "Anywhere."), r'role\("L"\)'),
        (Rule("pitch.size", "It is huge."), "has only words"),
        (Rule("card.volley-how", "It needs a pass."), "has only words"),
        (made("my.duel", fills(slots.CONTRAST, Contest())), "already the job of contrast.result"),
        (made("my.role", lambda rule: rule.role("A", "flank")), "already the job of zone.roles"),
        (made("my.kick", restart("corner", free_moves=1)), "already the job of restart.free-moves"),
        (made("move.way", fills(slots.THROUGH, "walls")), "cannot return 'walls'"),
        (made("my.card", lambda rule: rule.when(card="scato").does(print)), 'mean "scatto"'),
        (
            made("my.run", lambda rule: rule.allows(End, despite="card.held")(print)),
            "no such refusal",
        ),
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


@pytest.mark.slow
def test_ask_gives_the_number_that_a_rule_of_ones_own_makes():
    more = Rule("turn.more", "Every turn has 5 more points.")
    more.points(lambda state, points: points + 5)
    plain = Rule("throw-in.points", "A throw-in's points are two dice.")
    for rule, points in ((more, 20), (plain, 9)):
        reply = ask("throw-in, I rolled 4 and 5", Ruleset().with_rules(rule))
        assert reply.to_dict()["points"] == points


@pytest.mark.parametrize(
    ("rule", "question", "says"),
    [
        ("sub.cost", "I have 2 cards, can I bring on the libero", "It costs no cards"),
        ("out.band", "palla fuori 4 from the touchline and 6 from the goal line", "Throw-in"),
    ],
)
def test_ask_gives_no_verdict_of_a_rule_that_was_replaced(rule, question, says):
    assert says in ask(question, Ruleset().with_rules(Rule(rule, "Mine."))).message


@pytest.mark.parametrize(
    ("rule", "entry"), [("card.draw", "draw base"), ("sub.when", "sub j9 2D3")]
)
def test_nothing_comes_between_done_and_the_dice(rule, entry):
    scene = replacing(BEFORE, rule).then("done")
    assert not scene.ruling(entry)
    check_state(scene.state())


def test_a_penalty_is_set_up_as_the_free_kick_in_play():
    rule = Rule("free-kick.procedure", "The defenders move first.")
    rule.restart("free-kick", spot=lambda state, side, near: state.ball, takers_move_first=False)
    state = OPEN.under(rules=[rule]).state("ref restart penalty home; taker g9")
    assert state.asked is Side.AWAY


FIRST_TO_THREE = """
from calcio_zona import Rule, slots
rule = Rule("match.length", "The first to three goals wins.")
rule.provides(slots.LAST_GOAL, lambda state, score: max(score) >= 3)
"""


def test_whatever_speaks_of_the_length_follows_the_rule(run, tmp_path):
    (tmp_path / "three.py").write_text(FIRST_TO_THREE)
    assert "4 goals" not in run("new m.toml --rules three.py").out
    assert "4 goals" not in run("rules --basics --rules three.py").out
    assert "would have ended sooner" in run("do m.toml 'ref score 5 0' --rules three.py").out
    scene = OPEN.under(rules=load_rules(tmp_path / "three.py"))
    assert scene.but(score="2-2").state().score == (2, 2)
    with pytest.raises(ImpossiblePosition):
        scene.but(score="3-0").state()


def test_odds_ask_for_the_points_where_they_count(run, tmp_path):
    (tmp_path / "left.py").write_text(
        "from calcio_zona import Rule\n"
        "rule = Rule('shot.left', 'The points left over join a shot.')\n"
        "rule.adds_to_total(lambda state, duel, side: state.points * (side is duel.carrier))\n"
    )
    for entry in ("", "'shoot g23'"):
        line = f"odds --home A@g19 --ball g19 --rules left.py {entry}"
        assert "Give them with --points" in run(line).err
        # With none left over, his 2 meets the keeper's 2, and a tie is saved.
        assert "575/1296" in run(f"{line} --points 4").out


def test_changes_that_come_with_no_news_report_themselves():
    rule = Rule("card.dribble", "He wins, and has a free kick.")
    dribble = rule.effect("dribble", "contrast", "carrier", deck="02l", copies=2)
    rule.when(card=dribble).does(lambda state, side, play: Settle(side))
    other = Rule("contrast.foul", "The winner has a free kick.")
    other.settles(lambda state, duel, winner: NewTurn(winner, "free-kick"))
    said = CONTRAST.under(rules=[rule, other]).ruling("home play dribble").message
    assert "Home plays Dribble. Home wins it. Free kick to home." in said


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["deck.base", "card.moment", "card.base-timing", "card.window"])
def test_cards_still_play_soundly_without_a_rule_of_theirs(rule):
    check_rules(*replacing(OPEN, rule).state().ruleset.outside, count=45, seed=5)
