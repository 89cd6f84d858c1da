"""The JSON that the page is sent. What the page may send is in `requests`.

The page's own types are made from these two modules by `.ci/page_types.py`. So mypy holds the
server to them, and `tsc` holds the page to them. A square or a side is sent as its name.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from calcio_zona.model.sides import Side

# Buttons


class ButtonExtras(TypedDict, total=False):
    primary: bool
    side: str | None  # whose shirt is drawn on the button
    kind: str
    asks: bool  # its words are sent as a question, and make no entry
    ruling: "Notice"  # to be shown, in place of an entry
    request: dict[str, Any]  # to be sent, in place of an entry
    after: list[str]  # it is offered only if one of these squares was just tapped


class Button(ButtonExtras):
    """A button. The page gathers its words and those of its steps, and sends them as an entry."""

    label: str
    words: str
    steps: Sequence["Step"]


class ButtonStep(TypedDict):
    """A question that is answered by one button, or by `count` different buttons."""

    prompt: str
    options: list[Button]
    always: bool  # ask even if there is only one option
    count: NotRequired[int]
    about: NotRequired[str]


class SquareStep(TypedDict):
    """A question that is answered on the board: by one of these squares, or with none, by any."""

    prompt: str
    squares: list[str] | None
    about: NotRequired[str]


Step = ButtonStep | SquareStep


class CardButton(TypedDict):
    """A card, a deck or the bench, in the row under the controls."""

    choice: Button
    kind: Literal["play", "draw", "sub"]
    name: str
    lit: bool  # it could be used now
    count: int  # how many copies the coach holds, or 0 where that is not known


class DieFace(TypedDict):
    face: int | str
    words: str
    label: str


class Dice(TypedDict):
    """The dice that are due: who may roll them, and the faces of each die."""

    whose: ButtonStep
    rows: list[list[DieFace]]


class Offers(TypedDict):
    """All that can be tapped, but for the cards."""

    taps: dict[str, dict[str, str]]  # by footballer and kind of action, the squares he can use
    footballers: dict[str, list[Button]]  # the buttons that appear when a footballer is tapped
    spending: bool
    kicker: str | None  # the square of a restart's taker who may kick, but not run
    pick: Sequence[str] | None  # the footballers from whom a taker must now be named
    dice: Dice | None
    buttons: list[Button]


# Rulings


class Way(TypedDict):
    """The squares through which a footballer runs, or the ball flies."""

    path: list[str]
    flies: bool


class Notice(TypedDict):
    """A refusal, a hint, a question or an explanation, with what can be done about it."""

    text: str
    choices: Sequence[Button]
    kind: NotRequired[Literal["refused", "why", "hint", "question"]]
    heading: NotRequired[str]
    details: NotRequired[list[str]]
    list: NotRequired[list[str]]
    way: NotRequired[Way | None]
    square: NotRequired[str | None]  # the square to mark
    own: NotRequired[bool]  # the reader is the one who asked this question


# The board


class PitchDrawing(TypedDict):
    files: list[str]
    ranks: list[int]
    squares: str  # with a space between each two
    ground: str  # an SVG picture


class Piece(TypedDict):
    id: str
    side: str
    square: str
    mark: str
    booked: bool
    about: str
    label: str  # for a screen reader


class Position(TypedDict):
    """All that is needed to draw the board."""

    pitch: PitchDrawing
    pieces: list[Piece]
    ball: str
    way: Way | None  # of the last entry


class DuePrompt(TypedDict):
    text: str
    side: str | None
    how: str | None


class GuideStep(TypedDict):
    label: str
    now: bool


class Guide(TypedDict):
    """The steps of a restart."""

    title: str
    steps: list[GuideStep]


class OddsBadge(TypedDict):
    """The chance of a contrast or a shot that could be made."""

    source: str
    target: str
    kind: str
    chance: str


class Said(TypedDict):
    """The latest news, with the faces of its dice and the number of its entry."""

    text: str
    dice: NotRequired[Sequence[int | str]]
    why: NotRequired[int]


class Messages(TypedDict, total=False):
    """What is said to one reader alone, as about a takeback."""

    notice: str
    question: Notice  # it stays until it is answered


class LivePosition(Position, Messages):
    """A position, with what is due and what can be tapped."""

    said: Said | None
    prompt: DuePrompt
    guide: Guide | None
    offers: Offers | None
    cards: list[CardButton]
    odds: list[OddsBadge]
    chance: str | None  # of the contrast or the shot whose dice are due


# A match


class Headline(TypedDict):
    names: dict[str, str]
    score: tuple[int, int]
    turn: str | None


class StoryLine(TypedDict):
    """An entry, or with no `entry`, a note that follows entry `n`."""

    n: int
    entry: str | None
    text: str
    side: NotRequired[str | None]
    heading: NotRequired[str | None]
    amend: NotRequired[Sequence[str]]  # which of "replace", "insert" and "drop" may be done


class Goal(TypedDict):
    n: int
    side: str
    label: str


class Story(TypedDict):
    """The entries from `first` to `last`, and every goal."""

    lines: list[StoryLine]
    first: int
    last: int
    goals: list[Goal]


class Tools(TypedDict, total=False):
    """The tools that a seat has, and whether each can be used now."""

    type: bool
    undo: bool
    redo: bool
    hint: bool


class MenuGroup(TypedDict):
    title: str
    choices: list[Button]


class Rematch(TypedDict):
    """The form for a new match, filled in as it was for this one."""

    kind: Literal["table", "bot", "people"]
    values: dict[str, str]  # by the name of the field
    length: str  # in words, in case the form does not list it


class MatchScreen(LivePosition, Headline):
    """A match as one seat sees it after `at` of its `count` entries."""

    cheer: str
    facts: str
    warning: str | None
    seat: str
    at: int
    count: int
    over: bool
    automatic: bool  # a bot or the dice come next
    rematch: Rematch | None
    story: Story
    can: Tools
    menu: list[MenuGroup]


class Option(TypedDict):
    value: str
    label: str


class SeatOption(Option):
    peeks: bool  # taking this seat shows a person's hand


class Stopwatch(TypedDict):
    """The time played in this half, or in a match with no halves."""

    seconds: float
    limit: int
    running: bool
    begun: bool  # False: it waits for the half's kick-off


class Screen(MatchScreen):
    """A match's screen, with the other seats that the reader's link opens."""

    version: str
    clock: Stopwatch | None
    paused: bool  # an entry has just been undone, so nothing goes on by itself
    seats: list[SeatOption]
    unseated: bool  # the reader has yet to say where he sits


class TapResult(TypedDict, total=False):
    """The answer to a tap or an entry."""

    done: bool
    ruling: Notice
    screen: Screen


class Link(TypedDict):
    label: str
    url: str
    code: str | None  # a QR code, as a data address


class Links(TypedDict):
    note: str
    links: list[Link]


# A dispute


class DisputeReport(TypedDict):
    heading: str
    text: str
    details: list[str]
    picture: str  # an SVG picture


class Settled(TypedDict):
    """The scene after the entries that stand, and the verdict on the last one tried."""

    entries: list[str]
    screen: LivePosition
    verdict: DisputeReport | None
    done: NotRequired[bool]
    ruling: NotRequired[Notice]


class AnswerLine(TypedDict):
    text: str
    label: str
    leads: bool  # it was worked out for this very question


class QuestionAnswer(TypedDict):
    lines: list[AnswerLine]
    title: NotRequired[str]  # of the consultation that follows them
    help: NotRequired["Help"]


# How to play


class Paragraph(TypedDict):
    title: str
    text: str


class Zone(TypedDict):
    """The squares on which one of home's footballers has his bonus."""

    mark: str
    role: str
    squares: list[str]


