"""Numbers, as a player would say them."""

from collections.abc import Sequence

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def ordinal(number: int) -> str:
    """Such as "2nd"."""
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{suffixes.get(number % 10, 'th')}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Such as "1 word" or "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def chance(probability: float) -> str:
    """A percentage that never rounds to impossible or to certain."""
    if 1e-9 < probability < 0.005 or 0.995 <= probability < 1 - 1e-9:
        return "under 1%" if probability < 0.5 else "over 99%"
    return f"{probability:.0%}"


def odds(probability: float) -> str:
    """Such as "1 chance in 7", or "a 70% chance" where that is nearer the truth."""
    if probability < 0.001:
        return "under 1 chance in 1,000"
    if (ways := round(1 / probability)) > 1 and abs(1 / ways - probability) < 0.03:
        return f"1 chance in {round(ways, 2 - len(str(ways))):,}"
    share = chance(probability)
    if share.startswith("over"):
        return "more than a 99% chance"
    return f"{'an' if share[0] == '8' else 'a'} {share} chance"


def spelt_out(number: int) -> str:
    """In letters up to twelve."""
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def listed(items: Sequence[str], most: int | None = None) -> str:
    """Such as "A, B and C"; or "A, B and 5 more", where at `most` two are named."""
    if most is not None and len(items) > most:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def words_left(likely: int, candidates: int, noun: str = "word") -> str:
    """The candidates, with the likely ones counted apart."""
    if likely >= candidates:
        return counted(candidates, f"{noun} fits", f"{noun}s fit")
    rare = counted(candidates - likely, "rare word that fits", "rare words that fit")
    return f"{counted(likely, 'likely answer')} (and {rare})"


def share_of(part: int, whole: int) -> str:
    """A percentage that is 0 or 100 only if that is exact."""
    percent = round(100 * part / whole)
    return f"{percent if part in (0, whole) else min(99, max(1, percent))}%"


def percent(probability: float) -> str:
    """For a table's cell."""
    if probability == 0:
        return "-"
    if 0.9995 <= probability < 1:
        return ">99.9%"
    return "<0.1%" if probability < 0.0005 else f"{probability:.1%}"
