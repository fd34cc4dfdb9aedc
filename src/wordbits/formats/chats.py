"""The results in a chat: whose each is, and of which puzzle."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordbits.errors import InputError, quoted
from wordbits.formats.chat_texts import Message
from wordbits.formats.shares import PastedResult, Share, find_results
from wordbits.game.calendar import LAST_PUZZLE, puzzle_number
from wordbits.game.phrases import listed

LOST = 7  # the score of a lost game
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
        names = [quoted(name) for name in senders[:_MOST_NAMED]]
        names += [f"{len(senders) - len(names):,} more"] if senders[_MOST_NAMED:] else []
        cause = (
            f"the chat has no result of {quoted(me)}" if me else "say who you are with --me NAME"
        )
        super().__init__(f"{cause}; it has those of {listed(names)}")
        self.senders = tuple(senders)


def posted_in(messages: Iterable[Message]) -> Iterator[Posted]:
    """Of any game. What a message quotes is left out, unless that is all that was pasted."""
    listed = list(messages)
    for sender, day, text in listed:
        if ">" in text and (own := _QUOTED_LINE.sub("", text)) != text:
            is_all = len(listed) == 1 and not any(find_results(own))
            text = text if is_all else own
        for result in find_results(text, day):
            number = puzzle_number(day) if result.number is None and day else result.number
            yield Posted(sender, number, result)


def scores_in(messages: Iterable[Message]) -> list[Score]:
    """Each person's first result for each daily puzzle. A grid with no header counts for the day of
    its message, if it is a whole game and its sender has no other for that day."""
    scores: dict[tuple[str, int], Score] = {}
    for posted in sorted(posted_in(messages), key=lambda one: one.result.header is None):
        sender, number, _ = posted
        if number is not None and 0 <= number <= LAST_PUZZLE and (guesses := _guesses(posted)):
            scores.setdefault((sender, number), Score(sender, number, guesses, posted))
    return list(scores.values())


def _guesses(posted: Posted) -> int | None:
    if header := posted.result.header:
        is_daily = header.number is not None and header.limit == 6 and header.guesses != 0
        return min(header.guesses or LOST, LOST) if is_daily else None
    share = None if posted.result.is_other_game else posted.share
    if not share or len(share.patterns[0]) != 5 or not 1 < len(share.patterns) < LOST:
        return None
    if share.patterns[-1].is_win:
        return len(share.patterns)
    return LOST if len(share.patterns) == 6 else None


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
