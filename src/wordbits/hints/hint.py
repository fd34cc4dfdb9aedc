"""A hint, and how it is shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from wordbits.display.blocks import Note, Table, Tip, View
from wordbits.display.results import Drawable, flat_rows, internal
from wordbits.game.letters import Upper
from wordbits.game.phrases import chance, counted, percent, words_left
from wordbits.hints.friends import Friends
from wordbits.positions.boards import Boards
from wordbits.positions.position import Likely, Position
from wordbits.positions.slips import Suspicion
from wordbits.search.objective import Objective
from wordbits.strategies.ranking import LISTED

_NEARLY = 0.1  # guesses
_NAMED = 2  # words, under a board


@dataclass(frozen=True)
class Suggestion:
    """A guess, and what it is worth."""

    word: str
    bits: float
    win_probability: float
    expected_guesses: float  # counting this one
    exact: bool  # whether no play after this guess has a lower mean
    loss_probability: float | None  # known only where every game was played out
    familiar: bool  # whether it is an everyday word
    worst: int | None = None  # under the objective `worst`: so many more guesses always suffice
    within_probability: float | None = None  # under `within:K`: the chance of winning by then
    certainty: str = "estimate"  # or bound, exact or best, as in search/valuation.py
    cell: str = internal("")  # its figure in the objective's column

    def guesses_text(self, decimals: int) -> str:
        return f"{'' if self.exact else '~'}{self.expected_guesses:.{decimals}f}"


@dataclass(frozen=True, kw_only=True)
class Asked(Suggestion):
    """A word of the player's own."""

    rank: int  # one more than the number of better guesses
    rank_exact: bool
    comment: str


