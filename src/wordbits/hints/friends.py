"""Whose grids a hint has read, and what they changed."""

from dataclasses import dataclass, replace

from wordbits.game.phrases import counted, listed
from wordbits.positions.position import Position
from wordbits.priors.prior import Prior
from wordbits.questions.settings import EngineSettings, GameSettings

_MOST_NAMED = 6


@dataclass(frozen=True)
class Friends:
    """What friends' grids have told."""

    grids: int
    bits: float  # by which they lowered the uncertainty; a surprising grid can raise it
    remarks: tuple[str, ...]
    text: str = ""  # the grids alone, which a link can carry without the chat around them
    names: tuple[str, ...] = ()  # where they are known
    summary: str = ""


@dataclass(frozen=True)
class PickedGrids:
    """One puzzle's grids from a chat, with their senders and with none of its talk."""

    text: str
    grids: int
    remarks: tuple[str, ...]


def pick_grids(
    game: GameSettings, _: EngineSettings, text: str | None, archive: bytes | None
) -> PickedGrids:
    """So that a page need neither keep a whole chat nor send it with each hint."""
    from wordbits.formats.chat_exports import uploaded_chat

    grids, remarks = game.grids_in(uploaded_chat(text, archive))
    picked = "\n\n".join(grid.text(is_named=True) for grid in grids)
    return PickedGrids(picked, len(grids), tuple(remarks))


def friends_in(position: Position) -> Friends | None:
    """None where no chat was given."""
    if not (friends := position.stated_prior.friends):
        return None
    alone = (
        position if position.widened else replace(position, prior=Prior("", friends.weights_before))
    )
    names = tuple(dict.fromkeys(filter(None, friends.names)))
    has_others = "" in friends.names or len(names) > _MOST_NAMED
    summary = _summary(
        friends.grids, names, has_others, len(alone.likely_ids), len(position.likely_ids)
    )
    bits = alone.bits_left - position.bits_left
    return Friends(friends.grids, bits, friends.remarks, friends.text, names, summary)


def _summary(grids: int, names: tuple[str, ...], has_others: bool, before: int, after: int) -> str:
    if not grids:
        return "No friend's grid of this puzzle was found."
    whose = [*names[:_MOST_NAMED], *(["others"] if names and has_others else [])]
    subject = counted(grids, "friend's grid", "friends' grids")
    subject += f" (from {listed(whose)})" if whose else ""
    likely = counted(before, "likely answer")
    if after == before:
        return f"{subject} left the {likely} as {'it was' if before == 1 else 'they were'}."
    return f"{subject} {'cut' if after < before else 'widened'} {likely} to {after:,}."
