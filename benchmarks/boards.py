"""Several boards, game for game beside doddle and an older wordbits:

    python benchmarks/boards.py [--baseline PYTHON] [--games N] [--keep FOLDER]

PYTHON is an interpreter with the older release. The others' games are slow and always the same, so
a FOLDER keeps them for the next run. It also says how many hints were proven, and how far the
estimates were from what then happened.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import numpy as np
from timing import heading, output_of, peer, row

import wordbits
from wordbits.benches.bench import draw_answers
from wordbits.engine.workers import spread
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.boards import ranking_of

SEED = 1

PLAY = {
    # doddle weighs each word in a Python loop, which would take hours. So it is shown only those
    # within a millionth of its best score, and its first games are also played unaided as a check.
    "doddle": """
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
""",
    # Its opener is the same in every game, so it is asked for once and then passed in.
    "baseline": """
import json, sys, wordbits
games = json.load(open(sys.argv[1]))
boards = wordbits.Boards.of(wordbits.start(lexicon="original"), len(games[0]))
opener = wordbits.solve_boards(boards, games[0]).guesses[0].word
print([len(wordbits.solve_boards(boards, answers, None, opener).guesses) for answers in games])
""",
}


def opening(count: int) -> wordbits.Boards:
    return wordbits.Boards.of(wordbits.start(lexicon="original"), count)


def others_games(name: str, python: str | None, count: int, games: int, folder: Path) -> list[int]:
    kept, drawn = (folder / f"{what}-{count}-{games}.json" for what in (name, f"{name}-answers"))
    if not kept.exists():
        drawn.write_text(json.dumps(draw_answers(opening(count), games, SEED)))
        program = python or doddle(folder)
        kept.write_text(output_of([program, "-c", PLAY[name], drawn]))
    return list(json.loads(kept.read_text()))


@cache
def doddle(folder: Path) -> Path:
    return peer(["doddle==1.6.0", "numpy<2"], folder) / "python"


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
    return f"{figures.mean():.3f} ± {figures.std(ddof=1) / len(figures) ** 0.5:.3f}"


def report(count: int, played: list[list[Valuation]], others: dict[str, list[int]]) -> None:
    ours, limit = np.array(list(map(len, played))), count + 5
    heading(f"{count} boards", "mean", "lost", "our lead")
    row("wordbits", with_error(ours), (ours > limit).sum(), "")
    for name, theirs in ((name, np.array(games)) for name, games in others.items()):
        row(name, with_error(theirs), (theirs > limit).sum(), with_error(theirs - ours))
    turns = defaultdict(list)
    for hints in played:
        for turn, one in enumerate(hints):
            turns[turn].append((one.certainty, len(hints) - turn - one.expected_guesses))
    heading("guesses made", "hints", "proven", "estimated", "guesses beyond the hint's figure")
    for turn in range(count + 1):
        certainty, gap = np.array(turns[turn]).T
        shares = (f"{(certainty == x).mean():.1%}" for x in (Certainty.BEST, Certainty.ESTIMATE))
        row(turn, len(gap), *shares, with_error(gap))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--baseline")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    rivals = {"doddle": None} | ({"baseline": options.baseline} if options.baseline else {})
    with tempfile.TemporaryDirectory() as scratch:
        for count in (2, 4):
            where = (count, options.games, options.keep or Path(scratch))
            others = {name: others_games(name, python, *where) for name, python in rivals.items()}
            drawn = draw_answers(opening(count), options.games, SEED)
            report(count, list(spread(partial(our_game, opening(count)), drawn)), others)


if __name__ == "__main__":
    main()
