"""Sets openings or strategies side by side, on the same games."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from wordbits.analysis.benches import Bench, Hard, bench, bench_boards
from wordbits.analysis.games import Opening, opening_words
from wordbits.analysis.results import NOT_IN_JSON
from wordbits.errors import InputError
from wordbits.state.boards import Boards
from wordbits.state.drawable import Tabular
from wordbits.state.position import Position
from wordbits.strategies import NAMED, AnyStrategy, name_of, resolve
from wordbits.words.lexicon import Indices

MOST_ENTRIES = 10
_WIDEST = 10


@dataclass(frozen=True)
class Entry:
    name: str
    label: str  # the name for a reader: an opening in capitals
    total: int
    mean: float
    difference: float  # from the first entry's mean
    standard_error: float  # of that difference, game by game
    worst: int
    losses: int
    better: int  # games that it finishes sooner than the first entry
    worse: int
    weighted_mean: float | None
    histogram: Mapping[int, int]
    lost: tuple[str, ...]
    hardest: tuple[Hard, ...]


@dataclass(frozen=True)
class Gap:
    answer: str
    guesses: tuple[int, ...]  # for each entry


@dataclass(frozen=True, repr=False)
class Comparison(Tabular):
    games: int
    entries: tuple[Entry, ...]
    widest: tuple[Gap, ...]  # the answers on which they differ most
    summary: str
    basis: str
    leads_with_weights: bool
    remarks: tuple[str, ...]
    benches: tuple[Bench, ...] = field(metadata=NOT_IN_JSON)


def compare(
    position: Position | Boards,
    entries: Sequence[AnyStrategy] | Mapping[str, AnyStrategy],
    strategy: AnyStrategy = None,
    opener: Opening = None,
    targets: Iterable[str] | None = None,
    games: int | None = None,
    seed: int = 0,
) -> Comparison:
    """An entry is an opening, which `strategy` plays on from; or a strategy, which starts with
    `opener` if that is given. A mapping names them. `games` plays a sample, as on several boards.
    """
    boards = position if isinstance(position, Boards) else Boards((position,))
    start, given = boards.positions[0], [entries] if isinstance(entries, str) else entries
    listed = list(given.values() if isinstance(given, Mapping) else given)
    if not 1 <= len(listed) <= MOST_ENTRIES:
        raise InputError(f"give 1 to {MOST_ENTRIES} openings or strategies, not {len(listed)}")
    plans = [_plan(boards, entry, strategy, opener) for entry in listed]
    names = list(map(str, given)) if isinstance(given, Mapping) else [name for name, _, _ in plans]
    words = None if targets is None else list(targets)

    def play(player: AnyStrategy, opening: Opening) -> Bench:
        if games or len(boards.positions) > 1:
            return bench_boards(boards, player, opening, games or 200, seed)
        return bench(start, player, opening, words)

    benches = [play(*plan[1:]) for plan in plans]
    counts = np.array([[len(one.line) for one in result.played] for result in benches])
    gaps, first = counts - counts[0], benches[0]
    rows = tuple(map(_entry, names, [_label(start, x) for x in names], benches, gaps))
    ranges = np.ptp(counts, axis=0)
    widest = (i for i in np.argsort(-ranges, kind="stable")[:_WIDEST] if ranges[i])
    return Comparison(
        first.games,
        rows,
        tuple(Gap(first.played[i].answer, tuple(counts[:, i].tolist())) for i in widest),
        _summary(rows, counts, first),
        _basis(benches),
        first.leads_with_weights,
        first.remarks,
        tuple(benches),
    )


def _plan(
    boards: Boards, entry: AnyStrategy, strategy: AnyStrategy, opener: Opening
) -> tuple[str, AnyStrategy, Opening]:
    """Its name, who plays, and the opening."""
    if isinstance(entry, str) and entry.lower() not in NAMED:
        try:
            words = opening_words((boards.open or boards.positions)[0], entry)
        except InputError as error:
            raise type(error)(f"{error}; or name a strategy: {', '.join(NAMED)}") from None
        return ",".join(words), strategy, words
    usual, player = resolve(strategy), resolve(entry.lower() if isinstance(entry, str) else entry)
    # By name, `optimal` keeps the time and the objective that it was given.
    player = usual if isinstance(entry, str) and type(player) is type(usual) else player
    return name_of(player), player, opener


def _entry(name: str, label: str, result: Bench, gaps: Indices) -> Entry:
    error = gaps.std(ddof=1) / len(gaps) ** 0.5 if len(gaps) > 1 else 0
    figures = result.total, result.mean, float(gaps.mean()), float(error), result.worst
    sooner, later = int((gaps < 0).sum()), int((gaps > 0).sum())
    detail = result.weighted_mean, result.histogram, result.lost, result.hardest
    return Entry(name, label, *figures, result.losses, sooner, later, *detail)


def _label(position: Position, name: str) -> str:
    is_opening = all(word in position.lexicon for word in name.split(","))
    return position.lexicon.shout(name).replace(",", " ") if is_opening else name


def _summary(rows: Sequence[Entry], counts: Indices, first: Bench) -> str:
    if len(rows) == 1:
        return f"{rows[0].label}: {first.figures[0]}."
    means = [(first.leads_with_weights and one.weighted_mean) or one.mean for one in rows]
    best, second = np.argsort(means, kind="stable")[:2]
    leader, rival, lead = rows[best].label, rows[second].label, means[second] - means[best]
    if lead < 1e-9:
        return f"{leader} and {rival} are level."
    claim = f"{leader} is ahead of {rival} by {lead:.4f} guesses a game"
    if first.leads_with_weights:
        return f"{claim}, weighted by the prior."
    gaps = counts[second] - counts[best]
    is_clear = len(gaps) > 1 and lead > 2 * gaps.std(ddof=1) / len(gaps) ** 0.5
    return f"{claim}." if is_clear else f"{claim}, which other answers could well reverse."


def _basis(benches: Sequence[Bench]) -> str:
    which, _, rest = benches[0].basis.partition(", played by ")
    players = {one.strategy for one in benches}
    by = f", played by {players.pop()}" if len(players) == 1 else ","
    return f"The same {which}{by} under {rest.rpartition(' under ')[2]}"
