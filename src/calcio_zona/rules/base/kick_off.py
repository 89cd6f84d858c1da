"""The start of a match, the toss, and lining up for a kick-off."""

from functools import partial

from calcio_zona.model import slots
from calcio_zona.model.actions import Place, Roll
from calcio_zona.model.basis import PUBLISHED, STAND_IN
from calcio_zona.model.dice import Throw
from calcio_zona.model.draft import Draft, Position
from calcio_zona.model.errors import RuleError
from calcio_zona.model.events import Verdict
from calcio_zona.model.footballers import KEEPER, Footballer
from calcio_zona.model.game import Game
from calcio_zona.model.rule import WORKINGS, Rule
from calcio_zona.model.settings import BoxQuestion, Choice
from calcio_zona.model.sides import AWAY, HOME, SIDES, Side, with_side
from calcio_zona.model.squares import Square, Squares
from calcio_zona.model.state import DEAL, KICK_OFF, LINE_UP, PICK, TOSS, State, find, side_at
from calcio_zona.rules.base import formation, pitch, turn
from calcio_zona.sentences import ruleset_text

OPENING = Rule(
    "match.opening",
    "{deal}",
    basis=PUBLISHED,
    clause_of=WORKINGS,
)
DEALT = OPENING.setting(
    "match.deal",
    "after-toss",
    "When the opening cards are dealt",
    "Quando si danno le carte iniziali",
    choices={
        "after-toss": Choice(
            "dopo-sorteggio",
            "At the start of a match both sides line up, then comes the toss, and then the cards are dealt.",
            "A inizio partita le due squadre si schierano, poi si fa il sorteggio, e poi si danno le carte.",
        ),
        "before-toss": Choice(
            "prima-sorteggio",
            "At the start of a match the cards are dealt, both sides line up, and then comes the toss.",
            "A inizio partita si danno le carte, le due squadre si schierano, e poi si fa il sorteggio.",
        ),
    },
    plausible=(),
)
DEAL_NOW = OPENING.news(
    "The opening hands are {home_cards:card} for {home}, and {away_cards} for {away}.",
    "Si danno le carte iniziali: {home_cards} {home:a} e {away_cards} {away:a}.",
)

TOSS_RULE = Rule(
    "match.toss",
    "For the toss each coach rolls two dice, and the higher total kicks off.",
    "Al sorteggio ognuno lancia due dadi, e chi ottiene di più batte il calcio d'inizio.",
    basis=PUBLISHED,
    clause_of=WORKINGS,
)
TOSS_FIRST = TOSS_RULE.refusal(
    "The toss comes first: {side} rolls.",
    "Prima c'è il sorteggio: tocca {side:a} lanciare i dadi.",
    stops_checking=True,
)
TOSSED = TOSS_RULE.news("{Side} rolls {roll} for the toss.", "{Side} ottiene {roll} al sorteggio.")
WON_TOSS = TOSS_RULE.news(
    "{Side} wins the toss, {high} to {low}, and kicks off.",
    "{Side} vince il sorteggio {high} a {low} e batte il calcio d'inizio.",
)
DECLARED = TOSS_RULE.news(
    "{Side} wins the toss, and kicks off.", "{Side} vince il sorteggio e batte il calcio d'inizio."
)

TOSS_TIE = Rule(
    "match.toss-tie",
    "At the toss home rolls first. If the totals are equal, both coaches roll again.",
    "Al sorteggio lancia per prima la squadra di casa. In caso di parità si rilanciano i dadi.",
    basis=STAND_IN,
    question=BoxQuestion(("a tied toss", "parità al sorteggio")),
)
TOSS_AGAIN = TOSS_TIE.news(
    "Both rolled {total}: they roll again.", "Pari, {total} a {total}: si ripete il sorteggio."
)

