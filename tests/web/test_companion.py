"""The companion's scoreboard, and the screen as a child's thumb works it."""

from calcio_zona import Ruleset
from tests.web.serving import key_in

TEAMS = {"home_name": "Rossi", "away_name": "Blu"}


class Board:
    def __init__(self, site, **new):
        self.http = site.http
        self.name = self.http.post("/api/scoreboards", json=TEAMS | new).json()["name"]
        self.path = f"/api/scoreboards/{self.name}"

    def shown(self):
        return self.http.get(self.path).json()

    def post(self, do, version=None, **more):
        act = {"version": version or self.shown()["version"], "request": {"do": do, **more}}
        return self.http.post(self.path, json=act)

    def do(self, do, **more):
        reply = self.post(do, **more).json()
        return reply.get("screen", reply)


def goals(board):
    return [team["goals"] for team in board["teams"]]


def test_the_score_is_an_ordinary_record_that_standings_counts(site, run):
    board = Board(site, length="first to 2")
    board.do("goal", side="away")
    assert board.do("goal", side="away")["over"]
    undone = board.do("undo")
    assert (goals(undone), undone["over"], undone["last"]) == ([0, 1], False, "Goal for Blu")
    board.do("goal", side="home")
    assert board.do("goal", side="home")["about"] == "Full time: a win for Rossi!"
    path = site.folder / board.name
    first = run(f"standings {path} --json").json["standings"][0]
    assert (first["team"], first["points"], first["goals_against"]) == ("Rossi", 3, 1)
    assert "Rossi 2-1 Blu" in run(f"show {path}").out
    assert site.http.get("/api/matches").json()["matches"][0]["companion"]


def test_a_tap_that_is_sent_twice_counts_once(site):
    board = Board(site)
    version = board.shown()["version"]
    statuses = [board.post("goal", version).status_code for _ in range(2)]
    assert statuses == [200, 409] and site.match(board.name).state.score == (1, 0)


def test_an_undo_takes_back_only_the_entry_that_its_button_named(site):
    board = Board(site)
    seen = board.do("goal", side="home")
    board.do("undo")
    board.do("goal", side="away")
    refused = board.post("undo", seen["version"])
    assert (refused.status_code, refused.json()["screen"]["last"]) == (409, "Goal for Blu")
    assert site.match(board.name).state.score == (0, 1)


def test_a_wrong_early_goal_can_be_dropped(site, run):
    board = Board(site)
    for side in ("home", "away", "home"):
        board.do("goal", side=side)
    assert "now 1-1, not 2-1" in run(f"amend {site.folder / board.name} 1 --drop").out
    assert goals(board.shown()) == [1, 1]


def test_a_mistyped_name_is_put_right(site, visit):
    board = Board(site, home_name="Rosi")
    assert "two different names" in board.do("rename", home_name=" ", away_name="Blu")["message"]
    page = visit(f"{site.lobby}#/companion/{board.name}")
    page.tap(".more")
    page.press("Correct the names")
    page.tab.get_by_label("Home's name").fill("Rossi")
    page.tap("dialog .primary")
    page.shows(".side.home .name", "Rossi")
    assert site.match(board.name).voice.names == ("Rossi", "Blu")


def test_a_new_match_is_like_the_last(site, visit):
    board = Board(site, length="2x20")
    board.do("full-time")
    page = visit(f"{site.lobby}#/companion/{board.name}")
    page.press("New match")
    page.tap("dialog .primary")
    page.shows('.clock[data-running="true"]', "/ 20:00")
    assert page.text(".side.home .name") == "Rossi"


def test_bookings_follow_a_footballer_and_his_substitute(site):
    board = Board(site)
    men = board.shown()["teams"][1]["footballers"]
    striker, keeper = (next(m["square"] for m in men if m["mark"] == x) for x in ("4A2", "2P2"))
    blue = {"side": "away", "square": striker}
    assert board.do("book", substitute="4L2", **blue)["last"] == "Yellow for 4L2, Blu"
    assert board.do("undo")["last"] is None
    board.do("book", **blue)
    team = board.do("book", **blue)["teams"][1]
    assert (team["yellow"], team["red"]) == (2, 1)
    assert "must have a keeper" in board.do("send-off", side="away", square=keeper)["message"]


def cards(board):
    home = board["teams"][0]
    return home["yellow"], home["red"], [m["booked"] for m in home["footballers"] if m["square"]]


def test_a_keeper_who_is_sent_off_is_replaced_and_his_side_is_one_short(site):
    board = Board(site)
    keeper, first, second, *_ = (m["square"] for m in board.shown()["teams"][0]["footballers"])
    board.do("book", square=keeper)
    off = board.do("book", square=keeper, leaves=first)
    assert (cards(off), off["last"]) == ((2, 1, [False] * 7), "Red for the keeper, Rossi")
    assert cards(board.do("send-off", square=keeper, leaves=second)) == (2, 2, [False] * 6)
    board.do("undo")
    assert cards(board.do("undo")) == (1, 0, [True] + [False] * 7)
    board.do("send-off", square=keeper, substitute="2P2", leaves=first)
    board.do("undo")
    assert site.match(board.name).entries == [f"ref book {keeper}"]
    assert "Only a keeper" in board.do("send-off", square=first, leaves=second)["message"]


