"""The typed questions. Each is answered by playing a small scene under the asker's rules.

Each takes its facts and then the game, and returns a `Decision`. A fact may be None. It raises
`MissingFact`, with the fact's name and choices, only if the answer turns on it. To word a decision
and weigh its certainty, bind the facts, as in `Answer(partial(hand, 1), game, voice)`.
"""
