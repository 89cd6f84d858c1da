"""The worker's side of a site with no server, with a dictionary for the browser's store."""

import json
from base64 import b64encode

import pytest

from calcio_zona import Match, Rule, Ruleset
from calcio_zona.web import device
from calcio_zona.web.worker import Worker
from tests.scene import ROOT

EXAMPLE = (ROOT / "examples" / "match.toml").read_bytes()
WIDE = b"[pitch]\nfiles = 16\n"


class Tab:
    """Does what site/worker.js does."""

    def __init__(self, folder, store, baked=None):
        folder.mkdir()
        self.worker, self.store, self.seen = Worker(str(folder), baked), store, None

    def call(self, path, body=None, *, fails=None, **query):
        if self.seen != self.store:
            self.worker.mirror(json.dumps(list(self.store.values())))
        text = None if body is None else json.dumps(body)
        message = json.dumps({"path": path, "query": {"lang": "en"} | query, "body": text})
        answer = json.loads(self.worker.answer(message))
        if answer["changes"] and fails:
            answer = json.loads(self.worker.take_back(message, fails))
        for file in answer["changes"]:
            self.store[file["name"]] = file
            if file["text"] is None:
                del self.store[file["name"]]
        if answer["changes"]:
            self.worker.confirm()
        self.worker.prepare()
        self.seen, self.status = dict(self.store), answer["status"]
        return answer["reply"]

    def upload(self, path, name, data, **more):
        return self.call(path, {"name": name, "data": b64encode(data).decode()}, **more)

    def start(self, **more):
        return self.call("matches", {"kind": "table", "kick_off": "home"}, **more).get("name")

    def enter(self, name, text, version=None, **more):
        version = version or self.call(f"matches/{name}")["version"]
        act = {"version": version, "request": {"do": "enter", "text": text}}
        return self.call(f"matches/{name}", act, **more)

    def stored(self, name):
        return Match.loads(self.store[name]["text"])


@pytest.fixture
def new_tab(tmp_path):
    store, tabs = {}, []

    def new_tab(baked=None):
        tabs.append(Tab(tmp_path / str(len(tabs)), store, baked))
        return tabs[-1]

    return new_tab


@pytest.fixture
def tab(new_tab):
    return new_tab()


def test_only_the_record_is_stored_and_looking_stores_nothing(tab):
    name = tab.start()
    version = tab.enter(name, "roll 3 4")["screen"]["version"]
    before = dict(tab.store)
    assert list(before) == [name] and tab.stored(name).entries == ["home roll 3 4"]
    assert tab.call(f"matches/{name}", after=version) is None and tab.status == 204
    assert tab.enter(name, "move g11 g24")["ruling"] and tab.store == before


def test_a_tap_on_a_screen_that_another_tab_has_outdated_is_refused(new_tab):
    one, other = new_tab(), new_tab()
    name = one.start()
    seen = other.call(f"matches/{name}")["version"]
    one.enter(name, "roll 3 4")
    refused = other.enter(name, "roll 6 6", seen)
    assert other.status == 409 and one.stored(name).entries == ["home roll 3 4"]
    assert other.enter(name, "end", refused["screen"]["version"])["done"]


def test_another_match_s_entries_do_not_outdate_a_screen(new_tab):
    one, other = new_tab(), new_tab()
    name = one.start()
    seen = one.enter(name, "roll 3 4")["screen"]["version"]
    other.enter(other.start(), "roll 1 2")
    assert one.enter(name, "end", seen)["done"] and len(one.store) == 2


@pytest.mark.parametrize("why", ["full", "blocked", "failed"])
def test_what_could_not_be_stored_has_not_happened(tab, why):
    name = tab.start()
    refused = tab.enter(name, "roll 3 4", fails=why)
    assert tab.status == 507 and "not recorded" in refused["message"]
    assert refused["screen"]["count"] == 0
    assert tab.start(fails=why) is None
    tab.call(f"files/{name}/remove", {}, fails=why)
    assert "not recorded" in tab.upload("ruleset", "box.toml", WIDE, fails=why)["message"]
    assert [row["name"] for row in tab.call("matches")["matches"]] == [name]
    assert tab.stored(tab.start()).start.ruleset.pitch.files != 16
    tab.enter(name, "roll 1 2", tab.enter(name, "roll 5 5", fails=why)["screen"]["version"])
    assert tab.stored(name).entries == ["home roll 1 2"]


