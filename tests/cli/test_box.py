import io
import re
import tomllib
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from calcio_zona import Match, Ruleset, judge, load_ruleset
from calcio_zona.advice.box.order import DETAILS, MAIN, QUESTIONS, READINGS
from calcio_zona.cli.interactive.interview import Interview
from calcio_zona.cli.main import main
from calcio_zona.cli.terminal import Terminal
from tests.scene import ROOT

BOX = Path("box.toml")
ODD_BOX = {
    "en": "15 x 23|2|3|3|5|0P2 2x3D2 5T1 5T1 4C2 4C2 4A2|0P1 2D3 5C1 5A1 3A3|4L2 3L3"
    "|?|no|two|1|no|no|yes|yes",
    "it": "23 per 15|in campo|tre|3|5|0p2, 3d2 x2, 2x5t1, 2x4c2, 4a2|0P1 2D3 5C1 5A1 3A3|4L2 3L3"
    "|?|no|2 dadi|1|no|no|sì|si",
}


@pytest.fixture(autouse=True)
def own_settings_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture
def piped(run):
    """Runs `box`, with `|` between the lines of its input."""
    return lambda answers, options="": run(
        f"box {options}", stdin=answers.replace("|", "\n") + "\n"
    )


@pytest.fixture
def box(piped, monkeypatch):
    """The same, as if someone were typing the lines and reading the replies."""
    monkeypatch.setattr(Interview, "is_piped", False)
    return piped


def written():
    return tomllib.loads(BOX.read_text("utf-8"))


def basis(rule):
    return str(load_ruleset(BOX).game.basis(rule))


def asked(done):
    return [int(n) for n in re.findall(r"^(\d+)/\d+ ", done.out, re.M)]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "it"])
def test_an_odd_box_is_described_and_refereed_with_no_guess_about_it(box, run, lang):
    assert box(ODD_BOX[lang] + "|?" * 12 + "|y", f"--lang {lang}").status == 0
    assert run("new m.toml --kick-off home").status == 0  # by the default just chosen
    described = {"pitch.size", "pitch.goal", "zone.sizes", "squad.stats", "move.way"}
    match = Match.load("m.toml")
    match.enter("roll 6 6")
    assert match.state.at(match.state.pitch.keeper_square(match.state.turn)).square == "h1"
    for entry, legal, rule in [
        ("move h1 h2", False, None),  # the keeper is fixed
        ("move e4 f6", False, "move.way"),  # a knight's move
        ("move e4 e7", True, None),
        ("move j4 i1", False, "pitch.goal"),
        ("move n7 o7", True, None),  # the fifteenth file
        ("move n7 p7", False, "pitch.size"),
    ]:
        ruling = match.judge(entry)
        assert ruling.legal is legal and rule in (None, ruling.rule), entry
        guesses = {r["rule"] for r in ruling.rests_on if r["basis"] == "stand-in"}
        assert not guesses & described, entry
        assert legal or str(ruling.certainty) != "stand-in", entry
    to_a_goal = "move h11 i11|move i11 i14|end|roll 1 1|end|roll 6 6|shoot i23|roll 6 6|roll 1 1"
    for entry in to_a_goal.split("|"):
        cited = {r["rule"] for r in match.enter(entry).rests_on if r["basis"] == "stand-in"}
        assert not cited & described, entry
    assert match.position["score"] == [1, 0]


def test_the_interview_is_short_and_asks_nothing_about_the_workings():
    assert len(MAIN) <= 23
    asked_about = {rule for question in QUESTIONS for rule in question.rules}
    assert not asked_about & {"card.priority", "restart.no-pass", "turn.order", "turn.hoarding"}
    details = [question for each in DETAILS.values() for question in each]
    assert all(question.setting.question.words for question in details if question.paths)


@pytest.mark.parametrize("lang", ["en", "it"])
def test_knowing_nothing_changes_nothing(box, lang):
    done = box("?|" * len(MAIN), f"--lang {lang}")
    assert asked(done) == list(range(1, len(MAIN) + 1))
    assert load_ruleset(BOX) == Ruleset() and written() == {}
    assert asked(box("")) == []


