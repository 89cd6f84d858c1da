"""Putting a past entry right: what stays, what is refused, and what the record keeps."""

import re
from contextlib import suppress
from random import Random

import pytest

from calcio_zona import (
    AmendConflict,
    AmendError,
    CalcioError,
    IllegalAction,
    Match,
    NotationError,
    Side,
)
from calcio_zona.referee import log

PLAYED = ["home roll 3 4", "home move g11 g13", "home move g13 g14", "home end", "away roll 1 2"]
POSITION = {"home": "4A2@g9 4C2@c5", "away": "3D2@k15", "ball": "g9", "turn": "home"}


def played(*entries, **options):
    match = Match.new(kick_off="home", **options)
    match.enter(*entries or PLAYED)
    return match


def dealt(hand, *entries):
    """Home has yet to roll, and holds those cards."""
    hands = {"home_hand": hand, "away_hand": "base-save"}
    match = Match.new(position=POSITION | hands, seed=3, deal=True)
    match.enter(*entries)
    return match


@pytest.mark.parametrize(
    ("n", "said", "options", "expected"),
    [
        (3, ["g13 h13"], {}, [*PLAYED[:2], "home move g13 h13", *PLAYED[3:]]),
        (1, ["6 6"], {}, ["home roll 6 6", *PLAYED[1:]]),
        (3, [], {"drop": True}, PLAYED[:2] + PLAYED[3:]),
        (5, [], {"drop": True}, PLAYED[:4]),
        (1, ["ref book g11"], {"insert": True}, ["ref book g11", *PLAYED]),
        (
            2,
            ["g11 g12; g12 g13"],
            {},
            [PLAYED[0], "home move g11 g12", "home move g12 g13", *PLAYED[2:]],
        ),
    ],
)
def test_an_amended_match_is_the_one_that_was_entered_right(n, said, options, expected):
    match = played()
    match.amend(n, *said, **options)
    for each in (match, Match.loads(match.dumps())):
        assert (each.entries, each.state) == (expected, played(*expected).state)


def test_a_later_entry_that_no_longer_stands_is_named_and_nothing_changes():
    match = played()
    before = match.dumps()
    with pytest.raises(AmendConflict) as error:
        match.amend(2, "g11 g12")
    conflict = error.value
    assert (conflict.n, conflict.text, conflict.lost) == (3, "home move g13 g14", 3)
    assert isinstance(conflict.cause, IllegalAction) and "g13" in str(conflict.cause)
    assert (match.dumps(), match.entries) == (before, PLAYED)


def test_a_cut_keeps_the_match_up_to_there_and_the_rest_as_undone():
    match = played(*PLAYED, "# a poor roll")
    assert len(match.amend(2, "g11 g12", cut=True).cut) == 3
    again = Match.loads(match.dumps())
    assert (again.entries, again.redoable) == ([PLAYED[0], "home move g11 g12"], 3)
    assert log.notes(again)[2] == [
        'Amended: "home runs from g11 to g13" became "home runs from g11 to g12".',
        "The match was cut here after an amendment, and 3 entries set aside.",
    ]
    again.enter("end")
    assert all(f"# dropped: {entry}\n" in again.dumps() for entry in PLAYED[2:])
    assert "# a poor roll" in again.dumps()


@pytest.mark.parametrize("said", [["g11 g12"], []])
def test_a_cut_is_reversed_by_amending_back_and_redoing(said):
    match = played()
    match.amend(2, *said, drop=not said, cut=True)
    match = Match.loads(match.dumps())
    match.amend(2, "g11 g13", insert=not said)
    match.redo(3)
    assert (match.entries, match.state) == (PLAYED, played().state)


def test_amendments_are_logged_in_the_order_in_which_they_were_made():
    match = played()
    match.amend(1, "6 6")
    match.amend(1, "5 6")
    match.amend(2, "ref book b7", insert=True)
    match.amend(2, drop=True)
    assert log.notes(Match.loads(match.dumps()))[1] == [
        'Amended: "home rolls 3 and 4" became "home rolls 6 and 6".',
        'Amended: "home rolls 6 and 6" became "home rolls 5 and 6".',
        'Amended: "a yellow card for the footballer on b7" was put in.',
        'Amended: "a yellow card for the footballer on b7" was taken out.',
    ]


