"""Values one guess a few of its parts at a time, which takes a fraction of the memory."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordbits.positions.position import Position
from wordbits.search import rounds
from wordbits.search.objective import Objective, lengths_of
from wordbits.search.problems import Scope, heaviest_first
from wordbits.search.root import Root
from wordbits.search.valuation import Certainty, Valuation

_WORDS_A_PIECE = 700


def value_in_pieces(
    position: Position, objective: Objective, word: str, searched: int, width: int, memory: int
) -> Valuation:
    """A strategy of that `width` for the mean, from a search of so many of the heaviest words."""
    answers, weights = heaviest_first(position)
    codes = position.codes(word, answers)
    # A part stays whole, and goes to the piece in which its last searched word falls.
    ends = np.cumsum(np.bincount(codes[:searched], minlength=int(codes.max()) + 1))
    piece_of = (np.maximum(ends, 1)[codes] - 1) // _WORDS_A_PIECE
    lines: dict[int, Sequence[int]] = {}
    extra = None if word in position.lexicon else word
    for piece in sorted(set(piece_of.tolist())):
        inside = piece_of == piece
        part = replace(position, candidate_ids=np.sort(answers[inside]))
        scope = Scope(words=int(inside[:searched].sum()))
        root = Root(part, objective, memory, scope=scope, extra=extra)
        solution = rounds.price(root, root.include(word), width, rounds.WORK)
        assert solution, "a loss has a price, so every guess has a strategy"
        lines |= {line[-1]: line for line in root.valuation(solution).lines}
        del root  # before the next is made
    played = [lines[answer] for answer in answers.tolist()]
    figures = objective.value(word, lengths_of(played), weights, position)
    return figures._replace(certainty=Certainty.BOUND, lines=played)
