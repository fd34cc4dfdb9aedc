"""Sets openings or strategies side by side, on the same games."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Any

import numpy as np

from wordbits.benches.bench import bench, bench_boards
from wordbits.benches.results import Bench, Hard
from wordbits.display.blocks import Note, Strong, Table, View
from wordbits.display.results import Drawable, as_json, internal
from wordbits.errors import InputError
from wordbits.formats.lists import read_targets
from wordbits.game.letters import Upper
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import Opening, opening_words
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.objective import FEWEST_GUESSES, Objective
from wordbits.strategies import NAMED, AnyStrategy, name_of, objective_of, resolve
from wordbits.words.lexicon import Indices

MOST_ENTRIES = 10
_WIDEST = 10


@dataclass(frozen=True)
class Entry:
    """One opening or strategy, beside the first."""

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
    wins: int  # under `within:K`, the games won by then; or else within the limit


@dataclass(frozen=True)
class Gap:
    """An answer on which the entries differ."""

    answer: str
    guesses: tuple[int, ...]  # for each entry


@dataclass(frozen=True, repr=False)
class Comparison(Drawable):
    """The `summary` says who is ahead by the objective. Its rows are the `entries`."""

    games: int
    entries: tuple[Entry, ...]
    widest: tuple[Gap, ...]  # the answers on which they differ most
    summary: str
    basis: str
    leads_with_weights: bool
    remarks: tuple[str, ...]
    benches: tuple[Bench, ...] = field(metadata={"json": None})
    objective: Objective = internal(FEWEST_GUESSES)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        lists = ("label", "histogram", "lost", "hardest")
        return ({x: one[x] for x in one if x not in lists} for one in as_json(self.entries))

    def view(self, upper: Upper) -> View:
        first, columns = self.entries[0], dict[str, Callable[[Entry], object]]()
        if any(abs((x.weighted_mean or x.mean) - x.mean) > 5e-5 for x in self.entries):
            columns["weighted"] = lambda x: f"{x.weighted_mean or 0:.4f}"
        if self.objective.allows_losses:
            columns[self.objective.heading] = lambda x: f"{x.wins:,}"
        columns |= {
            "total": lambda x: x.total,
            "mean": lambda x: f"{x.mean:.4f}",
            "difference": lambda x: (
                "" if x is first else f"{x.difference:+.4f} ± {x.standard_error:.4f}"
            ),
            "better": lambda x: "" if x is first else f"{x.better:,}",
            "worse": lambda x: "" if x is first else f"{x.worse:,}",
            "worst": lambda x: x.worst,
            "lost": lambda x: x.losses,
        }
        rows = [(x.label, *(cell(x) for cell in columns.values())) for x in self.entries]
        yield from (
            Table(["", *(f">{name}" for name in columns)], rows),
            "",
            Strong(self.summary),
            "",
        )
        if self.widest:
            headings = ["differ most on", *(f">{x.label}" for x in self.entries)]
            yield from (Table(headings, [(upper(x.answer), *x.guesses) for x in self.widest]), "")
        key = " Differences are from the first, game by game, ± the standard error."
        yield Note(self.basis + key if len(rows) > 1 else self.basis)

    def plot(self, axes: Any, upper: Upper) -> None:
        """Draw the histograms on Matplotlib's axes."""
        axes.set_title(fill(self.basis, 70), parse_math=False)
        width, worst = 0.8 / len(self.entries), max(entry.worst for entry in self.entries)
        for place, entry in enumerate(self.entries):
            middles = [guesses - 0.4 + (place + 0.5) * width for guesses in entry.histogram]
            label = f"{entry.label}: mean {entry.mean:.3f}".replace("$", r"\$")
            axes.bar(middles, list(entry.histogram.values()), width, label=label)
        axes.set(xlabel="guesses", ylabel="games", xticks=range(1, worst + 1))
        axes.legend()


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
    first, objectives = benches[0], {one.objective for one in benches}
    objective = first.objective if len(objectives) == 1 else objective_of(resolve(strategy))
    wins = (counts <= objective.turns_left(first.position)).sum(axis=1).tolist()
    labels, players = [_label(start, name) for name in names], {one.strategy for one in benches}
    rows = tuple(map(_entry, names, labels, benches, counts - counts[0], wins))
    by = f", played by {players.pop()}" if len(players) == 1 else ","
    ranges = np.ptp(counts, axis=0)
    widest = (i for i in np.argsort(-ranges, kind="stable")[:_WIDEST] if ranges[i])
    return Comparison(
        first.games,
        rows,
        tuple(Gap(first.played[i].answer, tuple(counts[:, i].tolist())) for i in widest),
        _summary(labels, benches, objective),
        f"The same {first.games_played}{by} {first.terms}.",
        first.leads_with_weights,
        first.remarks,
        tuple(benches),
        objective=objective,
    )


