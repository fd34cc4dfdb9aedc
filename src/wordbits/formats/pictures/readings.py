"""The clues in a screenshot or a pasted result, and how far they can be trusted."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

import numpy as np
from numpy.typing import NDArray

from wordbits.display.blocks import Columns, Note, Table, Tiles, Tip, View
from wordbits.engine import kernels
from wordbits.errors import InputError
from wordbits.formats.board_shares import SeveralBoardsError, boards_in_share
from wordbits.formats.pictures.boards import SeenBoard, see_board, see_boards
from wordbits.formats.pictures.glyphs import LETTERS
from wordbits.formats.pictures.pixels import Pixels, decode_picture
from wordbits.formats.shares import Share, parse_share, with_plain_squares
from wordbits.formats.text import FilePath, read_bytes
from wordbits.game.calendar import puzzle_day
from wordbits.game.clues import Clue
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.game.rules import Rules
from wordbits.positions.slips import likely_slips
from wordbits.words.lexicon import Floats, Lexicon, bundled_lexicon

_SURE = 0.99
_LOOKS_RIGHT = 0.3  # below this, a letter is the lexicon's choice more than the picture's
_SAME_WORD = 0.6  # how far the first rows of one game's boards agree, at the least
_WORDS_WEIGHED = 8  # for each row
_UNLISTED, _DISAGREEING = 0.002, 0.01  # the odds of such a word, against any other


@dataclass(frozen=True)
class ReadRow:
    """One row of a picture or a shared result."""

    word: str | None  # None where the row shows colours alone
    pattern: Pattern

    def __str__(self) -> str:
        return f"{self.word}:{self.pattern}" if self.word else self.pattern


@dataclass(frozen=True)
class Doubt:
    """A tile that may have been misread."""

    row: int  # both from 1
    tile: int


@dataclass(frozen=True)
class Reading:
    """The rows of a board, and the tiles that the player should confirm."""

    clues: tuple[ReadRow, ...]
    doubts: tuple[Doubt, ...] = ()
    hard: bool = False
    number: int | None = None  # of the daily puzzle
    remarks: tuple[str, ...] = ()
    spoiler: bool = False  # whether the words stood behind spoiler marks
    # Of a game on several: each board up to its winning row. The `clues` are then the longest's.
    boards: tuple["Reading", ...] = ()

    def check_count(self, boards: int) -> None:
        """Refuse it for a game with another number of boards."""
        if (count := len(self.boards) or 1) != boards:
            raise SeveralBoardsError(f"that shows {counted(count, 'board')}, not {boards}", count)

    def typed(self, boards: int) -> list[str]:
        """Each turn, as a player would type it."""
        self.check_count(boards)
        if not self.clues[0].word:
            raise InputError("the picture shows colours and no letters; type the clues")
        turns = zip_longest(*(board.clues for board in self.boards or [self]))
        patterns = (",".join(row.pattern for row in turn if row) for turn in turns)
        return [f"{row.word}:{shown}" for row, shown in zip(self.clues, patterns, strict=True)]

    @property
    def questions(self) -> dict[int, str]:
        """For each row that has a doubt, what to ask the player."""
        asked = {
            row: f"on board {number}, {question}"
            for number, board in enumerate(self.boards, 1)
            for row, question in board.questions.items()
        }
        for row, doubts in groupby(self.doubts, lambda doubt: doubt.row):
            clue, tiles = self.clues[row - 1], [str(doubt.tile) for doubt in doubts]
            which = f"tile {tiles[0]} is" if len(tiles) == 1 else f"tiles {', '.join(tiles)} are"
            asked[row] = f"row {row} of the picture reads {clue}, but {which} in doubt"
        return asked

    @property
    def share(self) -> Share:
        """The same rows as a shared result, for `review`."""
        self.check_count(1)
        patterns, words = zip(*((row.pattern, row.word) for row in self.clues), strict=True)
        return Share(self.number, self.hard, patterns, words if any(words) else (), self.remarks)

    def view(self, upper: Upper, reveal: bool = False) -> View:
        """The rows as tiles, with the doubts beside them."""
        if self.boards:
            numbered = enumerate(self.boards, 1)
            yield Columns([[Note(f"board {n}"), *x.view(upper, reveal)] for n, x in numbered])
            return
        if self.number is not None:
            yield f"Puzzle {self.number:,}, of {puzzle_day(self.number)}."
        if self.hard:
            yield "Hard mode."
        rows = []
        is_hidden = self.spoiler and not reveal
        for number, row in enumerate(self.clues, 1):
            row = ReadRow(None, row.pattern) if is_hidden else row
            doubted = ", ".join(str(doubt.tile) for doubt in self.doubts if doubt.row == number)
            tiles = Tiles(row.word or "·" * len(row.pattern), row.pattern)
            rows.append((tiles, str(row), doubted and f"in doubt: tile {doubted}"))
        yield Table(["", "", ""], rows)
        if is_hidden:
            yield Tip("The words are behind spoiler marks; --reveal shows them.")


def read_share(share: Share) -> Reading:
    """A shared result, in the same form as a picture's rows."""
    rows = map(ReadRow, share.words or [None] * len(share.patterns), share.patterns)
    return Reading(tuple(rows), (), share.hard, share.number, share.remarks, share.spoiler)


