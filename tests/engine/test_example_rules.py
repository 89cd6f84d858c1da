"""The four rules in examples/, each as its own user would try it."""

from fractions import Fraction

from calcio_zona import Pass, Ruleset, judge, legal_actions, load_rules, odds, sketch
from tests.scene import ROOT


def under(name, **settings):
    rules = load_rules(ROOT / f"examples/{name}.py")
    return {"ruleset": Ruleset().with_rules(*rules).with_settings(**settings)}


ATTACK = {"home": "4C2@g14 4A2@g18", "away": "3D2@e17", "ball": "g14", "points": 7}
CONTRAST = {"home": "4C2@g11", "away": "5C2@g12", "ball": "g11", "turn": "away", "points": 5}


def test_offside():
    ruling = judge("pass g18", **ATTACK, **under("offside"))
    assert (ruling.legal, ruling.rule, ruling.basis) == (False, "pass.offside", "custom")
    assert ruling.message == "The 4A2 on g18 is offside."
    assert Pass("g18") not in list(legal_actions(sketch(**ATTACK, **under("offside"))))
    assert judge("pass g19", **ATTACK, **under("offside"))  # into space
    assert judge("pass g18", **ATTACK | {"away": "3D2@e18"}, **under("offside"))  # level
    assert judge("pass g18", **ATTACK, **under("offside", offside={"margin": 1}))
    turned = {"away": "4C2@h9 4A2@h5", "home": "3D2@j6", "ball": "h9", "points": 7}
    assert judge("pass h5", **turned, **under("offside")).rule == "pass.offside"


def test_foul():
    ruling = judge("contrast g12", "roll 1 1", **CONTRAST, **under("foul"))
    assert "Double 1: away has fouled." in ruling.message and "contrast.foul" in ruling.rules
    assert [ruling.position[key] for key in ("restart", "turn", "ball")] == [
        "free-kick",
        "home",
        "g11",
    ]
    carriers = judge("contrast g12", "roll 3", "roll 1 1", **CONTRAST, **under("foul"))
    assert (carriers.position["restart"], carriers.position["ball"]) == (None, "g12")


def test_lob():
    walled = ATTACK | {"away": "3D2@g15"}
    assert judge("pass g18", **walled, **under("lob")).rule == "ball.blocked"
    ruling = judge("play lob", "pass g18", **walled, **under("lob"))
    assert ruling.legal and "card.lob" in ruling.rules
    assert judge("play lob", "pass g21", **walled, **under("lob")).rule == "ball.blocked"
    played = sketch(**walled, home_played="lob", **under("lob"))
    assert Pass("g18") in list(legal_actions(played))


def test_quick_contrast():
    rules = under("quick_contrast")
    ruling = judge("contrast g12", "roll 4", "roll 4", **CONTRAST, **rules)
    assert (ruling.position["ball"], ruling.rule, ruling.basis) == (
        "g12",
        "contrast.result",
        "custom",
    )
    assert not judge("contrast g12", "roll 3 4", **CONTRAST, **rules)
    # The faster challenger wins 21 of the 36 pairs of dice.
    assert odds(sketch(**CONTRAST, **rules))[0].chance == Fraction(21, 36)
