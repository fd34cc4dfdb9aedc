"""Takes a pasted chat of friends' results into the prior."""

from collections import Counter
from dataclasses import replace

from wordbits.errors import InputError
from wordbits.formats.shares import Share, find_results, score_line, squares
from wordbits.game.calendar import puzzle_number
from wordbits.game.phrases import counted
from wordbits.positions.friends import likelihood
from wordbits.priors.prior import FriendsGrids, Prior
from wordbits.words.lexicon import BUNDLED, Lexicon

MOST_GRIDS = 100
_MOST_ROWS = 20


def with_friends(lexicon: Lexicon, prior: Prior, chat: str, number: int | None = None) -> Prior:
    """Only the grids of one puzzle count: this number, the prior's day, or else the commonest."""
    shares, remarks = _shares_in(chat, lexicon)
    if numbers := Counter(share.number for share in shares if share.number is not None):
        if number is None:
            number = puzzle_number(prior.day) if prior.day else numbers.most_common(1)[0][0]
        if others := numbers.total() - numbers[number]:
            remarks.append(
                f"left out {counted(others, 'grid')} of other days than puzzle {number:,}"
            )
    # A reply that quotes a result repeats it.
    grids = list(dict.fromkeys(one.patterns for one in shares if one.number in (None, number)))
    if len(grids) > MOST_GRIDS:
        raise InputError(f"there are {len(grids):,} friends' grids, and the limit is {MOST_GRIDS}")
    texts = (
        "\n".join([score_line(len(x), x[-1].is_win, max(6, len(x)), False), *map(squares, x)])
        for x in grids
    )
    friends = FriendsGrids(prior.weights, len(grids), tuple(remarks), "\n\n".join(texts))
    if not grids:
        return replace(prior, friends=friends)
    weights = prior.weights * likelihood(lexicon, prior.weights, grids)
    return replace(prior, name=f"{prior.name} and friends", weights=weights, friends=friends)


def _shares_in(chat: str, lexicon: Lexicon) -> tuple[list[Share], list[str]]:
    shares, results = [], list(find_results(chat))
    for result in results:
        try:
            share = result.read()
        except InputError:
            continue
        fits = len(share.patterns[0]) == lexicon.length and len(share.patterns) <= _MOST_ROWS
        if fits and not (result.is_other_game and lexicon.name in BUNDLED):
            shares.append(share)
    if not results:
        return [], ["the friends' text has no rows of coloured squares"]
    if unused := len(results) - len(shares):
        return shares, [f"left out {counted(unused, 'grid')}, damaged or of another game"]
    return shares, []
