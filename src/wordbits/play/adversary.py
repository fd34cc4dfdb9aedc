"""An adversary with no answer, which keeps the largest part after each guess, as Absurdle does."""

from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from wordbits import progress
from wordbits.analysis.games import Game, opening_words, step_to
from wordbits.engine import kernels
from wordbits.game.patterns import GREEN, YELLOW, pattern_from_code
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.words.lexicon import Floats, Indices


@dataclass(frozen=True)
class ForcedWin(Game):
    proven: bool  # that no shorter win exists


def reply(position: Position, guess: str) -> Position:
    """Ties go to the fewest greens, then the fewest yellows, then the lowest pattern."""
    sizes = np.bincount(position.codes(guess))
    tied = [
        pattern_from_code(code, position.lexicon.length)
        for code in np.flatnonzero(sizes == sizes.max()).tolist()
    ]
    return position.after(guess, min(tied, key=lambda p: (p.count(GREEN), p.count(YELLOW), p)))


def kept_words(position: Position, guess_ids: Indices) -> Floats:
    """How many words each guess leaves the adversary."""
    letters, words = position.lexicon.letters, len(position.candidate_ids)
    alike = np.full(words, 1 / words)
    return (
        kernels.scores(letters[guess_ids], letters[position.candidate_ids], alike)[1] * words
    ).round()


def beat_adversary(position: Position, *, opener: str | None = None) -> ForcedWin:
    """The shortest forced win, by an exhaustive search of each length in turn."""
    position = replace(position, rules=replace(position.rules, adversary=True))
    start, line, hopeless = position, [], set[object]()
    for word in opening_words(position, opener):
        if not start.solved:
            line.append(start := reply(start, word))
    for guesses in count(1):
        if (rest := [] if start.solved else _win_within(start, guesses, hopeless)) is not None:
            break
    line += rest or []
    end = line[-1] if line else position
    steps = tuple(step_to(Boards((one,)), one.clues[-1].pattern) for one in line)
    return ForcedWin(end.candidates[0], Boards((end,)).in_time, steps, proven=True)


def _win_within(position: Position, guesses: int, hopeless: set[object]) -> list[Position] | None:
    """The positions on the way to a win, or None if there is none."""
    words, patterns = len(position.candidate_ids), 3**position.lexicon.length
    if words == 1:
        return [reply(position, position.candidates[0])]
    # The last guess needs one word left, and each before it divides them by at most `patterns`.
    key = (position.candidate_ids.tobytes(), guesses, position.rules.binding(position.clues))
    if words > patterns ** (guesses - 1) or key in hopeless:
        return None
    kept = kept_words(position, pool := position.pool_ids)
    order = np.argsort(kept, kind="stable")
    tries = position.spell(pool[order[kept[order] <= min(words - 1, patterns ** (guesses - 2))]])
    with progress.task(f"Looking for a win in {guesses}", len(tries)) as advance:
        for guess in tries:
            following = reply(position, guess)
            if (rest := _win_within(following, guesses - 1, hopeless)) is not None:
                return [following, *rest]
            advance(1)
    hopeless.add(key)
    return None
