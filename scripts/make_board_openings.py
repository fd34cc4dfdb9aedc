"""Remake the bundled openers of several boards: python scripts/make_board_openings.py

For two boards, each figure is that of a real strategy from the search. For more, it is an estimate
two guesses deep, corrected by the hints of sampled games. With `nerdle` as its argument,
it remakes that game's openers instead.
"""

import json
import sys
from dataclasses import asdict
from functools import partial

import numpy as np
from make_openings import one_choice_a_line

import wordbits
from wordbits.benches.bench import draw_answers
from wordbits.engine.problem import DEFAULT_MEMORY, NO_LIMIT
from wordbits.engine.workers import spread
from wordbits.search.joint import JointRoot
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.pieces import value_in_pieces
from wordbits.strategies.base import score_guesses
from wordbits.strategies.board_estimates import board_scores, estimate, two_deep
from wordbits.strategies.boards import ranking_of
from wordbits.strategies.openings import BOARDS_BOOK, BOOK, boards_key, book_key

TRIED, LISTED, WIDTH, OUTCOMES, SAMPLED_GAMES = 20, 10, 2, 5000, 60


def searched(boards: wordbits.Boards, word: str) -> float:
    root = JointRoot(boards, FEWEST_GUESSES, DEFAULT_MEMORY)
    found = root.find([boards.first.lexicon.index(word)], WIDTH, NO_LIMIT)
    assert found
    return found.cost


def estimated(boards: wordbits.Boards, word: str) -> float:
    return two_deep(boards, word, boards.first.pool_ids, OUTCOMES)


def excess(boards: wordbits.Boards, word: str, answers: tuple[str, ...]) -> float:
    """`estimated` takes the next turn at its one-deep estimate, and a hint there looks deeper."""
    after = boards.after(word, boards.colours(word, answers))
    shallow = estimate(board_scores(after, boards.first.pool_ids)).min()
    return float(shallow - ranking_of(after, wordbits.Optimal(), 1).best.expected_guesses)


def several_boards() -> None:
    position, book = wordbits.start(lexicon="original"), {}
    for count in (2, 4, 8):
        boards = wordbits.Boards.of(position, count)
        order = np.argsort(estimate(board_scores(boards, position.pool_ids)))
        words = position.spell(position.pool_ids[order[:TRIED]])
        best = sorted(zip(spread(partial(estimated, boards), words), words, strict=True))[:LISTED]
        if count == 2:
            words = tuple(word for _, word in best)
            best = sorted(zip(spread(partial(searched, boards), words), words, strict=True))
        else:
            games = draw_answers(boards, SAMPLED_GAMES, seed=0)
            over = np.mean(list(spread(partial(excess, boards, best[0][1]), games)))
            best = [(mean - float(over), word) for mean, word in best]
        book[boards_key(boards)] = {word: round(mean, 4) for mean, word in best}
        print(count, best, flush=True)
    BOARDS_BOOK.write_text(json.dumps(book).replace("}, ", "},\n") + "\n")


def nerdle() -> None:
    position = wordbits.start(game="nerdle")
    words = position.spell(np.argsort(-score_guesses(position).bits, kind="stable")[:TRIED])
    value = partial(value_in_pieces, position, FEWEST_GUESSES, searched=len(position.candidates))
    valued = spread(lambda word: value(word, width=8, memory=DEFAULT_MEMORY), words)
    best = sorted(valued, key=FEWEST_GUESSES.score)[:LISTED]
    entries = [asdict(wordbits.Choice.of(one, FEWEST_GUESSES)) for one in best]
    print(entries[0])
    BOOK.write_text(one_choice_a_line(json.loads(BOOK.read_text()) | {book_key(position): entries}))


if __name__ == "__main__":
    nerdle() if sys.argv[1:] == ["nerdle"] else several_boards()
