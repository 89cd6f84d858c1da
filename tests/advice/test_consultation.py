"""A consultation answers only what holds for every unstated fact, and otherwise asks."""

from itertools import product

import pytest

from calcio_zona import Play, Rule, Ruleset, ask, judge
from calcio_zona.advice.consult import cards, kicks, topics
from calcio_zona.advice.consult.consultation import AskedTopic, Consultation
from calcio_zona.advice.consult.decisions import Decision
from calcio_zona.advice.consult.facts import Fact, Proviso, quoting
from calcio_zona.advice.consult.steps import steps_after
from calcio_zona.model.events import Sentence
from calcio_zona.model.state import Phase
from calcio_zona.text.voice import Voice

TOPICS = {name: each for name, each in vars(topics).items() if isinstance(each, AskedTopic)}


def consult(topic, ruleset=None, briefly=False, **facts):
    stated = {name.replace("_", "-"): str(value) for name, value in facts.items()}
    return Consultation(topic, (ruleset or Ruleset()).game, Voice(), stated, briefly=briefly)


# The mechanism, on a topic of two coins.

FIRST, SECOND = (Fact(name, Sentence(name), quoting(Sentence("{value}"))) for name in "ab")


def coins(is_legal, proviso=None):
    def play(facts, game):
        first, second = facts.of(FIRST, "ht"), facts.of(SECOND, "ht", proviso)
        return Decision(is_legal(first, second), (), ("turn.order",))

    return AskedTopic(play)


def test_a_fact_is_asked_for_only_if_the_answer_turns_on_it():
    assert consult(coins(lambda a, b: True)).answer.legal
    assert consult(coins(lambda a, b: b == "h")).question.fact is SECOND
    both = coins(lambda a, b: a == b == "h")
    assert consult(both).outlook == {"h": "It depends", "t": "No"}
    assert consult(both, a="h").outlook == {"h": "Yes", "t": "No"}


def test_only_a_yes_may_stand_on_a_proviso_and_it_says_so():
    heads = Proviso(("h",), Sentence("it is heads"))
    assert (
        consult(coins(lambda a, b: b == "h", heads), briefly=True).heading == "Yes, if it is heads"
    )
    assert consult(coins(lambda a, b: True, heads), briefly=True).heading == "Yes"
    assert consult(coins(lambda a, b: b == "t", heads), briefly=True).question.fact is SECOND
    assert consult(coins(lambda a, b: b == "h", heads)).question.fact is SECOND


def test_a_stated_fact_can_be_taken_back_and_a_stray_choice_is_asked_again():
    asked = consult(coins(lambda a, b: a == "h"), a="t")
    assert asked.answer.legal is False and asked.given == {FIRST: "T"}
    for value in ("", "edge"):
        assert asked.choosing(FIRST, value).question.fact is FIRST


# Every path, under every choice.


def one_change_each():
    """The default, each reading, and each choice that a setting offers."""
    usual = Ruleset().game
    yield pytest.param(usual, id="default")
    for path, setting in usual.settings.items():
        for value in dict.fromkeys([*setting.choices, *setting.alternatives]):
            if value != setting.of(usual):
                yield pytest.param(usual.with_value(path, value), id=f"{path}={value}")


