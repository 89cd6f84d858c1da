import re
from pathlib import Path

import pytest

from calcio_zona import Rule, Ruleset
from calcio_zona.render.sheet import sheet
from calcio_zona.text.voice import Voice


def page(lang="en", **tables):
    return sheet(Ruleset(**tables).game, Voice(lang)).html


@pytest.mark.parametrize(("lang", "unofficial"), [("en", "unofficial"), ("it", "non ufficiale")])
def test_a_sheet_stands_alone_and_gives_credit(lang, unofficial):
    html = page(lang)
    assert all(words in html for words in ("Sergio Fersini", "SerferGiochi", unofficial))
    assert html.count("<svg") == 3 and not re.search(r"<script|<link|src=|href=|url\(", html)
    assert "Palla fuori \u00d77" in html and "Adrenalina \u00d72" in html


def test_a_sheet_says_whose_each_rule_is():
    assert "passes first.*" in page() and "costs nothing.†" in page()
    assert "a shot costs no points.</p>" in page()
    assert "costs three cards too.●" in page(readings={"libero_off": "paid"})
    assert "costs nothing.●" in page(box={"confirmed": ["readings.libero_off"]})
    assert "passes first.*" in page(goal_kick={"bonus": 6})
    assert "passes first.●" in page(box={"confirmed": ["goal-kick.procedure"]})


def test_the_picture_of_the_ball_going_out_letters_only_the_two_outer_squares():
    first = page().split("<svg")[1]
    # Of files a to e and ranks 1 to 7, the corners are b1, and c, d and e on ranks 1 and 2.
    assert (first.count(">C<"), first.count(">T<")) == (7, 13)


def test_a_users_text_stays_text():
    html = page(rules=[Rule("mine", "<script>alert(1)</script> & co")])
    assert "&lt;script&gt;alert(1)&lt;/script&gt; &amp; co" in html and "<script" not in html


def test_a_sheet_replaces_only_an_earlier_sheet(run):
    assert [run(f"rules --sheet s.html --lang {lang}").status for lang in ("en", "it")] == [0, 0]
    assert 'lang="it"' in Path("s.html").read_text("utf-8")
    Path("mine.html").write_text("<!DOCTYPE html>\n<p>mine")
    assert run("rules --sheet mine.html").status == 2
    assert Path("mine.html").read_text().endswith("mine")
    assert run("rules offside --sheet t.html").status == 2 and not Path("t.html").exists()
