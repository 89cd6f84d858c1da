"""One printable A4 page for a table: the cards, the restarts, the readings and its own rules."""

from collections.abc import Iterable, Iterator
from html import escape
from math import sqrt
from typing import Any, Final, NamedTuple

from calcio_zona.advice import rulebook
from calcio_zona.advice.box.cards import what_it_does
from calcio_zona.advice.box.order import QUESTIONS
from calcio_zona.advice.box.progress import MAP, ON_PITCH
from calcio_zona.model.basis import READING
from calcio_zona.model.cards import BASE, Card
from calcio_zona.model.events import Sentence
from calcio_zona.model.game import Game
from calcio_zona.model.rule import Rule
from calcio_zona.model.squares import Square
from calcio_zona.model.words import Topic
from calcio_zona.referee.judging import judge
from calcio_zona.referee.quoting import topic_of
from calcio_zona.render import svg
from calcio_zona.render.book import bands
from calcio_zona.rules.base import base_deck, card_timing, goal_kick, restart_set_up
from calcio_zona.rules.expansion import (
    corner,
    late_cards,
    libero,
    palla_fuori,
    set_pieces,
    throw_in,
)
from calcio_zona.sentences import sheet_text
from calcio_zona.text.voice import Voice, capital

OURS: Final = "<!DOCTYPE html>\n<!-- calcio-zona sheet -->\n"
"""How a sheet begins, so that no other file is taken for an earlier one."""

_GUESS = "*"
_READING = "†"
_OWN = "●"
_CARD_RULES: Final = card_timing.BASE_TIMING, late_cards.WINDOW_RULE
_LIBERO: Final = libero.ZONE, libero.COST, libero.SHORT_HAND
_RESTARTS: Final = {
    "out": [palla_fuori.BAND, palla_fuori.THROW_IN, palla_fuori.CORNER, palla_fuori.GOAL_KICK],
    "throw-in": [
        throw_in.SQUARE,
        throw_in.POINTS,
        throw_in.FIRST_PASS,
        set_pieces.FREE_MOVES_RULE,
        set_pieces.ORDER,
    ],
    "corner": [corner.POINTS, corner.SIGN, corner.CROSS],
    "others": [goal_kick.PROCEDURE, restart_set_up.FREE_KICK, restart_set_up.PENALTY],
}
# A page has no script to measure itself by, so its type is sized from the length of its text.
_ROOM: Final = 450_000  # characters times the square of their size in points
_PARAGRAPH: Final = 45  # the characters that a paragraph's last line and its margin waste
_SMALLEST = 6.0
_LARGEST = 10.0
_STYLE: Final = """
@page { size: A4; margin: 10mm }
body { font-family: Helvetica, Arial, sans-serif; line-height: 1.22; color: #000; background: #fff;
  width: 190mm; margin: 0 auto; overflow-wrap: anywhere }
@media screen { body { padding: 10mm } }
main { columns: 2; column-gap: 6mm }
h1 { font-size: 15pt; margin: 0 0 1mm }
h2 { font-size: 1.2em; margin: .7em 0 .3em; border-bottom: .4mm solid; break-after: avoid }
h2:first-child { margin-top: 0 }
p { margin: 0 0 .35em; break-inside: avoid }
header p { margin-bottom: 2.5mm }
section { display: flow-root }
section p { break-inside: auto; orphans: 7 }
figure { float: right; width: 11em; margin: 0 0 .4em .7em; break-inside: avoid }
figcaption { font-size: .85em; font-style: italic }
svg { display: block; width: 100%; height: auto }
footer { margin-top: 2mm; padding-top: 1mm; border-top: .2mm solid; font-size: 7pt }
"""


class Sheet(NamedTuple):
    html: str
    fits: bool  # on one page, as far as the length of its text can tell


class _Paragraph(NamedTuple):
    """A paragraph, in plain text."""

    lead: str  # in bold
    text: str
    figure: str = ""  # HTML

    def html(self) -> str:
        lead = f"<b>{escape(self.lead)}</b> " if self.lead else ""
        paragraph = f"<p>{lead}{escape(self.text)}</p>"
        return f"<section>{self.figure}{paragraph}</section>" if self.figure else paragraph


def sheet(game: Game, voice: Voice) -> Sheet:
    """The page is one HTML file, with its pictures inside it and no script."""
    parts = {
        "cards": [*_cards(game, voice)],
        "libero": [_Paragraph("", _stated(_LIBERO, game, voice))],
        "restarts": [*_restarts(game, voice)],
        "readings": [*_readings(game, voice)],
        "own": [*_numbers(game, voice), *_own_rules(game, voice)],
    }
    lines = [line for part in parts.values() for line in part]
    size = sqrt(_ROOM / sum(len(line.lead + line.text) + _PARAGRAPH for line in lines))
    headings = {name: escape(voice(sheet_text.HEADINGS[name], own_mark=_OWN)) for name in parts}
    body = (
        f"<h2>{headings[name]}</h2>\n" + "\n".join(map(_Paragraph.html, part))
        for name, part in parts.items()
        if part
    )
    title = escape(voice(sheet_text.TITLE))
    key = voice(sheet_text.KEY, guess_mark=_GUESS, reading_mark=_READING, own_mark=_OWN)
    page = (
        f'{OURS}<html lang="{voice.lang}">',
        f'<head><meta charset="utf-8"><title>{title}</title>',
        f"<style>{_STYLE}body {{ font-size: {min(max(size, _SMALLEST), _LARGEST):.1f}pt }}</style>",
        f"</head><body><header><h1>{title}</h1><p>{escape(key)}</p></header>",
        "<main>",
        *body,
        "</main>",
        f"<footer>{escape(voice(sheet_text.CREDIT))}</footer></body></html>\n",
    )
    return Sheet("\n".join(page), size >= _SMALLEST)