def test_agreeing_with_a_whole_rule_confirms_it(box):
    box("2", "--ask turn.dice")
    assert written()["box"]["confirmed"] == ["turn.dice"] and basis("turn.points") == "stand-in"
    box("1", "--ask turn.ball_cost")
    assert written()["box"]["confirmed"] == ["turn.points"] and basis("turn.points") == "custom"
    box("?", "--ask turn.dice")
    assert basis("turn.points") == "stand-in" and written()["turn"] == {"ball_cost": 1}
    assert written()["box"]["confirmed"] == ["turn.ball_cost"]


def test_the_place_of_the_goals_does_not_confirm_their_width(box):
    assert asked(box("=|behind|stop")) == [1, 2, 3] and asked(box("stop")) == [3]
    assert basis("pitch.goal") == "stand-in"


def test_a_printed_out_ruleset_has_answered_nothing(run):
    run("ruleset --out all.toml")
    questions = run("box all.toml --json").json["questions"]
    assert {question["standing"] for question in questions} == {"unasked"}


def test_what_was_answered_is_no_guess_though_its_siblings_are_unknown(box):
    box("15 x 23|2|?|?|=|0P2 2x3D2 2x5T1 2x4C2 4A2|?|?|?|?|no|?|yes|?")
    match = Match.new(ruleset=load_ruleset(BOX), kick_off="home")
    match.enter("roll 6 6")
    for entry in ("move h1 h2", "move e4 f6", "move n7 p7", "move j4 h1"):
        ruling = match.judge(entry)
        assert not ruling.legal and str(ruling.certainty) != "stand-in", entry


def test_a_rule_without_settings_is_confirmed_by_yes_alone(box):
    for answer, expected in [("yes", "custom"), ("", "custom"), ("other", "stand-in")]:
        box(answer, "--ask zone.keeper")
        assert basis("zone.keeper") == expected


def test_enter_never_agrees_with_a_guess(box):
    box("|", "--ask turn.points")
    assert written() == {}


@pytest.mark.parametrize(("second", "ours"), [("?", True), ("other", True), ("1", False)])
def test_the_unanswered_part_of_a_changed_rule_stays_our_guess(box, run, second, ours):
    box(f"3|{second}", "--ask turn.points")
    ruleset = load_ruleset(BOX)
    assert ruleset.leaves_to_us(ruleset.settings["turn.ball_cost"]) is ours
    label = run("rules turn.points --ruleset box.toml").out
    assert ("(custom)" not in label and "You changed" not in label) is ours


@pytest.mark.parametrize("lang", ["en", "it"])
def test_every_guess_can_be_confirmed_as_it_is_shown(box, lang):
    box("|".join("?" if q.name == "decks.base" else "=" for q in MAIN), f"--lang {lang}")
    ruleset, game = load_ruleset(BOX), Ruleset().game
    assert [*ruleset.changes(), *ruleset.words] == ["box", "as_well", "box.offside"]
    shown = {rule for question in MAIN for rule in question.rules if game.is_guess(rule)}
    assert {*ruleset.confirmed} == shown - {"deck.base"}


@pytest.mark.parametrize(
    ("question", "answer", "value"),
    [
        ("pitch.goal", "they're on the pitch", "on-pitch"),
        ("pitch.goal", "Sul campo", "on-pitch"),
        ("shot.tie", "è gol", "shooter"),
        ("contrast.tie", "the challenger", "challenger"),
        ("contrast.dice", "3 each", 3),
        ("shot.full_strength", "no limit", 0),
        ("move.straight", "yep", True),
        ("squad.liberos", "sì", ("4L2", "3L3")),
    ],
)
def test_everyday_answers(box, question, answer, value):
    box(answer, f"--ask {question}")
    section, key = question.split(".")
    assert load_ruleset(BOX).values[question] == value and key in written()[section]


def words():
    return dict(load_ruleset(BOX).words)


