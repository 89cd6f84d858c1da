"""The page asks the table by taps, under rules in words."""

from calcio_zona import Ruleset, Side
from calcio_zona.referee.coach import Coach
from calcio_zona.setup.sketches import Sketch

WORDS = {
    "turn.points": "Three dice, less the lowest.",
    "contrast.result": "One die each.",
    "shot.result": "The points left against two dice.",
}
RULESET = Ruleset(in_words=WORDS)
POSITION = Sketch(home="4A2@g18", away="3D2@f18", ball="f18", turn="home")


def test_points_a_cost_and_both_outcomes_are_given_by_taps(site, visit):
    site.record(position=POSITION, ruleset=RULESET)
    page = visit(site.link())
    page.shows(".prompt", "How many points does home get?")
    page.press("Give the points")
    page.choose("14")
    page.square("g18", "f18")
    page.shows(".prompt", "Who won the contrast?")
    page.shows(".said", "One die each.")
    page.press("Home won")
    page.press("Give the cost")
    page.choose("2")
    page.idle()
    assert site.match().state.points == 12
    page.square("g18")
    page.press("Shoot")
    page.shows(".prompt", "Did home score?")
    page.choose("won home", within="main")
    page.shows(".goals", "1 \u2013 0")


def test_coaches_on_their_own_phones_answer_for_the_table(site):
    site.record(position=POSITION, ruleset=RULESET, seed=1)
    match = site.match()
    home = Coach(match, Side.HOME)
    for text in ("points 9", "contrast g18"):
        home.make(home.understand(text))
    while match.state.due != "duel-roll":
        match.enter("done")
    assert not home.is_automatic
    home.make(home.understand("won home"))
    assert match.state.duel.declared is Side.HOME


def test_a_bot_plays_by_our_guesses_and_the_form_says_so(serve, visit):
    site = serve(ruleset=RULESET)
    page = visit(site.lobby)
    page.press("Play a bot")
    page.shows(".form", "uses our guesses in their place")
    page.press("Start")
    page.shows(".board")
    (record,) = site.folder.glob("*.toml")
    assert not site.match(record.name).state.ruleset.in_words
