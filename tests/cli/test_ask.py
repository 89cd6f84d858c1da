import pytest

from calcio_zona import Square
from calcio_zona.advice.consult import topics
from calcio_zona.cli.terminal import Terminal
from calcio_zona.engine.ruleset import Ruleset, game_of
from tests.advice.test_consultation import consult
from tests.scene import Scene


@pytest.mark.slow
@pytest.mark.parametrize("mouth", ["restart", "refused"])
@pytest.mark.parametrize("carrier", ["home", "away"])
def test_ask_out_agrees_with_the_engine_on_every_square(carrier, mouth):
    other, game = (
        {"home": "away", "away": "home"}[carrier],
        game_of(Ruleset(readings={"goal_mouth": mouth})),
    )
    for file in range(14):
        for rank in range(1, 23):
            square, beside = Square.at(file, rank), Square.at(file, rank + (1 if rank < 12 else -1))
            scene = Scene(
                **{carrier: f"C@{square}", other: f"C@{beside}"},
                ball=str(square),
                turn=other,
                points=1,
            )
            ruling = scene.reading(goal_mouth=mouth).ruling(f"contrast {beside}; play palla-fuori")
            end = "own" if (rank < 12) == (carrier == "home") else "other"
            facts = {"touchline": min(file + 1, 14 - file), "goal_line": min(rank, 23 - rank)}
            in_front = "yes" if 5 <= file <= 8 else "no"
            answer = consult(topics.OUT, game.ruleset, end=end, in_front=in_front, **facts).answer
            assert (answer.legal, answer.rule) == (ruling.legal, ruling.rule)
            assert answer.outcome.get("restart") == ruling.position["restart"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "status", "expected"),
    [
        (
            "out --touchline 2 --goal-line 1 --end own",
            0,
            {"restart": "corner", "basis": "printed", "differs_under": []},
        ),
        ("out --touchline 2 --goal-line 1 --end avversaria", 0, {"restart": "goal-kick"}),
        ("out --touchline 2 --goal-line 2", 0, {"restart": "throw-in"}),
        ("out --touchline 3 --goal-line 3", 1, {"rule": "out.band"}),
        ("out --by carrier", 1, {"rule": "out.who"}),
        (
            "out --touchline 7 --goal-line 1 --end own --in-front",
            0,
            {"differs_under": ["goal_mouth=refused"]},
        ),
        ("card ricontrasta --after-dice", 0, {"rule": "card.window"}),
        ("card ricontrasta --before-dice", 1, {"rule": "card.moment"}),
        ("card ricontrasta --action-since", 1, {"rule": "card.window"}),
        ("card ricontrasta --after-palla-fuori", 1, {"rule": "card.ricontrasta-how"}),
        ("card ricontrasta --after-dice --played scatto", 1, {"rule": "card.one-per-turn"}),
        (
            "card ricontrasta --after-dice --played base",
            1,
            {"differs_under": ["card_limit=per-deck"]},
        ),
        ("card palla fuori", 0, {}),
        (
            "--reading card_limit=per-deck card scatto --played 01l",
            1,
            {"rule": "card.one-per-turn"},
        ),
        ("card palla fuori --by carrier", 1, {"rule": "out.who"}),
        ("card adrenalina --other-played base-shot", 0, {"differs_under": ["card_limit=shared"]}),
        ("card adrenalina --during contrast", 1, {"rule": "card.adrenalina"}),
        ("card adrenalina --action-since", 1, {"rule": "card.window"}),
        ("card scatto --action-since", 0, {"differs_under": ["turn_cards=before-action"]}),
        ("card scatto --during other-turn", 1, {"rule": "card.moment"}),
        ("card tiro-ad-effetto --during shot --after-dice", 1, {"rule": "card.window"}),
        ("card base-move --after-dice", 1, {"rule": "card.base-timing"}),
        ("card base --before-dice", 0, {"rule": "card.base-timing"}),
        ("save --shot 11 --save 8", 0, {"goal": True, "basis": "stand-in"}),
        ("save --shot 12 --save 8 --adrenalina", 0, {"goal": False, "save": 12}),
        ("restart corner 3 4 plus", 0, {"points": 13, "cross": True}),
        ("restart rimessa laterale 7", 0, {"points": 13, "over_opponents": False}),
        ("restart rinvio 3 4 -", 0, {"points": 7, "basis": "stand-in"}),
        ("restart throw-in 3 4 plus", 1, {"rule": "throw-in.points"}),
        ("bonus 4L2 own-half", 0, {"bonus": 2, "rule": "zone.libero"}),
        ("bonus L other-goal", 0, {"bonus": 0}),
        ("bonus 5T1 fascia", 0, {"bonus": 1}),
        ("bonus 4A2 own-half", 0, {"bonus": 0}),
        ("hand --liberos 0", 0, {"decks": {"01l": 1, "base": 4}}),
        ("hand --liberos 1", 0, {"cards": 2}),
        ("hand --liberos 2", 1, {"differs_under": ["two_starters=allowed"]}),
        ("hand --liberos 2 --reading two_starters=allowed", 0, {"cards": 2}),
        ("sub --on 4L2 --cards 3", 0, {"cost": 3}),
        ("sub --on 4L2 --cards 2", 1, {"rule": "sub.cost"}),
        ("sub --on A --off L", 0, {"cost": 0}),
        ("sub --on L --off P", 1, {"rule": "sub.when"}),
    ],
)
def test_answers(run, line, status, expected):
    done = run(f"ask {line} --json")
    assert (done.status, done.json | expected) == (status, done.json)
    assert not {"pitch.size", "zone.sizes"} & {rule["rule"] for rule in done.json["rests_on"]}
    assert done.json["certainty"] and "Quanto è certo" in run(f"ask {line} --lang it --why").out


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("out", "--touchline"),
        ("out --touchline 2 --goal-line 1", "--end"),
        ("out --touchline 7 --goal-line 1 --end own --reading goal_mouth=refused", "--in-front"),
        ("out --touchline 0 --goal-line 1", "--touchline"),
        ("card tiro-al-volo --during shot --by carrier", "--after-dice"),
        ("restart corner 3 4", "SIGN"),
        ("bonus 4L2 flank", "WHERE"),
        ("", "ask --help"),
    ],
)
def test_without_a_terminal_a_missing_fact_is_named(run, line, option):
    done = run(f"ask {line}")
    assert done.status == 2 and option in done.err