def test_words_at_a_setting_replace_its_rule_only_if_the_owner_says_so(box, run):
    box("other: The ball is free.|", "--ask turn.ball_cost")
    assert words() == {"turns.turn-ball-cost": "The ball is free."}
    assert basis("turn.points") == "stand-in"
    done = box("other: a d12; see page 4|2", "--ask turn.dice")
    assert "2) Instead. He stops counting a turn's points" in done.out
    assert words()["turn.points"] == "a d12; see page 4" and "page 4" in run("box --list").out
    assert 'Taken out: "The ball is free."' in box("yes", "--ask turn").out
    assert words() == {} and basis("turn.points") == "custom"


def test_words_at_a_topic_hold_as_well_and_its_numbers_are_still_asked(box):
    box("A tied shot is a corner.|||0|0|1", "--ask shot")
    ruleset = load_ruleset(BOX)
    assert (ruleset.as_well, ruleset.in_words) == ({"shots.shot": "A tied shot is a corner."}, {})
    assert ruleset.shot.dice == 1 and "[" not in words()["shots.shot"]
    box("", "--ask shot")
    assert len(words()) == 1
    box("?", "--ask shot")
    assert words() == {} and basis("shot.target") == "stand-in"


def test_one_sentence_replaces_one_rule_whose_numbers_are_not_asked(box):
    done = box("One die each, from any side.|4||?|?|?|?", "--ask contrast")
    assert words() == {"contrast.result": "One die each, from any side."}
    assert re.findall(r"^(13\.\d) ", done.out, re.M) == ["13.1", "13.2", "13.3"]
    box("Three dice each, and no bonus.|4", "--ask contrast")
    assert {*words().values()} == {"One die each, from any side.", "Three dice each, and no bonus."}


def test_confirming_a_detail_keeps_a_sentence_given_at_its_topic(box):
    box("A shot always costs three points.|6||?|?|?|?|?|?|yes", "--ask shot")
    assert [*words().values()] == ["A shot always costs three points."]
    assert basis("zone.keeper") == "custom"


def test_an_answer_takes_out_no_sentence_of_another_question(box, run):
    box("The ball goes through anyone at all.|4||?", "--ask pass")
    box("One die each, from any side.|4||?|?|?", "--ask contrast")
    box("Two cards in each turn|cards|2|", "--ask 23")
    box("yes|?|?", "--ask shot,fouls,23")
    assert words().keys() == {"ball.blocked", "contrast.result", "card.one-per-turn"}


def test_the_list_shows_a_sentence_that_no_other_question_covers(box, run):
    box("Two cards in each turn|cards|2|", "--ask 23")
    assert re.search("^23 .*Two cards in each turn", run("box --list").out, re.M)


def test_a_clause_that_a_sentence_contradicts_is_not_called_the_owners(box, run):
    box("Carrying the ball costs 2 a square.|||2|1", "--ask turn")
    assert "partly our guess" in run("rules turn.points --ruleset box.toml").out


def test_a_sentence_on_bookings_is_told_what_it_stops(box):
    assert "sends nobody off" in box("Off at the third yellow card.|bookings|", "--ask 19").out


def test_a_shot_may_have_a_cost_of_its_own(box):
    box("A shot always costs three points.|6", "--ask shot")
    position = {"home": "4A2@g19", "ball": "g19", "points": 3, "ruleset": load_ruleset(BOX)}
    assert judge("shoot g23", **position) and not judge("pass g15", **position)


def test_a_size_may_name_its_sides(box):
    box("13 colonne per 22 righe", "--ask 1")
    assert written()["pitch"] == {"files": 13, "ranks": 22}


def test_a_sentence_may_be_withdrawn_before_it_is_kept(box):
    box("Let me look that one up|<|?", "--ask contrast")
    assert words() == {}


@pytest.mark.parametrize(
    "text",
    ["I do not know this one", "Sorry, I can't find that anywhere", "questa non la so proprio"],
)
@pytest.mark.parametrize("question", ["shot", "23"])
def test_not_knowing_is_no_rule(box, run, text, question):
    box(text, f"--ask {question}")
    assert written() == {} and "not known" in run("box --list").out


def test_a_remark_on_the_book_is_no_rule(box):
    assert "write just yes or no" in box("That is what my book says", "--ask shot").out
    assert "write `other:`" in box("That is all that my book says", "--ask 23").out
    assert not BOX.exists()


