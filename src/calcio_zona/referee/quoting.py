"""Quoting the owner's own sentence wherever a rule in words has a say."""

from collections.abc import Iterable, Sequence
from typing import Final, cast

from calcio_zona import engine
from calcio_zona.engine.queries import next_question
from calcio_zona.engine.standing_aside import cards_played
from calcio_zona.model.actions import Action, Contrast, Shoot
from calcio_zona.model.corrections import Award
from calcio_zona.model.events import Event, News, Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.referee.certainty_wording import correction_for
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.rules.base import kick_off, restarts, turn
from calcio_zona.sentences import in_words_text

# The referee does not stop to ask for these. It goes on by our rule, and says how to change that.
_PROPOSALS: Final = (turn.ENDED, kick_off.KICKS_OFF, kick_off.TOSS_AGAIN, restarts.STEPS_ASIDE)


def unchecked(ruled: RuledEntry, events: Sequence[Event]) -> list[str]:
    """The rules in words that an entry touches. A contrast touches the one that decides it."""
    game = ruled.at.game
    if not game.in_words:
        return []
    if ruled.verdict.rule in game.in_words:  # it says only what is due, or that nobody is there
        return []
    rules = [*engine.rules_used(events), *ruled.verdict.rules]
    is_duel = ruled.verdict and isinstance(ruled.entry.act, Contrast | Shoot)
    if is_duel and ruled.after.number == ruled.at.number and (asked := next_question(ruled.after)):
        rules.insert(0, asked.rule)
    return [rule for rule in dict.fromkeys(rules) if rule in game.in_words]


def has_new_rules(game: Game) -> bool:
    """Whether some rule in words replaces none of ours, and so might bear on any entry."""
    known = {*game.ruleset.book, *map(game.card_rule, game.cards.values())}
    return not known.issuperset(game.ruleset.unplayable)


def quotation(game: Game, rules: Iterable[str]) -> list[Event]:
    """Those rules' sentences, and that the referee has not checked them."""
    sentences = dict.fromkeys(game.in_words[rule] for rule in rules)  # several may share one
    quotes = [Event(in_words_text.QUOTED, (), {"text": text}) for text in sentences]
    caveat = in_words_text.UNCHECKED_SEVERAL if quotes[1:] else in_words_text.UNCHECKED
    return [*quotes, Event(caveat, (), {})] if quotes else []


def quoted(ruled: RuledEntry, events: Sequence[Event]) -> list[Event]:
    """An entry's events, after the sentence of each rule in words that it touches."""
    game, ways = ruled.at.game, []
    for event in events:
        if event.rule in game.in_words and event.why in _PROPOSALS:
            way = Sentence(*(correction_for(event.rule, lang) for lang in LANGUAGES))
            ways.append(Event(in_words_text.PROPOSED, (), {"way": way}))
    rules, act = unchecked(ruled, events), ruled.entry.act
    if rules and isinstance(act, Award) and act.square is None:
        ways.append(Event(in_words_text.SPOT_IS_OURS, (), {}))
    return [*quotation(game, rules), *events, *ways, *_otherwise(ruled, rules)]


def _otherwise(ruled: RuledEntry, rules: Sequence[str]) -> list[Event]:
    """The refusal that the entry would have got if no card in words had been played.

    The referee cannot check such a card, so it accepts anything after one, and warns the table.
    """
    state, act = ruled.at, ruled.entry.act
    cards = {state.game.card_rule(card) for card in cards_played(state)} & {*rules}
    if not cards or not isinstance(act, Action) or ruled.entry.allow:
        return []
    game = state.game
    for rule in cards:
        game = game.without(rule)
    verdict = engine.check(state._replace(game=game), act, ruled.entry.side)
    refusal = Event(cast(News, verdict.why), (), verdict.facts)
    return [] if verdict else [Event(in_words_text.BUT_FOR_THE_CARD, (), {}), refusal]
