"""Fetches or imports past answers, and counts them."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from wordbits.display.blocks import View
from wordbits.display.results import internal
from wordbits.errors import InputError
from wordbits.formats.histories import read_history
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted
from wordbits.priors.history import History
from wordbits.priors.history_list import listed_answers
from wordbits.priors.history_store import history_path, store_history
from wordbits.questions.settings import EngineSettings, GameSettings


@dataclass(frozen=True)
class Use:
    """When a word was the answer."""

    word: str
    days: tuple[str, ...]  # before today
    undated: bool  # whether it was used on some other, unknown day
    played: tuple[str, ...] = internal(())  # those of the days that only the journal has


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
    played: int = 0  # the other days whose answer only the journal has
    message: str = ""  # after a fetch: how far the answers now reach, for a page

    def view(self, upper: Upper) -> View:
        if used := self.used:
            days = ", ".join(day for day in used.days if day not in used.played)
            days = " and ".join(filter(None, ["an unknown day", days])) if used.undated else days
            unknown = "is not among the known answers before today"
            use = f"was the answer on {days}" if days else unknown
            own = f" Your journal has it for {', '.join(used.played)}." if used.played else ""
            yield f"{upper(used.word)} {use}.{own}\n"
        yield f"{self.count:,} past answers ({self.dated:,} dated), up to {self.last_date}."
        if self.played:
            yield f"Your journal has the answers of {counted(self.played, 'more day')}."
        if missing := self.missing_days:
            yield f"Missing: {counted(missing, 'day')}. 'wordbits history sync' fetches them."
        if history_path().exists():
            yield f"Stored in {history_path()}"


@dataclass(frozen=True)
class ListedAnswers:
    """Past answers, by their day."""

    answered: Mapping[str, str]
    message: str = ""  # how far the answers now reach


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
    remarks, used, message = list[str](), None, ""
    if (action, file is None) in (("import", True), ("sync", False)):
        raise InputError("write 'history import FILE', 'history sync' or 'history show [WORD]'")
    if action == "import":
        store_history(read := read_history(file or "", strict=True), replace=replace)
        remarks = [f"read {len(read.dated):,} dated and {len(read.undated):,} undated answers"]
    elif action == "sync":
        from wordbits.priors.history_sync import sync_history

        added, said = sync_history(first)
    past, today = dataclasses.replace(game, no_history=False).past, date.today()
    if action == "sync":
        said = [
            f"fetched {counted(added, 'answer')}",
            *said,
            *_shortfall(past, first),
            *_against_the_journal(past),
        ]
        remarks, message = ["; ".join(said)], _message(past)
    elif action == "import":
        remarks += _against_the_journal(past)
    known = past.official.before(max([today, *(day + timedelta(1) for day in past.dated)]))
    dated, undated = len(past.dated), len(known.undated_days)
    last, missing = max([*past.dated, *known.undated_days]), len(past.before(today).missing_days)
    if action == "show" and (word := word or file):
        word = game.word_list.allowed_word(word)
        days, end = past.days_of(word, today), past.undated.get(word)
        own = tuple(str(day) for day in days if day not in past.dated)
        used = Use(
            word, tuple(map(str, days)), bool(end and end < min(days, default=date.max)), played=own
        )
    counts = dated + undated, str(last), dated, undated, missing
    played = len(past.played.keys() - past.dated.keys())
    return HistorySummary(*counts, used, tuple(remarks), played, message)


def _shortfall(past: History, first: date | None = None) -> list[str]:
    known = past.official.before(date.today())
    if not (missing := [day for day in known.missing_days if day >= (first or day)]):
        return []
    still = "is still missing" if len(missing) == 1 else "are still missing"
    return [
        f"the past answers now reach {known.through}, and {counted(len(missing), 'day')} {still}"
    ]


def _against_the_journal(past: History) -> list[str]:
    played, listed = past.played, past.dated
    days = [x for x in sorted(played) if x < date.today() and listed.get(x, played[x]) != played[x]]
    if not days:
        return []
    day, more = days[0], f", and {counted(len(days) - 1, 'more day')} differ" if days[1:] else ""
    words = f"{played[day].upper()} for {day}, and the history {listed[day].upper()}"
    return [f"your journal has {words}{more}; check the day that the game was saved under"]


def _message(past: History) -> str:
    said = (_shortfall(past) or ["the past answers are up to date"]) + _against_the_journal(past)
    return " ".join(f"{one[0].upper()}{one[1:]}." for one in said)


def list_answers(game: GameSettings, _: EngineSettings, text: str) -> ListedAnswers:
    """Those in the text of the public list."""
    listed = listed_answers(text)
    message = _message(game.past | History(listed))
    return ListedAnswers({str(day): word for day, word in listed.items()}, message)