@pytest.mark.parametrize(
    "text", ["sì, è proprio così", "yes that is just how it goes", "no, not at all", "eh"]
)
def test_what_may_be_only_yes_or_no_is_not_taken_for_a_rule(box, text):
    assert "write just yes or no" in box(text, "--ask shot").out and not BOX.exists()


@pytest.mark.parametrize("text", ["Si tira solo da vicino.", "No shot from your own half."])
def test_a_rule_may_open_like_yes_or_no(box, text):
    box(f"{text}|", "--ask shot")
    assert words()["shots.shot"] == text


def test_a_length_that_is_no_setting_is_kept_in_words(box):
    box("We play on until the bar closes.|2", "--ask match.length")
    assert words() == {"match.length": "We play on until the bar closes."}


def test_no_opens_a_topics_details_even_at_another_sitting(box):
    box("?|" * 9 + "no|3|stop")
    assert re.findall(r"^(10\.\d) ", box("stop").out, re.M) == ["10.2"]
    assert load_ruleset(BOX).turn.dice == 3


def test_what_else_takes_any_number_of_rules(box):
    box(
        "Three at most|2||None back|passes||a typo here|3|<|Rain stops play|the length|||",
        "--ask 23",
    )
    assert words() == {
        "passes.extra": "Three at most",
        "passes.extra-2": "None back",
        "length.extra": "Rain stops play",
    }


def test_a_cards_words_come_and_go_with_it(box):
    box("12 lob: it flies; nobody blocks it||10 foul|", "--ask decks")
    assert words() == {"card.lob": "Lob: it flies; nobody blocks it"}
    box("12 lob: it flies over them|2|", "--ask decks")
    assert words() == {"ball.blocked-at-card.lob": "Lob: it flies over them"}
    box("0 lob|", "--ask decks")
    assert words() == {}


@pytest.mark.parametrize(
    ("does", "effect"),
    [
        ("+2 in a contrast, but only in your own half", "contrast"),
        ("contrasto +2 (solo in difesa)", "contrast"),
        ("save -2 if the keeper has moved", "save"),
        ("shot +3 within 5 squares of the goal", "manual"),
        ("+2 to the opponent's save if he asks", "manual"),
        ("+2 only in a contrast", "manual"),
        ("reroll once", "manual"),
    ],
)
def test_a_cards_condition_is_kept_in_words(box, does, effect):
    box(f"10 pressing: {does}||", "--ask decks")
    assert piles() == [(10, "pressing", effect)]
    assert words() == {"card.pressing": f"Pressing: {does}"}


def test_zones_that_no_answer_fits_are_never_called_the_owners(box, run):
    box("2|other|yes", "--ask pitch.flank --ask 5")
    assert load_ruleset(BOX).pitch.flank == 2 and basis("zone.sizes") == "stand-in"
    assert "(stand-in)" in run("rules zone.sizes").out
    assert "your rule" not in run("ask how wide is a flank").out
    run("new m.toml")
    assert str(Match.load("m.toml").state.game.basis("zone.sizes")) == "stand-in"
    box("4", "--ask 5")
    assert basis("zone.sizes") == "custom"


def test_words_about_the_board_are_kept_beside_our_guess(box):
    box("other: hexagons", "--ask 1")
    assert words() == {"box.pitch-size": "hexagons"} and basis("pitch.size") == "stand-in"


def test_an_area_has_a_width(box):
    box("10 x 4", "--ask 5")
    pitch = load_ruleset(BOX).game.pitch
    area = {str(square) for square in pitch.goal_zones[0] & pitch.field}
    assert area == {f"{file}{rank}" for file in "cdefghijkl" for rank in range(1, 5)}
    assert not pitch.flanks & pitch.goal_zones[0]
    assert asked(box("15 x 23|9 x 4", "--ask 1")) == [1, 5]


def test_the_notes_of_0_2_0_are_carried_over(box):
    BOX.write_text((ROOT / "tests/fixtures/boxes/0.2.0.toml").read_text("utf-8"), "utf-8")
    assert "now part of its rules" in box("stop").out
    assert words() == {
        "box.pitch-goal": "Where the goals are: painted on the rim",
        "contrasts.contrast-dice": "Dice for a contrast: a d12",
        "contrasts.contrast-tie": "A tied contrast: roll again",
        "shots.zone-keeper": "he always has it",
    }
    assert [basis(rule) for rule in ("pitch.size", "zone.sizes")] == ["custom", "stand-in"]
    assert "now part" not in box("stop").out and len(words()) == 4


