"""Other sites, other folders and bad requests."""

import socket
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from calcio_zona import Match
from calcio_zona.web import app, requests
from calcio_zona.web.seats import Keys, Seat
from tests.web.serving import Served

JSON = {"Content-Type": "application/json"}


def test_every_response_carries_the_policy(site):
    for path in ("/", "/page/main.js", "/api/site", "/nothing"):
        policy = site.http.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "http" not in policy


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
    monkeypatch.setattr(requests, "BODY_SECONDS", 0.05)
    head = "POST /api/ask HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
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


def test_with_keys_nothing_is_told_without_one(lan):
    lan.record()
    stale = Keys("another secret").key(Seat.REFEREE)
    for headers in ({}, {"Authorization": "Bearer"}, {"Authorization": f"Bearer {stale}"}):
        for path in ("site", "matches", "matches/m.toml", "matches/m.toml/links"):
            assert lan.http.get(f"/api/{path}", headers=headers).status_code == 401


@pytest.mark.parametrize("seat", ["home", "away", "onlooker"])
def test_only_the_referee_starts_matches_sees_links_and_changes_seats(lan, seat):
    lan.record(deal=True)
    client = lan.seat(seat)
    assert client.call("matches", {"kind": "table"}).status_code == 403
    assert client.call("matches/m.toml/links").status_code == 403
    for other in {"referee", "home", "away"} - {seat}:
        assert client.call(client.path, seat=other).status_code == 403
    links = lan.seat().call("matches/m.toml/links").json()["links"]
    assert lan.link(seat) in [link["url"] for link in links]


def test_a_record_s_bot_is_never_imported(site):
    site.record("done", deal=True, bot="os:abort")
    assert "built-in bots" in site.seat().do("go-on")["message"]


def test_why_a_record_does_not_open_is_told_to_the_referee_alone(lan):
    text = lan.record("roll 3 4").dumps().replace("roll 3 4", "play scatto z9")
    (lan.folder / "m.toml").write_text(text)
    for seat, told in (("referee", True), ("away", False)):
        client = lan.seat(seat)
        client.screen(), client.call("matches")
        assert ["scatto" in text for text in client.heard] == [told, told]
