import pytest

from calcio_zona import IllegalAction, Play, Side, apply, check, legal_actions, view
from calcio_zona.rules.base import card_play
from tests.rules.working import working
from tests.scene import BEFORE, CONTRAST, CORNER, DUEL, OPEN, SHOT, STRIKER, THROW_IN, carrier_on

HOME, AWAY = Side
BONUS = "zone.bonus zone.roles zone.sizes"
LATE, LATE_BASE = "card.window card.moment", "card.base-timing card.base-roll"
LOST = CONTRAST.then("roll 3; roll 9")
CURL = STRIKER.then("play tiro-ad-effetto")
OTHER_DECK = {
    "02l": [
        {"name": "grinta", "copies": 2, "effect": "contrast", "amount": 3},
        {"name": "fiato", "copies": 2, "effect": "move", "amount": 3},
        {"name": "finta", "copies": 2},
        {"name": "sprint", "copies": 2, "effect": "scatto", "amount": 1},
    ]
}


def test_deck_base():
    BEFORE.legal(
        "play base-move",
        "Home plays Base move: 2 points more this turn.",
        "deck.base card.base-timing",
    )
    BEFORE.legal(
        "play base-move; roll 3 4", "3 + 4 + 2: 9 points", "turn.points deck.base", points=9
    )
    BEFORE.legal("play base-move; roll 7; end; roll 7", points=7)
    CONTRAST.legal(
        "away play base-contrast", "Away plays Base contrast: +2.", f"deck.base {LATE_BASE}"
    )
    uses = f"contrast.result {BONUS} deck.base"
    won = CONTRAST.legal(
        "away play base-contrast; roll 6; roll 7", "Away wins the ball, 10 to 9.", uses, ball="g12"
    )
    assert "+ 2 for Base contrast" in working(won)
    CONTRAST.legal("home play base-contrast; roll 9; roll 7", ball="g11")
    SHOT.legal("play base-shot; roll 6; roll 7", score=[1, 0])
    SHOT.legal("play base-save; roll 9; roll 7", score=[0, 0])


def test_deck_base_leaves_an_unlisted_card_to_the_referee():
    says = 'Home plays "fallo tattico": the referee enters its effect'
    played = BEFORE.then('play base "fallo tattico"')
    state = played.legal(says=says, uses="deck.base card.base-timing").state
    assert (len(state.hands[HOME]), state.deck("base")[-1].name) == (4, "")
    played.refused("play base-move", "card.one-per-turn")
    CONTRAST.legal('home play base "x"; roll 8; roll 7', ball="g12")
    SHOT.legal('away play base "x"')
    CONTRAST.refused('roll 8; roll 7; home play base "x"', LATE_BASE)
    OPEN.refused('play base "x"', LATE_BASE)
    OPEN.refused('away play base "x"', LATE_BASE)
    BEFORE.refused('away play base "x"', "turn.order", "home's turn", True)
    BEFORE.legal('ref allow away play base "x"', turn="home")
    BEFORE.but(home_hand="base-move").refused('play base "x"', "card.held")
    listed = BEFORE.under(decks={"base": [{"name": "Fallo Tattico", "copies": 20}]})
    listed.legal("play fallo tattico", 'plays "fallo-tattico"')


def test_another_expansion_needs_only_its_deck():
    CONTRAST.under(decks=OTHER_DECK).legal("roll 6; roll 8; away play grinta", "+3", ball="g12")
    assert (
        "deck.other"
        in CONTRAST.under(decks=OTHER_DECK).ruling("away play grinta; roll 6; roll 8").rules
    )
    scene = OPEN.under(decks=OTHER_DECK)
    scene.legal("play fiato", "3 points more", "deck.other card.window", points=10)
    scene.refused("move j9 j10; play fiato", LATE)
    scene.legal("move j9 j10; play finta", uses="deck.other card.turn-cards")
    scene.refused("away play finta", "turn.order", allow=True)
    CONTRAST.under(decks=OTHER_DECK).legal("roll 6; roll 8; home play finta")
    both = scene.reading(card_limit="per-deck")
    both.but(points=None).legal("play fiato; play base-move; roll 7", points=12)
    both.but(points=0).legal("play sprint j9; play scatto j9; move j9 j14")


