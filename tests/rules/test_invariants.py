"""Each invariant notices the state that breaks it."""

import pytest

from calcio_zona import Mark, Match, Result, Side, Square, Stop
from calcio_zona.engine.invariants import INVARIANTS
from calcio_zona.model.cards import CardCopy
from calcio_zona.model.state import mask_of
from tests.scene import CONTRAST, CORNER, OPEN, SHOT

STATE, DUEL = OPEN.state(), CONTRAST.state()
BASE, EXPANSION = STATE.decks


def with_home(*team, state=STATE):
    return state._replace(teams=(team, state.teams[1]), masks=(mask_of(team), state.masks[1]))


def with_striker(**changes):
    keeper, striker, other = STATE.teams[0]
    return with_home(keeper, striker._replace(**changes), other)


BROKEN = {
    "one_footballer_to_a_square": [
        with_striker(square=Square("g14")),
        STATE._replace(masks=(0, 0)),
    ],
    "everyone_stands_where_he_may": [
        with_striker(square=Square("f0")),
        STATE._replace(ball=Square("a0")),
    ],
    "each_side_has_one_keeper": [
        with_striker(mark=Mark.parse("2P2")),
        with_home(*STATE.teams[0][1:]),
    ],
    "squads_stay_within_their_size": [
        with_home(
            *STATE.teams[0],
            *(STATE.teams[0][1]._replace(square=Square.at(0, n)) for n in range(1, 7)),
        ),
    ],
    "every_card_is_in_one_place": [STATE._replace(decks=(BASE[1:], EXPANSION))],
    "decks_never_mix": [
        STATE._replace(decks=(BASE + EXPANSION[:1], EXPANSION[1:])),
        STATE._replace(decks=((CardCopy("base", "scatto"), *BASE[1:]), EXPANSION)),
    ],
    "no_card_has_more_copies_than_the_box": [
        STATE._replace(decks=(BASE, (CardCopy("01l", "palla-fuori"),) * 8 + EXPANSION[8:]))
    ],
    "points_and_limits_are_never_negative": [
        STATE._replace(points=-1),
        STATE._replace(points=None),
        with_striker(run=-1),
    ],
    "the_score_fits_the_match": [
        STATE._replace(score=(2, 2)),
        STATE._replace(score=(-1, 0)),
        STATE._replace(result=Result((0, 0), "goals")),
    ],
    "a_pending_duel_has_both_footballers": [
        DUEL._replace(ball=Square("a1")),
        DUEL._replace(duel=None),
        DUEL._replace(due=Stop.SPEND),
        with_home(DUEL.teams[0][0], state=DUEL),
    ],
    "no_dead_end": [CORNER.state()._replace(asked=Side.HOME)],
}


@pytest.mark.parametrize("holds", INVARIANTS)
def test_invariant(holds):
    sound = [STATE, DUEL, CONTRAST.state("roll 7; roll 7"), OPEN.state("move g9 g13; pass g10")]
    sound += [SHOT.but(score="3-0").state("roll 12; roll 2; done"), OPEN.but(score="2-1").state()]
    sound += [OPEN.but(home_hand="adrenalina adrenalina", points=None).state()]
    sound += [Match.new(home="P@i0 D@n1 D T T C C A").state]
    assert all(map(holds, sound))
    assert not any(map(holds, BROKEN[holds.__name__]))
