"""The base deck as an owner lists it: a line for each kind of card."""

import re
from collections.abc import Iterable
from typing import Any, Final

from calcio_zona.advice.box import typed
from calcio_zona.engine import deck_lists
from calcio_zona.engine.ruleset import DEFAULT, Ruleset
from calcio_zona.model.cards import BASE, UNLISTED, Card
from calcio_zona.model.errors import NotationError, RulesetError
from calcio_zona.sentences import box_text
from calcio_zona.text.voice import Voice

_COPIES: Final = re.compile(r"([0-9]{1,6})(?: ?[x\u00d7])? (.+)")
_BULLET: Final = re.compile(r"^(?:[-*\u2013\u2014] |[\u00b7\u2022\u25aa\u25cf\u25e6] ?)")
_BREAK: Final = re.compile(r"[,()]|(?<!\S)[-=\u2013\u2014](?!\S)")
_LEADS_TO: Final = re.compile(r"^(?:to the|to an?|to|alla|al|a|di) ")
_AMOUNT: Final = re.compile(r"(?:\+ ?|(?<!\S)- ?)[0-9]{1,6}\b")
_UNSIGNED: Final = re.compile(r"(?<!\S)[0-9]{1,6}(?![^\s,)])")
_ANOTHER_PILE: Final = re.compile(r"[\s,][0-9]{1,6}(?: ?[x\u00d7])? [^\W\d]")
_EFFECTS: Final = {
    word: words.split()[0]
    for words in (
        "move movement points movimento spostamento punti",
        "contrast challenge contrasto",
        "shot shoot tiro",
        "save parata",
        "reroll re-roll rilancio rilancia",
    )
    for word in words.split()
}
_LINK: Final = re.compile("an?|the|to|in|on|for|your|al|alla|ai|di|del|della|nel|nella|il|la|una?")
_CONDITION: Final = re.compile(r",? (?:\(|(?:but|only|if|when|unless|ma|solo|se|quando) )", re.I)
_MOST_IN_A_NAME: Final = 4  # words; any more beside an amount may be a condition


def read(text: str, ruleset: Ruleset) -> Card:
    """Read one kind of card. Zero copies is allowed, and means taking the card off the list."""
    row = _row(text)
    try:
        rows = {BASE: [row | {"copies": row["copies"] or 1}]}
        ((_, (card,)),) = deck_lists.read(rows, (), ruleset.effects)
    except RulesetError as error:
        key = str(error.facts.get("place")).rpartition(".")[2]
        raise NotationError(
            box_text.CARD_FAULTS[key if key in row else "name"], word=row.get(key, row["name"])
        ) from None
    if card.amount and ruleset.effects[card.effect].amounts is None:
        raise NotationError(box_text.CARD_AMOUNT)
    return card._replace(copies=row["copies"])


def with_words(text: str) -> list[tuple[str, str]]:
    """The piles of a line, each with any sentence that stands in place of an effect."""
    found = []
    for line in filter(str.strip, re.split(r";(?=\s*(?:[0-9]|$))", text)):
        in_brackets = re.fullmatch(r"([^:(]+)\(([^:]+)\)\W*", line)
        pile, does = in_brackets.groups() if in_brackets else line.partition(":")[::2]
        effect, *condition = _CONDITION.split(does, 1)
        if condition and _AMOUNT.search(effect) and _is_plain(effect):
            found.append((f"{pile}:{effect}", does.strip()))  # it is counted, and quoted too
        else:
            found.append((pile, does.strip()) if _says_more(does) else (line, ""))
    return found


def _is_plain(does: str) -> bool:
    return not _EFFECTS.keys().isdisjoint(typed.plain(does).split()) and not _says_more(does)


def _says_more(does: str) -> bool:
    """Whether what a card does is more than an effect and its amount, so that no row holds it."""
    rest = _AMOUNT.sub(" ", typed.plain(does), 1)
    words = re.findall(r"[^\W\d]+(?:-[^\W\d]+)?", re.sub("[0-9]x", "", rest))
    others = [word for word in words if word not in _EFFECTS and not _LINK.fullmatch(word)]
    if "-".join(words) in DEFAULT.effects:
        return False
    has_an_effect = not _EFFECTS.keys().isdisjoint(words) and not _ANOTHER_PILE.search(rest)
    return len(others) > 1 or (bool(others) and has_an_effect)


def _row(text: str) -> dict[str, Any]:
    """A deck's row, from "6 dribbling: contrast +2", "6 shot +2" or "4 foul"."""
    line = " ".join(text.lower().replace("\u2212", "-").split())
    found = _COPIES.fullmatch(_BULLET.sub("", line))
    if found is None:
        raise NotationError(box_text.NOT_CARD, word=text)
    name, colon, does = found[2].partition(":")
    said = does if colon else name
    words = re.findall(r"[^\s,()]+", _AMOUNT.sub(" ", said, 1))
    known = [word for word in words if word in _EFFECTS]
    amount = _AMOUNT.search(said) or (_UNSIGNED.search(said) if colon or known else None)
    rest = said[: amount.start()] + said[amount.end() :] if amount else said
    if _ANOTHER_PILE.search(f"{name}:{rest}" if colon else rest):
        raise NotationError(box_text.TWO_PILES, word=text.strip())
    added = int(amount[0].replace(" ", "")) if amount else 0
    words = [word for word in words if not amount or word != amount[0]]
    if colon:
        effect = _EFFECTS[known[0]] if len(known) == 1 else " ".join(words).rstrip(".")
    elif known and (amount or _EFFECTS[known[-1]] == "reroll"):
        marked = f"{said[: amount.start()]},{said[amount.end() :]}" if amount else said
        name, effect = _name_and_effect(marked)
        if len(name.split()) > _MOST_IN_A_NAME:
            raise NotationError(box_text.NEEDS_COLON, word=text.strip())
        # "shot +2" and "shot +3" are two kinds of card, and need two names.
        name = name or f"{known[-1]} {added or ''}".replace(" -", " m")
    else:
        effect = ""
    if added and not effect:
        raise NotationError(box_text.ADDS_TO_WHAT, amount=added)
    effect = effect or UNLISTED.effect
    return {"name": name.strip(), "copies": int(found[1]), "effect": effect, "amount": added}


def _name_and_effect(text: str) -> tuple[str, str]:
    """An effect's word is part of the name, as in "parata miracolosa", unless it stands apart."""
    *first, last = filter(str.strip, _BREAK.split(text))
    if apart := _EFFECTS.get(_LEADS_TO.sub("", last.strip())):
        return " ".join(" ".join(first).split()), apart
    words = " ".join([*first, last]).split()
    effects = {_EFFECTS[word] for word in words if word in _EFFECTS}
    return " ".join(words), effects.pop() if len(effects) == 1 else ""


def lines(cards: Iterable[Card]) -> list[str]:
    """Write each card as a line that `read` accepts."""
    return [f"{c.copies} {c.name}: {c.effect} {c.amount:+}".removesuffix(" +0") for c in cards]


def what_it_does(card: Card, voice: Voice) -> str:
    """A card's effect in a few words, such as "+2 in a contrast"."""
    by_effect = box_text.LOWERS if card.amount < 0 else box_text.DOES
    return voice(by_effect.get(card.effect, box_text.DOES_AS), amount=card.amount, card=card.effect)
