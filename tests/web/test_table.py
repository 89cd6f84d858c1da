"""What the server offers a referee, and that it acts once and loses nothing."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from calcio_zona import FileError, Match, Move, Pass, Rule, Ruleset, engine, legal_actions
from calcio_zona.sentences import error_text
from calcio_zona.testing import matches, rulesets
from calcio_zona.web.screens import screen
from calcio_zona.web.seats import Seat

SHOT = {"home": "4A2@g19 4C2@e19", "away": "3D2@b20", "ball": "g19", "turn": "home", "points": 5}


def lit(shown):
    return {card["name"]: card["choice"].get("side") for card in shown["cards"] if card["lit"]}


def entries_of(choice, said=(), later=()):
    """The entries that a choice can lead to, taking the first square wherever one is asked for."""
    said, steps = [*said, choice["words"]], [*choice.get("steps", ()), *later]
    if not steps:
        yield " ".join(filter(None, said))
        return
    options = steps[0].get("options") or [{"words": (steps[0].get("squares") or ["c3"])[-1]}]
    for option in options:
        yield from entries_of(option, said, steps[1:])


@pytest.mark.slow
@settings(max_examples=12)
@given(matches(rulesets()))
def test_any_match_has_a_screen_whose_offers_are_legal(match):
    shown = {seat: screen(match, seat) for seat in Seat}
    assert shown[Seat.ONLOOKER]["offers"] is None
    offers, state = shown[Seat.REFEREE]["offers"], engine.settled(match.view())
    if offers is None:
        return
    listed = {
        (kind, source, target)
        for source, kinds in offers["taps"].items()
        for kind, targets in kinds.items()
        for target in targets.split()
        if kind in ("move", "pass")
    }
    actions = list(legal_actions(state))
    assert listed == {
        ("move", str(x.source), str(x.target)) for x in actions if type(x) is Move
    } | {("pass", str(state.ball), str(x.target)) for x in actions if type(x) is Pass}
    own = [choice for choices in offers["footballers"].values() for choice in choices]
    row = shown[Seat.REFEREE]["cards"]
    cards = [card["choice"] for card in row if card["lit"] and card["kind"] != "sub"]
    for choice in (*offers["buttons"], *own, *cards):
        for entry in entries_of(choice):
            assert "roll" in entry or match.judge(entry), entry


def test_everything_in_the_menu_can_be_read(site):
    match = site.record("roll 3 4")
    choices = [choice for group in site.seat().screen()["menu"] for choice in group["choices"]]
    entries = {entry for choice in choices for entry in entries_of(choice)}
    assert {"ref score 2 1", "ref total away -3", "ref restart corner home c3"} <= entries
    for entry in entries:
        match.judge(entry)  # raises if it is not understood


def test_two_taps_mean_what_two_squares_mean(site):
    for target, kind, entry in [
        ("g20", None, "home move g19 g20"),
        ("g20", "pass", "home pass g20"),
        ("e19", None, "home pass e19"),
        ("g23", None, "home shoot g23"),
        ("g23", "pass", "home shoot g23"),
    ]:
        site.record(position=SHOT)
        site.seat().tap("g19", target, kind=kind)
        assert site.match().entries == [entry]


def test_a_run_too_long_is_not_taken_for_a_pass(site):
    site.record(position=SHOT)
    ruling = site.seat().tap("g19", "g14")["ruling"]
    assert site.match().entries == []
    assert [choice["words"] for choice in ruling["choices"]] == ["home pass g14"]


def test_a_thrower_s_run_is_not_taken_for_his_throw(site):
    site.record(position={"home": "5T1@a9", "ball": "a9", "restart": "throw-in", "points": 9})
    ruling = site.seat().tap("a9", "a11")["ruling"]
    assert site.match().entries == [] and ruling["choices"][0]["words"] == "home pass a11"


def test_where_a_pass_and_a_cross_both_reach_the_page_asks(site):
    corner = {"home": "5T1@a22 4A2@c20", "ball": "a22", "restart": "corner", "sign": "plus"}
    site.record(position=corner | {"turn": "home", "points": 9})
    ruling = site.seat().tap("a22", "c20")["ruling"]
    assert [choice["words"] for choice in ruling["choices"]] == ["home pass c20", "home cross c20"]


def test_the_odds_of_a_shot_before_and_between_its_dice(site):
    site.record(position=SHOT)
    seat = site.seat()
    # Both have +2 and the keeper wins a tie: (1296 - 146) / 2 of 1296.
    (odds,) = seat.screen()["odds"]
    assert (odds["source"], odds["kind"], odds["chance"]) == ("g19", "shoot", "44%")
    seat.enter("shoot g23; roll 3 4")  # the keeper must roll 6 or less: 15 of 36
    assert seat.screen()["chance"] == "Goal 42%"


def test_cards_are_lit_when_they_could_be_played(site):
    site.record(position=SHOT)
    seat = site.seat()
    assert list(lit(seat.screen())) == ["scatto", "tiro-al-volo", "tiro-ad-effetto"]
    after = seat.enter("shoot g23; roll 6 6; roll 5 5")["screen"]
    assert after["cards"][0]["name"] == "adrenalina"
    assert lit(after)["adrenalina"] == "away" and "base-save" not in lit(after)


def test_a_throw_in_is_led_step_by_step(site):
    site.record("roll 3 4", "ref restart throw-in away a9")
    seat, seen = site.seat(), []
    assert [each["words"] for each in seat.screen()["offers"]["footballers"]["b16"]] == [
        "away taker b16"
    ]
    for entry in ("away done", "home done", "away taker b16", "roll 1 1", None):
        seen += (step["label"] for step in seat.screen()["guide"]["steps"] if step["now"])
        assert entry is None or seat.enter(entry)["done"]
    assert seen == ["Free moves", "Free moves", "Taker", "Dice", "Play"]


def test_of_many_taps_on_one_screen_only_one_acts(site):
    site.record("roll 3 4", "g11 g12", "g12 g13")
    seat = site.seat()
    version = seat.screen()["version"]
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: seat.post("undo", version), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409, 409]
    assert {reply.json()["screen"]["count"] for reply in replies} == {2}


def test_a_screen_is_stale_after_an_undo_and_another_entry_from_the_terminal(site):
    site.record("roll 3 4", "g11 g12")
    seat = site.seat()
    version = seat.screen()["version"]
    with Match.edit(site.folder / "m.toml") as match:
        match.undo()
        match.enter("g11 g13")
    assert seat.post("enter", version, text="end").status_code == 409
    assert seat.screen(after=version)["ball"] == "g13"


def test_it_writes_the_record_that_the_commands_write(site):
    entries = ("roll 3 4", "g11 g14 # a comment", "ref book g14: late", "end")
    expected = site.record()
    expected.enter(*entries)
    for entry in entries:
        site.seat().enter(entry)
    assert (site.folder / "m.toml").read_text() == expected.dumps()


def test_a_failed_save_changes_nothing(site, monkeypatch):
    site.record()
    seat = site.seat()

    def full_disk(path, *_, **__):
        raise FileError(error_text.FILE_WRITE, path=path, why="No space left")

    monkeypatch.setattr("calcio_zona.storage.files.write_text", full_disk)
    assert "No space left" in seat.enter("roll 3 4")["message"]
    assert seat.screen()["count"] == 0


@pytest.mark.parametrize("at", [0, 1, 60, 200])
def test_looking_back_tells_the_entries_around_that_moment(site, at):
    site.record(*(f"ref points {n % 10}" for n in range(200)))
    shown = site.seat().screen(at=at)
    told = [line["n"] for line in shown["story"]["lines"]]
    assert shown["offers"] is None and shown["at"] == at and len(told) <= 120
    assert at == 0 or shown["said"]["why"] == at


def test_why_gives_the_rule_and_its_basis(site):
    site.record("roll 3 4")
    ruling = site.seat().do("why", n=1)["ruling"]
    rule = ruling["details"][0]
    assert "7 points" in ruling["text"] and "2 dice" in rule and "our guess" in rule


def test_a_sketch_that_cannot_stand_says_why(site):
    men = {"g23": {"side": "home", "mark": "4A2"}}
    response = site.seat().call("sketch", {"men": men})
    assert response.status_code == 422 and "g23" in response.json()["message"]


def test_a_tie_that_the_sign_die_decides_has_a_pad_of_signs(site):
    position = {"home": "5T1@g10", "away": "5T1@g11", "ball": "g11", "turn": "home", "points": 5}
    ruleset = Ruleset(contrast={"tie": "sign-die"})
    empty = {"home_hand": "", "away_hand": ""}
    site.record("contrast g10", "3 3", "3 3", position=position | empty, ruleset=ruleset)
    seat = site.seat()
    dice = seat.screen()["offers"]["dice"]
    ((plus, minus),) = dice["rows"]
    assert (plus["words"], minus["words"]) == ("plus", "minus")
    assert seat.enter(f"{dice['whose']['options'][0]['words']} plus")["done"]


def test_outside_rules_reach_the_page_only_from_whoever_starts_it(serve):
    rule = Rule("pass.never", "Nobody passes.")
    never = rule.refusal("No passing here.")
    rule.forbids(Pass)(lambda state, side, action: never())
    under = serve(ruleset=Ruleset().with_rules(rule))
    name = under.seat().call("matches", {"kind": "table", "kick_off": "home"}).json()["name"]
    seat = under.seat(name=name)
    assert list(seat.enter("3 4")["screen"]["offers"]["taps"]["g11"]) == ["move"]
    assert "No passing here." in seat.tap("g11", "h11")["ruling"]["text"]
    assert "--rules" in serve().seat(name=name).screen()["message"]
