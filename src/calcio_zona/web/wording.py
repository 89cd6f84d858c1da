"""Sentences that were written for someone who types, as they are shown to someone who taps."""

import re


def plain(text: str) -> str:
    """A statement without the backticks that mark words to type."""
    return text.replace("`", "")


def without_typing(text: str) -> str:
    """A ruling without its advice on what to type, which always follows the verdict."""
    before, backtick, _ = text.partition("`")
    if not backtick:
        return text
    verdict = re.match(r"(.+)[.;:] ", before) or re.match(r"(.+), ", before)
    return f"{verdict[1]}." if verdict else plain(text)


def as_answer(text: str) -> str:
    """A line of an answer from `ask`, which may send the reader to a command or an option."""
    return without_typing(text) if re.search(r"`(judge|ask|--\w+)\b", text) else plain(text)
