"""The owners of two invented rulebooks answer `box`, and each rule is set or kept in words."""

import re

import pytest

from calcio_zona import Match, ask, judge, load_ruleset
from calcio_zona.advice.rulebook import basics
from calcio_zona.render.sheet import sheet
from calcio_zona.text.voice import Voice
from tests.scene import ROOT

SET = {
    "classic": {
        "pitch": {"files": 15, "ranks": 24, "goal_width": 3, "area_width": 9, "goal_zone": 4},
        "squad": {"starters": ("3P3", *["4D2"] * 4, *["5C1"] * 4, "6A2", "6A2")},
        "turn": {"dice": 2, "ball_cost": 1},
        "move": {"diagonal": True, "straight": False, "repeat": True},
        "match": {"length": "2 halves of 30 minutes"},
        "ball": {"into_space": True, "blocked_by": "sign-die"},
    },
    "fast": {
        "pitch": {"files": 13, "ranks": 21, "goal_width": 5, "area_width": 7, "goal_zone": 3},
        "squad": {"bench": ("7W1", "7W1")},
        "turn": {"dice": 2, "ball_cost": 1},
        "match": {"length": "first to 3 or 45 turns"},
        "substitution": {"limit": 2, "when": "before-roll"},
    },
}
# By some of the owner's words, the rules that they must stand in for or add.
IN_WORDS = {
    "classic": {
        "tre zone": "zone.roles zone.sizes",
        "si dispone": "match.toss kickoff.setup kickoff.squares kickoff.after-goal",
        "Si contrasta": "contrast.reach contrast.once contrast.result",
        "zona d'attacco": "shot.target shot.wall shot.distance shot.result zone.keeper",
        "Tre spostamenti": "goal-kick.procedure",
        "Pallonetto:": "card.pallonetto",
        "Fallo:": "card.fallo",
        "un doppio": "card.draw",
        "tre cambi": "sub.when sub.free",
        "barriera": "fouls free-kick.procedure",
        "il rigore": "penalty.procedure",
        "il secondo": "extra.tempi",
        "cinque rigori": "extra.torneo",
        "Il fuorigioco non esiste": "box.offside",
    },
    "fast": {
        "mediani": "zone.roles zone.sizes",
        "chi comincia": "match.toss kickoff.setup kickoff.squares kickoff.after-goal",
        "Una sola corsa": "move.path move.way",
        "tre passaggi": "pass.target ball.blocked",
        "deve contrastare": "contrast.reach contrast.once contrast.result",
        "punti rimasti": "shot.target shot.wall shot.distance shot.result zone.keeper",
        "lasciare l'area": "goal-kick.procedure",
        "Dribbling:": "card.dribbling",
        "Ritenta:": "card.ritenta",
        "Pressing:": "card.pressing",
        "salta il suo turno": "card.draw",
        "secondo giallo": "fouls free-kick.procedure",
        "in segreto": "penalty.procedure",
        "ultimo difensore": "offside",
        "sempre in area": "extra.movimento",
        "un altro turno": "extra.turno",
    },
}
CARDS = {"classic": 40, "fast": 30}


@pytest.fixture
def owner(run, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))

    def owner(book):
        answers = (ROOT / f"tests/fixtures/boxes/{book}.txt").read_text("utf-8")
        done = run("box --lang it", stdin=answers)
        assert re.findall(r"^(\d+)/23 ", done.out, re.M) == [str(n) for n in range(1, 24)]
        assert "Restano nostre ipotesi: Liberi (8)." in done.out  # neither book has them
        return load_ruleset("box.toml")

    return owner


@pytest.mark.slow
@pytest.mark.parametrize("book", SET)
def test_each_rule_of_a_book_is_set_or_kept_in_words(owner, book):
    ruleset = owner(book)
    for section, values in SET[book].items():
        assert {key: getattr(ruleset, section)[key] for key in values} == values
    assert sum(card.copies for card in ruleset.game.decks["base"]) == CARDS[book]
    expected = {rule: words for words, rules in IN_WORDS[book].items() for rule in rules.split()}
    assert ruleset.in_words.keys() == expected.keys()
    assert all(words in ruleset.in_words[rule] for rule, words in expected.items())

    assert " ".join(basics(ruleset.game, Voice("it"))).count("Ognuno si dispone") == 1
    page = sheet(ruleset.game, Voice("it"))
    assert page.fits and page.html.count("Ognuno si dispone come vuole") == 1
    assert "Al rinvio il portiere porta la palla" not in page.html


@pytest.mark.slow
def test_the_classic_books_settings_are_enforced(owner):
    ruleset = owner("classic")
    position = {"home": "5C1@h9", "away": "4D2@h11", "ball": "h9", "turn": "home", "points": 9}

    def legal(entry, sign="minus"):
        return judge(entry, ruleset=ruleset, sign=sign, **position).legal

    assert legal("move h9 m14") and not legal("move h9 n15")
    assert legal("pass h13", "plus") and not legal("pass h13")


@pytest.mark.slow
def test_one_sentence_for_a_whole_topic_is_quoted_once(owner):
    ruleset = owner("fast")
    shot = judge("shoot g22", ruleset=ruleset, home="5A3@g17", ball="g17", points=9)
    for reply in (shot, ask("come si tira", ruleset=ruleset)):
        assert reply.message.count("punti rimasti") == 1


# What a table might type, turn by turn.
MATCHES = {
    "classic": """
        vince casa; 3 4 -; passa g12; g12 f13; l8 n10; fine
        6 5 +; f15 f14; f14 f13; vince ospiti; pesca base; fine
        cambia c8 5C1 paga base; pallonetto; 2 2 -; fine
        2 3 +; f14 g15; fine
        6 6 +; f13 g14; contrasta g14; casa gioca fallo; arbitro punizione per ospiti
        batte g15; 13; passa g9; fine
        3 3 -; f8 g9; rigore per casa; batte g9; tira h25; gol
    """,
    "fast": """
        vince casa; 4 4 -; g10 g13; fine
        3 3; i13 h13; h13 g13; vince ospiti; fine
        arbitro turno ospiti; 2 5; fine
        cambia e5 7W1; 6 4; g13 g14; g14 h13; casa gioca dribbling; vince casa; tira g22; parato
        pesca base; fine
        5 5; fallo di e4; ammonisci e4; batte i18; 8; passa i15; fine
        rigore per casa; batte g14; tira f22; gol
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize("book", MATCHES)
def test_a_match_is_refereed_under_a_book_with_no_refusal(owner, book):
    match = Match.new(ruleset=owner(book))
    match.enter(MATCHES[book], "fischio-finale")
    assert match.result.score == (1, 0)
    match.save("match.toml")
    assert Match.load("match.toml").result == match.result
