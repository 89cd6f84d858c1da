"""Saying where and how a user's bot failed."""

import sysconfig
from pathlib import Path
from traceback import extract_tb
from typing import Final

from calcio_zona import BotError
from calcio_zona.model.events import Sentence
from calcio_zona.sentences import study_text

FAILURES: Final = (Exception, SystemExit)
"""A user's code can fail in any way, and its `sys.exit()` must not pass for our success."""

_OURS: Final = Path(__file__).parent.parent
_LIBRARIES: Final = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]


def located(sentence: Sentence, bot: str, error: BaseException) -> BotError:
    """An error about a bot, led by the last line of the user's own code that ran."""
    places = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
    why = repr(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
        why = f"{type(error).__name__}({error.msg!r})"
    cause = BotError(sentence, word=bot, why=why)
    foreign = [
        (Path(file), line)
        for file, line in places
        if not (file.startswith("<") or Path(file).is_relative_to(_OURS))
    ]
    # A bot that was installed has no line outside the libraries, so its first one is taken.
    own = [place for place in foreign if not any(map(place[0].is_relative_to, _LIBRARIES))]
    installed = [place for place in foreign if any(map(place[0].is_relative_to, _LIBRARIES[1:]))]
    if not (best := own[-1:] or installed[:1]):
        return cause
    return BotError(study_text.BOT_AT, path=str(best[0][0]), line=best[0][1], cause=cause)
