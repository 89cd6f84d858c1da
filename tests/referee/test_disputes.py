"""Every stored dispute's answer is played through the engine, under each reading that it has."""

import pytest

from calcio_zona import ImpossiblePosition, Match, Ruleset
from calcio_zona.advice.ask import disputes
from calcio_zona.advice.ask.asking import ask
from calcio_zona.engine.ruleset import game_of
from calcio_zona.text.voice import Voice
from tests.scene import BEFORE, CONTRAST, CORNER, OPEN, SHOT, STRIKER, THROW_IN, Scene, carrier_on

OUT = "play palla-fuori"
KICKER = CORNER.then("taker e2")
WALLED = KICKER.then("place h6 a2; place h10 b1; place m5 b2")
PAID = BEFORE.then("sub j9 4L2 pay base base base")


def legal(scene, entries):
    return lambda rules: scene.under(**rules).ruling(entries).legal


def shows(scene, entries, key):
    return lambda rules: (
        (ruling := scene.under(**rules).ruling(entries)).legal and ruling.position[key]
    )


def starts(line_up):
    def hand(rules):
        try:
            match = Match.new(home=line_up, kick_off="home", ruleset=Ruleset(**rules))
            return match.state.hand("home") or match.position["due"]["stop"]
        except ImpossiblePosition:
            return None

    return hand


def both(*probes):
    return lambda rules: tuple(probe(rules) for probe in probes)


# What the engine does, and for each thing that it might do, how the answer must then start.
YES_NO = {True: "Yes", False: "No"}
PROBES = {
    "whose-throw": (
        shows(carrier_on("b8", "c8"), OUT, "turn"),
        {"away": "No. The restart goes to the coach who played"},
    ),
    "out-after-dice": (legal(carrier_on("b8", "c8"), f"roll 2; roll 12; {OUT}"), YES_NO),
    "third-square": (legal(carrier_on("c8", "b8"), OUT), YES_NO),
    "own-ball-out": (legal(carrier_on("g21", "g20"), f"home {OUT}"), YES_NO),
    "equal-distance": (shows(carrier_on("b2", "c2"), OUT, "restart"), {"throw-in": "A throw-in"}),
    "nearer-goal-line": (shows(carrier_on("b1", "c1"), OUT, "restart"), {"corner": "A corner"}),
    "goal-mouth": (
        both(
            shows(carrier_on("g1", "g2"), OUT, "restart"),
            shows(carrier_on("g22", "g21"), OUT, "restart"),
        ),
        {("corner", "goal-kick"): "The same as anywhere", (False, False): "Nothing"},
    ),
    "corner-side": (
        shows(carrier_on("j1", "j2"), OUT, "ball"),
        {"n1": "From the corner square nearer"},
    ),
    "square-taken": (
        lambda rules: "3D2@b8" in shows(carrier_on("a8", "a9"), OUT, "home")(rules),
        {True: "He steps infield"},
    ),
    "long-free-move": (legal(THROW_IN, "place h18 n1"), YES_NO),
    "taker-counts": (
        legal(THROW_IN, "taker c8; place h12 d8; place h18 a12"),
        {True: "No", False: "Yes"},
    ),
    "keep-free-move": (legal(THROW_IN, "place d12 b9; place h12 d8"), YES_NO),
    "move-opponent": (legal(THROW_IN, "away place d12 b9"), YES_NO),
    "wall-in": (legal(WALLED, "roll 7 plus; pass a4"), YES_NO),
    "run-before-throw": (
        both(legal(THROW_IN, "taker c8; roll 7; move a4 a5"), legal(THROW_IN, "place a4 a5")),
        {(False, True): "Not with your points"},
    ),
    "throw-over": (legal(THROW_IN, "taker c8; roll 7; pass c8"), YES_NO),
    "shoot-from-throw": (
        both(
            legal(Scene(away="A@a5", ball="a5", restart="throw-in", points=9), "shoot f0"),
            legal(THROW_IN, "taker c8; roll 7; pass a4; move a4 a5; shoot f0"),
        ),
        {(False, True): "Not straight from it", (False, False): "No to both"},
    ),
    "past-number": (legal(THROW_IN, "taker c8; roll 12; pass a4; move a4 f4"), YES_NO),
    "run-before-corner": (legal(KICKER, "roll 7 minus; move h3 g3"), YES_NO),
    "cross-on-minus": (legal(KICKER, "roll 7 minus; cross h3"), YES_NO),
    "cross-bend": (legal(KICKER, "roll 7 plus; cross h4"), YES_NO),
    "plus-after-cross": (legal(KICKER, "place h6 h2; roll 7 plus; cross h3; shoot h0"), YES_NO),
    "goal-kick-points": (
        both(
            shows(carrier_on("d21", "d20"), f"{OUT}; roll 7 plus", "points"),
            legal(carrier_on("d21", "d20"), f"{OUT}; place d20 d19"),
        ),
        {(7, False): "The leaflet gives it neither"},
    ),
    "base-and-01l": (legal(BEFORE, "play base-move; play scatto g9"), YES_NO),
    "adrenalina-after-card": (
        legal(SHOT, "play base-shot; roll 7; roll 7; play adrenalina"),
        YES_NO,
    ),
    "late-ricontrasta": (
        legal(CONTRAST, "roll 9; roll 3; pass g13; home play ricontrasta"),
        YES_NO,
    ),
    "ricontrasta-on-out": (legal(THROW_IN, "home play ricontrasta"), YES_NO),
    "late-scatto": (
        both(
            legal(OPEN, "move j9 j10; play scatto g9"),
            legal(OPEN.but(points=0), "play scatto g9; move j9 j10"),
        ),
        {(True, False): "After moving, yes", (False, False): "No to both"},
    ),
    "volley": (
        legal(STRIKER.but(home="4A2@g1", ball="g1", points=0), "play tiro-al-volo; shoot g23"),
        {
            True: "It needs no pass. It costs no points, so it goes as far",
            False: "It needs no pass. It costs no points, and goes up to 9",
        },
    ),
    "curl-back": (legal(STRIKER.but(away="3D2@g21"), "play tiro-ad-effetto; shoot g23"), YES_NO),
    "libero-over-halfway": (
        shows(
            Scene(home="4L2@b12", away="3D2@b13", ball="b12", turn="away", points=5),
            "contrast b13; roll 8; roll 7",
            "ball",
        ),
        {"b13": "No"},
    ),
    "best-two": (
        starts("P L D T T C C A"),
        {
            ("01l", "base"): "No. You draw only two: one 01L",
            "pick-deck": "No. You draw only two, from whichever",
        },
    ),
    "both-liberos": (
        starts("P 4L2 3L3 T T C C A"),
        {None: "No", ("01l", "base"): "Yes, and you still draw two"},
    ),
    "libero-off": (
        both(legal(PAID, "sub j9 5C1"), legal(PAID, "play base-move")),
        {(True, True): "No to both", (False, True): "Taking him off costs three"},
    ),
}
RULESETS = [
    {"readings": {name: value}}
    for name, switch in Ruleset().switches.items()
    for value in list(switch.choices)[1:]
]


