"""Whether an action is legal, and which rule to cite if it is not."""

from collections.abc import Sequence

from calcio_zona.model.actions import Action
from calcio_zona.model.events import LEGAL, News, Verdict
from calcio_zona.model.hooks import Decisive, Point, split_citations
from calcio_zona.model.in_force import key_of
from calcio_zona.model.sides import Side
from calcio_zona.model.state import OVER, State
from calcio_zona.rules.base import ending, passing, points


def faults(state: State, side: Side, action: Action) -> list[Verdict]:
    """Return every refusal of an action by that side."""
    game = state.game
    found = []
    if type(action) not in game.workings:
        raise TypeError(f"{action!r} is not an action; `parse_entry` makes one from words")
    if state.due is OVER:
        return [ending.is_over(state)]
    rules = game.in_force(state)
    key = key_of(game, action)
    has_the_ball = True
    for ask, hook, _ in rules.guards[key]:
        # A hook with no sieve may assume that the kicker has the ball, so skip it if he has not.
        spared = not has_the_ball and hook is not None and hook.sieve is None
        if not spared and (fault := ask(state, side, action)) is not None:
            found.append(fault)
            if fault.why is not None and fault.why.stops_checking:
                break
            has_the_ball &= fault.why not in (passing.LOOSE, passing.THEIRS)
    if found:
        for hook in rules.at(Point.CITES, key):
            for index, fault in enumerate(found):
                if fault.rule in hook.others:
                    more = split_citations(hook.function(state, side, action))[0]
                    found[index] = fault._replace(uses=(*fault.uses, *more))
    return found


def citations(state: State, side: Side, action: Action) -> tuple[list[str], News | Decisive | None]:
    """Return the further rules behind an accepted action, as `split_citations` gives them."""
    rules = state.game.in_force(state)
    key = key_of(state.game, action)
    changed = list[str]()
    points.cost(state, action, changed)
    cited = (each for h in rules.at(Point.CITES, key) for each in h.function(state, side, action))
    return split_citations([*changed, *rules.waiving(state, side, action), *cited])


def surest(state: State, found: Sequence[Verdict]) -> Verdict:
    """Return the refusal to cite, which is the one whose rule is most certainly the author's."""
    if not found:
        return LEGAL
    game = state.game
    # Compare the rules' original bases, so that changing a setting does not change what is cited.
    cited = min(found, key=lambda fault: game.rules[fault.rules[0]].basis.doubt)
    return cited._replace(basis=game.basis(cited.rules[0]), firm=any(f.firm for f in found))


def check(state: State, action: Action, side: Side | str | None = None) -> Verdict:
    """Return the `Verdict` on an action, made by whoever is due unless `side` is given.

    Examples:
        >>> check(sketch(home="4A2@g9", ball="g9", points=7), Move("g9", "g14"))
        <Verdict refused by move.limit>
    """
    return surest(state, faults(state, Side.of(side) if side else state.asked, action))