def test_a_file_comes_back_as_it_was_and_never_replaces_another(tab):
    as_on_windows = b"\xef\xbb\xbf" + EXAMPLE.replace(b"\n", b"\r\n")
    assert tab.upload("files", "La Finale.toml.txt", as_on_windows)["name"] == "la-finale.toml"
    assert tab.upload("files", "again.toml", EXAMPLE)["name"] == "la-finale.toml"
    other = Match.new().dumps().encode()
    assert tab.upload("files", "../la finale.toml", other)["name"] == "la-finale-2.toml"
    assert tab.call("files/la-finale.toml")["text"].encode() == EXAMPLE
    tab.call("files/la-finale.toml/remove", {})
    assert list(tab.store) == ["la-finale-2.toml"]


@pytest.mark.parametrize(
    ("path", "data", "says"),
    [
        ("files", WIDE, "not a match record"),
        ("files", b"", "not a match record"),
        ("files", b"\x89PNG\xff", "UTF-8"),
        ("files", b" " * 8_000_001, "8000 kB"),
        ("ruleset", b"[pitch]\nfile = 16\n", "files"),
        ("ruleset", b"[pitch", "TOML"),
        ("ruleset", EXAMPLE, "format"),
    ],
    ids=range(7),
)
def test_a_wrong_file_is_named_and_changes_nothing(tab, path, data, says):
    tab.upload("ruleset", "box.toml", WIDE)
    before = dict(tab.store)
    message = tab.upload(path, "chosen.toml", data)["message"]
    assert "chosen.toml" in message and says in message and tab.store == before


def test_a_loaded_ruleset_comes_before_the_baked_one_in_every_tab(new_tab, tmp_path):
    (baked := tmp_path / "baked.toml").write_text("[pitch]\nfiles = 12\n")
    one, other = new_tab(str(baked)), new_tab(str(baked))
    early = other.start()
    one.upload("ruleset", "first.toml", b"")
    assert "è mia.toml" in one.upload("ruleset", "è mia.toml", WIDE)["text"]
    late = other.start()
    assert not one.call("usual-ruleset", {})["loaded"]
    widths = [one.stored(name).start.ruleset.pitch.files for name in (early, late, other.start())]
    assert widths == [12, 16, 12] and len(one.call("matches")["matches"]) == 3


def test_a_stored_ruleset_that_no_longer_loads_is_never_replaced_by_our_guesses(new_tab):
    before = new_tab()
    name = before.start()
    before.upload("ruleset", "box.toml", WIDE)
    (stored,) = before.store.keys() - {name}
    before.store[stored] = before.store[stored] | {"text": "[gone]\n"}
    tab = new_tab()
    assert "gone" in tab.call("ask", {"question": "offside"})["message"]
    assert tab.start() is None and tab.call("ruleset")["broken"]
    assert tab.enter(name, "roll 3 4")["done"]
    tab.call("usual-ruleset", {})
    assert tab.start()


def test_a_record_that_needs_python_rules_gets_no_advice_about_a_server(tab):
    ruleset = Ruleset().with_rules(Rule("pass.never", "Nobody passes."))
    text = Match.new(ruleset=ruleset).dumps()
    tab.store["m.toml"] = {"name": "m.toml", "text": text, "saved": 1}
    for told in (
        tab.call("matches/m.toml")["message"],
        tab.call("matches")["matches"][0]["problem"],
    ):
        assert "do not run on this site" in told and "--rules" not in told


def test_a_fault_is_told_without_a_traceback_and_keeps_nothing(tab, monkeypatch):
    monkeypatch.setattr(device.Match, "load", lambda _: 1 / 0)
    assert "went wrong" in tab.upload("files", "m.toml", EXAMPLE)["message"]
    assert tab.status == 500 and not tab.store
