"""Fit the model of several boards to the search: python scripts/fit_boards.py [GAMES]

Games on the `nyt` list are played by the model until the search can value their position. Each
guess on the way is then an example, as are a few guesses there. The games depend on the last fit,
so run it twice after a change to the model.
"""

import json
import random
import sys
from collections import defaultdict
from functools import cache, partial
from itertools import combinations

import numpy as np

import wordbits
from wordbits.engine.workers import spread
from wordbits.search.joint import JointRoot, outcome_count
from wordbits.search.objective import Objective
from wordbits.search.rounds import WORK
from wordbits.strategies import board_estimates as model
from wordbits.strategies.base import score_guesses
from wordbits.words.lexicon import Floats

BOARDS = (2, 3, 4, 6, 8, 16)
OPENER_RANKS = (0, 1, 2, 3, 10, 30, 300, 3000)  # players choose worse ones too
OTHER_RANKS = (0, 3, 300)
Example = tuple[int, Floats, float]  # the open boards, the terms, and the guesses that they explain


@cache
def opening_prospects(board: wordbits.Position) -> model.Prospects:
    return model.prospects(score_guesses(board))


def game(opening: wordbits.Boards, seed: int) -> list[Example]:
    generator, boards, words = random.Random(seed), opening, opening.first.lexicon.words
    answers = tuple(generator.choices(opening.first.candidates, k=len(boards.positions)))
    played: list[Example] = []
    while len(boards.open) > 1:
        each = [
            model.prospects(score_guesses(x)) if x.clues else opening_prospects(x)
            for x in boards.open
        ]
        now, *later = model.terms(each)
        terms, sure = np.array(later).T, model.different_answers(boards.open) + now
        order = np.lexsort((model.misses(each), now > 0)).tolist()
        if outcome_count(boards, words[order[0]]) < 5000:
            root = JointRoot(boards, Objective(0), 1 << 26)
            if best := root.find((), 6, WORK):
                others = {x: root.find([x], 3, WORK) for x in (order[r] for r in OTHER_RANKS)}
                return [(k, x, y + len(boards.guesses) + best.cost) for k, x, y in played] + [
                    (len(each), terms[x], one.cost - sure[x]) for x, one in others.items() if one
                ]
        guess = order[0 if boards.guesses else generator.choice(OPENER_RANKS)]
        played.append((len(each), terms[guess], -len(boards.guesses) - sure[guess]))
        boards = boards.after(words[guess], boards.colours(words[guess], answers))
    return []


def least_squares(terms: Floats, targets: Floats) -> list[float]:
    """With no coefficient below zero, so that it holds for lists unlike this one."""
    count, fits = terms.shape[1], []
    for used in (list(x) for n in range(count) for x in combinations(range(count), n + 1)):
        fit = np.zeros(count)
        fit[used] = np.linalg.lstsq(terms[:, used], targets, rcond=None)[0]
        fits += [fit] if fit.min() >= 0 else []
    return list(min(fits, key=lambda fit: np.square(terms @ fit - targets).sum()).round(4).tolist())


def main(games: str = "400") -> None:
    examples = defaultdict(list)
    for count in BOARDS:
        opening = wordbits.Boards.of(wordbits.start(prior="answers", max_guesses=100), count)
        for played in spread(partial(game, opening), range(int(games) * 4 // max(count, 4))):
            for open_boards, terms, target in played:
                examples[open_boards].append((terms, target))
    fits = {}
    for count in BOARDS:
        terms, targets = map(np.array, zip(*examples[count], strict=True))
        fits[count] = least_squares(terms, targets)
        error = np.sqrt(np.square(terms @ fits[count] - targets).mean())
        print(f"{count} boards: {fits[count]}, from {len(targets)} examples; error {error:.3f}")
    model.COEFFICIENTS_FILE.write_text(json.dumps(fits).replace("], ", "],\n") + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
