"""Teaching a newcomer: the game in a few paragraphs, the zones, and what each card does."""

from calcio_zona.advice import rulebook
from calcio_zona.model.sides import HOME
from calcio_zona.rules.base import ending
from calcio_zona.sentences import web_text
from calcio_zona.text.voice import capital
from calcio_zona.web import wire
from calcio_zona.web.rule_help import card_help
from calcio_zona.web.scene import pitch_of
from calcio_zona.web.visit import Visit
from calcio_zona.web.wording import plain


def lesson(visit: Visit) -> wire.Lesson:
    """Under the rules of the match from which it is asked for, if any."""
    game = visit.ruleset().game
    voice = visit.voice
    *paragraphs, note = map(plain, rulebook.basics(game, voice, usual_length=not visit.name))
    if visit.name and ending.keeps_to_its_length(start := visit.start()):
        paragraphs[0] += f" {voice(web_text.LESSON_LENGTH, length=start.clock.length)}"
    parts = (paragraph.partition(": ") for paragraph in paragraphs)
    marks = {mark.role: mark for mark in (*game.called_up, *game.reserves, *game.starters)}

    return {
        "basics": [{"title": title, "text": capital(text)} for title, _, text in parts],
        "note": note,
        "pitch": pitch_of(game.pitch),
        "zones": [
            {
                "mark": marks[letter],
                "role": voice(role.name),
                "squares": [
                    each for each in game.pitch.squares if game.in_zone(HOME, letter, each)
                ],
            }
            for letter, role in game.roles.items()
            if letter in marks
        ],
        "cards": [
            {"title": voice.card(name), "text": card_help(name, game, voice.lang)}
            for name in game.cards
        ],
    }