def respond(
    game: GameSettings,
    engine: EngineSettings,
    entries: tuple[str, ...],
    opener: str | None,
    targets: str | None,
    games: int | None,
    seed: int,
) -> Comparison:
    """`targets` is the name of a file."""
    words = read_targets(targets, game.word_list) if targets else None
    return compare(game.states[-1], entries, engine.player(game), opener, words, games, seed)


def _plan(
    boards: Boards, entry: AnyStrategy, strategy: AnyStrategy, opener: Opening
) -> tuple[str, AnyStrategy, Opening]:
    """Its name, who plays, and the opening."""
    if isinstance(entry, str) and entry.lower() not in NAMED:
        try:
            words = opening_words(boards.first, entry)
        except InputError as error:
            raise type(error)(f"{error}; or name a strategy: {', '.join(NAMED)}") from None
        return ",".join(words), strategy, words
    usual, player = resolve(strategy), resolve(entry.lower() if isinstance(entry, str) else entry)
    # By name, `optimal` keeps the time and the objective that it was given.
    player = usual if isinstance(entry, str) and type(player) is type(usual) else player
    return name_of(player), player, opener


def _entry(name: str, label: str, result: Bench, gaps: Indices, wins: int) -> Entry:
    error = gaps.std(ddof=1) / len(gaps) ** 0.5 if len(gaps) > 1 else 0
    figures = result.total, result.mean, float(gaps.mean()), float(error), result.worst
    sooner, later = int((gaps < 0).sum()), int((gaps > 0).sum())
    detail = result.weighted_mean, result.histogram, result.lost, result.hardest
    return Entry(name, label, *figures, result.losses, sooner, later, *detail, wins)


def _label(position: Position, name: str) -> str:
    is_opening = all(word in position.lexicon for word in name.split(","))
    return position.lexicon.upper(name).replace(",", " ") if is_opening else name


def _summary(labels: Sequence[str], benches: Sequence[Bench], objective: Objective) -> str:
    """Who is ahead by the objective; and of those that it cannot part, by the mean."""
    first = benches[0]
    if len(benches) == 1:
        return f"{labels[0]}: {first.figures[0]}."
    valued = [
        objective.value(x, *one.counted_games, first.position)
        for x, one in zip(labels, benches, strict=True)
    ]
    scores = [(objective.score(one), FEWEST_GUESSES.score(one)) for one in valued]
    best, second = sorted(range(len(scores)), key=scores.__getitem__)[:2]
    if scores[best] == scores[second]:
        return f"{labels[best]} and {labels[second]} are level."
    judge = FEWEST_GUESSES if scores[best][0] == scores[second][0] else objective
    lead = judge.lead(valued[best], valued[second], first.position)
    claim = f"{labels[best]} is ahead of {labels[second]}{lead}"
    if first.leads_with_weights:
        return f"{claim}, weighted by the prior."
    gaps = benches[second].counted_games[0] - benches[best].counted_games[0]
    is_clear = len(gaps) > 1 and gaps.mean() > 2 * gaps.std(ddof=1) / len(gaps) ** 0.5
    return (
        f"{claim}."
        if is_clear or judge.is_target
        else f"{claim}, which other answers could well reverse."
    )
