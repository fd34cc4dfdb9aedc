"""Several boards, game for game beside doddle: python benchmarks/boards.py [GAMES]

It also says how many hints were proven, and how far their figures were from what then happened.
"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import numpy as np
from timing import heading, output_of, peer, row

import wordbits
from wordbits.benches.bench import draw_answers
from wordbits.engine.workers import spread
from wordbits.game.sampling import standard_error
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.boards import ranking_of

SEED, GAMES = 1, {"Dordle": 2, "Quordle": 4}

# doddle weighs each word in a Python loop, which would take hours. So it is shown only those within
# a millionth of its best score, and its first games are also played unaided as a check.
DODDLE = """
import json, sys, doddle, numba, numpy as np
bot, games = doddle.Doddle(5, "ENTROPY", lazy_eval=False), json.load(open(sys.argv[1]))
solver, builder = bot.simul_engine.solver, bot.histogram_builder
patterns = builder.score_matrix._storage.astype(np.uint8)

@numba.njit
def scores(patterns, answers):
    found, counts, n = np.zeros(len(patterns)), np.zeros(243, np.int64), len(answers)
    terms = np.log2(n / np.maximum(np.arange(n + 1), 1)) / n
    for guess, row in enumerate(patterns):
        for x in answers: counts[row[x]] += 1
        for x in answers: found[guess] += terms[counts[row[x]]] + (row[x] == 242) / n
        for x in answers: counts[row[x]] = 0
    return found

def contenders(words, boards):
    boards = [x for x in boards if not x.is_solved]
    total = sum(scores(patterns, x.potential_solns.index) for x in boards)
    for i in np.flatnonzero(total > total.max() - 1e-6):
        counts = [np.bincount(patterns[i, x.potential_solns.index], minlength=243) for x in boards]
        each = [solver.single_guess(words.words[i], x[-1] > 0, x) for x in counts]
        yield solver.to_simul_guess(boards, each)

def play(games):
    return [[(row.n, str(row.guess)) for row in bot(answer=x).rows] for x in games]

unaided = play(games[:10])
solver.all_guesses = contenders
played = play(games)
assert played[:10] == unaided
print([rows[-1][0] for rows in played])
"""


def opening(count: int) -> wordbits.Boards:
    return wordbits.Boards.of(wordbits.start(lexicon="original"), count)


def doddle_games(python: Path, count: int, games: int) -> np.ndarray:
    drawn = python.with_name(f"answers-{count}.json")
    drawn.write_text(json.dumps(draw_answers(opening(count), games, SEED)))
    return np.array(json.loads(output_of([python, "-c", DODDLE, drawn])))


@cache
def hint(boards: wordbits.Boards) -> Valuation:
    return ranking_of(boards, wordbits.Optimal(), 1).best._replace(lines=())


def our_game(boards: wordbits.Boards, answers: tuple[str, ...]) -> list[Valuation]:
    hints = []
    while not boards.solved:
        hints.append(best := hint(boards))
        boards = boards.after(best.word, boards.colours(best.word, answers))
    return hints


def with_error(figures: np.ndarray) -> str:
    return f"{figures.mean():.3f} ± {standard_error(figures):.3f}"


def main(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as executor:
        python = peer(["doddle==1.6.0", "numpy<2"], Path(folder)) / "python"
        rival = {name: executor.submit(doddle_games, python, n, games) for name, n in GAMES.items()}
        played = {
            name: list(spread(partial(our_game, opening(n)), draw_answers(opening(n), games, SEED)))
            for name, n in GAMES.items()
        }
    heading(f"{games:,} games", "our mean", "doddle's", "our lead", "we lost", "doddle lost")
    for name, count in GAMES.items():
        ours, theirs = np.array(list(map(len, played[name]))), rival[name].result()
        lost = ((side > count + 5).sum() for side in (ours, theirs))
        row(name, f"{ours.mean():.3f}", f"{theirs.mean():.3f}", with_error(theirs - ours), *lost)
    heading("game", "guess", "hints that are proven", "guesses beyond the forecast")
    for name, count in GAMES.items():
        for turn in range(count + 1):
            hints = [(one[turn], len(one) - turn) for one in played[name] if len(one) > turn]
            proven = np.mean([one.certainty == Certainty.BEST for one, _ in hints])
            gaps = np.array([taken - (one.expected_guesses or 0) for one, taken in hints])
            row(name, turn + 1, f"{proven:.1%}", with_error(gaps))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
