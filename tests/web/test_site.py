"""The built site in Chromium and WebKit, from a plain static host, at a path of its own."""

import json
import os
import shutil
from contextlib import closing

import pytest
from filelock import FileLock

from calcio_zona import Match
from calcio_zona.model.errors import RulesetError
from tests.web.conftest import QUIET, missing
from tests.web.hosting import Host, builder, choose_file, open_record
from tests.web.page import PHONE, Page
from tests.web.test_page import EXAMPLE, said
from tests.web.webkit import webkit

PATH = "club/referee/"
# The store's name and shape are spelt out, because every later release must find them unchanged.
STORE = f"""new Promise(resolve => {{
    indexedDB.open("calcio-zona /{PATH}").onsuccess = event => resolve(event.target.result);
}})"""
STORED_TEXTS = f"""async () => {{
    const all = (await {STORE}).transaction("files").objectStore("files").getAll();
    await new Promise(resolve => (all.onsuccess = resolve));
    return all.result.map(file => file.text);
}}"""
HOLD_THE_STORE = f"""async () => {{
    const files = (await {STORE}).transaction("files", "readwrite").objectStore("files");
    window.held = true;
    const hold = () => held && (files.count().onsuccess = () => void hold());
    await new Promise(resolve => (files.count().onsuccess = () => resolve(void hold())));
}}"""
# Chromium goes by the room that it last found, until something asks for more than that.
ASK_FOR_ROOM = f"""async () => {{
    const writing = (await {STORE}).transaction("state", "readwrite");
    writing.objectStore("state").put(new Blob([new Uint8Array(2e6)]), "too large");
    await new Promise(resolve => (writing.onabort = resolve));
}}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state))
        await new Promise(resolve => (next.onstatechange = resolve));
}"""
LOSE_FILE = """async name => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({url}) => url.endsWith(name)));
}"""
AS_AN_OLD_BROWSER = "FormData = class extends FormData { constructor(form) { super(form) } }"
AS_ON_A_HOME_SCREEN = """() => {
    navigator.standalone = true;
    navigator.share = async ({files}) => {
        if (refusals.length) throw new DOMException("", refusals.shift());
        window.shared = files[0];
    };
}"""


@pytest.fixture(scope="session")
def runtime(browser, tmp_path_factory):
    """It is built once, even when several processes share the tests."""
    if not shutil.which("npm"):
        missing("building the site needs Node.js and npm")
    own = tmp_path_factory.getbasetemp()
    built = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "runtime"
    with FileLock(built.with_suffix(".lock")):
        if not built.exists():
            builder.build_runtime(tmp_path_factory.mktemp("build")).rename(built)
    return built


@pytest.fixture
def host(runtime, tmp_path):
    builder.write_site(tmp_path / "www" / PATH, runtime)
    (tmp_path / "www" / "index.html").write_text("<main><h1>Another site</h1></main>")
    with closing(Host(tmp_path / "www")) as host:
        yield host


@pytest.fixture
def page(host, visit, tmp_path):
    """The site, at a match in which home is about to roll."""
    Match.new(kick_off="home").save(tmp_path / "m.toml")
    page = visit(host.url + PATH)
    open_record(page, tmp_path / "m.toml")
    return page


def stored_entries(page):
    (text,) = page.tab.evaluate(STORED_TEXTS)
    return Match.loads(text).entries


def shows_count(page, count):
    page.shows(f'.stage[data-count="{count}"]')


def test_with_no_network_it_referees_the_example_match_and_does_the_rest(
    host, visit, tmp_path, run
):
    page = visit(host.url + PATH)
    page.shows(".device", "works with no network")
    assert all(path.startswith(f"/{PATH}") for path in host.asked)
    assert sum(path.endswith(".wasm") for path in host.asked) == 1
    session = page.context.new_cdp_session(page.tab)
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url + PATH
    host.close()
    page.context.set_offline(True)
    page.tab.reload()

    example = Match.load(EXAMPLE)
    example.at(0).save(tmp_path / "unplayed.toml")
    open_record(page, tmp_path / "unplayed.toml")
    for ruled in example.history:
        page.make(ruled.entry, ruled.at)
    page.tab.goto(f"{host.url}{PATH}#/")
    page.press("Save or remove")
    with page.tab.expect_download() as download:
        page.press("Save to a file")
    download.value.save_as(saved := tmp_path / "saved.toml")
    assert said(Match.load(saved)) == said(example) and Match.load(saved).setup == example.setup
    assert Match.load(saved).state.result.score == (3, 1) and run("show", saved).status == 0
    page.tab.keyboard.press("Escape")

    page.tab.locator("[name=question]").fill("what is a thorw-in?")  # for RapidFuzz's fallback
    page.tab.keyboard.press("Enter")
    page.shows(".answer", "throw-in")
    page.press("Play a bot")
    page.tab.get_by_label("Kick-off").select_option("away")
    page.press("Start")
    page.until("() => document.querySelector('.stage')?.dataset.count > 0")
    page.tab.goto(f"{host.url}{PATH}#/sketch")
    page.shows(".cell")