class Lesson(TypedDict):
    basics: list[Paragraph]
    note: str  # what the asterisks mean
    pitch: PitchDrawing
    zones: list[Zone]
    cards: list[Paragraph]


# The companion's scoreboard


class Bookable(TypedDict):
    mark: str
    role: str
    square: str | None  # None: the record has him on the bench
    booked: bool
    yellow_is_red: bool  # under the rules in force, another yellow card sends him off
    keeper: bool


class ScoreTeam(TypedDict):
    side: Side
    name: str
    goals: int
    yellow: int
    red: int
    footballers: list[Bookable]


class Scoreboard(TypedDict):
    version: str
    teams: list[ScoreTeam]
    about: str
    over: bool
    clock: Stopwatch | None
    whistle: Literal["half-time", "full-time"]
    last: str | None  # what an undo would take back
    on_length: list[str]  # the owner's own sentences
    on_bookings: list[str]
    can_change: bool
    rematch: Rematch


class ScoreResult(TypedDict):
    """The answer to a tap on the scoreboard."""

    screen: Scoreboard


# The companion's questions and rulings


Place = tuple[int, int]


class PitchPart(TypedDict):
    """A part of the pitch. A `Place` is a column and a row, from the top left."""

    label: str
    columns: int
    rows: int
    goals: list[Place]
    lit: list[Place]
    way: list[Place]  # of the ball


