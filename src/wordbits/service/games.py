"""Questions about whole games."""

import warnings
from dataclasses import dataclass
from datetime import date
from itertools import chain, repeat

from wordbits.analysis import benches, comparisons, games, replays
from wordbits.analysis.difficulty import Difficulty
from wordbits.analysis.difficulty import difficulty as rate_difficulty
from wordbits.analysis.remarks import SYNC_ADVICE
from wordbits.errors import InputError
from wordbits.formats.histories import read_history
from wordbits.formats.lists import read_targets
from wordbits.game.clues import Clue
from wordbits.play.adversary import beat_adversary
from wordbits.play.hosting import HostedGame, host
from wordbits.priors.history import History, bundled_history
from wordbits.service.settings import Settings
from wordbits.state.boards import Boards


@dataclass(frozen=True)
class PlayState:
    clues: tuple[Clue, ...]
    max_guesses: int
    over: bool
    solved: bool
    hint: str | None
    answer: str | None  # these two only once the game is over
    grid: str | None
    prior: str  # that the answer was drawn from
    day: str | None  # if the answer is that past day's


def solve(settings: Settings) -> games.Game | games.BoardsGame:
    """The engine's game for one answer on each board, or against the adversary."""
    answers, opener = _answers(settings), settings.opener
    if not answers:
        _refuse_the_day(settings)
    if settings.adversary and not answers:
        return beat_adversary(settings.position, opener=opener)
    game = games.solve_boards(_start_of(settings), answers, settings.player, opener=opener)
    return game if settings.boards > 1 else games.Game(game.answers[0], game.solved, game.guesses)


def _start_of(settings: Settings) -> Boards:
    if settings.adversary and settings.answer:
        raise InputError("the adversary has no answer, so give none")
    return settings.states[-1]


def bench(settings: Settings) -> benches.Bench:
    """Play every answer, a sample of them, or the dated ones of a file."""
    player, opener = settings.player, settings.opener
    sampled = settings.boards > 1 or settings.games
    if (settings.first or settings.last) and not settings.replay:
        raise InputError("--from and --to go with --replay FILE")
    if sum(map(bool, (sampled, settings.replay, settings.targets or settings.tree))) > 1:
        raise InputError("choose one of: --boards or --games; --replay; --targets or --tree")
    if sampled:
        count, seed = settings.games or 200, settings.seed or 0
        return benches.bench_boards(settings.states[-1], player, opener, count, seed)
    position = settings.position
    if not settings.replay:
        targets = read_targets(settings.targets, position.lexicon) if settings.targets else None
        return benches.bench(position, player, opener=opener, targets=targets)
    history, first, last = read_history(settings.replay), settings.first, settings.last
    known = History() if settings.no_history else bundled_history() | history
    settings.ignore("date", "puzzle")
    return replays.replay(
        position, history, player, first=first, last=last, opener=opener, known=known
    )


def compare(settings: Settings) -> comparisons.Comparison:
    """Play openings or strategies on the same games."""
    sampled = settings.boards > 1 or settings.games
    if sampled and settings.targets:
        raise InputError("choose one of: --boards or --games; --targets")
    targets = read_targets(settings.targets, settings.word_list) if settings.targets else None
    sample = (settings.games, settings.seed or 0) if sampled else ()
    boards, player = settings.states[-1], settings.player
    return comparisons.compare(boards, settings.entries, player, settings.opener, targets, *sample)


def difficulty(settings: Settings) -> Difficulty:
    """How hard an answer is, or that of a past day."""
    word = settings.word or settings.answer_of_the_day
    if not word:
        _refuse_the_day(settings)
        raise InputError("give an answer, or the --date of a past puzzle")
    return rate_difficulty(settings.position, word)


def _refuse_the_day(settings: Settings) -> None:
    if settings.day and settings.is_daily_game:
        is_past = settings.day < date.today()
        cause = f"is not in the history; {SYNC_ADVICE}" if is_past else "has not ended"
        raise InputError(f"give an answer, since {settings.day} {cause}")


def hosted(settings: Settings) -> HostedGame:
    answers = _answers(settings)
    if not answers and settings.day and settings.day < date.today() and settings.is_daily_game:
        cause = f"the answer of {settings.day} is not in the history"
        warnings.warn(f"{cause}, so this is a practice word; {SYNC_ADVICE}", stacklevel=2)
    seed = None if answers or settings.adversary else settings.seed
    return host(_start_of(settings), answers, seed)


def _answers(settings: Settings) -> tuple[str, ...]:
    if settings.answer or not settings.answer_of_the_day:
        return settings.answer
    return (settings.answer_of_the_day,)


def play(settings: Settings) -> PlayState:
    """Colour the guesses of a hosted game, and give a hint of level 1 to 3."""
    game = hosted(settings)
    for word, level in zip(settings.words, chain(settings.earlier_hints, repeat(0)), strict=False):
        game = game.guess(word, level)
    board, over = game.boards.positions[0], game.over
    hint = game.hint(settings.hint, settings.player) if settings.hint and not over else None
    answer, grid = (game.answers[0], game.grid(settings.high_contrast)) if over else (None, None)
    limit, prior = board.rules.max_guesses, board.stated_prior.name
    day = str(settings.day) if settings.answer_of_the_day and not settings.answer else None
    return PlayState(board.clues, limit, over, board.solved, hint, answer, grid, prior, day)
