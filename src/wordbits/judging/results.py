"""The grades of many games, and how they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from typing import Any

from wordbits.display.blocks import Note, Strong, Table, Tiles, Tip, View
from wordbits.display.results import Drawable, as_json
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted, listed

_COSTLIEST = 5


@dataclass(frozen=True)
class GradedMove:
    """One reply. With no word and no `illegal`, it stands for a game that was left unfinished."""

    word: str | None
    pattern: Pattern | None
    illegal: str | None  # why the reply was no legal guess
    ignored: tuple[str, ...]  # what the clues had already said against the word
    candidates: int  # before it
    best: str
    regret: float  # the guesses that it added on average, beside the best
    luck: float  # the guesses that its colours added; below zero is lucky
    exact: bool  # whether an exhaustive search stands behind both figures

    @property
    def is_giving_up(self) -> bool:
        return not (self.word or self.illegal)


@dataclass(frozen=True)
class GradedGame:
    """score = par + regret + luck. A lost game scores one more than the limit."""

    line: int  # of the file; in a list, its place from 1
    player: str | None
    answer: str
    solved: bool
    score: int
    par: float
    regret: float
    luck: float
    luck_free: float  # the score less the luck
    exact: bool
    turns: tuple[GradedMove, ...]


@dataclass(frozen=True)
class Skipped:
    """A line that holds no game."""

    line: int
    cause: str


@dataclass(frozen=True)
class Standing:
    """The figures of some games. A standard error needs two."""

    games: int
    mean: float
    plain_standard_error: float | None  # of `mean`
    luck_free_mean: float
    standard_error: float | None  # of `luck_free_mean`
    regret: float  # a game
    losses: int
    illegal: int  # replies that were no legal guess
    ignored: int  # guesses that the clues had ruled out as the answer
    moves: int
    estimated: int  # moves whose figures are not exact


@dataclass(frozen=True)
class PlayerStanding(Standing):
    """Of one player's games."""

    name: str


@dataclass(frozen=True, repr=False)
class Grades(Standing, Drawable):
    """Its rows are the moves of all the `records`."""

    par: float  # the mean of the best play
    par_exact: bool
    exact: bool  # whether every regret is
    players: tuple[PlayerStanding, ...]  # if the games name them; the best first
    records: tuple[GradedGame, ...]
    skipped: tuple[Skipped, ...]
    basis: str
    remarks: tuple[str, ...]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for game in self.records:
            head = as_json({"line": game.line, "player": game.player, "answer": game.answer})
            for number, move in enumerate(game.turns, 1):
                yield head | {"move": number} | as_json(move) | {"ignored": "; ".join(move.ignored)}

    def gist(self) -> str:
        free = _with_error(self.luck_free_mean, self.standard_error)
        return f"{counted(self.games, 'game')}: mean {self.mean:.3f}, without luck {free}"

    def view(self, upper: Upper, detail: bool = False) -> View:
        free = _with_error(self.luck_free_mean, self.standard_error)
        who = "these players take" if len(self.players) > 1 else "this player takes"
        yield Strong(f"Without luck, {who} {free} guesses a game.")
        best = "Perfect play" if self.par_exact else "The best play that was found"
        yield f"{best} takes {self.par:.3f}, so the choices cost {self.regret:.3f} a game."
        played = _with_error(self.mean, self.plain_standard_error)
        lost = (
            f"{self.losses:,} were"
            if self.losses > 1
            else f"{'one' if self.losses else 'none'} was"
        )
        yield f"With luck, the {counted(self.games, 'game')} took {played}, and {lost} lost."
        yield (
            f"Of {counted(self.moves, 'move')}, {self.illegal:,} broke the rules, "
            f"and {self.ignored:,} ignored a clue."
        )
        if len(self.players) > 1:
            yield from ("", self._players())
        moves = [(game, n) for game in self.records for n in range(len(game.turns))]
        if not detail:
            moves = nlargest(_COSTLIEST, moves, key=lambda one: one[0].turns[one[1]].regret)
            moves = [(game, n) for game, n in moves if game.turns[n].regret > 0]
        if moves:
            yield from ("", "Every move:" if detail else "The costliest moves:")
            headings = [">line", "answer", ">move", "played", ">words", ">regret", "best", ""]
            yield Table(headings, [_row(game, n, upper) for game, n in moves])
        yield from ("", Note(self.basis))
        if not detail:
            yield Tip("--detail shows every move, and --out FILE writes them as a CSV.")

    def _players(self) -> Table:
        rows = [
            (
                one.name,
                f"{one.games:,}",
                _with_error(one.luck_free_mean, one.standard_error),
                _with_error(one.mean, one.plain_standard_error),
                f"{one.losses:,}",
                f"{one.illegal:,}",
            )
            for one in self.players
        ]
        return Table(["player", ">games", ">without luck", ">with luck", ">lost", ">illegal"], rows)


def _with_error(mean: float, error: float | None) -> str:
    return f"{mean:.3f}" if error is None else f"{mean:.3f} ± {error:.3f}"


def _row(game: GradedGame, index: int, upper: Upper) -> tuple[object, ...]:
    move = game.turns[index]
    played: object = "gave up" if move.is_giving_up else "no legal guess"
    if move.word and move.pattern:
        played = Tiles(move.word, move.pattern)
    regret = f"{'' if move.exact else 'about '}{move.regret:.2f}"
    note = move.illegal or (f"ignored: {listed(move.ignored, 1)}" if move.ignored else "")
    figures = f"{move.candidates:,}", regret, upper(move.best)
    return game.line, upper(game.answer), index + 1, played, *figures, note
