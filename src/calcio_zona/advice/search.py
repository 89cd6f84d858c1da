"""Finding the texts nearest to a few words, in either language."""

from collections.abc import Mapping
from difflib import get_close_matches
from math import log
from typing import Final

from calcio_zona.notation.words import MAX_LINE, tokens

_FILLER: Final = tokens(
    "a an and are as at be by can do does for from he his i if in is it may me my of on or so "
    "the to what you your al alla che chi con da dal dalla del della di e gli ho il l la le lo "
    "ma nel o per posso può se si sul sulla un una uno"
)


def _stems(text: str) -> set[str]:
    """Five letters without a last vowel or s: enough for both languages' endings."""
    words = (word for word in tokens(text) if word.isalnum() and word not in _FILLER)
    return {word.rstrip("s").rstrip("aeio")[:5] if len(word) > 4 else word for word in words}


def ranked(query: str, texts: Mapping[str, str]) -> list[tuple[str, float]]:
    """The keys whose text shares words with the query, best first, each with its share of them."""
    stems = {key: _stems(text) for key, text in texts.items()}
    known = sorted(set().union(*stems.values()))
    asked = sorted(_stems(query[:MAX_LINE]))
    wanted = [
        (word if word in known else next(iter(get_close_matches(word, known, 1, 0.85)), word))
        for word in asked
    ]
    weights = {w: log(1 + len(texts) / max(sum(w in s for s in stems.values()), 1)) for w in wanted}
    shares = {
        key: sum(weight for word, weight in weights.items() if word in found)
        / sum(weights.values())
        for key, found in stems.items()
        if found.intersection(weights)
    }
    # Among equals, the shorter text is more about those words.
    return sorted(shares.items(), key=lambda item: (-item[1], len(stems[item[0]])))
