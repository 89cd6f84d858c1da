"""An invented expansion of seven rules: `calcio-zona play --rules examples/expansion_02.py`.

None of them is the author's. Each stands alone, so copy those that you like.
"""

from collections.abc import Iterable, Iterator

from calcio_zona import (
    Change,
    Contest,
    Contrast,
    Duel,
    End,
    Footballer,
    FullTime,
    Gait,
    Game,
    Move,
    NewTurn,
    Pass,
    Pitch,
    Result,
    Rule,
    Side,
    Square,
    State,
    Throw,
    Verdict,
    slots,
)

# A card

nutmeg = Rule(
    "card.nutmeg",
    "With the nutmeg card the carrier may run through one opponent in each run, for the rest of "
    "the turn. He pays for the squares that he runs.",
    "Con la carta nutmeg, per il resto del turno chi ha la palla può attraversare un avversario "
    "in ogni corsa. Paga le caselle che percorre.",
    words="tunnel",
)
NUTMEG = nutmeg.effect("nutmeg", during="turn", deck="02l", copies=4)


@nutmeg.when(card=NUTMEG).runs
def through_one_opponent(state: State, man: Footballer, gait: Gait) -> Gait:
    return gait._replace(through="opponents", at_most=1) if man.square == state.ball else gait


# A role

playmaker = Rule(
    "role.playmaker",
    "Each bench has a playmaker, 4R2. His zone is the midfield in the opponents' half, and his "
    "passes cost one point less.",
    "In ogni panchina c'è un regista, 4R2. La sua zona è il centrocampo nella metà avversaria, e "
    "i suoi passaggi costano un punto in meno.",
)


def their_midfield(pitch: Pitch, side: Side) -> Iterable[Square]:
    return pitch.zones[side]["midfield"] & pitch.halves[side.other]


playmaker.role("R", their_midfield, "Playmaker", "Regista", depth=0.7, marks="4R2")


@playmaker.costs(Pass)
def one_less(state: State, action: Pass, cost: int) -> int:
    is_his = state.carrier is not None and state.carrier.mark.role == "R"
    return max(cost - 1, 0) if is_his else cost


# A restart. Its id is that of our penalty, so it takes that one's place.

penalty = Rule(
    "penalty.procedure",
    "A penalty is taken from the third rank, with no free moves and no roll for points. The taker "
    "must shoot, and only the keeper is in his way.",
    "Il rigore si batte dalla terza riga, senza spostamenti liberi né lancio per i punti. Chi "
    "batte deve tirare, e ha davanti solo il portiere.",
)
MUST_SHOOT = penalty.refusal("A penalty is a shot.", "Il rigore è un tiro.")


def the_spot(state: State, side: Side, near: Square | None) -> Square:
    goal = state.pitch.keeper_square(side.other)
    return Square.at(goal.file, goal.rank - 3 * state.pitch.forward(side))


penalty.restart("penalty", spot=the_spot, free_moves=0, throw=Throw(dice=0, bonus=9))


@penalty.when(restart="penalty").forbids(Move, Pass, Contrast, End)
def nothing_but_the_shot(state: State, side: Side, action: object) -> Verdict | None:
    # After a referee's correction he may no longer be on the spot with points to shoot.
    ready = state.side_at(state.ball) == side and state.ball == the_spot(state, side, None)
    return MUST_SHOOT() if ready and not state.acted and (state.points or 0) >= 9 else None


@penalty.when(restart="penalty").lets_shot_by
def everyone(state: State, square: Square) -> bool:
    return True


# The end of a match

shoot_out = Rule(
    "match.shoot-out",
    "A drawn match goes to penalties, one each and home first, until only one side scores. The "
    "goals count in the score.",
    "Un pareggio si decide ai rigori, uno a testa cominciando dalla squadra di casa, finché segna "
    "una sola squadra. I gol contano nel punteggio.",
)
kicks = shoot_out.memory("kicks", 0)
TO_PENALTIES = shoot_out.news("It is a draw: penalties.", "È un pareggio: si va ai rigori.")


@shoot_out.ends
def if_it_is_a_draw(state: State, result: Result) -> Iterator[Change]:
    if result.winner is None and result.reason != "stalled":
        yield from (TO_PENALTIES(), kicks.set(1), NewTurn(Side.HOME, "penalty"))


@shoot_out.settles
def the_next_kick(state: State, duel: Duel, winner: Side) -> Iterator[Change]:
    if duel.is_shot and kicks(state):
        if kicks(state) % 2 == 0 and state.score[0] != state.score[1]:
            yield FullTime()
        else:
            yield from (kicks.set(kicks(state) + 1), NewTurn(duel.carrier.other, "penalty"))


# Memory for each footballer

stamina = Rule(
    "move.stamina",
    "A footballer who has run in three of his side's turns running loses a square, until he has "
    "rested for one.",
    "Un calciatore che ha corso in tre turni di fila della sua squadra perde una casella, finché "
    "non riposa per un turno.",
    words="tired stanco fiato",
)
streak = stamina.memory("streak", 0, per="footballer")
has_run = stamina.memory("has-run", False, per="footballer")


@stamina.follows(Move)
def note_his_run(before: State, side: Side, move: Move, after: State) -> Iterator[Change]:
    if (man := after.at(move.target)) and not has_run(after, man):
        yield has_run.set(True, man)


@stamina.starts_turn
def count_the_turns(before: State, after: State) -> Iterator[Change]:
    for man in after.teams[before.turn]:
        if has_run(after, man):
            yield from (has_run.set(False, man), streak.set(min(streak(after, man) + 1, 3), man))
        elif streak(after, man):
            yield streak.set(0, man)


@stamina.runs
def one_square_less(state: State, man: Footballer, gait: Gait) -> Gait:
    return gait._replace(limit=gait.limit - 1) if streak(state, man) == 3 else gait


# Memory for one turn

back_pass = Rule(
    "keeper.back-pass",
    "A keeper who has had a pass from a team-mate may not run for the rest of the turn.",
    "Il portiere che riceve un retropassaggio non può correre per il resto del turno.",
)
passed_back = back_pass.memory("passed-back", False, lasts="turn")
STAYS = back_pass.refusal(
    "After a back-pass the keeper may not run.", "Dopo un retropassaggio il portiere non corre."
)


@back_pass.follows(Pass)
def note_the_pass(before: State, side: Side, action: Pass, after: State) -> Iterator[Change]:
    if action.target == before.keeper(side).square:
        yield passed_back.set(True)


@back_pass.forbids(Move)
def he_stays(state: State, side: Side, move: Move) -> Verdict | None:
    return STAYS() if passed_back(state) and move.source == state.keeper(side).square else None


# A slot

best_die = Rule(
    "contrast.result",
    "In a contrast each side rolls {dice:die}, and only the highest counts, with any bonus and "
    "card. The higher total has the ball, and a tie is rolled again.",
    "In un contrasto ognuno lancia {dice:die} e conta solo il più alto, con bonus e carta. Chi "
    "fa di più ha la palla, e in parità si rilancia.",
)


@best_die.provides(slots.CONTRAST)
def the_highest_die(game: Game) -> Contest:
    return Contest(Throw(dice=game.ruleset.contrast.dice, counts=max), tie="again")
