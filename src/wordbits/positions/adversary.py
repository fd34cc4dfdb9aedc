"""An adversary with no answer, which keeps the largest part after each guess, as Absurdle does."""

import numpy as np

from wordbits.engine import kernels
from wordbits.game.patterns import GREEN, YELLOW, pattern_from_code
from wordbits.positions.position import Position, opening
from wordbits.positions.slips import Suspicion, slip_to
from wordbits.words.lexicon import Floats, Indices


def reply(position: Position, guess: str) -> Position:
    """Ties go to the fewest greens, then the fewest yellows, then the lowest pattern."""
    sizes = np.bincount(position.codes(guess))
    tied = [
        pattern_from_code(code, position.lexicon.length)
        for code in np.flatnonzero(sizes == sizes.max()).tolist()
    ]
    return position.after(guess, min(tied, key=lambda p: (p.count(GREEN), p.count(YELLOW), p)))


def words_left_by(position: Position, guess_ids: Indices) -> Floats:
    """How many words each guess leaves the adversary."""
    letters, words = position.lexicon.letters, len(position.candidate_ids)
    alike = np.full(words, 1 / words)
    return (
        kernels.scores(letters[guess_ids], letters[position.candidate_ids], alike)[1] * words
    ).round()


def tightest(position: Position, ids: Indices) -> str:
    """Of these guesses, the one that leaves the adversary the fewest; of equals, a candidate."""
    left = words_left_by(position, ids) - (position.win_probabilities(ids) > 0) / 2
    return position.lexicon.words[int(ids[left.argmin()])]


def has_lost_target(position: Position) -> bool:
    """Whether the game has a target, which the colours have ruled out."""
    return bool(position.rules.target and not position.chance_of(position.rules.target))


def unlike_the_adversary(position: Position) -> list[Suspicion]:
    """The first row that the adversary would have coloured otherwise, if there is one."""
    now = opening(position.lexicon, position.stated_prior, position.rules)
    for row, clue in enumerate(position.clues, 1):
        now = reply(now, clue.word)
        if (pattern := now.clues[-1].pattern) != clue.pattern:
            slip = slip_to(position.lexicon, row, clue, pattern)
            return [Suspicion(**vars(slip), board=1, answer=now.named(1)[0].word, odds=1)]
    return []