@pytest.mark.slow
def test_two_tabs_take_turns_and_nothing_is_shown_before_it_is_stored(page):
    other = Page(page.context, page.tab.url)
    shows_count(other, 0)
    page.tab.evaluate(HOLD_THE_STORE)
    for each, faces in ((page, (3, 4)), (other, (6, 6))):
        each.tab.bring_to_front()
        each.roll(*faces)
    other.tab.wait_for_timeout(500)
    for each in (page, other):
        assert each.tab.get_attribute(".stage", "data-count") == "0"
    page.tab.evaluate("held = false")
    other.shows(".stage", "had moved on")
    shows_count(page, 1)
    assert stored_entries(page) == ["home roll 3 4"]
    other.tab.keyboard.press("Escape")
    other.choose("home end", ".actions")
    shows_count(page, 2)
    assert other.faults == []


def test_a_full_store_is_told_and_loses_nothing(host, visit, site, tmp_path):
    page = visit(site.lobby)  # any page will do, from which to limit the site's room
    session, origin = page.context.new_cdp_session(page.tab), {"origin": host.url.rstrip("/")}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1_000_000})
    page.tab.goto(host.url + PATH)
    page.shows(".device", "needs the network")
    Match.new(kick_off="home").save(tmp_path / "m.toml")
    open_record(page, tmp_path / "m.toml")
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.tab.evaluate(ASK_FOR_ROOM)
    page.roll(3, 4)
    page.shows(".stage", "storage is full")
    shows_count(page, 0)
    assert stored_entries(page) == []
    session.send("Storage.overrideQuotaForOrigin", origin)
    page.tab.keyboard.press("Escape")
    page.roll(1, 2)
    shows_count(page, 1)
    assert stored_entries(page) == ["home roll 1 2"]


@pytest.mark.slow
def test_a_new_release_takes_over_only_when_whole_and_keeps_the_matches(
    page, host, runtime, tmp_path
):
    page.roll(3, 4)
    shows_count(page, 1)
    first = page.tab.evaluate("caches.keys()")
    (ruleset := tmp_path / "box.toml").write_text("[pitch]\nfiles = 16\n")
    builder.write_site(host.folder / PATH, runtime, ruleset)
    host.missing = {"referee.zip"}
    page.tab.evaluate(UPDATE)
    assert set(first) <= set(page.tab.evaluate("caches.keys()"))
    host.missing = set()
    page.tab.evaluate(UPDATE)
    page.choose("home end", ".actions")  # the open page goes on
    shows_count(page, 2)
    host.close()
    page.tab.reload()
    shows_count(page, 2)
    (second,) = page.tab.evaluate("caches.keys()")
    assert second not in first and len(list((host.folder / PATH).glob("release-*"))) == 1
    page.tab.goto(f"{host.url}{PATH}#/")
    page.shows(".device", "the ruleset that came with this site")
    choose_file(page, "Load a ruleset", ruleset)
    page.shows(".device", 'your ruleset, "box.toml"')


