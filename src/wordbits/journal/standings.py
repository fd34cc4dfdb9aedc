"""A league's standings, and how they are shown."""

from dataclasses import dataclass
from typing import Any

from wordbits.display.blocks import Note, Strong, Table, Tip, View
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted

MARGIN = 2  # standard errors
_CHART_WIDTH, _MOST_RIVALS = 21, 8


@dataclass(frozen=True)
class Player:
    """One person's games in the period. A loss counts as 7."""

    name: str
    games: int
    mean: float
    adjusted: float  # as if they had played every day that anyone did
    standard_error: float  # of that
    wins: int  # the puzzles that they solved
    best_days: int  # on which others played, and nobody did better
    streak: int  # days in a row with a win, up to the period's end
    best_streak: int
    rank: int | None  # None where the games are too few, or no day is shared with the others
    likely_range: tuple[float, float]  # of `adjusted`: two standard errors each way


@dataclass(frozen=True)
class HeadToHead:
    """The days on which two people both played, from the side of the better placed."""

    name: str
    rival: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class League:
    """The standings of a period."""

    players: tuple[Player, ...]  # the lowest `adjusted` first
    head_to_head: tuple[HeadToHead, ...]
    first_day: str
    last_day: str
    puzzles: int
    verdict: str
    text: str  # to paste back into the chat
    months: tuple[str, ...]  # that the whole chat has results in, as YYYY-MM
    remarks: tuple[str, ...]
    scores: str | None = None  # if asked for: the chat without its talk, to send in its place

    @property
    def by_rank(self) -> list[Player]:
        return sorted(self.players, key=lambda one: one.rank is None)

    def view(self, upper: Upper, top: int | None = None) -> View:
        players = self.by_rank[:top]
        yield Strong(self.verdict)
        yield from (
            f"{counted(self.puzzles, 'puzzle')}, from {self.first_day} to {self.last_day}.",
            "",
        )
        headings = [
            ">",
            "player",
            ">games",
            ">mean",
            ">adjusted",
            ">solved",
            ">best days",
            ">streak",
            ">longest",
        ]
        rows = [
            (
                x.rank,
                x.name,
                f"{x.games:,}",
                f"{x.mean:.2f}",
                f"{x.adjusted:.2f}",
                f"{x.wins:,}",
                f"{x.best_days:,}",
                x.streak,
                x.best_streak,
            )
            for x in players
        ]
        yield from (Table(headings, rows), "", *self._chart([x for x in players if x.rank]))
        if rivals := self._rivals(players[:_MOST_RIVALS]):
            yield from (rivals, Note("Days ahead-level-behind, for the player on the left."), "")
        yield Note(
            "Fewer guesses are better, and a loss counts as 7. The adjusted mean is as if everyone "
            "had played the same days, so skipping hard ones gains nothing. "
            "On a best day, nobody did better."
        )
        if any(one.rank is None for one in players):
            yield Note("A dash means too few games, or none on the same days as the others.")
        yield Tip(
            "--summary gives a text to paste back, and --period, --from and --to choose the days."
        )

    def _chart(self, players: list[Player]) -> View:
        if len(players) < 2:
            return
        low, high = min(x.likely_range[0] for x in players), max(x.likely_range[1] for x in players)

        def line(one: Player) -> str:
            left, right, middle = (
                round((_CHART_WIDTH - 1) * (x - low) / (high - low))
                for x in (*one.likely_range, one.adjusted)
            )
            return " " * left + "─" * (middle - left) + "●" + "─" * (right - middle)

        rows = [
            (x.name, line(x), f"{x.likely_range[0]:.2f} to {x.likely_range[1]:.2f}")
            for x in players
        ]
        yield from (Table(["", "better ← → worse", "likely range"], rows), "")

    def _rivals(self, players: list[Player]) -> Table | None:
        cells = {}
        for x in self.head_to_head:
            cells[x.name, x.rival] = f"{x.ahead}-{x.level}-{x.behind}"
            cells[x.rival, x.name] = f"{x.behind}-{x.level}-{x.ahead}"
        names = [one.name for one in players]
        rows = [(a, *(cells.get((a, b), "") for b in names)) for a in names]
        return (
            Table(["head to head", *(f"> {name[:12]}" for name in names)], rows) if cells else None
        )

    def plot(self, axes: Any, upper: Upper) -> None:
        """Each adjusted mean, with its likely range."""
        players = [one for one in self.players if one.rank] or list(self.players)
        margins = [MARGIN * one.standard_error for one in players]
        means, places = [one.adjusted for one in players], range(len(players))
        axes.errorbar(means, places, xerr=margins, fmt="o", color="#538D4E", capsize=4)
        axes.set_yticks(places, [one.name for one in players], parse_math=False)
        axes.set_ylim(len(players) - 0.5, -0.5)
        axes.set_xlabel("adjusted mean guesses, with its likely range; fewer is better")
        axes.set_title(f"{self.first_day} to {self.last_day}")
