"""Reading what an owner types: numbers, a size, marks, and a kind of card."""

import re
from collections.abc import Iterable
from typing import Any, Final

from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.model.cards import UNLISTED, Card
from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.plain_text import fold

_FLAGS: Final = {
    **dict.fromkeys(("y", "yes", "yep", "yeah", "true", "s", "si", "certo", "vero"), True),
    **dict.fromkeys(("n", "no", "nope", "false", "falso"), False),
}
_NUMBERS: Final = {
    word: number
    for number, words in enumerate(
        (
            "0 zero no none nothing never free nessuno nessuna nessun niente mai gratis",
            "one un uno una",
            "two due",
            "three tre",
            "four quattro",
            "five cinque",
            "six sei",
        )
    )
    for word in words.split()
}
_UNIT: Final = r"(?:d6|squares?|casell[ae]|di(?:c?e)|dad[io]|points?|punt[io]|cards?|cart[ae]|limite?|turn[ios]?)"  # noqa: E501
_NUMBER: Final = re.compile(rf"\+?([0-9]{{1,6}}|[a-z]+?) ?{_UNIT}?( each| a testa| ciascuno)?")
_SIZE: Final = re.compile(
    rf"([0-9]{{1,6}})(?: ?(?:[x\u00d7*,]|by|per) ?| )([0-9]{{1,6}}) ?{_UNIT}?"
)
_ROLES: Final = "".join(DEFAULT.game.roles)
_MARKS: Final = re.compile(rf"(?:([1-9])X)?([0-9][{_ROLES}][0-9])(?:X([1-9]))?")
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
_LEAD_IN: Final = re.compile(r"^(they're|they are|it's|it is|sono|e) |\b(the|a|il|lo|la|gli) ")


def plain(text: str) -> str:
    """Without case, accents, doubled spaces or a closing full stop."""
    return " ".join(fold(text).replace("\u2019", "'").split()).rstrip(".")


def phrase(text: str) -> str:
    """An option in the owner's words, less those that choose nothing."""
    return _LEAD_IN.sub("", plain(text).replace("-", " ").rstrip(")"))


def is_yes(text: str) -> bool:
    return _FLAGS.get(plain(text).rstrip("'"), False)


def flag(text: str) -> bool:
    if (found := _FLAGS.get(plain(text).rstrip("'"))) is None:
        raise NotationError("box/not-yes-no", word=text)
    return found


def number(text: str) -> int:
    found = _NUMBER.fullmatch(plain(text))
    if found is None or not (found[1].isdigit() or found[1] in _NUMBERS):
        raise NotationError("box/not-number", word=text)
    return int(found[1]) if found[1].isdigit() else _NUMBERS[found[1]]


def size(text: str) -> tuple[int, int]:
    """Files and ranks, in either order: a football pitch is longer than it is wide."""
    if (found := _SIZE.fullmatch(plain(text))) is None:
        raise NotationError("box/not-size", word=text)
    files, ranks = sorted(map(int, found.groups()))
    return files, ranks


def marks(text: str) -> list[Mark]:
    """Such as "0P2 2x3D2 5T1 x2"."""
    if _NUMBERS.get(plain(text)) == 0:
        return []
    found = []
    for word in re.findall(r"[^\s,;]+", re.sub(" ?[X\u00d7*] ?", "X", text.upper())):
        if (read := _MARKS.fullmatch(word)) is None:
            raise NotationError("box/not-mark", word=word if any(map(str.isdigit, word)) else text)
        found += [Mark.parse(read[2])] * int(read[1] or read[3] or 1)
    return found


def card(text: str) -> dict[str, Any]:
    """A deck's row, from "6 dribbling: contrast +2", "6 shot +2" or "4 foul"."""
    line = " ".join(text.lower().replace("\u2212", "-").split())
    found = _COPIES.fullmatch(_BULLET.sub("", line))
    if found is None:
        raise NotationError("box/not-card", word=text)
    name, colon, does = found[2].partition(":")
    said = does if colon else name
    words = re.findall(r"[^\s,()]+", _AMOUNT.sub(" ", said, 1))
    known = [word for word in words if word in _EFFECTS]
    amount = _AMOUNT.search(said) or (_UNSIGNED.search(said) if colon or known else None)
    rest = said[: amount.start()] + said[amount.end() :] if amount else said
    if _ANOTHER_PILE.search(f"{name}:{rest}" if colon else rest):
        raise NotationError("box/two-piles", word=text.strip())
    added = int(amount[0].replace(" ", "")) if amount else 0
    words = [word for word in words if not amount or word != amount[0]]
    if colon:
        effect = _EFFECTS[known[0]] if len(known) == 1 else " ".join(words).rstrip(".")
    elif known and (amount or _EFFECTS[known[-1]] == "reroll"):
        marked = f"{said[: amount.start()]},{said[amount.end() :]}" if amount else said
        name, effect = _name_and_effect(marked)
        # "shot +2" and "shot +3" are two kinds of card, and need two names.
        name = name or f"{known[-1]} {'m' * (added < 0)}{abs(added) or ''}"
    else:
        effect = ""
    if added and not effect:
        raise NotationError("box/adds-to-what", amount=added)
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


def card_lines(cards: Iterable[Card]) -> list[str]:
    """Each as `card` reads it."""
    return [f"{c.copies} {c.name}: {c.effect}{f' {c.amount:+}' * bool(c.amount)}" for c in cards]
