"""The owners of three invented rulebooks answer `box`, and a half is refereed under each."""

import re
from random import Random

import pytest

import calcio_zona as cz
from calcio_zona.advice.rulebook import basics
from calcio_zona.bots import load_bot
from calcio_zona.engine.views import under_our_guesses
from calcio_zona.referee.prompts import example, next_duty
from calcio_zona.render.sheet import sheet
from calcio_zona.text.voice import Voice
from tests.scene import ROOT

pytestmark = pytest.mark.slow

SET = {
    "classic": {
        "pitch": {"files": 15, "ranks": 24, "goal_width": 3, "area_width": 9, "goal_zone": 4},
        "squad": {"starters": ("3P3", *["4D2"] * 4, *["5C1"] * 4, "6A2", "6A2")},
        "turn": {"dice": 2, "ball_cost": 1},
        "move": {"diagonal": True, "straight": False, "repeat": True},
        "contrast": {"dice": 1, "diagonal": True, "lost": "ends-turn"},
        "match": {"length": "2 halves of 30 minutes"},
        "ball": {"into_space": True, "blocked_by": "sign-die"},
    },
    "fast": {
        "pitch": {"files": 13, "ranks": 21, "goal_width": 5, "area_width": 7, "goal_zone": 3},
        "squad": {"bench": ("7W1", "7W1")},
        "turn": {"dice": 2, "ball_cost": 1},
        "contrast": {"cost": 0},
        "match": {"length": "first to 3 or 45 turns"},
        "substitution": {"limit": 2, "when": "before-roll"},
    },
    "eights": {
        "contrast": {"dice": 1, "tie": "carrier"},
        "shot": {"full_strength": 0, "after_save": "play-on"},
        "match": {"length": "2 halves of 20 turns"},
    },
}
TURNED_OFF = {
    "classic": "kickoff.setup sub.when sub.free goal-kick.procedure free-kick.procedure"
    " penalty.procedure",
    "fast": "match.toss kickoff.setup turn.order card.draw penalty.procedure",
    "eights": "kickoff.setup sub.when goal-kick.procedure free-kick.procedure penalty.procedure",
}
CARDS = {"classic": 40, "fast": 30, "eights": 30}


@pytest.fixture
def owner(run, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))

    def owner(book):
        answers = (ROOT / f"tests/fixtures/boxes/{book}.txt").read_text("utf-8")
        done = run("box --lang", "en" if book == "eights" else "it", stdin=answers)
        assert done.status == 0
        assert re.findall(r"^(\d+)/23 ", done.out, re.M) == [str(n) for n in range(1, 24)]
        assert re.search(r"(ipotesi: Liberi|guess: Liberos) \(8\)\.", done.out)  # no book has them
        return cz.load_ruleset("box.toml")

    return owner


@pytest.mark.parametrize("book", SET)
def test_each_rule_of_a_book_is_set_or_kept_in_words(owner, book):
    ruleset = owner(book)
    for section, values in SET[book].items():
        assert {key: getattr(ruleset, section)[key] for key in values} == values
    assert sum(card.copies for card in ruleset.game.decks["base"]) == CARDS[book]
    assert {*filter(ruleset.words.replaces, ruleset.words)} == {*TURNED_OFF[book].split()}
    page, summary = sheet(ruleset.game, Voice("it")), " ".join(basics(ruleset.game, Voice("it")))
    assert page.fits
    sentences = re.split(
        r"(?<=\.)[*†●]? ", " ".join(re.findall(r"<p>(?:<b>.*?</b> )?(.*?)[*†●]?</p>", page.html))
    )
    assert len(sentences) == len({*sentences})
    for text in ruleset.words.values():
        start = text.partition("'")[0]  # HTML escapes the apostrophe
        assert page.html.count(start) == 1 and summary.count(start) == 1, text


