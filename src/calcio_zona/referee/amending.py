"""Putting a past entry right, and playing the later ones again.

The dice that a match has rolled and the cards that it has dealt cannot be amended. Their number
and order then stay the same, and so does whatever the seed gives next.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from calcio_zona.model.actions import Draw, Play
from calcio_zona.model.corrections import Give, SetScore, Take
from calcio_zona.model.errors import CalcioError, IllegalAction, NotationError
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.notation.entries import Entry, write
from calcio_zona.notation.reader import read_entry
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.judging import MAX_ENTRIES, Said
from calcio_zona.referee.replaying import replay, replayed
from calcio_zona.referee.viewers import REFEREE, Viewer, owners, state_for
from calcio_zona.sentences import amend_text, notation_text, saved_text
from calcio_zona.setup import seeded

if TYPE_CHECKING:
    from calcio_zona.referee.match import Match


class Amendment(NamedTuple):
    """What `Match.amend` changed. Its entries name hidden cards; `Match.shown` leaves them out.

    Attributes:
        n: The number of the amended entry, counting from 1.
        old: The entry that was replaced or dropped, or None if entries were inserted.
        new: The entries that were put in.
        cut: The later entries that were set aside.
    """

    n: int
    old: Entry | None
    new: tuple[Entry, ...]
    cut: tuple[Entry, ...]


class AmendError(CalcioError):
    """An amendment that would change dice or cards, or look into a hand."""


class AmendConflict(AmendError):
    """A later entry would no longer stand. `cut=True` keeps the match up to it."""

    @property
    def n(self) -> int:
        """The number of the entry that would no longer stand, before the amendment."""
        return int(self.facts["n"])

    @property
    def text(self) -> str:
        """The entry that would no longer stand, as the viewer may read it."""
        return str(self.facts["word"])

    @property
    def cause(self) -> CalcioError:
        """Why the entry would no longer stand, as far as the viewer may know."""
        return cast(CalcioError, self.facts["cause"])

    @property
    def lost(self) -> int:
        """How many entries `cut=True` would set aside, counting the one in conflict."""
        return int(self.facts["lost"])


def amended(
    match: "Match", n: int, said: Sequence[Said], *, insert: bool, cut: bool, viewer: Viewer
) -> tuple[Amendment, list[RuledEntry]]:
    """The change, and the history that the match would have. The match itself is left alone."""
    last = len(match.history) + 1 if insert else len(match.history)
    if not 1 <= n <= last:
        raise NotationError(saved_text.RECORD_NO_ENTRY, n=len(match.history), word=n)
    old = None if insert else match.history[n - 1].entry
    if old is not None and isinstance(old.act, SetScore):
        said = [_as_a_score(each, old, match) for each in said]
    new = _ruled_on(match, n, said, viewer) if said else []
    if match.setup.seed is not None:
        _keep_the_dice(match, n, old, new)
    if match.setup.deal:
        _keep_the_cards(old, new, viewer)
    if old is not None and list(map(write, new)) == [write(old)]:
        raise AmendError(amend_text.SAME, n=n)
    later = [ruled.entry for ruled in match.history[n - 1 if insert else n :]]
    if n - 1 + len(new) + len(later) > MAX_ENTRIES:
        raise NotationError(saved_text.RECORD_TOO_LONG, most=MAX_ENTRIES)

    history = match.history[: n - 1]
    replay(match.view(REFEREE, n - 1), map(write, (*new, *later)), history)
    standing = len(history) - (n - 1) - len(new)
    if standing < 0:
        raise AmendError(amend_text.HIDDEN)
    lost = later[standing:]
    if lost and not cut:
        state = history[-1].after if history else match.start
        raise AmendConflict(
            amend_text.CONFLICT,
            n=len(match.history) - len(lost) + 1,
            word=match.shown(lost[0], viewer),
            cause=_why_not(state_for(viewer, state), match.shown(lost[0], viewer, "en")),
            lost=len(lost),
        )
    return Amendment(n, old, tuple(new), tuple(lost)), history


def _as_a_score(said: Said, old: Entry, match: "Match") -> Said:
    """In the place of a score, two bare numbers such as `3-2` are a score, and not dice."""
    try:
        return read_entry(f"ref score {said}", match.start.game)._replace(reason=old.reason)
    except NotationError:
        return said


def _ruled_on(match: "Match", n: int, said: Sequence[Said], viewer: Viewer) -> list[Entry]:
    """Rule on the new entries and spell them out.

    Neither the seed nor a dealt hand that `viewer` cannot see may fill anything in.
    """
    try:
        ruling = match.judge(*said, viewer=viewer, at=n - 1)
        if not ruling:
            raise IllegalAction(ruling.verdict, ruling)
        if not match.setup.deal:  # as in `enter`, cards that were named may fill in a payment
            ruling = match.judge(*said, viewer=REFEREE, at=n - 1)
    except NotationError as error:
        asks_for_dice = error.facts.get("cause", error).sentence is notation_text.NO_SEED
        if asks_for_dice and match.setup.seed is not None:
            raise AmendError(amend_text.DICE) from None
        raise
    if not ruling:
        raise AmendError(amend_text.HIDDEN)
    return [ruled.entry for ruled in ruling.ruled]


def _keep_the_dice(match: "Match", n: int, old: Entry | None, new: list[Entry]) -> None:
    """Refuse an amendment that adds or drops a roll, or changes one that came from the seed."""
    rolls = [entry.act for entry in new if entry.is_roll]
    if len(rolls) != (1 if old and old.is_roll else 0):
        raise AmendError(amend_text.DICE)
    # Two rolls are equal whenever their totals are, so `vars` compares their faces too.
    if rolls and old is not None and vars(rolls[0]) != vars(old.act) and _is_the_seeds(match, n):
        raise AmendError(amend_text.DICE)


def _is_the_seeds(match: "Match", n: int) -> bool:
    """Whether the roll at entry `n` equals what the seed gives.

    A record does not say which rolls were typed, so this is the only way to tell.
    """
    seed = match.setup.seed
    ruled = match.history[n - 1]
    earlier = sum(each.entry.is_roll for each in match.history[: n - 1])
    return seed is not None and vars(ruled.entry.act) == vars(seeded.roll(seed, earlier, ruled.at))


def ways_to_amend(match: "Match", n: int) -> list[str]:
    """Which of "replace", "insert" and "drop" the dice and the cards allow at entry `n`."""
    entry = match.history[n - 1].entry
    if entry.is_roll and match.setup.seed is not None:
        return ["insert"] if _is_the_seeds(match, n) else ["replace", "insert"]
    if match.setup.deal and isinstance(entry.act, Draw | Give):
        return ["insert"]
    return ["replace", "insert", "drop"]


def _keep_the_cards(old: Entry | None, new: list[Entry], viewer: Viewer) -> None:
    """Refuse an amendment that changes a draw, or tries a card from a hand hidden from `viewer`."""
    if any(entry and isinstance(entry.act, Draw | Give) for entry in (old, *new)):
        raise AmendError(amend_text.CARDS)
    tried = Counter(card for entry in new for card in _from_hands(entry))
    if old is not None and isinstance(old.act, Play):  # everyone has seen that card
        tried -= Counter(_from_hands(old))
    for side, _ in tried:
        if side not in owners(viewer):
            raise AmendError(amend_text.HAND, side=side)


def _from_hands(entry: Entry) -> list[tuple[Side | None, str]]:
    if isinstance(entry.act, Take):
        return [(entry.act.side, entry.act.card)]
    return [(entry.side, card) for card in entry.cards_spent]


def _why_not(view: State, text: str) -> CalcioError:
    """Why an entry does not stand, from what a viewer knows."""
    try:
        replayed(view, text)
    except CalcioError as error:
        return error
    return AmendError(amend_text.HIDDEN)
