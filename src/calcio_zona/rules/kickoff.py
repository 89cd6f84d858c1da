"""The toss, and lining up for a kick-off."""

from calcio_zona.model.actions import Place, Roll
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.events import Faults, Verdict, fault
from calcio_zona.model.footballers import KEEPER, Footballer
from calcio_zona.model.sides import AWAY, HOME, OTHER, SIDES, Side, with_side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import BEFORE_ROLL, LINE_UP, ROLL, Restart, State, find, side_at
from calcio_zona.rules import formation, movement, turn


def toss(draft: Draft, side: Side, roll: Roll) -> None:
    """match.toss: the higher kicks off. match.toss-tie: equal totals roll again."""
    home, away = draft.toss = with_side(draft.toss or (None, None), side, roll.total)
    if home is None or away is None:
        draft.asked = OTHER[side]
        draft.tell("match.toss/rolled", side=side, roll=roll)
    elif home == away:
        draft.toss, draft.asked = (None, None), HOME
        draft.tell("match.toss-tie/again", "match.toss", total=home)
    else:
        winner = HOME if home > away else AWAY
        draft.tell("match.toss/won", side=winner, high=max(home, away), low=min(home, away))
        begin(draft, winner)


def begin(draft: Draft, kicker: Side) -> None:
    """kickoff.setup: both sides line up, and the kicker places first."""
    turn.begin(draft, kicker, Restart.KICK_OFF)
    if draft.result is not None:
        return
    pitch = draft.game.pitch
    for side in SIDES:
        draft.field(side, formation.line_up(pitch, side, draft.teams[side], side is kicker))
    draft.ball, draft.due = pitch.kick_off_squares(kicker)[0], LINE_UP


def allowed_squares(state: Position, side: Side, man: Footballer) -> int:
    """kickoff.setup: the mask of squares where he may be placed."""
    pitch, own = state.game.pitch, state.masks[side]
    if man.mark.role == KEEPER:
        return pitch.goals[side] & ~own
    free = pitch.halves[side] & ~(state.masks[0] | state.masks[1])
    keeper = 1 << state.teams[side][0].square
    kickers = own & pitch.circle & ~keeper & ~(1 << man.square) if side is state.turn else 0
    if side is not state.turn or not pitch.circle >> man.square & 1:
        return free & ~pitch.circle | kickers
    return kickers if man.square == state.ball else free & pitch.circle | kickers


def place_faults(state: State, side: Side, action: Place) -> Faults:
    source, target = action.source, action.target
    owner = side_at(state.masks, source)
    if state.due not in (LINE_UP, BEFORE_ROLL, ROLL):
        yield turn.waiting(state)
        return
    if owner is None:
        yield movement.nobody(source)
        return
    if owner is not side:
        yield movement.owner_fault(side, owner, source)
    if state.due is not LINE_UP or state.asked is not side:
        yield fault("kickoff.squares/order", side=state.turn)
    man = find(state.teams[owner], source)
    if man.placed:
        yield fault("kickoff.squares/again", square=source)
    if not allowed_squares(state, owner, man) >> target & 1:
        yield _misplaced(state, owner, man, target)


def _misplaced(state: State, side: Side, man: Footballer, target: Square) -> Verdict:
    """Why `allowed_squares` leaves that square out."""
    pitch = state.game.pitch
    if (refusal := movement.standing_fault(state, side, man, target)) is not None:
        return refusal
    if man.mark.role == KEEPER:
        return fault("kickoff.setup/keeper")
    if pitch.half_of(target) is not side:
        return fault("kickoff.setup/half", side=side, square=target)
    if man.square == state.ball and side is state.turn and pitch.circle >> target & 1:
        return fault("kickoff.squares/spot", square=state.ball)
    return fault("kickoff.setup/circle", "kickoff.squares", side=state.turn)


def place(draft: Draft, side: Side, action: Place) -> None:
    """kickoff.squares: placing a footballer on a kicker's square swaps the two."""
    source, target = action.source, action.target
    side = side_at(draft.masks, source) or side
    man = find(draft.teams[side], source)
    swap = bool(draft.masks[side] >> target & 1)
    if draft.ball == source and not swap:
        draft.ball = target
    team = (
        man._replace(square=target, placed=True)
        if other is man
        else other._replace(square=source)
        if other.square == target
        else other
        for other in draft.teams[side]
    )
    draft.field(side, tuple(team))
    why = "kickoff.squares/swapped" if swap else "kickoff.squares/placed"
    draft.tell(why, "kickoff.setup", side=side, mark=man.mark, source=source, target=target)
    if draft.due is not LINE_UP:  # the referee let it stand
        _remember(draft)


def finish_placing(draft: Draft) -> None:
    if draft.asked is draft.turn:
        draft.asked = OTHER[draft.turn]
    else:
        _remember(draft)
        turn.resume(draft)


def _remember(draft: Draft) -> None:
    """kickoff.squares: a side will stand at its next kick-off as it does now."""
    for side in SIDES:
        draft.field(side, tuple(man._replace(post=man.square) for man in draft.teams[side]))
