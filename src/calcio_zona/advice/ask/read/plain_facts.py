"""The topic of a question about what is allowed, and the facts that it states in so many words.

Nothing is inferred from a story. A short question of which every word has been read is answered
at once. Any other gets its rule, and then a consultation, which asks for what is not known.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Final

from calcio_zona.advice.ask.lexicon.concepts import Kind
from calcio_zona.advice.ask.read import figures
from calcio_zona.advice.ask.read.interpretation import Interpretation
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.consult import cards, kicks, squads, topics
from calcio_zona.advice.consult.consultation import AskedTopic
from calcio_zona.model.cards import During
from calcio_zona.model.game import Game
from calcio_zona.rules.base import card_limit, card_timing, flight, goal_kick
from calcio_zona.rules.expansion import corner, late_cards, libero, palla_fuori, throw_in

_ON_A_CARDS_MOMENT: Final = {
    card_timing.MOMENT.id,
    card_timing.BASE_TIMING.id,
    card_timing.BASE_ROLL.id,
    late_cards.WINDOW_RULE.id,
    late_cards.TURN_CARDS.id,
    palla_fuori.WHO.id,
    *card_limit.RULES,
}
_ON_A_KICK: Final = {
    corner.CROSS.id,
    corner.CROSS_HOW.id,
    corner.SIGN.id,
    corner.ANY_ORDER.id,
    throw_in.FIRST_PASS.id,
    throw_in.LATER_SHOT.id,
    throw_in.PAID.id,
    goal_kick.PROCEDURE.id,
    flight.BLOCKED.id,
}
_ON_WHICH_RESTART: Final = {
    palla_fuori.THROW_IN.id,
    palla_fuori.CORNER.id,
    palla_fuori.GOAL_KICK.id,
}

# For each value of a fact, the concepts that state it.
_WHEN: Final = {
    "before-dice": "before(?: me)?(?: dice)+",
    "after-dice": "after(?: me| after)*(?: dice)+",
}
_DURING: Final = {
    "no-contrast": "(?:without|outside) contrast",
    "contrast": "contrast",
    "shooter": "my(?: own)? a-shot",
    "keeper": "(?:(?:my )?opponent|his) a-shot",
    "shot": "a-shot",
    "with-ball": "(?<=may )carrier",
}
_WHOSE_TURN: Final = {
    "his-turn": "(?:(?:my )?opponent|his) turn|turn opponent",
    "my-turn": "my(?: own)? turn",
}
_KICKS: Final = {
    "pass-over": "(?:(?:pass|kick) )?(?:ball )?(?:over )+(?:(?:my )?opponent|(?:his )?defender)",
    "pass": "(?:(?:pass|kick) )?(?:ball )?(?:empty square|square empty)",
    "shot-at-once": "(?:a-)?shot(?: goal)? directly|directly (?:a-)?shot",
    "any-shot": "(?:a-)?shot",
    "any-cross": "cross",
    "carry": "carry",
}
_HARMLESS: Final = {"_", "may", "me", "still", "during"}
_WHO_MAY: Final = {"posso": "may me", "potrei": "may me", "possiamo": "may someone"}
_MOST_WORDS: Final = 14


class _Clause:
    """The concepts of the clause that asks, in one string. Each is crossed out as it is read."""

    def __init__(self, words: QuestionTerms) -> None:
        modals = words.find("may late")
        number = words[modals[-1] if modals else len(words.terms) - 1].clause
        places = [at for at, term in enumerate(words.terms) if term.clause == number]
        text = " ".join(filter(None, (_concept(words, at) for at in places)))
        text = re.sub(r"\b(?:card (base|01l)|(base|01l)(?: card)?)\b(?!-)", r"@\1\2", text)
        # "My shot" and "his turn" say whose they are only if the one who may is the one who asks.
        if " may me " not in f" {text} " and " me may " not in f" {text} ":
            text = re.sub(r"\b(?:my|his)\b", "someones", text)
        self.left = f" {text} "
        self.asks_leave = bool(modals)
        self.is_open = any(words[at].kind is Kind.QUESTION for at in places)
        self.is_all = len(places) == len(words.terms) and words[len(places) - 1].place < _MOST_WORDS

    def take(self, pattern: str) -> bool:
        self.left, found = re.subn(f"(?<= )(?:{pattern})(?= )", "_", self.left, count=1)
        return bool(found)

    def fact(self, name: str, patterns: Mapping[str, str]) -> dict[str, str]:
        """Read the first of a fact's values that is stated."""
        return next(({name: value} for value in patterns if self.take(patterns[value])), {})

    def is_read(self) -> bool:
        """Whether no word is left that could change what was read, as "outside" or "not" would."""
        return set(self.left.split()) <= {*_HARMLESS, "him", "someone", "late"}

    def is_direct(self) -> bool:
        """Whether the whole question is a short "may I", which has been read."""
        return self.is_all and "may" in self.left and set(self.left.split()) <= _HARMLESS


def _concept(words: QuestionTerms, at: int) -> str:
    term = words[at]
    if at in words.cards:
        return f"@{words.cards[at]}"
    if term.concept == "shot" and term.words in ("shot", "tiro"):  # the thing, and not the deed
        return "a-shot"
    if term.concept == "me" and term.words not in ("i", "io", "ho", "ive"):  # as in "mi può"
        return "someone"
    if term.concept == "may" and term.words in _WHO_MAY:
        return _WHO_MAY[term.words]
    return "" if term.concept in ("a", "several-cards") else term.concept


