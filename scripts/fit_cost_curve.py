"""Refit the curve from bits left to guesses needed: python scripts/fit_cost_curve.py

Plays every answer of `original` with the `entropy` strategy, notes the bits left and the guesses
still needed before each turn, and fits the curve by least squares. Redraws its plot in the docs.
"""

import json
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import wordbits
from wordbits.lesson.curve import turns_played
from wordbits.strategies import cost_curve
from wordbits.words.lexicon import Floats

PLOT = Path(__file__).parents[1] / "docs/images/cost-curve.png"


def draw(bits: Floats, guesses: Floats) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    (x, y), counts = np.unique([bits.round(1), guesses], axis=1, return_counts=True)
    axes.scatter(x, y, s=6 * counts**0.5, color="#787C7E", alpha=0.3, label="turns played")
    bands = np.unique((2 * bits).round())
    means = [[values[(2 * bits).round() == b].mean() for b in bands] for values in (bits, guesses)]
    axes.plot(*means, "o", color="#B59F3B", label="mean of each half bit")
    grid = np.linspace(0, bits.max(), 200)
    axes.plot(grid, cost_curve.guesses_needed(grid), color="#538D4E", label="fitted curve")
    axes.set(xlabel="bits left", ylabel="guesses still needed")
    axes.legend(loc="upper left", markerscale=0.6)
    figure.savefig(PLOT, dpi=110)


def main() -> None:
    bits, guesses = turns_played(wordbits.start(lexicon="original", prior="answers"))
    fit = np.linalg.lstsq(np.column_stack(cost_curve.terms(bits)), guesses - 1, rcond=None)[0]
    model = {"coefficients": fit.round(5).tolist(), "turns": len(bits)}
    cost_curve.COEFFICIENTS_FILE.write_text(json.dumps(model) + "\n")
    draw(bits, guesses)
    print(model, "f(1) =", cost_curve.guesses_needed(np.ones(1))[0])


if __name__ == "__main__":
    main()