def test_card_held():
    hand = OPEN.but(home_hand="scatto base-move")
    assert hand.state("play scatto g9").hand(HOME) == ("base-move",)
    hand.refused("play tiro-al-volo", "card.held", "Home does not hold Tiro al volo.", False)
    hand.but(home_hand="base base").refused(
        "play tiro-al-volo", "card.held", "Home has too few 01L cards", False
    )
    hand.but(home_hand="").refused(
        "play tiro-al-volo", "card.held", "If you forgot to enter a draw"
    )
    hand.but(home_hand="scatto 01l").legal("play tiro-al-volo")
    assert hand.but(home_hand="scatto 01l").state("play scatto g9").hand(HOME) == ("01l",)
    pay = "sub j9 4L2 pay scatto scatto base"
    BEFORE.but(home_hand="scatto base-move base-save").refused(pay, "card.held", "Scatto")
    BEFORE.but(home_hand="scatto 01l base").legal(pay)
    BEFORE.but(home_hand="adrenalina 01l base").refused(pay, "card.held", "draw")
    BEFORE.but(home_hand="base base 01l").refused(
        "sub j9 4L2 pay base base base", "card.held", "too few base cards"
    )
    with pytest.raises(IllegalAction, match='no card "joker"'):
        apply(OPEN.state(), Play("joker"))


def test_an_unknown_hand_cannot_hold_a_third_of_two_copies():
    scene = OPEN.but(away_hand="tiro-al-volo tiro-al-volo")
    scene.refused(
        "play tiro-al-volo", "deck.01l", "No Tiro al volo is left: the game has 2 copies", False
    )
    scene.but(away_hand="tiro-al-volo").legal("play tiro-al-volo")
    BEFORE.refused("sub j9 4L2 pay adrenalina adrenalina adrenalina", "deck.01l")
    # The count is the user's own, so overruling it is not offered; but it works.
    rare = [{"name": "x", "effect": "move", "amount": 2}, {"name": "y", "copies": 19}]
    scene = BEFORE.under(decks={"base": rare}).but(away_hand="x", home_hand="base")
    scene.refused("play x", "deck.base", allow=False)
    assert scene.legal("ref allow play x; roll 7", points=9).state.deck("base")[-1].name == ""


def test_a_played_card_is_seen_by_all():
    state = OPEN.state("play tiro-al-volo")
    assert [view(state, who).deck("01l")[-1].name for who in ("home", "away", None)] == [
        "tiro-al-volo"
    ] * 3


def test_card_one_per_turn():
    says = "Home has already played Scatto this turn, and the limit is one card."
    for limit in ("per-coach", "per-deck", "shared"):
        scene = OPEN.reading(card_limit=limit).then("play scatto g9")
        scene.refused("play tiro-al-volo", "card.one-per-turn", says, False)
        scene.legal("end; roll 7; end; play tiro-al-volo")


def test_card_limit_scope():
    scope = "card.limit-scope card.one-per-turn"
    two_decks, two_coaches = "play base-move; play scatto g9", "play base-shot; play base-save"
    BEFORE.refused(
        two_decks,
        scope,
        "Home has already played Base move this turn: one card a turn, of whichever",
        True,
    )
    BEFORE.reading(card_limit="per-deck").legal(
        two_decks, uses="card.scatto card.scatto-cost card.limit-scope"
    )
    BEFORE.reading(card_limit="shared").refused(two_decks, scope)
    SHOT.legal(two_coaches, uses=f"deck.base card.limit-scope {LATE_BASE}")
    SHOT.reading(card_limit="per-deck").legal(two_coaches)
    shared = SHOT.reading(card_limit="shared")
    shared.refused(
        two_coaches,
        scope,
        "Home has already played Base shot this turn, and the two coaches have one card",
    )
    shared.refused("play base-shot; roll 9; roll 8; play adrenalina", scope, allow=False)
    SHOT.refused("play base-save; roll 12; roll 2; play adrenalina", scope)
    # A card in the other coach's turn does not use up one's own next turn.
    CONTRAST.legal("home play base-contrast; roll 2; roll 12; end; play base-move")


def test_card_base_timing():
    OPEN.refused(
        "play base-move",
        LATE_BASE,
        "Too late for Base move: it must come before its dice, like every base card.",
        False,
    )
    CONTRAST.refused("roll 7; home play base-contrast", LATE_BASE)
    LOST.refused("away play base-contrast", LATE_BASE)
    LOST.refused("move g12 g13; away play base-contrast", LATE_BASE)
    SHOT.refused("roll 7; play base-save", LATE_BASE)
    SHOT.refused("roll 7; roll 7; play base-shot", LATE_BASE)
    SHOT.refused("roll 7; roll 7; play base-move", LATE_BASE)
    OPEN.refused("end; home play base-move", LATE_BASE)
    CONTRAST.refused("away play base-move", LATE_BASE)


