import os
from pathlib import Path

import pytest
from prompt_toolkit.document import Document

from calcio_zona import Match, Side, legal_actions
from calcio_zona.bots import GreedyBot
from calcio_zona.cli.interactive.against_bot import AgainstBot
from calcio_zona.cli.interactive.completion import NextWord
from calcio_zona.cli.interactive.keyboard import Keyboard
from calcio_zona.cli.interactive.session import Session
from calcio_zona.cli.terminal import Terminal
from tests.scene import CONTRAST, DUEL, OPEN, ROOT


@pytest.fixture
def typing(run, monkeypatch):
    """Runs a session as at a terminal. Of the lines typed, a function is called instead."""

    def typing(command, *lines, answers=""):
        left = list(lines)

        def line(_):
            while left and callable(left[0]):
                left.pop(0)()
            return left.pop(0) if left else None

        monkeypatch.setattr(Terminal, "interactive", True)
        monkeypatch.setattr(Keyboard, "__init__", lambda *_: None)
        monkeypatch.setattr(Keyboard, "line", line)
        return run(command, stdin=answers)

    return typing


def test_a_piped_match(run):
    entries = Match.load(ROOT / "examples/match.toml").entries
    assert "Full time, 3-1" in run("referee m.toml", stdin="\n".join(entries)).out
    assert Match.load("m.toml").entries == entries


def test_mistakes_never_end_the_session_and_its_own_words_work(typing):
    OPEN.match().save("m.toml")
    typed = [
        "why",
        "mvoe",
        "udno",
        "undo",
        "pass g15",
        "why",
        "allow the box says so",
        "legal g9",
        "odds",
        "ask --nonsense",
    ]
    typed += [
        "chiedi two liberos",
        "rules move.limit",
        "aiuto",
        "end",
        "3 4",
        "undo",
        "log",
        "show",
        "quit",
        "roll 2",
    ]
    done = typing("referee m.toml", *typed)
    for said in (
        'mean "move"',
        'mean "undo"',
        "enter `allow`",
        "ball.blocked",
        "six cards",
        "Taken back: away rolls 3 and 4.",
    ):
        assert said in done.out
    assert (done.status, Match.load("m.toml").entries) == (
        0,
        ["ref allow home pass g15: the box says so", "home end"],
    )


def test_a_new_match_is_started_by_asking(typing):
    out = typing("referee m.toml", "3 4", answers="Rossi\nBlu\n5\n6\nP L D T T C C A\n\nblu\n").out
    match = Match.load("m.toml")
    assert "not a length" in out and (match.setup.home_name, match.setup.length) == (
        "Rossi",
        "6 goals",
    )
    assert (match.entries, len(match.state.hand("home"))) == (["away roll 3 4"], 2)


def complete(scene, typed, lang="en"):
    session = Session(Terminal(lang), scene.match(), None)
    return {
        c.text.strip() for c in NextWord(session.completions).get_completions(Document(typed), None)
    }


def test_tab_completes_only_what_is_legal():
    assert complete(OPEN, "p") == {"pass", "play"} and complete(DUEL, "pa") == set()
    assert complete(OPEN.but(points=1), "MOVE g9 ") == {"f9", "g8", "g10", "h9"}
    assert complete(DUEL, "contrasta ", "it") == {"g12", "h11"}
    lost = CONTRAST.then("roll 2; roll 9")
    assert "ricontrasta" in complete(lost, "home play ") - complete(lost, "play ")


@pytest.mark.slow
def test_play_to_the_end_by_hints_and_resume_half_way(run):
    run("play g.toml --seed 2 --bot random", stdin="hint\n\n" * 20)
    so_far = Match.load("g.toml").entries
    assert "Full time" in run("play g.toml", stdin="hint\n\n" * 400).out
    match = Match.load("g.toml")
    assert match.entries[: len(so_far)] == so_far and match.result.winner is Side.HOME


def test_play_keeps_the_person_to_his_own_side(typing):
    lines = "roll 6 6|away end|ref score 3 0|draw 01l scatto|undo|save g.toml|roll|undo"
    out = typing("play --seed 5", *lines.split("|")).out
    assert out.count("only your own side") == 4 and "no choice yet" in out
    assert Match.load("g.toml").position["due"] == {"side": "home", "stop": "before-roll"}


def test_a_record_cannot_choose_the_code_to_run(run):
    run("play g.toml --seed 1")
    Path("g.toml").write_text(Path("g.toml").read_text().replace('"greedy"', '"this:s"'))
    assert "name it again with --bot" in run("play g.toml").err


def game(scene, side=Side.AWAY):
    return AgainstBot(
        Terminal("en"), scene.match(seed=1, deal=True, clock=True), None, side, GreedyBot(), False
    )


def test_play_stops_at_a_window_only_for_a_card_that_could_be_played():
    idle, holding = (
        game(DUEL.but(away_hand=hand, home_hand="")) for hand in ("adrenalina", "ricontrasta")
    )
    idle.handle("contrast g12")
    holding.handle("contrast g12")
    assert (idle.match.state.due, holding.match.state.due) == ("spend", "card-window")