def _met(topic: AskedTopic, stated: Mapping[str, str], is_direct: bool) -> Interpretation:
    return Interpretation(topic, stated, is_direct, comes_first=is_direct, is_yes_or_no=is_direct)


def _two_cards(words: QuestionTerms, found: Sequence[str], game: Game) -> Interpretation | None:
    clause = _Clause(words)
    is_one_deck = clause.take("(?:2|second) @(?:base|01l)")
    if not (is_one_deck or clause.take("(?:2|second) card")):
        return None
    clause.take("(?:(?:same|1|only) )*turn")
    if not (clause.take("play|played") and clause.is_direct()):
        return None
    return _met(topics.SECOND_CARD, {cards.DECKS.name: "one-deck"} if is_one_deck else {}, True)


def _card(words: QuestionTerms, found: Sequence[str], game: Game) -> Interpretation | None:
    clause = _Clause(words)
    plays = clause.take("play|played")
    if not clause.asks_leave or clause.is_open:
        return None
    if not (plays and words.has("card base 01l")) and _ON_A_CARDS_MOMENT.isdisjoint(found[:1]):
        return None
    clause.take("card(?= @)")
    named = re.findall(r"(?<!after )@(\S+)", clause.left)
    if not re.search("@| card ", clause.left):  # "may I play it"
        named = _unplayed_cards(words)
    if len(set(named)) != 1:
        return _met(topics.CARD, {}, False)
    clause.take(f"@{re.escape(named[0])}(?: card)?(?: 4)?")
    moment = _moment(clause, named[0], game)
    stated = {cards.CARD.name: named[0], **(moment if clause.is_read() else {})}
    return _met(topics.CARD, stated, plays and clause.is_direct())


def _unplayed_cards(words: QuestionTerms) -> list[str]:
    """The cards and decks that a story names, less those that it calls played."""
    named = {at: words[at].concept for at in words.find("base 01l")} | words.cards
    return [
        name
        for at, name in named.items()
        if not words.is_(words.past(at, "a my card", -1), "played")
    ]


def _moment(clause: _Clause, card: str, game: Game) -> dict[str, str]:
    """Some words fix the moment only for one kind of card: "after a pass" there may be a shot."""
    belongs = game.effect_of(card).during if card in game.cards else During.ANY
    times = dict(_WHEN)
    parts = dict(_DURING)
    earlier = {}
    if belongs is During.TURN:
        if not game.effect_of(card).with_shot:
            times["action-since"] = "after(?: me)? (?:move|pass)"
        others = (name for name in game.cards if game.effect_of(name).during is During.TURN)
        earlier = {name: f"after @{re.escape(name)}" for name in others}
    if belongs is During.CONTRAST:
        times["answering-out"] = f"after @{palla_fuori.PALLA_FUORI.name}"
    else:
        parts |= _WHOSE_TURN
    stated = clause.fact(cards.WHEN.name, times) | clause.fact(cards.DURING.name, parts)
    if belongs is During.TURN and stated == {cards.DURING.name: "contrast"}:
        stated[cards.WHEN.name] = "before-dice"  # after them, the card would end the contrast
    return stated | clause.fact(cards.PLAYED.name, earlier)


def _kick(words: QuestionTerms, found: Sequence[str], game: Game) -> Interpretation | None:
    clause = _Clause(words)
    if not clause.asks_leave or clause.is_open or words.cards:
        return None
    kick = clause.fact(kicks.KICK.name, _KICKS)
    stated = {}
    restart = words.one_of(" ".join(kicks.KINDS))
    if restart and not words.is_qualified(restart, "not"):
        stated[kicks.RESTART.name] = restart
        clause.take(f"(?:from )?{restart}")
    if sign := figures.sign(words):
        stated[kicks.SIGN.name] = sign
        clause.take(f"(?:if )?(?:sign )?{sign}(?: sign)?")
    is_a_cross = "any-cross" in kick.values()
    if not (restart or sign or is_a_cross):
        return None
    if kick and clause.is_direct():
        first_kick = {kicks.KICK.name: "cross"} if is_a_cross else kick
        return _met(topics.KICK, stated | first_kick, True)
    if _ON_A_KICK.isdisjoint(found[:1]):
        return None
    return _met(topics.KICK, stated | (kick if is_a_cross or clause.is_read() else {}), False)


def _libero(words: QuestionTerms, found: Sequence[str], game: Game) -> Interpretation | None:
    clause = _Clause(words)
    if clause.is_open or not words.has("libero"):
        return None
    if words.has("bonus") and libero.ZONE.id in found[:2]:
        return _met(topics.LIBERO, {squads.DEED.name: "bonus"}, False)
    if clause.asks_leave and libero.COST.id in found[:1]:
        topic = topics.LIBERO if words.has("go-off") else topics.AFFORDING
        return _met(topic, _cards_held(words), False)
    return None


def _cards_held(words: QuestionTerms) -> dict[str, str]:
    """Read "I have only two cards in my hand", if no other card or number is named."""
    match words.find("card"), [*words.numbers()]:
        case [card], [(at, held)] if card == at + 1 and words.is_(words.past(at, "only", -1), "me"):
            return {squads.HELD.name: str(held)} if words.has("hand") else {}
    return {}


def _out(words: QuestionTerms, found: Sequence[str], game: Game) -> Interpretation | None:
    is_a_story = not _Clause(words).is_all
    on_it = not _ON_WHICH_RESTART.isdisjoint(found[:1])
    return _met(topics.OUT, {}, False) if is_a_story and on_it else None


KINDS: Final = (_two_cards, _card, _kick, _libero, _out)
