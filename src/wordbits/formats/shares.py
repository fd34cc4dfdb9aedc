"""Shared results: the grid of squares, as people paste it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordbits.errors import InputError, quoted
from wordbits.game.patterns import GREEN, GREY, YELLOW, Pattern

MOST_CHARACTERS = 200_000

_CHAT_CODES = dict(
    zip(
        ["black", "white", "green", "yellow", "orange", "blue", "purple"],
        "⬛⬜🟩🟨🟧🟦🟪",
        strict=True,
    )
)
_CHAT_CODE = re.compile(r":(?:large_)?([a-z]+)_(?:large_)?square:")
_KNOWN, _UNKNOWN = "".join(_CHAT_CODES.values()), "🟥🟫◼◻◾◽▪▫🔲🔳"
_SIGNS = re.compile("[\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]{3,}")
_ROW = re.compile(f"[{_KNOWN}{_UNKNOWN}].*[{_KNOWN}{_UNKNOWN}]")
_SCORE = re.compile(
    r"(?<![\d/:.])(?P<score>\d\d?|\bX)\s?/\s?(?P<limit>[1-3]?\d)(?![\d/])(?P<stars>[\\*]*)", re.I
)
_DAILY = re.compile(
    r"(?:(?P<before>\b[^\W\d_][\w'’]{0,30}) )?[*_#]{0,3}(?i:wordle)[*_\s#:]{0,6}(?:No\.? ?)?"
    r"(?P<number>\d{1,2}[,.'’٬\s]\d{3}|\d{1,5})(?P<between>[^\w\n]{1,12}|\s:\w{1,20}:\s)$"
)
_NO_GAME_NAMES = ("my", "the", "daily", "nyt", "today's", "today’s", "yesterday's", "yesterday’s")
_WORD = re.compile(r"(?P<spoiler>>!|\|\|)?`?\b(?P<word>[^\W\d_]{3,10})\b")


@dataclass(frozen=True)
class Share:
    """What a shared result says."""

    number: int | None  # None unless it is the daily puzzle's
    hard: bool
    patterns: tuple[Pattern, ...]
    words: tuple[str | None, ...] = ()  # one for each row, if any stand beside them
    remarks: tuple[str, ...] = field(default=(), compare=False)


@dataclass
class PastedResult:
    """One result among the text, not yet checked."""

    preamble: str
    rows: list[tuple[str, str]] = field(default_factory=list)  # the signs, and the text beside them

    @property
    def header(self) -> re.Match[str] | None:
        """The last score before the rows; where a daily puzzle is named, its own."""
        scores = list(_SCORE.finditer(self.preamble))
        named = [score for score in scores if _DAILY.search(_title(score))]
        return (named or scores)[-1] if scores else None

    @property
    def is_other_game(self) -> bool:
        return bool(
            self.header and self._number() is None and re.search(r"\d", _title(self.header))
        )

    def read(self) -> Share:
        patterns, header, number = self._patterns(), self.header, self._number()
        if header is None:
            title = re.search(r"(?i).{0,20}(wordle|wordbits).*", self.preamble)
            cause = title and f"the header {quoted(title[0].strip())} could not be read"
            said = (f"{cause}, so the day and the mode are not known",) if cause else ()
            return Share(None, False, patterns, self._words(), said)
        score = header["score"]
        if score.isdigit() and int(score) != len(patterns):
            raise InputError(f"the header says {score} guesses, and there are {len(patterns)} rows")
        if score.isdigit() != patterns[-1].is_win:
            outcome = "won" if score.isdigit() else "lost"
            raise InputError(
                f"the header says that the game was {outcome}, and the last row does not"
            )
        # Some of the stars may only close bold or italic text.
        hard = header["stars"].count("*") > _title(header).count("*") % 4
        other = f"{quoted(_title(header).strip())} is not read as the daily puzzle's number"
        return Share(number, hard, patterns, self._words(), (other,) if self.is_other_game else ())

    def _number(self) -> int | None:
        daily = self.header and _DAILY.search(_title(self.header))
        before = (daily and daily["before"]) or "my"
        if not daily or (before[0].isupper() and before.lower() not in _NO_GAME_NAMES):
            return None
        return int(re.sub(r"\D", "", daily["number"]))

    def _patterns(self) -> tuple[Pattern, ...]:
        rows = ["".join(_ROW.findall(signs)) for signs, _ in self.rows]
        length = max(map(len, rows))
        for number, (row, (signs, _)) in enumerate(zip(rows, self.rows, strict=True), 1):
            if set(row) - set(_KNOWN) or len(row) < length <= len(signs):
                raise InputError(f"row {number} has a square of unknown colour")
            if len(row) < length:
                raise InputError(f"row {number} has {len(row)} squares, and another has {length}")
        return tuple(Pattern(row.replace("🟪", "🟨")) for row in rows)

    def _words(self) -> tuple[str | None, ...]:
        """A remark is told from a guess by capitals or spoiler marks, unless every row has one."""
        length = len(self._patterns()[0])
        found = [
            next((one for one in _WORD.finditer(text) if len(one["word"]) == length), None)
            for _, text in self.rows
        ]
        alone = all(one and len(_WORD.findall(one.string)) == 1 for one in found)
        words = tuple(
            one["word"].lower()
            if one and (alone or one["spoiler"] or one["word"].isupper())
            else None
            for one in found
        )
        return words if any(words) else ()


def _title(score: re.Match[str]) -> str:
    return score.string[max(0, score.start() - 80) : score.start()].rpartition("\n")[2]


def find_results(text: str) -> Iterator[PastedResult]:
    """A result ends with a win, or where another header or some talk begins."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the shared text is past the limit of {MOST_CHARACTERS:,} characters")
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200f]", "", text)
    text = _CHAT_CODE.sub(lambda code: _CHAT_CODES.get(code[1], _UNKNOWN[0]), text)
    rows = [one for one in _SIGNS.finditer(text) if sum(s in _KNOWN for s in one[0]) >= 2]
    ends, starts = [0, *(row.end() for row in rows)], [*(row.start() for row in rows), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    result = None
    for row, before, after in zip(rows, gaps, gaps[1:], strict=False):
        talk = "".join(before.split("\n")[1:-1])
        has_header = any(map(_DAILY.search, map(_title, _SCORE.finditer(before))))
        is_won = result and set("".join(_ROW.findall(result.rows[-1][0]))) in ({"🟩"}, {"🟧"})
        if (
            not result
            or is_won
            or has_header
            or _SCORE.search(talk)
            or (not result.header and re.search(r"\w", talk))
        ):
            yield from [result] if result else []
            result = PastedResult(before[-400:])
        leading = before.rpartition("\n")[2] if "\n" in before or row is rows[0] else ""
        beside = [after.partition("\n")[0], "" if _SCORE.search(leading) else leading]
        result.rows.append((row[0], " ".join(beside)[:200]))
    yield from [result] if result else []


def parse_share(text: str) -> Share:
    """Reads any theme, chat codes and quoting, and skips the talk around the result."""
    results = list(find_results(text))
    results = [result for result in results if result.header] or results
    if not results:
        raise InputError("the shared text has no rows of coloured squares")
    if len(results) > 1:
        raise InputError(f"the shared text holds {len(results)} results; paste only one")
    return results[0].read()


def squares(pattern: str, high_contrast: bool = False) -> str:
    """A pattern as emoji."""
    signs = dict(zip((GREY, YELLOW, GREEN), "⬛🟦🟧" if high_contrast else "⬛🟨🟩", strict=True))
    return "".join(signs[colour] for colour in pattern)


def score_line(guesses: int, solved: bool, limit: int, hard: bool) -> str:
    """Such as "wordbits 4/6*"."""
    return f"wordbits {guesses if solved else 'X'}/{limit}{'*' if hard else ''}"
