"""Fit the model of players: python scripts/fit_players.py SCORES GAMES...

SCORES has a crowd's results by day, and each GAMES file has real games; docs/players.md gives their
columns. It writes players.json, in a few minutes. Only games of even puzzle numbers are used, so
that benchmarks/friends.py can judge on the others. benchmarks/crowd.py measures the error.
"""

import csv
import json
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date
from functools import cache, partial
from pathlib import Path

import numpy as np

import wordbits
from wordbits import pattern_of
from wordbits.game.calendar import puzzle_number
from wordbits.positions.friends import Table, log_odds, pattern_table
from wordbits.priors.players import FEATURES, MODEL_FILE, Players, features, vocabulary
from wordbits.reviews.crowd import PLAYERS
from wordbits.reviews.simulation import Simulation
from wordbits.words.lexicon import Floats, Indices

START = wordbits.start(prior="answers")
LEXICON, GUESSES = START.lexicon, np.arange(1, 8)
ROUNDS, TRIALS = 4, 160
Game = list[str]  # the answer, and then the guesses

# Two players say little of when a crowd tests letters, so that starts from even odds.
TESTING = {"readiness": 0.0, "per_turn": 0.0, "care": 2.5}
# Both vary their opener for fun, where most people pick theirs for its letters.
COMMON_OPENERS = 4.0
COLOURS = {"green_dropped": -2.0, "letter_dropped": -2.0, "step": 0.2, "step_per_turn": 0.2}
COLOURS |= {"win": 0.0, "taste": 1.0, "trust": 1.0}
# How far a crowd may be expected to differ from that start: for FEATURES twice, and for TESTING.
LEEWAY = np.array([0.5, 0.5, 0.5, 2, 2, 0.5, 0.6, 1, 0.5, 0.25, 0.4, 1, 1.6, 0.3, 0.25, 0.4])
LEEWAY = np.r_[LEEWAY, 0.6, 0.4, 0.4]
RIDGE = 0.02


def rows_of(path: str) -> list[dict[str, str]]:
    return list(csv.DictReader(Path(path).read_text().splitlines(), delimiter="\t"))


def tastes_in(choices: Iterable[tuple[int, Indices]]) -> Floats:
    """A conditional logit by Newton's method, from each word chosen and the words that could be."""
    table, tastes, choices = features(LEXICON), np.zeros(len(FEATURES)), list(choices)
    for _ in range(40):
        slope, curvature = -0.1 * tastes, 0.1 * np.eye(len(tastes))
        for chosen, ids in choices:
            odds = np.exp(table[ids] @ tastes - (table[ids] @ tastes).max())
            odds /= odds.sum()
            usual = odds @ table[ids]
            slope += table[chosen] - usual
            curvature += ((table[ids] - usual).T * odds) @ (table[ids] - usual)
        tastes += 0.5 * np.linalg.solve(curvature, slope)
    return tastes


def from_games(games: list[Game]) -> Floats:
    """An opener counts once, since a player keeps it for years; a later guess, if it fits."""
    known, later = vocabulary(LEXICON), []
    for answer, *guesses in games:
        ids = known
        for word, following in zip(guesses, LEXICON.indices(guesses[1:]), strict=False):
            ids = ids[START.codes(word, ids) == pattern_of(word, answer).code]
            later += [(following, ids)] if following in ids else []
    openers = np.intersect1d(LEXICON.indices(game[1] for game in games), known)
    first = tastes_in((word, known) for word in openers)
    first[FEATURES.index("common_letters")] = COMMON_OPENERS
    return np.concatenate([first, tastes_in(later), list(TESTING.values())])


def players_of(numbers: Floats) -> Players:
    opener, later, testing = (x.tolist() for x in np.split(numbers.round(2), [8, 16]))
    opener, later = (dict(zip(FEATURES, x, strict=True)) for x in (opener, later))
    return Players(opener, later, dict(zip(TESTING, testing, strict=True)), COLOURS, 1, (1,) * 7)


def simulated(answers: Indices, players: int, numbers: Floats, seed: int) -> Floats:
    with wordbits.threads(1):
        simulation = Simulation(START, players_of(numbers))
        return np.array([simulation.histogram(x, players, seed) for x in answers.tolist()])


