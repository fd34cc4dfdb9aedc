"""The kinds of value that an option may have: how each is read, and what a web client may send."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

from wordbits.errors import InputError, quoted

MOST_CLUES = 40


class Kind(NamedTuple):
    """`remote` is the type that a web client must send. With None, no client may."""

    read: Callable[[Any], Any]
    metavar: str
    remote: Any = None


class _Limits:
    """Pydantic's constraints, without loading it for a command that has no use for it."""

    def __init__(self, **limits: object) -> None:
        self._limits = limits

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> object:
        return handler(source) | self._limits


def limited(kind: Any, **limits: object) -> Any:
    """A type for a web client, with such limits as `ge`, `le` and `max_length`."""
    return Annotated[kind, _Limits(**limits)]


def _matched(pattern: str, value: object, expected: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, str(value).strip().lower()):
        return match
    raise InputError(f"expected {expected}, not {quoted(str(value))}")


def _flag(value: object) -> bool:
    return _matched("true|false|0|1", value, "true or false")[0] in ("true", "1")


def _whole(value: object) -> int:
    return int(_matched(r"([-+]?\d{1,99})(\.0)?", value, "a whole number")[1])


def _count(value: object) -> int:
    return int(_matched(r"0*([1-9]\d{0,8})(\.0)?", value, "a whole number above 0")[1])


def _number(value: object) -> float:
    return float(_matched(r"\d{0,9}\.?\d+", value, "a number from 0 up")[0])


def _seconds(value: object) -> float:
    return float(_matched(r"(\d{0,9}\.?\d+(e-\d+)?)s?", value, "a number of seconds")[1])


def _size(value: object) -> int:
    """In bytes. A bare number is megabytes."""
    size = r"(?=[\d.]*[1-9])(\d{0,6}\.?\d{1,6}) ?(?:([kmg])i?b?)?"
    number, unit = _matched(size, value, "a size such as 256MB or 4GB").groups()
    return int(float(number) * {"k": 2**10, "m": 2**20, "g": 2**30}[unit or "m"]) or 1


def _day(value: Any) -> object:
    from wordbits.game.calendar import parse_day

    return parse_day(value)


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list | tuple) else str(value).split()))


def _words(value: Any) -> tuple[str, ...]:
    return tuple(" ".join(_texts(value)).replace(",", " ").split())


def _levels(value: Any) -> tuple[int, ...]:
    return tuple(int(_matched("[0-3]", one, "a level from 0 to 3")[0]) for one in _words(value))


def _base64(value: Any) -> bytes:
    from binascii import a2b_base64

    try:
        return a2b_base64(value)
    except (ValueError, TypeError):
        raise InputError("expected base64") from None


def _dated(value: Any) -> dict[object, str]:
    return {_day(day): _matched("[a-z]{5}", word, "five letters")[0] for day, word in value.items()}


def count(most: int | None = None, least: int = 1, metavar: str = "N") -> Kind:
    """A whole number above 0. The limits are for a web client."""
    return Kind(_count, metavar, limited(int, ge=least, **{"le": most} if most else {}))


def whole(**limits: int) -> Kind:
    """Any whole number. The limits are for a web client."""
    return Kind(_whole, "N", limited(int, **limits))


def seconds(**limits: int) -> Kind:
    """A time. The limits are for a web client."""
    return Kind(_seconds, "SECONDS", limited(float, **limits))


def one_of(metavar: str, *names: str, remote: tuple[str, ...] = ()) -> Kind:
    """One of these names. A web client is held to the `remote` ones, if any are given."""
    choices, allowed = " or ".join(names), Literal.__getitem__(remote or names)
    return Kind(lambda value: _matched("|".join(names), value, choices)[0], metavar, allowed)


def named(metavar: str, *remote: str) -> Kind:
    """A name, a path, or the object that Python passes in its place. A client may give `remote`."""
    return Kind(lambda value: value, metavar, Literal.__getitem__(remote) if remote else None)


def text(metavar: str, **limits: object) -> Kind:
    """Any text. The limits are for a web client."""
    return Kind(str, metavar, limited(str, **limits))


def texts(metavar: str, most: int = MOST_CLUES, longest: int = 40) -> Kind:
    """A list of texts. The limits are for a web client."""
    each = limited(str, max_length=longest)
    return Kind(_texts, metavar, limited(list[each], max_length=most))  # type: ignore[valid-type]


_WORD, _WORDS = limited(str, max_length=40), texts("").remote

_LEVELS = list[Annotated[int, _Limits(ge=0, le=3)]]

SWITCH = Kind(_flag, "", bool)
NUMBER = Kind(_number, "W", limited(float, ge=0))
SIZE = Kind(_size, "SIZE")
DAY = Kind(_day, "DATE", limited(str, max_length=10))
ANSWERS_BY_DAY = Kind(_dated, "", dict[str, _WORD])  # type: ignore[valid-type]
WORD = Kind(lambda value: " ".join(_texts(value)), "WORD", _WORD)
WORDS = Kind(_words, "WORD", _WORD | _WORDS)
LEVELS = Kind(_levels, "LEVEL,...", limited(_LEVELS, max_length=MOST_CLUES))
BASE64 = Kind(_base64, "", str)
FILE = named("FILE")
FILE_OR_INPUT = named("FILE")  # for a dash, the terminal passes the bytes of its input
FILE_TEXT = text("FILE")  # the terminal passes the text of the file, or of its input
CHAT = Kind(lambda value: value, "FILE", str)  # likewise, but the terminal passes its messages
SCREENSHOTS = Kind(
    lambda value: {str(name): _texts(rows) for name, rows in value.items()},
    "",
    limited(dict[str, _WORDS], max_length=5000),  # type: ignore[valid-type]
)