def test_card_base_roll():
    DUEL.legal("contrast g12; away play base-contrast")  # after the turn's dice, before its own
    DUEL.refused(
        "away play base-contrast", "card.base-roll", "no contrast to play Base contrast on", False
    )
    CONTRAST.refused("play base-shot", "card.base-roll", "no shot to play Base shot on")
    SHOT.refused("home play base-contrast", "card.base-roll")
    SHOT.refused("away play base-shot", "card.base-roll", "only home may play Base shot", True)
    SHOT.refused("home play base-save", "card.base-roll", "only away may play Base save")
    BEFORE.refused(
        "away play base-move",
        "card.base-roll",
        "It is home's turn, and Base move is played only in one's own",
        True,
    )


def test_card_window():
    OPEN.legal("play scatto g9", uses="card.scatto card.scatto-cost card.window")
    BEFORE.legal("play scatto g9", uses="card.scatto card.scatto-cost")
    LOST.legal("away play ricontrasta", uses="card.ricontrasta card.ricontrasta-how card.window")
    for action in ("move g12 g13", "contrast h11; roll 2; roll 12; end", "end; roll 7"):
        LOST.refused(
            f"{action}; away play ricontrasta",
            LATE,
            "Too late for Ricontrasta",
        )
    SHOT.refused("roll 9; roll 7; roll 7; play adrenalina", LATE)
    SHOT.refused("play scatto g19", LATE, "the shot has been made")
    SHOT.legal("play tiro-al-volo", uses="card.tiro-al-volo card.volley-how card.window")
    SHOT.refused("roll 9; play tiro-al-volo", LATE)
    OPEN.refused("end; home play scatto g9", LATE, "Scatto: that coach's turn is over")
    LOST.refused("end; roll 7; end; away play ricontrasta", "card.ricontrasta")


def test_card_moment():
    CONTRAST.refused(
        "away play ricontrasta",
        "card.moment card.ricontrasta",
        "both must roll first",
        False,
    )
    CONTRAST.refused(
        "play scatto g12", "card.moment", "Nobody may play Scatto during a contrast", True
    )
    LOST.legal("play scatto g12")
    LOST.refused("play scatto g12; home play ricontrasta", LATE)
    OPEN.refused("away play tiro-al-volo", "card.moment", "It is home's turn", True)
    BEFORE.refused("away play tiro-al-volo", "card.moment")
    OPEN.refused("end; roll 7; home play tiro-al-volo", "card.moment")
    THROW_IN.refused(
        "play scatto c8", "card.moment", "Too early for Scatto: the restart must be set up", True
    )
    CORNER.legal("taker e2; play scatto h3")
    carrier_on("b8", "c8").refused("roll 2; roll 12; move c8 c9; play palla-fuori", LATE)
    THROW_IN.refused("play palla-fuori", LATE)
    STRIKER.but(points=0).refused(
        "play tiro-al-volo; end; roll 7; end; roll 2; shoot g23", "turn.points"
    )
    OPEN.refused("play scatto g9; end; roll 7; end; roll 7; move g9 f13", "move.limit move.path")


def test_card_turn_cards():
    OPEN.legal(
        "move j9 j10; play tiro-al-volo", uses="card.tiro-al-volo card.volley-how card.turn-cards"
    )
    strict = OPEN.reading(turn_cards="before-action")
    strict.legal("play tiro-al-volo")
    strict.but(points=None).legal("play tiro-al-volo")
    strict.refused(
        "pass g10; play tiro-al-volo",
        "card.turn-cards card.window",
        "Too late for Tiro al volo: the turn's first action",
        False,
    )
    BEFORE.refused("done; play tiro-al-volo", "turn.order", "Home has chosen to roll", True)


def test_card_priority():
    assert [CONTRAST.due(said) for said in ("", "done", "done; done")] == [
        "away card-window",
        "home card-window",
        "away duel-roll",
    ]
    assert CONTRAST.due("roll 7") == "home duel-roll"
    assert [LOST.due(said) for said in ("", "done", "done; done")] == [
        "away card-window",
        "home card-window",
        "away spend",
    ]
    assert CONTRAST.due("roll 9; roll 3") == "home card-window"
    assert CONTRAST.due("done; home play base-contrast") == "away card-window"
    CONTRAST.legal("done", "Away plays no card.", "card.priority")
    early = check(CONTRAST.state(), Play("base-contrast"), HOME)
    assert (early.rule, early.facts, early.basis) == (
        "card.priority",
        {"side": AWAY},
        "stand-in",
    )
    assert check(CONTRAST.state("done"), Play("base-contrast"), AWAY).why is card_play.DECLINED
    SHOT.refused(
        "roll 7; play adrenalina",
        "card.priority",
        "between the two rolls: away must roll first",
        True,
    )
    SHOT.legal("roll 9; ref allow play adrenalina; roll 5", score=[0, 0])
    SHOT.refused("done; done; play adrenalina", "card.priority", "Away has already passed up", True)
    LOST.refused(
        "done; done; away play ricontrasta", "card.priority", "Away has already passed up", True
    )
    LOST.legal("done; done; ref allow away play ricontrasta; roll 9; roll 3", ball="g12")


