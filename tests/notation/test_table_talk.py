"""What people say at a real table, in either language."""

import pytest

from calcio_zona import Match, NotationError, Ruleset
from calcio_zona.model.errors import AmbiguousEntry
from tests.scene import CONTRAST, CORNER, DUEL, OPEN, STRIKER, Scene

NAMES = {"home_name": "Rossi", "away_name": "Real Blu"}
THROW = Scene(home="5T1@a5 4C2@e9", away="3D2@g14", ball="a5", turn="home").then(
    "ref restart throw-in home a5; taker b5; roll 3 4"
)


def written(scene, text):
    match = scene.match(**NAMES)
    count = len(match.entries)
    match.enter(text)
    return "; ".join(match.entries[count:])


def cases(table):
    return [(text.strip(), meant) for meant, texts in table.items() for text in texts.split("|")]


CALLS = {
    "ref restart free-kick home": """fallo | foul | Fallo! | arbitro fallo | punizione | free kick
        | punizione per Rossi | punizione Rossi | Rossi punizione | punizione ai Rossi
        | calcio di punizione per i Rossi | free kick to home | punizione contro Real Blu
        | fallo di Blu | foul by away | Blu fa fallo | Blu fouls | fallo per Rossi | fallo di g12
        | fallo su Rossi | ref restart free-kick for Rossi""",
    "ref restart free-kick home g11": """fallo su g11 | foul on g11 | fallo in g11 | fallo g11
        | fallo di g12 su g11 | punizione per Rossi da g11 | free kick at g11 for Rossi""",
    "ref restart free-kick away": "fallo di Rossi | foul by g11 | punizione per Real Blu",
    "ref restart free-kick away h11": "fallo su h11",
    "ref restart free-kick home: una spinta; da dietro": "fallo: una spinta; da dietro",
    "ref restart penalty away": "rigore per Blu | penalty against Rossi | calcio di rigore Blu",
    "ref restart throw-in home a5": "fallo laterale per Rossi in a5 | rimessa di Rossi da a5",
    "ref restart goal-kick away": "rinvio per Blu | goal kick away",
    "ref book g12": "ammonito g12 | cartellino giallo a g12 | yellow card for g12",
    "ref send-off g12": "espulso g12 | cartellino rosso per g12 | red card g12",
    "ref full-time": "fischio finale | full time | fine partita",
    "ref half-time away": "intervallo Blu | half time away",
}


@pytest.mark.parametrize(("text", "meant"), cases(CALLS))
def test_the_referee_calls_it_in_plain_words(text, meant):
    assert written(DUEL, text) == meant


@pytest.mark.parametrize(
    "text",
    ["fallo Rossi", "fallo contro Rossi", "rigore", "angolo", "fallo in c3", "fallo di g12 su h11"],
)
def test_a_call_that_could_favour_either_side_offers_both(text):
    with pytest.raises(AmbiguousEntry, match=r"ref restart \S+ home.*ref restart \S+ away"):
        written(DUEL, text)


def test_a_foul_names_its_side_once_a_contrast_has_taken_the_ball():
    assert written(CONTRAST, "fallo") == "ref restart free-kick home"
    with pytest.raises(AmbiguousEntry):
        written(CONTRAST.then("roll 12; roll 2"), "fallo")


def test_a_penalty_goes_to_a_carrier_in_the_other_half():
    assert written(STRIKER, "rigore") == "ref restart penalty home"


@pytest.mark.parametrize("text", ["fallo su c3", "punizione per Verdi", "fallo per", "fallo c3 c4"])
def test_a_call_that_makes_no_sense_is_not_understood(text):
    with pytest.raises(NotationError):
        written(DUEL, text)


def test_a_card_or_a_team_with_the_name_of_a_call_comes_first():
    cards = [{"name": "fallo", "copies": 20, "effect": "manual"}]
    ruleset = Ruleset(decks={"base": cards})
    match = Match.new(position=OPEN.but(points=None).sketch, ruleset=ruleset, home_name="Angolo")
    match.enter("home fallo", "Angolo 3 4", "ref fallo")
    assert match.entries == ["home play fallo", "home roll 3 4", "ref restart free-kick home"]


@pytest.mark.parametrize(
    "text",
    [
        *("tira g23 al volo", "tira al volo g23", "tiro al volo g23", "tiro al volo in g23"),
        *("g23 volo", "g19 g23 al volo", "shoot g23 on the volley", "volley g23"),
        *("shoot g23 with a volley", "tira g23 con il tiro al volo", "tira in g23 col volo"),
    ],
)
def test_a_card_may_be_named_anywhere_in_its_shot(text):
    cross = Scene(home="4A2@g19 4C2@g17", ball="g17", turn="home", points=9).then("pass g19")
    assert written(cross, text) == written(cross, "shoot g23 with tiro-al-volo")
    assert "home play tiro-al-volo" in written(cross, text)


@pytest.mark.parametrize("text", ["g9 g13 scatto", "scatto g9 g13", "muovi g9 g13 di scatto"])
def test_a_card_may_be_named_anywhere_in_its_run(text):
    assert written(OPEN, text) == "home play scatto g9; home move g9 g13"


@pytest.mark.parametrize(
    "text",
    [
        *("cambio j9 con attaccante", "cambia j9 con l'attaccante", "sub j9 for a striker"),
        *("esce j9, entra 5A1", "entra l'attaccante al posto di j9", "5A1 for j9"),
        *("sub 5A1 for j9", "replace j9 with the attacker", "j9 off 5A1 on", "cambia j9 con a"),
    ],
)
def test_a_substitute_may_be_named_by_his_role_and_in_either_order(text):
    scene = OPEN.but(points=None).under(squad={"bench": ["5A1"]})
    assert written(scene, text) == "home sub j9 5A1"


def test_a_role_that_fits_two_substitutes_offers_both():
    before = OPEN.but(points=None)
    with pytest.raises(AmbiguousEntry, match=r"sub j9 4L2.*sub j9 3L3"):
        written(before, "cambio j9 con libero")
    one = before.under(squad={"liberos": ["4L2"]}).but(home_hand="base base base")
    assert (
        written(one, "cambio j9 con libero pagando 3 base") == "home sub j9 4L2 pay base base base"
    )


def test_a_taker_who_may_not_run_sends_the_ball():
    assert written(THROW, "a5 c3") == written(THROW, "c3") == "home pass c3"
    corner = CORNER.then("ref restart corner away a1; taker b9; roll 3 4 plus")
    assert written(corner, "a1 a4") == "away pass a4"
    free_kick = OPEN.then("fallo; taker g9; roll 7")
    assert written(free_kick, "g9 g11") == "home move g9 g11"
