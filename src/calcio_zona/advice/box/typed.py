"""Reading what an owner types: yes or no, numbers, a size and marks."""

import re
from typing import Final

from calcio_zona.model.errors import NotationError
from calcio_zona.model.footballers import Mark
from calcio_zona.model.plain_text import fold
from calcio_zona.sentences import box_text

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
_SIDE: Final = r"(?:squares|caselle|columns|colonne|files|rows|righe|ranks)"
_SIZE: Final = re.compile(
    rf"([0-9]{{1,6}})(?: {_SIDE})?(?: ?(?:[x\u00d7*,]|by|per) ?| )([0-9]{{1,6}}) ?{_SIDE}?"
)
_MARKS: Final = re.compile(r"(?:([1-9])X)?([0-9][A-WYZ][0-9])(?:X([1-9]))?")
SAME: Final = ("=", "same", "as guessed", "uguale", "confermo")
# A remark on the book, such as "that is what my book says", need not be a rule.
_OF_THE_BOOK: Final = re.compile(
    r"\b(book|rulebook|manual|regolamento|libro|manuale|yours|you say|correct|come dici|esatto)\b"
)
_LEAD_IN: Final = re.compile(r"^(they're|they are|it's|it is|sono|e) |\b(the|a|il|lo|la|gli) ")


def plain(text: str) -> str:
    """Without case, accents, doubled spaces or a closing full stop."""
    return " ".join(fold(text).replace("\u2019", "'").split()).rstrip(".")


def phrase(text: str) -> str:
    """An answer without articles or openings such as "it is", for comparing with the options."""
    return _LEAD_IN.sub("", plain(text).replace("-", " ").rstrip(")"))


def is_yes(text: str) -> bool:
    return _FLAGS.get(plain(text).rstrip("'"), False)


def is_sentence(text: str, least: int) -> bool:
    """Whether an answer is a rule in words. Fewer than `least` words may be only a remark."""
    first, *others = plain(text).split() or [""]
    # "Si tira solo..." and "No shot may..." are rules, but "sì, è proprio come dici" is not.
    agrees = first.rstrip(",.!'") in _FLAGS and text.lower().split()[0] not in ("si", "no")
    return len(others) + 1 >= least and not agrees and not _OF_THE_BOOK.search(plain(text))


def flag(text: str) -> bool:
    if (found := _FLAGS.get(plain(text).rstrip("'"))) is None:
        raise NotationError(box_text.NOT_YES_NO, word=text)
    return found


def number(text: str) -> int:
    found = _NUMBER.fullmatch(plain(text))
    if found is None or not (found[1].isdigit() or found[1] in _NUMBERS):
        raise NotationError(box_text.NOT_NUMBER, word=text)
    return int(found[1]) if found[1].isdigit() else _NUMBERS[found[1]]


def pair(text: str) -> tuple[int, int] | None:
    """Two measurements, such as "12 x 20"."""
    found = _SIZE.fullmatch(plain(text))
    return found and (int(found[1]), int(found[2]))


def marks(text: str) -> list[Mark]:
    """Such as "0P2 2x3D2 5T1 x2"."""
    if _NUMBERS.get(plain(text)) == 0:
        return []
    found = []
    for word in re.findall(r"[^\s,;]+", re.sub(" ?[X\u00d7*] ?", "X", text.upper())):
        if (read := _MARKS.fullmatch(word)) is None:
            raise NotationError(
                box_text.NOT_MARK, word=word if any(map(str.isdigit, word)) else text
            )
        found += [Mark(read[2])] * int(read[1] or read[3] or 1)
    return found
