"""The companion's rulings: few taps away, as in a refereed match, and the owner's words first."""

import runpy
from itertools import product
from random import Random

import pytest

from calcio_zona import Match, Ruleset, ask, judge
from calcio_zona.advice.consult.decisions import Answer
from calcio_zona.text.voice import Voice
from calcio_zona.web.companion.rulings import TOPICS, help_with
from tests.scene import ROOT

RULESETS = {
    "usual": Ruleset(),
    "classic": Ruleset(
        pitch={"files": 15, "ranks": 24, "goal_width": 3},
        contrast={"dice": 1, "tie": "challenger", "lost": "ends-turn"},
        shot={"tie": "shooter", "keeper_away": "no-bonus"},
        goal_kick={"bonus": 6},
        readings={"card_limit": "per-deck", "goal_mouth": "refused"},
    ),
    "quick": Ruleset(
        pitch={"files": 13, "ranks": 21, "goal_width": 5},
        contrast={"tie": "sign-die"},
        shot={"dice": 1, "after_save": "play-on"},
        readings={"card_limit": "shared", "taker": "counted", "turn_cards": "before-action"},
    ),
}
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


@pytest.fixture
def quickly(monkeypatch):
    """Finding how sure a ruling is takes most of its time."""
    monkeypatch.setattr(Answer, "sureness", lambda answer, way: "")


def helped(topic, ruleset=None, lang="en", **facts):
    if "square" in facts:  # whose end it is, then the squares from that line and from the side
        facts |= dict(
            zip(("end", "goal_line", "touchline"), facts.pop("square").split(), strict=True)
        )
    facts = {name.replace("_", "-"): str(value) for name, value in facts.items()}
    return help_with(topic, facts, (ruleset or Ruleset()).game, Voice(lang))


def heading(topic, ruleset=None, **facts):
    return helped(topic, ruleset, **facts)["rulings"][-1]["heading"]


@pytest.mark.slow
@every_ruleset
@pytest.mark.parametrize("topic", TOPICS)
def test_every_ruling_is_at_most_five_taps_away(quickly, topic, ruleset):
    """The first tap is the topic's own. Each of its first answers is tried, and then any."""
    rng, first = Random(1), helped(topic, ruleset)["question"]
    for option in first["options"]:
        facts, taps, lang = dict(option["facts"]), 2, rng.choice(["en", "it"])
        while question := (reached := helped(topic, ruleset, lang, **facts))["question"]:
            assert not facts.get(question["fact"])
            facts |= rng.choice(question["options"])["facts"]
            taps += 1
        # With one card between the coaches, it must ask about the other coach's too.
        most = 6 if topic == "card" and ruleset is not RULESETS["usual"] else 5
        assert reached["rulings"] and taps <= most, facts


@every_ruleset
def test_palla_fuori_agrees_with_a_refereed_match_on_every_square(quickly, ruleset):
    ranks = ruleset.pitch.ranks
    for option in helped("out", ruleset)["question"]["options"]:
        facts, post = option["facts"], ruleset.game.pitch.goal_files[0]
        file = post if facts["in-front"] == "yes" else int(facts["touchline"][0]) - 1
        end, rank = facts["end"] or "own", int(facts["goal-line"][0])
        rank, letter = rank if end == "own" else ranks + 1 - rank, chr(97 + file)
        ball, beside = f"{letter}{rank}", f"{letter}{rank + (1 if end == 'own' else -1)}"
        sketch = {"home": f"3D2@{ball}", "away": f"4A2@{beside}", "ball": ball, "points": 5}
        ruled = judge(f"contrast {beside}", "play palla-fuori", ruleset=ruleset, **sketch)
        restart = ruled.position["restart"] if ruled else "none"
        shown = helped("out", ruleset, **facts)["rulings"][0]
        assert option["tone"] == restart and shown["tone"] == (restart if ruled else "no"), ball


@pytest.mark.parametrize(
    ("square", "restart"),
    [("own 2 2", "Throw-in"), ("own 1 2", "Corner"), ("other 2 3+", "Goal kick")],
)
def test_the_leaflets_three_restarts(quickly, square, restart):
    assert helped("out", square=square)["rulings"][0]["heading"] == restart