@dataclass(frozen=True, repr=False)
class Hint(Drawable):
    """The best guesses and the likeliest answers. Its rows are the `suggestions`."""

    candidates: int
    bits_left: float
    proven: bool  # whether an exhaustive search showed that no guess beats the first
    likely: tuple[Likely, ...]
    suggestions: tuple[Suggestion, ...]  # empty once the game is won
    remarks: tuple[str, ...]  # a stale history, an unlisted guess, a widened prior, a likely slip
    likely_count: int = 0  # how many of the candidates hold nearly all the chance
    everyday: Suggestion | None = None  # the best of the familiar words and the strong candidates
    nudge: str | None = None  # a letter worth trying, for a player who wants no word yet
    slips: tuple[Suspicion, ...] = ()
    widened: bool = False
    friends: Friends | None = None
    promise: str | None = None  # under `worst` or `within:K`: what the best guess achieves
    asked: tuple[Asked, ...] = ()
    certain_board: int | None = None  # of several: one whose answer is known, and is the best guess
    state: Boards = internal()
    objective: Objective = internal()  # that the order goes by
    best_word: str = internal("")

    @property
    def best(self) -> str:
        """The word to play; once the game is won, the answer."""
        return self.best_word or self.shown_best

    @property
    def shown_best(self) -> str:
        """The same for a reader, so masked if it is a blocked word."""
        return (self.suggestions or self.likely)[0].word

    @property
    def ending(self) -> str:
        """Of a game in which every board is solved."""
        said, limit = f"Solved in {len(self.state.guesses)}", self.state.first.rules.max_guesses
        return f"{said}." if self.state.in_time else f"{said}, which is past the limit of {limit}."

    @property
    def uncertainty(self) -> str:
        """The words and the bits that are left, in a line."""
        bits = f"{self.bits_left:.2f} bits left"
        is_several = len(self.state.positions) > 1
        return f"{self.words_left}; {bits} in all" if is_several else f"{self.words_left}, {bits}"

    @property
    def words_left(self) -> str:
        """The same without the bits."""
        if len(self.state.positions) > 1:
            counts = (
                "solved" if x.solved else f"{len(x.likely_ids):,}" for x in self.state.positions
            )
            return f"Words left on each board: {', '.join(counts)}"
        return words_left(self.likely_count, self.candidates, self.state.first.lexicon.noun)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return flat_rows(self.suggestions)

    def gist(self) -> str:
        rank = "proven best" if self.proven else "best found"
        return f"{self.shown_best}, {rank}: {counted(self.candidates, 'candidate')}"

    def help_so_far(self, step: int) -> list[str]:
        """What a player who wants no spoilers has asked for, short of the words."""
        if step == 1:
            return [self.words_left, "? shows a letter worth trying."]
        return [self.words_left, self.nudge or "", "? shows the word."]

    def verdicts(self, upper: Upper) -> Iterator[str]:
        """What to play. An everyday word comes first, and the engine's rarer best after it."""
        if not self.suggestions:
            return
        best, doubt = self.suggestions[0], ", if the colours are right" if self.slips else ""
        rank = "proven best" if self.proven else "the best that we found"
        if not self.state.first.guesses_left:
            yield "Every guess has been used, so the game is lost. To play on anyway:"
        if self.candidates == 1:
            yield f"It must be {upper(best.word)}{doubt}."
        elif self.certain_board:
            yield f"Board {self.certain_board} must be {upper(best.word)}{doubt}. Play it now."
        elif (word := self.everyday) and word.word != best.word:
            yield f"Play {upper(word.word)}{doubt}: a common word, {_nearness(word, best)}."
            yield f"{upper(best.word)} is {rank}."
        else:
            yield f"Play {upper(best.word)}{doubt}. It is {rank}."
        if self.promise:
            yield self.promise
        if self.friends and self.friends.grids:
            yield self.friends.summary

    def table(self, upper: Upper, rows: int, with_answers: bool = True) -> Table:
        """For a player: the best guesses, and the likeliest answers once there is a clue."""
        target = self.objective if self.objective and self.objective.is_target else None
        headings = ["guess", f">{target.heading}" if target else ">guesses left"]
        cells = [
            [
                upper(x.word) if x.familiar else f"{upper(x.word)} (rare)",
                x.cell if target else f"{x.expected_guesses:.2f}",
            ]
            for x in self.suggestions[:rows]
        ]
        with_answers = with_answers and not self.state.first.rules.adversary
        if len(self.state.open) > 1 or not (with_answers and (self.state.guesses or self.friends)):
            return Table(headings, cells)
        answers = ([f"  {upper(x.word)}", chance(x.probability)] for x in self.likely[:rows])
        pairs = zip_longest(cells, answers, fillvalue=["", ""])
        return Table([*headings, "  answer", ">chance"], [left + right for left, right in pairs])

    def plain_view(self, upper: Upper) -> View:
        """What a player needs, without the figures that `view` has."""
        yield from self.state.rows([_board_note(board) for board in self.state.positions])
        if not self.suggestions:
            yield self.ending
            return
        yield from (
            self.words_left,
            *self.verdicts(upper),
            "",
            self.table(upper, len(self.likely + self.suggestions)),
        )

    def view(self, upper: Upper) -> View:
        yield from self.state.rows([_board_note(board) for board in self.state.positions])
        if not self.suggestions:
            yield self.ending
            return
        is_risky = any(guess.loss_probability for guess in self.suggestions)
        headings = ["guess", ">bits", ">wins now", ">guesses"]
        if is_risky or self.objective.is_target:
            headings.append(f">{self.objective.heading}")
        rows = []
        has_one_answer = len(self.state.open) == 1 and not self.state.first.rules.adversary
        answers = self.likely if has_one_answer else ()
        for x, likely in zip_longest(self.suggestions, answers):
            left = (
                [
                    upper(x.word),
                    f"{x.bits:.2f}",
                    percent(x.win_probability),
                    x.guesses_text(3),
                    x.cell,
                ]
                if x
                else [""] * 5
            )
            right = [upper(likely.word), percent(likely.probability)] if likely else []
            rows.append([*left[: len(headings)], "  ", *right])
        yield from (
            self.uncertainty,
            "",
            Table([*headings, "", *(["likely answer", ">chance"] if answers else [])], rows),
            "",
        )
        yield from (*self.verdicts(upper), *(one.comment for one in self.asked))
        if not self.state.guesses and self.state.first.prior.name == "editor" and not self.friends:
            yield Tip("The best openers are nearly equal; 'wordbits coach' says which to keep.")
        yield Note("'guesses' is how many you need on average, with this one. ~ marks an estimate.")
        if len(self.suggestions) > LISTED and not all(
            x.certainty in ("exact", "best") for x in self.suggestions
        ):
            yield Note("Rows past the tenth were found later, so one may beat a row above it.")
        if self.objective.is_target:
            yield Note("Later hints may take more guesses than that, where it helps the goal.")
        elif is_risky:
            yield Note("The order weighs the chance of losing too.")


def _nearness(word: Suggestion, best: Suggestion) -> str:
    more = word.expected_guesses - best.expected_guesses
    if (risk := (word.loss_probability or 0) - (best.loss_probability or 0)) >= 0.005:
        return f"which loses {risk:.0%} more often"
    if more < _NEARLY:
        return "just as good" if more < 0.005 else "nearly as good"
    return f"which costs about {more:.1f} guesses more"


@dataclass(frozen=True)
class Board:
    """What is left on one of several boards."""

    solved: bool
    candidates: int
    bits_left: float
    likely: tuple[Likely, ...]
    likely_count: int = 0


@dataclass(frozen=True, repr=False)
class BoardsHint(Hint):
    """Counts and bits are summed over the open boards. A win is that of any one board."""

    boards: tuple[Board, ...] = ()


def _board_note(board: Position) -> str:
    count, upper = len(board.candidate_ids), board.lexicon.upper
    if count > _NAMED:
        return f"{count:,} left"
    return "" if board.solved else " or ".join(upper(one.word) for one in board.named(count))
