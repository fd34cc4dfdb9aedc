"""A user's file, as text."""

import os
import warnings
from pathlib import Path

from wordbits.errors import InputError

FilePath = str | os.PathLike[str]

MAX_BYTES, MOST_LINES = 32 * 2**20, 1_500_000
# Word lists are short and unlike prose, so the fewer encodings to tell apart, the better.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "koi8-r", "koi8-u"]
_CLEANING = [("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), *((c, "") for c in "\ufeff\u200b\x1a")]


class EntryNumber(int):
    """Stands for a line's number in JSON, whose entries may lie on any line."""


def place(line: int) -> str:
    """Such as "line 3"."""
    return f"entry {line}" if isinstance(line, EntryNumber) else f"line {line}"


def fault(path: FilePath, line: int | None, cause: str) -> InputError:
    """An error that names the file, and the line if there is one."""
    name = os.fspath(path)
    name = name if name.isprintable() else repr(name)
    return InputError(f"{name}: {cause}" if line is None else f"{name}, {place(line)}: {cause}")


def read_text(path: FilePath) -> str:
    """The file, decoded."""
    return decode(read_bytes(path), path)


def read_bytes(path: FilePath, most: int = MAX_BYTES) -> bytes:
    """The file, unless it is past the limit."""
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(most + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise fault(path, None, f"cannot be read ({getattr(error, 'strerror', error)})") from None
    return within_limit(content, path, most)


def within_limit(content: bytes, path: FilePath, most: int = MAX_BYTES) -> bytes:
    """The content, unless it is too large."""
    if len(content) > most:
        raise fault(path, None, f"is larger than the limit of {most >> 20} MB")
    return content


def decode(content: bytes, path: FilePath, is_long: bool = False) -> str:
    """The text, with plain newlines. `path` names it in messages. A chat `is_long`."""
    if not is_long and max(content.count(b"\n"), content.count(b"\r")) > MOST_LINES:
        raise fault(path, None, f"has more than the limit of {MOST_LINES:,} lines")
    from chardet import detect

    found = detect(content, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)
    encoding = found["encoding"] or "utf-8"
    text = content.decode(encoding, "replace")
    if "\0" in text or text.count("\ufffd") > content.count("\ufffd".encode()):
        raise fault(path, None, "is not a text file; save it as text or CSV, in UTF-8")
    if not (text.isascii() or encoding.lower().startswith("utf")):
        cause = f"read as {encoding}; if its letters look wrong, save it as UTF-8"
        warnings.warn(str(fault(path, None, cause)), stacklevel=2)
    return cleaned(text)


def cleaned(text: str) -> str:
    """With plain newlines and spaces, and no invisible marks."""
    for odd, plain in _CLEANING:
        text = text.replace(odd, plain)
    return text
