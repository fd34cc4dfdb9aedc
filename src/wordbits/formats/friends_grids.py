"""Picks friends' grids of one puzzle from a chat, and takes them into the prior."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wordbits.errors import InputError, quoted
from wordbits.formats.chat_texts import Message
from wordbits.formats.chats import Posted, WhoAreYouError, posted_in, sender_named
from wordbits.formats.shares import score_line, squares
from wordbits.game.calendar import puzzle_number
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.positions.friends import likelihood
from wordbits.priors.prior import FriendsGrids, Prior
from wordbits.words.lexicon import BUNDLED, Lexicon

MOST_GRIDS = 100
_MOST_ROWS = 20
_OWN_NAMES = ("You", "Me")  # as apps call their user
_TITLE = "wordbits "  # of the grids that were picked before


class Grid(NamedTuple):
    """One friend's colours. Pasted text may not give the name, or the puzzle."""

    name: str
    number: int | None
    patterns: tuple[Pattern, ...]

    def text(self, is_named: bool) -> str:
        """It reads back as the same grid, and has no word of the game."""
        rows = self.patterns
        header = score_line(len(rows), rows[-1].is_win, max(6, len(rows)), False)
        if is_named and self.number is not None:
            header = header.replace(_TITLE, f"Wordle {self.number:,} ")
        if is_named:  # a stamp ends the last friend's message, even where this one has no name
            header = f"[00:00] {self.name.replace(':', ' ') or '~'}: {header}"
        return "\n".join([header, *map(squares, rows)])


class Player(NamedTuple):
    """What tells the player's own result from a friend's."""

    name: str | None = None
    patterns: tuple[Pattern, ...] = ()  # of their game, once it is over


def friends_grids(
    messages: Iterable[Message], lexicon: Lexicon, number: int | None, player: Player
) -> tuple[list[Grid], list[str]]:
    """Those of this puzzle, with remarks on what was left out. With no `number`, it is today's if
    the chat has that, or else the commonest."""
    if not (posted := [one for one in posted_in(messages) if one.result.rows]):
        return [], ["the friends' text has no rows of coloured squares"]
    has_own_words = lexicon.name not in BUNDLED
    ours = [one for one in posted if has_own_words or not one.result.is_other_game]
    number = _likeliest_puzzle(ours) if number is None else number
    days = [one for one in ours if one.number in (None, number)]
    read = [(one, grid) for one in days if (grid := _grid(one, lexicon))]
    friends = _without_player(read, player, [one.sender for one in posted])
    # One person's grid counts once. Two that are alike and have no name are two friends'.
    grids = list({one if one.name else i: one for i, one in enumerate(friends)}.values())
    if len(grids) > MOST_GRIDS:
        raise InputError(f"there are {len(grids):,} friends' grids, and the limit is {MOST_GRIDS}")
    of_other_days = len(ours) - len(days)
    left_out = {
        ", damaged or of another game": len(posted) - of_other_days - len(read),
        f" of other days than puzzle {number or 0:,}": of_other_days,
    }
    remarks = [f"left out {counted(n, 'grid')}{cause}" for cause, n in left_out.items() if n]
    if len(friends) < len(read):
        remarks.append("left out your own result")
    elif player.name and any(grid.name for grid in grids):
        remarks.append(f"none of these results is from {quoted(player.name)}")
    return grids, remarks


def _likeliest_puzzle(posted: list[Posted]) -> int | None:
    counts = Counter(one.number for one in posted if one.number is not None)
    if (today := puzzle_number(date.today())) in counts:
        return today
    return max(counts, key=lambda number: (counts[number], number), default=None)


def _grid(posted: Posted, lexicon: Lexicon) -> Grid | None:
    rows = share.patterns if (share := posted.share) else ()
    fits = 0 < len(rows) <= _MOST_ROWS and len(rows[0]) == lexicon.length
    return Grid(posted.sender, posted.number, rows) if fits else None


def _without_player(
    read: list[tuple[Posted, Grid]], player: Player, senders: list[str]
) -> list[Grid]:
    own = set(_OWN_NAMES)
    with suppress(WhoAreYouError):  # the player need not have posted
        own |= {sender_named(player.name, senders)} - {""} if player.name else set()
    others = [(posted, grid) for posted, grid in read if grid.name not in own]
    if len(others) == len(read):
        for index, (posted, grid) in enumerate(others):
            was_picked = posted.result.header and posted.result.header.title == _TITLE
            is_a_friend = grid.name and len(own) > len(_OWN_NAMES)
            if grid.patterns == player.patterns and not (was_picked or is_a_friend):
                del others[index]
                break
    return [grid for _, grid in others]


def with_friends(lexicon: Lexicon, prior: Prior, grids: list[Grid], remarks: list[str]) -> Prior:
    """A word becomes likelier if it explains the grids well."""
    text = "\n\n".join(grid.text(is_named=False) for grid in grids)
    names = tuple(grid.name for grid in grids)
    friends = FriendsGrids(prior.weights, len(grids), tuple(remarks), text, names)
    if not grids:
        return replace(prior, friends=friends)
    weights = prior.weights * likelihood(lexicon, prior.weights, [one.patterns for one in grids])
    return replace(prior, name=f"{prior.name} and friends", weights=weights, friends=friends)
