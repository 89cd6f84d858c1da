"""A record's `check` key, which shows that the record is whole and ends where it was saved.

Only the count of settings and the position's digest can raise an alarm. The other digests help to
name the cause. Saved records depend on how each is made, so none may change within a format.
"""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

from calcio_zona import engine
from calcio_zona.model.errors import RecordError
from calcio_zona.model.rule import Rule
from calcio_zona.model.state import State
from calcio_zona.model.validation import Table
from calcio_zona.sentences import ruleset_text, saved_text
from calcio_zona.storage.formats import FIRST_WITH_CHECK, WRITTEN

_KINDS: Final = {"entries": int, "score": str, "settings": int, "position": str}
_SET_UP: Final = ("length", "clock", "kick_off", "home", "away")
_SECRET_WORDS: Final = re.compile(r"( draw \S+| pay| give \S+| take \S+) .*")


def made(table: Table, entries: Sequence[str], state: State) -> dict[str, Any]:
    """The check of a record with those tables and entries, which ends in `state`."""
    end = engine.settled(state)
    check = {
        "entries": len(entries),
        "score": _score(end),
        "settings": len(settings_in(table)),
        "position": _position_digest(end),
        **_digests(table, entries),
    }
    if sources := _sources(state.ruleset.outside):
        check["rules"] = list(sources.values())
    return check


def settings_in(table: Table) -> set[str]:
    """The settings that a record spells out, each as `pitch.files`."""
    ruleset = table.get("ruleset")
    sections = ruleset.items() if isinstance(ruleset, dict) else ()
    return {f"{name}.{key}" for name, keys in sections if isinstance(keys, dict) for key in keys}


def lacks_settings(table: Table) -> bool:
    """Whether a record that has a check holds fewer settings than it was saved with."""
    if (saved := _saved(table)) is None:
        return False
    found = settings_in(table)
    return len(found) < saved["settings"] or not found.issuperset(WRITTEN[table["format"]])


def ends_in_a_cut(table: Table, text: str) -> bool:
    """Whether a record's last number may have lost digits, which leaves valid TOML."""
    saved = _saved(table)
    if saved is None or not re.search(r"= *[0-9]+\Z", text[-30:]):
        return False
    return bool(saved.get("ruleset") != _digests(table, ())["ruleset"])


def mismatch(table: Table, state: State) -> RecordError | None:
    """Return an error if a record, replayed to `state`, is not the match that was saved."""
    if table["format"] < FIRST_WITH_CHECK:
        return None
    if (saved := _saved(table)) is None:
        return RecordError(saved_text.MISSING)
    end = engine.settled(state)
    if saved["position"] == _position_digest(end):
        return None
    sentence = (
        saved_text.OTHER_POSITION if saved["score"] == _score(end) else saved_text.OTHER_SCORE
    )
    return RecordError(sentence, was=saved["score"], now=_score(end), n=saved["entries"])


def with_likely_cause(
    error: RecordError, table: Table, entries: Sequence[str], rules: Sequence[Rule]
) -> RecordError:
    """An error about a record's replay, followed by what has changed since it was saved."""
    sources = _sources(rules)
    if (saved := _saved(table)) is None:
        changed = RecordError(ruleset_text.OUTSIDE_CHANGED, cause=error, rules=[*sources])
        return changed if rules else error
    edited = [part for part, now in _digests(table, entries).items() if saved.get(part) != now]
    causes = [RecordError(saved_text.EDITED[part]) for part in edited]
    then = saved["rules"] if isinstance(saved.get("rules"), list) else []
    causes += [
        RecordError(saved_text.LIKELY_RULES, path=s)
        for s, now in sources.items()
        if now not in then
    ]
    return RecordError(
        saved_text.BECAUSE, cause=error, why=causes or [RecordError(saved_text.LIKELY_VERSION)]
    )


def _saved(table: Table) -> Table | None:
    """The record's check, if its format has one and it can be read."""
    version = table.get("format")
    check = table.get("check")
    if type(version) is not int or version not in WRITTEN or version < FIRST_WITH_CHECK:
        return None
    if isinstance(check, dict) and all(type(check.get(k)) is kind for k, kind in _KINDS.items()):
        return check
    return None


def _score(state: State) -> str:
    return "-".join(map(str, state.score))


def _position_digest(state: State) -> str:
    """Digest what anyone at the table can see. A finished match has no turn and no points."""
    teams = [sorted(map(str, team)) for team in state.teams]
    booked = sorted(str(man.square) for team in state.teams for man in team if man.booked)
    hands = [len(hand) for hand in state.hands]
    if result := state.result:
        play: list[object] = [result.reason, str(result.winner)]
    else:
        play = [state.turn, state.points] if state.number else []
    return _digest([teams, booked, state.ball, _score(state), hands, play])


def _digests(table: Table, entries: Iterable[str]) -> dict[str, str]:
    """Digest the file's own words, so that a later version's new settings change nothing.

    The seed and all face-down cards are left out, and a hand counts only by its size.
    """
    setup = {key: table["setup"][key] for key in _SET_UP if key in table["setup"]}
    position = {
        key: len(str(value).split()) if key.endswith("_hand") else value
        for key, value in table.get("position", {}).items()
    }
    return {
        "play": _digest(_SECRET_WORDS.sub(r"\1", "\n".join(entries)).split()),
        "setup": _digest([setup, position]),
        "ruleset": _digest([table["ruleset"], list(table.get("rules", {}))]),
    }


def _sources(rules: Iterable[Rule]) -> dict[str, str]:
    return {rule.source: _source_digest(rule) for rule in rules}


@lru_cache(maxsize=256)
def _source_digest(rule: Rule) -> str:
    """Digest a rule's source file. It is cached, since an edit does not change a loaded rule."""
    path = getattr(sys.modules.get(rule.source), "__file__", None) or rule.source
    try:
        return _digest(Path(path).read_text("utf-8", "replace"))
    except OSError:
        return ""  # it was made in a notebook, say


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:8]