def _mark(rule: str, game: Game) -> str:
    """The sign for a guess, a reading or the owner's rule. The author's rules have no sign."""
    if game.is_guess(rule) or game.is_partly_a_guess(rule):
        return _GUESS
    if rule in game.custom:
        return _OWN
    return _READING if game.basis(rule) is READING else ""


def _stated(rules: Iterable[Rule], game: Game, voice: Voice) -> str:
    return " ".join(
        rulebook.rule(each.id, game, voice).statement + _mark(each.id, game)
        for each in rules
        if each.id not in game.words
    )


def _cards(game: Game, voice: Voice) -> Iterator[_Paragraph]:
    def named(card: Card) -> str:
        return f"{capital(voice.card(card.name).replace('-', ' '))} \u00d7{card.copies}"

    def does(card: Card) -> str:
        return (
            voice(sheet_text.SEE_OWN)
            if game.card_rule(card) in game.words
            else what_it_does(card, voice)
        )

    yield _Paragraph("", _stated(_CARD_RULES, game, voice))
    for deck, cards in game.decks.items():
        listed = game.deck_rule(deck)
        plain = [card for card in cards if game.effects[card.effect].rule.id == base_deck.RULE.id]
        for card in (card for card in cards if card not in plain):
            rules = [game.rules[game.card_rule(card)]]
            if rules[0].id == palla_fuori.WHO.id:  # which says only who plays the card
                rules = [palla_fuori.AWARDED, palla_fuori.WINS]
            stated = _stated(rules, game, voice)
            yield _Paragraph(f"{named(card)}.", stated or voice(sheet_text.SEE_OWN))
        if plain:
            lead = voice(sheet_text.BASE_DECK if deck == BASE else sheet_text.DECK, deck=deck)
            piles = "; ".join(f"{named(card)} ({does(card)})" for card in plain)
            yield _Paragraph(lead, f"{piles}.{_mark(listed, game)}")


def _restarts(game: Game, voice: Voice) -> Iterator[_Paragraph]:
    pictures = _pictures(voice)
    for name, rules in _RESTARTS.items():
        figure = ""
        if name in pictures and game.custom.isdisjoint(rule.id for rule in rules):
            caption = escape(voice(sheet_text.CAPTIONS[name]))
            figure = f"<figure>{pictures[name]}<figcaption>{caption}</figcaption></figure>"
        if text := _stated(rules, game, voice):
            yield _Paragraph(voice(sheet_text.RESTARTS[name]), text, figure)


def _pictures(voice: Voice) -> dict[str, str]:
    """Diagrams of the restarts, traced by the engine in one corner of our own board."""
    last = Square("e7")
    state, letters = bands(voice)
    labels = {at: letters[at] for at in letters if at.file <= last.file and at.rank <= last.rank}

    def taken(entry: str, **position: Any) -> str:
        ruled = judge(entry, turn="away", points=13, **position).last
        return svg.detail(ruled.at, last, ruled.way)

    return {
        "out": svg.detail(state, last, labels=labels),
        "throw-in": taken("pass d3", restart="throw-in", away="T@a6 A@d3", home="D@d5", ball="a6"),
        "corner": taken(
            "cross e3", restart="corner", sign="plus", away="T@a1 A@e3", home="D@b2", ball="a1"
        ),
    }


def _readings(game: Game, voice: Voice) -> Iterator[_Paragraph]:
    """A paragraph for each reading, starting with those that the table has agreed on."""
    ruleset = game.ruleset
    for switch in sorted(ruleset.switches.values(), key=ruleset.leaves_to_us):
        choice = switch.choices.get(switch.of(game))
        if choice is not None and switch.rules[0] not in game.words:
            mark = _READING if ruleset.leaves_to_us(switch) else _OWN
            yield _Paragraph("", voice(Sentence(choice.en, choice.it)) + mark)


def _numbers(game: Game, voice: Voice) -> Iterator[_Paragraph]:
    """The values that the owner has set, or has checked against his box."""
    ruleset = game.ruleset
    said = []
    for question in QUESTIONS:
        settings = [ruleset.settings[path] for path in question.paths if path in ruleset.settings]
        is_mapped = game.values[MAP] and question in ON_PITCH
        if any(map(ruleset.is_the_owners, settings)) and not is_mapped:
            said.append(f"{question.label(voice)}: {question.shown(ruleset, voice)}")
    if said:
        yield _Paragraph(voice(sheet_text.NUMBERS), capital("; ".join(said)) + ".")


def _own_rules(game: Game, voice: Voice) -> Iterator[_Paragraph]:
    """A paragraph for each topic. A sentence that stands under several ids is printed once."""
    leads: dict[str, str] = {}
    on_a_topic = game.words.on(*Topic)
    for own in game.words.rules.values():
        leads.setdefault(own.text, voice(topic_of(own)) if own in on_a_topic else "")
    for lead in dict.fromkeys(leads.values()):
        texts = (text for text in leads if leads[text] == lead)
        sentences = (text if text[-1] in ".!?" else f"{text}." for text in texts)
        yield _Paragraph(f"{capital(lead)}." if lead else "", " ".join(sentences))
    yield from (_Paragraph("", _stated([rule], game, voice)) for rule in game.ruleset.outside)
