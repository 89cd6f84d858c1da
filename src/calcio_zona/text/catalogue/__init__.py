"""The sentences that belong to no rule, as (English, Italian), by key.

Each module here holds some as `MESSAGES`. `voice.py` explains the placeholders.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Final

PARTS: Final = tuple(import_module(f"{__name__}.{part.name}") for part in iter_modules(__path__))
MESSAGES: Final[dict[str, tuple[str, str]]] = {
    key: pair for part in PARTS for key, pair in part.MESSAGES.items()
}