@pytest.mark.parametrize(
    ("line", "typed", "says"),
    [
        ("ask out", "two\n2\n1\nown\n", "Corner, to the coach"),
        ("ask", "2\nricontrasta\nchallenger\n2\n1\n", "Yes. You may play Ricontrasta"),
        ("ask --lang it", "4\n1\n7\n1\n", "13 punti spostamento"),
        ("ask", "two liberos\n", "cannot both"),
        ("ask 'I lost the tackle. Can I play ricontrasta?'", "2\n3\n\n", "Too late"),
        # The card was misread, and is changed.
        ("ask 'He has scatto. Is it too late to play mine?'", "a\nadrenalina\n3\n", "no shot"),
    ],
)
def test_in_a_terminal_it_asks(run, monkeypatch, line, typed, says):
    monkeypatch.setattr(Terminal, "interactive", True)
    assert says in run(line, stdin=typed).out


def test_a_question_in_words_as_json(run):
    done = run("ask --json", "rimessa 4 5")
    (answer,) = done.json["answers"]
    assert (done.status, done.json["covered"], done.json["points"]) == (0, True, 15)
    assert answer["rule"] == done.json["rule"] == "throw-in.points"
    assert answer["basis"] == done.json["certainty"] == "printed"
    assert "15" in done.json["message"] and answer["text"] in done.json["message"]


def test_a_gap_has_the_same_keys_as_an_answer(run):
    gap, answer = run("ask is there offside --json"), run("ask what does scatto do --json")
    assert gap.status == 0 and gap.json.keys() == answer.json.keys()
    assert (gap.json["covered"], gap.json["rule"], gap.json["answers"]) == (False, None, [])


def test_the_question_sets_the_language_unless_an_option_does(run):
    assert "tre carte" in run("ask quanto costa il libero").out
    assert "three cards" in run("ask quanto costa il libero --lang en").out


def test_ids_wait_for_why(run):
    assert "zone.libero" not in run("ask libero zone").out
    assert "zone.libero" in run("ask libero zone --why").out


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("card limit per turn", "card.limit-scope"),
        ("sub libero cost", "sub.cost"),
        ("bonus of the libero", "zone.libero"),
        ("save 9 shot 12", "shot.result"),
        ("hand at the start", "hand.opening"),
        ("restart after a goal", "kickoff.after-goal"),
    ],
)
def test_an_unquoted_question_may_start_with_the_name_of_a_kind(run, line, rule):
    assert run(f"ask {line} --json").json["rule"] == rule


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("ask card ricontrsta", 'Did you mean "ricontrasta"'),
        ("ask bonus 4Z2 flank", "4Z2"),
        (f"ask {'scatto ' * 80}", "500 characters"),
        ("ask ' '", "Type a question"),
        ("ask 9999", "ask --list"),
        ("rules fuorigioco", "Le nostre fonti"),
        ("rules offside", "Our sources do not speak of"),
    ],
)
def test_what_cannot_be_answered_is_told_why(run, line, says):
    done = run(line)
    assert done.status == 2 and says in done.err


@pytest.mark.parametrize("words", ["tackle", "contrasto", "tackeling", "contrastare"])
def test_rules_shares_the_vocabulary(run, words):
    found = [rule["id"] for rule in run(f"rules {words} --json").json["rules"]]
    assert {"contrast.result", "contrast.reach", "contrast.once"} <= set(found[:5])
