"""The referee speaks to a player who has read nothing."""

import re

import pytest
from rich.text import Text

from calcio_zona import Match, Ruleset, Side, legal_actions
from calcio_zona.advice.hints import reason
from calcio_zona.cli.terminal import Terminal
from calcio_zona.model.actions import Contrast, Move, Pass, Play, Shoot
from calcio_zona.notation.entries import Entry
from calcio_zona.referee.prompts import prompt
from calcio_zona.text.voice import Voice
from tests.scene import CONTRAST, CORNER, DUEL, OPEN, ROOT, SHOT, STRIKER

RULE_ID = re.compile(r"\b[a-z-]+\.[a-z][a-z-]+\b")


def next_in(scene, lang="en"):
    return prompt(scene.match().view(), Voice(lang, ("Rossi", "Blu"))).text


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "it"])
def test_an_accepted_entry_gets_one_line_and_one_for_what_is_next(run, lang):
    run("new m.toml --home-name Rossi --away-name Blu")
    for entry in Match.load(ROOT / "examples/match.toml").entries[:40]:
        out = run(f"do m.toml --lang {lang}", entry).out
        assert len(out.splitlines()) == 2 and not RULE_ID.search(out), out


def test_a_refusal_gets_its_verdict_and_one_way_to_overrule_and_why_gives_the_rest(run):
    line = "judge --home A@e19 --away D@e21 --ball e19 --points 7 pass e22"
    out = run(line).out
    assert out.splitlines()[1] == (
        "That rule is our guess: if your rulebook allows it, enter `ref allow pass e22`."
    )
    assert not RULE_ID.search(out) and "Assumed" not in out
    assert all(word in run(line, "--why").out for word in ("ball.blocked", "Assumed"))
    assert "ball.blocked" in run(line, "--json").json["why"]


def test_why_gives_the_arithmetic():
    assert SHOT.ruling("roll 9; roll 5").working == [
        "11 = 9 + 2 for an attacker in his zone",
        "7 = 5 + 2 for a keeper in his zone",
    ]


@pytest.mark.parametrize(
    "typo", ["roll 34", "roll 3 9", "move g9 g9", "move a1 a2", "ref put a1 a2"]
)
def test_a_typo_is_offered_no_allow(run, typo):
    (OPEN.but(points=None) if "roll" in typo else OPEN).match().save("m.toml")
    done = run("do m.toml", typo)
    assert done.status == 1 and "allow" not in done.out and "guess" not in done.out
    assert typo != "roll 34" or "Did you mean `roll 3 4`?" in done.out


def test_the_prompt_offers_no_card_that_public_facts_rule_out():
    rolled = CONTRAST.then("roll 9; roll 5")
    assert next_in(rolled) == "Blu has 4 points left. Either coach may play Ricontrasta."
    assert next_in(rolled.but(home_hand="base base")).endswith(". Blu may play Ricontrasta.")
    assert "Ricontrasta" not in next_in(rolled.but(home_hand="base", away_hand="base"))


def test_italian_joins_its_words(run):
    assert Voice("it", ("Atalanta", "")).side(Side.HOME, "a") == "ad Atalanta"
    assert Voice("it").after_colon("La squadra ospite") == "la squadra ospite"
    assert Voice("it", ("La Spezia", "")).after_colon("La Spezia ha") == "La Spezia ha"
    assert "Ora: la squadra di casa" in run("new m.toml --lang it").out


@pytest.mark.parametrize(
    ("scene", "action", "says"),
    [
        # Equal bonuses, and a tie is a save: 575 of the 1,296 pairs of rolls.
        (STRIKER, Shoot("g23"), "it scores 44% of the time"),
        (DUEL, Contrast("g12"), "wins the ball 44% of the time"),
        (OPEN.but(points=2), Move("g9", "g11"), "2 squares nearer the goal"),
        (OPEN, Pass("j9"), "where you can do more"),
        (OPEN.but(ball="g10", points=1), Move("g9", "g10"), "takes the loose ball"),
        (OPEN.but(turn="away", away="3D2@g12"), Move("g12", "g10"), "you can challenge"),
        (SHOT.then("roll 9; roll 7"), Play("adrenalina"), "from 0% to 100%"),
    ],
)
def test_a_hint_says_why(scene, action, says):
    assert says in reason(scene.state(), action, Voice())


