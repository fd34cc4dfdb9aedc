"""The line above a shared grid, such as "Wordle 1,234 4/6*"."""

import re
from datetime import date
from typing import NamedTuple

from wordbits.game.calendar import puzzle_number

_SCORE = re.compile(
    r"(?<![\d/:.])(?P<score>\d\d?|\b[Xx])[*_]{0,3}\s?/\s?(?P<limit>[1-3]?\d)(?![\d/])"
    r"(?P<marks>[\\*_~`]*)"
)
_DAILY = re.compile(
    r"(?:(?P<before>\b[^\W\d_][\w'’]{0,30}) )?#?(?i:wordle)[\s#:]{0,6}(?:No\.? ?)?"
    r"(?P<number>\d{1,2}(?P<thousands>[,.'’٬\s])\d{3}|\d{1,5})(?:[^\w\n]{1,12}|\s:\w{1,20}:\s)$"
)
_PLAIN = re.compile(r"Wordle (\d?\d[,.]?\d{3}|\d{1,3}) $")
_EMPHASIS = dict.fromkeys(map(ord, "*_~`\\"))
_NO_GAME_NAMES = {"my", "the", "daily", "nyt", "today's", "today’s", "yesterday's", "yesterday’s"}
_NO_GAME_NAMES |= {"phew", "whew", "ugh", "wow", "yay", "oof", "oops", "yes", "morning", "finally"}


class Header(NamedTuple):
    """A score, and what stands before it on its line."""

    title: str
    guesses: int | None  # None for a lost game
    limit: int
    number: int | None  # None unless it is the daily puzzle's
    stars: int  # after the score, less those that close bold or italic text
    open_stars: int  # those that opened such text before it

    @property
    def is_other_game(self) -> bool:
        name = self.title.rpartition(": ")[2]
        return self.number is None and any(map(str.isdigit, name))

    @property
    def lead_in(self) -> str:
        """What stands before the game's name, without bold or italic marks."""
        title = self.title.translate(_EMPHASIS)
        return title[: max(0, title.lower().rfind("wordle"))].strip(" #>")

    def is_hard(self, closed_later: bool = False) -> bool:
        """`closed_later` says that emphasis runs on to the end of the grid."""
        return self.stars + (self.open_stars if closed_later else 0) > 0


def headers_in(text: str, day: date | None = None) -> list[Header]:
    """Every score in the text. The `day` is that on which it was written."""
    return [_header(score, day) for score in _SCORE.finditer(text)] if "/" in text else []


def _header(score: re.Match[str], day: date | None) -> Header:
    title = score.string[max(0, score.start() - 80) : score.start()].rpartition("\n")[2]
    open_stars = _open_stars(title + score[0].partition("/")[0]) if "*" in title else 0
    return Header(
        title,
        int(score["score"]) if score["score"].isdigit() else None,
        int(score["limit"]),
        _daily_number(title, day),
        score["marks"].count("*") - open_stars,
        open_stars,
    )


def _open_stars(text: str) -> int:
    count = 0
    for run in re.finditer(r"\*+(?=\S|$)|(?<=\S)\*+", text):  # a star by itself is a bullet
        closes = count and not text[run.start() - 1].isspace()
        count = max(0, count + (-len(run[0]) if closes else len(run[0])))
    return count


def _daily_number(title: str, day: date | None) -> int | None:
    if not (daily := _PLAIN.fullmatch(title)):
        title = re.sub(r":\w+:", ":emoji:", title).translate(_EMPHASIS)
        if not (daily := _DAILY.search(title)):
            return None
    fields = daily.groupdict()
    number = int("".join(filter(str.isdigit, fields.get("number") or daily[1])))
    before = fields.get("before") or "my"
    if before[0].islower() or before.lower() in _NO_GAME_NAMES or fields["thousands"]:
        return number
    # A capital word may name a clone, as in Bird Wordle, which has numbers of its own.
    return number if abs(number - puzzle_number(day or date.today())) <= 1 else None
