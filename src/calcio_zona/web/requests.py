"""What the page may send."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, TypeVar

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, ValidationError, create_model

from calcio_zona.sentences import setup_text, web_text
from calcio_zona.web.errors import RequestError
from calcio_zona.web.seats import Seat

MAX_TRIED: Final = 100  # entries in a dispute

Text = Annotated[str, Field(max_length=500)]
Count = Annotated[int, Field(ge=0, le=10**9)]
SquareName = Annotated[str, Field(pattern=r"^[a-z][0-9]{1,2}$")]
SideName = Literal["home", "away"]
Tapped = Annotated[dict[str, Text], Field(max_length=16)]
"""The answers to a consultation's questions so far."""


class PageRequest(BaseModel):
    # Each kind's checks are built when it is first read, so that a page starts sooner.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Query(PageRequest):
    lang: Literal["en", "it"] | None = None
    seat: Seat | None = None
    at: Count | None = None  # look back to this many entries
    amending: bool = False  # with `at`: offer the referee what could have been entered then
    after: Text | None = None  # wait until the match's version is another


class Enter(PageRequest):
    do: Literal["enter"]
    text: Text


class Tap(PageRequest):
    """From a footballer to a square. With no `kind`, it means what two squares mean when typed."""

    do: Literal["tap"]
    source: SquareName
    target: SquareName
    kind: Literal["move", "place", "pass", "cross"] | None = None


class Why(PageRequest):
    do: Literal["why"]
    n: Count


class WhyNot(PageRequest):
    """Ask why an entry is not on offer: now, or after `at` entries. It is never made."""

    do: Literal["why-not"]
    text: Text
    at: Count | None = None


class Press(PageRequest):
    do: Literal["undo", "redo", "hint", "go-on", "agree", "disagree", "withdraw"]


class Amend(PageRequest):
    """`new` takes the place of entry `n`, or goes before it. With none, the entry is dropped."""

    do: Literal["amend"]
    n: Annotated[Count, Field(ge=1)]
    new: Annotated[Enter | Tap, Field(discriminator="do")] | None = None
    insert: bool = False
    cut: bool = False


class SetClock(PageRequest):
    """Start or stop the clock. `seconds` is what it showed, and only the referee's word counts."""

    do: Literal["clock"]
    running: bool
    seconds: Annotated[float, Field(ge=0, le=10**8)] | None = None


class Rename(PageRequest):
    do: Literal["rename"]
    home_name: Text
    away_name: Text


Deed = Annotated[
    Enter | Tap | Why | WhyNot | Press | Amend | SetClock | Rename, Field(discriminator="do")
]


class Act(PageRequest):
    """`version` is that of the screen on which it was done."""

    version: Text
    request: Deed


if TYPE_CHECKING:
    _SetupFields = PageRequest
else:
    _SetupFields = create_model(
        "_SetupFields", __base__=PageRequest, **dict.fromkeys(setup_text.LABELS, (Text, ""))
    )


class SetupForm(_SetupFields):
    """A form that starts a match. It has a field for each option with a label in `setup_text`."""

    def options(self) -> dict[str, Any]:
        """The form's keywords for `Match.new`."""
        return self.model_dump(include=set(setup_text.LABELS))


class NewMatch(SetupForm):
    kind: Literal["table", "bot", "people"]
    kick_off: SideName | Literal[""] = ""
    bot: Text = "greedy"
    side: SideName = "home"


class QuestionInWords(PageRequest):
    question: Text
    match: Text | None = None
    facts: Tapped = {}


class Miniature(PageRequest):
    side: SideName
    mark: Annotated[str, Field(pattern=r"^\w{1,3}$")]


class SketchedDispute(PageRequest):
    """A few footballers, the entries tried so far, and perhaps one more thing to try."""

    men: dict[SquareName, Miniature] = {}
    ball: SquareName | None = None
    turn: SideName | None = None  # None: of whoever makes the first entry
    points: Count | None = None
    restart: Text = ""  # its kind, then the sign die if it has one
    entries: Annotated[list[Text], Field(max_length=MAX_TRIED)] = []
    request: Deed | None = None


class NewScore(SetupForm):
    """A match whose score is kept on the companion screen."""

    home_name: Text
    away_name: Text
    kick_off: SideName = "home"


class ScoreChange(PageRequest):
    """Something that happened at the table."""

    do: Literal["goal", "book", "send-off", "half-time", "full-time", "undo"]
    side: SideName = "home"
    square: SquareName | None = None  # where the record has the footballer
    substitute: Text | None = None  # the mark of one who has come on in that footballer's place
    leaves: SquareName | None = None  # of the one who makes room when a keeper is sent off


ScoreDeed = Annotated[ScoreChange | SetClock | Rename, Field(discriminator="do")]


class ScoreAct(PageRequest):
    """`version` is that of the scoreboard on which it was done."""

    version: Text
    request: ScoreDeed


class Asking(PageRequest):
    """A topic, and the answers to its questions so far."""

    topic: Literal["out", "card", "contrast", "shot", "libero"]
    facts: Tapped


class Upload(PageRequest):
    """A file that the reader chose."""

    name: Text
    data: Base64Bytes


class Nothing(PageRequest):
    """The body of a request whose path says it all."""


M = TypeVar("M", bound=BaseModel)


def read_query(given: Mapping[str, str]) -> Query:
    return _checked(lambda: Query.model_validate(dict(given)))


def read_body(body: bytes, kind: type[M]) -> M:
    return _checked(lambda: kind.model_validate_json(body, strict=True))


def _checked(validate: Callable[[], M]) -> M:
    try:
        return validate()
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "JSON"
        raise RequestError(
            HTTPStatus.BAD_REQUEST, web_text.MALFORMED, word=place, why=first["msg"][:200]
        ) from None