SETUP = Rule(
    "kickoff.setup",
    "At a kick-off every footballer is in his own half, and each keeper is on a goal square. The centre circle holds two footballers of the kicking side and nobody else.",
    "Al calcio d'inizio ogni calciatore è nella propria metà campo, e il portiere su una casella di porta. Nel cerchio di centrocampo stanno due calciatori della squadra che batte, e nessun altro.",
    basis=PUBLISHED,
)
KEEPER_IN_GOAL = SETUP.refusal(
    "At a kick-off the keeper must stand on a goal square.",
    "Al calcio d'inizio il portiere deve stare su una casella di porta.",
)
OWN_HALF_ONLY = SETUP.refusal(
    "{square} is not in {side}'s own half.", "{square} non è nella metà campo {side:di}."
)
TWO_IN_CIRCLE = SETUP.refusal(
    "The centre circle holds two footballers of {side}, and nobody else.",
    "Nel cerchio di centrocampo stanno due calciatori {side:di}, e nessun altro.",
)
EMPTY_CIRCLE = SETUP.refusal(
    "The centre circle stays empty until the toss has chosen who kicks off.",
    "Il cerchio di centrocampo resta vuoto finché il sorteggio non decide chi batte.",
)

SQUARES = Rule(
    "kickoff.squares",
    "At a kick-off a side stands as at its last one, or at first by role. The centre circle is {circle:square}, and two forwards of the kicking side stand on {home_spot} or {away_spot}, the ball on the first. Each coach, the kicker first, may then place each footballer once; placing one on a kicker's square swaps the two. An ordinary turn follows.",
    "Al calcio d'inizio una squadra si schiera come al precedente, o la prima volta per ruolo. Il cerchio di centrocampo è di {circle:square}, e due attaccanti di chi batte stanno in {home_spot} oppure {away_spot}, con la palla sulla prima. Poi ognuno, a partire da chi batte, può piazzare ogni calciatore una volta; piazzarne uno sulla casella di un battitore li scambia. Segue un turno normale.",
    basis=STAND_IN,
    about=("the kick-off's squares", "sulle caselle del calcio d'inizio"),
    question=BoxQuestion(("kick-off", "calcio d'inizio")),
)
LINING_UP = SQUARES.refusal(
    "{Side} is still lining up for the kick-off.",
    "{Side} si sta ancora schierando per il calcio d'inizio.",
    stops_checking=True,
)
NOT_HIS_MOMENT = SQUARES.refusal(
    "{Placer} cannot place footballers now: {side} lines up first, then the other side, then play begins.",
    "{Placer} ora non può piazzare calciatori: prima si schiera {side}, poi l'altra squadra, poi si gioca.",
)
PLACED_ALREADY = SQUARES.refusal(
    "The footballer on {square} has been placed once already.",
    "Il calciatore in {square} è già stato piazzato una volta.",
)
FROM_THE_SPOT = SQUARES.refusal(
    "The kick-off is taken from {square}. Place another footballer there to swap the two.",
    "In {square} deve restare chi batte: per cambiarlo, piazza lì un altro calciatore.",
)
PLACED = SQUARES.news(
    "{Side} moves {mark} from {source} to {target}.",
    "{Side} sposta {mark} da {source} a {target}.",
)
SWAPPED = SQUARES.news(
    "{Side} swaps {mark} on {source} with the kicker on {target}.",
    "{Side} scambia {mark} in {source} con il battitore in {target}.",
)
LINED_UP = SQUARES.news("{Side} is lined up.", "{Side} ha finito di schierarsi.", routine=True)

AFTER_GOAL = Rule(
    "kickoff.after-goal",
    "After a goal, the side that conceded it kicks off as at the start of the match. Both coaches keep their cards.",
    "Dopo un gol, chi lo ha subito batte il calcio d'inizio come a inizio partita. Ognuno tiene le carte che ha in mano.",
    basis=STAND_IN,
    about=("who kicks off after a goal", "su chi batte dopo un gol"),
    question=BoxQuestion(("after a goal", "dopo un gol")),
)
KICKS_OFF = AFTER_GOAL.news("{Side} kicks off.", "Calcio d'inizio per {side}.")


@SQUARES.quotes
def spots(game: Game) -> dict[str, object]:
    home, away = map(game.pitch.kick_off_squares, SIDES)
    return {"home_spot": home, "away_spot": away, "circle": len(game.pitch.circle)}


TOSS_RULE.provides(slots.TOSS, Throw())
SQUARES.provides(slots.LINE_UP, formation.line_up)
TOSS_TIE.provides(slots.TIED_TOSS, lambda state: None)
AFTER_GOAL.provides(slots.AFTER_GOAL, lambda state, scorer: scorer.other)


