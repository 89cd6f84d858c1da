"""What players look up: questions, odds and the rulebook."""
