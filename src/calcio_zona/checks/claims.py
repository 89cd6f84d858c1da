"""What must hold under any ruleset. Each function raises a `Fault` where it does not."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Final

from calcio_zona.advice import rulebook
from calcio_zona.checks.faults import Fault, as_faults
from calcio_zona.engine.invariants import INVARIANTS, Invariant
from calcio_zona.engine.ruleset import Ruleset
from calcio_zona.model.actions import Action, Sub
from calcio_zona.model.errors import (
    FileError,
    IllegalAction,
    NotationError,
    RuleError,
    RulesetError,
)
from calcio_zona.model.events import Event, Sentence, Verdict
from calcio_zona.model.game import Game
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.model.state import State
from calcio_zona.notation.entries import format_entry
from calcio_zona.notation.meaning import parse_entry
from calcio_zona.referee.entering import RuledEntry
from calcio_zona.referee.match import Match
from calcio_zona.referee.replaying import replay
from calcio_zona.sentences import check_text
from calcio_zona.text.voice import Voice

VOICES: Final = tuple(map(Voice, LANGUAGES))


def check_invariants(state: State, extra: Iterable[Invariant] = ()) -> None:
    """Raise `AssertionError`, naming the first invariant that fails: ours, then any `extra`."""
    for holds in (*INVARIANTS, *extra):
        if not holds(state):
            raise Fault(
                holds.__name__, check_text.FAULT_INVARIANT, name=holds.__name__, state=repr(state)
            )


def in_order(action: Action) -> Action:
    """Return an action with its payment sorted, since the listing has only one order of each."""
    if isinstance(action, Sub) and len(action.pay) > 1:
        return Sub(action.square, action.mark, sorted(action.pay))
    return action


def check_list_is_whole(listed: Sequence[Action]) -> None:
    """Check that slicing and iterating a listing agree, and that no action comes twice."""
    spelled = [*listed]
    if listed[:] != spelled or len(set(map(in_order, spelled))) != len(spelled):
        raise Fault("listing", check_text.FAULT_LIST)


def check_notation(state: State, action: Action) -> None:
    """A legal action reads back as itself, in each language."""
    for lang in LANGUAGES:
        text = format_entry(action, state, lang)
        read = None
        with suppress(NotationError, IllegalAction):
            read = parse_entry(text, state)
        if read != action:
            raise Fault("notation", check_text.FAULT_NOTATION, text=text)


@contextmanager
def _wording(rule: str | None, sentence: Sentence | None) -> Iterator[None]:
    """Turn what a template raises for a fact, a noun or a brace that is not there into a fault."""
    try:
        yield
    except (LookupError, ValueError, TypeError) as error:
        raise Fault(
            "wording", check_text.FAULT_WORDING, rule=rule, text=repr(sentence), why=repr(error)
        ) from error


def check_wording(said: Event | Verdict) -> None:
    with _wording(said.rule, said.why):
        for voice in VOICES:
            voice.tell(said)


def check_statements(ruleset: Ruleset) -> None:
    """Check that every rule can be worded, and a user's under each choice of its settings."""
    game = ruleset.game
    stated: list[tuple[str, Game]] = [(rule, game) for rule in game.rules]
    for setting in (setting for rule in ruleset.outside for setting in rule.settings):
        for value in setting.choices:
            with suppress(RulesetError):
                stated.append((setting.rules[0], game.with_value(setting.path, value)))
    with as_faults():
        for rule, under in stated:
            with _wording(rule, game.rules[rule].statement):
                for voice in VOICES:
                    rulebook.rule(rule, under, voice)


def check_replay(match: Match) -> None:
    """A match's entries, as they are written, lead to the same state again."""
    history: list[RuledEntry] = []
    if (damage := replay(match.start, match.entries, history)) is not None:
        if isinstance(damage.cause, RuleError):
            raise damage.cause
        raise Fault("replay", check_text.FAULT_UNREADABLE, cause=damage.error(secret=False))
    if history and history[-1].after != match.state:
        raise Fault("replay", check_text.FAULT_REPLAY)


def check_record(match: Match) -> None:
    """Check that a match's record, with its whole ruleset, reads back to the same state."""
    try:
        again = Match.loads(match.dumps(), rules=match.record.ruleset.outside)
    except FileError as error:
        raise Fault("replay", check_text.FAULT_UNREADABLE, cause=error) from error
    if again.state != match.state:
        raise Fault("replay", check_text.FAULT_REPLAY)
