"""A quicker `_replace` for the named tuples that change at almost every action."""

from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=type[tuple[Any, ...]])


def often_replaced(kind: Kind) -> Kind:
    """Give a named tuple a `_replace` that looks up only the fields that change, and not all."""
    fields: Any = vars(kind)["_fields"]
    places = {name: place for place, name in enumerate(fields)}

    def replace(self: tuple[Any, ...], /, **changes: object) -> object:
        values = [*self]
        for name in changes:
            values[places[name]] = changes[name]
        return tuple.__new__(kind, values)

    kind._replace = replace  # type: ignore[attr-defined]
    return kind
