"""What each kind of action needs and does, under any rules. Rules add the rest by hooks and slots.

The listing of legal actions meets the plain needs by construction, and never calls them. It does
call the needs that are wrapped in `_asked` or `_timed`.
"""

from collections.abc import Mapping
from functools import partial
from typing import Final

from calcio_zona.model import actions as a
from calcio_zona.model.events import Verdict
from calcio_zona.model.hooks import Hook, Point, RunBound, Sieve, Timing, Veto
from calcio_zona.model.in_force import Working
from calcio_zona.model.rule import WORKINGS
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.rules.base import (
    card_play,
    card_timing,
    contrast,
    drawing,
    duels,
    flight,
    kick_off,
    movement,
    passing,
    pitch,
    points,
    restart_set_up,
    shot,
    stops,
    substitution,
    turn,
)


def _asked(veto: Veto, rule: object = WORKINGS, sieve: Sieve | RunBound | None = None) -> Hook:
    return Hook(str(rule), Point.FORBIDS, veto, sieve=sieve)


def _timed(timing: Timing) -> Hook:
    return Hook(WORKINGS, Point.TIMES, timing)


def _on_the_pitch(state: State, side: Side, cross: a.Cross) -> Verdict | None:
    return pitch.off_pitch(state, cross.target)


ACTIONS: Final[Mapping[type, Working]] = {
    a.Roll: Working(stops.roll, (stops.his_roll, stops.those_dice)),
    a.Deal: Working(drawing.deal, (drawing.could_be_on_top,)),
    a.Move: Working(
        movement.make_run,
        (stops.after_his_roll, movement.his_footballer, movement.somewhere_to_stand),
        enforces=(_asked(movement.some_way, movement.WAY, "way"),),
        price=movement.for_its_length,
    ),
    a.Pass: Working(
        passing.kick,
        (stops.after_his_roll, passing.to_somewhere),
        enforces=(_asked(flight.past_nobody, flight.BLOCKED, flight.unblocked_passes),),
        price=points.for_its_flight,
    ),
    a.Cross: Working(
        passing.kick,
        (stops.after_his_roll, passing.a_rule_for_it),
        lastly=(_on_the_pitch,),
        price=points.for_its_flight,
    ),
    a.Shoot: Working(
        duels.begin_shot,
        (stops.after_his_roll, shot.by_the_carrier, shot.at_their_goal),
        enforces=(_asked(flight.past_nobody, flight.BLOCKED),),
        price=points.for_its_flight,
    ),
    a.Contrast: Working(
        duels.begin_contrast,
        (stops.after_his_roll, contrast.his_footballer_and_their_carrier),
        price=lambda state, action: contrast.COST(state),
    ),
    a.Play: Working(
        card_play.play,
        (
            card_play.a_card_of_the_game,
            _timed(card_timing.something_to_play_it_on),
            card_play.on_what_it_needs,
        ),
        lastly=(
            card_play.from_his_hand,
            _timed(card_play.when_he_is_asked),
            _timed(card_play.not_while_dice_are_due),
            card_play.while_it_could_still_act,
        ),
    ),
    a.Draw: Working(
        drawing.draw,
        (stops.in_his_turn, drawing.a_deck_with_cards),
        lastly=(stops.before_saying_done,),
    ),
    a.Sub: Working(
        substitution.substitute,
        (
            stops.in_his_turn,
            substitution.his_footballer,
            substitution.from_the_bench,
            substitution.keeper_for_keeper,
        ),
        lastly=(stops.before_saying_done, substitution.at_its_price, substitution.from_his_hand),
        price=substitution.by_the_marks,
    ),
    a.Taker: Working(
        restart_set_up.name_taker,
        (restart_set_up.one_of_that_side, restart_set_up.not_while_they_mark),
    ),
    a.Place: Working(
        stops.place,
        (
            stops.in_a_set_up,
            _asked(restart_set_up.in_turn_and_within_his_number),
            kick_off.his_footballer,
            kick_off.somewhere_to_stand,
            restart_set_up.someone_to_somewhere,
            kick_off.in_turn,
        ),
        enforces=(
            _asked(restart_set_up.his_own_and_once, sieve=partial(kick_off.unless_placed, False)),
            _asked(restart_set_up.within_reach),
        ),
    ),
    a.Done: Working(stops.done, (stops.at_an_optional_stop,)),
    a.End: Working(turn.end, (stops.after_his_roll,)),
}
