"""`ask` and `judge` cannot disagree. The positions here are not those of `ask`'s own scenes."""

from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from calcio_zona import (
    Cross,
    Play,
    Rule,
    Ruleset,
    Side,
    Square,
    ask,
    judge,
    load_rules,
    load_ruleset,
    total,
)
from calcio_zona.advice.ask.disputes import DISPUTES
from calcio_zona.advice.consult import topics, totals
from calcio_zona.advice.consult.steps import steps_after
from calcio_zona.engine import settled
from calcio_zona.model.cards import During
from calcio_zona.model.footballers import Mark
from calcio_zona.testing import rulesets
from tests.advice.test_consultation import consult

EXAMPLES = Path(__file__).parents[2] / "examples"
BIG_BOX = load_ruleset(EXAMPLES / "big_box.toml")
WITH_RULES = {
    name: Ruleset().with_rules(load_rules(EXAMPLES / f"{name}.py"))
    for name in ("expansion_02", "foul", "lob", "offside", "quick_contrast")
}


def forbidding(kind, when=lambda state, action: True):
    rule = Rule("house.no", "That is not done here.")
    refusal = rule.refusal("Not here.")
    rule.forbids(kind)(lambda state, side, action: refusal() if when(state, action) else None)
    return Ruleset().with_rules(rule)


def generous():
    rule = Rule("house.more", "Midfielders add 1, turns have 2 more points, and no shot goes in.")
    rule.adds_to_total(lambda state, duel, side: int(state.at(duel.squares[side]).mark.role == "C"))
    rule.points(lambda state, points: points + 2)
    rule.decides(lambda state, duel, winner: duel.carrier.other if duel.is_shot else winner)
    return Ruleset().with_rules(rule)


NAMED = {
    "default": Ruleset(),
    "big_box": BIG_BOX,
    **WITH_RULES,
    "no-cross": forbidding(Cross),
    "no-cards": forbidding(Play),
    "generous": generous(),
}


def agree_on_actions(ruleset):
    pitch = ruleset.game.pitch
    end = pitch.ranks
    last = Square.at(pitch.files - 1, end)
    flag = {"home": f"4C0@{last}", "ball": str(last), "restart": "corner"}
    bend = Square.at(pitch.files - 3, end - 2)
    throw = {"home": "4C0@a4", "ball": "a4", "restart": "throw-in"}
    cases = {
        "can I cross on a plus at a corner": (f"cross {bend}", flag | {"sign": "plus"}),
        "can I cross on a minus at a corner": (f"cross {bend}", flag | {"sign": "minus"}),
        "can I pass over an opponent at a throw-in": ("pass c4", throw | {"away": "4D0@b4"}),
        "can I pass to an empty square at a throw-in": ("pass e4", throw),
    }
    for question, (entry, sketch) in cases.items():
        ruling = judge(entry, ruleset=ruleset, turn="home", points=99, **sketch)
        assert ask(question, ruleset).yes is ruling.legal, question


def agree_on_cards(ruleset):
    game = ruleset.game
    for card in game.cards.values():
        effect = game.effects[card.effect]
        if effect.during is not During.TURN:
            continue
        entry = f"home play {card.name} {'c4' * effect.on_footballer}"
        for when, points in (("before-dice", None), ("just-after", 9)):
            for played in ("", *game.decks):
                sketch = {
                    "home": "4C0@c4",
                    "ball": "c4",
                    "home_hand": card.name,
                    "home_played": played,
                }
                sketch |= {"points": points} if points else {}
                if played and sum(c.copies for c in game.decks[played]) < 3:
                    continue
                ruling = judge(entry, ruleset=ruleset, turn="home", **sketch)
                facts = {"card": card.name, "when": when, "played": played or "none"}
                answer = consult(topics.CARD, ruleset, True, during="turn", **facts).answer
                assert answer.legal == ruling.legal, (card, when, played)


def agree_on_palla_fuori(ruleset):
    game = ruleset.game
    pitch = game.pitch
    card = next((c.name for c in game.cards.values() if c.effect == "palla-fuori"), None)
    for touchline, goal_line, end in ((1, 3, "own"), (2, 1, "own"), (2, 1, "other"), (3, 3, "own")):
        rank = pitch.ranks + 1 - goal_line if end == "own" else goal_line  # away has the ball
        square = Square.at(pitch.files - touchline, rank)
        beside = Square.at(square.file, rank + (1 if rank < 4 else -1))
        if card != "palla-fuori" or square not in pitch.field or beside not in pitch.field:
            continue
        sketch = {
            "home": f"4C0@{beside}",
            "away": f"4C0@{square}",
            "ball": str(square),
            "points": 99,
        }
        ruling = judge(f"contrast {beside}", f"play {card}", ruleset=ruleset, turn="home", **sketch)
        facts = {"touchline": touchline, "goal_line": goal_line, "end": end}
        in_front = "yes" if square.file in pitch.goal_files else "no"
        answer = consult(topics.OUT, ruleset, in_front=in_front, **facts).answer
        assert (answer.legal, answer.outcome.get("restart")) == (
            ruling.legal,
            ruling.position["restart"],
        )
        assert steps_after(answer) or not answer.outcome


