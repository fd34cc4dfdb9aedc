"""Questions about what the user has stored."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from wordbits.errors import InputError
from wordbits.formats.histories import read_history
from wordbits.game.phrases import counted
from wordbits.priors.history_list import listed_answers
from wordbits.priors.history_store import load_history, store_history
from wordbits.service.settings import Settings


@dataclass(frozen=True)
class Use:
    word: str
    days: tuple[str, ...]  # before today
    undated: bool  # whether it was used on some other, unknown day


@dataclass(frozen=True)
class HistorySummary:
    count: int
    last_date: str
    dated: int
    undated: int
    missing_days: int
    used: Use | None  # the word that was asked about


@dataclass(frozen=True)
class ListedAnswers:
    answered: Mapping[str, str]


def history(settings: Settings) -> HistorySummary:
    """Import or fetch past answers, if asked to, and count them."""
    action, file = settings.action, settings.file
    asked = settings.word or file if action == "show" else None
    if (action, file is None) in (("import", True), ("sync", False)):
        raise InputError("write 'history import FILE', 'history sync' or 'history show [WORD]'")
    if action == "import":
        read = read_history(file or "", strict=True)
        store_history(read, replace=settings.replace)
        warnings.warn(
            f"read {len(read.dated):,} dated and {len(read.undated):,} undated answers",
            stacklevel=2,
        )
    elif action == "sync":
        from wordbits.priors.history_sync import sync_history

        added, remarks = sync_history(settings.first)
        warnings.warn("; ".join([f"fetched {counted(added, 'answer')}", *remarks]), stacklevel=2)
    stored = load_history()
    known = stored.before(max([date.today(), *(day + timedelta(1) for day in stored.dated)]))
    dated, undated = len(stored.dated), len(known.undated_days)
    last, missing = max([*stored.dated, *known.undated_days]), stored.before(date.today())
    used = None
    if asked:
        word = settings.word_list.allowed_word(asked)
        days, end = stored.days_of(word, date.today()), stored.undated.get(word)
        used = Use(word, tuple(map(str, days)), bool(end and end < min(days, default=date.max)))
    return HistorySummary(
        dated + undated, str(last), dated, undated, len(missing.missing_days), used
    )


def history_list(settings: Settings) -> ListedAnswers:
    """The past answers in the text of the public list, for a caller that fetches and keeps it."""
    listed = listed_answers(settings.text or "")
    return ListedAnswers({str(day): word for day, word in listed.items()})
