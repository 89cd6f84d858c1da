"""What is said of a card with an amount is what the engine does with it."""

import re
import tomllib

import pytest

import calcio_zona as cz
from calcio_zona.advice.box import cards
from calcio_zona.sentences import box_text
from calcio_zona.text.voice import Voice
from tests.scene import CONTRAST, ROOT, SHOT

# By its help: who plays the card, and whose total changes. Home shoots, or has the ball.
MEANING = {
    "in a contrast": ("home", "home"),
    "to the opponent in a contrast": ("home", "away"),
    "to your shot": ("home", "home"),
    "to your save": ("away", "away"),
    "when you shoot, to the opponent's save": ("home", "away"),
    "when you save, to the opponent's shot": ("away", "home"),
}


def examples():
    manual = (ROOT / "docs/your-box.md").read_text("utf-8")
    files = [(ROOT / "examples/big_box.toml").read_text("utf-8")]
    files += re.findall(r"```toml\n(# cards.toml.*?)```", manual, re.S)
    for text in files:
        yield from cz.Ruleset.from_dict(tomllib.loads(text)).game.cards.values()
    for line in "\n".join(box_text.CARD_EXAMPLES.texts).splitlines():
        if not line.startswith(("0", "4 lob")):
            yield cards.read(line.partition("  ")[0], cz.Ruleset())
    for effect in ("contrast", "shot", "save"):
        yield from (cz.Card("any", "base", effect, amount) for amount in (2, -2))


@pytest.mark.parametrize("card", [c for c in examples() if c.effect in box_text.LOWERS], ids=repr)
def test_a_card_does_what_its_help_says(card):
    said = cards.what_it_does(card, Voice())
    player, changed = MEANING[said.replace(f"{card.amount:+} ", "")]
    row = {"name": "it", "copies": 20, "effect": card.effect, "amount": card.amount}
    scene = (CONTRAST if card.effect == "contrast" else SHOT).under(decks={"base": [row]})
    before, after = scene.state(), scene.state(f"{player} play it")
    gains = {
        str(side): cz.total(after, after.duel, side).value
        - cz.total(before, before.duel, side).value
        for side in cz.Side
    }
    assert gains == {"home": 0, "away": 0} | {changed: card.amount}
    if card.effect != "contrast":
        assert not scene.ruling(f"{cz.Side.of(player).other} play it")


def test_every_example_of_pressing_weakens_a_shot():
    helps = {cards.what_it_does(card, Voice()) for card in examples() if card.name == "pressing"}
    assert helps == {"when you save, -2 to the opponent's shot"}