def test_the_advice_after_a_refused_amendment_is_an_amendment(run):
    played().save("my match.toml")
    refused = run("amend 'my match.toml' 2 --insert draw base --json")
    (advice,) = re.findall("`calcio-zona (.*)`", refused.json["how_sure"])
    assert advice in " ".join(run("amend 'my match.toml' 2 --insert draw base").out.split())
    assert (refused.status, run(advice).status) == (1, 0)
    entries = Match.load("my match.toml").entries
    assert entries == [PLAYED[0], "ref allow home draw base", *PLAYED[1:]]
    assert "the same `amend`" in run("amend 'my match.toml' 3 'draw base; g11 g13'").out


@pytest.mark.parametrize(
    ("n", "said", "options", "error"),
    [
        (2, ["g11 g19"], {}, IllegalAction),
        (2, ["mvoe"], {}, NotationError),
        (2, ["g11 g13"], {}, AmendError),
        (0, ["end"], {}, NotationError),
        (6, ["end"], {}, NotationError),
        (2, [], {}, NotationError),
        (2, ["end"], {"drop": True}, NotationError),
        (2, [], {"drop": True, "insert": True}, NotationError),
    ],
)
def test_a_bad_amendment_changes_nothing(n, said, options, error):
    match = played()
    with pytest.raises(error):
        match.amend(n, *said, cut=True, **options)
    assert match.dumps() == played().dumps()


def test_comments_reasons_and_undone_entries_outlive_an_amendment():
    match = played("3 4 # lucky", "ref book g11: dissent -> rude", "end # tired", "1 2")
    match.undo()
    match.amend(1, "3 5 # misread")
    match.amend(2, drop=True)
    for words in ("# lucky", "# misread", "dissent -> rude", "home end  # tired"):
        assert words in match.dumps()
    again = Match.loads(match.dumps())
    again.redo()
    assert again.entries == ["home roll 3 5", "home end", "away roll 1 2"]


def test_entries_that_an_undo_set_aside_stay_in_the_file():
    match = played()
    match.undo(4)
    match.enter("g11 g12")
    assert all(f"# dropped: {entry}\n" in match.dumps() for entry in PLAYED[1:])


@pytest.mark.parametrize(
    ("n", "said", "options"),
    [
        (1, ["roll"], {}),
        (1, ["roll; move g11 g19"], {}),
        (1, ["roll 6 6"], {}),
        (1, ["roll 12"], {}),
        (1, ["ref points 12"], {}),
        (3, [], {"drop": True}),
        (3, ["roll 6 6"], {"insert": True}),
        (2, ["end; roll"], {}),
    ],
)
def test_the_seeds_dice_cannot_be_chosen_rolled_again_or_skipped(n, said, options):
    match = played("roll", "end", "roll", seed=1)
    with pytest.raises(AmendError, match="rolls its own dice"):
        match.amend(n, *said, cut=True, viewer="referee", **options)


def test_dice_typed_in_a_seeded_match_can_be_put_right():
    match = played("roll 7", "end", seed=1)
    match.amend(1, "roll 8")
    assert match.entries == ["home roll 8", "home end"]


@pytest.mark.parametrize(
    ("n", "said", "options"),
    [
        (1, ["draw 01l"], {}),
        (1, [], {"drop": True}),
        (3, ["ref give home 01l"], {"insert": True}),
    ],
)
def test_a_dealt_card_cannot_be_changed(n, said, options):
    match = dealt("scatto", "draw base", "roll", "end")
    with pytest.raises(AmendError, match="deals its own cards"):
        match.amend(n, *said, cut=True, viewer="referee", **options)


