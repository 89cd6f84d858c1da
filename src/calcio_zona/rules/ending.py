"""The end of a match."""

from calcio_zona.model.draft import Draft
from calcio_zona.model.state import OVER, Result


def finish(draft: Draft, reason: str) -> None:
    """match.length: more goals wins."""
    draft.result = result = Result(draft.score, reason)
    draft.due, draft.points, draft.duel, draft.toss = OVER, None, None, None
    draft.this_turn = draft.this_turn._replace(restart=None)
    why = "match.length/draw" if result.winner is None else "match.length/won"
    draft.tell(why, side=result.winner, score=draft.score)


def goals_reached(draft: Draft) -> bool:
    """match.length: the agreed goals are those of both sides together."""
    return 0 < draft.clock.length.goals <= sum(draft.score)


def check_clock(draft: Draft) -> None:
    """match.stall: where turns count as time, end the match rather than begin one too many."""
    clock, limits, played = draft.clock, draft.game.ruleset.match, draft.number - 1
    if 0 < clock.length.minutes * limits.turns_per_minute <= played:
        draft.tell("match.stall/time", turns=played)
        finish(draft, "full-time")
    elif played - clock.last_goal >= limits.stall_turns:
        draft.tell("match.stall/stalled", turns=limits.stall_turns)
        finish(draft, "stalled")
