"""Two matches that differ only in what a coach has not seen look the same to him."""

import re
from pathlib import Path
from random import Random

import pytest

from calcio_zona import CHANCE, Match, Side, to_act
from calcio_zona.bots import GreedyBot
from calcio_zona.bots.turns import decide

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


@pytest.mark.slow
@pytest.mark.parametrize("form", ["", "--json", "--as home", "--as home --json"])
@pytest.mark.parametrize("line", LOOKS)
def test_what_home_or_the_table_sees(run, line, form):
    seen = []
    for secret in SECRETS:
        record(*secret).save("m.toml", overwrite=True)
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
    assert "is Ricontrasta" in run(f"log m.toml --as {who}").out


def test_a_draw_is_not_named_to_the_table(run):
    outputs = set()
    for seed in range(4):
        Match.new(position=POSITION | {"away_hand": ""}, deal=True, seed=seed).save(
            "m.toml", overwrite=True
        )
        outputs.add(
            run("do m.toml 'draw 01l'").out
            + run("undo m.toml").out
            + run("do m.toml 'draw 01l' --json").out
        )
    assert len(outputs) == 1


def twins(seed, count):
    """Two dealt matches with one public story, and other cards in hand and other dice to come."""
    played = Match.new(seed=seed, deal=True, kick_off="home", home_name="Rossi", away_name="Blu")
    rng = Random(seed)
    while len(played.history) < count:
        played.enter(
            "roll" if to_act(played.state) is CHANCE else decide(played.state, GreedyBot(), rng)
        )
    first = Match.loads(played.dumps())
    text = first.dumps().replace(f"\nseed = {seed}\n", f"\nseed = {seed + 1000}\n")
    decks = [[card.name for card in deck] for deck in first.start.game.decks.values()]
    dealing = [line for line in text.splitlines() if "_hand = " in line or " draw " in line]
    for line in dealing:
        for deck in decks:
            for card in [card for card in deck if card in line]:
                new = line.replace(card, rng.choice([c for c in deck if c != card]), 1)
                other = Match.loads(text.replace(line, new, 1), partial=True)
                if not other.damage and other.view() == first.view():
                    text, line = text.replace(line, new, 1), new
    second = Match.loads(text)
    assert first.state.hands != second.state.hands
    return first, second


def command_lines(match):
    state = match.view()
    men = {side: state.teams[side][2].square for side in Side}
    entries = [
        *(f"sub {men[side]} 4L2{pay}" for side in Side for pay in ("", " pay base base base")),
        *(f"{side} sub {men[side]} 4L2 pay 01l base base" for side in Side),
        *(f"ref {verb} away {deck}" for verb in ("give", "take") for deck in ("base", "01l")),
        *("draw 01l", "draw base", "ref allow draw 01l", "play base", "play base 'fallo'"),
        *("roll", "done", "end", "3 4", "a1 a2", "mvoe"),
        *("roll; pass g22", "roll; end; roll; a1 a2", "roll; mvoe", "draw base; a1 a2"),
    ]
    looks = [
        "show",
        "show --at 3 --flip",
        "show --line",
        "legal",
        "log",
        "log --entries",
        "undo 9",
        "standings",
    ]
    for form in ([], ["--json"]):
        yield from ([look.split()[0], "m.toml", *look.split()[1:], *form] for look in looks)
        yield ["odds", "--match", "m.toml", "--why", *form]
    for entry in entries:
        yield ["do", "m.toml", entry, "--why"]
        yield ["do", "m.toml", entry, "--json"]
        yield ["judge", "--match", "m.toml", entry, "--why"]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "count"), [(1, 3), (3, 31), (4, 47)])
def test_twins_give_the_same_output_unless_the_difference_is_recorded(run, seed, count):
    pair = twins(seed, count)
    texts = [match.dumps() for match in pair]
    for arguments in command_lines(pair[0]):
        seen, rolled = [], []
        for match, text in zip(pair, texts, strict=True):
            Path("m.toml").write_text(text, "utf-8")
            seen.append(run("", *arguments))
            after = Match.load("m.toml") if Path("m.toml").read_text("utf-8") != text else match
            rolled.append([e for e in after.entries[len(match.history) :] if " roll " in e])
        assert seen[0] == seen[1] or rolled[0] != rolled[1], arguments
        assert bool(rolled[0]) == bool(rolled[1]), arguments


