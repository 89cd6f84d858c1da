"""A foul or a restart as a referee calls it: `fallo di Rossi`, `free kick to away at d5`."""

from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.model.corrections import Award
from calcio_zona.model.errors import AmbiguousEntry, NotationError
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import Restart, State
from calcio_zona.notation import vocabulary
from calcio_zona.notation.entries import Entry
from calcio_zona.notation.who import WhoReader
from calcio_zona.notation.word_stream import CALLS, is_square
from calcio_zona.sentences import notation_text

_LINKS: Final = vocabulary.LINKS.union(vocabulary.AGAINST, vocabulary.OF)


class Call(NamedTuple):
    """A restart whose side, or whose square, only the position can tell."""

    kind: Restart
    side: Side | None = None  # who takes it
    square: Square | None = None
    fouled: Square | None = None
    culprit: Square | None = None
    is_unclear: bool = False  # a side was named, but not whether it fouled or was fouled
    reason: str = ""


def read_call(words: WhoReader) -> Entry | Call:
    """Read a call. The result is an `Entry` if the words alone say who takes the restart."""
    sides = words.sides
    called = words.need(CALLS)
    is_foul = called == vocabulary.FOUL
    call = Call(Restart.FREE_KICK if is_foul else called)
    if is_foul and words.subject.is_footballer:
        call = call._replace(culprit=words.footballer())
    elif (subject := words.side_of(words.take_subject())) is not None:
        call = call._replace(side=subject.other if is_foul else subject)
    while words.left:
        link = (
            words.word(notation_text.NO_SIDE)
            if words.next in _LINKS and not words.size_of(sides)
            else ""
        )
        words.skip_all(vocabulary.SMALL, sides)
        against = link in (vocabulary.OF if is_foul else vocabulary.AGAINST)
        if is_square(words.next) and not words.size_of(sides):
            whose = "culprit" if against else "fouled" if link in vocabulary.ON else "square"
            field = whose if is_foul or against else "square"
            if getattr(call, field) is not None:
                words.end()
            call = call._replace(**{field: words.square()})  # type: ignore[arg-type]
            continue
        if call.side is not None and not words.size_of(sides):
            words.square()  # raises: only a square could still come
        named: Side = words.need(sides)
        side = named.other if against else named
        # A foul "against" a side may be one that it suffers, or one that is given against it.
        is_unclear = is_foul and (not link or link in vocabulary.AGAINST)
        call = call._replace(side=side, is_unclear=is_unclear or call.side is side.other)
    if call.side is None or call.is_unclear or call.fouled or call.culprit:
        return call
    return Entry(Award(call.kind, call.side, call.square))


def award(call: Call, state: State) -> Entry:
    """Return the `Award` that a call means. If it could be either side's, raise with both."""
    square = call.square or call.fouled
    suggested = {call.side} - {None}
    for named, fouled in ((call.fouled, True), (call.culprit, False)):
        if named is not None:
            if (owner := state.side_at(named)) is None:
                raise NotationError(notation_text.NOBODY, square=named)
            suggested.add(owner if fouled else owner.other)
    side = next(iter(suggested)) if suggested else _fouled_carrier(call, state)
    if side is None or call.is_unclear or len(suggested) > 1:
        entries = [Entry(Award(call.kind, each, square)) for each in SIDES]
        raise AmbiguousEntry(notation_text.TWO_WAYS, entries=entries)
    return Entry(Award(call.kind, side, square), reason=call.reason)


def _fouled_carrier(call: Call, state: State) -> Side | None:
    """Return the carrier's side for a call that names nobody, or None if that is unclear."""
    now = engine.settled(state)
    holder = now.holder
    duel = now.duel
    if holder is None or call.square not in (None, now.ball):
        return None
    if duel is not None and not duel.overtaken and duel.carrier is not holder:
        return None
    if call.kind is Restart.PENALTY:
        return holder if now.pitch.half_of(now.ball) is holder.other else None
    return holder if call.kind is Restart.FREE_KICK else None
