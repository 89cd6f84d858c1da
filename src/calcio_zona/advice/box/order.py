"""Which questions `box` asks, in what order, and what each is called."""

from typing import Final

from calcio_zona.advice.box.questions import Area, Cards, HowLong, PitchSize, Question, for_setting
from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import NotationError
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.rule import Rule
from calcio_zona.model.words import Topic
from calcio_zona.rules.base import (
    base_deck,
    contrast,
    drawing,
    ending,
    flight,
    goal_kick,
    kick_off,
    movement,
    passing,
    pitch,
    points,
    restart_set_up,
    shot,
    squads,
    substitution,
    zones,
)
from calcio_zona.rules.expansion import libero
from calcio_zona.sentences import box_text


def _topic(name: str, *rules: Rule, about: tuple[Topic, ...] = ()) -> Question:
    return Question(name, tuple(rule.id for rule in rules), about)


SIZE: Final = PitchSize(pitch.SIZE.id, (pitch.SIZE.id,))
CARDS: Final = Cards(f"decks.{BASE}", (base_deck.RULE.id,))
OFFSIDE: Final = _topic("offside", about=(Topic.PASSES,))
WHAT_ELSE: Final = _topic("extra", about=tuple(Topic))
MAIN: Final = (
    SIZE,
    for_setting(pitch.GOAL_PLACE),
    for_setting(pitch.GOAL_WIDTH),
    for_setting(zones.FLANK_WIDTH),
    for_setting(zones.AREA_DEPTH, Area),
    for_setting(squads.STARTERS),
    for_setting(squads.BENCH),
    for_setting(libero.CALLED_UP),
    _topic("kickoff", kick_off.TOSS_RULE, kick_off.SETUP, kick_off.AFTER_GOAL),
    _topic("turn", points.POINTS),
    _topic("move", movement.PATH, movement.WAY),
    _topic("pass", passing.TARGET, flight.BLOCKED),
    _topic("contrast", contrast.REACH, contrast.ONCE, contrast.RESULT),
    _topic("shot", shot.TARGET, shot.DISTANCE, shot.RESULT, zones.KEEPERS_BONUS),
    _topic("goal_kick", goal_kick.PROCEDURE),
    CARDS,
    _topic("draw", drawing.DRAW),
    _topic("substitution", substitution.WHEN, substitution.FREE),
    _topic(
        "fouls", restart_set_up.FREE_KICK, about=(Topic.CONTRASTS, Topic.FREE_KICK, Topic.BOOKINGS)
    ),
    _topic("penalty", restart_set_up.PENALTY),
    OFFSIDE,
    for_setting(ending.DEFAULT_LENGTH, HowLong, Topic.LENGTH),
    WHAT_ELSE,
)
READINGS: Final = tuple(map(for_setting, DEFAULT.switches.values()))

_IN_MAIN: Final = {path for question in MAIN for path in question.paths}
_BY_SETTING: Final = [
    for_setting(setting)
    for path, setting in DEFAULT.settings.items()
    if setting.question and not setting.is_switch and path not in _IN_MAIN
]


def _details(topic: Question) -> list[Question]:
    """The follow-up questions of a topic.

    There are none unless one of its rules has a setting. A rule with no settings then gets one
    question about the whole rule.
    """
    found: list[Question] = []
    for rule in topic.rules:
        found += [each for each in _BY_SETTING if rule in each.rules] or [Question(rule, (rule,))]
    return found if any(each.paths for each in found) else []


DETAILS: Final = {topic: _details(topic) for topic in MAIN if not topic.paths}
"""The questions for a topic's settings, which are asked if the owner's book differs there."""

QUESTIONS: Final = tuple(each for main in MAIN for each in (main, *DETAILS.get(main, ())))

# These are asked only by name: the other settings, and each of our rules that has none.
_BY_NAME: Final = (
    *(question for question in _BY_SETTING if question not in QUESTIONS),
    *READINGS,
    *(Question(rule, (rule,)) for rule in DEFAULT.rules),
)


def number_of(question: Question) -> str:
    """Such as "13", or "13.2" for a detail. It is empty for a question that has only a name."""
    for topic, details in DETAILS.items():
        if question in details:
            return f"{number_of(topic)}.{details.index(question) + 1}"
    listed = READINGS if question in READINGS else MAIN
    return str(listed.index(question) + 1) if question in listed else ""


def parts_of(rule: str) -> list[Question]:
    """The questions for a rule's settings."""
    return [each for each in (*QUESTIONS, *_BY_NAME) if each.paths and rule in each.rules]


def called(name: str) -> Question | None:
    return next((each for each in (*QUESTIONS, *_BY_NAME) if each.name == name), None)


def named(word: str) -> list[Question]:
    """The questions with that number, or else about that setting, rule, topic or section."""
    word = word.lower()
    every = (*QUESTIONS, *_BY_NAME)
    found = (
        [each for each in QUESTIONS if number_of(each) == word]
        or [each for each in every if each.paths and word in (*each.paths, *each.rules)]
        or [each for each in every if each.name == word]
        or [each for each in every if each.paths and each.name.partition(".")[0] == word]
    )
    if not found:
        guess = nearest(word, (each.name for each in every))
        raise NotationError(box_text.NO_QUESTION, word=word, most=len(MAIN), guess=guess)
    return found
