"""Keeping a refused entry from being used to peek at the seed's dice or at a dealt hand."""

from collections.abc import Sequence
from contextlib import suppress

from calcio_zona.model.actions import Draw
from calcio_zona.model.corrections import Give, Take
from calcio_zona.model.errors import NotationError
from calcio_zona.notation.entries import Entry, as_seen
from calcio_zona.referee.entering import UNSEEDED, RuledEntry
from calcio_zona.referee.filed_match import FiledMatch
from calcio_zona.referee.judging import Heard, Said, rule_on_all, rule_on_each
from calcio_zona.referee.viewers import state_for
from calcio_zona.sentences import notation_text


def shows_a_secret(match: FiledMatch, entry: Entry) -> bool:
    """Whether an entry may show what the seed gives, or that a dealt hand holds a card."""
    if entry.is_roll:
        return match.setup.seed is not None
    return match.setup.deal and bool(entry.cards_spent or isinstance(entry.act, Draw | Give | Take))


def refusal_in_public(match: FiledMatch, said: Sequence[Said]) -> Heard:
    """In a dealt match, the entries up to one that public facts alone refuse, if there is one.

    Such a refusal gives nothing away. Raises `NotationError` if an entry cannot be read.
    """
    if not match.setup.deal:
        return ()
    try:
        heard = list(rule_on_each(state_for(None, match.state), said, UNSEEDED, match.voice.names))
    except NotationError as error:
        if error.facts.get("cause", error).sentence is notation_text.NO_SEED:
            return ()  # the entries are sound as far as the first roll
        raise
    return () if heard[-1][1].verdict else heard


def count_to_keep(match: FiledMatch, heard: Heard, said: Sequence[Said]) -> int:
    """How many entries must stand after a failure: all, up to the last that showed a secret."""
    for count in range(len(heard), 0, -1):
        index, ruled = heard[count - 1]
        if shows_a_secret(match, ruled.entry) and not _names_its_dice(match, said[index], ruled):
            return count
    return 0


def _names_its_dice(match: FiledMatch, said: Said, ruled: RuledEntry) -> bool:
    with suppress(NotationError):
        return ruled.entry.is_roll and bool(
            rule_on_all(ruled.before, [said], UNSEEDED, match.voice.names)
        )
    return False


def without_filled_in_cards(match: FiledMatch, said: Said, refused: RuledEntry) -> RuledEntry:
    """A refused entry as it was said, without the hidden cards that were filled in for it."""
    if as_seen(refused.entry, match.start.game, None) == refused.entry:
        return refused
    public = rule_on_all(state_for(None, refused.before), [said], UNSEEDED, match.voice.names)
    return refused._replace(entry=public[-1].entry)
