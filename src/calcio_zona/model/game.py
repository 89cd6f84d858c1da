"""A ruleset compiled for play."""

from functools import lru_cache
from typing import Any, Final

from calcio_zona.model.cards import BASE, UNLISTED, Card, Effect
from calcio_zona.model.footballers import Mark
from calcio_zona.model.pitch import pitch_of
from calcio_zona.model.rule_ids import BASIS, Basis
from calcio_zona.model.ruleset import Ruleset, settings

DEFAULT: Final = Ruleset()


class Game:
    """A ruleset with its masks and tables. It hashes cheaply and pickles as the ruleset alone."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.readings = ruleset.readings
        self.pitch = pitch_of(ruleset.pitch)
        self.starters = tuple(map(Mark.parse, ruleset.squad.starters))
        self.reserves = tuple(map(Mark.parse, ruleset.squad.bench))
        self.liberos = tuple(map(Mark.parse, ruleset.squad.liberos))
        self.decks = {
            deck: tuple(Card(c.name, deck, c.effect, c.amount, c.copies) for c in cards)
            for deck, cards in ruleset.decks
            if cards
        }
        self.deck_index = {deck: index for index, deck in enumerate(self.decks)}
        self.cards = {card.name: card for cards in self.decks.values() for card in cards}
        self.playable = self.cards | {BASE: UNLISTED}
        self.custom = _changed_rules(self)
        self._hash = hash(ruleset)

    def basis(self, rule: str) -> Basis:
        return Basis.CUSTOM if rule in self.custom else BASIS[rule]

    def is_guess(self, rule: str) -> bool:
        """Whether a rule is our stand-in for the author's. A correction is the referee's own."""
        return self.basis(rule) is Basis.STAND_IN and rule != "referee.correction"

    def deck_of(self, card_or_deck: str) -> str:
        card = self.cards.get(card_or_deck)
        return card_or_deck if card is None else card.deck

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.ruleset == other.ruleset)

    def __reduce__(self) -> tuple[Any, ...]:
        return game_of, (self.ruleset,)


@lru_cache(maxsize=64)
def game_of(ruleset: Ruleset | None = None) -> Game:
    return game_of(DEFAULT) if ruleset is None else Game(ruleset)


def deck_rule(deck: str) -> str:
    """The rule that lists a deck's cards."""
    return "deck.base" if deck == BASE else "deck.01l"


def _changed_rules(game: Game) -> frozenset[str]:
    """The rules whose values this ruleset changes."""
    ruleset = game.ruleset
    changed = {
        rule
        for section, key, rule in settings()
        if getattr(getattr(ruleset, section), key) != getattr(getattr(DEFAULT, section), key)
    }
    if (len(game.starters), len(game.reserves)) != (
        len(DEFAULT.squad.starters),
        len(DEFAULT.squad.bench),
    ):
        changed.add("squad.size")
    defaults = dict(DEFAULT.decks)
    changed |= {deck_rule(deck) for deck, cards in ruleset.decks if cards != defaults.get(deck)}
    printed = {card.effect: card.amount for card in defaults["01l"]}
    for card in game.cards.values():
        if (
            card.effect in (Effect.SCATTO, Effect.ADRENALINA)
            and card.amount != printed[card.effect]
        ):
            changed.add(f"card.{card.effect}")
    return frozenset(changed)
