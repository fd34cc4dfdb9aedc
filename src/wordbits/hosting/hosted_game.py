"""Hosts a game: holds the answers, colours the guesses, and gives hints."""

import random
from dataclasses import dataclass
from datetime import date
from itertools import chain, repeat, zip_longest

from wordbits.benches.bench import draw_answers
from wordbits.errors import IllegalGuessError, InputError
from wordbits.formats.shares import score_line, squares
from wordbits.game.clues import Clue
from wordbits.game.help import WORD_GIVEN
from wordbits.game.letters import size_of
from wordbits.game.phrases import counted, ordinal, words_left
from wordbits.hints.suggest import nudge
from wordbits.positions.adversary import has_lost_target, reply
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import checked_answers
from wordbits.positions.position import Position
from wordbits.positions.remarks import SYNC_ADVICE
from wordbits.positions.told_letters import Told, as_told, next_letter
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import offered_ranking

_DRAWS = 20  # of answers for several boards, to find some with no blocked word


@dataclass(frozen=True)
class HostedGame:
    """Immutable: `guess` returns a new one."""

    boards: Boards
    answers: tuple[str, ...]  # against the adversary, just one of the words that it still has
    told: frozenset[tuple[int, Told]] = frozenset()  # on a board, by the hints of earlier turns
    has_had_hints: bool = False

    @property
    def over(self) -> bool:
        first = self.boards.first
        return self.boards.solved or not first.guesses_left or has_lost_target(first)

    def guess(self, text: str, hint_level: int = 0) -> "HostedGame":
        """Raises an error with the kind of message that the game itself gives."""
        if self.over:
            raise IllegalGuessError("The game is over")
        board = self.boards.open[0]
        lexicon, word = board.lexicon, board.lexicon.spell(text)
        if size_of(word) != lexicon.length:
            short = size_of(word) < lexicon.length
            raise IllegalGuessError("Not enough letters" if short else "Too many letters")
        if not lexicon.accepts(lexicon.word(word) if lexicon.known else word):
            is_sum = lexicon.noun == "equation"
            raise IllegalGuessError("Not a true equation" if is_sum else "Not in word list")
        word = next((answer for answer in self.answers if lexicon.counts_as(word, answer)), word)
        if objection := board.rules.objection(word, board.clues, lexicon.upper):
            raise IllegalGuessError(objection[0].upper() + objection[1:])
        answers = reply(board, word).candidates[:1] if board.rules.adversary else self.answers
        told = {self._letter()} if hint_level > 1 and not board.rules.adversary else set()
        following = self.boards.after(word, self.boards.colours(word, answers))
        return HostedGame(
            following, answers, self.told | told, self.has_had_hints or hint_level > 0
        )

    def hint(self, level: int, strategy: Strategy) -> str:
        """Level 1 says how many words are left, 2 gives a letter, and 3 the best guess."""
        boards = self._told_boards
        board = boards.open[0]
        upper, masked = board.lexicon.upper, board.lexicon.masked
        if level <= 1:
            count, likely = len(board.candidate_ids), len(board.likely_ids)
            counts = " + ".join(f"{len(one.candidate_ids):,}" for one in boards.open)
            if likely < count and len(boards.open) == 1:
                return f"{words_left(likely, count)}."
            return "1 word is left." if counts == "1" else f"{counts} words are left."
        if board.rules.adversary:
            win = offered_ranking(boards, strategy, 1).best
            if level < WORD_GIVEN:
                return nudge(board, win.word)
            left = counted(round(win.expected_guesses), "guess", "guesses")
            return f"Try {upper(masked(win.word))}. From it, you can win in {left}."
        if level >= WORD_GIVEN:
            best, everyday = (upper(masked(word)) for word in self._best_words(strategy))
            rarer = "" if best == everyday else f" The rare word {best} is at least as good."
            return f"Try {everyday}.{rarer}"
        return self._telling(*self._letter())

    def _telling(self, number: int, told: Told) -> str:
        letter = self.boards.first.lexicon.upper(told.letter)
        where = f" on board {number + 1}" if len(self.answers) > 1 else ""
        if told.place is None:
            return f"The word{where} has the letter {letter}."
        return f"The {ordinal(told.place + 1)} letter{where} is {letter}."

    @property
    def reminder(self) -> str:
        """What earlier hints have told, and the colours have not shown yet."""
        boards = self.boards.positions
        fresh = ((n, x) for n, x in self.told if not (boards[n].solved or x.is_shown(boards[n])))
        return " ".join(sorted(self._telling(*one) for one in fresh))

    def help_taken(self, text: str, level: int, strategy: Strategy) -> int:
        """The level of the hints before this guess, less one if their word was not played."""
        word = self.boards.first.lexicon.spell(text)
        if level < WORD_GIVEN or word in self._best_words(strategy):
            return level
        return WORD_GIVEN - 1

    def _best_words(self, strategy: Strategy) -> tuple[str, str]:
        ranking = offered_ranking(self._told_boards, strategy, 1)
        return ranking.best.word, ranking.everyday.word

    @property
    def _told_boards(self) -> Boards:
        boards = enumerate(self.boards.positions)
        return Boards(tuple(as_told(board, self._told_on(number)) for number, board in boards))

    def _letter(self) -> tuple[int, Told]:
        number = self.boards.positions.index(board := self.boards.open[0])
        return number, next_letter(board, self.answers[number], self._told_on(number))

    def _told_on(self, number: int) -> list[Told]:
        return [fact for board, fact in self.told if board == number]

    def grid(self, high_contrast: bool = False, variant: str = "wordle") -> str:
        boards, rules = self.boards, self.boards.positions[0].rules
        columns = (
            [squares(c.pattern, high_contrast, variant) for c in p.clues] for p in boards.positions
        )
        rows = map(" ".join, zip_longest(*columns, fillvalue="  " * size_of(self.answers[0])))
        title = score_line(len(boards.guesses), boards.solved, rules.max_guesses, rules.hard)
        return "\n".join([f"{title} with hints" if self.has_had_hints else title, "", *rows])