def read_text(text: str, length: int, boards: int = 1) -> Reading:
    """A shared result. It may turn out to have several boards, or another number of them."""
    if boards == 1:
        with suppress(SeveralBoardsError):
            return read_share(parse_share(text))
    found = boards_in_share(with_plain_squares(text), length, is_several=True)
    if len(found) < 2:
        return read_share(parse_share(text))
    return _together([Reading(tuple(ReadRow(None, row) for row in rows)) for rows in found])


def read_picture(
    picture: FilePath | bytes, lexicon: Lexicon | None = None, boards: int = 1
) -> Reading:
    """The played rows in a screenshot, given as a file or its bytes. Confirm any `doubts`.

    Where several `boards` are expected, or it shows no single one, the result has `boards`.
    """
    content = picture if isinstance(picture, bytes) else read_bytes(picture)
    return read_pixels(decode_picture(content), lexicon or bundled_lexicon("nyt"), boards)


def read_pixels(pixels: Pixels, lexicon: Lexicon, boards: int = 1) -> Reading:
    """As `read_picture`, for pixels that are already decoded."""
    if boards > 1 and (several := _several(pixels, lexicon)):
        return several
    try:
        return _read_board(see_board(pixels, lexicon.length), lexicon)
    except InputError:
        if boards == 1 and (several := _several(pixels, lexicon)):
            return several
        raise


def _several(pixels: Pixels, lexicon: Lexicon) -> Reading | None:
    """Boards of one game have the same words, so each letter is read from all of them at once."""
    seen = list(map(_up_to_its_win, see_boards(pixels, lexicon.length)))
    rows = max((len(board.patterns) for board in seen), default=0)
    lettered = [board.letters for board in seen if board.letters is not None]
    is_whole = all(len(board.patterns) == rows or board.patterns[-1].is_win for board in seen)
    if len(seen) < 2 or len(lettered) not in (0, len(seen)) or not is_whole:
        return None
    if lettered:
        looks = np.array([np.mean([x[i] for x in lettered if i < len(x)], 0) for i in range(rows)])
        if any((x[0] * looks[0]).sum(axis=1).mean() < _SAME_WORD for x in lettered):
            return None
        seen = [replace(board, letters=looks[: len(board.patterns)]) for board in seen]
    return _together([_read_board(board, lexicon) for board in seen])


def _up_to_its_win(board: SeenBoard) -> SeenBoard:
    end = next((n for n, row in enumerate(board.patterns, 1) if row.is_win), None)
    letters = None if board.letters is None else board.letters[:end]
    return SeenBoard(board.patterns[:end], board.unsure[:end], letters)