def test_a_roll_that_a_refused_batch_has_shown_stands(run):
    run("new d.toml --kick-off home --deal --seed 1")
    refused = run("do d.toml roll 'move g11 g12' 'move a1 a2' --json")
    assert (refused.status, refused.json["kept"], refused.json["entry"]) == (1, 1, 3)
    (roll,) = Match.load("d.toml").entries
    assert refused.json["position"]["points"] == sum(map(int, roll.split()[2:])) - 1
    assert "is recorded: 2 entries" in run("do d.toml 'end; roll; mvoe'").err
    assert len(Match.load("d.toml").entries) == 3


def test_typed_dice_are_still_all_or_none_in_a_seeded_match(run):
    run("new d.toml --kick-off home --deal --seed 1")
    assert run("do d.toml 'roll 3 4' 'move a1 a2'").status == 1
    assert Match.load("d.toml").entries == []


def test_an_undo_across_a_dealt_card_leaves_a_note_that_does_not_name_it(run):
    Match.new(position=POSITION | {"away_hand": ""}, deal=True, seed=1).save("m.toml")
    run("do m.toml 'draw 01l'")
    card = Match.load("m.toml").entries[0].split()[-1]
    run("undo m.toml")
    run("do m.toml 'draw base' roll")
    run("undo m.toml")
    log = run("log m.toml").out
    assert "Taken back after it was seen: away draws from the 01L deck.\n" in log
    assert card.replace("-", " ") not in log.lower().replace("-", " ")
    assert "Taken back after it was seen: away roll" in log


def test_a_damaged_dealt_record_shows_its_bad_line_only_to_the_referee(run):
    text = record(*SECRETS[0]).dumps()
    Path("m.toml").write_text(text.replace("draw 01l ricontrasta", "drw 01l ricontrasta"), "utf-8")
    for line in ("show m.toml", "log m.toml --json", "do m.toml end", "standings m.toml"):
        done = run(line)
        assert done.status == 2 and "Entry 2" in done.out + done.err
        assert "ricontrasta" not in (done.out + done.err).lower()
    assert "drw 01l ricontrasta" in run("log m.toml --as referee").err


@pytest.mark.parametrize("probe", ["play scatto b10", "ref take away scatto", "draw 01l scatto"])
def test_a_batch_that_is_bound_to_fail_cannot_probe_a_hand(run, probe):
    seen = []
    for hand in ("scatto", "ricontrasta"):
        match = Match.new(position=POSITION | {"away_hand": hand}, deal=True, seed=1)
        match.save("m.toml", overwrite=True)
        seen.append([run("do m.toml", probe, bad) for bad in ("move a1 a2", "mvoe")])
        assert Match.load("m.toml").entries == []
    assert seen[0] == seen[1]


def test_a_card_that_was_shown_to_be_held_stands_and_its_undo_leaves_a_note(run):
    Match.new(position=POSITION | {"away_hand": "scatto adrenalina"}, deal=True).save("m.toml")
    assert run("do m.toml 'play scatto b10' 'ref take away ricontrasta' --json").json["kept"] == 1
    run("undo m.toml")
    assert "after it was seen: away plays Scatto on b10." in run("log m.toml").out


@pytest.mark.parametrize("look", ["show m.toml --line", "show m.toml --line --as home"])
@pytest.mark.parametrize("deal", [True, False])
def test_a_card_that_the_referee_gives_is_not_told_by_the_deck(run, look, deal):
    seen = set()
    for given in ("adrenalina", "scatto", "ricontrasta"):
        copies = Match.new().start.game.cards["adrenalina"].copies
        hands = {"home_played": "adrenalina", "home_hand": "adrenalina " * (copies - 1)}
        match = Match.new(position=POSITION | hands | {"away_hand": ""}, deal=deal, seed=1)
        match.enter(f"ref give away {given}")
        match.save("m.toml", overwrite=True)
        assert match.view("away").hand(Side.AWAY) == (given,)
        seen.add(run(look).out)
    (line,) = seen
    assert "away-hand 01l;" in line


@pytest.mark.parametrize("start", [None, POSITION, Match.new(position=POSITION).state])
@pytest.mark.parametrize("slip", ['"{0}x"', '["{0}x"]', '"9 {0}"', '"{0} base base base base?x"'])
def test_a_slip_in_a_dealt_hand_is_told_without_its_cards(run, start, slip):
    text, seen = Match.new(position=start, deal=True, seed=1).dumps(), []
    for card in ("adrenalina", "scatto"):
        spoiled = re.sub("away_hand = .*", f"away_hand = {slip.format(card)}", text)
        Path("m.toml").write_text(spoiled, "utf-8")
        seen.append([run(line) for line in ("show m.toml", "log m.toml --json", "do m.toml end")])
    assert seen[0] == seen[1] and {done.status for done in seen[0]} == {2}
    assert "is not shown" in seen[0][0].err
