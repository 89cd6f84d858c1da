"""`ask` and `rules` quote a rule in words; odds and bots say that they cannot play it."""

from pathlib import Path

import pytest

import calcio_zona as cz
from calcio_zona.simulation import Study

FILE = """
[squad]
starters = "2P4 3D3 5M2 5A3"
[in_words]
"zone.roles" = "Il mediano ha il centro."
"contrast.result" = "Un dado a testa; in parità si rilancia."
"goal-kick.procedure" = "Si rinvia con tre dadi."
offside = "Vietato passare a un compagno oltre l'ultimo difensore."
"""
CONTRAST = "--home 5A0@g9 --away 5A0@g10 --ball g9 --turn away"


@pytest.fixture
def box(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(FILE, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("is there offside", "Vietato passare"),
        ("who wins a tied contrast?", "Un dado a testa"),
        ("contrast, I rolled 7 and he rolled 7, who has the ball?", "Un dado a testa"),
        ("goal kick, I rolled 3 and 4, how many points?", "Si rinvia"),
    ],
)
def test_ask_quotes_the_owner_first_and_gives_no_verdict(box, question, words):
    reply = cz.ask(question, cz.load_ruleset(box))
    first = str(reply.lines[0])
    assert words in first and ("not check" in first) and reply.yes is None


def test_ask_still_answers_what_the_words_do_not_touch(box):
    assert cz.ask("can I play adrenalina in a contrast?", cz.load_ruleset(box)).yes is False


def test_a_bonus_is_not_worked_out_from_our_zones(run, box):
    said = run(f"ask bonus 4A2 other-goal --ruleset {box}").out
    assert "Il mediano ha il centro." in said and "+2" not in said


def test_rules_begins_with_the_rules_in_words(run, box):
    first = run(f"rules --ruleset {box}").out.splitlines()[0]
    assert first.startswith("zone.roles (your rule, which the referee does not check) Il mediano")


def test_judge_does_not_call_legal_what_it_has_not_checked(run, box):
    said = run(f"judge {CONTRAST} --points 5 'contrast g10' --ruleset {box} --svg seen.svg").out
    assert said.startswith("Not refused.") and 'Your rule says: "Un dado a testa' in said
    picture = Path("seen.svg").read_text("utf-8")
    assert ">Not refused<" in picture and "Legal" not in picture


def test_legal_lists_the_answers_that_the_table_may_give(run, box):
    scene = {"home": "5A0@g9", "away": "5A0@g10", "ball": "g9", "turn": "away", "points": 5}
    match = cz.Match.new(position=cz.sketch(**scene, ruleset=cz.load_ruleset(box)))
    match.enter("contrast g10")
    match.save("match.toml")
    assert run("legal match.toml --json").json["entries"][-2:] == ["ref won away", "ref won home"]
    assert "Who won the contrast?" in " ".join(run("legal match.toml").out.split())


def test_odds_name_the_rule_and_give_our_guess(run, box):
    said = " ".join(run(f"odds {CONTRAST} --ruleset {box}").out.split())
    assert said.startswith("Your rule contrast.result is given only in words")
    assert "by our guess" in said and "575/1296" in said  # two dice beat two dice


def test_bots_play_only_our_guesses_and_only_when_asked_to(run, box):
    for command in ("simulate -n 1 --workers 1", "play"):
        done = run(f"{command} --ruleset {box}")
        assert done.status == 2 and "offside" in done.err and "--guesses" in done.err
    done = run(f"simulate -n 1 --workers 1 --length 10turns --guesses --ruleset {box}")
    assert done.status == 0 and "contrast.result" in done.err
    with pytest.raises(cz.LeftToTheTable):
        Study(ruleset=cz.load_ruleset(box)).play(1)


@pytest.mark.parametrize(
    ("question", "words"),
    [("cosa fa pallonetto", "supera"), ("con un doppio rigioco?", "si gioca di nuovo")],
)
def test_ask_finds_a_card_or_a_new_rule_in_words(question, words):
    ruleset = cz.Ruleset(
        decks={"base": [{"name": "pallonetto", "copies": 40, "effect": "manual"}]},
        in_words={
            "card.pallonetto": "Il pallone supera gli avversari.",
            "extra.1": "Con un doppio, finito il turno si gioca di nuovo.",
        },
    )
    assert words in cz.ask(question, ruleset).answers[0].text


def test_no_offside_is_an_answer_that_stops_no_bot(run):
    run("box --ask offside", stdin="Niente fuorigioco.\n")
    ruleset = cz.load_ruleset("box.toml")
    assert "There is no offside." in str(cz.ask("is there offside", ruleset))
    assert Study(ruleset=ruleset, length="2 turns").play(1).result
