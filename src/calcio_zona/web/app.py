"""The routes. Each reads its request, asks the referee in a worker thread, and answers in JSON."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from http import HTTPStatus
from importlib.resources import files
from typing import Final, NamedTuple

import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from calcio_zona.advice.ask.asking import ask
from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.text.voice import Voice
from calcio_zona.web import disputes
from calcio_zona.web.choices import Json
from calcio_zona.web.errors import RequestError, forbidden
from calcio_zona.web.folder import Folder
from calcio_zona.web.guard import Guard
from calcio_zona.web.keys import Holder, Keys
from calcio_zona.web.open_match import OpenMatch
from calcio_zona.web.requests import Act, Dispute, NewMatch, Query, Question, body_of, query_of
from calcio_zona.web.seats import Seat, seat_label, told
from calcio_zona.web.site import site

MAX_WAITING: Final = 100  # pages that wait for news
WAIT_SECONDS: Final = 25
FILE_CHECK_SECONDS: Final = 0.25
TICKET_SECONDS: Final = 60
HEAD_START_SECONDS: Final = 0.06  # for whoever tapped, before those who watch are told
# Not left to `mimetypes`, which on Windows takes them from the registry.
_TYPES: Final = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


class Visit(NamedTuple):
    """A request whose key and query have been read."""

    request: Request
    holder: Holder
    query: Query
    voice: Voice

    def need_referee(self) -> None:
        if self.holder.role is not Seat.REFEREE:
            raise forbidden("web/referee-only")


class Site:
    """The page and its API, for one folder."""

    def __init__(
        self, folder: Folder, keys: Keys, lang: str, *, ask_browser: bool, on_lan: bool
    ) -> None:
        """With `ask_browser`, `lang` is only for browsers that want neither of ours."""
        self.folder, self.keys, self.lang, self._ask_browser = folder, keys, lang, ask_browser
        self.closing, self._on_lan = False, on_lan
        self._tickets: dict[str, tuple[str, float]] = {}  # where each leads, and until when
        self._news = asyncio.Event()
        self._waiting = 0
        page = files("calcio_zona.web") / "page"
        self._page = {each.name: each.read_bytes() for each in page.iterdir()}

    def app(self, hosts: Collection[str]) -> ASGIApp:
        api = [
            ("GET", "site", self.site),
            ("POST", "ask", self.ask),
            ("POST", "sketch", self.sketch),
            ("GET", "matches", self.matches),
            ("POST", "matches", self.start),
            ("GET", "matches/{name}", self.screen),
            ("POST", "matches/{name}", self.act),
            ("GET", "matches/{name}/links", self.links),
        ]
        routes = [Route("/", self.page), Route("/page/{file}", self.page)]
        routes += (Route(f"/api/{path}", self._api(do), methods=[verb]) for verb, path, do in api)
        app = Starlette(
            routes=routes, exception_handlers={HTTPException: self._no_such_route, 500: self._fault}
        )
        app.router.redirect_slashes = False
        return Guard(app, hosts, Voice(self.lang))

    def ticket(self, link: str) -> str:
        """An address that leads to a link once, and only soon.

        A browser is started with it, since other users of a computer can read a command line.
        """
        ticket = secrets.token_hex(16)
        self._tickets[ticket] = link, time.monotonic() + TICKET_SECONDS
        return f"{link.partition('?')[0]}?ticket={ticket}"

    async def page(self, request: Request) -> Response:
        link, until = self._tickets.pop(request.query_params.get("ticket", ""), ("", 0))
        if link and time.monotonic() < until:
            return RedirectResponse(link)
        name = request.path_params.get("file", "index.html")
        if name not in self._page:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        kind = _TYPES.get(name.rpartition(".")[2], "image/svg+xml")
        return Response(self._page[name], media_type=kind)

    async def _no_such_route(self, request: Request, error: Exception) -> Response:
        status = error.status_code if isinstance(error, HTTPException) else HTTPStatus.NOT_FOUND
        message = Voice(self.lang)("web/route", word=f"{request.method} {request.scope['path']}")
        return JSONResponse({"error": "RequestError", "message": message}, status)

    async def _fault(self, _: Request, error: Exception) -> Response:
        body = {"error": type(error).__name__, "message": Voice(self.lang)("web/fault")}
        return JSONResponse(body, HTTPStatus.INTERNAL_SERVER_ERROR)

    def _api(
        self, answer: Callable[[Visit], Awaitable[Json | None]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            role, voice = Seat.ONLOOKER, Voice(self.lang)
            try:
                query = query_of(request)
                voice = Voice(query.lang or self._language_for(request))
                key = request.headers.get("authorization", "").removeprefix("Bearer ")
                holder = self.keys.holder(key)
                role = holder.role
                body = await answer(Visit(request, holder, query, voice))
            except CalcioError as error:
                return _failure(error, role, voice)
            return JSONResponse(body) if body else Response(status_code=HTTPStatus.NO_CONTENT)

        return endpoint

    def _language_for(self, request: Request) -> str:
        wanted = request.headers.get("accept-language", "") if self._ask_browser else ""
        codes = (part.strip()[:2].lower() for part in wanted.split(","))
        return next((code for code in codes if code in LANGUAGES), self.lang)

    async def _match(self, visit: Visit) -> OpenMatch:
        return await run_in_threadpool(self.folder.open, visit.request.path_params["name"])

    async def site(self, visit: Visit) -> Json:
        return site(visit.holder.role, self.folder.ruleset.game, visit.voice)

    async def matches(self, visit: Visit) -> Json:
        return await run_in_threadpool(self.folder.listing, visit.voice, visit.holder)

    async def start(self, visit: Visit) -> Json:
        visit.need_referee()
        new = await body_of(visit.request, NewMatch)
        return {"name": await run_in_threadpool(self.folder.start, new, visit.voice)}

    async def screen(self, visit: Visit) -> Json | None:
        """With `after`, it waits for the match to change, and gives nothing if it does not."""
        after = visit.query.after
        if after is None:
            return await self._screen(visit)
        if self._waiting >= MAX_WAITING:
            raise RequestError(HTTPStatus.SERVICE_UNAVAILABLE, "web/crowded", most=MAX_WAITING)
        self._waiting += 1
        try:
            return await self._next_screen(visit, after)
        finally:
            self._waiting -= 1

    async def _screen(self, visit: Visit) -> Json:
        opened, query, lang = await self._match(visit), visit.query, visit.voice.lang
        return await run_in_threadpool(
            opened.screen, visit.holder, query.seat, lang, query.at, query.amending
        )

    async def _next_screen(self, visit: Visit, version: str) -> Json | None:
        """An entry made here soon ends the wait. One made elsewhere is seen on the file."""
        opened, until = await self._match(visit), time.monotonic() + WAIT_SECONDS
        while time.monotonic() < until and not self.closing:
            if not opened.is_as_seen(version):
                if (screen := await self._screen(visit))["version"] != version:
                    return screen
                opened = await self._match(visit)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), FILE_CHECK_SECONDS)
            if await visit.request.is_disconnected():
                break
        return None

    async def act(self, visit: Visit) -> Json:
        act, opened = await body_of(visit.request, Act), await self._match(visit)
        seat, lang = visit.query.seat, visit.voice.lang
        reply = await run_in_threadpool(opened.act, visit.holder, seat, lang, act)
        asyncio.get_running_loop().call_later(HEAD_START_SECONDS, self._tell_news)
        return reply

    def _tell_news(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def links(self, visit: Visit) -> Json:
        """A link to this match for each seat but the referee's."""
        visit.need_referee()
        return await run_in_threadpool(self._links, await self._match(visit), visit)

    def _links(self, opened: OpenMatch, visit: Visit) -> Json:
        address = f"http://{visit.request.headers['host']}/"
        with opened.reading(visit.voice.lang) as shared:
            match = shared.copy()  # making links may wait for the file, and must hold nobody up
        urls, voice = self.keys.links(address, opened.path, match), match.voice
        del urls[Seat.REFEREE]
        links = []
        for seat, url in urls.items():
            code = segno.make(url).svg_data_uri(light="#fff", scale=8) if self._on_lan else None
            links.append({"label": seat_label(seat, voice), "url": url, "code": code})
        return {"note": voice("web/links" if self._on_lan else "web/links-local"), "links": links}

    async def ask(self, visit: Visit) -> Json:
        asked = await body_of(visit.request, Question)

        def answer() -> Json:
            ruleset, lang = self.folder.ruleset, visit.voice.lang
            if asked.match is not None:
                ruleset = self.folder.open(asked.match).ruleset(visit.holder, lang)
            lines = ask(asked.question, ruleset, lang).lines
            return {"lines": [line._asdict() for line in lines]}

        return await run_in_threadpool(answer)

    async def sketch(self, visit: Visit) -> Json:
        dispute, game = await body_of(visit.request, Dispute), self.folder.ruleset.game
        return await run_in_threadpool(disputes.settle, dispute, game, visit.voice)


def _failure(error: CalcioError, role: Seat, voice: Voice) -> Response:
    status = error.status if isinstance(error, RequestError) else HTTPStatus(422)
    body = {"error": type(error).__name__, "message": told(error, role, voice)}
    if "screen" in error.facts:
        body["screen"] = error.facts["screen"]
    return JSONResponse(body, status)
