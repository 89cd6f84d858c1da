"""Which of the owner's sentences may overrule the dice of a contrast or a shot."""

from calcio_zona.model.draft import Position
from calcio_zona.model.footballers import KEEPER
from calcio_zona.model.sides import SIDES
from calcio_zona.model.state import ROLLED, WINDOW, Duel, find
from calcio_zona.model.words import OwnRule, Topic, topics_of


def of_cards_played(state: Position) -> list[OwnRule]:
    """Return the sentences on the cards that have been played this turn."""
    game = state.game
    cards = (game.playable.get(name) for _, name in state.this_turn.played)
    return [own for card in cards if card for own in game.words_on(card)]


def may_make_exceptions(own: OwnRule) -> bool:
    """Whether a sentence may bend the rules that it leaves on.

    One that replaces a rule speaks of that rule alone, unless it replaces a whole restart.
    """
    return not own.instead_of or own.instead_of.endswith(".procedure")


def open_to(state: Position, duel: Duel) -> list[OwnRule]:
    """Return the sentences that may change a result which the referee adds up."""
    game = state.game
    restart = state.this_turn.restart
    if not game.words:
        return []
    topics: list[str | None] = [Topic.SHOTS, restart] if duel.is_shot else [Topic.CONTRASTS]
    for side in SIDES:
        mark = find(state.teams[side], duel.squares[side]).mark
        if mark.bonus:
            topics += Topic.ZONES, *topics_of(game.roles[mark.role].rule)
        if mark.role == KEEPER and not duel.is_shot:
            topics.append(Topic.KEEPER)
    own_rules = filter(may_make_exceptions, game.words.on(*topics))
    beside = (own for own in own_rules if own.as_well or own.instead_of)
    return [*beside, *of_cards_played(state)]


def takes_another_result(state: Position) -> bool:
    """Whether the dice have given a result that the table may yet replace."""
    if (duel := state.duel) is None or state.due is not WINDOW:
        return False
    return duel.phase is ROLLED and not duel.declared and bool(open_to(state, duel))
