"""What a strategy's games add up to, and how that is shown."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from wordbits.display.blocks import Note, View, histogram
from wordbits.display.results import Drawable, internal
from wordbits.errors import InputError
from wordbits.game.letters import Upper, as_written
from wordbits.game.lines import Line, Lines
from wordbits.game.phrases import counted
from wordbits.positions.position import Position
from wordbits.proofs.tree import Tree
from wordbits.search.objective import FEWEST_GUESSES, Objective, Weights
from wordbits.words.lexicon import Indices

_LOSSES_NAMED = 20


@dataclass(frozen=True)
class Played:
    """One game of a bench."""

    answer: str  # on several boards, joined by commas
    line: Line
    guesses: int  # as many as the line has, unless the game was forfeited
    fault: str | None  # the strategy's crash or illegal move
    chance: float  # that the prior gave it
    day: str | None = None


@dataclass(frozen=True)
class Fault:
    """A crash or an illegal move, and the games that it lost."""

    cause: str
    games: int
    answer: str  # of the first of them


@dataclass(frozen=True)
class Hard:
    """An answer that took many guesses."""

    answer: str
    guesses: int


@dataclass(frozen=True, repr=False)
class Bench(Drawable):
    """Each game counts once, but in the two weighted figures. Its rows are the games."""

    games: int
    total: int
    mean: float
    standard_error: float
    worst: int
    losses: int
    widened: int  # games whose answer the prior had ruled out
    histogram: Mapping[int, int]  # games by their number of guesses
    lines: Lines = field(metadata={"json": None})
    _: KW_ONLY
    weighted_mean: float | None = None  # under the prior: over all its words, or over the targets
    weighted_loss: float | None = None  # the chance of losing, likewise
    leads_with_weights: bool = False  # whether those are what a player should expect
    lost: tuple[str, ...] = ()
    hardest: tuple[Hard, ...] = ()
    strategy: str = ""
    opening: str | None = None  # joined by commas; None if it varies
    prior: str = ""
    random: bool = False
    basis: str = ""  # which answers were played, by what, under which prior
    remarks: tuple[str, ...] = ()
    wins: int = 0  # under `within:K`, the games won by then; or else within the limit
    forfeits: int = 0  # the losses that came of a crash or an illegal move
    faults: tuple[Fault, ...] = ()  # their commonest causes
    played: tuple[Played, ...] = internal(())
    position: Position = internal()
    objective: Objective = internal(FEWEST_GUESSES)
    counted_games: tuple[Indices, Weights] = internal()  # lengths and weights, as the lead has them
    games_played: str = internal("")  # the start of `basis`
    terms: str = internal("")  # and its end

    @property
    def figures(self) -> tuple[str, ...]:
        """In words, with the mean that a player should expect first."""
        error = f" ± {self.standard_error:.4f}" if self.random else ""
        plain = (
            f"{counted(self.games, 'game')}, {self.total:,} guesses: mean {self.mean:.4f}{error}, "
            f"worst {self.worst}, {counted(self.losses, 'loss', 'losses')}"
        )
        if self.weighted_mean is None or abs(self.weighted_mean - self.mean) < 5e-5:
            return (plain,)
        risk = f", chance of losing {self.weighted_loss:.2%}" if self.weighted_loss else ""
        weighted = f"Weighted by the prior: mean {self.weighted_mean:.4f}{risk}"
        return (weighted, f"All alike: {plain}") if self.leads_with_weights else (plain, weighted)

    @property
    def tree(self) -> Tree:
        """The strategy that was played."""
        if self.random or self.position.rules.boards > 1 or self.played[0].day:
            raise InputError("there is no tree, since no one strategy played one board")
        if any(one.guesses != len(one.line) for one in self.played):
            raise InputError("there is no tree, since some games were not played to their end")
        return Tree(self.position, self.lines, str(self.objective))

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for one in self.played:
            game = {
                "answer": as_written(one.answer),
                "guesses": one.guesses,
                "chance": one.chance,
            }
            yield (
                ({"day": one.day} if one.day else {})
                | game
                | {"line": as_written(" ".join(one.line))}
            )

    def gist(self) -> str:
        weighted = f" ({self.weighted_mean:.4f} weighted)" if self.leads_with_weights else ""
        figures = f"mean {self.mean:.4f}{weighted}, worst {self.worst}, {self.losses} lost"
        return f"{self.strategy}, {counted(self.games, 'game')}: {figures}"

    def view(self, upper: Upper) -> View:
        yield from (histogram(self.histogram), "", *self.figures)
        if self.objective.allows_losses:
            yield f"{self.objective.achieved(*self.counted_games, self.position)}."
        if self.widened:
            yield f"In {counted(self.widened, 'game')} the prior ran out, and all words were used."
        if self.lost:
            more = len(self.lost) - _LOSSES_NAMED
            named = " ".join(map(upper, self.lost[:_LOSSES_NAMED]))
            yield f"Lost: {named} and {more:,} more" if more > 0 else f"Lost: {named}"
        for fault in self.faults[:3]:
            games = f"{counted(fault.games, 'game')}, such as {upper(fault.answer)}"
            yield f"It forfeited {games}: {fault.cause}"
        yield "Hardest: " + ", ".join(f"{upper(x.answer)} {x.guesses}" for x in self.hardest[:6])
        yield Note(self.basis)

    def plot(self, axes: Any, upper: Upper) -> None:
        """Draw the histogram on Matplotlib's axes."""
        start = f" from {upper(self.opening).replace(',', ' ')}" if self.opening else ""
        weighted = f" ({self.weighted_mean:.3f} weighted)" if self.leads_with_weights else ""
        figures = f"{self.games:,} games, mean {self.mean:.3f}{weighted}"
        axes.set_title(f"{self.strategy}{start}, {self.prior} prior\n{figures}", parse_math=False)
        axes.bar_label(
            axes.bar(list(self.histogram), list(self.histogram.values()), color="#6AAA64")
        )
        axes.set(xlabel="guesses", ylabel="games", xticks=range(1, self.worst + 1))