@pytest.mark.parametrize("lang", ["en", "it"])
def test_an_agreed_reading_is_the_tables_own(box, lang):
    done = box("|" * 5 + "1|2" + "|" * 5, f"--readings --lang {lang}")
    assert asked(done) == list(range(1, len(READINGS) + 1))
    ruleset = load_ruleset(BOX)
    agreed = [s for s in ruleset.switches.values() if not ruleset.leaves_to_us(s)]
    assert {s.key: s.of(ruleset.game) for s in agreed} == {
        "scatto": "free",
        "goal_mouth": "refused",
    }
    position = {"home": "4A2@g9", "ball": "g9", "points": 0, "ruleset": ruleset}
    assert "If your table" not in judge("play scatto g9", "move g9 g13", **position).how_sure


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("8 Sprint +3 move", ("sprint", "move", 3)),
        ("8 +3 movimento volata", ("movimento-volata", "move", 3)),
        ("8 lob: shoot +1", ("lob", "shot", 1)),
        ("8 lob (tiro 2)", ("lob", "shot", 2)),
        ("8 muro: +2 alla parata", ("muro", "save", 2)),
        ("8 ritenta, rilancio", ("ritenta", "reroll", 0)),
        ("8 secondo rilancio", ("secondo-rilancio", "reroll", 0)),
        ("8 tiro da lontano - tiro +1", ("tiro-da-lontano", "shot", 1)),
        ("8 parata miracolosa +3", ("parata-miracolosa", "save", 3)),
        ("8 gran tiro +2", ("gran-tiro", "shot", 2)),
        ("8 muro +2 alla parata", ("muro", "save", 2)),
        ("8 grit: +2 in a contrast", ("grit", "contrast", 2)),
        ("8 tiro +2", ("tiro-2", "shot", 2)),
        ("\u2022 8 parata: save +2", ("parata", "save", 2)),
        ("- 8 foul", ("foul", "manual", 0)),
        ("8 contrasto duro", ("contrasto-duro", "manual", 0)),
        ("8 uno-2", ("uno-2", "manual", 0)),
    ],
)
def test_a_cards_words_in_any_order(box, line, card):
    box(f"{line}|5 other one|", "--ask decks")
    first = load_ruleset(BOX).game.decks["base"][0]
    assert (first.name, first.effect, first.amount) == card


@pytest.mark.parametrize(
    ("question", "wrong", "reason", "right"),
    [
        ("pitch.size", "15", "two numbers", "15 x 23"),
        ("pitch.size", "30 x 40", "6 to 26 squares wide", "15 x 23"),
        ("pitch.goal_width", "3", "both odd or both even", "6"),
        ("pitch.flank", "7", "at most 6", "2"),
        ("turn.dice", "2.5", "whole number", "3"),
        ("turn.dice", "9", "from 1 to 4", "3d6"),
        ("move.straight", "maybe", "yes or no", "y"),
        ("contrast.tie", "4", "1 to 3", "challenger"),
        ("squad.starters", "4X2", "not a mark", "2P2 7x3D2"),
        ("squad.starters", "2P2 7x3M2", "a role that we do not know", "2P2 7x3D2"),
        ("pitch.goal_zone", "9 x 4", "both odd or both even", "8 x 4"),
        ("squad.starters", "8x3D2", "one keeper", "2P2 7x3D2"),
        ("squad.starters", "2P2 6x3D2", "7 footballers", "2P2 6x3D2!"),
        ("squad.bench", "5x4L2", "a Libero", "5x4A2"),
        ("squad.liberos", "3x4L2", "3 footballers", "0"),
        ("match.length", "ages", "ages", "45 minuti"),
    ],
)
def test_a_wrong_answer_is_asked_again_with_the_reason(box, question, wrong, reason, right):
    assert reason in box(wrong, f"--ask {question}").out.rpartition(f"> {wrong}\n")[2]
    assert not BOX.exists()
    box(f"{wrong}|{right}", f"--ask {question}")
    assert load_ruleset(BOX) != Ruleset()


