"""Every sentence, as (English, Italian), by key. `voice.py` explains the placeholders."""

from typing import Final

from calcio_zona.language.catalogue import (
    answers,
    commands,
    disputes,
    errors,
    events,
    refusals,
    rulebook,
    screens,
    terms,
)

LANGUAGES: Final = ("en", "it")
PARTS: Final = (answers, commands, disputes, errors, events, refusals, rulebook, screens, terms)
MESSAGES: Final[dict[str, tuple[str, str]]] = {
    key: pair for part in PARTS for key, pair in part.MESSAGES.items()
}