def test_the_sheet_has_the_libero_and_the_owners_numbers(owner):
    page = sheet(owner("eights").game, Voice()).html
    for said in (
        "own half",
        "three cards",
        "15 x 24",
        "dice for a contrast: 1",
        "of 20 turns",
        "longest shot: no limit",
    ):
        assert said in page
    assert "a tied shot:" not in page  # he did not answer that
    assert "takes the ball to his nearest goal square" not in page


def test_piping_the_answers_again_changes_nothing(owner, run):
    first = owner("eights")
    answers = (ROOT / "tests/fixtures/boxes/eights.txt").read_text("utf-8")
    assert run("box --again", stdin=answers).status == 0
    again = cz.load_ruleset("box.toml")
    assert (again.values, again.words, again.decks) == (first.values, first.words, first.decks)


def test_the_classic_books_settings_are_enforced(owner):
    ruleset = owner("classic")
    position = {"home": "5C1@h9", "away": "4D2@h11", "ball": "h9", "turn": "home", "points": 9}

    def legal(entry, sign="minus"):
        return cz.judge(entry, ruleset=ruleset, sign=sign, **position).legal

    assert legal("move h9 m14") and not legal("move h9 n15")
    assert legal("pass h13", "plus") and not legal("pass h13")


def next_entry(state, rng):
    """What two keen coaches would enter: the bot's choice, dice, or a number that is asked for."""
    state = next_duty(state)
    if state.due is cz.Stop.SPEND:
        no_cards = under_our_guesses(state)._replace(hands=((), ()))
        return cz.format_entry(load_bot("greedy").choose(no_cards, rng), state)
    if cz.to_act(state) is cz.CHANCE and not cz.next_question(state):
        outcomes, weights = zip(*cz.chance_outcomes(state), strict=True)
        return cz.format_entry(rng.choices(outcomes, weights)[0], state)
    return example(state, seeded=False)


@pytest.mark.parametrize("book", SET)
def test_a_half_is_added_up_and_seldom_quotes(owner, book):
    match, rng, told = cz.Match.new(ruleset=owner(book)), Random(3), []
    while match.state.number <= 20 and match.result is None:
        told.append(match.enter(next_entry(match.state, rng)).message)
    acts = [type(ruled.entry.act) for ruled in match.history]
    sums = [text for text in told if re.search(r"\d+ to \d+\.|Level at", text)]
    assert cz.Contrast in acts and cz.Shoot in acts
    assert len(sums) == acts.count(cz.Contrast) + acts.count(cz.Shoot)
    assert 8 * sum("Your rule says" in text for text in told) <= len(told)


# What a table might type to use the ways in which its book allows more than our rules.
ALLOWED = {
    "classic": [
        "place g12 c12",
        "play pallonetto; 6 6 -; h12 f13; pass f17",
        "3 4 +; h12 h15; goal kick to away; taker h25; place f15 f13; 14; pass h11",
        "3 4 +; corner home; taker g12; away sub d21 4D2 pay base; 3 3 +",
        "sub c8 5C1 pay base",
        "3 4 +; free kick to home; taker h12; 17",
    ],
    "fast": [
        "3 3 +; end; home 2 5 -",
        "draw base; end",
        "penalty to home; taker g10; shoot g22; goal",
    ],
    "eights": [
        "3 4 +; corner home; taker g12; away sub d21 4D2; 3 3 +",
        "play burst; 6 6 -; g12 g19",
        "3 4 +; goal kick to away; taker h25; 16; ref put h24 h22; pass h11",
        "6 6 +; h12 h17; end; 2 -; end; 12 +; shoot h25; 3; 2; ref total home +3; corner home",
    ],
}


@pytest.mark.parametrize("book", ALLOWED)
def test_what_a_book_allows_is_not_refused(owner, book):
    ruleset = owner(book)
    for entries in ALLOWED[book]:
        match = cz.Match.new(ruleset=ruleset, kick_off="home")
        assert match.enter(entries)
        assert cz.Match.loads(match.dumps()).state == match.state
