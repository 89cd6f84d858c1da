"""The game's values, and what a rule, a hook and a slot are. No rule of play lives here."""