class Badge(TypedDict):
    kind: Literal["dice", "circled", "card", "other"]
    text: str


class Legend(TypedDict):
    """A label, with the colour or the picture that it explains."""

    label: str
    tone: NotRequired[str]
    picture: NotRequired[PitchPart]


class HelpOption(Legend):
    facts: dict[str, str]  # what a tap on it says
    face: NotRequired[str]  # what the button shows, where that is shorter


class HelpRow(TypedDict):
    """A fact that stands beside a question, with one of its options already chosen."""

    prompt: str
    options: list[HelpOption]
    chosen: int


class HelpQuestion(TypedDict):
    fact: str
    prompt: str
    layout: Literal["list", "tiles", "numbers", "adds", "pitch"]
    options: list[HelpOption]
    who: NotRequired[Legend]  # of the two footballers in a contrast or a shot
    note: NotRequired[str]
    columns: NotRequired[int]
    beside: NotRequired[list[HelpRow]]
    key: NotRequired[list[Legend]]


class Answered(TypedDict):
    fact: str
    label: str


class HelpTotal(TypedDict):
    label: str
    value: int
    parts: list[Badge]
    wins: bool


class HelpStep(TypedDict):
    text: str
    basis: str  # in words
    to_do: bool  # False: it only explains the step before it


class HelpRuling(TypedDict):
    """With the tone "table", a rule in the owner's words applies, and nothing is decided."""

    tone: str
    heading: str
    text: str
    sure: str
    assumed: list[str]
    steps: NotRequired[list[HelpStep]]  # `sure` does not speak of these
    totals: NotRequired[list[HelpTotal]]
    picture: NotRequired[PitchPart]


class Help(TypedDict):
    """Where a topic has got to. A restart's ruling is followed by a question about its dice."""

    quoted: list[str]  # the owner's own sentences, which come first
    answered: list[Answered]
    rulings: list[HelpRuling]
    question: HelpQuestion | None


# The first page


class ListedMatch(Headline):
    name: str
    about: str
    warning: str | None
    companion: bool  # it opens on the companion screen


class BrokenRecord(TypedDict):
    name: str
    problem: str


class Listing(TypedDict):
    matches: list[ListedMatch | BrokenRecord]
    note: str | None


class Started(TypedDict):
    name: str


class UploadedRecord(Started):
    """A record that was taken in from a file."""

    companion: bool  # it was kept on the companion screen


class RecordFile(TypedDict):
    name: str
    text: str


class RulesInUse(TypedDict):
    """The ruleset of new matches, on a site with no server."""

    text: str
    loaded: bool  # from the reader's own file
    broken: bool


class SetupField(TypedDict):
    """One option of a new match: a list to choose from if it has `options`, or else a text box."""

    name: str
    label: str
    options: list[Option] | None
    placeholder: str | None
    is_line_up: bool


class NewMatchForm(TypedDict):
    fields: list[SetupField]
    bots: list[Option]
    bot_note: str | None


class SketchPoints(TypedDict):
    """The points that a sketch may have, and a usual roll among them."""

    options: list[Option]
    usual: str


class SketchForm(TypedDict):
    """In each list of options, an empty value leaves the matter open."""

    marks: list[str]
    turns: list[Option]
    points: dict[str, SketchPoints]  # by kind of restart, and under "" for open play
    restarts: list[Option]
    unrolled_restarts: list[Option]  # the same, with no sign


class SiteSettings(TypedDict):
    """What the page needs before it shows anything."""

    role: str
    lang: str
    other_language: Option
    words: dict[str, str]
    sides: list[Option]
    new_match: NewMatchForm
    sketch: SketchForm


class Failure(TypedDict):
    """Why a request was turned down. A tap on a stale screen gets the screen as it now is."""

    message: str
    error: NotRequired[str]
    screen: NotRequired[Screen]
