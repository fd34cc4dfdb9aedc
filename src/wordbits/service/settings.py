"""The one place where options become a game."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from wordbits.errors import InputError, quoted
from wordbits.formats.lexicons import load_lexicon
from wordbits.formats.text import FilePath
from wordbits.game.calendar import puzzle_day, puzzle_number
from wordbits.game.rules import Rules
from wordbits.priors.history import History
from wordbits.priors.history_store import load_history
from wordbits.priors.prior import NAMED, Prior, custom_prior, editor_prior, frequency_weights
from wordbits.service.options import Options
from wordbits.state.boards import Boards
from wordbits.state.position import Position, opening
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.optimal import Optimal
from wordbits.words.lexicon import BUNDLED, Lexicon

if TYPE_CHECKING:
    from wordbits.analysis.readings import Reading
    from wordbits.formats.shares import Share

_SIGMOID = {"sigmoid_centre", "sigmoid_width"}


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
    def reading(self) -> "Reading | None":
        if self.picture is None and self.image is None and self.rgba is None:
            return None
        from wordbits.analysis.readings import Reading, read_picture, read_pixels
        from wordbits.formats.pictures.pixels import raw_pixels

        if isinstance(self.picture, Reading):  # which the player has confirmed
            return self.picture
        if self.rgba is not None:
            return read_pixels(raw_pixels(self.rgba, self.width), self.word_list)
        return read_picture(self.picture or self.image or b"", self.word_list)

    @property
    def remarks(self) -> tuple[str, ...]:
        """On what was read from a picture or a share."""
        doubts = self.reading.questions.values() if self.reading else ()
        return (*doubts, *(self.shared.remarks if self.shared else ()))

    @cached_property
    def shared(self) -> "Share | None":
        if not self.share:
            return self.reading.share if self.reading else None
        from wordbits.formats.shares import parse_share

        share = parse_share(self.share)
        if not self.reading:
            return share
        if share.patterns != self.reading.share.patterns:
            raise InputError("the picture and the shared result have different colours")
        return replace(share, words=self.reading.share.words)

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
    def past(self) -> History:
        if self.no_history:
            return History()
        known = self.history or load_history()
        return History(self.answered) | known if self.answered else known

    @property
    def is_daily_game(self) -> bool:
        return self.word_list.name in BUNDLED and self.boards == 1 and not self.adversary

    @property
    def answer_of_the_day(self) -> str | None:
        """Only of a day that was asked for, and that has ended."""
        if not (self.is_daily_game and self.day and self.day < datetime.date.today()):
            return None
        return self.past.dated.get(self.day)

    @cached_property
    def opening(self) -> Position:
        hard = self.hard or bool(self.shared and self.shared.hard)
        rules = Rules(hard, self.max_guesses, self.pool, self.boards, self.adversary, self.strict)
        prior = self._prior()
        if self.friends is not None and self.boards == 1:
            from wordbits.analysis.friends import with_friends

            number = puzzle_number(self.day) if self.day else None
            prior = with_friends(self.word_list, prior, self.friends, number)
        elif self.friends is not None:
            self.ignore("friends")
        return opening(self.word_list, prior, rules)

    def _prior(self) -> Prior:
        lexicon, source = self.word_list, self.prior
        if source == "frequency" or (source is None and self.given.keys() & _SIGMOID):
            weights = frequency_weights(lexicon, self.sigmoid_centre, self.sigmoid_width)
            return Prior("frequency", weights)
        if source is None:
            # The editor's prior is about the daily puzzle alone, and totals are about the list.
            is_practice = self.route == "play" and not self.answer_of_the_day
            other_game = is_practice or self.boards > 1 or self.adversary
            totals = (
                self.route in ("prove", "verify", "curve", "race", "third", "difficulty")
                or self.measure == "exact"
            )
            source = "answers" if other_game or totals or lexicon.name != "nyt" else "editor"
        if source == "editor":
            return editor_prior(lexicon, self.day or datetime.date.today(), self.past)
        if isinstance(source, Mapping):
            return custom_prior(lexicon, source)
        if source in NAMED:
            return Prior(source, NAMED[source](lexicon))
        if not os.path.lexists(source):
            names = ", ".join([*NAMED, "editor"])
            raise InputError(f"the prior {quoted(str(source), 200)} is no file, nor one of {names}")
        from wordbits.formats.weights import read_prior

        return read_prior(source, lexicon)

    @cached_property
    def states(self) -> list[Boards]:
        """The boards at the start, and after each clue."""
        states = [Boards((self.opening,) * self.boards)]
        for clue in (*self._pictured_clues(), *self.clues):
            states.append(states[-1].after(clue))
        return states

    def _pictured_clues(self) -> list[str]:
        """A game that is to be graded starts from none."""
        if self.route in ("review", "journal") or not self.reading:
            return []
        if not self.reading.clues[0].word:
            raise InputError("the picture shows colours and no letters; type the clues")
        return list(map(str, self.reading.clues))

    @property
    def position(self) -> Position:
        if self.boards > 1:
            raise InputError(f"{self.route} is for one board")
        return self.states[-1].positions[0]

    @property
    def measure(self) -> str:
        """What openers are ranked by. An objective asks for exact search."""
        is_implied = self.route == "openers" and "by" not in self.given
        return "exact" if is_implied and self.objective != "mean" else self.by

    @property
    def optimal(self) -> Optimal:
        return Optimal(self.time, self.memory, self.objective)

    @property
    def player(self) -> Strategy:
        if self.objective != "mean" and (self.strategy != "optimal" or self.boards > 1):
            raise InputError("an objective is for the optimal strategy, on one board")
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
    strict: bool = False,
    sigmoid_centre: int | None = None,
    sigmoid_width: float | None = None,
) -> Position:
    """The position after these clues, each written WORD:PATTERN.

    The limit is six guesses on one board. `date` (today) and `history` (the bundled and stored
    answers) are for the `editor` prior, and the sigmoid's centre and width for `frequency`.
    """
    return Settings(locals()).position