def test_a_browser_that_blocks_storage_is_told_so_and_can_still_ask(host, browser, tmp_path):
    (profile := tmp_path / "profile" / "Default").mkdir(parents=True)
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile / "Preferences").write_text(json.dumps(blocked))
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with browser.browser_type.launch_persistent_context(
        profile.parent, executable_path=chromium, args=QUIET, **PHONE
    ) as context:
        tab, faults = context.new_page(), []
        tab.on("pageerror", lambda error: faults.append(error))
        tab.goto(host.url + PATH)
        tab.get_by_text("no match can be recorded").wait_for()
        tab.get_by_text("needs the network").wait_for()
        tab.locator("[name=question]").fill("what is a throw-in?")
        tab.keyboard.press("Enter")
        tab.locator(".answer", has_text="throw-in").wait_for()
        tab.get_by_role("button", name="Referee a match").click()
        tab.get_by_role("button", name="Start").click()
        tab.get_by_text("That was not recorded").wait_for()
        assert faults == []


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ({"missing": {"native.zip"}}, "lacks a file or sends it with the wrong type"),
        ({"missing": {"pyodide.asm.wasm"}}, "pyodide.asm.wasm: 404"),
        ({"missing": {"python.zip"}}, "python.zip: 404"),
        ({"missing": {"pyodide.asm.js"}}, "could not start"),
        ({"cut": {"pyodide.asm.wasm"}}, "the download broke off"),
        ({"cut": {"python.zip"}}, "the download broke off"),
        # Only a site that cannot be kept depends on the host's types.
        ({"missing": {"icon-192.png"}, "types": {"wasm": "text/plain"}}, "wasm: text/plain"),
    ],
)
def test_a_referee_that_cannot_start_names_the_cause(host, visit, fault, says):
    vars(host).update(fault)
    page = visit(host.url + PATH)
    page.shows(".problem", says)
    page.tab.get_by_role("link", name="reload").wait_for()


def times_asked(host, name):
    return sum(path.endswith(name) for path in host.asked)


def works_with_no_network(page, host):
    page.shows(".device", "works with no network")
    host.close()
    page.context.set_offline(True)
    page.tab.reload()
    page.shows(".device", "works with no network")


@pytest.mark.slow
def test_a_broken_download_goes_on_from_the_files_that_arrived(host, visit):
    host.cut, host.types = {"referee.zip"}, {"wasm": "text/plain"}
    page = visit(host.url + PATH)
    page.shows(".problem", "could not start")
    host.cut, host.asked[:] = set(), []
    page.tab.reload()
    works_with_no_network(page, host)
    assert (times_asked(host, "referee.zip"), times_asked(host, ".wasm")) == (1, 0)


@pytest.mark.slow
def test_a_file_that_the_cache_has_lost_is_fetched_again(host, visit):
    page = visit(host.url + PATH)
    page.shows(".device", "works with no network")
    for name in ("native.zip", "icon-512.png"):
        page.tab.evaluate(LOSE_FILE, name)
    host.missing = {"icon-512.png"}
    page.tab.reload()
    page.shows(".device", "needs the network")
    host.missing = set()
    page.tab.reload()
    works_with_no_network(page, host)


@pytest.mark.slow
def test_a_lost_script_leaves_a_way_to_the_next_release(host, visit, runtime, tmp_path):
    page = visit(host.url + PATH)
    page.shows(".device", "works with no network")
    assert not page.has("#reload")
    page.tab.evaluate(LOSE_FILE, "browser-check.js")
    (ruleset := tmp_path / "box.toml").write_text("[pitch]\nfiles = 16\n")
    builder.write_site(host.folder / PATH, runtime, ruleset)
    page.tab.reload()
    page.tab.evaluate("navigator.serviceWorker.ready.then(r => void (window.ours = r).update())")
    page.until("() => ours.waiting")
    page.tab.get_by_role("link", name="reload").click()
    page.tab.get_by_role("link", name="reload").click()
    page.shows(".device", "the ruleset that came with this site")


@pytest.mark.slow
def test_it_is_kept_under_another_sites_service_worker(host, visit):
    (host.folder / "club.js").write_text("onfetch = e => e.respondWith(fetch(e.request))")
    page = visit(host.url)
    page.tab.evaluate(
        "navigator.serviceWorker.register('club.js').then(() => navigator.serviceWorker.ready)"
    )
    page.tab.goto(host.url + PATH)
    works_with_no_network(page, host)


def test_an_old_browser_is_told_before_it_downloads_the_referee(host, visit):
    page = visit(host.url)
    page.context.add_init_script(AS_AN_OLD_BROWSER)
    page.tab.goto(host.url + PATH)
    page.shows(".problem", "iOS 16.4, Chrome 112")
    assert times_asked(host, ".js") == 1 and not times_asked(host, (".zip", ".wasm"))
    page.press("Download it and try anyway")
    page.shows(".device", "works with no network")
    page.tab.reload()
    page.shows(".device")


