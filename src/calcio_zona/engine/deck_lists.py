"""The `[decks]` of a ruleset: reading them, and which rules they change."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Final

from calcio_zona.model.cards import BASE, UNLISTED, Card, Decks, Effect
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import fold, nearest
from calcio_zona.model.rule import Rule
from calcio_zona.model.validation import Tidied, UserTable, WholeNumber, validated
from calcio_zona.sentences import error_text, ruleset_text

MAX_DECKS: Final = 4
MAX_DECK_SIZE: Final = 500
MAX_CARD_KINDS: Final = 60

_ITALIAN_EFFECTS: Final = {
    "movimento": "move",
    "contrasto": "contrast",
    "tiro": "shot",
    "parata": "save",
    "rilancio": "reroll",
    "manuale": "manual",
}

_Word = Annotated[str, Tidied(lambda word: word.strip().lower() if isinstance(word, str) else word)]


@dataclass(frozen=True)
class _Listed(UserTable):
    name: _Word = field(metadata={"min_length": 1, "max_length": 40})
    copies: WholeNumber = field(default=1, metadata={"ge": 1, "le": 200})
    effect: _Word = UNLISTED.effect
    amount: WholeNumber = field(default=0, metadata={"ge": -12, "le": 12})


def as_tables(decks: Decks) -> dict[str, list[dict[str, Any]]]:
    return {
        deck: [
            {"name": c.name, "copies": c.copies, "effect": c.effect, "amount": c.amount}
            for c in cards
        ]
        for deck, cards in decks
    }


def brought_by(book: Iterable[Rule], added: Iterable[Rule]) -> Decks:
    """Return the built-in decks, less the cards of a rule whose replacement brings its own."""
    superseded = {rule.id for rule in added if any(effect.cards for effect in rule.effects)}
    effects = (effect for rule in book if rule.id not in superseded for effect in rule.effects)
    decks: dict[str, tuple[Card, ...]] = {BASE: ()}
    for card in sorted((c for effect in effects for c in effect.cards), key=lambda c: -c.copies):
        decks[card.deck] = (*decks.get(card.deck, ()), card)
    return tuple(decks.items())


def read(given: object, usual: Decks, effects: Mapping[str, Effect]) -> Decks:
    """Read `[decks]`. A deck that is listed there wholly replaces the usual deck of that name."""
    given = as_tables(given) if isinstance(given, tuple) else given
    if not isinstance(given, Mapping):
        raise RulesetError(error_text.VALUE_TABLE, place="decks", word=str(given))
    decks = dict(usual)
    tables = as_tables(usual)
    for key, cards in given.items():
        deck = str(key).lower()
        place = f"decks.{key}"
        if not isinstance(cards, list | tuple):
            raise RulesetError(error_text.VALUE_LIST, place=place, word=str(cards))
        if len(cards) > MAX_CARD_KINDS:
            raise RulesetError(error_text.VALUE_MANY, place=place, limit=MAX_CARD_KINDS)
        if cards != tables.get(deck):
            decks[deck] = tuple(
                _card(c, deck, f"{place}[{n}]", effects) for n, c in enumerate(cards, 1)
            )
    return tuple(decks.items())


def _card(table: object, deck: str, place: str, effects: Mapping[str, Effect]) -> Card:
    card = validated(_Listed, table, place, RulesetError)
    name = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", card.name)))
    if not name:
        raise RulesetError(ruleset_text.NAME, place=place, word=card.name)
    effect = "-".join(card.effect.split())
    effect = effect if effect in effects else _ITALIAN_EFFECTS.get(effect, effect)
    if effect not in effects:
        raise RulesetError(
            error_text.VALUE_CHOICE,
            place=f"{place}.effect",
            word=effect,
            limit=list(effects),
            guess=nearest(effect, effects),
        )
    amounts = effects[effect].amounts
    if amounts is not None and not card.amount:
        raise RulesetError(error_text.VALUE_MISSING, place=f"{place}.amount")
    least = amounts[0] if amounts else 0
    if card.amount < least:
        raise RulesetError(
            error_text.VALUE_SMALL, place=f"{place}.amount", word=card.amount, limit=least
        )
    return Card(name, deck, effect, card.amount, card.copies)


def with_their_cards(listed: Decks, rules: Iterable[Rule]) -> Decks:
    """Add the cards of users' effects to the decks, unless a deck already lists that effect."""
    decks = dict(listed)
    used = {card.effect for _, cards in listed for card in cards}
    for card in (card for rule in rules for effect in rule.effects for card in effect.cards):
        if card.effect not in used:
            decks[card.deck] = (*decks.get(card.deck, ()), card)
    _check(decks)
    return tuple(decks.items())


def _check(decks: Mapping[str, tuple[Card, ...]]) -> None:
    if len(decks) > MAX_DECKS:
        raise RulesetError(error_text.VALUE_MANY, place="decks", limit=MAX_DECKS)
    names = set(decks)
    for deck, cards in decks.items():
        place = f"decks.{deck}"
        if not re.fullmatch(r"[a-z0-9]{1,20}", deck):
            raise RulesetError(ruleset_text.NAME, place=place, word=deck)
        size = sum(card.copies for card in cards)
        least = 10 if deck == BASE else 2  # two opening hands
        if (cards or deck == BASE) and not least <= size <= MAX_DECK_SIZE:
            raise RulesetError(
                ruleset_text.DECK, place=place, n=size, least=least, most=MAX_DECK_SIZE
            )
        for card in cards:
            if fold(card.name) in names:
                raise RulesetError(ruleset_text.TWICE, place=place, word=card.name)
            names.add(fold(card.name))


def changed_rules(game: Game, usual: Decks, ours: Decks) -> set[str]:
    """Return the ids of the rules whose decks or card amounts the ruleset has changed."""
    decks = game.ruleset.decks
    changed = {game.deck_rule(deck) for deck, cards in decks if cards != dict(usual).get(deck)}
    printed = {card.effect: card.amount for deck, cards in ours if deck != BASE for card in cards}
    for card in game.cards.values():
        if printed.get(card.effect) and card.amount != printed[card.effect]:
            changed.add(game.effects[card.effect].rule.id)
    return changed
