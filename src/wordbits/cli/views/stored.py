"""The state of the history."""

from wordbits.cli.views.style import Style, View
from wordbits.game.phrases import counted
from wordbits.priors.history_store import history_path
from wordbits.service.settings import Settings
from wordbits.service.stored import HistorySummary


def history(result: HistorySummary, settings: Settings, style: Style) -> View:
    if used := result.used:
        days = " and ".join(filter(None, ["an unknown day" * used.undated, ", ".join(used.days)]))
        use = f"was the answer on {days}" if days else "is not among the known answers before today"
        yield f"{style.shout(used.word)} {use}.\n"
    yield f"{result.count:,} past answers ({result.dated:,} dated), up to {result.last_date}."
    if missing := result.missing_days:
        yield f"Missing: {counted(missing, 'day')}. 'wordbits history sync' fetches them."
    if history_path().exists():
        yield f"Stored in {history_path()}"
