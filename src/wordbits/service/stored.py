"""Questions about what the user has stored."""

import warnings
from dataclasses import dataclass
from datetime import date, timedelta

from wordbits.errors import InputError
from wordbits.formats.histories import read_history
from wordbits.game.phrases import counted
from wordbits.play import records
from wordbits.priors.history_store import load_history, store_history
from wordbits.service.settings import Settings


@dataclass(frozen=True)
class HistorySummary:
    count: int
    last_date: str
    dated: int
    undated: int
    missing_days: int


def stats(settings: Settings) -> records.Stats:
    """Sum up the games played."""
    return records.stats()


def history(settings: Settings) -> HistorySummary:
    """Import or fetch past answers, if asked to, and count them."""
    if (settings.action == "import") != (settings.file is not None):
        raise InputError("write 'history import FILE', 'history sync' or 'history show'")
    if settings.file is not None:
        read = read_history(settings.file)
        store_history(read, replace=settings.replace)
        warnings.warn(
            f"read {len(read.dated):,} dated and {len(read.undated):,} undated answers",
            stacklevel=2,
        )
    elif settings.action == "sync":
        from wordbits.priors.history_sync import sync_history

        added, absent = sync_history(settings.first)
        lacking = f"; the publisher has none for {', '.join(map(str, absent))}" if absent else ""
        warnings.warn(f"fetched {counted(added, 'answer')}{lacking}", stacklevel=2)
    stored = load_history()
    known = stored.before(max([date.today(), *(day + timedelta(1) for day in stored.dated)]))
    dated, undated = len(stored.dated), len(known.undated)
    last, missing = max([*stored.dated, *known.undated_days]), stored.before(date.today())
    return HistorySummary(dated + undated, str(last), dated, undated, len(missing.missing_days))
