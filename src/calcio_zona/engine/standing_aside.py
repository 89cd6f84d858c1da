"""What takes the place of a rule that its owner turns off with a sentence of his own.

The referee cannot read the words. So whatever that one rule refused is accepted, and wherever it
gave an outcome or a number, the table is asked. A sentence that replaces nothing has no hooks.
"""

import re
from collections.abc import Callable, Collection, Iterable
from copy import copy
from functools import partial
from typing import Any, Final, cast

from calcio_zona.model import lines, slots
from calcio_zona.model.actions import Action, Contrast, Cross, Move, Pass, Shoot
from calcio_zona.model.basis import CUSTOM
from calcio_zona.model.changes import Changes
from calcio_zona.model.dice import UNPRICED, Contest, Throw
from calcio_zona.model.events import Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.hooks import Hook, HookDecorators, Point
from calcio_zona.model.pitch import MIDFIELD
from calcio_zona.model.restarts import RestartParts, SpotRule
from calcio_zona.model.rule import WORKINGS, Rule, Rules
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square, offset
from calcio_zona.model.state import Restart, State
from calcio_zona.model.words import OwnRule, Topic, Words
from calcio_zona.rules.base import (
    base_deck,
    card_limit,
    contrast,
    dice,
    flight,
    kick_off,
    movement,
    points,
    restarts,
    shot,
    stops,
    substitution,
    totals,
    turn,
    zones,
)
from calcio_zona.rules.base.card_play import DICE_ARE_DUE
from calcio_zona.rules.base.open_results import of_cards_played
from calcio_zona.rules.chapters import BUILT_IN

_ASKED: Final = Throw(asked=True)
_KICKS: Final = Pass, Cross, Shoot
_ON_THE_PITCH: Final = Move, Contrast, *_KICKS
_OF_ZONES: Final = zones.ROLES.id, zones.SIZES.id


def _after_a_save(game: Game) -> Contest:
    """Return a shot's terms. The keeper plays on after a save, unless a setting says otherwise."""
    then: Any = (
        "play-on" if game.ruleset.leaves_to_us(shot.AFTER_SAVE) else shot.AFTER_SAVE.of(game)
    )
    return Contest(_ASKED, then=then)


def _after_a_contrast(game: Game) -> Contest:
    then: Any = contrast.LOST.of(game)
    return Contest(_ASKED, then=then)


# What fills a slot whose rule is in words. Any other slot keeps our value.
_SLOTS: Final[dict[slots.RuleSlot[Any], object]] = {
    slots.TURN_DICE: _ASKED,
    slots.TOSS: _ASKED,
    slots.CONTRAST: _after_a_contrast,
    slots.SHOT: _after_a_save,
    slots.DIAGONAL: True,
    slots.THROUGH: "everyone",
    slots.SHOT_LOSS: lambda state, length: 0,
    slots.LAST_GOAL: lambda state, score: False,
}

# The parts of a restart that refuse least.
_ANY_SET_UP: Final = RestartParts(
    taker="anyone",
    free_moves=None,
    taker_counts=False,
    reach=None,
    throw=_ASKED,
    pass_first=False,
)

# Hooks at these points refuse nothing, or give what a match cannot start without.
_KEPT: Final = {
    Point.ALLOWS,
    Point.LETS_SHOT_BY,
    Point.WAYS,
    Point.OPENING_HAND,
    Point.CHECKS,
    Point.QUOTES,
    Point.CITES,
}
# A hook at these points makes an exception to other rules, and so may the words that replace it.
_EXCEPTIONS: Final[dict[Point, tuple[Collection[type], list[str]]]] = {
    Point.RUNS: ([Move], [movement.LIMIT.id, points.POINTS.id]),
    Point.COSTS: ([Shoot], [points.POINTS.id]),
    Point.WAYS: (_KICKS, [flight.LINE.id]),
    Point.BLOCKS: (_KICKS, [flight.BLOCKED.id]),
}
_ONLY_JUDGE: Final = {Point.FORBIDS, Point.TIMES, Point.CITES, Point.FOLLOWS}

# These rules only describe the workings, but the table can still do their part.
_DESCRIBING: Final = {
    zones.SIZES.id,
    substitution.FREE.id,
    base_deck.RULE.id,
    kick_off.TOSS_RULE.id,
}


def can_stand_aside(rule: Rule) -> bool:
    """Whether a rule may be given in words. Most that describe the workings may not."""
    return rule.clause_of != WORKINGS or rule.id in _DESCRIBING