def slopes_at(start: Floats, answers: Indices, executor: ProcessPoolExecutor) -> Floats:
    """How each answer's mean moves with each number, by its LEEWAY. No real score is used."""
    signs = np.random.default_rng(0).choice([-1, 1], (TRIALS // 2, len(start)))
    signs = np.r_[signs, -signs]
    trials = executor.map(partial(simulated, answers, 200), start + signs * LEEWAY, range(TRIALS))
    return np.asarray(np.linalg.lstsq(signs, np.array(list(trials)) @ GUESSES)[0].T)


def from_scores(
    start: Floats, answers: Indices, slopes: Floats, real: Floats, days: Indices
) -> Players:
    """Moves the numbers until the simulated means follow the real ones, near to the start."""
    answers, slopes, real = answers[days], slopes[days], real[days]
    moved, wanted = np.zeros(len(start)), real @ GUESSES
    for seed in range(1, ROUNDS + 1):
        means = simulated(answers, PLAYERS, start + moved * LEEWAY, seed) @ GUESSES
        explained, level = np.polyfit(means, wanted, 1)
        centred, misses = means - means.mean(), wanted - level - explained * means
        effects = explained * (slopes - slopes.mean(axis=0))
        effects -= np.outer(centred, centred @ effects) / (centred @ centred)
        # One more row holds the simulated players to the level of the real ones.
        effects, misses = (
            np.r_[effects, [slopes.mean(axis=0)]],
            np.r_[misses, (wanted - means).mean()],
        )
        curvature = effects.T @ effects + RIDGE * np.eye(len(start))
        moved += 0.7 * np.linalg.solve(curvature, effects.T @ misses - RIDGE * moved)
    shares = simulated(answers, PLAYERS, start + moved * LEEWAY, ROUNDS + 1)
    explained = round(np.polyfit(shares @ GUESSES, wanted, 1)[0], 2)
    others = (real.mean(axis=0) - explained * shares.mean(axis=0)).clip(0)
    unexplained = tuple((others / others.sum()).round(3).tolist())
    return replace(players_of(start + moved * LEEWAY), explained=explained, unexplained=unexplained)


def from_grids(players: Players, games: list[Game]) -> dict[str, float]:
    """The `colours` under which the grids say most about their answers."""
    ids = START.candidate_ids
    weights = np.ones(len(ids))
    grids = [
        (START.candidates.index(answer), [pattern_of(word, answer) for word in guesses])
        for answer, *guesses in games
        if START.chance_of(answer)
    ]

    @cache
    def table_at(taste: float) -> Table:
        return pattern_table(LEXICON, replace(players, colours={"taste": taste}), ids)

    def gain(colours: dict[str, float]) -> float:
        table = table_at(colours["taste"])
        return float(sum(log_odds(table, colours, weights, grid)[own] for own, grid in grids))

    return climbed(gain, COLOURS)


def climbed(gain: Callable[[dict[str, float]], float], start: dict[str, float]) -> dict[str, float]:
    """One number at a time, in shrinking steps."""
    best, most = start, gain(start)
    for step in (0.8, 0.4, 0.2, 0.2, 0.1, 0.1, 0.05, 0.02):
        for name in start:
            for change in (step, -step):
                while (
                    score := gain(tried := best | {name: round(best[name] + change, 2)})
                ) > most + 0.1:
                    best, most = tried, score
    return best


def training_games(*paths: str) -> list[Game]:
    games = [
        [row["answer"], *row["guesses"].split()]
        for path in paths
        for row in rows_of(path)
        if puzzle_number(date.fromisoformat(row["date"])) % 2 == 0
    ]
    return [game for game in games if all(word in LEXICON for word in game)]


def crowd_scores(path: str) -> tuple[Indices, Floats]:
    """Each day's answer, and its share of players with each score."""
    rows = rows_of(path)
    real = np.array([[float(row[name]) for name in (*"123456", "lost")] for row in rows])
    return LEXICON.indices(row["answer"] for row in rows), real / real.sum(axis=1, keepdims=True)


def fits_to(
    games: list[Game], answers: Indices, real: Floats, day_sets: Iterable[Indices]
) -> list[Players]:
    """One fit for each set of days."""
    start = from_games(games)
    with ProcessPoolExecutor() as executor:
        fit = partial(from_scores, start, answers, slopes_at(start, answers, executor), real)
        return list(executor.map(fit, day_sets))


def main(scores: str, *paths: str) -> None:
    games, (answers, real) = training_games(*paths), crowd_scores(scores)
    (players,) = fits_to(games, answers, real, [np.arange(len(real))])
    model = vars(replace(players, colours=from_grids(players, games)))
    lines = ",\n".join(f'"{name}": {json.dumps(value)}' for name, value in model.items())
    MODEL_FILE.write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
