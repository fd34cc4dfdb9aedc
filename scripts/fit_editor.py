"""Fit the `editor` prior to dated answers: python scripts/fit_editor.py HISTORY

Each day is one choice among all the allowed words, so the model is a conditional logit. It is
fitted again for each month, on earlier days only, and once more on all of them. Prints the
out-of-sample surprise, and redraws the calibration plot from the same forecasts.
"""

import json
import sys
from datetime import date, timedelta
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import wordbits
from wordbits.game.calendar import EDITED_FROM
from wordbits.priors import editor
from wordbits.priors.history import History
from wordbits.priors.word_features import WORD_FEATURES, word_features
from wordbits.words.lexicon import Floats

# Both were chosen on the year before JUDGED_FROM.
HALF_LIFE_DAYS = 365  # the editor's taste drifts, so recent days count for more
PRIOR_DEVIATION = 6.0  # of each coefficient, around zero
JUDGED_FROM = date(2025, 5, 1)
PLOT = Path(__file__).parents[1] / "docs/images/calibration.png"
LEXICON = wordbits.load_lexicon("nyt")


class Choices:
    """Every day's choice. Words with the same word_features that were never used share one row."""

    def __init__(self, history: History) -> None:
        self.days = sorted(history.dated)
        answers = sorted(set(history.dated.values()))
        ids = LEXICON.indices(answers)
        others = np.delete(word_features(LEXICON), ids, axis=0)
        kinds, counts = np.unique(others, axis=0, return_counts=True)
        self.counts = np.concatenate([np.ones(len(ids)), counts])
        self.word_features = np.vstack([word_features(LEXICON)[ids], kinds])
        self.uses = np.zeros((len(self.days), len(self.word_features), len(editor.USE_FEATURES)))
        self.chosen = np.array([answers.index(history.dated[day]) for day in self.days])
        last_use: dict[int, date] = {}
        for i, day in enumerate(self.days):
            self.uses[i, list(last_use)] = editor.use_features(day, list(last_use.values()))
            last_use[self.chosen[i]] = day

    def fit(self, before: date, start: Floats) -> Floats:
        """Newton's method on the weighted, penalised log-likelihood, which is concave."""
        ages = np.array([(before - day).days for day in self.days if day < before])
        uses, chosen, weight = (
            self.uses[: len(ages)],
            self.chosen[: len(ages)],
            0.5 ** (ages / HALF_LIFE_DAYS),
        )
        observed = weight @ np.hstack(
            [self.word_features[chosen], uses[np.arange(len(ages)), chosen]]
        )
        fit, split, ridge = (
            start.copy(),
            len(WORD_FEATURES),
            np.eye(len(start)) / PRIOR_DEVIATION**2,
        )
        for _ in range(200):
            chances = self.counts * np.exp(self.word_features @ fit[:split] + uses @ fit[split:])
            chances /= chances.sum(axis=1, keepdims=True)
            means = np.hstack([chances @ self.word_features, (chances[:, None] @ uses)[:, 0]])
            mass = weight[:, None] * chances
            weighted = mass[..., None] * uses
            cross = self.word_features.T @ weighted.sum(axis=0)
            moments = np.block([
                [self.word_features.T * mass.sum(axis=0) @ self.word_features, cross],
                [cross.T, np.tensordot(weighted, uses, ([0, 1], [0, 1]))],
            ])  # fmt: skip
            curvature = moments - means.T * weight @ means + ridge
            step = np.linalg.solve(curvature, observed - weight @ means - ridge @ fit)
            fit += step / max(1, abs(step).max())
            if abs(step).max() < 1e-4:
                return fit
        raise ArithmeticError(f"the fit before {before} did not converge")


def fit_monthly(history: History) -> dict[str, dict[str, float]]:
    choices, fit, fits = Choices(history), np.zeros(len(editor.FEATURES)), {}
    months = [day for day in choices.days if day > EDITED_FROM and day.day == 1]
    for start in sorted({*months, choices.days[-1] + timedelta(days=1)}):
        fit = choices.fit(start, fit)
        fits[str(start)] = dict(zip(editor.FEATURES, fit.round(3).tolist(), strict=True))
    return fits


def judge(history: History) -> None:
    days = [day for day in sorted(history.dated) if day >= JUDGED_FROM]
    forecasts = np.array([editor.editor_weights(LEXICON, history.before(day)) for day in days])
    happened = forecasts[np.arange(len(days)), LEXICON.indices(history.dated[day] for day in days)]
    print(f"surprise from {days[0]} to {days[-1]}: {-np.log2(happened).mean():.3f} bits")

    edges = [0, 1e-6, 1e-5, 1e-4, 3e-4, 7e-4, 1.1e-3, 1.5e-3, 1]
    expected = np.histogram(forecasts, edges, weights=forecasts)[0]
    observed = np.histogram(happened, edges)[0]
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes, bands = figure.subplots(), np.arange(len(expected))
    axes.bar(
        bands - 0.2,
        expected,
        0.4,
        yerr=2 * expected**0.5,
        color="#C9B458",
        label="forecast, ± 2 s.d.",
    )
    axes.bar_label(axes.bar(bands + 0.2, observed, 0.4, color="#6AAA64", label="happened"))
    axes.set_xticks(bands, [f"{1e6 * edge:,.0f}+" for edge in edges[:-1]])
    axes.set(xlabel="a word's forecast chance on the day, in a million", ylabel="answers", ylim=0)
    axes.legend(loc="upper left")
    figure.savefig(PLOT, dpi=110)


def main(path: str) -> None:
    history = wordbits.read_history(path)
    fits = fit_monthly(history)
    rows = ",\n".join(f'"{start}": {json.dumps(fit)}' for start, fit in fits.items())
    editor.MODEL_FILE.write_text(f'{{"fitted_before": {{\n{rows}\n}}}}\n')
    print(max(fits), fits[max(fits)])
    judge(history)


if __name__ == "__main__":
    main(*sys.argv[1:2] or sys.exit(__doc__))