def test_piped_answers_never_land_on_other_questions(piped):
    assert piped("15 x 23|2|3").status == 0
    saved, again = BOX.read_text("utf-8"), piped("15 x 23|2|3")
    assert again.status == 2 and "--again" in again.err
    assert piped("15 x 23|2|3", "--again").status == 0 and BOX.read_text("utf-8") == saved


def test_a_refused_line_stops_a_pipe(piped):
    done = piped("15 x 23|# the goals|sideways|2|3")
    assert done.status == 2 and "Stopped at line 3" in done.err
    assert written()["pitch"] == {"files": 15, "ranks": 23}


def test_a_piped_sentence_is_not_kept_unless_the_next_line_places_it(piped):
    done = piped("Let me look that one up|yes", "--ask shot")
    assert done.err.count("Stopped at line 2") == 1 and not BOX.exists()


def test_a_pipe_never_sets_the_default(piped, run):
    done = piped("16 x 24|yes", "--ask 1")
    assert done.status == 2 and '"yes" answers none' in done.err and files_in_use(run) == 14


@pytest.mark.parametrize("text", ["", "# my answers\n"])
def test_an_empty_pipe_says_so(run, text):
    done = run("box", stdin=text)
    assert done.status == 2 and "input is empty" in done.err and not BOX.exists()


def test_a_piped_sentence_keeps_its_numbered_rule(piped):
    piped("As in rule #3, no run is backwards  # page 2|", "--ask move")
    assert words() == {"runs.move": "As in rule #3, no run is backwards"}


def test_the_welcome_counts_every_question_that_may_be_asked(box):
    done = box(
        "?|" * 9
        + "no|?|?|no|?|?|?|no|?|?|no|"
        + "?|" * 6
        + "no|"
        + "?|" * 7
        + "no|?|?|?|no|?|?|?|no|"
        + "?|" * 8
    )
    main, more = re.search(r"answer (\d+) questions.*up to (\d+)", done.out).groups()
    assert len(re.findall(r"^\d+[./]\d+ ", done.out, re.M)) == int(main) + int(more)


def test_going_back_and_resuming(box):
    assert asked(box("<|15 x 23|2|<|<|16 x 24|")) == [1, 2, 3, 2, 1, 2, 3]
    assert written()["pitch"] == {"files": 16, "ranks": 24, "goal": "on-pitch"}
    assert asked(box("?|stop|3")) == [3, 4]
    assert asked(box("<|6")) == [4, 3, 4]


def test_ctrl_c_loses_nothing(box, monkeypatch):
    class Interrupted(io.BytesIO):
        def readline(self, size):
            if line := super().readline(size):
                return line
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(Interrupted(b"15 x 23\n")))
    assert main(["box"]) == 130
    assert written()["pitch"] == {"files": 15, "ranks": 23}


def test_a_new_size_asks_again_what_no_longer_fits(box):
    box("15 x 23|2|3|3|5")
    done = box("16 x 24|6", "--ask 1")
    assert asked(done) == [1, 3] and "does not fit" in done.out
    assert written()["pitch"]["goal_width"] == 6 and written()["pitch"]["goal_zone"] == 5


def test_a_guess_shrunk_to_fit_is_still_a_guess(box, run):
    box("6 x 8")
    assert written()["pitch"] == {"files": 6, "ranks": 8, "flank": 2, "goal_zone": 3}
    assert run("box --json").json["hidden_guesses"] == ["pitch.flank", "pitch.goal_zone"]
    assert basis("zone.sizes") == "stand-in"
    BOX.write_text(BOX.read_text("utf-8").replace("flank = 2", "flank = 1"), "utf-8")
    box("16 x 24", "--ask 1")
    assert written()["pitch"] == {"files": 16, "ranks": 24, "flank": 1}


