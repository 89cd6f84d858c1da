"""What is written on a dispute's picture."""

from typing import Final

MESSAGES: Final[dict[str, tuple[str, str]]] = {
    "picture/legal": ("Legal", "Regolare"),
    "picture/refused": ("Not allowed", "Non consentito"),
    "picture/restart": ("The flag marks {square}, where play restarts.", "La bandierina indica {square}, da dove riprende il gioco."),
}  # fmt: skip
