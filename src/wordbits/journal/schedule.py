"""When a drill's position comes back: soon after a miss, and ever later after each success."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

NOTE, VERSION = "drills", 1
_AFTER_A_MISS = 3  # other positions
_WAITS = (1, 4, 12, 30, 90)  # days, by the successes in a row


class Progress(NamedTuple):
    """On one position."""

    successes: int  # in a row
    due: str  # a day
    answered: int  # its place among all the answers given


class Schedule:
    """By each position's key."""

    def __init__(self, text: str | None, today: date) -> None:
        self._today, self._cards = today, dict[str, Progress]()
        with suppress(ValueError, TypeError, KeyError, AttributeError):  # none yet, or damaged
            if (stored := json.loads(text or ""))["version"] == VERSION:
                self._cards = {
                    key: Progress(int(successes), str(due), int(answered))
                    for key, (successes, due, answered) in stored["cards"].items()
                }

    @property
    def text(self) -> str:
        return json.dumps({"version": VERSION, "cards": self._cards})

    @property
    def _answers(self) -> int:
        return max((one.answered for one in self._cards.values()), default=0)

    def was_missed(self, key: str) -> bool:
        return key in self._cards and not self._cards[key].successes

    def record(self, key: str, is_right: bool) -> int:
        """Returns the days until it comes back. One that is right at first sight skips a step."""
        before = self._cards[key].successes if key in self._cards else 1
        successes = before + 1 if is_right else 0
        wait = _WAITS[min(successes, len(_WAITS)) - 1] if is_right else 0
        self._cards[key] = Progress(
            successes, str(self._today + timedelta(wait)), self._answers + 1
        )
        return wait

    def waiting(self, keys: Sequence[str]) -> list[str]:
        """In order: missed a while ago, due again, new, and only just missed."""
        today, answers, ranks = str(self._today), self._answers, {}
        for key in keys:
            if not (one := self._cards.get(key)):
                ranks[key] = 2, 0
            elif not one.successes:
                has_waited = one.due < today or answers - one.answered >= _AFTER_A_MISS
                ranks[key] = 0 if has_waited else 3, one.answered
            elif one.due <= today:
                ranks[key] = 1, one.answered
        return sorted(ranks, key=ranks.__getitem__)

    def next_due(self, keys: Sequence[str]) -> str | None:
        return min((self._cards[key].due for key in keys if key in self._cards), default=None)
