"""What the page can ask of the referee, whichever way its requests travel.

A handler takes a `Visit`, and the request's body if it has one, and returns the reply. `ROUTES`
lists the handlers. `app.py` carries requests to them over HTTP.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from typing import Final, NamedTuple, TypeVar

from pydantic import BaseModel

from calcio_zona.model.errors import CalcioError, NotationError
from calcio_zona.text.voice import Voice
from calcio_zona.web import disputes, wire
from calcio_zona.web.companion import scoreboard
from calcio_zona.web.errors import RequestError
from calcio_zona.web.lessons import lesson
from calcio_zona.web.requests import (
    Act,
    Asking,
    NewMatch,
    NewScore,
    QuestionInWords,
    ScoreAct,
    SketchedDispute,
    read_body,
)
from calcio_zona.web.seats import Seat, told
from calcio_zona.web.site import site
from calcio_zona.web.visit import Visit
from calcio_zona.web.wording import as_answer

Reply = Mapping[str, object]
Body = TypeVar("Body", bound=BaseModel)


class Route(NamedTuple):
    """`path` may hold `{name}`, for a record's name. `answer` is given the body as JSON text."""

    verb: str
    path: str
    answer: Callable[[Visit, bytes], Reply]


def get(path: str, handler: Callable[[Visit], Reply]) -> Route:
    return Route("GET", path, lambda visit, _: handler(visit))


def post(path: str, kind: type[Body], handler: Callable[[Visit, Body], Reply]) -> Route:
    return Route("POST", path, lambda visit, body: handler(visit, read_body(body, kind)))


def failure(
    error: CalcioError, role: Seat, voice: Voice, *, served: bool
) -> tuple[HTTPStatus, Reply]:
    """The status and the reply that tell the page of an error."""
    status = error.status if isinstance(error, RequestError) else HTTPStatus(422)
    reply = {"error": type(error).__name__, "message": told(error, role, voice, served=served)}
    if "screen" in error.facts:
        reply["screen"] = error.facts["screen"]
    return status, reply


def list_matches(visit: Visit) -> wire.Listing:
    return visit.folder.listing(visit.voice, visit.holder)


def start_match(visit: Visit, new: NewMatch) -> wire.Started:
    visit.need_referee()
    return {"name": visit.folder.start(new, visit.voice)}


def show_match(visit: Visit) -> wire.Screen:
    query = visit.query
    lang = visit.voice.lang
    return visit.open_match().screen(visit.holder, query.seat, lang, query.at, query.amending)


def act_in_match(visit: Visit, act: Act) -> wire.TapResult:
    return visit.open_match().act(visit.holder, visit.query.seat, visit.voice.lang, act)


def answer_question(visit: Visit, asked: QuestionInWords) -> wire.QuestionAnswer:
    # These are slow to import, and no first screen needs them.
    from calcio_zona.advice.ask.asking import ask
    from calcio_zona.web.companion.rulings import shown

    ruleset = visit._replace(name=asked.match or "").ruleset()
    try:
        reply = ask(asked.question, ruleset, visit.voice.lang)
    except NotationError as error:
        text = as_answer(visit.voice.error(error))
        return {"lines": [{"text": text, "label": "", "leads": False}]}
    lines: list[wire.AnswerLine] = [
        {"text": as_answer(x.text), "label": x.label, "leads": x.leads} for x in reply.stated_lines
    ]
    if reply.consultation is None:
        return {"lines": lines}
    further = replace(reply.consultation, chosen=asked.facts)
    return {"lines": lines, "title": reply.voice(further.topic.title), "help": shown(further)}


def start_scoreboard(visit: Visit, new: NewScore) -> wire.Started:
    visit.need_referee()
    match = scoreboard.new_match(new, visit.folder.ruleset, datetime.now(UTC))
    return {"name": visit.folder.add(match)}


def show_scoreboard(visit: Visit) -> wire.Scoreboard:
    opened = visit.open_match()
    with opened.reading(visit.voice.lang) as match:
        opened.seat_of(visit.holder)  # it refuses a link that does not open this match
        can_change = visit.holder.role is Seat.REFEREE
        return scoreboard.scoreboard(
            match, opened.version, datetime.now(UTC), can_change=can_change
        )


def change_scoreboard(visit: Visit, act: ScoreAct) -> wire.ScoreResult:
    visit.need_referee()
    shown = partial(show_scoreboard, visit)
    with visit.open_match().changing(act.version, visit.voice.lang, shown) as match:
        scoreboard.change(match, act.request, datetime.now(UTC))
    return {"screen": shown()}


def help_at_the_table(visit: Visit, asking: Asking) -> wire.Help:
    from calcio_zona.web.companion.rulings import help_with  # slow to import, as `ask` is

    return help_with(asking.topic, asking.facts, visit.ruleset().game, visit.voice)


ROUTES: Final = (
    get("site", site),
    get("lesson", lesson),
    get("matches/{name}/lesson", lesson),
    post("ask", QuestionInWords, answer_question),
    post("sketch", SketchedDispute, disputes.settle),
    get("matches", list_matches),
    post("matches", NewMatch, start_match),
    get("matches/{name}", show_match),
    post("matches/{name}", Act, act_in_match),
    post("scoreboards", NewScore, start_scoreboard),
    get("scoreboards/{name}", show_scoreboard),
    post("scoreboards/{name}", ScoreAct, change_scoreboard),
    post("help", Asking, help_at_the_table),
    post("help/{name}", Asking, help_at_the_table),
)
