"""Text as people type it: compared without case or accents, and shown without side effects."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

LANGUAGES: Final = ("en", "it")

# Control characters, line and direction marks, and what UTF-8 or XML cannot hold.
_UNPRINTABLE: Final = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """A user's text on one line, with nothing that a terminal or a file would act on."""
    return _UNPRINTABLE.sub("?", " ".join(text.split()))


def fold(text: str) -> str:
    """Text without case or accents, for comparing what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that `word` is likeliest a typo of."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60].lower(), choices, 1, likeness)), None)
