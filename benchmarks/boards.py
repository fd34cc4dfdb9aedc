"""Several boards beside doddle, on the same seeded games: python benchmarks/boards.py"""

import json
import tempfile
from functools import partial
from pathlib import Path

from timing import heading, output_of, peer, row

import wordbits
from wordbits.benches.bench import draw_answers
from wordbits.engine.workers import spread

GAMES, SEED = 200, 1

# doddle's opener is the same in every game, so it is asked for once and then passed in.
PLAY_DODDLE = """
import json, sys, doddle
bot, games = doddle.Doddle(size=5, solver_type=sys.argv[1]), json.loads(sys.argv[2])
opener = str(bot(answer=games[0]).rows[0].guess)
print(sum(bot(answer=answers, guess=opener).rows[-1].n for answers in games) / len(games))
"""


def doddle_mean(python: Path, games: str, solver: str) -> str:
    return f"{float(output_of([python, '-c', PLAY_DODDLE, solver, games])):.3f}"


def main() -> None:
    heading("boards", "wordbits", "standard error", "doddle, entropy", "doddle, minimax")
    with tempfile.TemporaryDirectory() as folder:
        python = peer(["doddle==1.6.0", "numpy<2"], Path(folder)) / "python"
        for count in (2, 4):
            boards = wordbits.Boards.of(
                wordbits.start(lexicon="original", max_guesses=count + 5), count
            )
            ours = wordbits.bench_boards(boards, games=GAMES, seed=SEED)
            games = json.dumps(draw_answers(boards, GAMES, SEED))
            theirs = spread(partial(doddle_mean, python, games), ("entropy", "minimax"))
            row(count, f"{ours.mean:.3f}", f"{ours.standard_error:.3f}", *theirs)


if __name__ == "__main__":
    main()
