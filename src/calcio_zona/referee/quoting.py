"""Telling the owner's own sentences: each in full once in a match, and then by its topic."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from calcio_zona.engine import queries
from calcio_zona.model import actions as a
from calcio_zona.model import corrections as c
from calcio_zona.model.events import Event, Sentence, note
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.model.state import ROLL, Duel
from calcio_zona.model.words import OwnRule, Topic, card_topic, topics_of
from calcio_zona.referee.certainty_wording import correction_for
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.rules.base import kick_off, restarts, turn
from calcio_zona.rules.base.open_results import (
    may_make_exceptions,
    of_cards_played,
    open_to,
    takes_another_result,
)
from calcio_zona.sentences import in_words_text

_OF_ENTRIES: Final[dict[type, Topic]] = {
    a.Move: Topic.RUNS,
    a.Pass: Topic.PASSES,
    a.Cross: Topic.PASSES,
    a.Contrast: Topic.CONTRASTS,
    a.Shoot: Topic.SHOTS,
    a.Play: Topic.CARDS,
    a.Draw: Topic.DRAWING,
    a.Sub: Topic.SUBSTITUTIONS,
    c.Book: Topic.BOOKINGS,
    c.SendOff: Topic.BOOKINGS,
    c.HalfTime: Topic.LENGTH,
    c.FullTime: Topic.LENGTH,
}
# The referee does not stop to ask for these. It goes on by our rule, and says how to change that.
_PROPOSALS: Final = (turn.ENDED, kick_off.KICKS_OFF, kick_off.TOSS_AGAIN, restarts.STEPS_ASIDE)


def bearing_on(ruled: RuledEntry) -> list[OwnRule]:
    """Return the sentences that may bear on an entry, which the referee cannot check."""
    at = ruled.at
    act = ruled.entry.act
    game = ruled.at.game
    if not game.words or ruled.verdict.firm or ruled.verdict.rule in game.words:
        return []
    found = game.words.on(*_topics(ruled))
    if isinstance(act, a.Play) and act.card in game.playable:
        found += game.words_on(game.playable[act.card])
    elif isinstance(act, a.Move | a.Pass | a.Cross | a.Contrast | a.Shoot):
        found += of_cards_played(at)
    if duel := _just_rolled(ruled):
        found += open_to(ruled.after, duel)
    if not ruled.verdict:
        found = [own for own in found if may_make_exceptions(own)]
    return [*dict.fromkeys(found)]


def _topics(ruled: RuledEntry) -> Iterator[str | None]:
    at = ruled.at
    after = ruled.after
    act = ruled.entry.act
    yield _OF_ENTRIES.get(type(act))
    if ruled.entry.is_roll and at.due is ROLL:
        yield Topic.TURNS
    if after.result:
        yield Topic.LENGTH
    if not at.number:
        yield from (Topic.LENGTH, Topic.KICK_OFF, Topic.DRAWING)
    yield from (at.restart, after.restart)
    if isinstance(act, a.Sub):
        role = act.mark.role
    elif isinstance(act, a.Move) and (runner := at.at(act.source)):
        role = runner.mark.role
    elif isinstance(act, a.Pass | a.Contrast | a.Shoot) and at.carrier:
        role = at.carrier.mark.role
    else:
        return
    if role == KEEPER:
        yield Topic.KEEPER
    elif role in at.game.roles and Topic.LIBERO in topics_of(at.game.roles[role].rule):
        yield Topic.LIBERO


def _just_rolled(ruled: RuledEntry) -> Duel | None:
    """The contrast or shot whose dice an entry has completed, while its result may yet change."""
    is_open = ruled.verdict and ruled.entry.is_roll and takes_another_result(ruled.after)
    return ruled.after.duel if is_open else None


def has_unplaced_rules(game: Game) -> bool:
    """Whether some sentence has no topic and is no card's, and so might bear on any entry."""
    placed = game.words.on(*Topic, *map(card_topic, game.cards))
    return any(own not in placed and not own.instead_of for own in game.words.rules.values())


def quotation(game: Game, rules: Iterable[str]) -> list[Event]:
    """Those rules' sentences in full, and that the referee has not checked them."""
    sentences = dict.fromkeys(game.words[rule] for rule in rules)  # several may share one
    said = [note(in_words_text.QUOTED, text=text) for text in sentences]
    caveat = in_words_text.UNCHECKED_SEVERAL if said[1:] else in_words_text.UNCHECKED
    return [*said, note(caveat)] if said else []


def quotes(ruled: RuledEntry, earlier: Sequence[RuledEntry]) -> list[Event]:
    """What to say of the owner's sentences at an entry, after those earlier entries of the match.

    A sentence is quoted the first time. After that its topic is named once in a turn, and at
    every refusal and every kick of its restart.
    """
    new = []
    marked = []
    duel = queries.duel(ruled.after)
    later = open_to(ruled.after, duel) if duel else []  # these are marked with the result
    kicked_at = ruled.at.restart if isinstance(ruled.entry.act, a.Pass | a.Cross) else None
    for own in bearing_on(ruled):
        touched = (
            each for each in reversed(earlier) if any(o.text == own.text for o in bearing_on(each))
        )
        if (last := next(touched, None)) is None:
            new.append(own.id)
        elif (
            not ruled.verdict
            or kicked_at in own.topics
            or (last.after.number != ruled.after.number and own not in later)
        ):
            marked.append(topic_of(own))
    said = quotation(ruled.at.game, new)
    if duel and _just_rolled(ruled):
        is_open = in_words_text.OPEN_SHOT if duel.is_shot else in_words_text.OPEN_CONTRAST
        if any(Topic.ZONES in own.topics for own in later):
            said.append(note(in_words_text.ZONES_ARE_OURS))
        return [*said, note(is_open)]
    if marked:
        said.append(note(in_words_text.MARKED, topics=[*dict.fromkeys(marked)]))
    return said


def topic_of(own: OwnRule) -> Sentence:
    """What a sentence is about, in a word or two: a topic, or a card's name."""
    topic = next(iter(own.topics), own.id)
    name = topic.removeprefix("card.")
    return in_words_text.TOPICS.get(topic, Sentence(name, name))


def with_quotes(ruled: RuledEntry, events: Sequence[Event], said: list[Event]) -> list[Event]:
    """An entry's events, then its `quotes`, and how to change what the referee has proposed."""
    words = ruled.at.game.words
    act = ruled.entry.act
    ways = []
    for event in events:
        if event.rule in words and event.why in _PROPOSALS:
            way = Sentence(*(correction_for(event.rule, lang) for lang in LANGUAGES))
            ways.append(note(in_words_text.PROPOSED, way=way))
    if isinstance(act, c.Award) and act.square is None and words.replaces(f"{act.kind}.procedure"):
        ways.append(note(in_words_text.SPOT_IS_OURS))
    return [*events, *said, *ways]
