"""A new card, which allows more: `calcio-zona play --rules examples/lob.py`."""

from calcio_zona import Pass, Rule, Side, State, distance

lob = Rule(
    "card.lob",
    "With the lob card, a pass of up to {longest:square} may go over opponents, for the rest of "
    "the turn.",
    "Con la carta lob, per il resto del turno un passaggio lungo fino a {longest:square} può "
    "scavalcare gli avversari.",
    words="pallonetto chip",
)
longest = lob.setting("lob.longest", 6, "The longest lob, in squares", ge=2, le=20)

# Four cards named "lob" join the game, as a deck of their own. Each is played in one's own turn.
lob.effect("lob", during="turn", deck="02l", copies=4)


@lob.allows(Pass, despite="ball.blocked")
def over_their_heads(state: State, side: Side, action: Pass) -> bool:
    return state.in_force("lob") and distance(state.ball, action.target) <= longest(state)
