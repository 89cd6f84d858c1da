"""A rule that forbids a pass: `calcio-zona referee match.toml --rules examples/offside.py`."""

from calcio_zona import Pass, Rule, Side, State, Verdict

offside = Rule(
    "pass.offside",
    "A forward pass may not go to a team-mate in the other half who is nearer the goal line than "
    "every outfield opponent, by more than {margin:square}. He is offside.",
    words="fuorigioco",
)
margin = offside.setting("offside.margin", 0, "Ranks that he may be ahead by", ge=0, le=3)
IS_OFFSIDE = offside.refusal("The {man} is offside.", "Il {man} è in fuorigioco.")


@offside.forbids(Pass)
def beyond_the_last_defender(state: State, side: Side, action: Pass) -> Verdict | None:
    pitch, target = state.pitch, action.target
    if state.side_at(target) is not side or target not in pitch.halves[side.other]:
        return None
    outfield = state.teams[side.other][1:]
    last = max((pitch.advance(side, man.square) for man in outfield), default=0)
    line = max(last + margin(state), pitch.advance(side, state.ball))
    if pitch.advance(side, target) > line:
        return IS_OFFSIDE(man=state.at(target))
    return None
