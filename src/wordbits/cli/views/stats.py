"""The statistics of the journal, and of the practice games."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from wordbits.cli.views.journal import score_line
from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.play.records import Stats
from wordbits.play.trends import Group, Trends
from wordbits.service.settings import Settings
from wordbits.service.stats import AllStats

_SPARKS = "▁▂▃▄▅▆▇█"
_GAMES_CHARTED, _ROWS = 60, 6


def stats(result: AllStats, settings: Settings, style: Style) -> View:
    if not (result.games or result.journal.games):
        yield "No games yet; 'wordbits journal add' saves a real one; 'wordbits play' starts one."
    if result.journal.games:
        yield from (Text("Your journal", "bold"), *_summary(result.journal, style))
        yield from _lessons(result.journal, style)
    if result.games:
        yield from [""] * bool(result.journal.games)
        yield from (Text("Practice", "bold"), *_summary(result, style), "", _games(result, style))


def _summary(result: Stats | Trends, style: Style) -> View:
    yield score_line(result)
    if result.wins:
        yield f"Mean {result.mean:.2f} guesses a win.\n"
        yield style.histogram(result.histogram)
    recent = result.records[-_GAMES_CHARTED:]
    if result.skill is not None and result.luck is not None:
        trends = table("", ">mean", f"the last {counted(len(recent), 'game')}")
        trends.add_row("skill", f"{result.skill:.0f}", _sparkline([r.skill for r in recent]))
        trends.add_row("luck", f"{result.luck:.0f}", _sparkline([r.luck for r in recent]))
        yield from ("", trends)


def _lessons(journal: Trends, style: Style) -> View:
    if len(journal.months) > 1:
        yield from ("", _groups("month", journal.months[-_ROWS:], style))
    yield from ("", _groups("opener", journal.openers[:_ROWS], style))
    for habit in journal.habits[:1]:
        yield f"\nYour costliest habit, at ~{habit.cost:.2f} guesses a game:\n{habit.advice}"


def _groups(heading: str, groups: Sequence[Group], style: Style) -> Table:
    grid = table(heading, ">games", ">won", ">mean", ">skill", ">luck")
    for one in groups:
        figures = (
            (one.wins / one.games, ".0%"),
            (one.mean, ".2f"),
            (one.skill, ".0f"),
            (one.luck, ".0f"),
        )
        cells = ("-" if value is None else format(value, form) for value, form in figures)
        grid.add_row(style.shout(one.name), f"{one.games:,}", *cells)
    return grid


def _games(result: Stats, style: Style) -> Table:
    games = table("day", "answer", ">guesses", ">hints", ">skill", ">luck")
    for game in result.records[-_ROWS:]:
        score, answer = len(game.guesses) if game.solved else "lost", style.shout(game.answer)
        cells = (game.finished[:10], answer, score, game.hints, game.skill, game.luck)
        games.add_row(*("-" if cell is None else str(cell) for cell in cells))
    return games


def _sparkline(scores: Sequence[int | None]) -> str:
    return "".join(" " if x is None else _SPARKS[x * len(_SPARKS) // 100] for x in scores)
