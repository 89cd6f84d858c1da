"""Write the types of the page's JSON to `.ci/wire.d.ts`, where `tsc` reads them.

`npm run check` runs this first, so the types are never stale and are not committed.
"""

import json
from collections.abc import Iterator, Sequence
from enum import Enum
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from calcio_zona.sentences import page_text
from calcio_zona.web import requests, wire

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
PLAIN |= {Any: "unknown", bytes: "string"}  # bytes travel as Base64


def typescript(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return typescript(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin in (list, Sequence):
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {typescript(parts[1])}>"
    if issubclass(hint, Enum):
        return " | ".join(json.dumps(each.value) for each in hint)
    return PLAIN.get(hint, hint.__name__)


def interfaces(module: ModuleType) -> Iterator[str]:
    """An interface for each TypedDict or model of a module, and a type for each union of them."""
    for name, kind in vars(module).items():
        if get_origin(kind) in (Annotated, UnionType):
            yield f"type {name} = {typescript(kind)};"
        elif getattr(kind, "__module__", None) != module.__name__:
            continue
        elif is_typeddict(kind):
            yield interface(name, get_type_hints(kind), kind.__optional_keys__)
        elif isinstance(kind, type) and issubclass(kind, BaseModel):
            fields = kind.model_fields
            optional = {key for key, field in fields.items() if not field.is_required()}
            yield interface(
                name, {key: field.annotation for key, field in fields.items()}, optional
            )


def interface(name: str, hints: dict[str, Any], optional: set[str]) -> str:
    fields = (f'"{key}"{"?" * (key in optional)}: {typescript(hints[key])};' for key in hints)
    return f"interface {name} {{ {' '.join(fields)} }}"


def main() -> None:
    words = dict.fromkeys(page_text.WORDS, str)
    lines = ["declare namespace Wire {", *interfaces(wire), interface("Words", words, set()), "}"]
    lines += ["declare namespace Sent {", *interfaces(requests), "}"]
    Path(__file__).with_name("wire.d.ts").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
