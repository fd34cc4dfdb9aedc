"""Answers each question by calling the function that the matching command calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from wordbits.analysis import explanations, games, hints, openers, reviews, several, sigmoid
from wordbits.analysis.hosting import AdversaryMatch, host
from wordbits.boards import Boards, default_limit
from wordbits.game.calendar import puzzle_day
from wordbits.game.clues import Clue
from wordbits.game.keyboards import keyboard_rows
from wordbits.game.letters import TURKIC, dotted_capitals
from wordbits.game.rules import ADVERSARY_LIMIT
from wordbits.game.shares import parse_share
from wordbits.position import Position, start
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.optimal import PENALTY, Optimal
from wordbits.web import questions as ask
from wordbits.words.files import FilePath
from wordbits.words.history import History
from wordbits.words.lexicon import Lexicon
from wordbits.words.sources import load_lexicon

TABLE_BYTES = 64 << 20  # for each search


@dataclass(frozen=True)
class Setup:
    """What the page needs to draw a board for some settings."""

    lexicon: str
    length: int
    language: str | None
    alphabet: str
    keyboard: tuple[str, ...]
    guesses: int
    answers: int
    approximate: bool  # made from word frequencies, so unlike any site's list
    prior: str
    hard: bool
    penalty: int


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]


@dataclass(frozen=True)
class PlayState:
    clues: tuple[Clue, ...]
    max_guesses: int
    over: bool
    solved: bool
    hint: str | None
    answer: str | None  # these two only once the game is over
    grid: str | None


@dataclass(frozen=True)
class Answerer:
    """Its fields are what `serve` was told; a question's own settings go before them."""

    lexicon: Lexicon | None = None
    prior: FilePath | None = None
    defaults: dict[str, Any] = field(default_factory=dict)

    def setup(self, question: ask.Settings) -> Setup:
        """The lexicon, keyboard and prior that these settings give."""
        position = self._position(question)
        words = position.lexicon
        return Setup(
            words.name,
            words.length,
            words.spelling.language,
            words.alphabet,
            keyboard_rows(words.alphabet),
            len(words),
            len(words.answers),
            words.name not in ("nyt", "original", "custom"),
            position.prior.name,
            position.rules.hard,
            PENALTY,
        )

    def suggest(self, question: ask.SuggestQuestion) -> hints.Hint:
        """Rank the next guesses. With several boards, the reply also has `boards`."""
        strategy = self._strategy(question, question.time)
        if question.boards == 1:
            return hints.suggest(
                self._position(question, question.clues), strategy, top=question.top
            )
        opening = self._position(question, limit=default_limit(question.boards), daily=False)
        boards = Boards.of(opening, question.boards)
        for clue in question.clues:
            boards = boards.after(clue)
        return several.suggest_boards(boards, strategy, top=question.top)

    def words(self, question: ask.WordsQuestion) -> WordList:
        """List the candidates, or the legal guesses."""
        position = self._position(question, question.clues)
        return WordList(position.legal_guesses if question.allowed else position.candidates)

    def explain(self, question: ask.ExplainQuestion) -> explanations.Explanation:
        """A guess's patterns."""
        return explanations.explain(self._position(question, question.clues), question.word)

    def solve(self, question: ask.SolveQuestion) -> games.Game:
        """The engine's game for one answer."""
        position, strategy = self._position(question), self._strategy(question)
        return games.solve(position, question.answer, strategy, opener=question.opener)

    def openers(self, question: ask.OpenersQuestion) -> openers.Openers:
        """First guesses by entropy."""
        return openers.openers(self._position(question), top=question.top)

    def sigmoid(self, question: ask.Settings) -> sigmoid.Sigmoid:
        """Points of the frequency prior."""
        return sigmoid.sigmoid(self._lexicon(question))

    def review(self, question: ask.ReviewQuestion) -> reviews.Review:
        """Grade a finished game."""
        share = parse_share(question.share) if question.share else None
        if share:
            day = question.date if share.number is None else str(puzzle_day(share.number))
            question = question.model_copy(
                update={"date": day, "hard": share.hard or question.hard}
            )
        position, strategy = self._position(question), Optimal(memory=TABLE_BYTES)
        return reviews.review(
            position, question.words, question.answer, share=share, strategy=strategy
        )

    def play(self, question: ask.PlayQuestion) -> PlayState:
        """Colour the guesses of a hosted game, and give a hint of level 1 to 3."""
        limit = ADVERSARY_LIMIT if question.adversary else None
        match = host(self._position(question, limit=limit, daily=False), seed=question.seed)
        match = AdversaryMatch(match.position, match.answer) if question.adversary else match
        for word in question.words:
            match = match.guess(word)
        position, over = match.position, match.over
        hint = (
            match.hint(question.hint, self._strategy(question))
            if question.hint and not over
            else None
        )
        ending = (match.answer, match.grid()) if over else (None, None)
        return PlayState(
            position.clues, position.rules.max_guesses, over, position.solved, hint, *ending
        )

    def _lexicon(self, question: ask.Settings) -> Lexicon:
        if self.lexicon and not (question.lexicon or question.lang or question.length):
            return self.lexicon
        return load_lexicon(
            question.lexicon,
            lang=question.lang,
            length=question.length,
            fold_accents=question.fold_accents,
        )

    def _position(
        self,
        question: ask.Settings,
        clues: Sequence[str] = (),
        limit: int | None = None,
        daily: bool = True,
    ) -> Position:
        """Only the `daily` puzzle has the editor prior by default."""
        lexicon = self._lexicon(question)
        chosen = self.defaults | question.model_dump(exclude_none=True)
        dotted_capitals.set(lexicon.spelling.language in TURKIC)
        prior = question.prior or (self.prior if lexicon is self.lexicon else None)
        return start(
            *clues,
            lexicon=lexicon,
            prior=prior or (None if daily else "answers"),
            hard=chosen.get("hard", False),
            max_guesses=chosen.get("max_guesses") or limit or default_limit(1),
            pool=chosen.get("pool", "all"),
            date=chosen.get("date"),
            history=History() if chosen.get("no_history") else None,
        )

    def _strategy(self, question: ask.Settings, seconds: float | None = None) -> Strategy:
        name = question.strategy or self.defaults.get("strategy")
        return Optimal(seconds, TABLE_BYTES) if name in (None, "optimal") else resolve(name)