def test_only_the_referee_changes_it_and_only_its_own_records(site):
    board = Board(site)
    change = {"version": board.shown()["version"], "request": {"do": "goal"}}
    onlooker = key_in(site.link("onlooker"))
    assert not site.http.get(board.path, headers=onlooker).json()["can_change"]
    assert site.http.post(board.path, json=change, headers=onlooker).status_code == 403
    site.record()
    change["version"] = site.seat().screen()["version"]
    assert "move by move" in site.http.post("/api/scoreboards/m.toml", json=change).text
    twins = site.http.post("/api/scoreboards", json={"home_name": "Blu", "away_name": "blu"})
    assert "two different names" in twins.text


def test_help_follows_the_records_own_rules(site):
    site.record(ruleset=Ruleset(in_words={"shot.result": "Vince il più alto."}))
    asking = {"topic": "shot", "facts": {}}
    assert site.http.post("/api/help/m.toml", json=asking).json()["quoted"] == [
        "Vince il più alto."
    ]
    assert site.http.post("/api/help", json=asking).json()["quoted"] == []


SMALL = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, a, select, summary, .checklist label")]
    .filter(node => node.checkVisibility())
    .filter(node => node.offsetWidth < 44 || node.offsetHeight < 44
        || node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > 360)
    .map(node => node.outerHTML)"""
WAYS = {
    "out": (["3+ 1 own no", "12", "plus"], "18"),
    "card": (["adrenalina", "keeper", "just-after", "base"], "No"),
    "contrast": (["out", "2", "8", "5"], "7"),
    "shot": (["5", "3", "9", "7"], "12"),
    "libero": (["bonus", "own-half"], "Ha il bonus"),
}


def test_a_match_on_a_small_phone_needs_no_typing(serve, visit):
    site = serve(lang="it")  # its words are the longer
    page = visit(site.lobby)

    def tap(selector):
        page.middle(selector)
        assert page.tab.evaluate(SMALL) == []
        page.tap(selector)

    page.tap(".lobby > .companion-tile")
    for selector in (".invitation button", ".form .primary", ".side.away .goal", ".book"):
        tap(selector)
    tap('section.home [data-mark="4C2"]')
    page.shows(".side.home .shown", "1")
    assert page.tab.evaluate("document.documentElement.scrollHeight") <= 640
    for topic, (values, said) in WAYS.items():
        before = page.taps
        tap(f'[data-topic="{topic}"]')
        for value in values:
            tap(f'.options [data-value="{value}"]')
        page.shows(".verdict:last-of-type", said)
        assert page.taps - before <= 5
        tap(".play-on")
    tap(".undo")
    tap(".undo")
    page.shows(".side.away .tally", "0")
    assert site.match(next(site.folder.glob("*.toml")).name).entries == []


def test_a_second_yellow_is_announced_and_twins_keep_a_button_each(site, visit):
    board = Board(site)
    page = visit(f"{site.lobby.partition('#')[0]}#/companion/{board.name}")

    def book(nth, *then):
        for selector in (".book", f"section.home .marks button:nth-child({nth})", *then):
            page.tap(selector)
        page.idle()
        return cards(board.shown())[:2]

    assert [book(2), book(3), book(3)] == [(1, 0), (2, 0), (2, 0)]
    page.shows(".follow-up", "already has a yellow")
    page.tap(".follow-up .sure")
    page.shows(".home .shown .red")
    assert [book(1), book(1, ".sure", '.follow-up [data-mark="4A2"]')] == [(4, 1), (5, 2)]


def test_the_match_under_way_is_never_out_of_sight(site, visit):
    page = visit(site.lobby)
    for selector in (".companion-tile", ".invitation button", ".form .primary", ".away .goal"):
        page.tap(selector)
    page.tap('[data-topic="shot"]')
    page.shows(".consulting .question")
    page.tab.go_back()
    page.until("() => !document.querySelector('dialog')")
    page.shows(".away .tally", "1")
    for selector in (".way-home", ".companion-tile", ".away .goal"):
        page.tap(selector)
    page.shows(".away .tally", "2")
    for selector in (".whistle", ".way-home", ".companion-tile"):
        page.tap(selector)
    page.shows(".invitation")


def test_the_next_question_takes_a_quick_tap_but_not_a_bounce(site, visit):
    page = visit(f"{site.lobby.partition('#')[0]}#/companion")
    page.tap('[data-topic="contrast"]')
    page.tab.evaluate("() => { pause = 0; paused += 1e6; }")  # the events' clock stands still
    page.tap('.options [data-value="2"]')
    for pause, asked in ((150, "carrier"), (300, "challenger-dice")):
        page.tab.evaluate("more => { paused += more; }", pause)
        page.tap('.options [data-value="2"]')
        assert page.has(f'[data-fact="{asked}"]')
