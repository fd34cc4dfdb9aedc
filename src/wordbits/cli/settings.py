"""Turns options into the objects that they describe."""

from argparse import Namespace
from datetime import date
from pathlib import Path

from wordbits.boards import MOST_BOARDS, default_limit
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.errors import InputError, quoted
from wordbits.game.calendar import parse_day, puzzle_day
from wordbits.game.letters import TURKIC, dotted_capitals
from wordbits.game.rules import ADVERSARY_LIMIT
from wordbits.position import Position, start
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.optimal import Optimal
from wordbits.words.history import History
from wordbits.words.lexicon import Lexicon
from wordbits.words.sources import load_lexicon


def lexicon_of(options: Namespace) -> Lexicon:
    lexicon = load_lexicon(
        options.lexicon,
        guesses=options.guesses,
        answers=options.answers,
        lang=options.lang,
        length=options.length,
        fold_accents=options.fold_accents,
    )
    dotted_capitals.set(lexicon.spelling.language in TURKIC)
    return lexicon


def _limit_of(options: Namespace) -> int:
    usual = (
        ADVERSARY_LIMIT
        if getattr(options, "adversary", False)
        else default_limit(min(options.boards, MOST_BOARDS))
    )
    return int(options.max_guesses or usual)


def opening_of(options: Namespace) -> Position:
    return start(
        lexicon=lexicon_of(options),
        prior=options.prior,
        hard=options.hard,
        max_guesses=_limit_of(options),
        pool=options.pool,
        date=day_of(options),
        history=History() if options.no_history else None,
    )


def day_of(options: Namespace) -> date | None:
    day = None if options.date is None else parse_day(options.date)
    if options.puzzle is None:
        return day
    if day not in (None, puzzle_day(options.puzzle)):
        raise InputError(f"puzzle {options.puzzle} is of {puzzle_day(options.puzzle)}, not {day}")
    return puzzle_day(options.puzzle)


def position_of(options: Namespace) -> Position:
    position = opening_of(options)
    for clue in getattr(options, "clues", ()):
        position = position.after(clue)
    return position


def strategy_of(options: Namespace) -> Strategy:
    return (
        optimal_of(options) if options.strategy in (None, "optimal") else resolve(options.strategy)
    )


def optimal_of(options: Namespace) -> Optimal:
    return Optimal(seconds=options.time, memory=memory_of(options))


def memory_of(options: Namespace) -> int:
    return int(options.memory or DEFAULT_MEMORY)


def check_output(path: str | None) -> None:
    """Refuse a file that cannot be written before the work is done, not after."""
    if path is None:
        return
    if not Path(path).parent.is_dir():
        raise InputError(f"there is no folder {quoted(str(Path(path).parent), 200)} to write in")
    if Path(path).is_dir():
        raise InputError(f"{quoted(path, 200)} is a folder; name a file")