def test_every_legal_action_has_a_reason():
    for ruled in Match.load(ROOT / "examples/match.toml").history[2::3]:
        for action in {type(each): each for each in legal_actions(ruled.at)}.values():
            assert reason(ruled.at, action, Voice("it")).endswith(".")


def test_the_prompt_offers_only_what_could_be_done_before_the_roll():
    before = OPEN.but(points=None)
    assert next_in(before).startswith("Rossi may substitute or play a card, then rolls")
    assert next_in(before.but(home_hand="")).startswith("Rossi may draw or substitute, then rolls")


def test_after_a_goal_the_keepers_card_comes_first_and_after_a_save_it_is_not_offered():
    assert next_in(SHOT.then("roll 9; roll 5")).startswith("Blu may play Adrenalina. If not: ")
    assert "Adrenalina" not in next_in(SHOT.then("roll 5; roll 9"))


def test_an_entry_in_quotes_is_not_broken_across_lines(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    lines = Terminal("en").wrapped(Text("You may enter `ref points 5` now."))
    assert [line.plain.strip() for line in lines] == ["You may enter", "`ref points 5` now."]


def test_the_sentence_on_certainty_leads_with_the_guess_that_decides():
    match = Match.new(kick_off="home")
    ruling = match.judge("roll 6 6", "move b7 b13")
    assert (ruling.basis, ruling.certainty) == ("printed", "stand-in")
    assert ruling.how_sure.startswith("That depends on our guess at the footballers' marks:")
    assert ruling.why.index("squad.stats") < ruling.why.index("move.limit")
    assert match.judge("roll 6 6", "move g11 g16").how_sure == "That is printed in the 01L leaflet."


def test_every_topic_of_a_guess_is_one_of_ours():
    topics = [rule.id for rule in Ruleset().rules.values() if rule.about]
    assert topics and all(Ruleset().game.basis(topic).is_ours for topic in topics)


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (("Real Città", "Blu"), "Real Città play ricontrasta"),
        (("Real Città", "Real Bar"), "home play ricontrasta"),
        (("Campo", "Blu"), "home play ricontrasta"),
        (("A#1", ""), "home play ricontrasta"),
    ],
)
def test_an_entry_to_type_names_its_team_only_where_that_is_read(names, said):
    match = CONTRAST.then("roll 9; roll 5").match(home_name=names[0], away_name=names[1])
    assert match.voice.entry(Entry(Play("ricontrasta"), Side.HOME)) == said
    assert match.judge(said).last.entry.side is Side.HOME


def test_an_unreadable_entry_says_what_became_of_the_others(run):
    run("new m.toml --kick-off home")
    assert run("do m.toml '3 4; edn'").err.endswith("No entry is recorded.\n")
    assert "recorded" not in run("do m.toml edn").err
    run("do m.toml '3 4; end'")
    assert "`log --entries`" in run("do m.toml -", stdin=run("log m.toml").out).err


@pytest.mark.parametrize("names", ["X --away-name x", "Away", "Ospiti --away-name Blu"])
def test_names_must_tell_the_teams_apart(run, names):
    assert run(f"new m.toml --home-name {names}").status == 2


def test_one_thing_typed_is_not_given_a_number(run):
    said = run("judge --home A@g9 --ball g9 --points 9 'shoot h23 with tiro-al-volo'").out
    assert said.startswith("Not legal.")
    assert "--points" in run("judge --home A@g9 --ball g9 'g9 g12'").out


def test_a_cross_on_a_minus_is_refused_as_a_cross():
    assert "A cross needs a plus" in CORNER.ruling("taker e2; roll 7 minus; a1 h3").message


def test_teams_go_by_their_names_in_what_is_taken_back(run):
    run("new m.toml --kick-off away --away-name Blu --seed 1")
    run("do m.toml roll")
    assert "Taken back: Blu roll" in run("undo m.toml").out
    assert "after it was seen: Blu roll" in run("log m.toml").out


def test_a_finished_match_says_how_to_change_it(run):
    run("new m.toml --kick-off home")
    run("do m.toml 'ref score 2 2'")
    said = run("do m.toml '3 4'").out
    assert "undo its end first" in said and "published" not in said


def test_italian_totals_and_ties(run):
    shot = "judge --lang it --home 4A2@g19 --ball g19 --points 5 'tira g23' 'dadi 7'"
    assert "fa 9: 7 di dadi, +2" in run(shot).out
    assert "9 pari: vince il portiere" in run(f"{shot} 'dadi 7'").out
