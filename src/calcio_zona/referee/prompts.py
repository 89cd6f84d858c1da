"""What is due next, from whom, and an entry that would do."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from calcio_zona import engine
from calcio_zona.engine.applying import next_duty
from calcio_zona.engine.listing import legal_actions
from calcio_zona.engine.queries import next_question
from calcio_zona.engine.views import under_our_guesses
from calcio_zona.model import actions as a
from calcio_zona.model import lines
from calcio_zona.model.corrections import Spend
from calcio_zona.model.events import Sentence
from calcio_zona.model.sides import AWAY, HOME, Side
from calcio_zona.model.state import (
    BEFORE_ROLL,
    DICE_STOPS,
    DUEL_ROLL,
    FREE_MOVES,
    LINE_UP,
    OVER,
    PICK,
    ROLL,
    SPEND,
    TOSS,
    WINDOW,
    Phase,
    Restart,
    State,
)
from calcio_zona.notation.card_names import is_turn_card
from calcio_zona.notation.entries import Entry, entry_of, write
from calcio_zona.rules.base import restart_set_up, restarts, stops
from calcio_zona.rules.base.table_questions import About, TableQuestion, owes_a_cost
from calcio_zona.sentences import due_text, in_words_text
from calcio_zona.text.voice import Voice

_MOST_NAMED: Final = 4  # more cards than this are not named one by one
_LIKELIEST: Final = (a.Shoot, a.Contrast, a.Taker, a.Move, a.Pass, a.Place, a.End, a.Done)


class Prompt(NamedTuple):
    text: str
    example: Entry | None


_ASKING = {
    About.TOSS: in_words_text.ASKS_TOSS,
    About.POINTS: in_words_text.ASKS_POINTS,
    About.CONTRAST: in_words_text.ASKS_CONTRAST,
    About.SHOT: in_words_text.ASKS_SHOT,
}


def due(state: State, voice: Voice) -> str:
    """What is due at this very stop, from public facts alone."""
    if (question := _question(state)) is not None:
        return put_to_the_table(question, voice)
    side = state.asked
    sentence = due_text.AT_STOP[state.due]
    left = state.points
    if state.due is WINDOW and (cards := _cards(state)):
        return _may_play(voice, side, cards)
    if state.due is BEFORE_ROLL:
        if options := list(map(voice, _before_the_roll(state))):
            return voice(sentence, side=side, options=options)
        return due(next_duty(state), voice)
    if state.result and state.result.winner:
        side = state.result.winner
        sentence = due_text.WON
    elif state.due is DUEL_ROLL and state.duel is not None:
        shot = due_text.SHOT_ROLL if side is state.duel.carrier else due_text.SAVE_ROLL
        sentence = shot if state.duel.is_shot else due_text.CONTRAST_ROLL
        sentence = sentence if stops.throw(state).dice else due_text.TIE_ROLL
    elif state.due is ROLL and stops.throw(state).sign:
        sentence = due_text.ROLL_SIGN
    elif (
        state.due is FREE_MOVES and restart_set_up.rule_of(state, "free_moves") in state.game.words
    ):
        sentence = in_words_text.ASKS_FREE_MOVES
    elif state.due is FREE_MOVES:
        left = max(restart_set_up.moves_left(state, side), 0)
        if restart_set_up.may_name_taker(state):
            sentence = due_text.FREE_MOVES_TAKER if left else due_text.ONLY_THE_TAKER
    elif state.due is SPEND and restarts.must_pass(state):
        sentence = due_text.MUST_PASS
    elif state.due is SPEND and not left:
        sentence = due_text.SPENT
    return voice(sentence, side=side, left=left, restart=state.restart, score=state.score)


def put_to_the_table(question: TableQuestion, voice: Voice) -> str:
    return voice(_ASKING[question.about], side=question.side)


def _question(state: State) -> TableQuestion | None:
    """What the table is asked, where dice would be the next thing to enter."""
    return next_question(state) if state.due is BEFORE_ROLL or state.due in DICE_STOPS else None


def _way_on(duty: State, asked: Side) -> Sentence:
    """The sentence that offers the next duty instead, which may fall to the coach being asked."""
    is_his = duty.asked is asked
    if duty.due is TOSS:
        return due_text.OR_TOSS_TOO if is_his else due_text.OR_TOSS
    if duty.due in DICE_STOPS:
        return due_text.OR_ROLL_TOO if is_his else due_text.OR_ROLL
    return due_text.OR_ON_TOO if is_his else due_text.OR_ON


def _before_the_roll(state: State) -> list[Sentence]:
    """What a coach could do before rolling. One legal action of each kind is enough to tell."""
    side = state.asked
    game = state.game
    squares = [man.square for man in state.teams[side]]
    tries: dict[Sentence, Iterable[a.Action]] = {
        due_text.DRAW: map(a.Draw, game.decks),
        due_text.SUB: (a.Sub(square, mark) for square in squares for mark in state.benches[side]),
        due_text.PLAY: (
            a.Play(card, square) for card in game.cards for square in (None, squares[-1])
        ),
    }
    return [key for key, some in tries.items() if any(engine.check(state, each) for each in some)]


def _cards(state: State) -> list[str]:
    """The cards that the coach who is asked could hold, and could play in this window."""
    plays = (action.card for action in legal_actions(state) if isinstance(action, a.Play))
    answers = (card for card in plays if not is_turn_card(card, state))
    return list(dict.fromkeys(card for card in answers if card in state.game.cards))


def _may_play(voice: Voice, side: Side | None, cards: list[str]) -> str:
    """Say that a coach may play those cards, or with no `side`, that either coach may."""
    named = cards if len(cards) <= _MOST_NAMED else voice(due_text.SOME_CARD)
    return voice(
        due_text.EITHER_MAY_PLAY if side is None else due_text.MAY_PLAY, side=side, cards=named
    )


def prompt(state: State, voice: Voice, seeded: bool = False, *, short: bool = False) -> Prompt:
    """What is due, and who may still answer with a card. `short` examples leave the verb out."""
    first = state
    state = engine.settled(state)
    answers = _answers(first, voice)
    if state.due is OVER:
        if first is state:
            return Prompt(f"{due(state, voice)}.", None)
        # While a card could still answer the last goal, somebody has to say that none will.
        last = Entry(a.DONE)
        return Prompt(" ".join([*answers, voice(due_text.TO_FINISH, entry=last)]), last)
    entry = example(state, seeded)
    if (question := _question(state)) is not None:
        said = [due(state, voice), _ways_to_answer(question, voice)]
        if question.about is About.POINTS and state.restart is Restart.PENALTY:
            said.append(voice(in_words_text.ASKS_OR_SHOOT))
    elif entry.act == a.END and not state.points:
        said = [voice(due_text.END, side=state.asked, entry=entry)]
    elif answers and state.due is SPEND:
        said = [f"{due(state, voice)}."]
    else:
        said = [voice(due_text.EXAMPLE, due=due(state, voice), entry=typed(entry, voice, short))]
    if state.due in (LINE_UP, FREE_MOVES) and not isinstance(entry.act, a.Taker):
        duty = next_duty(state)
        if (question := _question(duty)) is not None:
            said += (
                voice(in_words_text.ASKS_OR, text=due(duty, voice)),
                _ways_to_answer(question, voice),
            )
        else:
            way_on = typed(example(duty, seeded), voice, short)
            said.append(voice(_way_on(duty, state.asked), side=duty.asked, entry=way_on))
    if answers and state.number != first.number:  # all that is said hangs on nobody's answering
        said, answers = answers, [voice(due_text.OTHERWISE, text=voice.after_colon(" ".join(said)))]
    if owes_a_cost(state):
        said.insert(0, voice(in_words_text.ASKS_COST, entry=Entry(Spend(2))))
    return Prompt(" ".join(said + answers), entry)


def _ways_to_answer(question: TableQuestion, voice: Voice) -> str:
    if question.about is About.SHOT:
        return voice(in_words_text.ASKS_GOAL_OR_SAVED)
    entries = [*map(Entry, question.answers)]
    return (
        voice(in_words_text.ASKS_ONE_OF, entries=entries)
        if entries
        else voice(in_words_text.ASKS_NUMBER)
    )


def _answers(state: State, voice: Voice) -> list[str]:
    """Who may play which cards before the state settles."""
    duel = state.duel
    score = state.score
    offers = {}
    while state.due is WINDOW:
        if cards := _cards(state):
            offers[state.asked] = cards
        state = engine.decline(state, None)
    if duel is not None and duel.is_shot and duel.phase is Phase.ROLLED:
        # Whoever has had the better of a shot has nothing to answer.
        offers.pop(duel.carrier if state.score != score else duel.carrier.other, None)
    if len(offers) == 2 and offers[HOME] == offers[AWAY]:
        return [f"{_may_play(voice, None, offers[HOME])}."]
    return [f"{_may_play(voice, side, cards)}." for side, cards in offers.items()]


def typed(entry: Entry, voice: Voice, short: bool) -> str:
    """An example in quotes. Dice, a run and a free move need no verb."""
    words = write(entry, voice.lang)
    if short and isinstance(entry.act, a.Roll | a.Move | a.Place):
        words = words.partition(" ")[2]
    return f"`{words}`"


def example(state: State, seeded: bool) -> Entry:
    """A legal entry that needs no card: by preference, one that heads for goal or for the ball."""
    if (question := _question(state)) is not None:
        return Entry(next(iter(question.answers), a.Roll(7)))
    if state.due is BEFORE_ROLL or state.due in DICE_STOPS:
        throw = stops.throw(state)
        if not throw.is_rolled:
            return example(engine.decline(state, None), seeded)
        roll = a.Roll.of(
            *(3, 4, 2, 5, 1, 6)[: throw.dice], sign=a.Sign.PLUS if throw.sign else None
        )
        return Entry(None if seeded else roll)
    if state.due is PICK:
        return Entry(legal_actions(state)[0])
    goal = state.pitch.keeper_square(state.asked.other)
    aim = goal if state.holder is state.asked else state.ball

    def merit(action: a.Action) -> tuple[int, ...]:
        kind = _LIKELIEST.index(type(action))
        if isinstance(action, a.Move | a.Place):
            step = lines.distance(action.source, action.target) if state.due is LINE_UP else 0
            keeper = action.source == state.keeper(state.asked).square
            near = lines.distance(action.source, state.ball)
            swap = state.side_at(action.target) is not None
            return kind, keeper, swap, near, step, lines.steps(action.target, aim)
        if isinstance(action, a.Pass):
            return kind, state.at(action.target) is None, lines.distance(action.target, aim)
        if isinstance(action, a.Taker):
            return kind, lines.distance(action.square, state.ball)
        return (kind,)

    plain = [action for action in legal_actions(state) if type(action) in _LIKELIEST]
    if state.game.words:  # much is accepted that no book would allow
        usual = under_our_guesses(state)
        plain = [action for action in plain if engine.check(usual, action)] or plain
    return entry_of(min(plain, key=merit, default=a.Deal()), state)._replace(side=None)
