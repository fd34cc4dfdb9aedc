"""Shows where a guess's bits come from."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from wordbits.display.blocks import Bar, Chart, Strong, Table, Tiles, Tip, View
from wordbits.display.results import Drawable, flat_rows
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted, percent
from wordbits.positions.boards import one_board
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings


@dataclass(frozen=True)
class Part:
    """The candidates that give one pattern."""

    pattern: Pattern
    count: int
    probability: float
    bits: float  # received if this pattern comes up
    examples: tuple[str, ...]  # its likeliest words


@dataclass(frozen=True, repr=False)
class Explanation(Drawable):
    """How a guess splits the candidates. Its rows are the `patterns`."""

    word: str
    candidates: int
    bits_left: float  # before the guess
    bits: float
    patterns: tuple[Part, ...]  # likeliest first
    remarks: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return flat_rows(self.patterns)

    def gist(self) -> str:
        return f"{self.word}: {self.bits:.3f} bits over {counted(len(self.patterns), 'pattern')}"

    def view(self, upper: Upper, top: int = 5) -> View:
        most, patterns = self.patterns[0].probability, counted(len(self.patterns), "pattern")
        yield f"{counted(self.candidates, 'candidate')}, {self.bits_left:.2f} bits left"
        yield Strong(f"{upper(self.word)} gives {self.bits:.3f} bits on average, over {patterns}")
        yield from (Chart([part.probability / most for part in self.patterns[:729]]), "")
        rows = [
            (
                Tiles(self.word, x.pattern),
                f"{x.count:,}",
                percent(x.probability),
                f"{x.bits:.2f}",
                Bar(x.probability / most, 20),
                " ".join(x.examples[:2]),
            )
            for x in self.patterns[:top]
        ]
        yield Table(["pattern", ">words", ">chance", ">bits", "", "such as"], rows)
        if rest := self.patterns[top:]:
            odds = percent(sum(part.probability for part in rest))
            yield Tip(f"and {len(rest)} more, {odds} in all (--top N shows them)")

    def plot(self, axes: Any, upper: Upper) -> None:
        """Draw the chart on Matplotlib's axes."""
        axes.set_title(f"{upper(self.word)}: {self.bits:.2f} bits on average", parse_math=False)
        ranks = range(1, len(self.patterns) + 1)
        axes.bar(ranks, [100 * x.probability for x in self.patterns], width=1, color="#6AAA64")
        axes.set(xlabel="patterns, likeliest first", ylabel="chance, % (bars)")
        right = axes.twinx()
        right.plot(ranks, [part.bits for part in self.patterns], color="#B59F3B")
        right.set(ylabel="bits received (line)", ylim=(0, None))


def explain(position: Position, guess: str, examples: int = 12) -> Explanation:
    """Every pattern that the guess can get, with its probability, its bits and some words."""
    position = one_board(position)
    word, weight = position.legal_guess(guess), position.weight
    parts = [
        Part(
            pattern,
            len(part.candidate_ids),
            part.weight / weight,
            abs(math.log2(part.weight) - math.log2(weight)),
            tuple(likely.word for likely in part.named(examples)),
        )
        for pattern, part in position.partition(word).items()
    ]
    parts.sort(key=lambda part: -part.probability)
    bits = sum(part.probability * part.bits for part in parts)
    return Explanation(word, len(position.candidate_ids), position.bits_left, bits, tuple(parts))


def respond(game: GameSettings, _: EngineSettings, word: str, examples: int) -> Explanation:
    """With what should be said of the position, and of a word outside the list."""
    result, remarks = explain(game.position, word, examples), game.remarks
    if result.word not in game.word_list:
        remarks += (f"{game.word_list.describe_unknown(result.word)}; using it anyway",)
    return replace(result, remarks=remarks)
