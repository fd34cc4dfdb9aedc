"""The `editor` prior: a word's weight is exp(the sum of its features × their coefficients).

scripts/fit_editor.py fits the coefficients. A day uses the last fit that saw only earlier days.
The shares of off-list words and of repeats then follow the history that the user has.
"""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache, partial
from pathlib import Path

import numpy as np

from wordbits.game.calendar import EDITED_FROM, REPEATS_FROM, puzzle_number
from wordbits.priors.drift import followed_share
from wordbits.priors.history import Known
from wordbits.priors.word_features import WORD_FEATURES, word_features
from wordbits.words.lexicon import Floats, Lexicon

MODEL_FILE = Path(__file__).with_name("editor.json")
USE_FEATURES = (
    "used",  # it has been an answer
    "used_since_repeats",  # the same, on a day when repeats had begun
    "time_since_use",  # on such a day: how long ago, from -3 (yesterday) to 2 (the first puzzle)
)
FEATURES = WORD_FEATURES + USE_FEATURES
Coefficients = Mapping[str, float]

# Before there was an editor, the original list was played in an order fixed at random.
_UNEDITED = dict.fromkeys(FEATURES, 0.0) | {"original": 12.0, "used": -8.0}


@cache
def _fits() -> dict[str, Coefficients]:
    return dict(json.loads(MODEL_FILE.read_text())["fitted_before"])


def coefficients_for(day: date) -> Coefficients:
    """Those of the last fit that saw only earlier days."""
    earlier = [start for start in _fits() if start <= str(day)]
    return _fits()[max(earlier)] if earlier else _UNEDITED


def use_features(day: date, uses: Sequence[date]) -> Floats:
    """One row for each date on which a word was last used."""
    # As a share of the game's whole life, so that the feature stays in range as years go by.
    age = np.array([(day - use).days for use in uses]) / max(1, puzzle_number(day))
    repeats = np.full(len(uses), float(day >= REPEATS_FROM))
    return np.column_stack([np.ones(len(uses)), repeats, repeats * (5 * age - 3)])


def appeal_of(lexicon: Lexicon, fit: Coefficients) -> Floats:
    """How much the editor likes each allowed word, whether or not it has been used."""
    return _weigh(word_features(lexicon), [fit[name] for name in WORD_FEATURES])


def editor_weights(lexicon: Lexicon, known: Known, fit: Coefficients | None = None) -> Floats:
    """Each allowed word's probability of being the answer on `known.day`."""
    fit, appeal = fit or coefficients_for(known.day), partial(appeal_of, lexicon)

    def discount(uses: Sequence[date]) -> Floats:
        return _weigh(use_features(known.day, uses), [fit[name] for name in USE_FEATURES])

    # For each word: the chance that it is unused, and its expected discount over the other cases.
    unused, used = np.ones(len(lexicon)), np.zeros(len(lexicon))
    dated = {word: use for word, use in known.last_use.items() if word in lexicon}
    ids = lexicon.indices(dated)
    unused[ids], used[ids] = 0, discount(list(dated.values()))
    if known.undated:
        ids = np.flatnonzero(lexicon.among(known.undated))
        unused[ids], used[ids] = 0, discount(known.undated_days or [known.day]).mean()
    for edited in (False, True):
        if days := [day for day in known.missing_days if (day >= EDITED_FROM) == edited]:
            drawn = _chance_drawn(appeal(fit if edited else _UNEDITED), unused, len(days))
            unused, used = unused - drawn, used + drawn * discount(days).mean()
    fresh, repeated = appeal(fit) * unused, appeal(fit) * used
    weights = (
        fresh + repeated if known.day < EDITED_FROM else _following(lexicon, known, fresh, repeated)
    )
    return np.asarray(weights / weights.sum())


def _following(lexicon: Lexicon, known: Known, fresh: Floats, repeated: Floats) -> Floats:
    """With the shares of off-list words and of repeats brought up to the user's history."""
    listed = word_features(lexicon)[:, WORD_FEATURES.index("original")] > 0
    firsts = lexicon.indices(word for word, again in known.recent if not again and word in lexicon)
    fresh = _mixed(fresh * ~listed, fresh * listed, (~listed[firsts]).tolist())
    return _mixed(repeated, fresh, [again for _, again in known.recent])


def _mixed(these: Floats, others: Floats, happened: list[bool]) -> Floats:
    """The two added up to the same total, with the first at the share that the days support."""
    total = these.sum() + others.sum()
    if not (happened and 1e-12 < (fitted := these.sum() / total) < 1 - 1e-12):
        return these + others
    share = followed_share(fitted, happened)
    return np.asarray(these * (share / fitted) + others * ((1 - share) / (1 - fitted)))


def _weigh(features: Floats, coefficients: list[float]) -> Floats:
    return np.asarray(np.exp(np.einsum("ij,j", features, coefficients)))


def _chance_drawn(appeal: Floats, unused: Floats, draws: int) -> Floats:
    """Each word's chance of being among so many unseen answers, drawn without replacement."""
    # The chance is unused × (1 - exp(-rate × appeal)), at the rate that makes these sum to `draws`.
    rate, target = 0.0, min(draws, 0.9 * unused.sum())
    for _ in range(12):  # Newton's method, which climbs to the root of a concave function
        remaining = unused * np.exp(-rate * appeal)
        rate += (target - (unused - remaining).sum()) / max((remaining * appeal).sum(), 1e-300)
    return np.asarray(unused * -np.expm1(-rate * appeal))
