"""The example match, typed the short way."""

from calcio_zona import Match
from tests.scene import ROOT

# The shortest that each entry can be with its verb, and with both dice of each roll.
WITH_VERBS = """
5 4; 2 3
sub e4 4L2 pay base base base; draw 01l; 6 5; move g11g15; play scatto g15; move g15g19; tira g23
5 4; 3 3; play adrenalina
draw 01l; 3 3-; pass f21; move e19f21; end
draw 01l; 2 3; move g19f20; tackle f20; 3 2; 4 4; play palla-fuori
taker b7; place f20h20; place j19i20; draw 01l; 1 2+; cross h20; play tiro-al-volo; tira h23
6 4; 3 4
away play base-move; 4 4; move h12h8; pass b8; end
draw 01l; 2 3; move b7b8; move b8b12; end
draw 01l; 3 3; move b16b13; tackle b13; 2 3; 4 4; play palla-fuori
taker b13; place h8f7; place e4f6; draw 01l; 4 3; pass f7; play tiro-ad-effetto; tira g0; 6 5; 4 3
draw base; 3 3; move g11g15; end
2 4; move h14g14; tackle g14; 5 4; 2 3; home play ricontrasta; 2 2; 5 3
ref book g14:a late tackle
end
5 4; move g15g19; tira g23; 5 5; 2 4
6 6; move h12h8; tira h0; 3 3; 4 4
6 5+; pass g9; move g9g11; end
1 2; move g12f12; end
6 6; move g11g15; tira g23; 6 4; 3 2; done
""".strip()

SHORT = """
5 4; 2 3
e4 4L2 3 base; 01l; 6 5; g11g15; sca g15; g15g19; g23; 5 4; 3 3; adr
01l; 3 3-; pass f21; e19f21; end
01l; 2 3; g19f20; f21; 3 2; 4 4; pal
b7; f20h20; j19i20; 01l; 1 2+; a22h20; vol; h23; 6 4; 3 4
away base-m; 4 4; h12h8; pass b8
01l; 2 3; b7b8; b8b12
01l; 3 3; b16b13; b12; 2 3; 4 4; pal
b13; h8f7; e4f6; 01l; 4 3; a12f7; eff; g0; 6 5; 4 3
draw base; 3 3; g11g15; end
2 4; h14g14; g15; 5 4; 2 3; home ric; 2 2; 5 3; book g14:a late tackle
end
5 4; g15g19; g23; 5 5; 2 4
6 6; h12h8; h0; 3 3; 4 4
6 5+; g0g9; g9g11
1 2; g12f12; end
6 6; g11g15; g23; 6 4; 3 2; done
""".strip()

EXAMPLE = Match.load(ROOT / "examples/match.toml")


def typed(text):
    match = Match.new(
        home=EXAMPLE.setup.home, away=EXAMPLE.setup.away, ruleset=EXAMPLE.start.ruleset
    )
    match.enter(text)
    return match


def keys(text):
    """Every character, and one Enter or semicolon after each entry."""
    return len(text.replace("; ", ";")) + 1


def test_both_ways_reach_the_example_record():
    assert typed(WITH_VERBS).entries == EXAMPLE.entries
    short = typed(SHORT)
    # With no points left, the next roll or draw stands for `end`.
    said = [
        entry
        for entry, ruled in zip(EXAMPLE.entries, EXAMPLE.history, strict=True)
        if not (entry.endswith(" end") and ruled.at.points == 0)
    ]
    assert (short.entries, short.state) == (said, EXAMPLE.state)


def test_the_short_way_takes_at_most_three_fifths_of_the_keys():
    assert keys(SHORT) <= 0.6 * keys(WITH_VERBS)
