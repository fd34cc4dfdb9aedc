"""The `frequency` prior, sampled for a chart."""

from dataclasses import dataclass

import numpy as np

from wordbits.priors.prior import frequency_weights
from wordbits.words.frequencies import frequencies
from wordbits.words.lexicon import Lexicon

_POINTS = 200


@dataclass(frozen=True)
class Point:
    rank: int  # 1 is the commonest
    word: str
    weight: float


@dataclass(frozen=True)
class Sigmoid:
    points: tuple[Point, ...]


def sample_sigmoid(lexicon: Lexicon, centre: int | None, width: float | None) -> Sigmoid:
    weights = frequency_weights(lexicon, centre, width)
    order = np.argsort(-frequencies(lexicon), kind="stable")
    ranks = np.unique(np.linspace(0, len(order) - 1, _POINTS).astype(int)).tolist()
    return Sigmoid(
        tuple(Point(r + 1, lexicon.words[order[r]], float(weights[order[r]])) for r in ranks)
    )
