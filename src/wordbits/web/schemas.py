"""Describes a result's JSON for OpenAPI, from its dataclass."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import partial
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from wordbits.display.results import json_keys

_PLAIN = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}


def schema_of(kind: Any, within: tuple[Any, ...] = ()) -> dict[str, Any]:
    """The JSON schema of a type, which may be `within` some dataclasses."""
    origin, arguments = get_origin(kind), get_args(kind)
    inner = partial(schema_of, within=(*within, kind))
    if is_dataclass(kind) and kind in within:
        return {"type": "object", "description": "The same keys as the object that holds it"}
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        properties = {key: inner(hints[name]) for name, key in json_keys(kind).items()}
        return {"type": "object", "properties": properties, "required": list(properties)}
    if kind is Any:
        return {}
    if origin is UnionType:
        return {"anyOf": list(map(inner, arguments))}
    if origin is tuple:
        return {"type": "array", "items": inner(arguments[0])}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": inner(arguments[1])}
    return {"type": next(name for plain, name in _PLAIN.items() if issubclass(kind, plain))}
