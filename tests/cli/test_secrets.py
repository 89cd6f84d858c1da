"""Two matches that differ only in what a coach has not seen look the same to him."""

import pytest

from calcio_zona import Match

POSITION = {"home": "4A2@b9 3D2@e4", "away": "5T1@b10 3D2@e19", "ball": "b9", "turn": "away"}
HOME_HAND = "adrenalina base-save base-shot"
SECRETS = [
    (
        "scatto palla-fuori base-move base-move base-save",
        "scatto base-move base-save",
        "ricontrasta",
        "base-shot",
    ),
    (
        "tiro-al-volo scatto base-contrast base-shot base-shot",
        "tiro-al-volo base-shot base-shot",
        "palla-fuori",
        "base-move",
    ),
]
LOOKS = [
    "show m.toml",
    "legal m.toml",
    "log m.toml",
    "odds --match m.toml --at 5",
    "judge --match m.toml 'away play ricontrasta'",
    "judge --match m.toml 'away play palla-fuori'",
    "judge --match m.toml --at 0 'sub e19 4L2 pay scatto scatto scatto'",
    "do m.toml done",
    "undo m.toml 8",
]


def record(hand, pay, drawn, given):
    match = Match.new(
        position=POSITION | {"home_hand": HOME_HAND, "away_hand": hand}, deal=True, seed=1
    )
    match.enter(
        f"sub e19 4L2 pay {pay}",
        f"draw 01l {drawn}",
        f"ref give away {given}",
        f"ref take away {given}",
    )
    match.enter("roll 7", "contrast b10", "roll 2", "roll 9")
    return match


@pytest.mark.parametrize("form", ["", "--json", "--as home", "--as home --json"])
@pytest.mark.parametrize("line", LOOKS)
def test_what_home_or_the_table_sees(run, line, form):
    seen = []
    for secret in SECRETS:
        record(*secret).save("m.toml")
        seen.append(run(f"{line} {form}"))
    assert seen[0] == seen[1] and seen[0].status != 2


def test_views_and_pictures_are_equal_too():
    first, second = (record(*secret) for secret in SECRETS)
    assert first.state != second.state
    assert (first.view("home"), first._repr_svg_()) == (second.view("home"), second._repr_svg_())


@pytest.mark.parametrize("who", ["away", "referee"])
def test_the_holder_and_the_referee_do_see(run, who):
    record(*SECRETS[0]).save("m.toml")
    assert run(f"show m.toml --as {who} --json").json["hands"]["away"] == [
        "palla-fuori",
        "ricontrasta",
        "base-move",
    ]
    assert "It is ricontrasta" in run(f"log m.toml --as {who}").out


def test_a_draw_is_not_named_to_the_table(run):
    outputs = set()
    for seed in range(4):
        Match.new(position=POSITION | {"away_hand": ""}, deal=True, seed=seed).save("m.toml")
        outputs.add(
            run("do m.toml 'draw 01l'").out
            + run("undo m.toml").out
            + run("do m.toml 'draw 01l' --json").out
        )
    assert len(outputs) == 1
