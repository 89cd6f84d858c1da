"""Fits the search's weights to the sets of questions: `python -m tests.advice.fitting`.

It is a logistic regression from a question's concepts to its rules. Run it after changing the
lexicon, or adding a set.
"""

import json
import sys
from pathlib import Path

import numpy as np

from calcio_zona import Ruleset
from calcio_zona.advice.ask.find import leaning, search
from calcio_zona.advice.ask.lexicon.terms import language_of, without_names
from tests.advice.scoring import SETS, questions

ROUNDS, STEP, SHRINKING = 150, 0.5, 0.5
LEAST = 2  # tenths: a smaller weight is left out


def fitted(paths):
    game, examples = Ruleset().game, []
    for question in questions(*paths):
        lang = language_of(question["text"], question["lang"])
        book = search.index(game, lang)
        terms = book.read(without_names(question["text"], lang, book.other_words))
        examples.append((leaning.features(terms), question["rules"] or [leaning.NO_RULE]))
    rules = [*game.rules, leaning.NO_RULE]
    names = sorted({name for found, _ in examples for name in found})
    has = np.array([[name in found for name in names] for found, _ in examples], float)
    is_right = np.array([[rule in right for rule in rules] for _, right in examples], float)
    table, squares = np.zeros((2, len(names), len(rules)))
    for _ in range(ROUNDS):  # AdaGrad, towards any of a question's right rules
        chances = shares(np.exp(has @ table))
        slope = has.T @ (chances - shares(chances * is_right)) + SHRINKING * table
        squares += slope**2
        table -= STEP * slope / (np.sqrt(squares) + 1e-6)
    tenths = np.rint(10 * table).astype(int)
    return {
        name: {rule: int(n) for rule, n in zip(rules, row, strict=True) if abs(n) >= LEAST}
        for name, row in zip(names, tenths, strict=True)
    }


def shares(rows):
    return rows / rows.sum(axis=1, keepdims=True)


if __name__ == "__main__":
    table = fitted(sys.argv[1:] or SETS)
    lines = [f"{json.dumps(name)}: {json.dumps(row)}" for name, row in table.items() if row]
    path = Path(leaning.__file__).with_name("weights.json")
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
