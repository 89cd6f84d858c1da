"""Which questions `box` asks, in what order, and what each is called."""

from typing import Final

from calcio_zona.advice.box.questions import Area, Cards, HowLong, PitchSize, Question, for_setting
from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.model.cards import BASE
from calcio_zona.model.errors import NotationError
from calcio_zona.model.plain_text import nearest
from calcio_zona.model.words import Topic
from calcio_zona.sentences import box_text


def _topic(name: str, rules: str = "", *about: Topic) -> Question:
    return Question(name, tuple(rules.split()), about)


SIZE: Final = PitchSize("pitch.size", ("pitch.size",))
CARDS: Final = Cards(f"decks.{BASE}", (DEFAULT.game.deck_rule(BASE),))
OFFSIDE: Final = _topic("offside", "", Topic.PASSES)
WHAT_ELSE: Final = _topic("extra", "", *Topic)

MAIN: Final = (
    SIZE,
    *map(for_setting, ("pitch.goal", "pitch.goal_width")),
    for_setting("pitch.flank"),
    for_setting("pitch.goal_zone", Area),
    *map(for_setting, ("squad.starters", "squad.bench", "squad.liberos")),
    _topic("kickoff", "match.toss kickoff.setup kickoff.after-goal"),
    _topic("turn", "turn.points"),
    _topic("move", "move.path move.way"),
    _topic("pass", "pass.target ball.blocked"),
    _topic("contrast", "contrast.reach contrast.once contrast.result"),
    _topic("shot", "shot.target shot.distance shot.result zone.keeper"),
    _topic("goal_kick", "goal-kick.procedure"),
    CARDS,
    _topic("draw", "card.draw"),
    _topic("substitution", "sub.when sub.free"),
    _topic("fouls", "free-kick.procedure", Topic.CONTRASTS, Topic.FREE_KICK, Topic.BOOKINGS),
    _topic("penalty", "penalty.procedure"),
    OFFSIDE,
    for_setting("match.length", HowLong, Topic.LENGTH),
    WHAT_ELSE,
)
READINGS: Final = tuple(for_setting(switch.path) for switch in DEFAULT.switches.values())

_IN_MAIN: Final = {path for question in MAIN for path in question.paths}
_BY_SETTING: Final = [
    for_setting(path)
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
        found += [each for each in _BY_SETTING if rule in each.rules] or [_topic(rule, rule)]
    return found if any(each.paths for each in found) else []


DETAILS: Final = {topic: _details(topic) for topic in MAIN if not topic.paths}
"""The questions for a topic's settings, which are asked if the owner's book differs there."""

QUESTIONS: Final = tuple(each for main in MAIN for each in (main, *DETAILS.get(main, ())))

# These are asked only by name: the other settings, and each of our rules that has none.
_BY_NAME: Final = (
    *(question for question in _BY_SETTING if question not in QUESTIONS),
    *READINGS,
    *(_topic(rule, rule) for rule in DEFAULT.rules),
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
    word, every = word.lower(), (*QUESTIONS, *_BY_NAME)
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