def go_on(draft: Draft) -> None:
    """Take the next step before the first turn: a card, the line-ups and toss, or the kick-off."""
    if draft.deals and (draft.toss is None or DEALT(draft) == "before-toss"):
        draft.asked, deck = draft.deals[0]
        draft.due = DEAL if deck else PICK
    elif draft.toss is not None:
        draft.due = LINE_UP
        draft.asked = HOME
    else:
        begin(draft, draft.turn)


def toss(draft: Draft, side: Side, roll: Roll) -> None:
    home, away = draft.toss = with_side(draft.toss or (None, None), side, roll.total)
    if home is None or away is None:
        draft.asked = side.other
        draft.tell(TOSSED, side=side, roll=roll)
        return
    if home == away:
        kicker = slots.TIED_TOSS.of(draft.before)(draft.freeze())
    else:
        kicker = HOME if home > away else AWAY
    if kicker is None:
        draft.toss = (None, None)
        draft.asked = HOME
        draft.tell(TOSS_AGAIN, TOSS_RULE, total=home)
    else:
        news = WON_TOSS.under(TOSS_TIE) if home == away else WON_TOSS
        draft.tell(news, side=kicker, high=max(home, away), low=min(home, away))
        after_the_toss(draft, kicker)


def after_the_toss(draft: Draft, kicker: Side) -> None:
    draft.turn = kicker
    draft.toss = None
    if draft.deals:
        first, second = (sum(dealt is each for dealt, _ in draft.deals) for each in SIDES)
        draft.tell(DEAL_NOW, home=HOME, home_cards=first, away=AWAY, away_cards=second)
    go_on(draft)


def after_goal(draft: Draft, scorer: Side) -> None:
    kicker = slots.AFTER_GOAL.of(draft.before)(draft.freeze(), scorer)
    draft.tell(KICKS_OFF, side=kicker)
    begin(draft, kicker)


def line_up(draft: Draft, kicker: Side | None) -> None:
    """Put both sides on their kick-off squares. `kicker` is None until the toss is decided."""
    state = draft.freeze()
    board = draft.game.pitch
    stands = [slots.LINE_UP.of(state)(state, side, side is kicker) for side in SIDES]
    for side, team, squares in zip(SIDES, state.teams, stands, strict=True):
        others = Squares.of(stands[HOME] if side is AWAY else ())
        rooms = [board.standing_room(side, man.mark.role) - others for man in team]
        one_each = len(squares) == len({*squares}) == len(team)
        if not one_each or any(s not in room for s, room in zip(squares, rooms, strict=True)):
            raise RuleError(ruleset_text.OUTSIDE_LINE_UP, rule=SQUARES.id, why=list(squares))
        draft.field(side, tuple(m._replace(square=s) for m, s in zip(team, squares, strict=True)))


def begin(draft: Draft, kicker: Side) -> None:
    """Both sides line up, and the kicker places first."""
    if not draft.number:
        draft.clock = draft.clock._replace(opener=kicker)
    turn.begin(draft, kicker, KICK_OFF)
    if draft.ending is not None:
        return
    line_up(draft, kicker)
    draft.ball = draft.game.pitch.kick_off_squares(kicker)[0]
    draft.due = LINE_UP


def is_lining_up(state: Position) -> bool:
    """Whether a placing is for a kick-off, and not a restart's free move."""
    return state.number == 0 or state.this_turn.restart is KICK_OFF


def swaps(state: State, side: Side, man: Footballer) -> int:
    """Return the mask of the kickers with whom a footballer may change places."""
    if side is not state.turn or state.toss is not None or man.mark.role == KEEPER:
        return 0
    unmoved = state.teams[side][0].square.bit | man.square.bit
    return state.game.pitch.circle.real & state.masks[side] & ~unmoved


def allowed_squares(state: State, side: Side, man: Footballer) -> int:
    """Return the mask of squares on which a footballer may be placed for a kick-off."""
    board = state.game.pitch
    circle = state.game.pitch.circle.real
    if man.mark.role == KEEPER:
        return board.goals[side].real & ~state.masks[side]
    free = board.halves[side].real & ~state.taken
    if side is not state.turn or state.toss is not None or not circle & man.square.bit:
        return free & ~circle | swaps(state, side, man)
    return swaps(state, side, man) | (0 if man.square is state.ball else free & circle)