def test_the_base_deck(box):
    box("8 Sprint: move +3|6 tiro +2; 2 tiro -1|9 typo|<|stop", "--ask decks")
    assert written() == {}
    box("4x fallo tattico|2 again: rilancio|3 wall: save +1|", "--ask decks")
    assert [
        (c.name, c.copies, c.effect, c.amount) for c in load_ruleset(BOX).game.decks["base"]
    ] == [
        ("sprint", 8, "move", 3),
        ("tiro-2", 6, "shot", 2),
        ("tiro-m1", 2, "shot", -1),
        ("fallo-tattico", 4, "manual", 0),
        ("again", 2, "reroll", 0),
        ("wall", 3, "save", 1),
    ]
    box("?", "--ask decks")
    assert basis("deck.base") == "stand-in"
    box("0 wall|9 sprint: move +3|", "--ask decks")
    assert [card.copies for card in load_ruleset(BOX).game.decks["base"]] == [9, 6, 2, 4, 2]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("sprint", "number of copies"),
        ("4 sprint: fly +2", "not move, contrast"),
        ("4 sprint: move", "needs an amount"),
        ("4 sprint: +2", "what the +2 goes to"),
        ("4 sprint +2", "what the +2 goes to"),
        ("4 parata su tiro +2", "what the +2 goes to"),
        ("4 foul: reroll +2", "Other cards take none"),
        ("4 grit +2 contrast, but only in defence", "put a colon"),
        ("4 scatto", "already the name"),
        ("4 a: shot +1|4 a: shot +2", "listed already"),
        ("999 foul", "too many"),
        ("4 foul|", "needs 10"),
    ],
)
def test_a_card_that_cannot_be_is_refused(box, lines, reason):
    assert reason in box(lines, "--ask decks").out
    assert not BOX.exists() or written() == {}


@pytest.fixture
def paste(run, monkeypatch):
    """Pastes text at one question as a terminal does, then presses Enter twice and Ctrl-D."""
    monkeypatch.setattr(Terminal, "interactive", True)

    def paste(question, text):
        with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
            keys.send_text(f"\x1b[200~{text}\x1b[201~\r\r\x04")
            return run(f"box --ask {question}")

    return paste


def piles():
    return [(c.copies, c.name, c.effect) for c in load_ruleset(BOX).game.decks["base"]]


@pytest.mark.parametrize("between", ["\n", "\r", "\r\n", "\n\n", "\u2028"])
def test_each_pasted_line_is_a_pile(paste, between):
    paste("decks", between.join(["8 sprint: move +3", "4 foul", "3 dive", ""]))
    assert piles() == [(8, "sprint", "move"), (4, "foul", "manual"), (3, "dive", "manual")]


def test_a_pasted_line_that_is_no_pile_is_named_and_costs_no_other(paste):
    done = paste("decks", "8 sprint: move +3\n2 lob +1\n<\n4 foul\n3 Foul")
    assert piles() == [(8, "sprint", "move"), (4, "foul", "manual")]
    assert re.findall('The line "(.*?)" is left out', done.out) == ["2 lob +1", "<", "3 Foul"]


def test_pasted_marks_are_one_answer(paste):
    paste("squad.liberos", "4L1\n3L2\n")
    assert written()["squad"]["liberos"] == ["4L1", "3L2"]


@pytest.mark.parametrize(
    "line",
    [
        "8 sprint: move +3 4 foul",
        "8 sprint: move +3, 4x foul",
        "4 foul 8 dive",
        "4 foul\t6 tackle: contrast +2",
        "6 shot +2 6 save +2",
    ],
)
def test_two_piles_on_one_line_are_not_read_as_one(box, line):
    assert "looks like two piles" in box(f"{line}|12 one-2-pass|", "--ask decks").out
    assert piles() == [(12, "one-2-pass", "manual")]


def test_the_owners_edits_stay(box):
    box("15 x 23")
    mine = (
        '# page 3\n[contrast]\ncost = 2 # mine\n[readings]\ntaker = "conta"\n[decks]\nbase = [\n'
        '  {name = "a", copies = 9}, # the red ones\n  {name = "b", copies = 9},\n]\n'
    )
    BOX.write_text(BOX.read_text("utf-8") + mine, "utf-8")
    assert asked(box("2|3|0 b|5 c|", "--ask pitch.goal --ask decks")) == [2, 3, 16]
    text = BOX.read_text("utf-8")
    assert all(line in text for line in mine.splitlines() if '"b"' not in line)
    assert [card["name"] for card in written()["decks"]["base"]] == ["a", "c"]


