"""The menu: what the referee can decree, and what a coach can look up or concede."""

from calcio_zona.advice import rulebook
from calcio_zona.model.cards import Card
from calcio_zona.model.sides import SIDES, Side
from calcio_zona.model.state import Restart, State
from calcio_zona.text.voice import Voice, capital
from calcio_zona.web import wire
from calcio_zona.web.choices import a_number, a_side, a_square, choice, for_side, one_of
from calcio_zona.web.labels import card_label
from calcio_zona.web.offers import substitution


def referee_menu(state: State, voice: Voice) -> list[wire.MenuGroup]:
    def correction(verb: str, *steps: wire.Step) -> wire.Choice:
        return choice(voice(f"correct/{verb}"), f"ref {verb}", *steps)

    everyone = [man.square for team in state.teams for man in team]
    who, where = a_square(voice("tap/who"), everyone), a_square(voice("tap/where"))
    side = a_side(voice)
    deck = one_of(voice("tap/which-deck"), (choice(d.upper(), d) for d in state.game.decks))
    goals = [a_number(voice("tap/goals", side=each), range(max(state.score) + 6)) for each in SIDES]
    amounts = [n for n in range(-6, 7) if n]
    subs = (for_side(voice, each, *substitution(state, each, voice)) for each in SIDES)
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
        choice(voice("offer/sub"), "", one_of(voice("tap/which-side"), subs)),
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


def coach_menu(state: State, side: Side, voice: Voice) -> list[wire.MenuGroup]:
    game = state.game

    def explained(card: Card) -> wire.Choice:
        label = card_label(card.name, state, voice)
        own = game.effects[card.effect].rule.id
        # The base deck's rule lists its cards. Another says what one does.
        rule = rulebook.rule("card.base-roll" if own == "deck.base" else own, game, voice)
        heading = f"{label} {card.amount:+}:" if card.amount else f"{label}:"
        text = f"{rule.statement} ({voice(f'basis/{game.basis(own)}')})"
        return choice(
            label, ruling={"kind": "why", "heading": heading, "text": text, "choices": []}
        )

    cards = [explained(card) for card in game.cards.values() if card.name in state.hand(side)]
    resign = choice(voice("correct/resign"), side, _sure(voice, "correct/resign", "resign"))
    return [
        {"title": voice("correct/your-cards"), "choices": cards},
        {"title": voice.label(side), "choices": [resign]},
    ]


def _sure(voice: Voice, key: str, words: str = "") -> wire.Step:
    return one_of(voice("tap/sure"), [choice(voice(key), words, primary=True)], always=True)