def test_an_entry_does_not_pass_over_the_bots_window():
    scene = CONTRAST.but(away_hand="base-contrast", home_hand="base-contrast")
    session = game(scene)
    session.handle("roll")
    assert session.match.entries[1:3] == ["away done", "home play base-contrast"]


class Eager:
    """Plays a card whenever it can, even when it is ahead."""

    def choose(self, view, rng):
        return legal_actions(view)[0]


def test_an_entry_waits_for_the_bots_answer_and_lapses_if_there_is_one():
    for card, moved in (("adrenalina", True), ("ricontrasta", False)):
        lost = CONTRAST.but(away_hand="ricontrasta", home_hand=card).then("roll 2; roll 12")
        session = game(lost)
        session.bot = Eager()
        session.handle("move h11 i11")
        assert ("away move h11 i11" in session.match.entries) == moved


@pytest.mark.parametrize(("bad", "status"), [("g11 g19", 1), ("mvoe", 2), ("undo 9", 2)])
def test_a_pipe_stops_at_its_first_failure(run, bad, status):
    run("new m.toml --kick-off home")
    done = run("referee m.toml", stdin=f"3 4\n\n{bad}\nend\n")
    assert (done.status, Match.load("m.toml").entries) == (status, ["home roll 3 4"])
    assert done.err.startswith("Stopped at line 3.")


def test_nothing_is_called_saved_or_told_after_a_failed_write(run, typing, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    run("new m.toml --kick-off home --seed 1")
    monkeypatch.setattr(os, "replace", fail)
    for done in (run("referee m.toml", stdin="roll\n"), typing("referee m.toml", "roll")):
        assert done.status == 2 and "No space left" in done.out + done.err
        assert "is saved" not in done.out and "points" not in done.out


def test_a_session_replays_nothing_until_the_record_changes_and_then_shows_it(typing, monkeypatch):
    def elsewhere():
        with Match.edit("m.toml") as match:
            match.enter("move j9 j10")

    OPEN.match().save("m.toml")
    reads, read = [], Match._read.__func__
    counted = classmethod(lambda *args, **options: reads.append(1) or read(*args, **options))
    monkeypatch.setattr(Match, "_read", counted)
    out = typing("referee m.toml", "g9 g10", "g10 g11", elsewhere, "g11 g12", "end").out
    assert len(reads) == 3  # at the start, by the other writer, and to take his entry in
    assert "changed from elsewhere" in out and "from j9 to j10" in out
    assert len(Match.load("m.toml").entries) == 5


def test_a_line_is_recorded_whole_and_allow_brings_all_of_it_back(typing):
    OPEN.match().save("m.toml")
    typing("referee m.toml", "j9 j10; pass g15; end", "log")
    assert Match.load("m.toml").entries == []
    typing("referee m.toml", "j9 j10; pass g15; end", "allow", "undo 2; redo")
    assert Match.load("m.toml").entries == ["home move j9 j10", "ref allow home pass g15"]
    typing("referee m.toml", "undo", "pass g16", "ref allow")
    assert Match.load("m.toml").entries[1:] == ["ref allow home pass g16"]


def test_redo_in_play_goes_to_the_next_choice(run):
    run("play g.toml --seed 2", stdin="hint\n\n" * 8)
    before = Match.load("g.toml").entries
    run("play g.toml", stdin="undo\nundo\nundo\n")
    assert len(Match.load("g.toml").entries) < len(before)
    run("play g.toml", stdin="redo\nredo\nredo\n")
    assert Match.load("g.toml").entries == before


@pytest.mark.parametrize(
    ("typed", "status"), [("resign", 0), ("home resign", 0), ("away resign", 2)]
)
def test_a_person_may_resign_but_not_for_the_bot(run, typed, status):
    assert run("play g.toml --seed 2", stdin=typed).status == status
    result = Match.load("g.toml").result
    assert result is None if status else result.winner is Side.AWAY


def test_play_does_not_lose_an_unsaved_match_at_the_first_quit(typing):
    out = typing("play --seed 2", *["hint", ""] * 12, "quit", "save g.toml", "quit", "resign").out
    assert "is not saved" in out and Match.load("g.toml").result is None


@pytest.mark.slow
def test_the_screen_fits_80_by_24_with_long_names(typing, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    names = {"home_name": "Real Città", "away_name": "Atletico Bar Sport"}
    match = Match.new(**names, lang="it")
    session = Session(Terminal("it"), match, None)
    for entry in Match.load(ROOT / "examples/match.toml").entries:
        session.news_from = len(match.history)
        match.enter(entry)
        lines = session._screen()
        top = next(n for n, line in enumerate(lines) if line.plain.startswith("Real Città "))
        assert len(lines) < 24 and max(line.cell_len for line in lines) <= 80 and top == 0, entry
