"""One clock, in the record, for the companion and for every seat of a match."""

from datetime import UTC, datetime, timedelta

import pytest

from calcio_zona import Match, Ruleset
from calcio_zona.referee import log
from calcio_zona.web import clock
from calcio_zona.web.companion import scoreboard
from calcio_zona.web.requests import NewScore, ScoreChange, SetClock
from tests.web.test_companion import TEAMS, Board

NOON = datetime(2027, 3, 14, 12, tzinfo=UTC)
OPEN = {"home": "4A2@g10", "away": "3D2@b20", "ball": "g10", "turn": "home", "points": 5}


class Table:
    """A companion's match that began at noon. It is saved and read again at every step."""

    def __init__(self, length="2x30"):
        self.match = scoreboard.new_match(NewScore(**TEAMS, length=length), Ruleset(), NOON)

    def at(self, minute, do=None, **more):
        now = NOON + timedelta(minutes=minute)
        if do in ("start", "stop"):
            scoreboard.change(self.match, SetClock(do="clock", running=do == "start", **more), now)
        elif do:
            scoreboard.change(self.match, ScoreChange(do=do), now)
        self.match = Match.loads(self.match.dumps())
        shown = clock.read(self.match, now)
        return shown and (shown["seconds"] / 60, shown["running"])


def test_it_runs_from_the_start_and_stops_for_half_time():
    at = Table().at
    assert [at(0), at(3, "start"), at(4, "goal")] == [(0, True), (3, True), (4, True)]
    assert [at(5, "undo"), at(10, "stop"), at(20)] == [(5, True), (10, False), (10, False)]
    assert [at(20, "start"), at(41, "half-time"), at(42)] == [(10, True), (0, False), (0, False)]
    assert [at(50, "start"), at(52), at(82, "full-time")] == [(0, True), (2, True), None]


def test_a_whistle_that_is_undone_was_never_blown():
    at = Table().at
    assert [at(31, "half-time"), at(31, "start"), at(32, "undo")][-1] == (32, True)
    assert [at(33, "half-time"), at(40, "goal"), at(41)] == [(0, False), (0, True), (1, True)]
    assert [at(70, "full-time"), at(71, "undo")] == [None, (31, True)]


def test_a_length_with_no_halves_goes_on_from_half_time():
    at = Table("90 minutes").at
    assert [at(45, "half-time"), at(60, "start"), at(61)] == [(45, False), (45, True), (46, True)]


def test_an_undo_or_an_amendment_from_elsewhere_leaves_it_alone():
    table = Table()
    table.at(1, "goal"), table.at(2, "goal"), table.at(5, "stop")
    table.match.amend(1, drop=True)
    table.match.undo()
    assert table.at(9) == (5, False)
    assert not any("clock" in note for notes in log.notes(table.match).values() for note in notes)


def test_it_obeys_after_the_device_is_set_back_an_hour():
    at = Table().at
    assert [at(-55), at(-55, "start", seconds=300), at(-54)] == [(0, False), (5, True), (6, True)]
    assert [at(-53, "stop"), at(10)] == [(7, False), (7, False)]


def test_of_the_many_notes_of_a_format_3_record_the_newest_counts():
    table = Table()
    table.match = Match.new(length="2x30", kick_off="home")
    table.match.enter(
        "# Kept on the companion screen, which tracks no squares.",
        "ref score 1 0",
        "# clock: half 1, 10:00, stopped at 2027-03-14T12:10:00.000+00:00",
        "# clock: half 1, 00:00, running at 2027-03-14T12:00:00.000+00:00",
    )
    assert [table.at(20), table.at(20, "start"), table.at(21, "goal")][::2] == [
        (10, False),
        (11, True),
    ]
    assert table.match.state.score == (2, 0) and table.match.dumps().count("# clock") == 1


def test_on_the_match_page_each_half_begins_with_its_first_roll(site):
    site.record(length="2x30")
    seat = site.seat()
    entries = ("place b7 b8", "3 4", "half-time", "away done", "3 4", "full-time")
    shown = [seat.enter(entry)["screen"]["clock"] for entry in entries]
    assert [each and each["running"] for each in shown] == [False, True, False, False, True, None]
    assert seat.do("undo")["screen"]["clock"]["running"]
    assert site.seat("onlooker").screen()["clock"]["limit"] == 30 * 60


@pytest.mark.parametrize(
    ("length", "whistle"), [("45 minutes", "ref full-time"), ("2x45", "ref half-time away")]
)
def test_between_friends_the_turn_in_which_time_runs_out_is_the_last(site, length, whistle):
    site.record(position=OPEN, length=length, deal=True, seed=1)
    home = site.seat("home")
    assert home.enter("g10 g11")["screen"]["clock"]["running"]
    assert home.do("clock", running=True, seconds=9999)["screen"]["clock"]["seconds"] < 60
    site.seat().do("clock", running=True, seconds=45 * 60)
    home.enter("g11 g12")
    assert site.match().entries[-1] == "home move g11 g12"
    home.enter("end")
    assert site.match().entries[-1] == whistle


def test_a_stopped_clock_ends_nothing(site):
    site.record(position=OPEN, length="45 minutes", deal=True, seed=1)
    site.seat().do("clock", running=True, seconds=45 * 60)
    assert not site.seat("away").do("clock", running=False)["screen"]["clock"]["running"]
    assert not site.seat("home").enter("end")["screen"]["over"]


SHIFT_THE_DATE = "minutes => { const now = Date.now; Date.now = () => now() + minutes * 60_000; }"
COUNT_WAKE_LOCKS = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
"""


def test_it_survives_a_reload_a_sleeping_phone_and_a_date_set_back(site, visit):
    board = Board(site, length="2x20")
    page = visit(f"{site.lobby}#/companion/{board.name}")
    page.tab.add_init_script(COUNT_WAKE_LOCKS)
    page.tab.reload()
    page.until("() => locks === 1")
    # While a phone sleeps, no timer fires and the date moves on.
    page.tab.evaluate(SHIFT_THE_DATE, 21)
    page.shows('.clock[data-up="true"]', "21:")
    with page.tab.expect_response(lambda reply: reply.request.method == "POST"):
        page.tab.evaluate(SHIFT_THE_DATE, -60)
    page.tap(".stopwatch")
    page.shows(".stopwatch .resume")
    assert page.text(".clock").startswith("21:") and board.shown()["clock"]["seconds"] // 60 == 21
    page.until("() => locks === 0")
    page.tap(".whistle")
    page.tap(".kick-off")
    page.shows('.clock[data-running="true"]', "00:")


def test_a_match_in_halves_is_started_and_its_clock_set_on_the_page(site, visit):
    page = visit(site.lobby)
    page.press("Referee a match")
    page.tab.get_by_label("Another length").fill("2x30")
    page.tap("dialog .primary")
    page.tap(".bar > button")
    page.press("Set the clock")
    page.tab.get_by_label("Minutes played").fill("14")
    page.tap("dialog .primary")
    page.shows(".facts .clock", "14:00 / 30:00")
