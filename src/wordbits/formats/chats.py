"""The results in a chat: whose each is, and of which puzzle."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordbits.errors import InputError, quoted
from wordbits.formats.chat_texts import Message, may_be_name
from wordbits.formats.shares import LOST, PastedResult, Share, find_results
from wordbits.game.calendar import LAST_PUZZLE, puzzle_number
from wordbits.game.phrases import listed

_OPENING_QUOTES = ("“", '"', "«", "„", "「")
_LONGEST_LEAP = 3  # days
_QUOTED_LINE = re.compile(r"^>(?:>>)?(?: .*)?$", re.MULTILINE)
_MOST_NAMED = 12


class Posted(NamedTuple):
    """One result of one person."""

    sender: str
    number: int | None  # of the puzzle: the header's, or else that of the message's day
    result: PastedResult

    @property
    def share(self) -> Share | None:
        """None if the rows are missing or damaged."""
        with suppress(InputError):
            return self.result.read() if self.result.rows else None
        return None


class Score(NamedTuple):
    """How one person did on one daily puzzle."""

    sender: str
    number: int
    guesses: int  # LOST for a lost game
    posted: Posted


class WhoAreYouError(InputError):
    """`senders` has the names to choose from."""

    def __init__(self, me: str | None, senders: Sequence[str]) -> None:
        names = listed([quoted(name) for name in senders], _MOST_NAMED)
        cause = f"there is no result of {quoted(me)}" if me else "say who you are with --me NAME"
        super().__init__(f"{cause}; the file has those of {names}")
        self.senders = tuple(senders)


def posted_in(messages: Iterable[Message]) -> Iterator[Posted]:
    """Of any game. What a message quotes is left out, unless that is all that was pasted."""
    listed = list(messages)
    for sender, day, text in listed:
        if ">" in text and (own := _QUOTED_LINE.sub("", text)) != text:
            is_all = len(listed) == 1 and not any(find_results(own))
            text = text if is_all else own
        for result in find_results(text, day):
            lead_in = result.header.lead_in if result.header and result.number else ""
            if lead_in.endswith(_OPENING_QUOTES) and (sender or len(lead_in) > 1):
                continue  # a reaction, as in: Loved “Wordle 1,234 4/6…”
            is_for_another = (
                lead_in.endswith(":") and lead_in.istitle() and may_be_name(lead_in[:-1])
            )
            number = puzzle_number(day) if result.number is None and day else result.number
            yield Posted(lead_in[:-1] if is_for_another else sender, number, result)


def scores_in(messages: Iterable[Message]) -> tuple[list[Score], list[str]]:
    """Each person's result for each daily puzzle, and remarks. Of several, the first with a header
    and a grid counts; then a header alone; then a grid alone, for the day of its message."""
    found = list(filter(None, map(_score, posted_in(messages))))
    typos = _too_early(found)
    scores: dict[tuple[str, int], Score] = {}
    doubled = []
    for score in sorted(
        found, key=lambda x: (not x.posted.result.header, not x.posted.result.rows)
    ):
        if score.number not in typos:
            first = scores.setdefault((score.sender, score.number), score)
            doubled += [score] if score.guesses != first.guesses else []
    edited = [x for x in scores.values() if _stated(x.posted) not in (None, x.guesses)]
    notable = {
        "is of a day that had not come, so it is left out": [x for x in found if x.number in typos],
        "is a second one, with another score, so it is left out": doubled,
        "has a header that does not fit its grid, so the grid counts": edited,
    }
    return list(scores.values()), [_remark(some, cause) for cause, some in notable.items() if some]


def _remark(scores: Sequence[Score], cause: str) -> str:
    whose = f" of {quoted(scores[0].sender)}" if scores[0].sender else ""
    more = f" (and {len(scores) - 1:,} more like it)" if scores[1:] else ""
    return f"a result{whose} for puzzle {scores[0].number:,} {cause}{more}"


def _too_early(scores: Sequence[Score]) -> set[int]:
    """Mistyped numbers: those of the future that are not part of the chat's run of days."""
    numbers, tomorrow = sorted({x.number for x in scores}), puzzle_number(date.today()) + 1
    leaps = (b for a, b in pairwise(numbers) if b > tomorrow and b - a > _LONGEST_LEAP)
    players = Counter(x.number for x in scores)
    first = next(leaps, None)
    return {x for x in numbers if first and x >= first and players[x] == 1}


def _stated(posted: Posted) -> int | None:
    return (header.guesses or LOST) if (header := posted.result.header) else None


def _score(posted: Posted) -> Score | None:
    result, header, number = posted.result, posted.result.header, posted.number
    if number is None or not 0 <= number <= LAST_PUZZLE:
        return None
    guesses = result.guesses_shown
    if header is None:
        is_whole = not result.is_other_game and (guesses or 0) > 1
        return Score(posted.sender, number, guesses, posted) if guesses and is_whole else None
    is_talk = not result.rows and bool(header.lead_in) and not header.lead_in.endswith(":")
    if header.number is None or header.limit != 6 or is_talk:
        return None
    if not guesses and header.guesses not in (None, *range(1, LOST)):
        return None
    return Score(posted.sender, number, guesses or header.guesses or LOST, posted)


def sender_named(me: str | None, senders: Iterable[str]) -> str:
    """The one who is meant: in any case, or by a first name. With no `me`, the only one."""
    names = list(dict.fromkeys(senders))
    wanted = " ".join((me or "").casefold().split())
    fitting = [name for name in names if name == me]
    fitting = fitting or [name for name in names if name.casefold() == wanted]
    fitting = fitting or [name for name in names if f"{name.casefold()} ".startswith(f"{wanted} ")]
    if not me or names == [""]:
        fitting = names
    if len(fitting) != 1:
        raise WhoAreYouError(me, sorted(filter(None, names), key=str.casefold))
    return fitting[0]
