"""Laying a user's rules over ours. A rule that is replaced takes its behaviour with it."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from inspect import isfunction
from typing import Any, Final, cast

from calcio_zona.engine import contracts
from calcio_zona.engine.contracts import CONTRACTS
from calcio_zona.engine.dropped import dropped_call
from calcio_zona.model import slots
from calcio_zona.model.actions import Cross, Place, Taker
from calcio_zona.model.errors import RuleError, RulesetError
from calcio_zona.model.game import Behaviour, Game
from calcio_zona.model.hooks import Hook, Point
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.restarts import Procedure, RestartParts
from calcio_zona.model.rule import WORKINGS, Rule, Rules
from calcio_zona.model.slots import RuleSlot, ValueSlot
from calcio_zona.model.state import Restart
from calcio_zona.rules.base import changing, workings
from calcio_zona.rules.chapters import BUILT_IN
from calcio_zona.sentences import ruleset_text

# These hooks serve a rule's settings, and the settings stay when the rule is replaced.
_OF_SETTINGS: Final = (Point.CHECKS, Point.QUOTES)


def behaviour(book: Rules, added: Sequence[Rule]) -> Behaviour:
    """Combine built-in and added rules. Raises `RuleError` for an added rule that cannot work."""
    ever_made = [*book.values(), *added]  # the replaced rules too
    for rule in added:
        _check(rule, book.get(rule.id), ever_made, added)
    theirs = {rule.id: rule for rule in added}
    rules = [
        _what_stays(ours, theirs[ours.id]) if ours.id in theirs else ours for ours in book.values()
    ]
    rules += map(_guarded, added)

    by_point: dict[tuple[Point, type | None], list[Hook]] = {}
    of_cards: dict[str, list[Hook]] = {}
    for hook in sorted((h for rule in rules for h in rule.hooks), key=lambda h: h.when.order):
        point = Point.FORBIDS if hook.point is Point.TIMES else hook.point
        for kind in hook.kinds or (None,):
            by_point.setdefault((point, kind), []).append(hook)
        if hook.when.card:
            of_cards.setdefault(hook.when.card, []).append(hook)
    return Behaviour(
        workings.ACTIONS,
        changing.make,
        hooks=by_point,
        of_cards=of_cards,
        # The game has crosses if any rule, even a replaced one, gives a cross a way.
        has_crosses=any(
            hook.point is Point.WAYS and Cross in hook.kinds
            for rule in ever_made
            for hook in rule.hooks
        ),
        provided={
            slot: slot.when_empty for slot in vars(slots).values() if isinstance(slot, RuleSlot)
        }
        | {slot: given for rule in rules for slot, given in rule.provided.items()},
        providers={slot: rule.id for rule in book.values() for slot in rule.provided},
        roles={role.letter: role for rule in rules for role in rule.roles},
        memories={each.name: each for rule in ever_made for each in rule.memories},
        restarts=partial(_procedures, rules),
    )


def _what_stays(ours: Rule, theirs: Rule) -> Rule:
    """Return the remains of a replaced rule: its settings' hooks, and slots that are adjusted."""
    if ours.clause_of == WORKINGS:
        return ours
    left = copy(ours)
    points = {hook.point for hook in theirs.hooks}
    left.hooks = [hook for hook in ours.hooks if hook.point in _OF_SETTINGS]
    left.provided = {s: v for s, v in ours.provided.items() if points.intersection(s.adjusted_by)}
    left.roles = []
    left.restarts = []
    return left


def _guarded(rule: Rule) -> Rule:
    def function(given: Any, wanted: contracts.Contract) -> Any:
        return contracts.guarded(rule, given, wanted) if callable(given) else given

    def part(name: str, given: Any) -> Any:
        return contracts.held(rule, given, CONTRACTS[name], name == "spot" or callable(given))

    safe = copy(rule)
    safe.hooks = [
        hook._replace(
            function=contracts.guarded(rule, hook.function, CONTRACTS[hook.point]),
            when=hook.when._replace(ruleset=function(hook.when.ruleset, contracts.ANYTHING)),
        )
        for hook in rule.hooks
    ]
    safe.provided = {
        s: contracts.held(rule, v, CONTRACTS[s], callable(v) or not isinstance(s, ValueSlot))
        for s, v in rule.provided.items()
    }
    safe.roles = [
        role._replace(
            zone=function(role.zone, contracts.ZONE), marks=function(role.marks, contracts.MARKS)
        )
        for role in rule.roles
    ]
    safe.restarts = [
        (kind, cast(RestartParts, {name: part(name, given) for name, given in parts.items()}))
        for kind, parts in rule.restarts
    ]
    return safe


def _procedures(rules: Iterable[Rule], game: Game) -> dict[Restart, Procedure]:
    parts: dict[Restart, dict[str, Any]] = {}
    for rule in rules:
        for kind, given in rule.restarts:
            its = parts.setdefault(kind, {"rules": {}})
            for name, part in given.items():
                its[name] = part if name == "spot" else game.valued(part, rule.id)
                its["rules"][name] = rule.id
    # Missing parts come from the free kick, except `pass_first`, which needs a rule's own veto.
    usual = {k: v for k, v in parts[Restart.FREE_KICK].items() if k != "pass_first"}
    return {
        kind: Procedure(kind, **usual | its | {"rules": usual["rules"] | its["rules"]})
        for kind in Restart
        if "spot" in (its := parts.get(kind, {}))
    }


