"""A real server on loopback, and a client that speaks to it as the page does."""

from threading import Thread

import httpx

from calcio_zona import Match, Ruleset
from calcio_zona.web.app import WebApp
from calcio_zona.web.folder import Folder
from calcio_zona.web.keys import Keys
from calcio_zona.web.seats import Seat
from calcio_zona.web.server import LOOPBACK, Server


def key_in(link):
    """The header with which the page at a link shows its key."""
    return {"Authorization": f"Bearer {httpx.URL(link).params['key']}"}


class Served:
    def __init__(self, folder, secret="a secret", port=0, ruleset=None, lang=None):
        self.folder, self.keys = folder, Keys(secret)
        served = Folder(folder, ruleset or Ruleset())
        self.site = WebApp(served, self.keys, lang or "en", ask_browser=not lang, on_lan=True)
        self.server = Server(self.site, LOOPBACK, port)
        self.url, self.port = self.server.url, self.server.socket.getsockname()[1]
        self.lobby = self.keys.links(self.url, None, None)[Seat.REFEREE]
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=30)
        self.http.headers.update(key_in(self.lobby))
        self.thread = Thread(target=self.server.serve_until_stopped)
        self.thread.start()

    def stop(self):
        self.http.close()
        self.server.stop()
        self.thread.join()

    def record(self, *entries, name="m.toml", bot=None, **options):
        """Write a record, by default of a real table at which home kicks off."""
        match = Match.new(**({} if "position" in options else {"kick_off": "home"}) | options)
        if bot:
            match = Match(match.record.with_setup(bot=bot, bot_side="away"))
        if entries:
            match.enter(*entries)
        match.save(self.folder / name, overwrite=True)
        return match

    def match(self, name="m.toml"):
        return Match.load(self.folder / name)

    def link(self, seat="referee", name="m.toml"):
        match = self.match(name) if Seat(seat).side is not None else None
        return self.keys.links(self.url, self.folder / name, match)[Seat(seat)]

    def seat(self, seat="referee", name="m.toml"):
        return Client(self, Seat(seat), name)


class Client:
    """One seat at one match. `heard` keeps everything that it was sent."""

    def __init__(self, served, seat, name):
        self.http, self.path, self.heard = served.http, f"matches/{name}", []
        self.headers = key_in(served.link(seat, name))

    def call(self, path, body=None, **query):
        verb = "GET" if body is None else "POST"
        options = {"params": query, "json": body, "headers": self.headers}
        response = self.http.request(verb, f"/api/{path}", **options)
        self.heard.append(response.text)
        return response

    def screen(self, **query):
        return self.call(self.path, **query).json()

    def post(self, do, version=None, **more):
        version = version or self.screen()["version"]
        return self.call(self.path, {"version": version, "request": {"do": do, **more}})

    def do(self, do, **more):
        return self.post(do, **more).json()

    def enter(self, text):
        return self.do("enter", text=text)

    def tap(self, source, target, **more):
        return self.do("tap", source=source, target=target, **more)