@pytest.mark.parametrize("text", ["[pitch]\nfiles = 16\n", "my notes", "format = 2\n"])
def test_a_file_from_elsewhere_is_left_alone(box, text):
    BOX.write_text(text)
    assert [box("15 x 23", options).status for options in ("", "--map")] == [2, 2]
    assert BOX.read_text() == text


def test_the_map_is_a_guess_until_it_is_edited(box, run):
    box("15 x 23|2|3|3|other")
    pitch = load_ruleset(BOX).game.pitch
    run("box --map")
    assert [basis(rule) for rule in ("pitch.size", "zone.sizes")] == ["custom", "stand-in"]
    assert list(written()["pitch"]) == ["map"]
    assert load_ruleset(BOX).game.pitch.zones == pitch.zones
    BOX.write_text(BOX.read_text("utf-8").replace("\n::::::", "\n,,,,,,", 1), "utf-8")
    assert run("box --json").json["hidden_guesses"] == [] and basis("zone.sizes") == "custom"
    assert asked(box("<|?")) == [6, 7]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "it"])
def test_each_step_fits_a_small_screen(box, monkeypatch, lang):
    monkeypatch.setenv("FORCE_COLOR", "1")  # so that prose is wrapped as on a terminal
    monkeypatch.setenv("LINES", "24")
    out = box(ODD_BOX[lang] + "|?" * 12, f"--lang {lang}").out
    out += ") >\n" + box("|" * 12, f"--readings --lang {lang}").out
    for screen in re.split(r"\) >.*\n", re.sub(r"\x1b\[[0-9;]*m", "", out)):
        lines = screen.split("\n")
        assert len(lines) <= 24 and max(map(len, lines)) <= 80, screen


def files_in_use(run, options=""):
    return run(f"ruleset --json {options}").json["pitch"]["files"]


def test_the_default_comes_after_the_option_and_the_variable(box, run, monkeypatch):
    box("16 x 24|no", "--ask 1")
    assert files_in_use(run) == 14 and "--ruleset box.toml" in run("ruleset").err
    run("box --default")
    Path("other.toml").write_text("[pitch]\nfiles = 18")
    assert files_in_use(run) == 16 and run("ruleset --json").err.count("box.toml") == 1
    assert files_in_use(run, "--ruleset none") == 14
    assert Match.new().state.pitch.files == 14
    monkeypatch.setenv("CALCIO_ZONA_RULESET", "other.toml")
    assert files_in_use(run) == 18 and not run("ruleset").err
    assert files_in_use(run, "--ruleset box.toml") == 16
    monkeypatch.delenv("CALCIO_ZONA_RULESET")
    run("box --no-default")
    assert files_in_use(run) == 14 and BOX.exists()


def test_the_default_is_found_and_resumed_from_another_folder(box, run, monkeypatch):
    box("16 x 24|yes", "--ask 1")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert files_in_use(run) == 16 and asked(box("stop")) == [2]


def test_a_lost_default_is_not_silently_replaced_by_our_guesses(box, run):
    box("16 x 24|yes", "--ask 1")
    BOX.unlink()
    done = run("new m.toml")
    assert done.status == 2 and "--no-default" in done.err and not Path("m.toml").exists()
    assert run("box --default").status == 2 and run("box --no-default").status == 0


def test_the_manual_has_every_setting_with_its_default_and_its_limits():
    text = (ROOT / "docs/your-box.md").read_text("utf-8")
    for path, setting in Ruleset().settings.items():
        if setting.section != "readings":
            (row,) = re.findall(rf"^\| `{path}` \| (.*?) \|", text, re.M)
            default = setting.default
            default = " ".join(default) if isinstance(default, tuple) else str(default).lower()
            assert (
                row.replace("*", "").replace("`", "").startswith(default.lower()) or row == default
            )
            assert all(f"`{str(value).lower()}`" in row for value in setting.choices)
            assert "le" not in setting.limits or "{ge} to {le}".format(**setting.limits) in row
    assert f"asks {len(MAIN)}" in text
