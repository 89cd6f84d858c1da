"""A takeback lists what goes, needs the other coach, and leaves the referee's entries alone."""

import pytest

from calcio_zona import FileError, Match
from calcio_zona.sentences import error_text
from calcio_zona.web import folder

OPEN = {"home": "4A2@g10", "away": "3D2@b20", "ball": "g10", "turn": "home", "points": 5}
OPEN |= {"away_hand": "base-move"}


@pytest.fixture
def coaches(site):
    site.record("g10 g11", position=OPEN, deal=True, seed=1)
    return site.seat("home"), site.seat("away")


@pytest.mark.parametrize(
    ("answer", "left", "told"), [("disagree", 1, "Away declined"), ("agree", 0, "Away agreed")]
)
def test_the_asker_is_told_the_answer(site, coaches, answer, left, told):
    home, away = coaches
    assert "You have asked away" in home.do("undo")["screen"]["question"]["text"]
    assert home.post("agree").status_code == 403 and len(site.match().entries) == 1
    assert "question" not in away.do(answer)["screen"]
    assert len(site.match().entries) == left and told in home.screen()["notice"]
    assert away.post("agree").status_code == home.post("redo").status_code == 403
    assert "notice" not in home.enter("end")["screen"]


def test_the_question_lists_all_that_goes_and_no_hidden_card(site, coaches):
    home, away = coaches
    home.enter("end")
    with Match.edit(site.folder / "m.toml") as match:
        match.enter("draw 01l", "roll 3 4", "b20 b19")
    card = site.match().entries[2].split()[-1].replace("-", " ").capitalize()
    own = home.do("undo")["screen"]["question"]["list"]
    listed = away.screen()["question"]["list"]
    assert len(own) == len(listed) == 4 and "3 + 4" in listed[2] and "b19" in listed[3]
    assert card in listed[1] and card not in own[1]
    away.do("agree")
    assert site.match().entries == ["home move g10 g11"]


@pytest.mark.parametrize(
    ("decree", "told"),
    [
        ("ref book g11", "a yellow card for the footballer on g11"),
        ("ref full-time", "the final whistle"),
        ("ref allow home move g11 g19", "from g11 to g19, by the referee's leave"),
    ],
)
def test_it_never_takes_the_referee_s_entry(site, coaches, decree, told):
    home, away = coaches
    home.do("undo")
    site.seat().enter(decree)
    assert all("lapsed" in coach.screen()["notice"] for coach in coaches)
    assert away.post("agree").status_code == 403 and told in home.do("undo")["message"]
    assert site.match().entries == ["home move g10 g11", decree]


@pytest.mark.parametrize(("who", "ending"), [(0, "withdraw"), (1, "disagree")])
def test_it_can_be_asked_again(coaches, who, ending):
    home, away = coaches
    home.do("undo")
    coaches[who].do(ending)
    version = away.screen()["version"]
    home.do("undo")
    assert "Home asks" in away.screen(after=version)["question"]["text"]


def test_a_request_outlasts_all_that_changes_no_entry(site, coaches, monkeypatch):
    def full_disk(path, *_, **__):
        raise FileError(error_text.FILE_WRITE, path=path, why="No space left")

    home, away = coaches
    home.do("undo")
    with Match.edit(site.folder / "m.toml") as match:
        match.comment("it is raining")
    assert away.post("undo").status_code == away.post("withdraw").status_code == 403
    monkeypatch.setattr(folder, "MAX_OPEN", 1)
    site.record(name="other.toml")
    site.seat(name="other.toml").screen()
    with monkeypatch.context() as patch:
        patch.setattr("calcio_zona.storage.files.write_text", full_disk)
        assert away.post("agree").status_code == 422
    assert away.do("agree")["done"] and site.match().entries == []


def test_against_a_bot_a_resignation_is_taken_back_alone(site):
    site.record("g10 g11", "home resign", position=OPEN, deal=True, seed=1, bot="greedy")
    assert site.seat().do("undo")["screen"]["notice"] == "Taken back: home resigns."
    assert site.match().entries == ["home move g10 g11"]


def test_on_the_page_a_question_stays_until_it_is_answered(site, coaches, visit):
    home, away = (visit(site.link(side)) for side in ("home", "away"))
    home.press("Undo")
    away.shows(".panel .list", "g11")
    away.tab.keyboard.press("Escape")
    away.square("b20")
    away.tab.reload()
    away.shows(".panel .list", "g11")
    away.press("Decline")
    home.shows(".said", "Away declined")
    home.press("Undo")
    away.shows(".panel .list", "g11")
    away.press("Agree")
    home.shows('.ball[data-at="g10"]')


def test_a_request_lapses_when_an_earlier_entry_is_amended(site):
    site.record("roll 3 4", "g11 g12")
    home = site.seat("home")
    assert "question" in home.do("undo")["screen"]
    assert site.seat().do("amend", n=1, new={"do": "enter", "text": "5 2"})["done"]
    assert "lapsed" in home.screen()["notice"]


@pytest.mark.parametrize("word", ["resign", "abbandona"])
def test_a_coach_who_resigns_need_not_name_his_side(site, coaches, word):
    assert coaches[1].enter(word)["done"]
    assert site.match().entries[-1] == "away resign"
