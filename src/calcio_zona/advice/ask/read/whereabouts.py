"""Reading from a question where the ball is: how far from each line, or in which half."""

from typing import Final, NamedTuple

from calcio_zona.advice.ask.read.question_terms import QuestionTerms

_ORDINALS: Final = {"first": 1, "second": 2, "third": 3, "adjacent": 1}
_OWNERS: Final = "my his own opponent other attack defend"
_ENDS: Final = {
    frozenset({"own"}): "own",
    frozenset({"his", "own"}): "own",
    frozenset({"defend"}): "own",
    frozenset({"attack"}): "other",
    frozenset({"other"}): "other",
}
_BETWEEN: Final = f"square rank distance from only both {_OWNERS}"


class Whereabouts(NamedTuple):
    touchline: int | None
    goal_line: int | None
    end: str | None  # "own" or "other", for the carrier


def whereabouts(words: QuestionTerms) -> Whereabouts:
    lines = words.find("line")
    # "Touchline 2, goal line 1", or the commoner "2 from the touchline".
    ahead = {line: words.past(line, f"distance {_OWNERS} goal") for line in lines}
    behind = {line: _figure_before(words, line) for line in lines}
    labelled = lines and behind[lines[0]] is None and all(words[at].number for at in ahead.values())
    found: dict[str, set[int]] = {"touchline": set(), "goal-line": set(), "": set()}
    for line in lines:
        if (distance := words[ahead[line]].number if labelled else behind[line]) is not None:
            which = words[line].concept if words[line].concept in found else ""
            both = not which and words.is_(line - 1, "both")
            for name in ("touchline", "goal-line") if both else (which,):
                found[name].add(distance)
    if found["goal-line"] and not found["touchline"]:
        found["touchline"] = found[""]
    if any(len(distances) > 1 or 0 in distances for distances in found.values()):
        return Whereabouts(None, None, None)
    touchline, goal_line = (min(found[name], default=None) for name in ("touchline", "goal-line"))
    return Whereabouts(touchline, goal_line, _end(words))


def half(words: QuestionTerms) -> str | None:
    """The half of a restart, if the one who takes it says "in my own half"."""
    mine = [at for at in words.find("half") if words.is_(words.past(at, "own", -1), "my")]
    is_plain = mine and words.has("me") and not words.has("not him his opponent outside")
    return "own-half" if is_plain else None


def _figure_before(words: QuestionTerms, line: int) -> int | None:
    at = words.past(line, _BETWEEN, -1)
    if words.is_(at, "adjacent") and words.is_(at - 1, "square"):  # "the second square next to"
        at = at - 2 if words.is_(at - 2, "first second third") else at
    if words.is_(at - 1, "or") and (words[at - 2].number or words.is_(at - 2, "first second")):
        return None
    one = words.is_(at, "a") and words.is_(at + 1, "square")
    if one or (words[at].words == "prima" and words.is_(at + 1, "from")):
        return 1
    return _ORDINALS.get(words[at].concept, words[at].number)


def _end(words: QuestionTerms) -> str | None:
    """Whose goal line it is, if that is said of the carrier. "My" and "his" could be either's."""
    owners: set[str] = set()
    for line in words.find("goal-line"):
        before = range(words.past(line, _OWNERS, -1) + 1, line)
        owners |= {words[at].concept for at in before}
        after = words.past(line, "goal him")
        if words.is_(after, "attack defend") and words[after].clause == words[line].clause:
            owners.add(words[after].concept)
    last = len(words.terms) - 1
    if words.is_(last, "own other") and words[last - 1].number:
        owners.add(words[last].concept)  # "touchline 2, goal line 1, own"
    return _ENDS.get(frozenset(owners))