@pytest.mark.slow
def test_a_corner_has_its_steps_its_sum_and_its_cross():
    corner, points = helped("out", square="own 1 3+", dice=7, sign="plus")["rulings"]
    assert (
        any("up to 4" in step["text"] for step in corner["steps"])
        and points["heading"] == "13 points"
    )
    assert points["picture"]["way"][:5] == [(0, 0), (1, 1), (2, 2), (3, 2), (4, 2)]
    assert "printed" in points["sure"]
    assert "picture" not in helped("out", square="own 1 3+", dice=7, sign="minus")["rulings"][1]


def test_a_goal_kick_follows_the_ruleset_and_owns_up_to_a_guess(quickly):
    facts = {"square": "other 1 3+", "in_front": "no", "dice": 7, "sign": "plus"}
    assert heading("out", RULESETS["classic"], **facts) == "13 points"
    kick, points = helped("out", **facts)["rulings"]
    assert points["heading"] == "7 points"
    assert [step["basis"] for step in kick["steps"]] == ["our guess"] * 3
    assert "add" not in kick["steps"][1]["text"]


@pytest.mark.parametrize(
    ("table", "roll", "bases"),
    [
        (
            {"turn": {"dice": 3}, "goal_kick": {"bonus": 3}},
            "Roll 3 dice and the +/- die, and add 3. On plus",
            ["our guess", "partly your rule, partly our guess", "our guess"],
        ),
        (
            {"turn": {"dice": 1}, "goal_kick": {"bonus": 6, "sign": False}},
            "Roll 1 die, and add 6.",
            ["our guess", "your rule", "our guess"],
        ),
    ],
)
def test_an_owners_numbers_make_only_a_goal_kicks_roll_his(quickly, table, roll, bases):
    steps = helped("out", Ruleset(**table), square="other 1 3+")["rulings"][0]["steps"]
    assert [step["basis"] for step in steps] == bases and steps[1]["text"].startswith(roll)


def test_a_step_is_called_printed_only_with_the_leaflets_number(quickly):
    def moves_and_taker(name):
        steps = helped("out", RULESETS[name], square="own 2 2")["rulings"][0]["steps"]
        return [(step["basis"], step["to_do"]) for step in steps[1:3]]

    assert moves_and_taker("usual") == [("printed", True), ("our reading", False)]
    assert moves_and_taker("quick") == [("your rule", True), ("your rule", False)]


@every_ruleset
def test_a_contrast_agrees_with_a_refereed_match(quickly, ruleset):
    """A midfielder is in his zone there, and a defender is not."""
    rng, men = Random(2), {"out": "3D2", "1": "4C1", "3": "4C3"}
    for ours, theirs, card in product(men, men, ["", "base-contrast"]):
        lowest = ruleset.contrast.dice
        dice = [rng.randint(lowest + 1, lowest + 4) for _ in range(2)]
        sketch = {"home": f"{men[ours]}@g10", "away": f"{men[theirs]}@g11", "ball": "g10"}
        match = Match.new(position={**sketch, "turn": "away", "points": 5}, ruleset=ruleset)
        match.enter("contrast g11", *[f"home play {card}"] * bool(card), *map(str, dice[::-1]))
        now = match.position
        expected = {"g10": "The carrier keeps the ball", "g11": "The challenger wins the ball"}
        said = heading(
            "contrast",
            ruleset,
            carrier=ours,
            carrier_card=2 if card else 0,
            challenger=theirs,
            carrier_dice=dice[0],
            challenger_dice=dice[1],
        )
        assert said == ("A tie" if now["due"]["stop"] == "duel-roll" else expected[now["ball"]])


@pytest.mark.parametrize(
    ("name", "keeper", "dice", "totals", "said"),
    [
        ("usual", "2", 5, [8, 7], "Goal!"),
        ("usual", "2", 6, [8, 8], "Saved!"),
        ("usual", "5", 4, [8, 9], "Saved!"),
        ("usual", "2 4", 3, [8, 9], "Saved!"),
        ("classic", "2", 6, [8, 8], "Goal!"),
        ("classic", "out", 9, [8, 9], "Saved!"),
        ("classic", "2 6", 2, [8, 10], "Saved!"),
        ("quick", "2 2", 3, [8, 7], "Goal!"),
    ],
)
def test_a_shot_adds_up_zones_and_cards(quickly, name, keeper, dice, totals, said):
    facts = {"shooter": 2, "shooter_dice": 6, "keeper_dice": dice}
    facts |= dict(zip(("keeper", "keeper_card"), keeper.split(), strict=False))
    (ruling,) = helped("shot", RULESETS[name], **facts)["rulings"]
    assert ([total["value"] for total in ruling["totals"]], ruling["heading"]) == (totals, said)


