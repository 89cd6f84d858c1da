"""A position's line, as people hand it to a command or keep it in a record."""

import re
from pathlib import Path

import pytest

from calcio_zona import ImpossiblePosition, Match, RecordError, format_position, sketch

STATE = sketch(home="4A2@g19", ball="g19", points=7)
LINE = format_position(STATE)
MISFIT = LINE.replace("due spend", "due before-roll")


@pytest.mark.parametrize("form", ["{}", '"{}"', "'{}'", "\u201c{}\u201d", " `{}`\r\n"])
def test_a_line_is_read_in_quotes_and_from_a_file(run, form):
    plain = run("odds --position", LINE, "shoot g23")
    Path("L").write_text(form.format(LINE.replace("; ball", ";\nball")), "utf-8")
    assert plain.status == 0
    assert run("odds --position", form.format(LINE), "shoot g23") == plain
    assert run("odds --position L", "shoot g23") == plain


def saved_by_0_2(line):
    text = Match.new(position=LINE).dumps().replace(LINE, line)
    return re.sub("check = .*\n", "", text).replace("format = 4", "format = 2")


def test_a_record_opens_from_a_line_that_would_be_refused_if_typed():
    with pytest.raises(ImpossiblePosition, match="does not fit the field `points`"):
        Match.new(position=MISFIT)
    old = Match.loads(saved_by_0_2(MISFIT))
    again = Match.loads(old.dumps())
    assert format_position(old.state) == format_position(again.state) == MISFIT
    restarted = Match.loads(Match.new(position=old.state).dumps()).state
    assert format_position(restarted) == MISFIT
    assert restarted.ruleset.to_dict() == old.state.ruleset.to_dict()


def test_a_record_is_refused_if_nothing_can_be_played_from_its_line():
    with pytest.raises(RecordError, match="what is due has its reason"):
        Match.loads(saved_by_0_2(LINE.replace("due spend", "due duel-roll")))
