"""What all results share."""

from dataclasses import fields, is_dataclass
from typing import Any

from wordbits.errors import InputError, WordbitsError
from wordbits.game.letters import as_written

# Marks a field that is too large or too internal for JSON.
NOT_IN_JSON = {"json": False}


def json_fields(result: Any) -> list[str]:
    return [field.name for field in fields(result) if field.metadata.get("json", True)]


def as_json(result: Any) -> Any:
    """A result as plain dicts and lists: the object that --json prints."""
    if is_dataclass(result):
        return {name: as_json(getattr(result, name)) for name in json_fields(result)}
    if isinstance(result, dict):
        return {str(key): as_json(value) for key, value in result.items()}
    if isinstance(result, list | tuple):
        return [as_json(item) for item in result]
    return as_written(result) if isinstance(result, str) else result


def error_json(error: WordbitsError) -> dict[str, Any]:
    """The message, and what else the error knows, such as the likely slips and their board."""
    return {"error": str(error)} | {name: as_json(value) for name, value in vars(error).items()}


def check_top(top: int) -> None:
    if top < 1:
        raise InputError(f"top must be at least 1, not {top}")