def test_a_long_shot_loses_a_point_a_square(quickly):
    facts = {"keeper": 0, "shooter": 0, "shooter_dice": 9, "keeper_dice": 7}
    assert [heading("shot", length=n, **facts) for n in (12, 13, 14)] == [
        "Goal!",
        "Goal!",
        "Saved!",
    ]


def test_only_the_boxs_own_cards_are_offered():
    def offered(ruleset=None):
        return [option["label"] for option in helped("card", ruleset)["question"]["options"]]

    assert offered()[6:] == ["A base card"]
    grinta = {"name": "grinta", "copies": 20, "effect": "contrast", "amount": 3}
    assert offered(Ruleset(decks={"base": [grinta]}))[6:] == ["Grinta"]


def test_a_condition_is_as_large_as_its_yes(quickly):
    facts = {"card": "palla-fuori", "during": "challenger", "when": "just-after", "played": "none"}
    assert heading("card", **facts) == "Yes, if the carrier is within two squares of a line"


def test_a_rule_of_the_owners_that_answers_a_roll_is_followed(quickly):
    """In examples/foul.py the challenger's lowest roll is a foul."""
    ruleset = Ruleset().with_rules(runpy.run_path(str(ROOT / "examples/foul.py"))["foul"])
    facts = {"challenger": "out", "carrier": "out", "challenger_dice": 2}
    assert helped("contrast", ruleset, **facts)["rulings"][0]["text"] == "Next: free kick."
    card = {"card": "ricontrasta", "during": "carrier", "when": "just-after", "played": "none"}
    assert heading("card", ruleset, **card) == "Yes"


def test_a_guess_is_called_a_guess():
    (ruling,) = helped("shot", keeper="out")["rulings"]
    assert ruling["heading"] == "Goal!" and "guess" in ruling["sure"]


@pytest.mark.parametrize(
    ("name", "card", "during", "when", "played", "said"),
    [
        ("usual", "adrenalina", "keeper", "just-after", "none", "Yes"),
        ("usual", "adrenalina", "keeper", "action-since", "none", "No"),
        ("usual", "adrenalina", "shooter", "just-after", "none", "No"),
        ("usual", "base", "keeper", "before-dice", "none", "Yes"),
        ("usual", "base", "keeper", "just-after", "none", "No"),
        ("usual", "palla-fuori", "carrier", "just-after", "none", "No"),
        ("usual", "adrenalina", "keeper", "just-after", "base", "No"),
        ("classic", "adrenalina", "keeper", "just-after", "base", "Yes"),
        ("classic", "adrenalina", "keeper", "just-after", "01l", "No"),
        ("usual", "scatto", "keeper", "just-after", "none", "No"),
        ("usual", "scatto", "turn", "action-since", "none", "Yes"),
        ("quick", "scatto", "turn", "action-since", "none", "No"),
    ],
)
def test_a_card_follows_the_readings(quickly, name, card, during, when, played, said):
    facts = {"card": card, "during": during, "when": when, "played": played}
    assert heading("card", RULESETS[name], other_played="none", **facts).partition(",")[0] == said


def test_a_card_is_asked_about_only_what_matters(quickly):
    assert helped("card", card="adrenalina", during="turn")["question"] is None


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ({"libero": "comes-on"}, "Discard 3 cards"),
        ({"libero": "starts"}, "You start with 2 cards"),
        ({"libero": "bonus", "where": "own-half"}, "He has his bonus"),
        ({"libero": "bonus", "where": "other-half"}, "No bonus"),
    ],
)
def test_the_liberos_price_and_bonus(quickly, facts, said):
    assert heading("libero", **facts) == said


CONTRAST = {"carrier": "out", "challenger": "out", "carrier_dice": 9, "challenger_dice": 2}
ADRENALINA = {"card": "adrenalina", "during": "keeper", "when": "just-after", "played": "none"}


