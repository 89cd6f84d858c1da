"""The page over HTTP: its files, and its requests, which the handlers answer in worker threads.

Only a server has keys to check, links to give out, and pages that wait for news.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from typing import Any, Final

import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import LANGUAGES
from calcio_zona.sentences import web_text
from calcio_zona.text.voice import Voice
from calcio_zona.web import handlers, wire
from calcio_zona.web.errors import RequestError
from calcio_zona.web.folder import Folder
from calcio_zona.web.guard import HostGuard
from calcio_zona.web.handlers import Reply
from calcio_zona.web.keys import Keys
from calcio_zona.web.requests import read_query
from calcio_zona.web.seats import Seat, seat_label
from calcio_zona.web.visit import Visit

MAX_BODY_KB: Final = 16
BODY_SECONDS: Final = 10
MAX_WAITING: Final = 100  # pages that wait for news
WAIT_SECONDS: Final = 25
FILE_CHECK_SECONDS: Final = 0.25
TICKET_SECONDS: Final = 60
HEAD_START_SECONDS: Final = 0.06  # for whoever tapped, before those who watch are told
# Not left to `mimetypes`, which on Windows takes them from the registry.
_TYPES: Final = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


_Answer = Callable[[Request, Visit], Awaitable[Reply | None]]


class WebApp:
    """The page and its API, for one folder."""

    def __init__(
        self, folder: Folder, keys: Keys, lang: str, *, ask_browser: bool, on_lan: bool
    ) -> None:
        """With `ask_browser`, `lang` is only for browsers that want neither of ours."""
        self.folder, self.keys, self.lang, self._ask_browser = folder, keys, lang, ask_browser
        self.closing = False
        self._on_lan = on_lan
        self._tickets: dict[str, tuple[str, float]] = {}  # where each leads, and until when
        self._news = asyncio.Event()
        self._waiting = 0
        page = files("calcio_zona.web") / "page"
        self._page = {each.name: each.read_bytes() for each in page.iterdir()}

    def app(self, hosts: Collection[str]) -> ASGIApp:
        routes = [Route("/", self.page), Route("/page/{file}", self.page)]
        routes += (
            Route(f"/api/{each.path}", self._api(partial(self._handle, each)), methods=[each.verb])
            for each in handlers.ROUTES
        )
        routes.append(Route("/api/matches/{name}/links", self._api(self._links)))
        app = Starlette(
            routes=routes, exception_handlers={HTTPException: self._no_such_route, 500: self._fault}
        )
        app.router.redirect_slashes = False
        return HostGuard(app, hosts, Voice(self.lang))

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

    async def _no_such_route(self, request: Request, error: Any) -> Response:
        message = Voice(self.lang)(web_text.ROUTE, word=f"{request.method} {request.scope['path']}")
        return JSONResponse({"error": "RequestError", "message": message}, error.status_code)

    async def _fault(self, _: Request, error: Exception) -> Response:
        body = {"error": type(error).__name__, "message": Voice(self.lang)(web_text.FAULT)}
        return JSONResponse(body, HTTPStatus.INTERNAL_SERVER_ERROR)

    def _api(self, answer: _Answer) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            role = Seat.ONLOOKER
            voice = Voice(self.lang)
            try:
                query = read_query(request.query_params)
                voice = Voice(query.lang or self._language_for(request))
                key = request.headers.get("authorization", "").removeprefix("Bearer ")
                holder = self.keys.holder(key)
                role = holder.role
                name = request.path_params.get("name", "")
                reply = await answer(request, Visit(self.folder, holder, query, voice, name))
            except CalcioError as error:
                status, reply = handlers.failure(error, role, voice, served=True)
                return JSONResponse(reply, status)
            return JSONResponse(reply) if reply else Response(status_code=HTTPStatus.NO_CONTENT)

        return endpoint

    def _language_for(self, request: Request) -> str:
        wanted = request.headers.get("accept-language", "") if self._ask_browser else ""
        codes = (part.strip()[:2].lower() for part in wanted.split(","))
        return next((code for code in codes if code in LANGUAGES), self.lang)

    async def _handle(self, route: handlers.Route, request: Request, visit: Visit) -> Reply | None:
        if route.verb == "POST":
            reply = await run_in_threadpool(route.answer, visit, await _body_of(request))
            if visit.name:
                asyncio.get_running_loop().call_later(HEAD_START_SECONDS, self._tell_news)
            return reply
        if visit.query.after is None or not visit.name:
            return await run_in_threadpool(route.answer, visit, b"")
        if self._waiting >= MAX_WAITING:
            raise RequestError(HTTPStatus.SERVICE_UNAVAILABLE, web_text.CROWDED, most=MAX_WAITING)
        self._waiting += 1
        try:
            return await self._next_screen(route, request, visit, visit.query.after)
        finally:
            self._waiting -= 1

    async def _next_screen(
        self, route: handlers.Route, request: Request, visit: Visit, version: str
    ) -> Reply | None:
        """Wait for a match to leave that version, and give nothing if it does not.

        An entry made here soon ends the wait. One made elsewhere is seen on the file.
        """
        opened = await run_in_threadpool(visit.open_match)
        until = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < until and not self.closing:
            if not opened.is_as_seen(version):
                screen = await run_in_threadpool(route.answer, visit, b"")
                if screen["version"] != version:
                    return screen
                opened = await run_in_threadpool(visit.open_match)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), FILE_CHECK_SECONDS)
            if await request.is_disconnected():
                break
        return None

    def _tell_news(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _links(self, request: Request, visit: Visit) -> wire.Links:
        visit.need_referee()
        return await run_in_threadpool(self._links_at, f"http://{request.headers['host']}/", visit)

    def _links_at(self, address: str, visit: Visit) -> wire.Links:
        """A link to the visited match for each seat but the referee's."""
        opened = visit.open_match()
        with opened.reading(visit.voice.lang) as shared:
            match = shared.copy()  # making links may wait for the file, and must hold nobody up
        urls = self.keys.links(address, opened.path, match)
        voice = match.voice
        del urls[Seat.REFEREE]
        links: list[wire.Link] = []
        for seat, url in urls.items():
            code = segno.make(url).svg_data_uri(light="#fff", scale=8) if self._on_lan else None
            links.append({"label": seat_label(seat, voice), "url": url, "code": code})
        return {
            "note": voice(web_text.LINKS if self._on_lan else web_text.LINKS_LOCAL),
            "links": links,
        }


async def _body_of(request: Request) -> bytes:
    # No form on another site can send this type.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise RequestError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, web_text.JSON)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_KB * 1000:
                    raise RequestError(
                        HTTPStatus.REQUEST_ENTITY_TOO_LARGE, web_text.LARGE, most=MAX_BODY_KB
                    )
    except (TimeoutError, ClientDisconnect):
        raise RequestError(HTTPStatus.REQUEST_TIMEOUT, web_text.SLOW, most=BODY_SECONDS) from None
    return bytes(body)
