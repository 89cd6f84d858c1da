"""Checking tables that users wrote, with pydantic, and naming what is wrong in our own errors."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

from calcio_zona.model.errors import CalcioError
from calcio_zona.model.plain_text import nearest

T = TypeVar("T")

_COMPLAINTS = {
    "greater_than_equal": "value/small",
    "less_than_equal": "value/large",
    "multiple_of": "value/odd",
    "too_short": "value/few",
    "too_long": "value/many",
    "string_too_short": "value/missing",
    "string_too_long": "value/long",
    "literal_error": "value/choice",
    "enum": "value/choice",
    "missing": "value/missing",
    "int": "value/number",
    "bool": "value/flag",
    "string": "value/text",
    "tuple": "value/list",
    "dataclass": "value/table",
}


def refuse_unknown(
    table: Mapping[str, Any], known: Iterable[str], place: str, error: type[CalcioError]
) -> None:
    known = list(known)
    for key in table:
        if key not in known:
            where = f"{place}.{key}".lstrip(".")
            raise error("value/key", place=where, known=known, guess=nearest(str(key), known))


def validated(kind: type[T], table: object, place: str, error: type[CalcioError]) -> T:
    """The dataclass `kind` made from a user's table."""
    from pydantic import ValidationError

    if isinstance(table, Mapping):
        refuse_unknown(table, (field.name for field in fields(kind)), place, error)  # type: ignore[arg-type]
    try:
        value: T = _adapter(cast(Any, kind)).validate_python(table)
    except ValidationError as failure:
        first = failure.errors()[0]
        if isinstance(cause := first.get("ctx", {}).get("error"), CalcioError):
            raise cause from None  # the dataclass's own check
        kinds = (first["type"], first["type"].partition("_")[0])
        limits = first.get("ctx", {})
        bounds = ("ge", "le", "min_length", "max_length", "expected")
        raise error(
            next((_COMPLAINTS[name] for name in kinds if name in _COMPLAINTS), "value/wrong"),
            place=".".join([place, *map(str, first["loc"])]).lstrip("."),
            word=str(first["input"]),
            limit=next(
                (str(limits[name]).replace(" or ", ", ") for name in bounds if name in limits), ""
            ),
        ) from None
    return value


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
