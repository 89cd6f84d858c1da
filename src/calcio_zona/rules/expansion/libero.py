"""The Libero: his zone, and what it costs to field him."""

from collections.abc import Iterable, Sequence
from typing import Final

from calcio_zona.model.actions import Sub
from calcio_zona.model.basis import PRINTED, READING
from calcio_zona.model.errors import RulesetError
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import Mark
from calcio_zona.model.game import Game
from calcio_zona.model.pitch import OWN_HALF
from calcio_zona.model.rule import Rule, call_up_setting
from calcio_zona.model.settings import BoxAttempt, BoxQuestion, BoxScene, Choice
from calcio_zona.model.sides import Side
from calcio_zona.model.state import State
from calcio_zona.rules.base import base_deck, squads
from calcio_zona.sentences import ruleset_text

LIBERO: Final = "L"
MOST_CALLED_UP: Final = 2
PRICE: Final = 3
SHORT_HAND_SIZE: Final = 2

ZONE = Rule(
    "zone.libero",
    "The zone of the Libero (L) is the whole of his own half, flanks included.",
    "Il Libero (L) ha come zona tutta la metà campo della sua squadra, fasce comprese.",
    basis=PRINTED,
)
CALLED_UP = ZONE.setting(
    "squad.liberos",
    ("4L2", "3L3"),
    "The expansion footballers called up: at most two",
    "I calciatori delle espansioni convocati: al massimo due",
    of=squads.MARKS,
    tidy=squads.as_marks,
    max_length=2,
    question=BoxQuestion(
        ("Liberos", "Liberi"),
        (
            "And the team's two Liberos (L), from expansion 01L? Write 0 if you have none.",
            "E i due Liberi (L) della squadra, dell'espansione 01L? Scrivi 0 se non li hai.",
        ),
    ),
)
ZONE.role(LIBERO, OWN_HALF, "Libero", "Libero", depth=0.2, kicks_off=0.5, marks=CALLED_UP.of)

CALL_UPS = Rule(
    "squad.call-ups",
    "A side may add up to two expansion footballers, such as Liberos, to its squad. The 01L box has four Liberos, two for each side.",
    "Una squadra può aggiungere alla rosa fino a due calciatori delle espansioni, come i Liberi. Nella scatola 01L ci sono quattro Liberi, due per squadra.",
    basis=PRINTED,
)
TOO_MANY = CALL_UPS.refusal(
    "A side calls up at most two expansion footballers, not {n}.",
    "Si convocano al massimo due calciatori delle espansioni, non {n}.",
    impossible=True,
)
BOTH_USED = CALL_UPS.refusal(
    "{Side} has already fielded two expansion footballers, and {mark} would be a third.",
    "{Side} ha già schierato due calciatori delle espansioni, e {mark} sarebbe il terzo.",
)

SHORT_HAND = Rule(
    "hand.expansion-start",
    "A coach who has an expansion footballer, such as a Libero, among his starters begins with only two cards.",
    "Chi schiera tra i titolari un calciatore delle espansioni, come il Libero, comincia con due sole carte.",
    basis=PRINTED,
)

