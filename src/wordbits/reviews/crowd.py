"""How typical players do on an answer, and how many of them a game beat. They are simulated."""

from dataclasses import dataclass

import numpy as np

from wordbits.display.results import internal
from wordbits.game.phrases import chance
from wordbits.positions.position import Position
from wordbits.priors.players import Players, fitted_players
from wordbits.reviews.simulation import Simulation
from wordbits.words.lexicon import BUNDLED, Floats

PLAYERS = 1000


@dataclass(frozen=True)
class Crowd:
    """Simulated players, on the answer of a game."""

    mean: float  # guesses, where a loss counts as one more than the limit
    beaten: float  # the share who took longer; 0 for a game that was not won
    summary: str = internal("")


class Typical:
    """The simulated players of a position. On the daily puzzle, their results are drawn towards a
    real crowd's, since the word explains only a part of how people do."""

    def __init__(self, position: Position, players: Players | None = None) -> None:
        players = players or fitted_players()
        self._simulation = Simulation(position, players)
        is_daily = position.lexicon.name in BUNDLED and not position.clues
        self.explained = players.explained if is_daily else 1
        turns = np.minimum(np.arange(len(players.unexplained)), position.guesses_left)
        self._others = np.bincount(turns, players.unexplained, position.guesses_left + 1)

    def histogram(self, answer: int, players: int = PLAYERS) -> Floats:
        """The shares who win with each guess that is left, and then the share who lose."""
        simulated = self._simulation.histogram(answer, players)
        others = (1 - self.explained) * self._others / self._others.sum()
        return np.asarray(self.explained * simulated + others)


def mean_of(histogram: Floats) -> float:
    """A loss counts as one guess more than the limit."""
    return float(histogram @ np.arange(1, len(histogram) + 1))


def crowd_beside(position: Position, answer: str, taken: int | None) -> Crowd:
    """`taken` is the number of guesses of a game that was won."""
    histogram = Typical(position).histogram(position.lexicon.index(answer))
    mean, beaten = mean_of(histogram), float(histogram[taken:].sum()) if taken else 0.0
    guesses = "more guesses from there" if position.clues else "guesses"
    said = f"Typical players (simulated) take {mean:.1f} {guesses} on this word."
    if not taken:
        said += f" Of those, {chance(histogram[-1])} lose."
    else:
        said += f" You beat {chance(beaten)} of them, and tied with {chance(histogram[taken - 1])}."
    return Crowd(mean, beaten, summary=said)
