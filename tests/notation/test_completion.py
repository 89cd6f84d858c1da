"""Tab offers the next word of a legal entry, in full or in a short form."""

import pytest
from prompt_toolkit.document import Document

from calcio_zona.cli.interactive.completion import NextWord, legal_lines
from tests.scene import BEFORE, CONTRAST, DUEL, OPEN, STRIKER, THROW_IN

ONE_POINT = OPEN.but(points=1)


def offered(scene, typed, lang="en"):
    state = scene.state()
    completer = NextWord(lambda: legal_lines(state, lang, lambda *_: True), ("Real Città", "Blu"))
    return {each.text for each in completer.get_completions(Document(typed), None)}


@pytest.mark.parametrize(
    ("scene", "typed", "words"),
    [
        (ONE_POINT, "", {"Real Città ", "move ", "pass ", "play ", "end"}),
        (ONE_POINT, "move g9 ", {"f9", "g8", "g10", "h9"}),
        (ONE_POINT, "g9 ", {"f9", "g8", "g10", "h9"}),
        (ONE_POINT, "re", {"Real Città "}),
        (ONE_POINT, "ho", {"home "}),
        (ONE_POINT, "j", {"j9 "}),
        (ONE_POINT, "real citta move g9 g", {"g8", "g10"}),
        (ONE_POINT, "Blu m", set()),
        (OPEN.but(points=3), "g9 j", {"j9"}),
        (STRIKER.but(points=4, home="1A2@g19"), "g19 g2", {"g20", "g23"}),
        (OPEN, "ti", {"tiro-al-volo", "tiro-ad-effetto"}),
        (OPEN, "scatto ", {"g0", "g9", "j9"}),
        (DUEL, "contrast ", {"g12", "h11"}),
        (CONTRAST, "pal", set()),
        (BEFORE, "sub g9 4L", {"4L2 "}),
        (OPEN, "end; m", set()),
    ],
)
def test_the_next_word(scene, typed, words):
    assert offered(scene, typed) == words


def test_a_card_of_either_coach_is_offered_only_after_a_side():
    lost = CONTRAST.then("roll 2; roll 9")
    assert offered(lost, "ri") == set()
    assert offered(lost, "Blu gioca ri", "it") == {"ricontrasta"}


@pytest.mark.slow
@pytest.mark.parametrize("scene", [ONE_POINT, DUEL.but(points=1), CONTRAST, THROW_IN])
def test_every_line_that_tab_completes_is_legal(scene):
    match, starts, whole = (
        scene.match(home_name="Real Città", away_name="Blu"),
        ["", *"abcdefghijklmnopqrstuvwxyz"],
        set(),
    )
    while starts:
        start = starts.pop()
        for word in sorted(offered(scene, start))[:6]:
            line = start[: start.rfind(" ") + 1] + word
            starts.append(line) if word.endswith(" ") else whole.add(line)
    assert whole and [line for line in whole if not match.judge(line)] == []