SHORT_SPLIT = Rule(
    "hand.short-split",
    "{short_hand}",
    basis=READING,
)
SHORT_DECKS = SHORT_SPLIT.setting(
    "readings.short_hand",
    "one-each",
    "The decks of the two opening cards, with a Libero starting",
    "I mazzi delle due carte iniziali, con un Libero titolare",
    choices={
        "one-each": Choice(
            "una-per-mazzo",
            "When a Libero starts the match, his coach's two opening cards are one 01L card and one base card, and there is nothing more to pay.",
            "Se un Libero parte titolare, le due carte iniziali sono una carta 01L e una carta base, e non c'è altro da pagare.",
        ),
        "any-deck": Choice(
            "a-scelta",
            "A coach who starts with a Libero draws his two opening cards from whichever decks he likes, and pays nothing more.",
            "Chi parte con un Libero pesca le due carte iniziali dai mazzi che preferisce, e non paga altro.",
            supposing=(
                "lets a Libero's coach pick the decks of his two cards",
                "chi schiera un Libero sceglie i mazzi delle sue due carte",
            ),
        ),
    },
    question=BoxQuestion(
        ("a Libero's opening cards", "carte iniziali con il Libero"),
        (
            "A Libero starts the match, so his coach begins with only two cards.",
            "Un Libero parte titolare, perciò la sua squadra comincia con due sole carte.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "draw base; draw base",
                    "The coach {may} take both from the base deck.",
                    "La squadra {may} prenderle entrambe dal mazzo base.",
                )
            ],
            line_up="2P2 4L2 3D2 5T1 5T1 4C2 4C2 4A2",
        ),
    ),
)

TWO_STARTERS = Rule(
    "squad.two-starters",
    "{two_starters} The 01L leaflet gives the price of starting with one expansion footballer, but not with two.",
    "{two_starters} Il regolamento 01L dice quanto costa schierare dall'inizio un calciatore delle espansioni, ma non due.",
    basis=READING,
)
BOTH_START = TWO_STARTERS.setting(
    "readings.two_starters",
    "forbidden",
    "Whether two Liberos may both start",
    "Se due Liberi possono essere entrambi titolari",
    choices={
        "forbidden": Choice(
            "vietato",
            "Two expansion footballers, such as Liberos, cannot both start: they would cost six cards, and a coach has five.",
            "Due calciatori delle espansioni, come i Liberi, non possono essere entrambi titolari: costerebbero sei carte, e se ne hanno cinque.",
        ),
        "allowed": Choice(
            "ammesso",
            "Two expansion footballers, such as Liberos, may both start, and their coach still begins with two cards.",
            "Due calciatori delle espansioni, come i Liberi, possono essere entrambi titolari, e si comincia comunque con due carte.",
            supposing=("lets two Liberos start", "possono partire titolari due Liberi"),
        ),
    },
    question=BoxQuestion(
        ("two Liberos starting", "due Liberi titolari"),
        (
            "A coach has called up two Liberos, and is lining up for the kick-off.",
            "Una squadra ha convocato due Liberi, e si schiera per il calcio d'inizio.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "", "The coach {may} start with both.", "La squadra {may} schierarli entrambi."
                )
            ],
            line_up="2P2 4L2 3L3 5T1 5T1 4C2 4C2 4A2",
        ),
    ),
)
NOT_BOTH = TWO_STARTERS.refusal(
    "Two expansion footballers cannot both start: they would cost six cards, and a coach has five.",
    "Due calciatori delle espansioni non possono essere entrambi titolari: costerebbero sei carte, e se ne hanno cinque.",
    impossible=True,
)

COST = Rule(
    "sub.cost",
    "Bringing on an expansion footballer, such as a Libero, costs three cards from the hand, of any deck.",
    "Far entrare un calciatore delle espansioni, come il Libero, costa tre carte della propria mano, di qualunque mazzo.",
    basis=PRINTED,
)

DISCARDS = Rule(
    "sub.discards",
    "The cards paid for a Libero go face down under their decks, in the order named, and do not count as played. {libero_off}",
    "Le carte pagate per un Libero vanno coperte in fondo ai loro mazzi, nell'ordine indicato, e non contano come giocate. {libero_off}",
    basis=READING,
)
TAKING_OFF = DISCARDS.setting(
    "readings.libero_off",
    "free",
    "Whether taking a Libero off costs cards too",
    "Se costa carte anche far uscire un Libero",
    choices={
        "free": Choice(
            "gratis", "Taking a Libero off costs nothing.", "Far uscire un Libero non costa nulla."
        ),
        "paid": Choice(
            "a-pagamento",
            "Taking a Libero off costs three cards too.",
            "Anche far uscire un Libero costa tre carte.",
            supposing=(
                "charges three cards for taking a Libero off",
                "anche togliere un Libero costa tre carte",
            ),
        ),
    },
    question=BoxQuestion(
        ("taking a Libero off", "uscita del Libero"),
        (
            "A coach with no cards in hand wants a midfielder in place of his Libero.",
            "Una squadra senza carte in mano vuole un centrocampista al posto del suo Libero.",
        ),
        BoxScene(
            [
                BoxAttempt(
                    "sub g9 5C1",
                    "The coach {may} make the change.",
                    "La squadra {may} fare il cambio.",
                )
            ],
            position={"home": "4L2@g9", "turn": "home", "home_hand": ""},
        ),
    ),
)