@dataclass(frozen=True)
class PlayState:
    """What a player may know of a hosted game on one board."""

    clues: tuple[Clue, ...]
    max_guesses: int
    over: bool
    solved: bool
    hint: str | None
    answer: str | None  # these two only once the game is over
    grid: str | None
    prior: str  # that the answer was drawn from
    day: str | None  # if the answer is that past day's
    remarks: tuple[str, ...]
    hints: tuple[int, ...] = ()  # once the game is over: the help at each turn, for its review
    reminder: str = ""  # of the letters that earlier hints gave
    known: tuple[str | None, ...] = ()  # for each tile, if some letters are given


def host(
    game: GameSettings, answer: tuple[str, ...], seed: int | None
) -> tuple[HostedGame, tuple[str, ...]]:
    """The game, and remarks on it. With no answer and no past day, one board draws from the prior,
    and several from the list. After some clues, each board draws a word that fits its own."""
    boards, first = game.states[-1], game.position
    if game.clues and HostedGame(boards, ()).over:
        raise InputError("those clues end the game; leave out the last")
    if answers := game.hidden(answer):
        return HostedGame(boards, checked_answers(boards, answers)), ()
    if game.boards > 1 and game.clues:
        generator = random.Random(seed)
        each = (_practice_word(one, generator.getrandbits(32)) for one in boards.positions)
        return HostedGame(boards, tuple(each)), ()
    if game.boards > 1:
        return HostedGame(boards, _practice_words(boards, seed)), ()
    drawn = _practice_word(first, seed)
    is_missing = game.is_daily_game and game.day and game.day < date.today()
    cause = f"the answer of {game.day} is not in the history, so this is a practice word"
    return HostedGame(boards, (drawn,)), (f"{cause}; {SYNC_ADVICE}",) if is_missing else ()


def _practice_word(position: Position, seed: int | None) -> str:
    generator, chances = random.Random(seed), position.probabilities
    (word,) = generator.choices(position.candidates, chances.tolist())
    if position.lexicon.is_blocked(word):
        chances = chances * position.offered[position.candidate_ids]
        (word,) = generator.choices(position.candidates, chances.tolist())
    return word


def _practice_words(boards: Boards, seed: int | None) -> tuple[str, ...]:
    games, is_blocked = draw_answers(boards, _DRAWS, seed), boards.first.lexicon.is_blocked
    return min(games, key=lambda answers: sum(map(is_blocked, answers)))


def respond(
    game: GameSettings,
    engine: EngineSettings,
    seed: int | None,
    answer: tuple[str, ...],
    words: tuple[str, ...],
    hint: int,
    earlier_hints: tuple[int, ...],
    high_contrast: bool,
) -> PlayState:
    """The game after these `words`, with a `hint` of level 1 to 3."""
    hosted, remarks = host(game, answer, seed)
    turns = []
    for guess, level in zip(words, chain(earlier_hints, repeat(0)), strict=False):
        turns.append((hosted, guess, level))
        hosted = hosted.guess(guess, level)
    board, over = hosted.boards.first, hosted.over
    said = hosted.hint(hint, engine.player(game)) if hint and not over else None
    word, grid = (
        (hosted.answers[0], hosted.grid(high_contrast, game.variant)) if over else (None, None)
    )
    day = str(game.day) if game.answer_of_the_day and not answer else None
    state = board.clues, board.rules.max_guesses, over, board.solved
    taken = (then.help_taken(guess, level, engine.player(game)) for then, guess, level in turns)
    hints = tuple(taken) if over else ()
    terms = (board.stated_prior.name, day, remarks, hints)
    return PlayState(*state, said, word, grid, *terms, hosted.reminder, board.lexicon.known)
