"""Whether an action is legal, and which rule to cite if it is not."""

from collections.abc import Sequence

from calcio_zona.model.actions import Action
from calcio_zona.model.events import LEGAL, Verdict
from calcio_zona.model.rule import Point
from calcio_zona.model.sides import Side
from calcio_zona.model.state import OVER, State
from calcio_zona.rules.base import ending


def faults(state: State, side: Side, action: Action) -> list[Verdict]:
    """Every rule that an action by that side would break."""
    if type(action) not in state.game.vetoes:
        raise TypeError(f"{action!r} is not an action; `parse_entry` makes one from words")
    if state.due is OVER:
        return [ending.IS_OVER(score=state.score)]
    found = state.game.faults(state, side, action)
    for hook in state.game.joined(Point.CITES, type(action)) if found else ():
        for index, fault in enumerate(found):
            if fault.rule in hook.others:
                more = map(str, hook.function(state, side, action))
                found[index] = fault._replace(uses=(*fault.uses, *more))
    return found


def surest(state: State, found: Sequence[Verdict]) -> Verdict:
    """The fault to cite: the one whose rule is most certainly the author's."""
    if not found:
        return LEGAL
    game = state.game
    # By a rule's first basis, so that changing one of its values does not change what is cited.
    cited = min(found, key=lambda fault: game.rules[fault.rules[0]].basis.doubt)
    return cited._replace(basis=game.basis(cited.rules[0]), firm=any(f.firm for f in found))


def check(state: State, action: Action, side: Side | str | None = None) -> Verdict:
    """Whether an action is legal: by whoever is due, unless `side` says otherwise."""
    return surest(state, faults(state, Side.of(side) if side else state.asked, action))
