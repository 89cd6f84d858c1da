"""A report's labels and numbers in the reader's language, for its tables and its plot."""

from collections.abc import Iterator

from calcio_zona.model.state import Restart
from calcio_zona.sentences import study_text, term_text
from calcio_zona.simulation.report import Report
from calcio_zona.simulation.statistics import Estimate
from calcio_zona.text.voice import Voice


def heading(voice: Voice, report: Report) -> str:
    study = report.study
    a, b = (f"{each.name} {each.line_up}".strip() for each in (study.a, study.b))
    return voice(study_text.SIMULATE_HEADING, n=len(report.outcomes), a=a, b=b, seed=study.seed)


def shown(report: Report) -> list[str]:
    """The measures to list. Shots stand by side, and free kicks and penalties only if any came."""
    reports = [report, *filter(None, [report.compared])]
    keys = (
        key
        for each in reports
        for key, estimate in each.measures.items()
        if estimate.value or key not in ("restart:free-kick", "restart:penalty")
    )
    return [key for key in dict.fromkeys(keys) if key != "shots"]


def cautions(voice: Voice, report: Report) -> Iterator[str]:
    """What never happened, or happened unasked, and so limits what the figures can show."""
    first = [*_cautions(voice, report)]
    yield from first
    if (other := report.compared) is not None:
        new = (said for said in _cautions(voice, other) if said not in first)
        yield from (voice(study_text.WHEN_COMPARED, text=said) for said in new)
        if not report.matches_changed_in(other).value:
            yield voice(study_text.NO_DIFFERENCE)
    if idle := [
        card for card in report.denied if not any(report.outcomes.column(f"a_card:{card}"))
    ]:
        yield voice(study_text.UNPLAYED_BY_A, text=[*map(voice.card, idle)])


def _cautions(voice: Voice, report: Report) -> Iterator[str]:
    if report.unplayed:
        yield voice(study_text.UNPLAYED, text=[*map(voice.card, report.unplayed)])
    game = report.study.ruleset.game
    for role in dict.fromkeys(mark.role for mark in game.called_up):
        for letter in "ab":
            if count := sum(map(bool, report.outcomes.column(f"{letter}_sub:{role}"))):
                facts = {"n": count, "most": len(report.outcomes), "role": game.roles[role].name}
                yield voice(study_text.BROUGHT_ON, who=letter.upper(), **facts)


def telling(report: Report) -> tuple[str, str]:
    """The measures that sum up a variant. Between equals, no rule favours A or B."""
    return "turns", "shots" if report.study.a == report.study.b else "goal_difference"


def label(voice: Voice, measure: str) -> str:
    kind, _, name = measure.partition(":")
    if kind == "card":
        return voice.card(name)
    return voice(term_text.RESTARTS[Restart(name)] if name else study_text.MEASURES[measure])


def figure(voice: Voice, estimate: Estimate | None, percent: bool = False) -> str:
    """Such as "48% (41..55)". An interval keeps enough places for its ends to differ."""
    if estimate is None:
        return "-"
    value, *ends = (x * (100 if percent else 1) for x in estimate if x is not None)
    width = ends[1] - ends[0] if ends else 0
    size = max(abs(each) for each in (value, *ends))
    places = 0 if percent or abs(value) >= 20 else 1 if size >= 10 else 2
    while 0 < width < 2 * 10**-places:
        places += 1
    # Adding zero turns a rounded -0.0 into 0.0.
    text = voice.decimal(round(value, places) + 0.0, places)
    places = 0 if width >= 20 else places
    if percent:
        text += "%"
    interval = "..".join(voice.decimal(round(end, places) + 0.0, places) for end in ends)
    return f"{text} ({interval})" if ends else text