def effects_of(rule: Rule) -> set[str]:
    """Return the effects of the cards whose behaviour a rule gives."""
    if rule.id == base_deck.RULE.id:  # a listed card with an effect of ours still has it
        return {base_deck.MANUAL.name}
    of_hooks = {hook.when.card for hook in rule.hooks if hook.point not in _ONLY_JUDGE}
    return {effect.name for effect in rule.effects} | of_hooks - {""}


def worded_rules(words: Words, book: Rules, roles: Iterable[str]) -> dict[str, Rule]:
    """Return a `Rule` for each of the owner's sentences. `roles` are the letters of the squad."""
    made = {}
    for name, own in words.rules.items():
        ours = book.get(name) or Rule(name, name, words=re.sub("[.-]", " ", name))
        made[name] = rule = copy(ours)
        verbatim = own.text.replace("{", "{{").replace("}", "}}")
        rule.basis = CUSTOM
        rule.statement = Sentence(verbatim, verbatim)
        rule.hooks = []
        if words.replaces(name):
            _stand_aside(rule, ours, book)
        elif own.instead_of:
            rule.allows(*_ON_THE_PITCH, despite=own.instead_of)(partial(_is_there, own))
        if Topic.ZONES in own.topics:
            _add_roles(rule, book, roles)
    return made


def _is_there(own: OwnRule, state: State, side: Side, action: Action) -> bool:
    """Whether this is what a sentence is for: a restart's kick, a shot, or a card's turn."""
    is_its_kick = state.restart in own.topics and not state.acted
    is_its_shot = Topic.SHOTS in own.topics and isinstance(action, Shoot)
    return is_its_kick or is_its_shot or own in of_cards_played(state)


def _stand_aside(rule: Rule, ours: Rule, book: Rules) -> None:
    provided = BUILT_IN.get(ours.id, ours).provided | ours.provided
    rule.provided = {slot: _SLOTS.get(slot, given) for slot, given in provided.items()}
    for hook in ours.hooks:
        if hook.point in _KEPT or rule.id == base_deck.RULE.id:
            rule.hooks.append(hook)
        if hook.point in _EXCEPTIONS:
            kinds, despite = _EXCEPTIONS[hook.point]
            then = _at_the_same_times(rule, hook)
            then.allows(*hook.kinds or kinds, despite=despite)(partial(_would_apply, hook))
    _leave_restarts(rule, book)
    _leave_totals(rule)
    _leave_costs(rule)
    # The limit's scope has refusals of its own, so it is no mere clause.
    parent = card_limit.ONE_PER_TURN.id if ours.id == card_limit.SCOPE.id else ours.clause_of
    if parent in book:
        _lift_parent(rule, book[parent])


def _always(*_: object) -> bool:
    return True


def _ask_who_won(when: HookDecorators, applies: Callable[[State], object]) -> None:
    asked = _ASKED._replace(rule=when.id)
    when.dice(lambda state, throw: asked if not throw.asked and applies(state) else throw)


def _at_the_same_times(rule: Rule, hook: Hook) -> HookDecorators:
    return HookDecorators(rule.id, rule.hooks, hook.when._replace(footballer=None, order=0))


def _would_apply(hook: Hook, state: State, side: Side, action: Action) -> bool:
    """Whether a replaced hook would have had a say. One for a footballer needs its card played."""
    if (memory := hook.when.footballer) is None or not isinstance(action, Move):
        return True
    man = state.at(action.source)
    played = [own.id for own in of_cards_played(state)]
    return hook.rule in played or (man is not None and memory.is_set(state, man))


def _lift_parent(rule: Rule, parent: Rule) -> None:
    """Lift the vetoes of the rule that a clause explains, since a clause has none of its own."""
    for hook in parent.hooks:
        if hook.point in (Point.FORBIDS, Point.TIMES):
            _at_the_same_times(rule, hook).allows(*hook.kinds, despite=parent.id)(_always)


def _leave_restarts(rule: Rule, book: Rules) -> None:
    shared = {kind for other in book.values() if other.id != rule.id for kind, _ in other.restarts}
    given = rule.restarts
    rule.restarts = []
    for kind, parts in given:
        if kind in shared:  # it gives one part, and the other rules give the rest
            open_parts = {name: _ANY_SET_UP.get(name, part) for name, part in parts.items()}
            rule.restarts.append((kind, cast(RestartParts, open_parts)))
        elif "spot" in parts:
            spot = partial(_on_the_field, parts["spot"])
            own = RestartParts(spot=spot, named_first=True, takers_move_first=True)
            rule.restart(kind, **_ANY_SET_UP | own)  # so that no part is taken from the free kick
            if kind is Restart.PENALTY:  # its shot is all that there is to it
                during = rule.when(restart=kind)
                during.allows(Shoot, despite=[points.POINTS.id, flight.LINE.id])(_always)
                _ask_who_won(during, lambda state: state.duel and state.duel.is_shot)


