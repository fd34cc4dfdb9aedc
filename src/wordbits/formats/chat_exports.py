"""The exports of WhatsApp, Telegram, Discord and Slack, as messages."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from html import unescape
from pathlib import Path
from typing import Any

from wordbits.errors import InputError
from wordbits.formats.chat_texts import Message, days_of, messages_in_text, plain_name
from wordbits.formats.text import FilePath, cleaned, decode, fault, read_bytes

MOST_BYTES = 128 * 2**20
_SUFFIXES = (".txt", ".json", ".html", ".csv")
_CSV_HEADER = re.compile(
    r'^(?=.*\bContents?\b)(?=.*\b(AuthorID|Timestamp)\b)[\w "]+(?P<mark>[,;\t])[\w ",;\t]+$',
    re.IGNORECASE | re.MULTILINE,
)
_TELEGRAM_FIELD = re.compile(
    r'<div class="(?:[\w ]*date details" title="(?P<when>[^"]*)"'
    r'|(?P<kind>from_name|text)">(?P<body>(?:[^<]|<(?!/?div))*+)</div>)',
)

Files = Mapping[str, str]  # texts, by their names


def is_archive(content: bytes) -> bool:
    """Whether it is a zip file."""
    return content.startswith(b"PK\x03\x04")


def read_chat(path: FilePath) -> list[Message]:
    """From a file, a zip file, or the folder of an export."""
    if (folder := Path(path).expanduser()).is_dir():
        found = [x for x in sorted(folder.rglob("*")) if x.suffix in _SUFFIXES and x.is_file()]
        _check_size(sum(file.stat().st_size for file in found))
        return _messages_in_files({x.as_posix(): _text(x.read_bytes()) for x in found})
    return messages_in_bytes(read_bytes(path, MOST_BYTES), path)


def messages_in_bytes(content: bytes, path: FilePath) -> list[Message]:
    """`path` names them in messages."""
    if not is_archive(content):
        return messages_in(decode(content, path, is_long=True))
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if "xl/workbook.xml" in archive.namelist() or "mimetype" in archive.namelist():
                raise fault(path, None, "is a spreadsheet's own file; save it as CSV")
            found = [one for one in archive.infolist() if one.filename.endswith(_SUFFIXES)]
            found = [one for one in found if not one.filename.startswith("__MACOSX")]
            _check_size(sum(one.file_size for one in found))
            return _messages_in_files({x.filename: _text(archive.read(x)) for x in found})
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise fault(path, None, "is a zip file that is damaged, or has a password") from None


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace")  # as every app writes its export


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"the chat is larger than the limit of {MOST_BYTES >> 20} MB")


def _messages_in_files(files: Files) -> list[Message]:
    """Slack's export has its people's names in a file of their own."""
    names = dict[str, str]()
    for text in (text for name, text in files.items() if name.endswith("users.json")):
        with suppress(ValueError, TypeError, KeyError):
            names |= {user["id"]: _slack_name(user["profile"]) for user in json.loads(text)}
    return [one for name in sorted(files) for one in messages_in(files[name], names)]


def messages_in(text: str, names: Mapping[str, str] | None = None) -> list[Message]:
    """Of one text in any form. `names` has those of people whom it knows by a code alone."""
    _check_size(len(text))
    text = cleaned(text)
    start = text[:200].lstrip()
    if re.match(r'\{\s*"|\[\s*[{\]]', start):
        return list(_json_messages(text, names or {}))
    if start.lower().startswith("<!doctype html"):
        return list(_telegram_page(text))
    if header := _CSV_HEADER.search(text[:600]):
        return _discord_sheet(text[header.start() :], header["mark"])
    return messages_in_text(text)


def _json_messages(text: str, names: Mapping[str, str]) -> Iterator[Message]:
    try:
        entries = list(_entries(json.loads(text, object_hook=_slimmed)))
    except (ValueError, RecursionError):
        raise InputError("the chat is not valid JSON; it may have been cut short") from None
    people = [_person(entry, names) for entry in entries]
    shown = _distinct({code: name for code, name in people if name})
    for entry, (code, _) in zip(entries, people, strict=True):
        body = next((entry[key] for key in ("text", "content", "Contents") if key in entry), "")
        text = _flattened(body)
        yield Message(
            shown.get(code, code), _day_of(entry), unescape(text) if "ts" in entry else text
        )


def _slimmed(value: dict[str, Any]) -> dict[str, Any]:
    """Frees at once what takes most of a large export's memory."""
    for key in ("text_entities", "blocks", "inlineEmojis", "reactions", "roles", "embeds"):
        value.pop(key, None)
    return value