@pytest.mark.slow
@pytest.mark.parametrize("key", disputes.DISPUTES)
def test_the_answer_is_what_the_engine_does(key):
    probe, starts_with = PROBES[key]
    for rules in ({}, {"shot": {"range": 9}}, *RULESETS):
        (said,) = disputes.settle(key, game_of(Ruleset(**rules))).said
        assert Voice().tell(said).startswith(starts_with[probe(rules)]), rules


@pytest.mark.parametrize(
    "settings",
    [
        {"ball": {"blocked_by": "nobody"}},
        {"ball": {"blocked_by": "everyone"}},
        {"goal_kick": {"sign": False}},
    ],
)
def test_a_stored_answer_gives_way_to_a_changed_rule(settings):
    game = game_of(Ruleset(**settings))
    key = "throw-over" if "ball" in settings else "goal-kick-points"
    reply = ask(Voice()(disputes.DISPUTES[key].wording.question), game.ruleset)
    assert (reply.opening, reply.answers[0].basis) == ("", "custom")
    assert ask("1", game.ruleset).opening.startswith("No. ")


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize("key", disputes.DISPUTES)
def test_each_question_finds_itself(run, key, lang):
    answer = run(
        f"ask --json --lang {lang}", Voice(lang)(disputes.DISPUTES[key].wording.question)
    ).json
    assert (answer["id"], answer["rule"]) == (key, disputes.DISPUTES[key].rules[0])


def test_a_dispute_chosen_by_its_number_keeps_its_yes_or_no(run):
    assert run("ask 33").out.startswith("May I start with both Liberos?\nNo. ")
    assert run("ask 33 --reading two_starters=allowed --json").json["message"].startswith("Yes")