# What is refused as it loads


def _check(rule: Rule, ours: Rule | None, ever_made: Sequence[Rule], added: Sequence[Rule]) -> None:
    refuse = partial(RuleError, place=rule.source, rule=rule.id)
    others = [other for other in ever_made if other.id != rule.id]
    if ours is None:
        if not rule.acts and (guess := nearest(rule.id, BUILT_IN)):
            raise refuse(ruleset_text.OUTSIDE_IDLE, guess=guess)
    elif ours.clause_of and not ours.basis.is_ours:
        raise refuse(ruleset_text.OUTSIDE_FIXED)
    elif ours.clause_of and not rule.acts:
        raise refuse(ruleset_text.OUTSIDE_ONLY_WORDS)
    elif not ours.clause_of and (undone := _undone(ours, rule)):
        raise refuse(ruleset_text.OUTSIDE_UNDONE, calls=undone)
    for thing, owner in _taken(rule, others, added):
        raise refuse(ruleset_text.OUTSIDE_TAKEN, why=thing, other=owner.id)
    for hook in rule.hooks:
        _check_names(rule, hook, ever_made)
    for function in (*(hook.function for hook in rule.hooks), *rule.provided.values()):
        if isfunction(function) and (dropped := dropped_call(function)):
            place = f"{function.__code__.co_filename}:{dropped[0]}"
            raise refuse(ruleset_text.OUTSIDE_DROPPED, place=place, why=dropped[1])
    _check_statement(rule, ours or rule)


def _undone(ours: Rule, theirs: Rule) -> list[str]:
    """Return the calls that a replacement still lacks, such as `provides(slots.SHOT)`."""
    adjusts = {hook.point for hook in theirs.hooks}
    needed = [
        f"provides({slot})"
        for slot in ours.provided
        if slot.when_empty is None and not adjusts.intersection(slot.adjusted_by)
    ]
    if not any(effect.cards for effect in theirs.effects):
        needed += (f'effect("{effect.name}")' for effect in ours.effects)
    needed += (
        call for call in _brought(ours) if call.startswith("role") or call.endswith("spot=…)")
    )
    given = {*_brought(theirs), *(f'effect("{effect.name}")' for effect in theirs.effects)}
    return [call for call in needed if call not in given]


def _brought(rule: Rule) -> list[str]:
    """Return a rule's slots, roles, memories and restart parts, as the calls that make them."""
    return [
        *(f"provides({slot})" for slot in rule.provided),
        *(f'role("{role.letter}")' for role in rule.roles),
        *(f'memory("{memory.name}")' for memory in rule.memories),
        *(f'restart("{kind}", {name}=…)' for kind, parts in rule.restarts for name in parts),
    ]


def _taken(rule: Rule, others: Sequence[Rule], added: Sequence[Rule]) -> Iterator[tuple[str, Rule]]:
    """Yield each thing that a rule brings and another rule already has, with that other rule."""
    own = set(_brought(rule))
    replaced = {each.id for each in added}
    for other in others:
        if other in added or other.id not in replaced:
            yield from ((thing, other) for thing in _brought(other) if thing in own)
        else:  # a slot is always cited as the rule that first filled it
            yield from ((f"provides({s})", other) for s in other.provided if s in rule.provided)


def _check_names(rule: Rule, hook: Hook, rules: Sequence[Rule]) -> None:
    """A hook may name only cards and rules that exist, and lift only what can be lifted."""
    place = contracts.defined(rule, hook.function)
    known = [each.id for each in rules]
    effects = [effect.name for each in rules for effect in each.effects]
    card = hook.when.card
    if card and card not in effects:
        raise RuleError(
            ruleset_text.OUTSIDE_NO_CARD, place=place, word=card, guess=nearest(card, effects)
        )
    enforced = (h for kind in hook.kinds for h in workings.ACTIONS[kind].enforces)
    vetoes = (h for each in rules for h in each.hooks if h.point in (Point.FORBIDS, Point.TIMES))
    liftable = {h.rule for h in (*enforced, *(h for h in vetoes if {*h.kinds} & {*hook.kinds}))}
    liftable.discard(WORKINGS)
    liftable |= {each.id for each in rules if each.clause_of in liftable and each.refusals}
    # A set-up goes by its restart's parts, and moves on when they say so, whatever is allowed.
    sets_up = [each.id for each in rules if each.restarts and {Place, Taker} & {*hook.kinds}]
    for name in (other for other in hook.others if isinstance(other, str)):
        if name not in known:
            raise RulesetError(
                ruleset_text.NO_RULE, place=place, word=name, guess=nearest(name, known)
            )
        if hook.point is Point.ALLOWS and name in sets_up:
            raise RuleError(ruleset_text.OUTSIDE_A_PART, place=place, rule=rule.id, other=name)
        if hook.point is Point.ALLOWS and name not in liftable:
            raise RuleError(ruleset_text.OUTSIDE_UNLIFTABLE, place=place, rule=rule.id, other=name)


def _check_statement(rule: Rule, ours: Rule) -> None:
    """Refuse a placeholder that is neither a setting of either rule nor given by `quotes`."""
    quotes = any(hook.point is Point.QUOTES for hook in (*rule.hooks, *ours.hooks))
    keys = {setting.key for setting in (*rule.settings, *ours.settings)}
    if not quotes:
        contracts.refuse_missing_facts(rule, rule.source, rule.statement.facts - keys)
