"""Sets openings or strategies side by side, on the same games."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Any

import numpy as np

from wordbits.benches.bench import bench, bench_boards
from wordbits.benches.forfeits import entrant
from wordbits.benches.results import Bench, Fault, Hard
from wordbits.benches.standings import Standings
from wordbits.display.blocks import Note, Strong, Table, View
from wordbits.display.results import Drawable, as_json, internal
from wordbits.errors import InputError
from wordbits.formats.lists import read_targets
from wordbits.game.letters import Upper
from wordbits.game.sampling import standard_error
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import Opening, opening_words
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.objective import CAPPED, FEWEST_GUESSES, Objective
from wordbits.strategies import NAMED, AnyStrategy, name_of, objective_of, resolve
from wordbits.strategies.own import Own
from wordbits.words.lexicon import Indices

MOST_ENTRIES = 500
_WIDEST = 10
_MOST_COLUMNS = 10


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
    forfeits: int = 0  # the losses that came of a crash or an illegal move
    faults: tuple[Fault, ...] = ()  # their commonest causes
    rank: int = 1  # one more than the number of entries that are ahead of it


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
    is_exhaustive: bool = False  # every answer was played, so the differences are exact
    objective: Objective = internal(FEWEST_GUESSES)
    is_ranked: bool = internal(False)  # whether the table lists the best first

    def __iter__(self) -> Iterator[dict[str, Any]]:
        lists = ("label", "histogram", "lost", "hardest", "faults")
        return ({x: one[x] for x in one if x not in lists} for one in as_json(self.entries))

    def view(self, upper: Upper) -> View:
        first, columns = self.entries[0], dict[str, Callable[[Entry], object]]()
        entries = sorted(self.entries, key=lambda x: x.rank) if self.is_ranked else self.entries
        if self.is_ranked:
            columns["rank"] = lambda x: x.rank
        if any(abs((x.weighted_mean or x.mean) - x.mean) > 5e-5 for x in self.entries):
            columns["weighted"] = lambda x: f"{x.weighted_mean or 0:.4f}"
        if self.objective.allows_losses:
            columns[self.objective.heading] = lambda x: f"{x.wins:,}"
        columns |= {
            "total": lambda x: x.total,
            "mean": lambda x: f"{x.mean:.4f}",
            "difference": lambda x: "" if x is first else self._difference(x),
            "better": lambda x: "" if x is first else f"{x.better:,}",
            "worse": lambda x: "" if x is first else f"{x.worse:,}",
            "worst": lambda x: x.worst,
            "lost": lambda x: x.losses,
        }
        if self.is_ranked:  # the first entry is then no yardstick
            del columns["difference"], columns["better"], columns["worse"]
        if any(x.forfeits for x in entries):
            columns["forfeited"] = lambda x: x.forfeits
        rows = [(x.label, *(cell(x) for cell in columns.values())) for x in entries]
        yield from (
            Table(["", *(f">{name}" for name in columns)], rows),
            "",
            Strong(self.summary),
            "",
        )
        if faults := [(x.label, x.faults[0]) for x in entries if x.faults]:
            yield from (f"{name} forfeited {upper(x.answer)}: {x.cause}" for name, x in faults)
            yield ""
        if self.widest and len(entries) <= _MOST_COLUMNS:
            headings = ["differ most on", *(f">{x.label}" for x in self.entries)]
            yield from (Table(headings, [(upper(x.answer), *x.guesses) for x in self.widest]), "")
        error = "and are exact" if self.is_exhaustive else "game by game, ± the standard error"
        key = f" Differences are from {first.label}, {error}."
        yield Note(self.basis + key if len(rows) > 1 and not self.is_ranked else self.basis)

    def _difference(self, entry: Entry) -> str:
        error = "" if self.is_exhaustive else f" ± {entry.standard_error:.4f}"
        return f"{entry.difference:+.4f}{error}"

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
    *,
    forfeit: bool = False,
) -> Comparison:
    """An entry is an opening, which `strategy` plays on from; or a strategy, which starts with
    `opener` if that is given. A mapping names them. `games` plays a sample, as on several boards.
    With `forfeit`, a crash or an illegal move loses a game as in `bench`, and the best come first.
    """
    boards = position if isinstance(position, Boards) else Boards((position,))
    start, given = boards.positions[0], [entries] if isinstance(entries, str) else entries
    listed = list(given.values() if isinstance(given, Mapping) else given)
    if not 1 <= len(listed) <= MOST_ENTRIES:
        raise InputError(f"give 1 to {MOST_ENTRIES} openings or strategies, not {len(listed)}")
    if forfeit:
        listed = [entry if isinstance(entry, str) else entrant(entry) for entry in listed]
    plans = [_plan(boards, entry, strategy, opener) for entry in listed]
    names = list(map(str, given)) if isinstance(given, Mapping) else [name for name, _, _ in plans]
    for name, (_, player, _), entry in zip(names, plans, listed, strict=True):
        if isinstance(player, Own) and not isinstance(entry, str):
            player.name = name  # for its warnings and its faults
    words = None if targets is None else list(targets)

    is_sample = bool(games) or len(boards.positions) > 1

    def play(player: AnyStrategy, opening: Opening) -> Bench:
        if is_sample:
            return bench_boards(boards, player, opening, games or 200, seed, forfeit=forfeit)
        return bench(start, player, opening, words, forfeit=forfeit)

    benches = [play(*plan[1:]) for plan in plans]
    counts = np.array([[one.guesses for one in result.played] for result in benches])
    first, objectives = benches[0], {one.objective for one in benches}
    objective = first.objective if len(objectives) == 1 else objective_of(resolve(strategy))
    wins = (counts <= objective.turns_left(first.position)).sum(axis=1).tolist()
    labels = [
        _label(start, x) if _is_opening(one) else x for x, one in zip(names, listed, strict=True)
    ]
    players = {one.strategy for one in benches}
    standings = Standings(labels, benches, objective, CAPPED if forfeit else FEWEST_GUESSES)
    rows = tuple(map(_entry, names, labels, benches, counts - counts[0], wins, standings.ranks))
    has_all = words is None or first.lines.keys() >= set(start.candidates)
    is_exhaustive = has_all and not (is_sample or any(one.random for one in benches))
    by = f", played by {players.pop()}" if len(players) == 1 else ","
    ranges = np.ptp(counts, axis=0)
    widest = (i for i in np.argsort(-ranges, kind="stable")[:_WIDEST] if ranges[i])
    return Comparison(
        first.games,
        rows,
        tuple(Gap(first.played[i].answer, tuple(counts[:, i].tolist())) for i in widest),
        standings.summary(is_exhaustive),
        f"The same {first.games_played}{by} {first.terms}.",
        first.leads_with_weights,
        first.remarks,
        tuple(benches),
        is_exhaustive,
        objective=objective,
        is_ranked=forfeit,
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


def _is_opening(entry: AnyStrategy) -> bool:
    return isinstance(entry, str) and entry.lower() not in NAMED


def _plan(
    boards: Boards, entry: AnyStrategy, strategy: AnyStrategy, opener: Opening
) -> tuple[str, AnyStrategy, Opening]:
    """Its name, who plays, and the opening."""
    if isinstance(entry, str) and _is_opening(entry):
        try:
            words = opening_words(boards.first, entry)
        except InputError as error:
            raise type(error)(f"{error}; or name a strategy: {', '.join(NAMED)}") from None
        return ",".join(words), strategy, words
    usual, player = resolve(strategy), resolve(entry.lower() if isinstance(entry, str) else entry)
    # By name, `optimal` keeps the time and the objective that it was given.
    player = usual if isinstance(entry, str) and type(player) is type(usual) else player
    return name_of(player), player, opener


def _entry(name: str, label: str, result: Bench, gaps: Indices, wins: int, rank: int) -> Entry:
    return Entry(
        name=name,
        label=label,
        total=result.total,
        mean=result.mean,
        difference=float(gaps.mean()),
        standard_error=standard_error(gaps),
        worst=result.worst,
        losses=result.losses,
        better=int((gaps < 0).sum()),
        worse=int((gaps > 0).sum()),
        weighted_mean=result.weighted_mean,
        histogram=result.histogram,
        lost=result.lost,
        hardest=result.hardest,
        wins=wins,
        forfeits=result.forfeits,
        faults=result.faults,
        rank=rank,
    )


def _label(position: Position, name: str) -> str:
    is_opening = all(word in position.lexicon for word in name.split(","))
    return position.lexicon.upper(name).replace(",", " ") if is_opening else name
