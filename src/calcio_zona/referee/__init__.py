"""The table: matches and their records, sketches, rulings, questions and odds."""
