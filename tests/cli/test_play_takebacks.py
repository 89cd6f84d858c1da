"""`undo` in `play` goes back to the person's last choice, and no further."""

from calcio_zona import Match


def test_a_resignation_is_taken_back_alone(run):
    run("play g.toml --seed 2", stdin="hint\n\n" * 3)
    before = Match.load("g.toml").entries
    out = run("play g.toml", stdin="resign\nundo\n").out
    assert Match.load("g.toml").entries == before and "Taken back: home resigns." in out


def test_the_referee_s_entry_is_not_taken_back(run):
    run("play g.toml --seed 2", stdin="hint\n\n" * 3)
    run("do g.toml 'ref score 0 1'")
    done = run("play g.toml", stdin="undo\n")
    assert done.status == 2 and "only the referee can undo" in done.err
    assert Match.load("g.toml").entries[-1] == "ref score 0 1"


def test_a_line_up_that_was_left_open_is_not_given_up(run):
    match = Match.new(deal=True, seed=2, clock=True)
    match = Match(match.record.with_setup(bot="greedy", bot_side="away"))
    match.enter("home place b7 b8")
    match.save("g.toml")
    run("play g.toml", stdin="m7 m8\n")
    assert Match.load("g.toml").entries == ["home place b7 b8", "home place m7 m8"]
