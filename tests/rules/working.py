from calcio_zona.text.voice import Voice


def working(ruling):
    """The arithmetic behind the result of a contrast or a shot, the winner's first."""
    facts = next(event.facts for event in reversed(ruling.events) if "high" in event.facts)
    return ", against ".join(Voice().total(facts[total]) for total in ("high", "low"))
