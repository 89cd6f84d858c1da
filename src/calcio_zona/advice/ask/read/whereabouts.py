"""Reading from a question where the carrier stands when palla fuori is played."""

from typing import Final, NamedTuple

from calcio_zona.advice.ask.read.question_terms import QuestionTerms

_ORDINALS: Final = {"first": 1, "second": 2, "third": 3, "adjacent": 1}
_OWNERS: Final = "my his own opponent other attack defend"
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


def asker_plays(words: QuestionTerms) -> bool:
    """As in "I play", "can I use" or "gioco"."""
    return any(
        words[at].words in ("gioco", "uso", "calo")
        or words[words.past(at, "may after", -1)].words in ("i", "ho")
        or words[at - 1].words == "posso"
        for at in words.find("play")
    )


def asker_has_the_ball(words: QuestionTerms) -> bool:
    """As in "I have the ball" or "ho palla"."""
    return any(
        words[at].words.startswith(("ho ", "avevo ")) or words.is_(at - 1, "me")
        for at in words.find("carrier")
    )


def _asker_carries(words: QuestionTerms) -> bool | None:
    """Whether the carrier is the asker's, if all that the question says agrees on it."""
    signs = {True} if asker_has_the_ball(words) else set()
    if words.has("play") and (words.has("me") or asker_plays(words)):
        signs.add(not asker_plays(words))
    for at in words.find("footballer"):
        if words.is_(at - 1, "my his"):
            tackle = words[words.past(at, "got")]
            tackles = tackle.concept == "contrast" and not tackle.words.endswith(("ed", "ato"))
            signs.add(words.is_(at - 1, "my") != tackles)
    for at in words.find("me him"):
        placed = words[at + 1].number or words.is_(at + 1, "attack first second carrier")
        if placed and words[at].words not in ("mi", "him", "me"):
            signs.add(words.is_(at, "me"))
    return signs.pop() if len(signs) == 1 else None


def _end(words: QuestionTerms) -> str | None:
    """Whose goal line it is. "My" and "his" turn on which coach has the ball."""
    owners: set[str] = set()
    for line in words.find("goal-line"):
        around = range(
            words.past(line, _OWNERS, -1) + 1, words.past(line, f"{_OWNERS} goal me him")
        )
        reach = words[line].place + len(words[line].words.split()) + 2
        owners |= {
            words[at].concept
            for at in around
            if words.is_(at, _OWNERS)
            and words[at].place <= reach
            and (at < line or words[at].place < reach - 2 or _ends_the_phrase(words, at))
        }
    last = len(words.terms) - 1
    if words.is_(last, "own other") and words[last - 1].number:
        owners.add(words[last].concept)  # "touchline 2, goal line 1, own"
    mine = _asker_carries(words)
    if len(owners & {"attack", "defend"}) == 1 and not owners & {"my", "his", "opponent"}:
        return "other" if "attack" in owners else "own"
    if "my" in owners:
        return None if mine is None or "his" in owners else "own" if mine else "other"
    if owners in ({"own"}, {"his"}, {"his", "own"}):
        if "his" not in owners or mine is False or not words.has("me my"):
            return "own"
        # After "my defender", "his" may be that footballer's or the other coach's.
        if any(words.is_(at - 1, "my") for at in words.find("footballer")):
            return "own" if mine and "own" in owners else None
        return "other" if mine and "own" not in owners else None
    if owners in ({"opponent"}, {"other"}):
        # "The opponent is 1 from the opponent's line" is his own.
        return "other" if mine or (mine is None and len(words.find("opponent")) <= 1) else None
    return None


def _ends_the_phrase(words: QuestionTerms, at: int) -> bool:
    """Whether a word after "goal line" describes it, rather than starting the next clause."""
    following = words.past(at, "own")
    return words.is_(following, "goal") or not words.is_(following, "play footballer carrier")