def test_on_an_iphones_home_screen_a_record_is_saved_by_sharing_it(page):
    page.tab.evaluate(AS_ON_A_HOME_SCREEN)
    page.tab.on("download", lambda download: page.faults.append(download))
    page.tab.evaluate("location.hash = '#/'")
    page.press("Save or remove")
    page.tab.evaluate("refusals = ['AbortError', 'NotAllowedError']")
    page.press("Save to a file")
    page.until("() => refusals.length === 1")
    assert not page.tab.get_by_text("not been saved").count()  # he closed the share sheet himself
    page.tab.wait_for_timeout(1000)
    page.press("Save to a file")
    page.shows("dialog .problem", "not been saved yet")
    page.tap("dialog .primary")
    page.until("() => window.shared")
    name, text = page.tab.evaluate("async () => [shared.name, await shared.text()]")
    assert name == "m.toml" and [text] == page.tab.evaluate(STORED_TEXTS)


def test_the_build_takes_no_stray_file_of_the_pages_folder(runtime, tmp_path, monkeypatch):
    page = shutil.copytree(builder.PAGE, tmp_path / "page")
    strays = {".DS_Store", "._main.js", "main.js~", "Thumbs.db"}
    for name in strays:
        (page / name).write_text("stray")
    (page / "drafts").mkdir()
    monkeypatch.setitem(builder.write_site.__globals__, "PAGE", page)
    builder.write_site(tmp_path / "out", runtime)
    built = {path.name for path in (tmp_path / "out").glob("release-*/*")}
    assert built >= {path.name for path in builder.PAGE.glob("*.js")} and not built & strays


@pytest.mark.slow
def test_with_no_network_it_referees_and_answers_in_webkit(host):
    with webkit() as page:
        page.open(host.url + PATH)
        page.shows(".device", "works with no network")
        host.close()
        page.open("about:blank")
        page.open(host.url + PATH)
        page.type("[name=question]", "what is a throw-in?")
        page.tap("form:has([name=question]) button")
        page.shows(".answer", "throw-in")
        page.type(".device input[type=file]", str(EXAMPLE))
        page.shows(".stage", "3")
        Match.new(kick_off="home").save(new := host.folder / "new.toml")
        page.run("location.hash = '#/'")
        page.type(".device input[type=file]", str(new))
        page.tap('[data-die="0"][data-face="3"]')
        page.tap('[data-die="1"][data-face="4"]')
        page.shows(".prompt", "7 points")
        page.tap('[data-square="b7"]')
        page.tap('[data-square="b9"]')
        page.shows('.piece[data-at="b9"]', "5T1")
        assert page.run("return faults") == []
        page.command("/refresh")
        page.shows('.piece[data-at="b9"]', "5T1")
        stored = map(Match.loads, page.run(f"return ({STORED_TEXTS})()"))
        played = ["home roll 3 4", "home move b7 b9"]
        assert [match.entries for match in stored] == [Match.load(EXAMPLE).entries, played]


def test_the_build_leaves_other_files_alone_and_checks_its_ruleset_first(tmp_path):
    (wrong := tmp_path / "box.toml").write_text("[pitch]\nfile = 16\n")
    with pytest.raises(builder.BuildError, match="holds other files"):
        builder.build(tmp_path)
    with pytest.raises(RulesetError, match=r"box\.toml"):
        builder.build(tmp_path / "out", wrong)
    assert list(tmp_path.iterdir()) == [wrong]


def test_the_companion_needs_no_server(host, visit, tmp_path):
    page = visit(host.url + PATH)
    for selector in (".companion-tile", ".invitation button", ".form .primary", ".away .goal"):
        page.tap(selector)
    page.shows(".away .tally", "1")
    page.tap('[data-topic="out"]')
    page.tap('[data-value="3+ 1 own no"]')
    page.shows(".verdict", "Corner")
    assert Match.loads(*page.tab.evaluate(STORED_TEXTS)).entries == ["ref goal away"]
    page.tap(".consulting header button:last-child")
    page.tap(".scoreboard .more")
    with page.tab.expect_download() as download:
        page.tap("dialog .save")
    download.value.save_as(saved := tmp_path / "saved.toml")
    page.tab.goto(f"{host.url}{PATH}#/")
    choose_file(page, "Open a record", saved)
    page.shows(".away .tally", "1")
