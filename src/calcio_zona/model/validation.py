"""Checking tables that users wrote, with pydantic, and naming what is wrong in our own errors."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, cast

from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import nearest
from calcio_zona.sentences import error_text

T = TypeVar("T")
Table = Mapping[str, Any]
"""Values by their keys, as a TOML file holds them."""

_COMPLAINTS = {
    "greater_than_equal": error_text.VALUE_SMALL,
    "less_than_equal": error_text.VALUE_LARGE,
    "too_short": error_text.VALUE_FEW,
    "too_long": error_text.VALUE_MANY,
    "string_too_short": error_text.VALUE_MISSING,
    "string_too_long": error_text.VALUE_LONG,
    "literal_error": error_text.VALUE_CHOICE,
    "missing": error_text.VALUE_MISSING,
    "int": error_text.VALUE_NUMBER,
    "bool": error_text.VALUE_FLAG,
    "string": error_text.VALUE_TEXT,
    "tuple": error_text.VALUE_LIST,
    "list": error_text.VALUE_LIST,
    "dict": error_text.VALUE_TABLE,
    "dataclass": error_text.VALUE_TABLE,
}


class UserTable:
    """The base of a dataclass that pydantic fills from a user's table."""

    __pydantic_config__: ClassVar = {"extra": "forbid"}


@dataclass(frozen=True)
class Tidied:
    """Works like pydantic's `BeforeValidator`, but imports pydantic only when it is needed."""

    function: Callable[[Any], Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic import BeforeValidator

        return BeforeValidator(self.function).__get_pydantic_core_schema__(source, handler)


# pydantic would take `true` for 1.
WholeNumber = Annotated[int, Tidied(lambda n: str(n).lower() if isinstance(n, bool) else n)]


def refuse_unknown(
    table: Table, known: Iterable[str], place: str, error: type[CalcioError]
) -> None:
    known = list(known)
    for key in table:
        if key not in known:
            where = f"{place}.{key}".lstrip(".")
            raise error(
                error_text.VALUE_KEY, place=where, known=known, guess=nearest(str(key), known)
            )


def validated(kind: type[T], table: object, place: str, error: type[CalcioError]) -> T:
    """Make the dataclass `kind` from a user's table, or raise `error` naming the bad key."""
    from pydantic import ValidationError

    try:
        return cast(T, _adapter(cast(Any, kind)).validate_python(table))
    except ValidationError as failure:
        problems = failure.errors()
    # A misspelt key also leaves its value missing; the spelling is the cause.
    first = min(problems, key=lambda problem: not problem["type"].startswith("unexpected"))
    where = ".".join([place, *map(str, first["loc"])]).strip(".")
    limits = first.get("ctx", {})
    if isinstance(cause := limits.get("error"), CalcioError):  # from our own check
        raise error(error_text.AT, place=where, cause=cause) if first["loc"] else cause
    if first["type"].startswith("unexpected"):
        known = [field.name for field in fields(cast(Any, kind))]
        guess = nearest(str(first["loc"][-1]), known)
        raise error(error_text.VALUE_KEY, place=where, known=known, guess=guess)
    kinds = (first["type"], first["type"].partition("_")[0])
    bounds = (
        limits[n] for n in ("ge", "le", "min_length", "max_length", "expected") if n in limits
    )
    limit = str(next(bounds, "")).replace(" or ", ", ")
    word = _quoted(first["input"])
    raise error(
        next((_COMPLAINTS[name] for name in kinds if name in _COMPLAINTS), error_text.VALUE_WRONG),
        place=where,
        word=word,
        limit=limit,
        guess=nearest(word, limit.replace("'", "").split(", ")) if "expected" in limits else None,
    )


def _quoted(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python will not write a number of thousands of digits
        return "..."


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