def agree_on_numbers(ruleset):
    game = ruleset.game
    edge = str(Square.at(game.pitch.files - 1, 4))
    thrown = judge("roll 4 5", ruleset=ruleset, home=f"4C0@{edge}", ball=edge, restart="throw-in")
    assert ask("throw-in 4 5", ruleset).to_dict()["points"] == thrown.state.points

    for mark in (Mark(4, "C", 2), Mark(5, "T", 1)):
        sketch = {
            "home": f"{mark}@a4",
            "away": "4D0@a5",
            "ball": "a5",
            "turn": "home",
            "points": 99,
        }
        state = judge("contrast a4", ruleset=ruleset, **sketch).state
        if "a4" in map(str, game.pitch.flanks):
            added = total(state, state.duel, Side.HOME).value
            assert totals.bonus_there(mark, "flank", game).outcome == {"bonus": added}

    for mark in game.called_up[:1]:
        for held in (2, 3):
            sketch = {
                "home": "4C0@a4",
                "ball": "a4",
                "restart": "throw-in",
                "home_hand": "base " * held,
            }
            ways = (
                f"sub a4 {mark} pay {n} base" if n else f"sub a4 {mark}" for n in range(held + 1)
            )
            can = any(judge(way, ruleset=ruleset, **sketch) for way in ways)
            assert consult(topics.SUB, ruleset, on=mark, off="4C0", cards=held).answer.legal == can


def agree_on_a_save(ruleset):
    game = ruleset.game
    goal = game.pitch.keeper_square(Side.AWAY)
    ball = Square.at(goal.file, game.pitch.ranks - 2)
    sketch = {"home": f"1A0@{ball}", "away": f"1P0@{goal}", "ball": str(ball), "points": 99}
    for shot, save in ((6, 5), (6, 6), (5, 6)):
        entries = (f"shoot {goal}", f"roll {shot}", f"roll {save}")
        ruling = judge(*entries, ruleset=ruleset, **sketch)
        if ruling and (state := settled(ruling.state)).restart is not None:
            lost = totals.long_shot(2, game).outcome["lost"]
            answer = totals.save(shot - lost, save, None, game)
            assert answer.outcome["goal"] == (state.score == (1, 0))


CHECKS = (agree_on_actions, agree_on_cards, agree_on_palla_fuori, agree_on_numbers, agree_on_a_save)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMED)
@pytest.mark.parametrize("check", CHECKS)
def test_under_the_examples(check, name):
    check(NAMED[name])


@pytest.mark.slow
@settings(max_examples=15, phases=[Phase.generate])  # shrinking a ruleset takes minutes
@given(st.sampled_from([Ruleset(), *WITH_RULES.values()]).flatmap(rulesets))
def test_under_any_ruleset(ruleset):
    for check in CHECKS:
        check(ruleset)


def test_a_second_card_under_a_box_that_allows_one_of_each_deck():
    reply = ask("can I play two cards in a turn", BIG_BOX)
    assert reply.consultation.outlook == {"two-decks": "Yes", "one-deck": "No"}
    assert "card.limit-scope" in [each.rule for each in reply.answers]


@pytest.mark.slow
def test_a_rule_that_forbids_crosses_is_the_answer():
    ruleset = NAMED["no-cross"]
    for question in ("can I cross on a plus", "can I cross"):
        reply = ask(question, ruleset)
        assert (reply.yes, reply.rule, reply.certainty) == (False, "house.no", "custom")
    assert ask("corner 3 4 plus", ruleset).to_dict()["cross"] is False


def test_a_stored_dispute_gives_way_to_a_rule_that_turns_its_scene():
    number = str(list(DISPUTES).index("cross-bend") + 1)
    assert ask(number, WITH_RULES["offside"]).opening == ask(number).opening != ""
    reply = ask(number, NAMED["no-cross"])
    assert (reply.opening, reply.rule) == ("", "house.no")


@pytest.mark.parametrize(
    ("ruleset", "question", "yes"),
    [
        (BIG_BOX, "can I play sprint after the dice", False),  # a base card there, and no scatto
        (BIG_BOX, "can I play tackle duro before the dice", True),
        (BIG_BOX, "posso giocare fallo tattico dopo i dadi", False),
        (WITH_RULES["lob"], "can I play lob after the dice", True),
        (WITH_RULES["expansion_02"], "can I play nutmeg in my opponent's turn", False),
    ],
)
def test_a_card_is_asked_about_by_its_own_name(ruleset, question, yes):
    assert ask(question, ruleset).yes is yes


@pytest.mark.slow
def test_a_scene_that_the_board_has_no_room_for_leaves_the_rule_to_answer():
    narrow = Ruleset(pitch={"files": 8, "flank": 1, "goal": "on-pitch"})
    reply = ask("palla fuori 4 from the touchline and 1 from the goal line", narrow)
    assert reply.covered and reply.worked is None
    assert ask("corner 3 4 plus", narrow).to_dict()["over_opponents"]


def test_a_card_of_ones_own_joins_a_shot():
    assert ask("shot 10, save 11, bordata", BIG_BOX).to_dict()["shot"] == 13
    assert totals.save(10, 11, "bordata", BIG_BOX.game).outcome["goal"]
    assert totals.save(10, 11, "pressing", BIG_BOX.game).outcome == {
        "goal": False,
        "shot": 8,
        "save": 11,
    }
    assert not totals.save(10, 11, "scatto", BIG_BOX.game).legal


def test_a_role_of_ones_own_has_its_bonus_where_its_rule_says():
    game, playmaker = WITH_RULES["expansion_02"].game, Mark(4, "R", 2)
    assert totals.bonus_there(playmaker, "own-half", game).outcome == {"bonus": 0}
    assert totals.bonus_there(playmaker, "midfield", game).withheld
    assert consult(topics.BONUS, game.ruleset, mark=playmaker).question.fact is totals.WHERE
