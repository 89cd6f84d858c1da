"""What can be tapped: the engine's legal actions, sorted into squares, dice and buttons."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Final, TypeVar

from calcio_zona import distance, engine
from calcio_zona.engine.listing import listed
from calcio_zona.model import actions as a
from calcio_zona.model.sides import Side
from calcio_zona.model.squares import Square
from calcio_zona.model.state import OPTIONAL_STOPS, SET_UP_STOPS, State, Stop
from calcio_zona.notation.entries import Entry, write
from calcio_zona.rules.base import restart_set_up
from calcio_zona.rules.base.open_results import takes_another_result
from calcio_zona.rules.base.table_questions import (
    About,
    TableQuestion,
    open_question,
    owes_a_cost,
    table_question,
)
from calcio_zona.sentences import in_words_text, scene_text
from calcio_zona.text.voice import Voice
from calcio_zona.web import wire
from calcio_zona.web.choices import a_number, a_restart, choice, for_side, one_of
from calcio_zona.web.labels import KINDS, action_label

A = TypeVar("A")

_MOST_POINTS: Final = 29  # on a button; more can be typed


def ends_of(action: a.Action, state: State) -> tuple[Square, Square] | None:
    """The two taps that make an action: the footballer, then the square."""
    match action:
        case a.Move() | a.Place():
            return action.source, action.target
        case a.Pass() | a.Cross() | a.Shoot():
            return state.ball, action.target
        case a.Contrast():
            return action.square, state.ball
    return None


def has_free_moves(state: State) -> bool:
    """Whether the side that is asked could still move a footballer freely for a restart."""
    return state.due is Stop.FREE_MOVES and restart_set_up.moves_left(state, state.asked) > 0


def stops_ahead(state: State, coach: Side | None) -> list[State]:
    """This stop, and those that the next entry may pass on to. A coach passes only his own.

    Nothing that follows a restart's free moves is offered during them, since it would give them up.
    """
    if state.result is not None or coach not in (None, state.asked):
        return []
    stops = [state]
    while state.due in OPTIONAL_STOPS and (coach is None or state.due is not Stop.WINDOW):
        state = engine.decline(state, None)
        if coach not in (None, state.asked):
            break
        if stops[-1].due is Stop.FREE_MOVES and state.due not in SET_UP_STOPS:
            break
        if has_free_moves(stops[-1]) and state.asked is not stops[-1].asked:
            break
        stops.append(state)
    return stops


class OfferBuilder:
    """For one coach, or with none, for the referee. `state` is as that person sees it."""

    def __init__(self, state: State, coach: Side | None, voice: Voice, seeded: bool) -> None:
        self.state, self.coach, self.voice, self.seeded = state, coach, voice, seeded
        self.stops = stops_ahead(state, coach)

    @cached_property
    def legal(self) -> dict[type, list[tuple[State, a.Action]]]:
        found = defaultdict(list)
        for stop in self.stops:
            for action in listed(stop, every_payment=False):
                found[type(action)].append((stop, action))
        return found

    def each(self, kind: type[A]) -> Iterator[tuple[State, A]]:
        """The legal actions of one kind, each with the stop where it is made."""
        return ((stop, action) for stop, action in self.legal[kind] if isinstance(action, kind))

    @property
    def leading(self) -> State:
        """The stop to speak of. The referee's cards are lit, so nobody is asked for one."""
        return self.state if self.coach or not self.stops else engine.settled(self.state)

    @property
    def taker_must_kick(self) -> bool:
        """Whether a restart's taker can kick the ball now, and may not run with it."""
        stop = self.leading
        if stop.restart is None or stop.this_turn.kicked or stop.due is not Stop.SPEND:
            return False
        runs = any(move.source == stop.ball for _, move in self.each(a.Move))
        return not runs and bool(self.legal[a.Pass] or self.legal[a.Cross])

    def to_json(self) -> wire.Offers | None:
        if not self.stops:
            return None
        takers = [action.square for _, action in self.each(a.Taker)]
        return {
            "taps": self._taps(),
            "footballers": self._footballers(),
            "spending": self.leading.due is Stop.SPEND,
            "kicker": self.leading.ball if self.taker_must_kick else None,
            "pick": takers if self.leading.due is Stop.TAKER else None,
            "dice": None if self.seeded else self._dice(),
            "buttons": list(self._buttons()),
        }

    def _taps(self) -> dict[str, dict[str, str]]:
        """By footballer and kind of action, the squares that he can use."""
        taps: dict[Square, dict[str, list[Square]]] = defaultdict(lambda: defaultdict(list))
        for kind, name in KINDS.items():
            for stop, action in self.legal[kind]:
                if ends := ends_of(action, stop):
                    taps[ends[0]][name].append(ends[1])
        return {
            source: {name: " ".join(targets) for name, targets in kinds.items()}
            for source, kinds in taps.items()
        }

    def _footballers(self) -> dict[str, list[wire.Button]]:
        """The buttons that appear when a footballer is tapped."""
        found: dict[str, list[wire.Button]] = defaultdict(list)

        def add(square: Square, stop: State, action: a.Action, kind: str) -> None:
            label = self.voice(scene_text.OFFERS[kind])
            words = write(Entry(action, stop.asked))
            button = choice(label, words, kind=kind, primary=True)
            if button not in found[square]:  # a taker can be named at more than one stop
                found[square].append(button)

        for stop, taker in self.each(a.Taker):
            add(taker.square, stop, taker, "taker")
        for stop, contrast in self.each(a.Contrast):
            add(contrast.square, stop, contrast, "contrast")
        shots = sorted(self.each(a.Shoot), key=lambda at: distance(at[0].ball, at[1].target))
        for stop, shot in shots[:1]:  # no other is stronger
            add(stop.ball, stop, shot, "shoot")
        return found

    @cached_property
    def _rolls(self) -> list[tuple[State, a.Roll]]:
        return [] if self.question else list(self.each(a.Roll))

    @cached_property
    def question(self) -> TableQuestion | None:
        """What the table is asked in place of the next dice."""
        return table_question(self.stops[-1]) if self.stops else None

    @property
    def roller(self) -> Side | None:
        """Whose dice are on offer."""
        return self._rolls[0][0].asked if self._rolls else None

    def _dice(self) -> wire.Dice | None:
        if not self._rolls:
            return None
        voice = self.voice
        throw = engine.throw(self._rolls[0][0])
        rows: list[list[wire.DieFace]] = [
            [
                {
                    "face": face,
                    "words": str(face),
                    "label": voice(scene_text.OFFER_DIE, n=n, face=face),
                }
                for face in range(1, 7)
            ]
            for n in range(1, throw.dice + 1)
        ]
        if throw.sign:
            signs = zip("+\N{MINUS SIGN}", a.Sign, strict=True)
            rows.append(
                [{"face": f, "words": s, "label": voice(scene_text.SIGNS[s])} for f, s in signs]
            )
        sides = dict.fromkeys(stop.asked for stop, _ in self._rolls)
        rollers = (for_side(voice, side, f"{side} roll") for side in sides)
        return {"whose": one_of(voice(scene_text.TAP_WHOSE_DICE), rollers), "rows": rows}

    def _buttons(self) -> Iterator[wire.Button]:
        voice = self.voice
        stop = self.leading
        if stop.result is not None:  # a card could still answer the last goal
            words = "; ".join(f"{each.asked} done" for each in self.stops[:-1])
            yield choice(voice(scene_text.OFFER_FULL_TIME), words, primary=True)
        elif self.question:
            yield from _answers(self.question, voice)
        elif self._rolls:
            if self.seeded:
                yield choice(voice(scene_text.OFFER_ROLL), f"{self.roller} roll", primary=True)
        elif stop.due in OPTIONAL_STOPS:
            yield choice(action_label(a.DONE, stop, voice), f"{stop.asked} done", primary=True)
        if takes_another_result(self.state):
            yield self._other_result()
        for stop, _ in self.each(a.End):
            yield choice(voice(scene_text.OFFER_END), f"{stop.asked} end", primary=not stop.points)
        if stop.asked is stop.turn and owes_a_cost(stop):
            costs = a_number(voice(scene_text.TAP_COST), range((stop.points or 0) + 1))
            yield choice(voice(scene_text.OFFER_COST), "cost", costs, primary=True)

    def _other_result(self) -> wire.Button:
        """One button for all that a rule of the owner's may put in place of the dice's result."""
        voice = self.voice
        question = open_question(self.state)
        results = list(_answers(question, voice)) if question else []
        if self.coach is None:
            results.append(
                choice(voice(scene_text.CORRECT_RESTART), "ref restart", a_restart(voice))
            )
        step = one_of(voice(scene_text.TAP_OTHER_RESULT), results)
        return choice(voice(scene_text.OFFER_OTHER_RESULT), "", step)


def _answers(question: TableQuestion, voice: Voice) -> Iterator[wire.Button]:
    if question.about is About.POINTS:
        numbers = a_number(
            voice(in_words_text.ASKS_POINTS, side=question.side), range(_MOST_POINTS + 1)
        )
        yield choice(voice(scene_text.OFFER_POINTS), f"{question.side} roll", numbers, primary=True)
    for won in question.answers:
        if question.about is About.SHOT:
            label = voice(
                scene_text.OFFER_GOAL if won.side is question.side else scene_text.OFFER_SAVED
            )
        else:
            label = voice(scene_text.OFFER_WON, name=voice.label(won.side))
        yield choice(label, f"won {won.side}", primary=True)
