"""Shared results: the grid of squares, as people paste it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from wordbits.errors import InputError, quoted
from wordbits.formats.board_shares import SeveralBoardsError, boards_in_share
from wordbits.formats.share_headers import Header, headers_in
from wordbits.game.patterns import Pattern
from wordbits.game.variants import VARIANTS

MOST_CHARACTERS = 200_000
LOST = 7  # the score of a lost daily game

_CHAT_CODES = dict(
    zip(
        ["black", "white", "green", "yellow", "orange", "blue", "purple"],
        "⬛⬜🟩🟨🟧🟦🟪",
        strict=True,
    )
)
_CHAT_CODE = re.compile(r":(?:large_)?([a-z]+)_(?:large_)?square:")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f]")
_KNOWN, _UNKNOWN = "".join(_CHAT_CODES.values()), "🟥🟫◼◻◾◽▪▫🔲🔳"
_SIGNS = re.compile("[\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]{3,}")
_TWO_SQUARES = re.compile(f"[{_KNOWN}].*[{_KNOWN}]")
_ROW = re.compile(f"[{_KNOWN}{_UNKNOWN}].*[{_KNOWN}{_UNKNOWN}]")
_SUTOM_ROW = re.compile("(?<![■-⬜🟠-🟫])🟥[🟥🟡🟦]{5,}(?![■-⬜🟠-🟫])")
_WIN = re.compile(f"[^{_KNOWN}]*(🟩+|🟧+)[^{_KNOWN}]*")
_WORD = re.compile(r"(?P<spoiler>>!|\|\|)?[`*_]{0,3}(?<![^\W_])(?P<word>[^\W\d_]{3,11})(?![^\W_])")
_GAME_NAME = re.compile(
    r"#\s?\w*\d|\b\w*(?<!wo)rdle\b|\b(connections|strands|waffle|sutom|framed|heardle)\b"
    r"|^\W*(\w+ ){1,3}[\d,]{2,}\W*$|\w\.(com|io|net|org|app|fr)\b",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True)
class Share:
    """What a shared result says."""

    number: int | None  # None unless it is the daily puzzle's
    hard: bool
    patterns: tuple[Pattern, ...]
    words: tuple[str | None, ...] = ()  # one for each row, if any stand beside them
    remarks: tuple[str, ...] = field(default=(), compare=False)
    spoiler: bool = field(default=False, compare=False)  # whether marks hide any of the words


@dataclass
class PastedResult:
    """One result among the text, not yet checked. It has a header, or rows, or both."""

    preamble: str
    header: Header | None
    follows_other_game: bool = False  # with no talk between, as a game's second block does
    rows: list[tuple[str, str]] = field(default_factory=list)  # the signs, and the text beside them
    lines: int = 1  # that the rows stand on

    @property
    def number(self) -> int | None:
        return self.header.number if self.header else None

    @property
    def is_several_boards(self) -> bool:
        return 1 < self.lines <= len(self.rows) / 2 and self.number is None

    @property
    def is_other_game(self) -> bool:
        if self.header:
            return self.header.is_other_game or self.is_several_boards
        is_named = bool(_GAME_NAME.search(self.preamble))
        return is_named or self.follows_other_game or self.is_several_boards

    @property
    def is_complete(self) -> bool:
        """Whether it is won, or has the rows that its header promises."""
        header = self.header
        is_full = header and len(self.rows) >= (header.guesses or header.limit)
        return bool(is_full or _WIN.fullmatch(self.rows[-1][0]))

    @property
    def guesses_shown(self) -> int | None:
        """The score that the rows give, if they are a whole game of five letters."""
        rows = ["".join(_ROW.findall(signs)) for signs, _ in self.rows]
        if not 0 < len(rows) < LOST or set(map(len, rows)) != {5}:
            return None
        return len(rows) if _WIN.fullmatch(rows[-1]) else LOST if len(rows) == 6 else None

    def read(self) -> Share:
        if self.is_several_boards:
            raise InputError("the shared result has several boards side by side")
        patterns, header = self._patterns(), self.header
        words, is_hidden = self._words(len(patterns[0]))
        if header is None:
            title = re.search(r"(?i).{0,20}(wordle|wordbits).*", self.preamble)
            cause = title and f"the header {quoted(title[0].strip())} could not be read"
            said = (f"{cause}, so the day and the mode are not known",) if cause else ()
            return Share(None, False, patterns, words, said, is_hidden)
        if header.guesses not in (None, len(patterns)):
            counts = f"{header.guesses} guesses, and there are {len(patterns)} rows"
            raise InputError(f"the header says {counts}")
        if (header.guesses is not None) != patterns[-1].is_win:
            outcome = "lost" if header.guesses is None else "won"
            raise InputError(
                f"the header says that the game was {outcome}, and the last row does not"
            )
        hard = header.is_hard(closed_later=self.rows[-1][1].startswith("*"))
        other = f"{quoted(header.title.strip())} is not read as the daily puzzle's number"
        said = (other,) if header.is_other_game else ()
        return Share(header.number, hard, patterns, words, said, is_hidden)

    def _patterns(self) -> tuple[Pattern, ...]:
        rows = ["".join(_ROW.findall(signs)) for signs, _ in self.rows]
        length = max(map(len, rows))
        for number, (row, (signs, _)) in enumerate(zip(rows, self.rows, strict=True), 1):
            if row.strip(_KNOWN) or len(row) < length <= len(signs):
                raise InputError(f"row {number} has a square of unknown colour")
            if len(row) < length:
                raise InputError(f"row {number} has {len(row)} squares, and another has {length}")
        return tuple(Pattern(row) for row in rows)

    def _words(self, length: int) -> tuple[tuple[str | None, ...], bool]:
        """The guesses, and whether they are hidden. Spoiler marks tell a guess from a remark, and
        so does a word beside every row. Capitals do so only where most rows have a word."""
        found = [
            next((one for one in _WORD.finditer(text) if len(one["word"]) == length), None)
            for _, text in self.rows
        ]
        alone = all(one and len(_WORD.findall(one.string)) == 1 for one in found)
        capitals = [one for one in found if one and one["word"].isupper()]
        capitals = capitals if 2 * len(capitals) > len(found) else []
        kept = [x if x and (alone or x["spoiler"] or x in capitals) else None for x in found]
        words = tuple(one["word"].lower() if one else None for one in kept)
        marked = self.preamble.count("||") % 2 or self.preamble.count(">!") > self.preamble.count(
            "!<"
        )
        is_hidden = any(words) and bool(marked or any(one and one["spoiler"] for one in kept))
        return (words if any(words) else ()), is_hidden


def with_plain_squares(text: str) -> str:
    """Without invisible marks, and with squares for a chat's codes."""
    text = _INVISIBLE.sub("", text)
    if "_square:" in text:
        text = _CHAT_CODE.sub(lambda code: _CHAT_CODES.get(code[1], _UNKNOWN[0]), text)
    return text


