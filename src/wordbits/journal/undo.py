"""Every change to a journal's games is a step that can be undone, and then done again."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from wordbits.errors import InputError
from wordbits.formats.journals import Entry, Games, entry_of
from wordbits.formats.stored_journals import OpenJournal

NOTE, VERSION = "undo", 1
MOST_STEPS, _MOST_CHARACTERS = 50, 1_000_000

Changes = Mapping[str, Entry | None]  # by day; None is no game


class Step(NamedTuple):
    """Swapping its games for the journal's undoes a change, and leaves the step that redoes it."""

    label: str
    games: dict[str, str | None]  # as text, since few steps are ever taken


class Steps:
    """Those that can be undone, and those that were, with the latest last."""

    def __init__(self, journal: OpenJournal) -> None:
        self._journal = journal
        self._stacks: dict[str, list[Step]] = {"undo": [], "redo": []}
        with suppress(ValueError, TypeError, KeyError, RecursionError):  # none yet, or damaged
            stored = json.loads(journal.notes[NOTE])
            if stored["version"] == VERSION:
                self._stacks = {
                    name: [Step(str(label), dict(games)) for label, games in stored[name]]
                    for name in self._stacks
                }

    def next(self, direction: str) -> str | None:
        """What "undo" or "redo" would take."""
        return stack[-1].label if (stack := self._stacks[direction]) else None

    def change(self, label: str, changes: Changes) -> None:
        """The label follows "Undo", as in "removing the game of…"."""
        if changes:
            self._stacks["undo"].append(Step(label, _swapped(self._journal.games, changes)))
            self._stacks["redo"].clear()
            self._save()

    def take(self, direction: str) -> str:
        """Undo or redo, and say what."""
        if not self._stacks[direction]:
            raise InputError(f"there is nothing to {direction}")
        label, texts = self._stacks[direction].pop()
        try:
            changes = {day: entry_of(json.loads(x)) if x else None for day, x in texts.items()}
        except (ValueError, TypeError):
            raise InputError(f"the record of {label} is damaged, so nothing was changed") from None
        other, verb = ("redo", "Undid") if direction == "undo" else ("undo", "Redid")
        self._stacks[other].append(Step(label, _swapped(self._journal.games, changes)))
        self._save()
        return f"{verb} {label}."

    def _save(self) -> None:
        past = self._stacks["undo"]
        del past[:-MOST_STEPS]
        while len(text := json.dumps({"version": VERSION, **self._stacks})) > _MOST_CHARACTERS:
            if len(past) < 2:
                break
            del past[0]
        self._journal.notes[NOTE] = text


def _swapped(games: Games, changes: Changes) -> dict[str, str | None]:
    before = {day: games.pop(day, None) for day in changes}
    games |= {day: entry for day, entry in changes.items() if entry}
    return {day: entry.text if entry else None for day, entry in before.items()}