def ends(asked):
    """Each answer that a consultation can reach. Of a run of numbers, the ends and middle do."""
    if (need := asked.question) is None:
        yield asked
        return
    assert need.fact.name not in asked.chosen and len(need.values) > 1
    values = need.values
    if len(values) > 7 and values[-1].isdigit():
        values = values[0], values[len(values) // 2], values[-1]
    for value in values:
        yield from ends(asked.choosing(need.fact, value))


@pytest.mark.slow
@pytest.mark.parametrize("game", [*one_change_each()])
def test_every_path_of_every_topic_ends_in_an_answer(game):
    for name, topic in TOPICS.items():
        for end in ends(Consultation(topic, game, Voice("it"))):
            answer = end.answer
            assert end.heading and end.title and not answer.decision.withheld, (name, end.chosen)
            assert answer.message or "winner" in answer.outcome
            assert all(step.text for step in steps_after(answer))


@pytest.mark.slow
@pytest.mark.parametrize("game", [*one_change_each()])
def test_an_earlier_card_never_makes_a_card_legal(game):
    times = ("before-dice", "just-after", "action-since")
    for card, during, when in product(game.playable, cards.MOMENTS, times):
        facts = {"card": card, "during": during, "when": when, "winner": "them"}

        def is_legal(played, other_played, facts=facts):
            earlier = {"played": played, "other-played": other_played}
            return Consultation(topics.CARD, game, Voice(), facts | earlier).heading != "No"

        if not is_legal("none", "none"):
            earlier = [("01l", "none"), ("base", "none"), ("none", "01l"), ("none", "base")]
            assert not any(is_legal(*each) for each in earlier), facts


# The default's answers, as the leaflet gives them.

# For a coach who has played no card: before the dice, just after them, and after a further action.
# A dot is a case that the leaflet leaves open. Every moment that is not listed is a no.
LEAFLET_ON_CARDS = {
    "palla-fuori": {"challenger": "yyn"},
    "ricontrasta": {"carrier": "nyn", "challenger": "nyn"},
    "adrenalina": {"keeper": "yyn"},
    "scatto": {"turn": "yy.", "challenger": "...", "shooter": "...", "other-turn": "..."},
    "tiro-al-volo": {"turn": "yy.", "challenger": "...", "shooter": "..n"},
    "tiro-ad-effetto": {"turn": "yy.", "challenger": "...", "shooter": "..n"},
    "base": {"turn": "ynn", "other-turn": ".nn", **dict.fromkeys(cards.MOMENTS[2:], ".nn")},
}


@pytest.mark.parametrize("card", LEAFLET_ON_CARDS)
def test_a_cards_moments_are_the_leaflets(card):
    for during in cards.MOMENTS:
        row = LEAFLET_ON_CARDS[card].get(during, "nnn")
        for when, wanted in zip(("before-dice", "just-after", "action-since"), row, strict=True):
            facts = {"card": card, "during": during, "when": when}
            first = consult(topics.CARD, **facts, played="none").answer
            assert wanted in (".", "y" if first.legal else "n"), facts
            own_deck = "base" if card == "base" else "01l"
            assert consult(topics.CARD, **facts, played=own_deck).answer.legal is False


@pytest.mark.parametrize("end", ["own", "other"])
def test_palla_fuori_gives_the_leaflets_restarts(end):
    over_the_goal_line = {"own": "corner", "other": "goal-kick"}[end]
    for touchline, goal_line in product(range(1, 6), repeat=2):
        nearer = "throw-in" if touchline <= goal_line else over_the_goal_line
        answer = consult(topics.OUT, touchline=touchline, goal_line=goal_line, end=end).answer
        assert answer.outcome.get("restart") == (nearer if min(touchline, goal_line) <= 2 else None)
        assert answer.outcome.get("to", "opponent") == "opponent"


@pytest.mark.parametrize(
    ("topic", "facts", "heading"),
    [
        ("RESTART", {"restart": "throw-in", "dice": 2}, "8 points"),
        ("POINTS", {"restart": "corner", "dice": 12}, "18 points"),
        ("KICK", {"restart": "corner", "kick": "cross", "sign": "plus"}, "Yes"),
        ("KICK", {"kick": "cross", "sign": "minus"}, "No"),
        ("KICK", {"restart": "throw-in", "kick": "cross"}, "No"),
        ("KICK", {"restart": "corner", "kick": "pass-over", "sign": "plus"}, "Yes"),
        ("KICK", {"restart": "corner", "kick": "pass-over", "sign": "minus"}, "No"),
        ("KICK", {"restart": "corner", "kick": "later-shot"}, "Yes"),
        ("KICK", {"restart": "throw-in", "kick": "pass"}, "Yes"),
        ("KICK", {"restart": "throw-in", "kick": "run-first"}, "No"),
        ("KICK", {"restart": "throw-in", "kick": "shot-at-once"}, "No"),
        ("KICK", {"restart": "throw-in", "kick": "carry"}, "No"),
        ("SECOND_CARD", {"decks": "one-deck"}, "No"),
        ("HAND", {"liberos": 0}, "You start with 5 cards"),
        ("HAND", {"liberos": 1}, "You start with 2 cards"),
        ("LIBERO", {"libero": "comes-on"}, "Discard 3 cards"),
        ("LIBERO", {"libero": "bonus", "where": "own-half"}, "He has his bonus"),
        ("LIBERO", {"libero": "bonus", "where": "other-half"}, "No bonus"),
        ("AFFORDING", {"cards": 2}, "No"),
        ("AFFORDING", {"cards": 3}, "Yes"),
    ],
)
def test_the_leaflets_other_answers(topic, facts, heading):
    assert consult(TOPICS[topic], **facts).heading == heading


# Facts that a hidden scene must not supply.


@pytest.mark.parametrize(
    "facts",
    [
        {"card": "scatto", "when": "after-dice", "played": "adrenalina"},
        {"card": "scatto", "when": "action-since"},
        {"card": "base-move", "when": "action-since"},
        {"card": "base", "when": "action-since"},
    ],
)
def test_a_scene_does_not_play_on_into_the_next_turn(facts):
    assert consult(topics.CARD, briefly=True, during="keeper", **facts).answer.legal is False


def test_a_throw_in_is_tried_on_every_rank_that_was_not_ruled_out():
    rule = Rule("house.long-throw", "A throw-in in the last third has 3 more points.")
    rule.points(lambda state, points: points + 3 * (state.ball.rank > 15))
    ruleset = Ruleset().with_rules(rule)
    assert ask("throw-in in my own half, I rolled 4 and 5", ruleset).to_dict()["points"] == 15
    anywhere = ask("throw-in, I rolled 4 and 5", ruleset)
    assert anywhere.missing == ["half"] and "points" not in anywhere.to_dict()
    assert anywhere.consultation.outlook == {"own-half": "15 points", "other-half": "You decide"}


def test_a_card_is_tried_after_every_kind_of_dice():
    rule = Rule("card.second-wind", "Second wind follows a contrast's dice, and no others.")
    effect = rule.effect("second-wind", "any", deck="02", copies=4)
    refusal = rule.refusal("Only after a contrast's dice.")

    @rule.when(card=effect).times
    def after_a_contrast(moment, card):
        return None if moment.phase is Phase.ROLLED and not moment.is_shot else refusal()

    reply = ask("can I play second wind after the dice", Ruleset().with_rules(rule))
    outlook = reply.consultation.outlook
    assert (reply.yes, reply.missing, outlook["turn"]) == (None, ["during"], "No")
    assert outlook["carrier"].startswith("Yes")


def test_a_rule_that_holds_in_one_half_makes_it_ask_for_the_half():
    rule = Rule("house.no", "No card is played in the other half.")
    refusal = rule.refusal("Not here.")
    rule.forbids(Play)(
        lambda state, side, _: None if state.ball in state.pitch.halves[side] else refusal()
    )
    reply = ask("can I play scatto after the dice", Ruleset().with_rules(rule))
    assert (reply.yes, reply.missing) == (None, ["half"])
    assert reply.consultation.outlook["other-half"] == "No"


# One case has one certainty, at whichever door.

TURN = {"home": "4C0@g9 4C0@j9", "ball": "g9", "turn": "home", "points": 7}
DUEL = {"home": "4C0@b5", "away": "4C0@c5", "ball": "b5", "turn": "away", "points": 5}
SHOT = {"home": "4C0@h21", "away": "2P0@h23", "ball": "h21", "points": 5}
FLAG = {"home": "4C0@a22 4C0@a19", "away": "4C0@a21", "ball": "a22", "restart": "corner"}
THROW = {"home": "4C0@a16 4C0@d9", "ball": "a16", "restart": "throw-in", "points": 30}
LOST = "contrast c5; roll 4; roll 10"


@pytest.mark.parametrize(
    ("topic", "facts", "entries", "sketch"),
    [
        ("CARD", "scatto turn just-after none", "play scatto g9", TURN),
        ("CARD", "scatto turn action-since none", "move j9 j10; play scatto g9", TURN),
        ("CARD", "scatto other-turn just-after none", "home play scatto b5", DUEL),
        ("CARD", "scatto turn just-after 01l", "play scatto g9; play scatto j9", TURN),
        ("CARD", "scatto turn just-after base", "play scatto g9", TURN | {"home_played": "base"}),
        ("CARD", "base turn just-after none", "home play base", TURN),
        ("CARD", "tiro-al-volo turn just-after none", "play tiro-al-volo", TURN),
        ("CARD", "ricontrasta challenger just-after none", f"{LOST}; away play ricontrasta", DUEL),
        (
            "CARD",
            "ricontrasta carrier before-dice none",
            "contrast c5; home play ricontrasta",
            DUEL,
        ),
        (
            "CARD",
            "ricontrasta challenger action-since none",
            f"{LOST}; move c5 d5; away play ricontrasta",
            DUEL,
        ),
        ("CARD", "palla-fuori challenger before-dice none", "contrast c5; play palla-fuori", DUEL),
        ("CARD", "palla-fuori challenger just-after none", f"{LOST}; away play palla-fuori", DUEL),
        (
            "CARD",
            "palla-fuori carrier before-dice none",
            "contrast c5; home play palla-fuori",
            DUEL,
        ),
        ("CARD", "adrenalina keeper before-dice none", "shoot h23; away play adrenalina", SHOT),
        ("CARD", "adrenalina shooter before-dice none", "shoot h23; home play adrenalina", SHOT),
        (
            "CARD",
            "adrenalina keeper just-after none",
            "shoot h23; roll 10; roll 4; away play adrenalina",
            SHOT,
        ),
        ("KICK", "corner cross plus", "cross d20", FLAG | {"points": 30, "sign": "plus"}),
        ("KICK", "corner cross minus", "cross d20", FLAG | {"points": 30, "sign": "minus"}),
        ("KICK", "corner pass-over plus", "pass a20", FLAG | {"points": 30, "sign": "plus"}),
        ("KICK", "corner pass-over minus", "pass a20", FLAG | {"points": 30, "sign": "minus"}),
        ("KICK", "corner run-first plus", "move a19 a18", FLAG | {"points": 30, "sign": "plus"}),
        ("KICK", "corner carry plus", "move a22 b22", FLAG | {"points": 30, "sign": "plus"}),
        ("KICK", "throw-in pass -", "pass c16", THROW),
        ("KICK", "throw-in run-first -", "move d9 d10", THROW),
        ("KICK", "throw-in shot-at-once -", "shoot h23", THROW),
        ("OUT", "2 5 own", "contrast c5; play palla-fuori", DUEL),
        ("OUT", "3 1 own", "contrast c2; play palla-fuori", {"ball": "c1"}),
        ("OUT", "7 1 own", "contrast g2; play palla-fuori", {"ball": "g1"}),
        ("OUT", "3 3 own", "contrast c4; play palla-fuori", {"ball": "c3"}),
        ("RESTART", "corner 7 plus", "roll 7 plus", FLAG),
        ("RESTART", "throw-in 7", "roll 7", THROW | {"points": None}),
    ],
)
def test_ask_is_as_sure_as_judge(topic, facts, entries, sketch):
    names = {
        "CARD": ("card", "during", "when", "played"),
        "KICK": ("restart", "kick", "sign"),
        "OUT": ("touchline", "goal_line", "end"),
        "RESTART": ("restart", "dice", "sign"),
    }
    if sketch.keys() == {"ball"}:
        beside = entries.split(";")[0].split()[1]
        sketch = DUEL | sketch | {"home": f"4C0@{sketch['ball']}", "away": f"4C0@{beside}"}
    stated = dict(zip(names[topic], facts.split(), strict=False))
    answer, ruling = consult(TOPICS[topic], **stated).answer, judge(entries, **sketch)
    assert ruling.entry == entries.count(";") + 1
    assert (answer.legal, answer.certainty) == (ruling.legal, ruling.certainty)


@pytest.mark.parametrize(
    ("entries", "sketch", "ours"),
    [
        ("play scatto g9; move g9 g15", TURN, "what Scatto's squares cost (our reading)"),
        ("move g9 g11", TURN, "the cost (our guess)"),
        ("contrast c5; play palla-fuori", DUEL | {"home": "4C0@b5 4C0@a5"}, "stepping aside (our"),
    ],
)
def test_the_authors_name_covers_no_figure_or_step_of_ours(entries, sketch, ours):
    assert ours in judge(entries, **sketch).how_sure.partition("except for")[2]


def test_where_all_is_printed_nothing_is_excepted():
    sure = judge("contrast c5; play palla-fuori", **DUEL).how_sure
    assert sure == "That is printed in the 01L leaflet."


@pytest.mark.parametrize("card", ["scatto", "palla-fuori", "adrenalina"])
def test_my_half_is_the_askers_whoever_has_the_ball(card):
    rule = Rule("card.own-half", "A card is played only with the ball in one's own half.")
    no = rule.refusal("Not in your half.")
    rule.forbids(Play)(
        lambda state, side, _: None if state.ball in state.pitch.halves[side] else no()
    )
    asked = consult(topics.CARD, Ruleset().with_rules(rule), True, card=card, when="after-dice")
    headings = {half: heading.split(",")[0] for half, heading in asked.outlook.items()}
    assert headings == {"own-half": "Yes", "other-half": "No"}


@pytest.mark.parametrize("question", ["can I play scatto after the dice", "throw-in 4 5"])
def test_a_rule_on_the_balls_file_leaves_the_answer_to_judge(question):
    rule = Rule("house.first-file", "On file a there are two more points, and no cards.")
    no = rule.refusal("The ball is on file a.")
    rule.forbids(Play)(lambda state, side, _: None if state.ball.file else no())
    rule.points(lambda state, points: points if state.ball.file else points + 2)
    reply = ask(question, Ruleset().with_rules(rule))
    assert reply.yes is None and "`judge`" in reply.opening


def test_a_fact_that_is_taken_back_is_asked_for_even_if_it_turns_nothing():
    asked = consult(topics.KICK, kick="shot-at-once", restart="throw-in")
    assert asked.choosing(kicks.RESTART, "").question.fact is kicks.RESTART