def find_results(text: str, day: date | None = None) -> Iterator[PastedResult]:
    """A result ends with a win, or where another header or some talk begins. The daily puzzle's
    header is a result even with no rows. The `day` is that on which the text was written."""
    text = with_plain_squares(text)
    rows = [one for one in _SIGNS.finditer(text) if _TWO_SQUARES.search(one[0])]
    ends, starts = [0, *(row.end() for row in rows)], [*(row.start() for row in rows), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    result = None
    for row, before, after in zip(rows, gaps, gaps[1:], strict=False):
        if result is None or _ends_before(before, result, day):
            yield from [result] if result else []
            headers = _daily_or_last(before, day)
            yield from (PastedResult("", one) for one in headers[:-1])
            follows = result is not None and result.is_other_game and not before.strip()
            result = PastedResult(before[-400:], headers[-1] if headers else None, follows)
        elif "\n" in before:
            result.lines += 1
        leading = before.rpartition("\n")[2] if "\n" in before or row is rows[0] else ""
        beside = [after.partition("\n")[0], "" if headers_in(leading) else leading]
        result.rows.append((row[0], " ".join(beside)[:200]))
    yield from [result] if result else []
    yield from (PastedResult("", x) for x in headers_in(gaps[-1], day) if x.number is not None)


def _daily_or_last(text: str, day: date | None) -> list[Header]:
    headers = headers_in(text, day)
    return [one for one in headers if one.number is not None] or headers[-1:]


def _ends_before(gap: str, result: PastedResult, day: date | None) -> bool:
    if gap == " " and not result.header:  # the next board, or the next row of a flattened grid
        return False
    if gap == "\n":
        header = result.header
        is_lost = header and header.number and not header.guesses and result.is_complete
        return bool(is_lost or _WIN.fullmatch(result.rows[-1][0])) and not result.is_several_boards
    talk = "".join(gap.split("\n")[1:-1])
    if any(one.number is not None for one in headers_in(gap, day)) or headers_in(talk):
        return True
    if talk.strip() or "\n\n" in gap:
        return result.is_complete or (not result.header and bool(re.search(r"\w", talk)))
    return "\n" in gap and bool(_WIN.fullmatch(result.rows[-1][0]))


def parse_share(text: str) -> Share:
    """Reads any theme, chat codes and quoting, and skips the talk around the result."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the shared text is past the limit of {MOST_CHARACTERS:,} characters")
    text = _SUTOM_ROW.sub(lambda row: squares(Pattern(row[0])), with_plain_squares(text))
    results = [result for result in find_results(text) if result.rows]
    if all(x.number is None for x in results) and (count := len(boards_in_share(text))) > 1:
        raise SeveralBoardsError(f"the shared result has {count} boards", count)
    results = (
        [result for result in results if result.number is not None]
        or [result for result in results if result.header]
        or results
    )
    if not results:
        raise InputError("the shared text has no rows of coloured squares")
    if len(results) > 1:
        advice = "paste only one. A whole chat is for the league, or an import to the journal"
        raise InputError(f"the shared text holds {len(results):,} results; {advice}")
    return results[0].read()


def squares(pattern: str, high_contrast: bool = False, variant: str = "wordle") -> str:
    """A pattern as emoji."""
    signs = "⬛🟦🟧" if high_contrast else [colour.square for colour in VARIANTS[variant].colours]
    return "".join(signs[int(colour)] for colour in pattern)


def score_line(guesses: int, solved: bool, limit: int, hard: bool) -> str:
    """Such as "wordbits 4/6*"."""
    return f"wordbits {guesses if solved else 'X'}/{limit}{'*' if hard else ''}"