def _together(boards: Sequence[Reading]) -> Reading:
    longest = max(boards, key=lambda board: len(board.clues))
    said = (f"on board {n}, {x}" for n, board in enumerate(boards, 1) for x in board.remarks)
    return Reading(longest.clues, remarks=tuple(said), boards=tuple(boards))


def _read_board(board: SeenBoard, lexicon: Lexicon) -> Reading:
    if board.letters is None:
        return Reading(tuple(ReadRow(None, one) for one in board.patterns), _doubts(board.unsure))
    words, unsure = _spell(board.letters, board.patterns, lexicon)
    unsure |= board.unsure
    clues = list(map(Clue, words, board.patterns))
    codes = kernels.patterns(lexicon.encode(words), lexicon.letters)
    if (codes == [[clue.pattern.code] for clue in clues]).all(axis=0).any():
        return Reading(tuple(map(ReadRow, words, board.patterns)), _doubts(unsure))
    if not unsure.any():
        slips = likely_slips(lexicon, lexicon.is_answer.astype(float), Rules(), clues)
        unsure[(slips[0].row - 1, np.array(slips[0].tiles) - 1) if slips else ...] = True
    remark = "no allowed word fits these rows"
    return Reading(tuple(map(ReadRow, words, board.patterns)), _doubts(unsure), remarks=(remark,))


def _doubts(unsure: NDArray[np.bool_]) -> tuple[Doubt, ...]:
    return tuple(Doubt(row + 1, tile + 1) for row, tile in np.argwhere(unsure).tolist())


def _spell(
    seen: Floats, patterns: tuple[Pattern, ...], lexicon: Lexicon
) -> tuple[list[str], NDArray[np.bool_]]:
    """Each row's likeliest word, by its look, the lexicon and the other rows; and the doubts."""
    bare = [unicodedata.normalize("NFD", letter)[0] for letter in lexicon.signs]
    if sum(letter in LETTERS for letter in bare) < len(bare) / 2:
        raise InputError("only the letters A to Z can be read from a picture; type these words")
    # A letter that the network lacks gets the chance of "no letter", and so does a covered one.
    looks = seen[..., [LETTERS.find(letter) for letter in bare]] + seen[..., -1:] / 26 + 1e-5
    options = [_options(row, lexicon) for row in looks]
    fits = [
        kernels.patterns(lexicon.encode(words), lexicon.letters) == pattern.code
        for (words, _), pattern in zip(options, patterns, strict=True)
    ]
    # For each row and answer: the chance that the row's word is one that fits.
    support = np.array(
        [(odds[:, None] * fit).sum(0) for (_, odds), fit in zip(options, fits, strict=True)]
    )
    spelt, unsure = [], np.zeros(looks.shape[:2], dtype=np.bool_)
    for row, (words, odds) in enumerate(options):
        others = np.delete(support + 1e-9, row, axis=0).prod(axis=0)
        odds = odds * (_DISAGREEING + (fits[row] * others).max(axis=1) / others.max())
        letters, best = lexicon.encode(words), odds.argmax()
        agreeing = (odds[:, None] * (letters == letters[best])).sum(axis=0) / odds.sum()
        look = looks[row, np.arange(lexicon.length), letters[best]]
        unsure[row] = (agreeing < _SURE) | (look < _LOOKS_RIGHT)
        if words[best] not in lexicon:
            unsure[row] = True
        spelt.append(words[best])
    return spelt, unsure


def _options(looks: Floats, lexicon: Lexicon) -> tuple[list[str], Floats]:
    """The words that a row could be, with their chances."""
    odds = looks[np.arange(lexicon.length), lexicon.letters].prod(axis=1)
    ids = np.argpartition(-odds, min(_WORDS_WEIGHED, len(odds)) - 1)[:_WORDS_WEIGHED]
    words, odds = [lexicon.words[i] for i in ids], odds[ids]
    if (plain := "".join(lexicon.signs[i] for i in looks.argmax(axis=1))) not in lexicon:
        words, odds = [*words, plain], np.append(odds, _UNLISTED * looks.max(axis=1).prod())
    return words, odds / odds.sum()
