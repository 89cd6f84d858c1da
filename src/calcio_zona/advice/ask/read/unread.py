"""Reading a question phrase by phrase, so as to know that none of it was passed over."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from calcio_zona.advice.ask.lexicon.terms import Term
from calcio_zona.advice.ask.read.question_terms import QuestionTerms
from calcio_zona.advice.ask.read.story import Clause, Told

ROLES: Final = "defender|striker|midfielder|wing-back"
_FURTHEST_BACK: Final = 3  # clauses
# In "mi può giocare" the asker is not the one who plays, and "che carta" asks which.
_NOT_PLAIN: Final = re.compile(
    r"\b(?:mi|ci|me l[ao]) (?:si )?(?:puo|possono|potrebbe\w*)\b|^(?:\w{1,3} )?(?:che|ke) (?!h)"
)
_JUDGES: Final = re.compile(
    r"\b(?:is (?:it|that|this)|good|best|better|bad|smart|stupid|silly|useful|useless|safe|unfair"
    r"|mistake|problem|price|meglio|peggio|bene|male|utile|furbo|sbaglio|problema|senso|costo)\b"
)
# Italian leaves the subject to the verb, and some words say more than their concept, or less.
_IN_FULL: Final = (
    ("may", "posso|potrei", "may me"),
    ("carrier", "(?:ho|avevo) .*", "me carrier"),
    ("me", "we|us", "we"),
    ("apply", "vale|valgono|valid[oa]?", "is-valid"),
    ("shot", "shooter|tiratore", "striker"),
    ("over", "past|supera.*|oltrepassare", "past"),
    ("after", "already|gia|appena", ""),
    ("only", "just", ""),
    ("explain", "works?|funziona", "is-valid"),
    ("late", "in tempo|in time", "may"),
    ("late", "late|tardi", "too-late"),
    ("path", ".*(?:backwards?|indietro)", "backwards"),
    ("a", ".*", ""),
    ("several-cards", "", ""),
)
_PHRASES: Final = (
    (r"card (base|01l)|(base|01l)(?: shot| contrast| move)? card", r"@\1\2"),
    (r"(?:card )?(@\S+)(?: card)?(?: 4)?", r"\1"),
    (r"(through|over|past) (?:my|own)(?: own)? (?:team-mate|footballer|{roles})", r"\1 team-mate"),
    (r"(through|over|past) (?:his|opponent)(?: footballer| {roles})?", r"\1 opponent"),
    (r"(may me .*)his (?:footballer|{roles})", r"\1opponent"),
    (r"(after|before)(?: me| we| him| after| got)*(?: dice)+", r"\1-dice"),
    (r"same(?= $)", "still"),  # "lo stesso"
)
_DENIED: Final = re.compile(r"\b(?:no(?:t|n|ne|body|thing|where)?|t|nn|never|nessun\w?|niente)\b")
_LONG_AGO: Final = re.compile(
    r"\b(?:yesterday|ago|last|previous|earlier(?! (?:this|in))|had|is over|h[ie][sr] go"
    r"|ieri|scors[oa]|precedente|avev[oa]|fatto il suo)\b"
)
_SUPPOSED: Final = re.compile(
    r"\b(?:if|wants?|would|will|about to|going to|before|without|says?|thinks?|se|sta per|sto per"
    r"|vuole|voglio|vorrei|prima|senza|dice)\b"
)
# What a story may tell that could turn the answer to any question.
_SETTING: Final = (
    r"@\S+|throw-in|corner|goal-kick|kick-off|free-move|plus|minus|none-left"
    "|foul|free-kick|penalty"
)


class Concepts:
    """The concepts of some words, in one string. A card, or a deck, is `@` and its name.

    A pattern is a regular expression over whole concepts.
    """

    def __init__(self, words: QuestionTerms, clauses: Sequence[Clause]) -> None:
        self.typed = " ".join(each.typed for each in clauses)
        self.who = next((each.who for each in reversed(clauses) if each.who), "")
        self.is_of_the_game = any(each.is_of_the_game for each in clauses)
        self.is_denied = bool(_DENIED.search(self.typed))
        self.is_fact = not self.is_denied and not _SUPPOSED.search(self.typed)
        terms = [term for each in clauses for term in each.terms]
        self.left = f" {' '.join(filter(None, (self._concept(words, t) for t in terms)))} "
        for pattern, instead in _PHRASES:
            pattern = pattern.replace(" {roles}", f" (?:{ROLES})").replace("{roles}", ROLES)
            self.left = re.sub(f"(?<= )(?:{pattern})(?= )", instead, self.left)

    @staticmethod
    def _concept(words: QuestionTerms, term: Term) -> str:
        if (at := words.terms.index(term)) in words.cards:
            return f"@{words.cards[at]}"
        fuller = (to for c, w, to in _IN_FULL if c == term.concept and re.fullmatch(w, term.words))
        return next(fuller, term.concept)

    def has(self, pattern: str) -> re.Match[str] | None:
        return re.search(f"(?<= )(?:{pattern})(?= )", self.left)

    def all(self, pattern: str) -> list[str]:
        return [each for each in self.left.split() if re.fullmatch(pattern, each)]

    def take(self, pattern: str) -> re.Match[str] | None:
        """Find the first phrase that fits the pattern, and cross it out as read."""
        if found := self.has(pattern):
            self.left = f"{self.left[: found.start()]}_{self.left[found.end() :]}"
        return found

    def which(self, patterns: dict[str, str]) -> str | None:
        """Take the first of the patterns that fits, and return its name. The others stay unread."""
        return next((name for name, pattern in patterns.items() if self.take(pattern)), None)

    def is_read(self, but: str) -> bool:
        """Whether nothing is left but these concepts."""
        return set(self.left.split()) <= {"_", *but.split()}


class Unread(Concepts):
    """The question itself, every word of which must be read, and its story, clause by clause."""

    def __init__(self, words: QuestionTerms, told: Told) -> None:
        super().__init__(words, told.question)
        self.story = [Concepts(words, [each]) for each in told.story if each.terms]
        self.is_turned = bool(self.take("too-late"))  # a yes then says that one may not
        self.asks_leave = self.is_turned or bool(self.has("may|is-valid"))

    @property
    def may_have_moved_on(self) -> bool:
        """Whether what the story tells of may lie in the past, and no longer bear on play."""
        told = (each for each in self.story if each.is_of_the_game or each.has("him"))
        return any(
            c.has("end|score|match|next|kick-off") or _LONG_AGO.search(c.typed) for c in told
        )

    def tells(self, pattern: str) -> bool:
        return any(each.has(pattern) for each in self.story)

    def add_setting(self) -> None:
        """Add the story's restarts, signs and cards to the concepts that must be read."""
        for each in self.story:
            for concept in each.all(_SETTING):
                gave_the_restart = concept == "@palla-fuori" and self.has("throw-in|corner")
                if not (self.has(re.escape(concept)) or gave_the_restart):
                    is_his = self.who == "me" and bool(each.has(f"his {concept}"))
                    # What one coach has been awarded says nothing of what the other may do.
                    is_his = is_his or {self.who, each.who} == {"me", "him"}
                    in_doubt = each.is_denied or each.has("without") or is_his
                    self.left += f"{'? ' * bool(in_doubt or self.may_have_moved_on)}{concept} "


def _is_slanted(clause: Clause) -> bool:
    """Whether words that carry no concept may change what is asked, as in "is it silly to"."""
    is_modal = any(term.concept in ("may", "late") for term in clause.terms)
    return bool(_NOT_PLAIN.search(clause.typed) or (_JUDGES.search(clause.typed) and not is_modal))


def readings(words: QuestionTerms) -> Iterator[Told]:
    """Yield the question alone, and then with earlier clauses that it may refer back to."""
    told: Told | None = words.told
    for _ in range(_FURTHEST_BACK):
        if told and told.is_plain and not any(map(_is_slanted, told.question)):
            yield told
            told = told.reaching_back()
