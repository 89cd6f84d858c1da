"""Other sites, other folders and bad requests."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import pytest

from calcio_zona import Match
from calcio_zona.web import app, server
from calcio_zona.web.keys import Holder, Keys
from calcio_zona.web.seats import Seat
from tests.web.serving import Served, key_in

JSON = {"Content-Type": "application/json"}


def test_every_response_carries_the_policy(site):
    for path in ("/", "/page/main.js", "/api/site", "/nothing"):
        policy = site.http.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "http" not in policy


@pytest.mark.slow
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9000"}, 200),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "localhost.rebound.example:80"}, 403),
        ({"Host": "localhost:80@rebound.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_only_its_own_page_under_its_own_name(site, headers, status):
    response = site.http.post("/api/matches", json={"kind": "table"}, headers=headers)
    assert response.status_code == status
    assert len(list(site.folder.glob("*.toml"))) == (status == 200)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "headers", "status", "says"),
    [
        (b'{"kind": "table"}', {"Content-Type": "text/plain"}, 415, "application/json"),
        (b" " * 17_000, JSON, 413, "16 kB"),
        (b"", JSON, 400, "JSON"),
        (b"\xff\xfe", JSON, 400, "JSON"),
        (b"[" * 5000, JSON, 400, "JSON"),
        (b'{"kind": "table", "home_name": "\\ud800"}', JSON, 400, "JSON"),
        (b'{"kind": "chess"}', JSON, 400, "kind"),
        (b'{"kind": "table", "seed": 1}', JSON, 400, "seed"),
        (b'{"kind": "table", "length": "ages"}', JSON, 422, "ages"),
        (b'{"kind": "table", "home": "9Z9"}', JSON, 422, "9Z9"),
        (b'{"kind": "bot", "bot": "os:abort"}', JSON, 422, "greedy"),
    ],
)
def test_a_bad_request_gets_a_clear_error(site, body, headers, status, says):
    response = site.http.post("/api/matches", content=body, headers=headers)
    assert response.status_code == status and says.lower() in response.json()["message"].lower()
    assert not list(site.folder.glob("*.toml"))


@pytest.mark.parametrize(
    ("query", "status"), [("at=-1", 400), ("at=x", 400), ("at=9", 422), ("lang=fr", 400)]
)
def test_a_bad_query(site, query, status):
    site.record()
    response = site.http.get(f"/api/matches/m.toml?{query}")
    assert response.status_code == status and response.json()["message"]


def test_a_body_that_never_ends_is_given_up(site, monkeypatch):
    monkeypatch.setattr(app, "BODY_SECONDS", 0.05)
    head = "POST /api/ask HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    head += f"Authorization: {site.http.headers['Authorization']}\r\n"
    with socket.create_connection(("127.0.0.1", site.port), timeout=20) as connection:
        connection.sendall(f"{head}Content-Length: 9\r\n\r\n{{".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_only_so_many_pages_wait_for_news(site, monkeypatch):
    monkeypatch.setattr(app, "MAX_WAITING", 1)
    site.record()
    seat = site.seat()
    version = seat.screen()["version"]
    with ThreadPoolExecutor() as pool:
        waits = [pool.submit(seat.call, seat.path, after=version) for _ in range(2)]
        assert next(as_completed(waits)).result().status_code == 503
        seat.enter("roll 3 4")
        assert sorted(wait.result().status_code for wait in waits) == [200, 503]


@pytest.mark.parametrize("said", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
def test_silent_connections_give_way_to_those_who_use_the_page(site, monkeypatch, said):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 8)
    site.record()
    seat = site.seat()
    with ExitStack() as stack:
        silent = []
        for _ in range(30):
            silent.append(stack.enter_context(socket.create_connection(("127.0.0.1", site.port))))
            silent[-1].sendall(said)
        assert seat.enter("roll 3 4")["done"]
        assert len(site.server.server_state.connections) <= 8


def test_only_the_records_of_its_own_folder(tmp_path):
    inner = tmp_path / "inner"
    inner.mkdir()
    Match.new().save(tmp_path / "outside.toml")
    for name in ("m.toml", ".hidden.toml", "m.txt"):
        Match.new().save(inner / name)
    (inner / "link.toml").symlink_to(tmp_path / "outside.toml")
    (inner / "rules.toml").write_text("[pitch]\nfiles = 16\n")
    site = Served(inner)
    try:
        listed = site.http.get("/api/matches").json()["matches"]
        assert [row["name"] for row in listed] == ["m.toml"]
        names = ["link.toml", ".hidden.toml", "m.txt", "..%2Foutside.toml", "..%5Coutside.toml"]
        for name in [*names, "m.toml%00", "x" * 300 + ".toml"]:
            assert site.http.get(f"/api/matches/{name}").status_code == 404
        for path in ("/page/..%2Fapp.py", "/page/app.py", "/m.toml"):
            assert site.http.get(path).status_code == 404
        new = {"kind": "table", "home_name": "../..", "away_name": "/etc"}
        made = {site.http.post("/api/matches", json=new).json()["name"] for _ in range(2)}
        assert len(made) == 2 and all((inner / name).is_file() for name in made)
    finally:
        site.stop()


def test_nothing_is_told_without_a_key(site):
    site.record()
    stale = Keys("another secret").key(Holder(Seat.REFEREE))
    del site.http.headers["Authorization"]
    for headers in ({}, {"Authorization": "Bearer"}, {"Authorization": f"Bearer {stale}"}):
        for path in ("site", "matches", "matches/m.toml", "matches/m.toml/links"):
            assert site.http.get(f"/api/{path}", headers=headers).status_code == 401


@pytest.mark.parametrize("seat", ["home", "away", "onlooker"])
def test_only_the_referee_starts_matches_sees_links_and_changes_seats(site, seat):
    site.record(deal=True)
    client = site.seat(seat)
    assert client.call("matches", {"kind": "table"}).status_code == 403
    assert client.call("matches/m.toml/links").status_code == 403
    for other in {"referee", "home", "away"} - {seat}:
        assert client.call(client.path, seat=other).status_code == 403
    links = site.seat().call("matches/m.toml/links").json()["links"]
    assert site.link(seat) in [link["url"] for link in links]


def test_a_record_s_bot_is_never_imported(site):
    site.record("done", deal=True, bot="os:abort")
    assert "built-in bots" in site.seat().do("go-on")["message"]


def test_why_a_record_does_not_open_is_told_to_the_referee_alone(site):
    text = site.record("roll 3 4").dumps().replace("roll 3 4", "play scatto z9")
    clients = {site.seat(seat): seat == "referee" for seat in ("referee", "away", "onlooker")}
    (site.folder / "m.toml").write_text(text)
    for client, told in clients.items():
        client.screen(), client.call("matches")
        assert ["scatto" in text for text in client.heard] == [told, told]


REMATCHES = {
    "another file": ("again.toml", {"home_name": "Blu", "away_name": "Rossi", "deal": True}),
    "the same file": ("m.toml", {"home_name": "Blu", "away_name": "Rossi", "deal": True}),
    "the same set-up": ("m.toml", {"home_name": "Rossi", "away_name": "Blu"}),
}


@pytest.mark.parametrize(("name", "setup"), REMATCHES.values(), ids=REMATCHES)
def test_a_coach_s_link_opens_no_other_match(site, name, setup):
    site.record(home_name="Rossi", away_name="Blu")
    coach, onlooker = site.seat("home"), site.seat("onlooker", name)
    version = coach.screen()["version"]
    site.record(name=name, **setup)
    site.link("home", name)
    coach.path = f"matches/{name}"
    for refused in (
        coach.call(coach.path),
        coach.call(coach.path, after=version),
        coach.call(coach.path, at=0),
        coach.call("ask", {"question": "offside", "match": name}),
        coach.post("why", version, n=1),
        coach.post("enter", site.seat(name=name).screen()["version"], text="done"),
    ):
        assert refused.status_code == 403 and "another match" in refused.json()["message"]
    assert name not in [row["name"] for row in coach.call("matches").json()["matches"]]
    assert onlooker.screen()["seat"] == "onlooker"
    assert site.seat("home", name).screen()["seat"] == "home"


def test_a_coach_s_key_cannot_be_turned_to_another_match(site):
    for name in ("m.toml", "n.toml"):
        site.record(name=name, deal=True)
    own, other = (key_in(site.link("home", name))["Authorization"] for name in ("m.toml", "n.toml"))
    for key in (own[:-16] + other[-16:], own[:-16]):
        assert (
            site.http.get("/api/matches/n.toml", headers={"Authorization": key}).status_code == 401
        )


def test_a_coach_s_link_outlives_entries_undoing_and_a_restart(serve):
    site = serve()
    site.record("roll 3 4")
    link = site.link("away")
    with Match.edit(site.folder / "m.toml") as match:
        match.undo()
        match.enter("roll 1 2")
    reply = serve().http.get("/api/matches/m.toml", headers=key_in(link))
    assert reply.json()["seat"] == "away" and key_in(site.link("away")) == key_in(link)


def test_a_ticket_leads_to_its_link_once_and_only_soon(site, monkeypatch):
    ticket = site.site.ticket(site.lobby)
    assert "key" not in ticket
    assert [site.http.get(ticket).headers.get("location") for _ in range(2)] == [site.lobby, None]
    monkeypatch.setattr(app, "TICKET_SECONDS", 0)
    assert "location" not in site.http.get(site.site.ticket(site.lobby)).headers


def test_inviting_to_a_finished_match_writes_nothing(site):
    text = site.record("ref full-time").dumps()
    (link,) = site.seat().call("matches/m.toml/links").json()["links"]
    assert link["label"] == "Onlooker" and (site.folder / "m.toml").read_text() == text


def test_a_record_without_an_id_gets_one_for_its_coaches_links(site):
    (site.folder / "m.toml").write_text(Match.new(kick_off="home").dumps(), "utf-8")
    link = site.link("home")
    assert site.match().setup.id and site.link("home") == link
    assert site.seat("home").screen()["seat"] == "home"