def test_card_priority_asks_by_public_facts():
    assert CONTRAST.but(away_hand="base-save").due() == "away card-window"
    assert CONTRAST.but(away_hand="").due() == "home card-window"
    assert CONTRAST.but(away_hand="", home_hand="").due() == "away duel-roll"
    assert CONTRAST.but(away_played="scatto").due() == "home card-window"
    # After a shot's dice the game has a card for the keeper alone.
    assert SHOT.due("roll 2; roll 12") == "away card-window"
    assert SHOT.due("roll 2; roll 12; done") == "away before-roll"


def test_card_scatto():
    says = "Home plays Scatto: 4A2 on g9 may run 4 squares more."
    scatto = OPEN.but(away="").then("play scatto g9")
    scatto.legal(says=says)
    scatto.legal("move g9 g17")
    uses = "move.limit move.path card.scatto card.scatto-cost"
    scatto.refused("move g9 g18", uses, "9 squares, and this 4A2 has 8 left")
    scatto.refused("move j9 j14", "move.limit move.path")
    OPEN.refused(
        "home play scatto g14", "card.scatto", "one of its own footballers to play Scatto on", False
    )
    OPEN.refused("play scatto a1", "card.scatto")
    assert not check(OPEN.state(), Play("scatto"))
    with pytest.raises(IllegalAction, match="Tiro al volo without naming a footballer"):
        apply(OPEN.state(), Play("tiro-al-volo", "g9"))
    assert sum(a == Play("scatto", "g0") for a in legal_actions(OPEN.state())) == 1


def test_card_scatto_cost():
    scatto = OPEN.but(away="").then("play scatto j9")
    uses = "card.scatto move.path move.limit card.scatto-cost"
    scatto.legal("move j9 j12", "j9 to j12: 0 points", uses, points=7)
    scatto.legal("move j9 j12; move j12 j15", points=5)
    scatto.refused("move j9 j12; move j12 j15; move j15 j18", "move.limit move.path", "has 2 left")
    scatto.but(points=1).legal("move j9 j14", points=0)
    scatto.but(points=1).refused(
        "move j9 j15", "turn.points move.path card.scatto card.scatto-cost", "costs 2, with 1 left"
    )
    paid = scatto.reading(scatto="paid")
    paid.legal("move j9 j16", points=0)
    paid.refused("move j9 j17", "turn.points move.path card.scatto card.scatto-cost")


def test_card_ricontrasta():
    again = LOST.then("away play ricontrasta")
    again.legal(
        says="Away plays Ricontrasta: the same two go again, with the ball on g11.", points=4
    )
    again.legal("roll 9; roll 3", ball="g12", points=4)
    again.legal("roll 3; roll 9", ball="g11")
    DUEL.refused(
        "away play ricontrasta", "card.ricontrasta", "no contrast to play Ricontrasta on", False
    )


def test_card_ricontrasta_how():
    won = CONTRAST.then("roll 9; roll 3; home play ricontrasta")
    won.legal(ball="g12")
    won.legal("roll 7; roll 7", ball="g12")  # a tie now goes to away, the carrier
    assert won.due("done") == "away duel-roll"
    CONTRAST.legal(
        "away play base-contrast; roll 9; roll 3; home play ricontrasta; roll 7; roll 8", ball="g11"
    )
    LOST.legal(
        "home play ricontrasta; roll 3; roll 9; away play ricontrasta; roll 9; roll 3", ball="g12"
    )
    THROW_IN.refused(
        "home play ricontrasta", "card.ricontrasta-how", "cannot answer Palla fuori", False
    )
    SHOT.refused(
        "roll 7; roll 7; home play ricontrasta",
        "card.ricontrasta-how",
        "cannot answer a shot",
        False,
    )
    SHOT.refused("roll 7; roll 7; roll 7 plus; home play ricontrasta", "card.ricontrasta")


def test_card_tiro_al_volo():
    volley = STRIKER.but(points=1).then("play tiro-al-volo")
    volley.legal(says="Home plays Tiro al volo: a shot this turn costs no points.")
    uses = "card.tiro-al-volo card.volley-how ball.line shot.target ball.blocked"
    volley.legal("shoot g23", "Home's 4A2 volleys from g19 at g23, for no points.", uses, points=1)
    volley.refused("pass g21", "turn.points")


