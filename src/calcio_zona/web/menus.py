"""The menu: what the referee can decree, and a coach's resignation."""

from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import Restart, State
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import wire
from calcio_zona.web.cards import substitution
from calcio_zona.web.choices import a_number, a_side, a_square, choice, one_of


def referee_menu(state: State, voice: Voice) -> list[wire.MenuGroup]:
    def correction(verb: str, *steps: wire.Step) -> wire.Choice:
        return choice(voice(f"correct/{verb}"), f"ref {verb}", *steps)

    everyone = [man.square for team in state.teams for man in team]
    who, where = a_square(voice("tap/who"), everyone), a_square(voice("tap/where"))
    side = a_side(voice)
    deck = one_of(voice("tap/which-deck"), (choice(d.upper(), d) for d in state.game.decks))
    goals = [a_number(voice("tap/goals", side=each), range(max(state.score) + 6)) for each in SIDES]
    amounts = [n for n in range(-6, 7) if n]
    corrections = [
        correction("put", who, where),
        correction("ball", where),
        correction("points", a_number(voice("tap/points"), range(21))),
        correction("turn", side),
        correction("score", *goals),
        correction("total", side, a_number(voice("tap/amount"), amounts, "+")),
        correction("give", side, deck),
        correction("take", side, deck),
    ]
    spotless = (Restart.KICK_OFF, Restart.GOAL_KICK, Restart.PENALTY)
    restarts = (
        choice(capital(voice(f"restart/{kind}")), kind, side, *[where] * (kind not in spotless))
        for kind in Restart
    )
    whistle = [
        substitution(((each, state) for each in SIDES), voice),
        correction("restart", one_of(voice("tap/which-restart"), restarts)),
        correction("book", who),
        correction("send-off", who),
        correction("half-time", _sure(voice, "correct/half-time")),
        correction("full-time", _sure(voice, "correct/full-time")),
        choice(voice("correct/resign"), "", side, _sure(voice, "correct/resign", "resign")),
    ]
    return [
        {"title": voice("correct/whistle"), "choices": whistle},
        {"title": voice("correct/title"), "choices": corrections},
    ]


def coach_menu(side: Side, voice: Voice) -> list[wire.MenuGroup]:
    resign = choice(voice("correct/resign"), side, _sure(voice, "correct/resign", "resign"))
    return [{"title": voice.label(side), "choices": [resign]}]


def _sure(voice: Voice, key: str, words: str = "") -> wire.Step:
    return one_of(voice("tap/sure"), [choice(voice(key), words, primary=True)], always=True)
