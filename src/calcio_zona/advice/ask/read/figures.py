"""Reading dice and totals out of a question. What could be read two ways is not read at all."""

from typing import Final, NamedTuple

from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.model.actions import Roll, Sign
from calcio_zona.model.footballers import Mark

_FACES: Final = range(1, 7)
_COUNTED: Final = "dice footballer square card turn score move minute again line coach"
_SHOOTER: Final = "shot striker"
_KEEPER: Final = "save keeper"


def _counts_something(words: QuestionTerms, at: int) -> bool:
    """Whether a number counts things, as in "2 dice", "4 players" or "2 from the line"."""
    near = words.touches_next(at) and words.is_(at + 1, _COUNTED)
    return near or words.is_(words.past(at, "from his my own"), "line")


def _is_added(words: QuestionTerms, at: int) -> bool:
    """Whether a number is an addition, as in "+2", "plus 2" or "a bonus of 2"."""
    return (
        words[at].words.startswith("+")
        or words.is_(words.past(at, "a", -1), "plus extra add bonus")
        or (words.is_(at + 1, "bonus") and words[at + 2].number is None)
    )


def _pair(words: QuestionTerms, at: int) -> tuple[tuple[int, int], int] | None:
    """The faces of two dice named from here on, and the index of the last word of them."""
    first = words[at]
    following = words.past(at, "and a plus extra")
    second = words[following]
    if first.number not in _FACES or first.number is None:
        return None
    if words.is_(at - 1, "double"):
        return (first.number, first.number), at
    if second.number not in _FACES or second.number is None or second.place > first.place + 3:
        return None
    if _counts_something(words, following) and not words.is_(following + 1, "dice"):
        return None
    if first.number == 2 and words.touches_next(at) and following == at + 1:
        # "Two sixes" and "due 6" are a double; "due sei" may be that, or a two and a six.
        if second.words.endswith("s") or (first.words.isalpha() and second.words.isdigit()):
            return (second.number, second.number), following
        if first.words == "due":
            return None
    return (first.number, second.number), following


def _rolled(words: QuestionTerms, at: int) -> bool:
    return words.is_(words.past(at, "a me", -1), "dice got total")


def _may_be_the_score(words: QuestionTerms, first: int, last: int) -> bool:
    """Whether two numbers could be the score, as in "we are 3-2" or "siamo 2 a 1"."""
    listed = words[last].clause != words[first].clause  # "4, 5"
    if listed or all(
        words.touches_next(at) or words.is_(at + 1, "and") for at in range(first, last)
    ):
        return words.is_(first - 1, "win lose") or words.is_(last + 1, "win lose")
    named = words.is_(first - 1, "restart") and words.touches_next(first - 1)
    return not (named or _rolled(words, first) or words.is_(last + 1, "dice"))


def spent(words: QuestionTerms) -> int | None:
    """The points already spent, as in "I have spent 5"."""
    told = [number for at, number in words.numbers() if words.is_(at - 1, "cost played")]
    return told[0] if len(told) == 1 else None


def roll(words: QuestionTerms) -> Roll | None:
    """The one roll that a question tells of, by its faces or its total."""
    loose = [at for at, _ in words.numbers() if not _counts_something(words, at)]
    pairs = [(at, pair) for at in loose if (pair := _pair(words, at))]
    if len(pairs) > 1:  # one of them may be the score
        (_, (_, shared)), (second, (faces, _)) = pairs[:2]
        if shared == second and faces[1] != 6:  # three dice, unless that is "3 + 4 + 6"
            return None
        pairs = [each for each in pairs if _rolled(words, each[0])] or pairs
    if len(pairs) == 1:
        at, (faces, last) = pairs[0]
        if words.is_(at - 1, "move place footballer square") or _may_be_the_score(words, at, last):
            return None
        return Roll.of(*faces, sign=sign(words, but=range(at, last)))
    totals = [at for at in loose if words[at].number in range(2, 13) and not _is_added(words, at)]
    told = [at for at in totals if _rolled(words, at)]
    if len(loose) == 1 and words.about("restart sign extra dice total points"):
        told = totals
    told = [at for at in told if not words.is_(at + 1, "points") or words.has("dice")]
    if pairs or len(told) != 1 or words[words.past(told[0], "and a or")].number is not None:
        return None
    if any(
        words[at].number in _FACES for at in loose if at != told[0] and not _is_added(words, at)
    ):
        return None  # perhaps the other die
    if words.is_(told[0] + 1, "extra") and words.is_(told[0] + 2, "points"):
        return None
    return Roll(int(words[told[0]].concept), sign(words))


def sign(words: QuestionTerms, but: range = range(0)) -> Sign | None:
    """The face of the sign die. In "plus 6" or "plus a card" it is arithmetic."""
    faces = {
        Sign.MINUS if words.is_(at, "minus") else Sign.PLUS
        for at in words.find("plus minus extra")
        if at not in but
        and (not words.is_(at, "extra") or words[at].words == "piu")
        and (not words.is_(at, "extra") or words[at - 1].number is not None)
        and not (words.touches_next(at) and words[at + 1].number == 6)
        and not words.is_(words.past(at, "a my"), "card bonus")
    }
    return faces.pop() if len(faces) == 1 and not words.has("not without") else None


