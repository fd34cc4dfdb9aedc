"""What a player should be told about a position, beside its result."""

from wordbits.positions.position import Position

_DAYS_UNTIL_STALE = 14
SYNC_ADVICE = "'wordbits history sync' fetches what is missing"


def stale_days(position: Position) -> int:
    """How many days the history lacks, if they are enough to matter."""
    missing = position.prior.missing_days
    return missing if missing >= _DAYS_UNTIL_STALE else 0


def stale_remark(position: Position) -> str:
    """That the history lacks those days."""
    return f"the answer history lacks {stale_days(position):,} days; {SYNC_ADVICE}"


def remarks(position: Position) -> tuple[str, ...]:
    """A stale history, an unlisted guess, friends' grids left out, and a widened prior."""
    lexicon, found = position.lexicon, [stale_remark(position)] if stale_days(position) else []
    unknown = dict.fromkeys(clue.word for clue in position.clues if not lexicon.accepts(clue.word))
    found += [f"{lexicon.describe_unknown(word)}; using it anyway" for word in unknown]
    found += friends.remarks if (friends := position.stated_prior.friends) else ()
    if position.widened:
        found.append("no likely answer fits, so every allowed word now counts as a candidate")
    return tuple(found)
