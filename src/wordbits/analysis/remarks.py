"""What a player should be told about a position, beside its result."""

from wordbits.state.position import Position

_DAYS_UNTIL_STALE = 14
SYNC_ADVICE = "'wordbits history sync' fetches what is missing"


def stale_days(position: Position) -> int:
    """How many days the history lacks, if they are enough to matter."""
    return position.prior.missing_days * (position.prior.missing_days >= _DAYS_UNTIL_STALE)


def remarks(position: Position) -> tuple[str, ...]:
    lexicon, found = position.lexicon, []
    if missing := stale_days(position):
        found.append(f"the answer history lacks {missing:,} days; {SYNC_ADVICE}")
    unknown = dict.fromkeys(clue.word for clue in position.clues if clue.word not in lexicon)
    found += [f"{lexicon.describe_unknown(word)}; using it anyway" for word in unknown]
    found += hearsay.remarks if (hearsay := position.stated_prior.hearsay) else ()
    if position.widened:
        found.append("no likely answer fits, so every allowed word now counts as a candidate")
    return tuple(found)
