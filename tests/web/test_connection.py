"""The served page on a phone that sleeps, loses its network, or may store nothing."""

from tests.web.page import PHONE, Page

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
    window.clicks = 0;
    addEventListener("click", () => clicks++, true);
"""
# Nothing comes back on a connection that was open when the phone went to sleep.
DEAD_CONNECTIONS = """() => {
    window.liveFetch = fetch;
    window.fetch = (_, {signal}) => new Promise((_, reject) => (signal.onabort = reject));
}"""
SLEEP_OR_WAKE = """async hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise(resolve => setTimeout(resolve, 100));
}"""


def test_a_phone_that_has_slept_twice_shows_the_board_as_it_stands(site, visit):
    site.record()
    page = visit(site.link())
    page.tab.evaluate(DEAD_CONNECTIONS)
    for hidden in (True, False, True):
        page.tab.evaluate(SLEEP_OR_WAKE, hidden)
    site.seat().enter("roll 3 4")
    page.tab.evaluate("() => { window.fetch = liveFetch }")
    page.tab.evaluate(SLEEP_OR_WAKE, False)
    page.shows('.stage[data-count="1"]')


def test_a_question_is_answered_when_the_referee_is_back(site, visit):
    page = visit(site.lobby)
    page.context.set_offline(True)
    page.tab.locator("[name=question]").fill("what is a throw-in?")
    page.tab.keyboard.press("Enter")
    page.shows("#offline", "Trying again")
    page.context.set_offline(False)
    page.shows(".answer", "throw-in")
    page.shows("#offline:empty")


def test_the_page_works_where_it_may_store_nothing(site, browser, monkeypatch):
    monkeypatch.setattr("tests.web.page._BEFORE_THE_PAGE", BLOCKED)
    site.record()
    with browser.new_context(**PHONE) as context:
        page = Page(context, site.link())
        page.roll(3, 4)
        page.shows('.stage[data-count="1"]')
        page.tab.goto(f"{site.lobby}#/sketch")
        page.shows(".cell")
        page.tab.goto(f"{site.lobby}#/")
        page.tab.get_by_role("button", name="Italiano").click()
        page.tab.get_by_role("button", name="English").wait_for()
        assert page.faults == []
