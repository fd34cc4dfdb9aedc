"""Remake the judge's proven pars: python scripts/make_pars.py

A par is the mean of perfect play from the start, where a lost game counts as seven guesses.
"""

import json

import wordbits
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.judging.prospects import PARS
from wordbits.search import rounds
from wordbits.search.objective import CAPPED
from wordbits.search.root import Root
from wordbits.strategies.openings import book_key


def par_of(position: wordbits.Position) -> dict[str, object]:
    rounds.settle(root := Root(position, CAPPED, DEFAULT_MEMORY), 1)
    assert root.is_proven
    (best,) = root.best(1)
    return {"word": root.words[best.guess], "mean": best.cost / len(position.candidates)}


if __name__ == "__main__":
    pars = {}
    for lexicon in ("original", "nyt"):
        for hard in (False, True):
            start = wordbits.start(lexicon=lexicon, prior="answers", hard=hard)
            pars[book_key(start)] = par = par_of(start)
            print(lexicon, start.rules.mode, par, flush=True)
    PARS.write_text(json.dumps(pars, indent=2) + "\n")
