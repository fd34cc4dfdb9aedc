"""The `frequency` prior, sampled for a chart."""

from dataclasses import dataclass

import numpy as np

from wordbits.priors.prior import frequency_weights
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.words.frequencies import frequencies

_POINTS = 200


@dataclass(frozen=True)
class Point:
    """A word and its weight."""

    rank: int  # 1 is the commonest
    word: str
    weight: float


@dataclass(frozen=True)
class Sigmoid:
    """Evenly spaced words, the commonest first."""

    points: tuple[Point, ...]


def respond(game: GameSettings, _: EngineSettings) -> Sigmoid:
    """At the centre and the width that were given."""
    weights = frequency_weights(lexicon := game.word_list, game.sigmoid_centre, game.sigmoid_width)
    order = np.argsort(-frequencies(lexicon), kind="stable")
    ranks = np.unique(np.linspace(0, len(order) - 1, _POINTS).astype(int)).tolist()
    points = (Point(r + 1, lexicon.words[order[r]], float(weights[order[r]])) for r in ranks)
    return Sigmoid(tuple(one for one in points if not lexicon.is_blocked(one.word)))
