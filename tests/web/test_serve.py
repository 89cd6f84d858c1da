"""The command. Every server here listens on loopback."""

import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from calcio_zona import Match
from calcio_zona.cli.commands import serve as command
from calcio_zona.web import server
from tests.scene import ROOT
from tests.web.serving import key_in


@pytest.fixture
def printed(run, monkeypatch, tmp_path):
    """Runs `serve` up to the moment when it would wait for requests."""
    monkeypatch.setattr(server.Server, "serve_until_stopped", lambda self: self.socket.close())
    monkeypatch.setattr(server, "lan_address", lambda: "127.0.0.1")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    return lambda line="": run(f"serve --no-browser --port 0 {line}")


@pytest.mark.slow
def test_it_serves_under_the_given_ruleset_until_ctrl_c(tmp_path):
    line = [sys.executable, "-m", "calcio_zona", "serve", "--no-browser", "--port", "0"]
    line += ["--ruleset", ROOT / "examples" / "big_box.toml"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, cwd=tmp_path, **pipes) as process:
        try:
            link = re.search(r"http://127\.0\.0\.1:\d+/\S+", process.stdout.readline())[0]
            url = f"{link.partition('?')[0]}api/matches"
            options = {"json": {"kind": "table"}, "trust_env": False, "timeout": 60}
            assert httpx.post(url, **options).status_code == 401
            made = httpx.post(url, headers=key_in(link), **options)
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (0, "")
    assert Match.load(tmp_path / made.json()["name"]).state.ruleset.pitch.ranks == 26


def test_a_file_is_started_or_resumed(printed, tmp_path):
    assert printed("final.toml").out.splitlines()[0].endswith("#/match/final.toml")
    with Match.edit("final.toml") as match:
        match.enter("roll 3 4")
    assert printed("final.toml").status == 0 and len(Match.load("final.toml").entries) == 1
    (tmp_path / "notes.toml").write_text("not a record")
    assert printed("notes.toml").status == 2


def test_a_match_is_resumed_only_under_its_own_rules(printed):
    assert [printed("m.toml --reading scatto=paid").status for _ in range(2)] == [0, 0]
    assert printed("m.toml --reading taker=counts").status == 2


def test_the_links_outlive_a_restart_until_they_are_renewed(printed, tmp_path):
    def keys(line):
        return re.findall(r"key=(\w+)", printed(line).out)

    first = keys("m.toml --lan")
    assert len(set(first)) == 4 and keys("m.toml --lan --address 127.0.0.1") == first
    assert keys("") == first[:1] and keys("--lan") == [first[0], first[-1]]
    assert not set(keys("--new-links") + keys("m.toml --lan")) & set(first)
    assert "\N{FULL BLOCK}" in printed("--lan").out
    (secret,) = (tmp_path / "settings" / "calcio-zona" / "links").iterdir()
    assert secret.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("value", ["", ".", "settings"])
def test_the_secret_is_never_kept_in_the_served_folder(printed, monkeypatch, tmp_path, value):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", value)
    (tmp_path / "served").mkdir()
    monkeypatch.chdir(tmp_path / "served")
    assert printed("--lan").status == 0 and not list((tmp_path / "served").iterdir())
    assert len(list((tmp_path / "home/.config/calcio-zona/links").iterdir())) == 1


def test_with_nowhere_to_keep_the_secret_it_still_asks_for_a_key(printed, tmp_path):
    (tmp_path / "settings").write_text("not a folder")
    done = printed()
    assert "key=" in done.out and "until the server stops" in done.err
    assert printed("--new-links").status == 2


def test_what_stops_it_from_starting(printed, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in printed(f"--port {taken.getsockname()[1]}").err
    assert "--lan" in printed("--address 127.0.0.1").err
    assert "IPv4" in printed("--lan --address phone").err
    monkeypatch.setattr(command, "find_spec", lambda _: None)
    done = printed()
    assert done.status == 2 and 'pip install ".[web]"' in done.err


def test_the_page_fetches_nothing_from_elsewhere_and_writes_no_markup():
    source = "".join(f.read_text("utf-8") for f in (ROOT / "src/calcio_zona/web/page").iterdir())
    assert set(re.findall(r"https?://[^\"' ]+", source)) == {"http://www.w3.org/2000/svg"}
    assert not re.search(r"innerHTML|insertAdjacentHTML|document\.write", source)
