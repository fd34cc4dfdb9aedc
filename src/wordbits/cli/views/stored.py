"""The statistics, and the state of the history."""

from collections.abc import Sequence

from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.play.records import Stats
from wordbits.priors.history_store import history_path
from wordbits.service.settings import Settings
from wordbits.service.stored import HistorySummary

_SPARKS = "▁▂▃▄▅▆▇█"
_GAMES_CHARTED, _GAMES_LISTED = 60, 5


def history(result: HistorySummary, settings: Settings, style: Style) -> View:
    yield f"{result.count:,} past answers ({result.dated:,} dated), up to {result.last_date}."
    if missing := result.missing_days:
        yield f"Missing: {counted(missing, 'day')}. 'wordbits history sync' fetches them."
    if history_path().exists():
        yield f"Stored in {history_path()}"


def stats(result: Stats, settings: Settings, style: Style) -> View:
    if not result.games:
        yield "No games yet; 'wordbits play' starts one."
        return
    yield (
        f"{counted(result.games, 'game')}, {result.wins / result.games:.0%} won. "
        f"Streak {result.streak}, best {result.best_streak}."
    )
    if result.wins:
        yield f"Mean {result.mean:.2f} guesses a win.\n"
        yield style.histogram(result.histogram)
    recent = result.records[-_GAMES_CHARTED:]
    if result.skill is not None:
        trends = table("", ">mean", f"the last {counted(len(recent), 'game')}")
        trends.add_row("skill", f"{result.skill:.0f}", _sparkline([r.skill for r in recent]))
        trends.add_row("luck", f"{result.luck:.0f}", _sparkline([r.luck for r in recent]))
        yield from ("", trends)
    games = table("day", "answer", ">guesses", ">hints", ">skill", ">luck")
    for game in recent[-_GAMES_LISTED:]:
        score = len(game.guesses) if game.solved else "lost"
        cells = (
            game.finished[:10],
            style.shout(game.answer),
            score,
            game.hints,
            game.skill,
            game.luck,
        )
        games.add_row(*("-" if cell is None else str(cell) for cell in cells))
    yield from ("", games)


def _sparkline(scores: Sequence[int | None]) -> str:
    return "".join(" " if x is None else _SPARKS[x * len(_SPARKS) // 100] for x in scores)