def marks(words: QuestionTerms) -> list[Mark]:
    """The marks that the question writes out, such as 4A2."""
    typed = (words[at].words for at in words.find("mark"))
    return [Mark.parse(word) for word in typed if word[0].isdigit()]


def speed(words: QuestionTerms) -> int | None:
    """How far one footballer runs in a turn, from his mark or as in "he moves 5"."""
    told = [at for at, _ in words.numbers() if not _of_card(words, at, "scatto")]
    if len(written := marks(words)) + len(told) != 1:
        return None
    if written:
        return written[0].speed
    before = words.past(told[0], "a limit", -1)
    after = words.past(told[0], "limit")
    if words.is_(before, "got") and words.is_(after, "square") and words[before].words == "fa":
        return words[told[0]].number
    if words.is_(before, "dice got") or words[after].words in ("point", "points", "punti"):
        return None
    has_it = words.is_(before, "speed move mark") or words.is_(after, "speed move points")
    as_a_kind = words.is_(before, "from footballer") and not _counts_something(words, told[0])
    return words[told[0]].number if has_it or as_a_kind else None


def roll_and_bonus(words: QuestionTerms) -> tuple[Roll, int] | None:
    """One footballer's dice, and his bonus."""
    bonuses = [
        at
        for at, _ in words.numbers()
        if words.is_(words.past(at, "a plus", -1), "bonus")
        or (words.is_(at + 1, "bonus") and words[at + 2].number is None)
        or words[at].words.startswith("+")
    ]
    amounts = [int(words[at].concept) for at in bonuses] + [mark.bonus for mark in marks(words)]
    rest = QuestionTerms([term for at, term in enumerate(words.terms) if at not in bonuses])
    rolled = roll(rest)
    if len(amounts) != 1 or rolled is None:
        return None
    told = [at for at, _ in rest.numbers() if not _counts_something(rest, at)]
    return (rolled, amounts[0]) if len(told) <= max(len(rolled.faces), 1) else None


def _of_card(words: QuestionTerms, at: int, card: str) -> bool:
    """Whether a number is the one in a card's name, as in "Scatto +4"."""
    return words[at].number == 4 and (
        words.is_(words.past(at, "plus extra add", -1), card)
        or (words.is_(at + 1, card) and _is_added(words, at))
    )


class _Total(NamedTuple):
    value: int
    first: int
    last: int


def _totals(words: QuestionTerms) -> list[_Total]:
    """Each number, or pair of dice, with whatever is added to it."""
    totals: list[_Total] = []
    for at, number in words.numbers():
        of_the_card = _of_card(words, at, "adrenalina")
        counts = words[at + 1].concept in ("square", "card") or (
            number == 2 and words.is_(at + 1, "dice")
        )
        if of_the_card or (counts and words.touches_next(at)) or (totals and at <= totals[-1].last):
            continue
        if totals and _is_added(words, at):
            totals[-1] = totals[-1]._replace(value=totals[-1].value + number, last=at)
        elif pair := _pair(words, at):
            totals.append(_Total(sum(pair[0]), at, pair[1]))
        else:
            totals.append(_Total(number, at, at))
    return totals


def shot_and_save(words: QuestionTerms) -> tuple[int | None, int | None]:
    """The totals of a shot and of its save, as far as a question gives them."""
    totals = _totals(words)
    saving = "adrenalina" if len(totals) == 2 and not words.has(_KEEPER) else _KEEPER
    named = words.find(f"{_SHOOTER} {saving}")
    if not 1 <= len(totals) <= 2 or _is_added(words, totals[0].first):
        return None, None
    # Each total belongs to the name before it ("shot 12") or to the one after ("12 on the shot").
    edges = [-1, *(at for total in totals for at in (total.first, total.last)), len(words.terms)]
    gaps = [[at for at in named if edges[n] < at < edges[n + 1]] for n in range(0, len(edges), 2)]
    before = [gap[-1] if gap else None for gap in gaps[:-1]]
    after = [gap[0] if gap else None for gap in gaps[1:]]
    readings = []
    for owners in (before, after):
        keepers = [words.is_(at, saving) for at in owners if at is not None]
        if len(set(keepers)) == len(totals):
            apart = sum(
                min(abs(words[at].place - words[end].place) for end in (total.first, total.last))
                for at, total in zip(owners, totals, strict=True)
                if at is not None
            )
            readings.append((apart, dict(zip(keepers, (t.value for t in totals), strict=True))))
    if not readings and len(totals) == 2 and before[0] is not None and not gaps[1]:
        # "A shot of 12 against 9"
        keeper = words.is_(before[0], saving)
        if words.is_(totals[0].last + 1, "against"):
            readings.append((0, {keeper: totals[0].value, not keeper: totals[1].value}))
    nearest = [found for apart, found in readings if apart == min(a for a, _ in readings)]
    if not nearest or nearest[0] != nearest[-1]:
        return None, None
    return nearest[0].get(False), nearest[0].get(True)
