"""Asking the owner where a sentence of his belongs, and which rule of ours it replaces."""

from rich.columns import Columns

from calcio_zona.advice import rulebook
from calcio_zona.advice.box.questions import Question
from calcio_zona.cli.interactive.dialogue import Dialogue
from calcio_zona.engine import own_words
from calcio_zona.engine.ruleset import DEFAULT
from calcio_zona.model.errors import NotationError
from calcio_zona.model.events import Sentence
from calcio_zona.model.words import Topic
from calcio_zona.sentences import (
    box_text,
    in_words_text,
)


def place(talk: Dialogue, question: Question, sentence: str) -> tuple[Topic, str] | None:
    """Ask for a sentence's topic, and for any rule that it replaces. None drops it."""
    if len(sentence) > own_words.MOST_LETTERS:
        raise NotationError(box_text.TOO_LONG, most=own_words.MOST_LETTERS)
    topics = question.topics
    voice = talk.voice
    names = {topic: voice(in_words_text.TOPICS[topic]) for topic in topics}
    if len(topics) > 1:
        talk.io.say(box_text.WHERE, "bold", text=sentence)
        talk.io.console.print(Columns(f"{n}) {name}" for n, name in enumerate(names.values(), 1)))
    topic = talk.choose(names, box_text.PROMPT_WHERE) if len(topics) > 1 else topics[0]
    if topic is None:
        return None
    if topic is Topic.BOOKINGS:
        talk.io.say(box_text.NO_SENDING_OFF, "yellow")
    instead = instead_of(talk, question.replaceable(topic), box_text.HOW, sentence)
    return None if instead is None else (topic, instead)


def instead_of(talk: Dialogue, ids: list[str], heading: Sentence, sentence: str) -> str | None:
    """Ask which of those ids a sentence takes. It is "" if the sentence replaces no rule."""
    if not ids:
        return ""
    voice = talk.voice
    options = {"": talk.voice(box_text.AS_WELL)}
    for each in ids:
        rule, _, where = each.partition(own_words.AT)
        stops = box_text.STOPS.get(rule) or rulebook.rule(rule, DEFAULT.game, voice).statement
        way = box_text.INSTEAD_AT_THE_KICK if where in [*Topic] else box_text.INSTEAD
        if where == Topic.SHOTS:
            way = box_text.INSTEAD
            stops = box_text.STOPS_PAYING_SHOTS
        options[each] = voice(way if rule in box_text.STOPS else box_text.INSTEAD_OF, text=stops)
    talk.io.say(heading, "bold", text=sentence)
    for n, option in enumerate(options.values(), 1):
        talk.io.say(f"  {n}) {option}")
    return talk.choose(options, box_text.PROMPT_HOW)
