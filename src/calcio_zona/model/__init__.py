"""What there is: pitch, footballers, cards, actions, state and the ruleset. No rule lives here."""
