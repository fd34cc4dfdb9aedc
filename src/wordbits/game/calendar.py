"""The daily puzzle's dates and numbers."""

from datetime import date, timedelta

from wordbits.errors import InputError, quoted

LAUNCH = date(2021, 6, 19)  # puzzle 0
EDITED_FROM = date(2022, 11, 7)  # until then, the answers came in order from the original list
REPEATS_FROM = date(2026, 2, 2)
LAST_PUZZLE = 36_500
_DAYS_AGO = {"today": 0, "yesterday": 1}


def puzzle_number(day: date) -> int:
    """The number of that day's puzzle."""
    return (day - LAUNCH).days


def puzzle_day(number: int) -> date:
    """The day of that puzzle."""
    if not 0 <= number <= LAST_PUZZLE:
        raise InputError(f"a puzzle's number must be 0 to {LAST_PUZZLE:,}, not {number}")
    return LAUNCH + timedelta(days=number)


def is_to_come_everywhere(day: date, today: date) -> bool:
    """Tomorrow is not, since it has already begun in some time zone."""
    return day > today + timedelta(days=1)


def parse_day(day: date | str) -> date:
    """A day that has a puzzle: YYYY-MM-DD, today or yesterday."""
    if isinstance(day, str) and (ago := _DAYS_AGO.get(day.lower())) is not None:
        return date.today() - timedelta(days=ago)
    try:
        parsed = date.fromisoformat(day) if isinstance(day, str) else date(*day.timetuple()[:3])
    except ValueError:
        raise InputError(
            f"{quoted(str(day))} is not a date; write YYYY-MM-DD, or yesterday"
        ) from None
    if not 0 <= puzzle_number(parsed) <= LAST_PUZZLE:
        raise InputError(f"{parsed} has no puzzle; they run from {LAUNCH} for a hundred years")
    return parsed


def check_period(first: date | None, last: date | None) -> None:
    """Either end may be open."""
    if first and last and first > last:
        raise InputError(f"the period begins on {first}, after its end")
