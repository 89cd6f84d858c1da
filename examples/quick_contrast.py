"""A rule that replaces ours: `calcio-zona play --rules examples/quick_contrast.py`."""

from calcio_zona import Duel, Rule, Side, State, Throw, total

# The id is that of our rule, so this one takes its place.
quick_contrast = Rule(
    "contrast.result",
    "In a contrast each side adds up one die, bonus and card, and the higher has the ball. On a "
    "tie the faster footballer has it, and the carrier if they are as fast.",
)


@quick_contrast.dice
def one_die(state: State, throw: Throw) -> Throw:
    return throw._replace(dice=1) if throw.rule == quick_contrast.id else throw


@quick_contrast.decides
def the_faster_wins_a_tie(state: State, duel: Duel, winner: Side) -> Side:
    if duel.is_shot:
        return winner

    def claim(side: Side) -> tuple[int, int, bool]:
        his = total(state, duel, side)
        return his.value, his.mark.speed, side is duel.carrier

    return max(Side, key=claim)
