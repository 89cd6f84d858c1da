"""Questions of the form "may I", put to the engine.

The answer is a yes or a no only when no word of the question was left unread.
"""

from typing import Final

from calcio_zona.advice.ask.answers import Decision
from calcio_zona.advice.ask.play import numbers
from calcio_zona.advice.ask.play.cards import Moment, card_question
from calcio_zona.advice.ask.read import figures
from calcio_zona.advice.ask.read.sentence import Sentence
from calcio_zona.advice.ask.read.work import Work
from calcio_zona.model.actions import Roll
from calcio_zona.model.cards import BASE
from calcio_zona.model.game import Game
from calcio_zona.model.state import Restart
from calcio_zona.referee.rulings import note

_MAY_I: Final = "may me my a still"


def _asks_leave(words: Sentence, concepts: str) -> bool:
    """Whether it is a plain "may I", in no words but these."""
    return words.has("may") and words.only(f"{_MAY_I} {concepts}")


def _cross(words: Sentence, game: Game) -> Work | None:
    sign = figures.sign(words)
    plain = _asks_leave(words, "cross plus minus corner dice got area from ball")
    if not plain or sign is None or not words.has("cross") or any(words.numbers()):
        return None

    def cross(game: Game) -> Decision:
        allowed = numbers.restart(Restart.CORNER, Roll(7, sign), game).outcome["cross"]
        said = note("worked/cross" if allowed else "worked/no-cross")
        return Decision(allowed, [said], ("corner.cross",), {"cross": allowed})

    return Work(cross, whole=True, yes_or_no=True, urgent=True)


def _card_timing(words: Sentence, game: Game) -> Work | None:
    # For a volley or a curl "the dice" may be the turn's or the shot's, and the answers differ.
    cards = "base 01l palla-fuori scatto ricontrasta adrenalina"
    card, moment = words.one_of(cards), words.one_of("before after")
    if card is None or moment is None or not words.has("card"):
        return None
    of_the_dice = words.is_(words.past(words.find(moment)[0], "after me"), "dice")
    counted = any(not words[at].words.startswith("+") for at, _ in words.numbers())
    if counted or not of_the_dice or not _asks_leave(words, f"{card} {moment} card play dice"):
        return None
    when = f"{moment}-dice"
    names = [each.name for each in game.decks.get(card, ())] if card == "01l" else [card]

    def timing(game: Game) -> Decision:
        decisions = [card_question(Moment(name, when), game) for name in names]
        legal = all(decision.legal for decision in decisions)
        said = note(f"worked/card-{when}" if legal else f"worked/no-card-{when}", card=card)
        if not legal:
            return Decision(False, [said], decisions[0].rules)
        # The engine also cites what the card does, which was not asked.
        return Decision(True, [said], ("card.base-timing" if card == BASE else "card.window",))

    if not names or (card == "01l" and not timing(game).legal):
        return None  # some of the deck's cards may, and some may not
    return Work(timing, whole=card in (BASE, "01l"), yes_or_no=True, urgent=True)


def _starting(words: Sentence, game: Game) -> Work | None:
    topic = "libero start starter match pitch play both"
    if not words.has("libero") or not words.has("start starter"):
        return None
    plain = _asks_leave(words, topic)
    if not plain and not (words.has("how-many") and words.has("card")):
        return None
    if not plain and not words.about(f"{topic} card hand draw deal"):
        return None
    libero = words.find("libero")[0]
    counts = [number for at, number in words.numbers() if at == libero - 1]
    plural = words[libero].words in ("liberos", "liberi", "sweepers")
    liberos = counts[0] if counts else 2 if words.has("both") else None if plural else 1
    if liberos not in (1, 2) or len(counts) < len(list(words.numbers())):
        return None
    if words.has("without not") or words[libero].words.startswith("senza"):
        return None

    def start(game: Game) -> Decision:
        decision = numbers.hand(liberos, game)
        key = "worked/start" if decision.legal else "worked/no-start"
        return decision.saying(key, liberos=liberos, cards=decision.outcome.get("cards"))

    return Work(start, whole=True, yes_or_no=plain)


def _substitution(words: Sentence, game: Game) -> Work | None:
    told = list(words.numbers())
    if len(told) != 1 or not (game.called_up and words.has("libero") and words.has("come-on")):
        return None
    at, held = told[0]
    if not words.is_(at + 1, "card") or words.is_(at - 1, "cost discard need"):
        return None
    if not (words.has("hand") or words.is_(words.past(at, "only", -1), "me hold keep")):
        return None
    topic = "libero come-on card hand hold only bench pitch"
    if len(words.find("card")) > 1 or not words.about(f"{topic} keep left-over after cost got"):
        return None  # there may be more cards than those that were counted

    def substitute(game: Game) -> Decision:
        price = numbers.sub(game.called_up[0], None, None, game).outcome["cost"]
        decision = numbers.sub(game.called_up[0], None, held, game)
        key = "worked/sub" if decision.legal else "worked/no-sub"
        return decision.saying(key, held=held, price=price, left=held - price)

    return Work(substitute, whole=True, yes_or_no=_asks_leave(words, topic))


KINDS: Final = (_cross, _card_timing, _starting, _substitution)