@pytest.mark.parametrize(
    ("rule", "topic", "facts"),
    [
        ("contrast.result", "contrast", {}),
        ("zone.bonus", "contrast", {}),
        ("shot.result", "shot", {}),
        ("zone.keeper", "shot", {}),
        ("out.corner", "out", {"square": "own 1 3+"}),
        ("card.adrenalina", "card", ADRENALINA),
        ("card.window", "card", ADRENALINA),
        ("card.one-per-turn", "card", ADRENALINA | {"played": "01l"}),
        ("sub.cost", "libero", {"libero": "comes-on"}),
    ],
)
def test_a_rule_in_words_is_quoted_and_decides_nothing(quickly, rule, topic, facts):
    shown = helped(topic, Ruleset(in_words={rule: "Si fa {così} <b>."}), **facts)
    assert shown["quoted"] == ["Si fa {così} <b>."] and shown["question"] is None
    assert [ruling["tone"] for ruling in shown["rulings"]] == ["table"]


def test_a_sentence_that_holds_as_well_is_quoted_and_the_sum_is_still_made(quickly):
    shown = helped("contrast", Ruleset(as_well={"contrasts": "Doppio 1 è fallo."}), **CONTRAST)
    (ruling,) = shown["rulings"]
    assert shown["quoted"] == ["Doppio 1 è fallo."]
    assert ruling["heading"] == "The carrier keeps the ball, unless your rule says otherwise"
    assert [total["value"] for total in ruling["totals"]] == [9, 2]


def test_nothing_is_called_just_printed_under_the_owners_sentence_on_it():
    ruleset = Ruleset(as_well={"corner": "Il cross è vietato.", "throw-in": "Con le mani."})
    shown = helped("out", ruleset, square="own 1 3+", dice=7, sign="plus")
    (his, *ours), points = shown["rulings"][0]["steps"], shown["rulings"][1]
    assert his["text"] == "Il cross è vietato." and shown["quoted"] == [his["text"]]
    assert all("unless your rule" in step["basis"] for step in ours)
    assert "printed" not in points["sure"] and "picture" not in points
    assert ask("can I cross on a plus at a corner", ruleset).yes is None
    assert "Con le mani." in str(ask("where is a throw-in taken from", ruleset))


def test_a_restart_in_words_has_none_of_our_steps_or_dice(quickly):
    ruleset = Ruleset(in_words={"goal-kick.procedure": "Due dadi e basta."})
    kick = helped("out", ruleset, square="other 1 3+")
    assert (kick["quoted"], kick["question"]) == (["Due dadi e basta."], None)
    assert [step["text"] for step in kick["rulings"][0]["steps"]] == ["Due dadi e basta."]


def test_a_second_card_is_the_tables_when_the_way_of_counting_is_in_words(quickly):
    ruleset = Ruleset(in_words={"card.limit-scope": "Due carte a turno."})
    shown = helped("card", ruleset, card="scatto", during="turn", when="just-after", played="base")
    assert (shown["quoted"], shown["rulings"][0]["tone"]) == (["Due carte a turno."], "table")


LEVEL = {"keeper": 2, "shooter": 2, "shooter_dice": 6, "keeper_dice": 6}


@pytest.mark.parametrize(
    ("name", "topic", "facts", "said"),
    [
        ("usual", "shot", LEVEL, "On equal totals, the keeper wins."),
        ("classic", "shot", LEVEL, "On equal totals, the shooter wins."),
        ("usual", "contrast", CONTRAST | {"challenger_dice": 9}, "the carrier wins."),
        ("usual", "shot", {"keeper": "out"}, "the goal is empty"),
        ("usual", "card", ADRENALINA | {"played": "01l"}, "You have already played"),
        ("usual", "card", ADRENALINA | {"played": "base"}, "You have already played"),
        ("quick", "card", ADRENALINA | {"other_played": "base"}, "Your opponent has"),
        ("usual", "card", ADRENALINA | {"during": "shooter"}, "only your opponent"),
        ("usual", "card", ADRENALINA | {"card": "palla-fuori", "during": "carrier"}, "You had"),
        ("usual", "card", {"card": "tiro-ad-effetto", "during": "other-turn"}, "your own turn"),
    ],
)
def test_a_ruling_tells_the_player_why(quickly, name, topic, facts, said):
    facts = {"when": "before-dice", "played": "none", "other_played": "none"} | facts
    assert said in helped(topic, RULESETS[name], **facts)["rulings"][0]["text"]


def test_of_a_liberos_opening_hand_only_the_number_is_printed():
    assert "printed" not in helped("libero", libero="starts")["rulings"][0]["sure"]