def count(marks: Iterable[Mark]) -> int:
    return sum(mark.role == LIBERO for mark in marks)


def is_call_up(game: Game, mark: Mark) -> bool:
    """Whether a footballer belongs to an expansion: a Libero, or one that a user's rule brings."""
    return mark.role == LIBERO or bool(game.values.get(call_up_setting(mark.role)))


def call_ups(game: Game, marks: Iterable[Mark]) -> int:
    return sum(is_call_up(game, mark) for mark in marks)


@ZONE.checks
def only_among_the_call_ups(game: Game) -> None:
    for setting in (squads.STARTERS, squads.BENCH, CALLED_UP):
        if any(
            (Mark.parse(mark).role == LIBERO) != (setting is CALLED_UP) for mark in setting.of(game)
        ):
            raise RulesetError(ruleset_text.LIBEROS, place=setting.path)


@CALL_UPS.forbids_starters
def two_at_most(game: Game, marks: Sequence[Mark]) -> Verdict | None:
    starting = call_ups(game, marks)
    return TOO_MANY(n=starting) if starting > MOST_CALLED_UP else None


@CALL_UPS.when(ruleset=lambda game: call_ups(game, game.squad) > MOST_CALLED_UP).forbids(Sub)
def no_third(state: State, side: Side, action: Sub) -> Verdict | None:
    """Where a bench offers more than two, the first two who play are the ones called up."""
    game = state.game
    fielded = call_ups(game, game.squad) - call_ups(game, state.benches[side])
    if fielded >= MOST_CALLED_UP and is_call_up(game, action.mark):
        return BOTH_USED(side=side, mark=action.mark)
    return None


@TWO_STARTERS.forbids_starters
def not_both(game: Game, marks: Sequence[Mark]) -> Verdict | None:
    both = call_ups(game, marks) == MOST_CALLED_UP and BOTH_START.of(game) == "forbidden"
    return NOT_BOTH(SHORT_HAND) if both else None


@SHORT_HAND.opening_hand
def two_cards(game: Game, marks: Sequence[Mark], hand: tuple[str, ...]) -> tuple[str, ...]:
    return ("",) * SHORT_HAND_SIZE if call_ups(game, marks) else hand


@SHORT_SPLIT.when(ruleset=SHORT_DECKS.equals("one-each")).opening_hand
def one_of_each(game: Game, marks: Sequence[Mark], hand: tuple[str, ...]) -> tuple[str, ...]:
    return base_deck.one_of_each(game, len(hand)) if call_ups(game, marks) else hand


@COST.prices
def three_cards(game: Game, newcomer: Mark, leaver: Mark, cards: int) -> int:
    return PRICE if is_call_up(game, newcomer) else cards


@DISCARDS.when(ruleset=TAKING_OFF.equals("paid")).prices
def as_many_to_leave(game: Game, newcomer: Mark, leaver: Mark, cards: int) -> int:
    return PRICE if is_call_up(game, leaver) else cards


@DISCARDS.cites(Sub)
def how_it_is_paid(state: State, side: Side, action: Sub) -> Iterable[Rule]:
    leaver = state.at(action.square)
    return [DISCARDS] if action.pay or (leaver and is_call_up(state.game, leaver.mark)) else []
