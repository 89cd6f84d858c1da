"""The menu: what the referee can decree, and a coach's resignation."""

from calcio_zona import engine
from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import State
from calcio_zona.sentences import scene_text
from calcio_zona.text.voice import Voice
from calcio_zona.web import wire
from calcio_zona.web.cards import substitution
from calcio_zona.web.choices import a_number, a_restart, a_side, a_square, choice, one_of


def menu(state: State, coach: Side | None, voice: Voice) -> list[wire.MenuGroup]:
    if coach:
        return [{"title": voice.label(coach), "choices": [_resignation(voice, coach)]}]
    state = engine.settled(state)

    def correction(verb: str, label: Sentence, *steps: wire.Step) -> wire.Button:
        return choice(voice(label), f"ref {verb}", *steps)

    def who(label: Sentence) -> wire.Step:
        everyone = [man.square for team in state.teams for man in team]
        return a_square(voice(scene_text.TAP_WHO, text=label), everyone)

    def where(label: Sentence) -> wire.Step:
        return a_square(voice(scene_text.TAP_WHERE, text=label))

    side = a_side(voice)
    deck = one_of(
        voice(scene_text.TAP_WHICH_DECK), (choice(d.upper(), d) for d in state.game.decks)
    )
    goals = [
        a_number(voice(scene_text.TAP_GOALS, side=each), range(max(state.score) + 6))
        for each in SIDES
    ]
    amounts = [n for n in range(-6, 7) if n]
    corrections = [
        correction(
            "put",
            scene_text.CORRECT_PUT,
            who(scene_text.CORRECT_PUT),
            where(scene_text.CORRECT_PUT),
        ),
        correction("ball", scene_text.CORRECT_BALL, where(scene_text.CORRECT_BALL)),
        correction(
            "points", scene_text.CORRECT_POINTS, a_number(voice(scene_text.TAP_POINTS), range(21))
        ),
        correction("turn", scene_text.CORRECT_TURN, side),
        correction("score", scene_text.CORRECT_SCORE, *goals),
        correction(
            "total",
            scene_text.CORRECT_TOTAL,
            side,
            a_number(voice(scene_text.TAP_AMOUNT), amounts, "+"),
        ),
        correction("give", scene_text.CORRECT_GIVE, side, deck),
        correction("take", scene_text.CORRECT_TAKE, side, deck),
    ]
    whistle = [
        substitution(dict.fromkeys(SIDES, state), voice),
        correction("restart", scene_text.CORRECT_RESTART, a_restart(voice)),
        correction("book", scene_text.CORRECT_BOOK, who(scene_text.CORRECT_BOOK)),
        correction("send-off", scene_text.CORRECT_SEND_OFF, who(scene_text.CORRECT_SEND_OFF)),
        correction(
            "half-time",
            scene_text.CORRECT_HALF_TIME,
            _sure(voice, scene_text.CORRECT_HALF_TIME, warning=scene_text.TAP_SURE_HALF),
        ),
        correction(
            "full-time", scene_text.CORRECT_FULL_TIME, _sure(voice, scene_text.CORRECT_FULL_TIME)
        ),
        _resignation(voice, "", side),
    ]
    return [
        {"title": voice(scene_text.CORRECT_WHISTLE), "choices": whistle},
        {"title": voice(scene_text.CORRECT_TITLE), "choices": corrections},
    ]


def _resignation(voice: Voice, words: str, *steps: wire.Step) -> wire.Button:
    sure = _sure(voice, scene_text.CORRECT_RESIGN, "resign")
    return choice(voice(scene_text.CORRECT_RESIGN), words, *steps, sure)


def _sure(
    voice: Voice, label: Sentence, words: str = "", warning: Sentence = scene_text.TAP_SURE
) -> wire.Step:
    return one_of(voice(warning), [choice(voice(label), words, primary=True)], always=True)