def his_footballer(state: State, side: Side, action: Place) -> Verdict | None:
    return turn.owner_fault(state, side, action.source) if is_lining_up(state) else None


def somewhere_to_stand(state: State, side: Side, action: Place) -> Verdict | None:
    owner = side_at(state.masks, action.source)
    if owner is None or not is_lining_up(state):
        return None
    man = find(state.teams[owner], action.source)
    is_swap = swaps(state, owner, man) & action.target.bit
    return None if is_swap else pitch.standing_fault(state, owner, man, action.target)


def in_turn(state: State, side: Side, action: Place) -> Verdict | None:
    early_or_late = is_lining_up(state) and (state.due is not LINE_UP or state.asked is not side)
    return NOT_HIS_MOMENT(placer=side, side=state.turn) if early_or_late else None


def unless_placed(lining_up: bool, state: State, source: Square, squares: int) -> int:
    applies = is_lining_up(state) is lining_up
    return 0 if applies and find(state.teams[state.asked], source).placed else squares


@SQUARES.forbids(Place, sieve=partial(unless_placed, True))
def only_once(state: State, side: Side, action: Place) -> Verdict | None:
    man = state.at(action.source) if is_lining_up(state) else None
    return PLACED_ALREADY(square=action.source) if man and man.placed else None


def _allowed(state: State, source: Square, squares: int) -> int:
    if not is_lining_up(state):
        return squares
    return squares & allowed_squares(state, state.asked, find(state.teams[state.asked], source))


@SETUP.forbids(Place, sieve=_allowed)
def as_a_kick_off_needs(state: State, side: Side, action: Place) -> Verdict | None:
    """Explain why `allowed_squares` leaves the target out."""
    owner = side_at(state.masks, action.source)
    board = state.game.pitch
    target = action.target
    if owner is None or not is_lining_up(state):
        return None
    man = find(state.teams[owner], action.source)
    if allowed_squares(state, owner, man) & target.bit:
        return None
    if man.mark.role == KEEPER:
        return KEEPER_IN_GOAL()
    if target not in board.halves[owner]:
        return OWN_HALF_ONLY(side=owner, square=target)
    if state.toss is not None:
        return EMPTY_CIRCLE(SQUARES)
    if man.square is state.ball and owner is state.turn and target in board.circle:
        return FROM_THE_SPOT(square=state.ball)
    return TWO_IN_CIRCLE(SQUARES, side=state.turn)


def place(draft: Draft, side: Side, action: Place) -> None:
    """Placing a footballer on a kicker's square swaps the two."""
    source = action.source
    target = action.target
    side = side_at(draft.masks, source) or side
    man = find(draft.teams[side], source)
    swap = side_at(draft.masks, target) is side
    if draft.ball is source and not swap:
        draft.ball = target
    changed = {source: man._replace(square=target, placed=True)}
    if swap:
        changed[target] = find(draft.teams[side], target)._replace(square=source)
    draft.field(side, tuple(changed.get(other.square, other) for other in draft.teams[side]))
    draft.tell(
        SWAPPED if swap else PLACED, SETUP, side=side, mark=man.mark, source=source, target=target
    )
    if draft.due is not LINE_UP:  # the referee let it stand
        _remember(draft)


def finish_placing(draft: Draft) -> None:
    if draft.asked is draft.turn:
        draft.asked = draft.turn.other
        return
    _remember(draft)
    if draft.toss is None:
        turn.resume(draft)
    else:
        draft.due = TOSS
        draft.asked = HOME


def _remember(draft: Draft) -> None:
    """Note where everyone stands, so that the sides line up in the same way next time."""

    def post(man: Footballer) -> Square | None:
        # Before the toss, one who was named for the circle is still waiting outside it.
        return man.post if draft.toss is not None and not man.placed else man.square

    for side in SIDES:
        draft.field(side, tuple(man._replace(post=post(man)) for man in draft.teams[side]))
