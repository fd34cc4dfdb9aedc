"""What all results share: their JSON, and how they show themselves in a notebook."""

from collections.abc import Iterable, Iterator
from dataclasses import field, fields, is_dataclass
from typing import Any, ClassVar

from wordbits.display.blocks import Note, View
from wordbits.errors import WordbitsError
from wordbits.game.letters import Upper, as_written, normalise


def internal(default: Any = None) -> Any:
    """A result's field that is too large for JSON, or is only there for its view."""
    return field(default=default, compare=False, kw_only=True, metadata={"json": None})


def json_keys(result: Any) -> dict[str, str]:
    """The key of each field that JSON has. It is the field's name, unless its metadata says so."""
    keys = {one.name: one.metadata.get("json", one.name) for one in fields(result)}
    return {name: key for name, key in keys.items() if key}


def as_json(result: Any) -> Any:
    """A result as plain dicts and lists: the object that --json prints."""
    if is_dataclass(result):
        return {key: as_json(getattr(result, name)) for name, key in json_keys(result).items()}
    if isinstance(result, dict):
        return {str(key): as_json(value) for key, value in result.items()}
    if isinstance(result, list | tuple):
        return [as_json(item) for item in result]
    return as_written(result) if isinstance(result, str) else result


def error_json(error: WordbitsError) -> dict[str, Any]:
    """The message, and what else the error knows, such as the likely slips and their board."""
    return {"error": str(error)} | {name: as_json(value) for name, value in vars(error).items()}


def flat_rows(items: Iterable[object]) -> Iterator[dict[str, Any]]:
    """Rows as `pandas.DataFrame` takes them. An inner object's fields get columns of their own."""
    for item in map(as_json, items):
        row: dict[str, Any] = {}
        for name, value in item.items():
            is_inner = isinstance(value, dict)
            row |= {f"{name}_{key}": value[key] for key in value} if is_inner else {name: value}
        yield row


class Drawable:
    """A value with a view, which `print` shows, and which serves as its drawing in a notebook."""

    is_report: ClassVar[bool] = True  # any other value is printed in one line, as for a log

    def view(self, upper: Upper) -> View:
        """Its blocks. A subclass may also take its question's display options."""
        raise NotImplementedError

    def drawing(self, upper: Upper) -> View:
        """What a notebook shows."""
        return self.view(upper)

    def gist(self) -> str:
        """One short line, for its repr."""
        return str(getattr(self, "summary", ""))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.gist()}>"

    def __str__(self) -> str:
        if not self.is_report:
            return repr(self)
        from wordbits.display.terminal import plain_text

        return plain_text([*self.view(normalise.upper), *getattr(self, "remarks", ())])

    def _repr_html_(self) -> str:
        from wordbits.display.html import stack

        return stack([*self.drawing(normalise.upper), *map(Note, getattr(self, "remarks", ()))])
