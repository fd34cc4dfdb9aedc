"""A bundled tree that wins every allowed word of `nyt` within six guesses."""

from functools import cache
from pathlib import Path

import numpy as np

from wordbits.state.position import Position
from wordbits.words.lexicon import Floats, bundled_lexicon

TREE = Path(__file__).with_name("safe_tree.txt")  # docs/benchmarks.md has the command that made it


def safe_guess(position: Position) -> tuple[str, Floats] | None:
    """The tree's next guess, and the chances of winning with no guess, with one, and so on.

    None if the game has left the tree, or its rules would not let the tree be played out.
    """
    rules, played = position.rules, [clue.word for clue in position.clues]
    if rules.hard or rules.pool != "all" or position.lexicon.words != bundled_lexicon("nyt").words:
        return None
    lines = [_lines()[word] for word in position.candidates]
    lengths = [len(line) - len(played) for line in lines]
    if lines[0][: len(played)] != played or max(lengths) > position.guesses_left:
        return None
    return lines[0][len(played)], np.bincount(lengths, position.probabilities).astype(float)


@cache
def _lines() -> dict[str, list[str]]:
    lines = (line.split(",") for line in TREE.read_text(encoding="utf-8").split())
    return {line[-1]: line for line in lines}
