"""The one place where options become a game."""

import datetime
import os
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from wordbits.errors import InputError, quoted
from wordbits.formats.lexicons import load_lexicon
from wordbits.formats.text import FilePath
from wordbits.game.calendar import puzzle_day
from wordbits.game.rules import Rules
from wordbits.priors.history import History
from wordbits.priors.history_store import load_history
from wordbits.priors.prior import NAMED, Prior, custom_prior, editor_prior
from wordbits.service.options import Options
from wordbits.state.boards import Boards
from wordbits.state.position import Position, opening
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.optimal import Optimal
from wordbits.words.lexicon import Lexicon

if TYPE_CHECKING:
    from wordbits.formats.shares import Share


class Settings(Options):
    """Each part reads only the options that it needs, so that `unused` can be trusted."""

    def __init__(self, chosen: Mapping[str, object], route: str = "suggest") -> None:
        super().__init__(chosen)
        self.route = route

    @cached_property
    def word_list(self) -> Lexicon:
        if isinstance(self.lexicon, Lexicon):
            return self.lexicon
        is_bundled = not (self.guesses or self.answers or self.lang or self.length)
        return load_lexicon(
            self.lexicon,
            guesses=self.guesses,
            answers=self.answers,
            lang=self.lang,
            length=self.length,
            fold_accents=not is_bundled and self.fold_accents,
        )

    @cached_property
    def shared(self) -> "Share | None":
        if not self.share:
            return None
        from wordbits.formats.shares import parse_share

        return parse_share(self.share)

    @property
    def day(self) -> datetime.date | None:
        """A shared result's own day comes first."""
        if self.shared and self.shared.number is not None:
            self.unused -= {"date", "puzzle"}
            return puzzle_day(self.shared.number)
        if self.puzzle is None:
            return self.date
        if self.date not in (None, day := puzzle_day(self.puzzle)):
            raise InputError(f"puzzle {self.puzzle} is of {day}, not {self.date}")
        return day

    @cached_property
    def opening(self) -> Position:
        hard = self.hard or bool(self.shared and self.shared.hard)
        rules = Rules(hard, self.max_guesses, self.pool, self.boards, self.adversary)
        return opening(self.word_list, self._prior(), rules)

    def _prior(self) -> Prior:
        lexicon, source = self.word_list, self.prior
        if source is None:
            # The editor's prior is about the daily puzzle alone, and totals are about the list.
            other_game = self.route == "play" or self.boards > 1 or self.adversary
            totals = self.route in ("prove", "verify") or self.by == "exact"
            source = "answers" if other_game or totals or lexicon.name != "nyt" else "editor"
        if source == "editor":
            history = History() if self.no_history else self.history or load_history()
            return editor_prior(lexicon, self.day or datetime.date.today(), history)
        if isinstance(source, Mapping):
            return custom_prior(lexicon, source)
        if source in NAMED:
            return Prior(source, NAMED[source](lexicon))
        if not os.path.lexists(source):
            names = ", ".join([*NAMED, "editor"])
            raise InputError(f"the prior {quoted(str(source), 200)} is no file, nor one of {names}")
        from wordbits.formats.lists import read_prior

        return read_prior(source, lexicon)

    @cached_property
    def states(self) -> list[Boards]:
        """The boards at the start, and after each clue."""
        states = [Boards((self.opening,) * self.boards)]
        for clue in self.clues:
            states.append(states[-1].after(clue))
        return states

    @property
    def position(self) -> Position:
        if self.boards > 1:
            raise InputError(f"{self.route} is for one board")
        return self.states[-1].positions[0]

    @property
    def optimal(self) -> Optimal:
        return Optimal(self.time, self.memory)

    @property
    def player(self) -> Strategy:
        return self.optimal if self.strategy == "optimal" else resolve(self.strategy)

    def ignore(self, *names: str) -> None:
        """For options that are part of a position, and yet do not bear on this question."""
        self.unused |= self.given.keys() & set(names)


def start(
    *clues: str,
    lexicon: Lexicon | str | None = None,
    prior: FilePath | Mapping[str, float] | None = None,
    hard: bool = False,
    max_guesses: int | None = None,
    pool: str = "all",
    date: datetime.date | str | None = None,
    history: History | None = None,
) -> Position:
    """The position after these clues, each written WORD:PATTERN.

    The limit is six guesses on one board. `date` (today) and `history` (the bundled and stored
    answers) are for the `editor` prior.
    """
    return Settings(locals()).position