@pytest.mark.parametrize("seed", range(6))
def test_no_amendment_changes_the_dice_and_cards_to_come(seed):
    turn = ["draw base", "roll", "ref points 3", "end"]
    straight = Match.new(
        position=POSITION | {"home_hand": "", "away_hand": ""}, seed=seed, deal=True
    )
    match, rng, made = straight.copy(), Random(seed), 0
    straight.enter(*turn * 4)
    match.enter(*turn * 2)
    tries = ["roll", "roll 6 6", "draw base", "ref give away base", "ref points 5", "c5 c6", ""]
    for _ in range(40):
        said = rng.choice(tries).splitlines()
        with suppress(CalcioError):
            n, insert = rng.randint(1, len(match.history)), rng.random() < 0.5
            match.amend(n, *said, drop=not said, insert=insert, viewer="referee")
            made += 1
    match = Match.loads(match.dumps())
    if match.state.points is not None:  # its last `end` was amended away
        match.enter("end")
    match.enter(*turn * 2)

    def chance(match):
        return [entry for entry in match.entries if "roll" in entry or "draw" in entry]

    assert made and chance(match) == chance(straight)


def test_rolls_that_a_cut_takes_back_are_noted_and_come_again():
    match = played("roll", "g11 g12", "g12 g13", "end", "roll", seed=1)
    second = match.entries[-1]
    match.amend(2, drop=True, cut=True)
    faces = " and ".join(second.split()[2:])
    assert f"Taken back after it was seen: away rolls {faces}." in log.notes(match)[1]
    match.enter("end", "roll")
    assert match.entries[-1] == second


@pytest.mark.parametrize("viewer", [None, "away"])
@pytest.mark.parametrize("said", ["home play scatto g9", "ref take home scatto"])
def test_an_amendment_cannot_ask_what_another_hand_holds(viewer, said):
    answers = set()
    for hand in ("scatto", "adrenalina"):
        with pytest.raises(AmendError) as error:
            dealt(hand, "roll", "end").amend(2, said, insert=True, viewer=viewer)
        answers.add(str(error.value))
    assert answers == {
        "That uses home's hidden cards, so only that coach or the referee may enter it."
    }


def test_a_coach_may_add_his_own_card_and_anyone_may_put_a_played_card_right():
    match = dealt("scatto", "roll", "end")
    match.amend(2, "home play scatto g9", insert=True, viewer=Side.HOME)
    match.amend(2, "home play scatto c5")
    assert match.entries[1:] == ["home play scatto c5", "home end"]


@pytest.mark.parametrize(
    ("viewer", "card"), [(None, "01l"), ("away", "01l"), ("home", "scatto"), ("referee", "scatto")]
)
def test_the_log_and_a_conflict_name_only_cards_that_the_viewer_has_seen(viewer, card):
    match = dealt("scatto adrenalina", "roll", "ref take home scatto", "end")
    with pytest.raises(AmendConflict) as error:
        match.amend(2, "home resign", insert=True, viewer=viewer)
    assert error.value.text == f"ref take home {card}"
    match.amend(2, drop=True)
    again = Match.loads(match.dumps())
    named = "Scatto" if card == "scatto" else "a 01L card"
    note = f'Amended: "the referee takes {named} from home" was taken out.'
    assert log.notes(again, viewer) == {1: [note]}
    assert log.remarks(again, viewer)[1][0].text == f"# amended: ref take home {card} -> nothing"


def test_every_roll_that_was_seen_stays_on_record_through_more_undos():
    match = played("roll", "end", "roll", seed=1)
    rolls = [log.named(match, ruled.entry) for ruled in match.history[::2]]
    for _ in range(3):
        match.undo()
        match = Match.loads(match.dumps())
        told = " ".join(note for notes in log.notes(match).values() for note in notes)
        assert rolls[1] in told
    assert rolls[0] in told
    match.redo(3)
    assert len(match.entries) == 3


def test_a_renamed_side_is_saved_and_the_rest_of_the_file_is_kept(tmp_path):
    path = tmp_path / "m.toml"
    played(home_name="Rosi").save(path)
    path.write_text(path.read_text() + "# my note\n")
    with Match.edit(path) as match:
        match.rename("Rossi", "Blu")
    again = Match.load(path)
    assert (again.voice.names, again.entries) == (("Rossi", "Blu"), PLAYED)
    assert "# my note" in path.read_text()
