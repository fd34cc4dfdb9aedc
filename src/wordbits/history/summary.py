"""Fetches or imports past answers, and counts them."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from wordbits.display.blocks import View
from wordbits.errors import InputError
from wordbits.formats.histories import read_history
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted
from wordbits.priors.history_list import listed_answers
from wordbits.priors.history_store import history_path, store_history, stored_history
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.store.journal import journal_rows


@dataclass(frozen=True)
class Use:
    """When a word was the answer."""

    word: str
    days: tuple[str, ...]  # before today
    undated: bool  # whether it was used on some other, unknown day


@dataclass(frozen=True)
class HistorySummary:
    """How many past answers are known."""

    count: int
    last_date: str
    dated: int
    undated: int
    missing_days: int
    used: Use | None  # the word that was asked about
    remarks: tuple[str, ...]  # what was fetched or imported

    def view(self, upper: Upper) -> View:
        if used := self.used:
            days = ", ".join(used.days)
            days = " and ".join(filter(None, ["an unknown day", days])) if used.undated else days
            unknown = "is not among the known answers before today"
            use = f"was the answer on {days}" if days else unknown
            yield f"{upper(used.word)} {use}.\n"
        yield f"{self.count:,} past answers ({self.dated:,} dated), up to {self.last_date}."
        if missing := self.missing_days:
            yield f"Missing: {counted(missing, 'day')}. 'wordbits history sync' fetches them."
        if history_path().exists():
            yield f"Stored in {history_path()}"


@dataclass(frozen=True)
class ListedAnswers:
    """Past answers, by their day."""

    answered: Mapping[str, str]


def respond(
    game: GameSettings,
    _: EngineSettings,
    action: str,
    file: str | None,
    word: str | None,
    replace: bool,
    first: date | None,
) -> HistorySummary:
    """With `show`, the terminal's second operand is a word to look up."""
    remarks, used = list[str](), None
    if (action, file is None) in (("import", True), ("sync", False)):
        raise InputError("write 'history import FILE', 'history sync' or 'history show [WORD]'")
    if action == "import":
        store_history(read := read_history(file or "", strict=True), replace=replace)
        remarks = [f"read {len(read.dated):,} dated and {len(read.undated):,} undated answers"]
    elif action == "sync":
        from wordbits.priors.history_sync import sync_history

        added, said = sync_history(first)
        said += _against_the_journal()
        remarks = ["; ".join([f"fetched {counted(added, 'answer')}", *said])]
    past, today = dataclasses.replace(game, no_history=False).past, date.today()
    known = past.before(max([today, *(day + timedelta(1) for day in past.dated)]))
    dated, undated = len(past.dated), len(known.undated_days)
    last, missing = max([*past.dated, *known.undated_days]), len(past.before(today).missing_days)
    if action == "show" and (word := word or file):
        word = game.word_list.allowed_word(word)
        days, end = past.days_of(word, today), past.undated.get(word)
        used = Use(word, tuple(map(str, days)), bool(end and end < min(days, default=date.max)))
    return HistorySummary(dated + undated, str(last), dated, undated, missing, used, tuple(remarks))


def _against_the_journal() -> list[str]:
    with journal_rows() as rows:
        listed = {str(day): word for day, word in stored_history().dated.items()}
        days = [day for day in sorted(rows) if listed.get(day, rows[day][0]) != rows[day][0]]
    if not days:
        return []
    day, more = days[0], f", and {counted(len(days) - 1, 'more day')} differ" if days[1:] else ""
    words = f"{rows[day][0].upper()} for {day}, and the history {listed[day].upper()}"
    return [f"your journal has {words}{more}; check the day that the game was saved under"]


def list_answers(game: GameSettings, _: EngineSettings, text: str) -> ListedAnswers:
    """Those in the text of the public list."""
    return ListedAnswers({str(day): word for day, word in listed_answers(text).items()})