def test_card_volley_how():
    volley = STRIKER.but(home="4A2@g2", ball="g2", points=0).then("play tiro-al-volo")
    volley.legal("shoot g23; roll 7; roll 7", restart="goal-kick")
    volley.refused("shoot h23", "ball.line")
    volley.but(away="3D2@g12").refused("shoot g23", "ball.blocked")


def test_card_tiro_ad_effetto():
    CURL.legal(
        says="Home plays Tiro ad effetto: a shot this turn may bend",
        uses="card.tiro-ad-effetto card.window",
    )
    uses = "card.tiro-ad-effetto card.curl-shape shot.target ball.blocked turn.points"
    CURL.legal("shoot h23", "Home's 4A2 curls a shot from g19 at h23: 4 points.", uses, points=3)
    CURL.legal("shoot f23")
    CURL.refused("pass h22", "ball.line")
    free = CURL.under(
        decks={"02l": [{"name": "v", "copies": 2, "effect": "tiro-al-volo"}]}
    ).reading(card_limit="per-deck")
    assert {"card.tiro-al-volo", "card.curl-shape"} <= set(
        free.legal("play v; shoot h23", points=7).rules
    )


def test_card_curl_shape():
    blocked = "ball.blocked card.tiro-ad-effetto card.curl-shape"
    CURL.legal("shoot g23", "shoots")
    CURL.refused("shoot i23", "card.curl-shape", "No curl reaches i23 from g19", True)
    CURL.but(away="3D2@g21").refused("shoot g23", blocked)
    for defenders in ("3D2@g20", "3D2@h22", "3D2@h20 3D2@g22"):  # step first, last, in between
        CURL.but(away=defenders).legal("shoot h23")
    CURL.but(away="3D2@g20 3D2@h22").refused("shoot h23", blocked)
    diagonal = CURL.but(home="4A2@c19", ball="c19")
    diagonal.legal("shoot f23", points=3)
    diagonal.legal("shoot h23", points=2)
    diagonal.refused("shoot i23", "card.curl-shape")
    diagonal.but(away="3D2@d20").legal("shoot f23")
    diagonal.but(away="3D2@d20 3D2@c20").refused("shoot f23", blocked)
    CURL.but(home="4A2@l19", ball="l19").legal("shoot g23", points=2)
    # Along the goal line, the diagonal step has to be the last: the ball stays on the pitch.
    byline = CURL.but(home="4A2@c22", ball="c22")
    byline.legal("shoot g23", points=3)
    CURL.but(home="4A2@n17", ball="n17", away="3D2@m18").legal("shoot i23")
    CURL.but(home="4A2@n22", ball="n22").legal("shoot i23")
    CURL.but(home="4A2@n19", ball="n19", away="3D2@m20").legal("shoot i23")
    CURL.but(home="4A2@n20", ball="n20", away="").refused("shoot i23", "card.curl-shape")
    byline.but(away="3D2@f22").refused("shoot g23", blocked)


def test_card_adrenalina():
    says = "Adrenalina: +4. Level at 11: the keeper saves."
    uses = f"card.adrenalina card.window shot.result zone.keeper {BONUS} goal-kick.procedure"
    saved = SHOT.legal("roll 9; roll 5; play adrenalina", says, uses, score=[0, 0])
    assert working(saved).startswith("5 + 2 for a keeper in his zone + 4 for Adrenalina")
    SHOT.legal("roll 9; roll 4; play adrenalina", score=[1, 0])
    SHOT.legal("play adrenalina", uses="card.adrenalina")
    early = SHOT.but(home="4A0@g19").legal("play adrenalina; roll 11; roll 5", score=[0, 0])
    assert {"card.adrenalina", "zone.keeper"} <= set(early.rules)
    SHOT.refused("home play adrenalina", "card.adrenalina", "only away may play Adrenalina", False)
    CONTRAST.refused(
        "home play adrenalina", "card.adrenalina", "no shot to play Adrenalina on", False
    )
    OPEN.refused("play adrenalina", "card.adrenalina")


def test_deck_other():
    ruling = CONTRAST.under(decks=OTHER_DECK).legal("away play grinta", uses="deck.other")
    assert ruling.basis == "custom"


def test_a_shots_card_is_in_time_with_its_shot_under_either_reading():
    strict = STRIKER.reading(turn_cards="before-action").then("move g19 g20; play tiro-ad-effetto")
    strict.legal("shoot h23")
    strict.refused("move g20 g21", "card.turn-cards", "the shot comes next")
