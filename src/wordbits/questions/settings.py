"""The one place where options become a game, and an engine to play it."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from wordbits.errors import InputError, quoted
from wordbits.formats.lexicons import load_lexicon
from wordbits.formats.text import FilePath
from wordbits.game.calendar import puzzle_day, puzzle_number
from wordbits.game.clues import split_clue
from wordbits.game.patterns import Pattern
from wordbits.game.rules import Rules
from wordbits.game.variants import VARIANTS
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position, opening
from wordbits.positions.remarks import SYNC_ADVICE, remarks
from wordbits.priors.history import History
from wordbits.priors.history_store import load_history
from wordbits.priors.prior import NAMED, Prior, custom_prior, editor_prior, frequency_weights
from wordbits.questions.options import GAME_FIELDS
from wordbits.questions.record import read_values
from wordbits.questions.variants import with_variant
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.optimal import Optimal
from wordbits.words.lexicon import BUNDLED, Lexicon

if TYPE_CHECKING:
    from wordbits.formats.chat_texts import Message
    from wordbits.formats.friends_grids import Grid
    from wordbits.formats.pictures.readings import Reading
    from wordbits.formats.shares import Share


@dataclass(eq=False, repr=False)
class EngineSettings:
    """Who plays, for what, and with how much."""

    strategy: str
    objective: str | None
    time: float | None
    memory: int
    threads: int | None

    @property
    def optimal(self) -> Optimal:
        return Optimal(self.time, self.memory, self.objective or "mean")

    def player(self, game: "GameSettings") -> Strategy:
        if self.optimal.objective.is_target and (self.strategy != "optimal" or game.boards > 1):
            raise InputError("an objective is for the optimal strategy, on one board")
        return self.optimal if self.strategy == "optimal" else resolve(self.strategy)


@dataclass(eq=False, repr=False)
class GameSettings:
    """The lists, the rules, the prior, the day, and the game so far. options.py describes each."""

    variant: str
    lexicon: Lexicon | str | None
    guesses: FilePath | None
    answers: FilePath | None
    lang: str | None
    length: int | None
    fold_accents: bool
    known: str | None
    prior: Any  # a name, a path, a mapping or a Prior
    sigmoid_centre: int | None
    sigmoid_width: float | None
    date: datetime.date | None
    puzzle: int | None
    default_date: datetime.date | None  # gives way to a shared result's own day
    no_history: bool
    history: History | None
    answered: Mapping[datetime.date, str] | None
    played: Mapping[datetime.date, str] | None
    hard: bool
    strict: bool
    max_guesses: int | None
    pool: str
    boards: int
    adversary: bool
    target: str | None
    clues: tuple[str, ...]
    picture: "FilePath | bytes | Reading | None"
    image: bytes | None
    rgba: bytes | None
    width: int | None
    share: str | None
    friends: "str | list[Message] | None"
    me: str | None
    own_patterns: tuple[Pattern, ...] = ()  # of the game that is being graded
    usual_prior: str = "editor"  # of the daily puzzle: a name, or "editor of a past day"

    @cached_property
    def word_list(self) -> Lexicon:
        if not self.known:
            return self._whole_list()
        from wordbits.words.known import with_known

        return with_known(self._whole_list(), self.known)

    def _whole_list(self) -> Lexicon:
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
        from wordbits.formats.pictures.pixels import raw_pixels
        from wordbits.formats.pictures.readings import Reading, read_picture, read_pixels

        if isinstance(self.picture, Reading):  # which the player has confirmed
            return self.picture
        if self.rgba is not None:
            return read_pixels(raw_pixels(self.rgba, self.width or 1), self.word_list, self.boards)
        return read_picture(self.picture or self.image or b"", self.word_list, self.boards)

    @property
    def input_remarks(self) -> tuple[str, ...]:
        """On what was read from a picture or a share."""
        doubts = self.reading.questions.values() if self.reading else ()
        return (*doubts, *(self.shared.remarks if self.shared else ()))

    @property
    def remarks(self) -> tuple[str, ...]:
        """On the position, and on what it was read from."""
        return (*remarks(self.position), *self.input_remarks)

    @cached_property
    def shared(self) -> "Share | None":
        if self.boards > 1:
            return None
        if not self.share:
            return self.reading.share if self.reading and not self.reading.boards else None
        from wordbits.formats.shares import parse_share

        share = parse_share(self.share)
        if not self.reading:
            return share
        if share.patterns != self.reading.share.patterns:
            raise InputError("the picture and the shared result have different colours")
        return replace(share, words=self.reading.share.words)

    @cached_property
    def boards_read(self) -> "Reading | None":
        """What a picture or a share shows of any number of boards."""
        if self.reading or not self.share:
            return self.reading
        from wordbits.formats.pictures.readings import read_text

        return read_text(self.share, self.word_list.length, self.boards)

    @property
    def day(self) -> datetime.date | None:
        """The one that was asked for, by its date, by its number or by a shared result."""
        day = self.date if self.puzzle is None else puzzle_day(self.puzzle)
        if self.date not in (None, day):
            raise InputError(f"puzzle {self.puzzle} is of {day}, not {self.date}")
        if not self.shared or (number := self.shared.number) is None:
            return day or self.default_date
        if day not in (None, puzzle_day(number)):
            raise InputError(f"the shared result is of puzzle {number}, on {puzzle_day(number)}")
        return puzzle_day(number)

    @cached_property
    def past(self) -> History:
        if self.no_history:
            return History()
        return History(self.answered or {}, played=self.played or {}) | (
            self.history or load_history()
        )

    @property
    def is_daily_game(self) -> bool:
        return self.word_list.name in BUNDLED and self.boards == 1 and not self.adversary

    @property
    def answer_of_the_day(self) -> str | None:
        """Only of a day that was asked for, and that has ended."""
        if not (self.is_daily_game and self.day and self.day < datetime.date.today()):
            return None
        return self.past.by_day.get(self.day)

    def refuse_the_day(self) -> None:
        """For a question that needs an answer: says why the day that was asked for gave none."""
        if self.day and self.is_daily_game:
            is_past = self.day < datetime.date.today()
            cause = f"is not in the history; {SYNC_ADVICE}" if is_past else "has not ended"
            raise InputError(f"give an answer, since {self.day} {cause}")

    def hidden(self, answers: tuple[str, ...]) -> tuple[str, ...]:
        """The answers that were given, or else that of a past day."""
        if self.adversary and answers:
            raise InputError("the adversary has no answer, so give none")
        return answers or tuple(filter(None, [self.answer_of_the_day]))

    @cached_property
    def opening(self) -> Position:
        hard = self.hard or bool(self.shared and self.shared.hard)
        rules = Rules(hard, self.max_guesses, self.pool, self.boards, self.adversary, self.strict)
        if self.target:
            rules = replace(rules, target=self.word_list.allowed_word(self.target))
        prior = self.own_prior
        if self.friends is not None and self.boards == 1:
            from wordbits.formats.friends_grids import with_friends

            prior = with_friends(self.word_list, prior, *self.grids_in(self.friends))
        return opening(self.word_list, prior, rules)

    def grids_in(self, chat: "str | list[Message]") -> "tuple[list[Grid], list[str]]":
        """Friends' grids of this game's puzzle, and remarks on what was left out."""
        from wordbits.formats.chat_exports import messages_in
        from wordbits.formats.friends_grids import Player, friends_grids

        day = self.day or self.own_prior.day
        typed = () if self.own_patterns else tuple(Pattern(split_clue(x)[1]) for x in self.clues)
        player = Player(self.me, self.own_patterns or (typed if typed and typed[-1].is_win else ()))
        messages = messages_in(chat) if isinstance(chat, str) else chat
        return friends_grids(messages, self.word_list, puzzle_number(day) if day else None, player)

    @property
    def prior_source(self) -> Any:
        """The editor's prior is about the daily puzzle alone, and totals are about the list."""
        if self.prior is not None:
            return self.prior
        if (self.sigmoid_centre, self.sigmoid_width) != (None, None):
            return "frequency"
        if not self.is_daily_game or self.word_list.name != "nyt":
            return "answers"
        if self.usual_prior == "editor of a past day":
            return "editor" if self.answer_of_the_day else "answers"
        return self.usual_prior

    @cached_property
    def own_prior(self) -> Prior:
        """Without what friends' grids say."""
        lexicon, source = self.word_list, self.prior_source
        if isinstance(source, Prior):
            return source
        if isinstance(source, Mapping):
            return custom_prior(lexicon, source)
        if source == "frequency":
            return Prior(
                source, frequency_weights(lexicon, self.sigmoid_centre, self.sigmoid_width)
            )
        if source == "editor":
            return editor_prior(lexicon, self.day or datetime.date.today(), self.past)
        if source in NAMED:
            return Prior(source, NAMED[source](lexicon))
        if not os.path.lexists(source):
            names = ", ".join([*NAMED, "editor"])
            raise InputError(f"the prior {quoted(str(source), 200)} is no file, nor one of {names}")
        from wordbits.formats.weights import read_prior

        return read_prior(source, lexicon)

    @cached_property
    def states(self) -> list[Boards]:
        """The boards at the start, and after each clue: first a picture's, and then those typed."""
        pictured = self.reading.typed(self.boards) if self.reading else ()
        self.check_known()
        states = [Boards((self.opening,) * self.boards)]
        for clue in (*pictured, *self.clues):
            states.append(states[-1].after(clue))
        return states

    def check_known(self) -> None:
        """Refuse a game whose first letter is given, if it has not been."""
        variant = VARIANTS[self.variant]
        if variant.gives_first_letter and not self.known:
            raise InputError(
                f"{variant.title} gives the first letter and the length; add --known m......"
            )

    @property
    def position(self) -> Position:
        """After the clues, for a question about one board."""
        return self.states[-1].positions[0]


def settings_of(given: Mapping[str, object], usual_prior: str = "editor") -> GameSettings:
    """From options by their keys."""
    return GameSettings(**read_values(GAME_FIELDS, given), usual_prior=usual_prior)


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
    game: str | None = None,
    known: str | None = None,
) -> Position:
    """The position after these clues, each written WORD:PATTERN.

    The limit is six guesses on one board. `date` (today) and `history` (the bundled and stored
    answers) are for the `editor` prior, and the sigmoid's centre and width for `frequency`.
    A `game` such as "nerdle" brings its lists and rules; `Boards.of` makes several boards.
    """
    given = dict(locals())
    return settings_of(with_variant(given, ("lexicon", "adversary"))).position
