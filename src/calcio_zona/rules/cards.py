"""Playing a card, and what each one does."""

from calcio_zona.model.actions import Play
from calcio_zona.model.cards import UNLISTED, Card, Effect
from calcio_zona.model.draft import Draft
from calcio_zona.model.events import Faults, firm
from calcio_zona.model.game import deck_rule
from calcio_zona.model.sides import Side
from calcio_zona.model.state import Duel, Phase, State, find, side_at
from calcio_zona.rules import duels, hands, out_of_play, timing, totals, turn


def play_faults(state: State, side: Side, action: Play) -> Faults:
    card = state.game.playable.get(action.card)
    if card is None:
        yield firm("card.held/no-such-card", word=action.card)
        return
    if (refusal := timing.moment_fault(state, side, card)) is not None:
        yield refusal
        if refusal.firm:
            return
    if (refusal := timing.limit_fault(state.game, state.this_turn.played, side, card)) is not None:
        yield refusal
    if card.effect is not Effect.SCATTO:
        if action.square is not None:
            yield firm("card.scatto/only", card=card.name)
    elif action.square is None or side_at(state.masks, action.square) is not side:
        yield firm("card.scatto/who", side=side)
    yield from hands.holding_faults(state, side, (card.name,))
    if (refusal := timing.priority_fault(state, side, card)) is not None:
        yield refusal


def play(draft: Draft, side: Side, action: Play) -> None:
    card, duel = draft.game.playable[action.card], draft.duel
    uses = timing.rules_used(draft, card)
    hands.play(draft, side, card.name)
    this_turn = draft.this_turn
    draft.this_turn = this_turn._replace(played=(*this_turn.played, (side, card.name)))
    if card.effect is Effect.MANUAL:
        name = action.label if card is UNLISTED else card.name
        draft.tell(f"{deck_rule(card.deck)}/manual", *uses, side=side, label=name)
    if duel is None or timing.is_turn_card(draft, card):
        turn.move_on(draft)
        _turn_card(draft, side, card, action, uses)
    elif card.effect is Effect.PALLA_FUORI:
        out_of_play.put_out(draft, duel, side, uses)
    elif card.effect is Effect.RICONTRASTA:
        _again(draft, duel, side, uses)
    else:
        _add_to_total(draft, duel, side, card, uses)


def _turn_card(draft: Draft, side: Side, card: Card, action: Play, uses: tuple[str, ...]) -> None:
    """card.moment: these last for the turn."""
    this_turn = draft.this_turn
    if card.effect is Effect.SCATTO and action.square is not None:
        man = find(draft.teams[side], action.square)
        draft.change(side, man, man._replace(scatto=man.scatto + card.amount))
        why = f"card.scatto/{draft.game.readings.scatto}"
        draft.tell(why, "card.scatto-cost", *uses, side=side, man=man, amount=card.amount)
    elif card.effect is Effect.VOLLEY:
        draft.this_turn = this_turn._replace(volley=True)
        draft.tell("card.tiro-al-volo/played", "card.volley-how", *uses, side=side)
    elif card.effect is Effect.CURL:
        draft.this_turn = this_turn._replace(curl=True)
        draft.tell("card.tiro-ad-effetto/played", *uses, side=side)
    elif card.effect is Effect.MOVE:
        if draft.points is None:
            draft.this_turn = this_turn._replace(extra_points=this_turn.extra_points + card.amount)
        else:
            draft.points += card.amount
        why = f"{deck_rule(card.deck)}/points"
        draft.tell(why, *uses, side=side, card=card.name, amount=card.amount)


def _again(draft: Draft, duel: Duel, side: Side, uses: tuple[str, ...]) -> None:
    """card.ricontrasta, card.ricontrasta-how: the winner is now the carrier; old cards lapse."""
    carrier = totals.winner(draft, duel)
    draft.ball = duel.squares[carrier]
    draft.tell("card.ricontrasta/played", "card.ricontrasta-how", *uses, side=side, ball=draft.ball)
    duels.ask(draft, Duel(carrier, duel.squares, draft.number))


def _add_to_total(draft: Draft, duel: Duel, side: Side, card: Card, uses: tuple[str, ...]) -> None:
    """card.adrenalina, and the base cards for a contrast, a shot or a save."""
    if card.effect is not Effect.MANUAL:
        duel = duel._replace(cards=(*duel.cards, (side, card.name)))
        rule = "card.adrenalina" if card.effect is Effect.ADRENALINA else deck_rule(card.deck)
        draft.tell(f"{rule}/total", *uses, side=side, card=card.name, amount=card.amount)
    if duel.phase is not Phase.ANNOUNCED:
        duel = duel._replace(phase=Phase.ROLLED)
        duels.tell_standing(draft, duel)
    duels.ask(draft, duel)
