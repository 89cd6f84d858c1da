"""A setting: one value of a ruleset, with its default, its limits and its rule."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from calcio_zona.model.events import Sentence
from calcio_zona.model.plain_text import fold
from calcio_zona.model.validation import Table, Tidied, WholeNumber

if TYPE_CHECKING:
    from calcio_zona.model.draft import Position
    from calcio_zona.model.game import Game

T = TypeVar("T")

_ITALIAN_FLAGS: dict[str, object] = {"si": True, "vero": True, "falso": False}


class Choice(NamedTuple):
    """One value of a setting, with its wording.

    Attributes:
        italian: The value's name in an Italian ruleset file.
        en: How the rule's statement words the value in English.
        it: The same in Italian.
        answer: How `box` offers the value, in English and in Italian.
        supposing: The words that follow "If your table" and "Se al vostro tavolo" in a ruling.
    """

    italian: str
    en: str
    it: str = ""
    answer: tuple[str, str] | None = None
    supposing: tuple[str, str] | None = None


class BoxAttempt(NamedTuple):
    """Something that a coach tries in a scene. The engine's verdict fills in `{may}`."""

    entries: str  # as `judge` takes them, parted by semicolons
    en: str
    it: str


class BoxScene(NamedTuple):
    """A small situation that comes out differently under each value of a reading."""

    attempts: Sequence[BoxAttempt]  # each starts from the same position
    position: Mapping[str, Any] = {}  # the keys of a position file
    line_up: str = ""  # or home's starters, in a match that is about to be dealt


class BoxQuestion(NamedTuple):
    """How `box` asks an owner of the game about a setting. Each pair is English, then Italian."""

    label: tuple[str, str]  # the setting's short name, for a list of settings
    words: tuple[str, str] | None = None  # by default, the setting's comment
    scene: BoxScene | None = None  # for a reading, the situation that `words` tell


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A value that a ruleset may change. Made by `Rule.setting`, and read as `setting(state)`.

    Attributes:
        path: The setting's name, as "section.key".
        default: Its value unless a ruleset changes it.
        comment: The sentence that explains it in a ruleset file.
        rules: The id of its own rule, and then of any other that a changed value makes custom.
        limits: Bounds on the value, by pydantic's names, such as `ge` and `le`.
        choices: The values that it may take, if it is a choice.
        plausible: The other values that a real box might have.
        tidy: A function that reads the value as people type it.
        unless_given: A function that works the value out from the other settings, if a ruleset
            omits it.
        question: How `box` asks about it.
    """

    path: str
    default: T
    comment: Sentence
    rules: tuple[str, ...]
    limits: Mapping[str, int]
    choices: Mapping[T, Choice]
    plausible: tuple[T, ...] | None
    tidy: Callable[[Any], Any] | None
    unless_given: Callable[[Table], T] | None
    question: BoxQuestion | None

    def __call__(self, state: "Position") -> T:
        return state.game.values[self.path]  # type: ignore[no-any-return]

    def __bool__(self) -> bool:
        raise TypeError(f"read the setting {self.path} by calling it with the state")

    def of(self, game: "Game") -> T:
        """Return the value in a game, for a hook that is given no state."""
        return game.values[self.path]  # type: ignore[no-any-return]

    def equals(self, value: T) -> Callable[["Game"], bool]:
        """Return a test of whether the setting has that value, for `rule.when(ruleset=...)`."""
        return lambda game: self.of(game) == value

    @property
    def section(self) -> str:
        """The part of `path` before the dot."""
        return self.path.partition(".")[0]

    @property
    def key(self) -> str:
        """The part of `path` after the dot."""
        return self.path.partition(".")[2]

    @property
    def is_switch(self) -> bool:
        """Whether the setting chooses between readings of the leaflet."""
        return self.section == "readings"

    @property
    def alternatives(self) -> tuple[Any, ...]:
        """The values under which a ruling is tried again, to see if it depends on the setting."""
        if self.plausible is not None:
            return (self.default, *self.plausible)
        if isinstance(self.default, bool):
            return False, True
        if isinstance(self.default, int):
            near = range(self.default - 1, self.default + 2)
            return tuple(
                n for n in near if self.limits.get("ge", n) <= n <= self.limits.get("le", n)
            )
        return tuple(self.choices)

    @property
    def annotation(self) -> Any:
        """The type against which pydantic validates a value from a ruleset file."""
        kind: Any = {int: WholeNumber, tuple: tuple[str, ...]}.get(type(self.default))
        if self.choices and isinstance(self.default, str):
            kind = Literal[tuple(self.choices)]
        return Annotated[kind or type(self.default), Tidied(self.tidy or self._in_english)]

    def _in_english(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        names: dict[str, object] = _ITALIAN_FLAGS if isinstance(self.default, bool) else {}
        names = names | {fold(c.italian): name for name, c in self.choices.items()}
        typed = "-".join(fold(value).split())
        return names.get(typed, typed) if names else value


class Section(Mapping[str, Any]):
    """One section of a ruleset, whose keys are attributes too: `ruleset.pitch.files`."""

    def __init__(self, values: Table) -> None:
        vars(self).update(values)

    def __setattr__(self, key: str, value: object) -> None:
        raise AttributeError("a ruleset does not change; see `with_settings`")

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __repr__(self) -> str:
        return repr(vars(self))
