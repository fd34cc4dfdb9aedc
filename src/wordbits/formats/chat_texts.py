"""A chat that is plain text: WhatsApp's export, or what was copied from any app."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

_TIME = r"\d\d?[:.]\d\d(?:[:.]\d\d)?"
_DATE = re.compile(r"(\d{1,4})[./-] ?(\d\d?)[./-] ?(\d{1,4})(?![:\d])")
_NAME = r"(?P<name>[^\n]{1,80}?)"
_STAMPS = [
    re.compile(f"^{form}", re.MULTILINE)
    for form in (
        # WhatsApp on Android. Its own notices have no name.
        rf"(?P<when>{_DATE.pattern}[^\n\d]{{1,12}}{_TIME}[^\n\d-]{{0,16}}) [-–] (?:{_NAME}: )?",
        # WhatsApp on an iPhone, what is copied from it or Telegram, and Discord's text export.
        rf"\[(?P<when>[^]\n]{{0,30}}{_TIME}[^]\n]{{0,20}})\] (?!Wordle\W*\d){_NAME}(?:: ?|$)",
        # Copied from Telegram, from Discord, and from Slack.
        rf"{_NAME}, \[(?P<when>[^]\n]{{0,30}}{_TIME}[^]\n]{{0,6}})\]:?$",
        rf"{_NAME}\s{{1,3}}—\s{{1,3}}(?P<when>[^\n—]{{0,24}}{_TIME}(?: [AaPp][Mm])?)$",
        rf"{_NAME}(?:\n ? ?|  | (?=\[))\[?(?P<when>\d\d?:\d\d(?: [AaPp][Mm])?)\]?$",
    )
]
_BARE_NAMES = re.compile(
    r"^(?![>\s]|[*_]*Wordle|[^\n:]*Wordle\W*\d)(?P<when>)(?P<name>[^\n:⬛⬜🟩🟨🟧🟦|]{1,40})"
    r"(?::[ \n](?!\d+/\d)|(?<=[^\W\d])\n+(?=Wordle \d))",
    re.MULTILINE,
)
_NO_NAMES = {"today", "yesterday", "today's", "yesterday's", "mine", "my score", "result", "nyt"}
_NO_NAMES |= {"p.s", "ps", "note", "edit", "update", "finally", "also", "phew", "hard mode"}
_ORDERS = ("ymd", "dmy", "mdy")
_UNSEEN = dict.fromkeys(
    map(ord, "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
)
_SAMPLE = 20_000  # characters, in which a chat shows its form


class Message(NamedTuple):
    """What one person wrote. Pasted text may not say who, or when."""

    sender: str
    day: date | None
    text: str


def plain_name(name: str) -> str:
    """On one line, and without the mark that WhatsApp puts before a stranger's name."""
    name = unicodedata.normalize("NFC", name)
    return " ".join(name.translate(_UNSEEN).removeprefix("~").split())[:80]


def messages_in_text(text: str) -> list[Message]:
    """With no sign of a sender, the whole text is one message."""
    text = re.sub("[\u200e\u200f]", "", text).replace("\u202f", " ")
    stamps = _stamps(text)
    head = text[: stamps[0].start()] if stamps else text
    names = [x for x in _BARE_NAMES.finditer(head) if _is_name(x)]
    first = (names or stamps)[0].start() if names or stamps else len(text)
    starts = [*names, *stamps]
    days = days_of([start["when"] for start in starts])
    ends = [*(start.start() for start in starts[1:]), len(text)]
    messages = [Message("", None, text[:first])] if text[:first].strip() else []
    for start, day, end in zip(starts, days, ends, strict=False):
        messages.append(Message(plain_name(start["name"] or ""), day, text[start.end() : end]))
    return messages


def _is_name(start: re.Match[str]) -> bool:
    """On a line of its own, only capitals tell a name from talk."""
    words = start["name"].split()
    is_capitalised = not any(word[0].islower() for word in words)
    return may_be_name(start["name"]) and (":" in start[0] or is_capitalised)


def may_be_name(text: str) -> bool:
    """Whether what stands before a colon may be a person."""
    return 0 < len(text.split()) <= 4 and text.strip(" .*_").lower() not in _NO_NAMES


def _stamps(text: str) -> list[re.Match[str]]:
    """Where each message starts. A long chat is taken to have one form throughout."""
    forms = _STAMPS
    if len(text) > 2 * _SAMPLE:
        sample = f"{text[:_SAMPLE]}\n{text[-_SAMPLE:]}"
        forms = [max(forms, key=lambda form: len(form.findall(sample)))]
    found = sorted((x for form in forms for x in form.finditer(text)), key=re.Match.start)
    return found[:1] + [later for one, later in pairwise(found) if later.start() >= one.end()]


def days_of(stamps: Sequence[str]) -> list[date | None]:
    """Of a chat's times. The order of day and month is the one in which they best follow on."""
    found = [match.groups() if (match := _DATE.search(stamp)) else None for stamp in stamps]
    numbers = list(dict.fromkeys(filter(None, found)))
    order = min(_ORDERS, key=lambda one: _strangeness([_day(x, one) for x in numbers]))
    return [_day(one, order) if one else None for one in found]


def _strangeness(days: list[date | None]) -> tuple[int, int, int]:
    """Impossible dates, the days that the chat leaps over, and how long ago it ended."""
    real = list(filter(None, days))
    leaps = sum(abs((later - day).days) for day, later in pairwise(real))
    return days.count(None), leaps, abs((date.today() - real[-1]).days) if real else 0


@lru_cache(maxsize=4096)
def _day(numbers: tuple[str, ...], order: str) -> date | None:
    part = dict(zip(order, map(int, numbers), strict=True))
    with suppress(ValueError):
        return date(part["y"] + (2000 if part["y"] < 100 else 0), part["m"], part["d"])
    return None