def _entries(document: Any) -> Iterator[dict[str, Any]]:
    if isinstance(document, dict):  # Telegram's export of a whole account has a list of chats
        for key in ("messages", "chats", "list"):
            yield from _entries(document.get(key))
    elif isinstance(document, list):
        for entry in filter(lambda one: isinstance(one, dict), document):
            yield from _entries(entry) if "messages" in entry else [entry]


def _person(entry: dict[str, Any], names: Mapping[str, str]) -> tuple[str, str]:
    """A code that stays the same when a name changes, and the name if it is given."""
    if isinstance(author := entry.get("author"), dict):
        code, name = author.get("id"), author.get("nickname") or author.get("name")
    elif "user" in entry:
        code = str(entry["user"])
        name = names.get(code) or _slack_name(entry.get("user_profile"))
    elif entry.get("forwarded_from"):
        code, name = None, entry["forwarded_from"]
    else:
        code, name = entry.get("from_id"), entry.get("from")
    name = plain_name(str(name or ""))
    return plain_name(str(code or "")) or name, name


def _slack_name(profile: Any) -> str:
    keys = ("real_name", "display_name", "name") if isinstance(profile, dict) else ()
    return next((str(profile[key]) for key in keys if profile.get(key)), "")


def _distinct(names: Mapping[str, str]) -> dict[str, str]:
    """Two people of one name become "Alex" and "Alex (2)"."""
    seen, shown = Counter[str](), {}
    for code, name in names.items():
        seen[name] += code != name  # a forwarded message has no code
        shown[code] = name if seen[name] < 2 or code == name else f"{name} ({seen[name]})"
    return shown


def _flattened(body: Any) -> str:
    """Telegram splits a text wherever its style changes."""
    if isinstance(body, list):
        return "".join(map(_flattened, body))
    if not isinstance(body, dict):
        return str(body or "")
    text = str(body.get("text", ""))
    if body.get("type") == "blockquote":
        return "> " + text.replace("\n", "\n> ")
    return f"||{text}||" if body.get("type") == "spoiler" else text


def _day_of(entry: dict[str, Any]) -> date | None:
    with suppress(ValueError, TypeError, OverflowError, OSError):
        if "ts" in entry:
            return date.fromtimestamp(float(entry["ts"]))
        written = entry.get("date") or entry.get("timestamp") or entry.get("Timestamp")
        return date.fromisoformat(str(written)[:10])
    return None


def _telegram_page(page: str) -> Iterator[Message]:
    """A message that follows one by the same person has no name of its own."""
    if "chatlog__" in page:
        raise InputError("that is a web page; export the Discord chat as JSON, CSV or text")
    rows, sender = [], ""
    for block in page.split('<div class="message default')[1:]:
        own, _, forwarded = block.partition('<div class="forwarded body">')
        fields = _page_fields(own)
        sender = fields.get("from_name", sender)
        fields |= {"from_name": sender} | _page_fields(forwarded)
        rows.append(
            (plain_name(fields["from_name"]), fields.get("when", ""), fields.get("text", ""))
        )
    return _dated(rows)


def _page_fields(block: str) -> dict[str, str]:
    fields = {}
    for match in _TELEGRAM_FIELD.finditer(block):
        body = re.sub(r'<span class="(date|details).*', "", match["body"] or "", flags=re.DOTALL)
        body = re.sub(r'<span class="spoiler[^<>]*>', "||", body).replace("<br>", "\n")
        fields[match["kind"] or "when"] = match["when"] or unescape(re.sub(r"<[^<>]*>", "", body))
    return fields


def _discord_sheet(text: str, separator: str) -> list[Message]:
    reader = csv.DictReader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, restval=""
    )
    try:
        reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
        rows = list(reader)
    except csv.Error as error:
        raise InputError(f"the chat's CSV is damaged ({error})") from None
    people = [(row.get("authorid", "").strip(), plain_name(row.get("author", ""))) for row in rows]
    shown = _distinct({code: name for code, name in people if code and name})
    names = (shown.get(code, name) for code, name in people)
    times = (row.get("date") or row.get("timestamp", "") for row in rows)
    texts = (row.get("content") or row.get("contents", "") for row in rows)
    return list(_dated(zip(names, times, texts, strict=True)))


def _dated(rows: Iterable[tuple[str, str, str]]) -> Iterator[Message]:
    listed = list(rows)
    days = days_of([when for _, when, _ in listed])
    return (Message(name, day, text) for (name, _, text), day in zip(listed, days, strict=True))


def uploaded_chat(text: str | None, archive: bytes | None) -> list[Message]:
    """What a web client has sent."""
    if archive and not is_archive(archive):
        raise InputError("the archive is not a zip file")
    return messages_in_bytes(archive, "that file") if archive else messages_in(text or "")