def _on_the_field(spot: SpotRule, state: State, side: Side, near: Square | None) -> Square | None:
    """Move a restart's square out of the goal, since the taker may no longer be the keeper."""
    square = spot(state, side, near)
    return restarts.nearest_in_field(state.pitch, square) if square else None


def _leave_totals(rule: Rule) -> None:
    """Ask the table who won, wherever the rule in words has a part in a duel's total."""

    def has_a_part(state: State) -> bool:
        if (duel := state.duel) is None:
            return False
        # A keeper's place may decide a shot even if he has no bonus.
        of_any_shot = slots.SHOT_LOSS in rule.provided or rule.id in _OF_ZONES
        used = (each for side in SIDES for each in totals.rules_of(state, duel, side))
        return (duel.is_shot and of_any_shot) or rule.id in used

    in_totals = {slots.ZONE_BONUS, slots.SAVE_BONUS, slots.SHOT_LOSS}
    if rule.roles or rule.id == zones.SIZES.id or in_totals & rule.provided.keys():
        _ask_who_won(rule, has_a_part)


def _leave_costs(rule: Rule) -> None:
    """Ask the table what an action cost, wherever the rule in words could change the cost."""

    def ask(kinds: Collection[type], in_doubt: Callable[[State, Any], bool] = _always) -> None:
        hook = rule.when(asked="last").costs(*kinds)
        hook(lambda state, action, cost: UNPRICED if in_doubt(state, action) else cost)
        rule.follows(*kinds)(_note_the_debt)

    if slots.TURN_DICE in rule.provided:
        ask(_ON_THE_PITCH)
    elif rule.id == contrast.REACH.id:
        ask([Contrast])
    elif rule.id == flight.LINE.id:
        ask(_KICKS, lambda state, kick: lines.straight(state.ball, kick.target) is None)
    elif slots.DIAGONAL in rule.provided:
        ask([Move], _could_go_diagonally)
    elif slots.THROUGH in rule.provided:
        ask([Move], _must_go_round)


def _note_the_debt(before: State, side: Side, action: Action, after: State) -> Changes:
    ends_the_turn = isinstance(action, Shoot) or after.number > before.number
    unpriced = not ends_the_turn and points.cost(before, action) is UNPRICED
    return points.UNPAID.set(True) if unpriced else None


def _could_go_diagonally(state: State, move: Move) -> bool:
    return all(offset(move.source, move.target))


def _must_go_round(state: State, move: Move) -> bool:
    run = movement.measure(state, move)
    round_them = state.pitch.way(run.side, run.man.mark.role, state.taken, move.source, move.target)
    return round_them != lines.steps(move.source, move.target)


def _add_roles(rule: Rule, book: Rules, letters: Iterable[str]) -> None:
    """With a sentence on the zones, a squad may have roles that we have never heard of."""
    known = {role.letter for other in book.values() for role in other.roles}
    rule.roles = [*rule.roles]
    for letter in sorted({*letters} - known):
        rule.role(letter, MIDFIELD)


# These refusals carry a rule's id but only say what is due, so they hold even if it is in words.
_OF_THE_STOPS: Final = {
    turn.ROLL_FIRST,
    turn.NOT_HIS,
    stops.HAS_ROLLED,
    stops.NOT_DONE,
    stops.GONE_TO_THE_ROLL,
    dice.NOT_THESE_DICE,
    dice.NOT_THAT_MANY,
    dice.ROLLS_NOW,
    DICE_ARE_DUE,
    shot.WIDE,
}
# These refusals enforce a hook's result, so they give way when a rule with that hook is in words.
_OF_A_HOOK: Final = {
    Point.TURN_DICE: (dice.NO_SIGN, dice.SIGN_TOO),
    Point.PRICES: (substitution.NOTHING_TO_PAY,),
}


def giving_way(words: Words, book: Rules) -> Callable[[Verdict], bool] | None:
    """A test for the refusals of the workings that give way to rules in words."""
    replaced = {*filter(words.replaces, words)}
    points = {hook.point for name in replaced for hook in book[name].hooks}
    also = {refusal for point in points for refusal in _OF_A_HOOK.get(point, ())}

    def gives_way(fault: Verdict) -> bool:
        if fault.firm or fault.why in _OF_THE_STOPS:
            return False
        # A draw or a substitution in the other coach's turn is for its own rule to forbid too.
        deciding = fault.rules if fault.why is turn.OTHER_SIDE else [fault.rule]
        return fault.why in also or not replaced.isdisjoint(deciding)

    return gives_way if replaced else None
