"""JSON, as programs write it and as people leave it after an edit."""

import json
import re
from contextlib import suppress
from typing import Any

from wordbits.errors import quoted
from wordbits.formats.text import FilePath, fault

MOST_VALUES = 2_000_000
_MOST_LISTS = 500_000
LAST_COMMA = re.compile(r",(?=\s*[]}])")  # which deleting the last entry leaves behind
_FLAGS = {"true": True, "false": False}


def parse_json(path: FilePath, text: str) -> Any:
    """The text's value. `path` names it in messages."""
    if not text.strip():
        raise fault(path, None, "is empty")
    # Counted first, since each takes far more memory once it is parsed.
    if text.count("[") + text.count("{") > _MOST_LISTS or text.count(",") > MOST_VALUES:
        limits = f"{_MOST_LISTS:,} lists and objects, or {MOST_VALUES:,} values"
        raise fault(path, None, f"has more than the limit of {limits}")
    try:
        return json.loads(LAST_COMMA.sub("", text))
    except json.JSONDecodeError as error:
        raise fault(path, error.lineno, f"is not valid JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise fault(path, None, "is not JSON that can be read") from None


def unquoted(value: Any) -> Any:
    """A number or a flag, whether it was saved as 6, 6.0 or "6". Anything else is left alone."""
    if isinstance(value, str):
        value = _FLAGS.get(value.strip().lower(), value)
    if isinstance(value, str):
        with suppress(ValueError):
            value = float(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def check_version(path: FilePath, document: dict[str, Any], known: int) -> None:
    """Refuse a document with no version, or with a later one than is `known`."""
    version = unquoted(document.get("version"))
    if type(version) is not int or version < 1:
        found = "missing" if version is None else quoted(str(version))
        raise fault(path, None, f"its version is {found}; this release writes {known}")
    if version > known:
        raise fault(path, None, "has the format version of a later release; upgrade wordbits")
