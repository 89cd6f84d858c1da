"""Scores `ask` on sets of labelled questions: `python -m tests.advice.scoring [-v] FILE...`"""

import re
import sys
import tomllib
from collections import Counter
from pathlib import Path

from calcio_zona.advice.ask.asking import ask

SETS = sorted((Path(__file__).parent / "questions").glob("*.toml"))
# Sets 0 to 5 were labelled before these rules were split off, so each counts as its parent there.
SPLIT_FROM = {
    "out.band-how": "out.band",
    "match.default-length": "match.length",
    "match.bookings": "referee.correction",
    "sub.free": "sub.when",
    "zone.keeper": "zone.bonus",
    "shot.distance": "shot.target",
}


def questions(*paths):
    for path in map(Path, paths):
        for question in tomllib.loads(path.read_text("utf-8"))["q"]:
            if path.stem in [f"set{n}" for n in range(6)]:
                parents = question["rules"]
                question["rules"] += [new for new, old in SPLIT_FROM.items() if old in parents]
            yield question


def marks(question):
    """For each measure that applies to a question, whether the reply meets it."""
    reply = ask(question["text"], lang=question["lang"])
    right = [each.rule in question["rules"] for each in reply.answers]
    if not question["rules"]:
        found = {"gap admitted": not reply.covered}
    else:
        found = {"right first": any(right[:1]), "right shown": any(right)}
        found["not denied"] = reply.covered
        found["not denied flatly"] = reply.covered or bool(reply.nearest)
    if "says" in question:
        found["number given"] = bool(re.search(rf"\b{question['says']}\b", reply.opening))
        if reply.worked is not None:
            found["number right, where one is given"] = found["number given"]
    verdict = re.match(r"(Yes|Sì|No)\. ", reply.message)
    if "yes" in question:
        found["yes or no given"] = bool(verdict)
    if verdict:
        is_right = question["yes"] == (verdict[1] != "No") if "yes" in question else any(right)
        found["yes or no right, where one is given"] = is_right
    if "about" in question and reply.consultation is not None:
        found["consultation ends in three choices"] = longest(reply.consultation) <= 3
    return reply, found


def longest(asked):
    """The most choices that a consultation can take."""
    if (need := asked.question) is None:
        return 0
    return 1 + max(longest(asked.choosing(need.fact, value)) for value in need.values)


def main(arguments):
    asked, met, shown = Counter(), Counter(), Counter()
    for question in questions(*([a for a in arguments if a != "-v"] or SETS)):
        reply, found = marks(question)
        asked.update(found.keys())
        met.update(measure for measure in found if found[measure])
        shown[len(reply.answers)] += reply.covered
        missed = [
            measure for measure in found if not found[measure] and measure != "yes or no given"
        ]
        if "-v" in arguments and (missed or reply.worked is not None):
            print(missed, question["text"], question["rules"], repr(reply), reply.opening)
    for measure, count in asked.items():
        print(f"{measure}: {met[measure]} of {count} ({met[measure] / count:.0%})")
    print(f"statements shown: {sum(n * k for n, k in shown.items()) / shown.total():.1f} a reply")


if __name__ == "__main__":
    main(sys.argv[1:])
