"""Seeded agents, and a judge that knows only the rules."""

import random
from functools import cache

from brute_force import brute_force

from wordbits import Episode
from wordbits.engine.problem import STOP


def sloppy_reply(position, generator):
    """Mostly a word that fits; sometimes any word, or nonsense."""
    odds = generator.random()
    if odds < 0.1:
        return "no idea"
    return generator.choice(position.lexicon.words if odds < 0.3 else position.candidates)


def played(position, answer, reply, illegal="turn"):
    episode = Episode(position, answer, illegal)
    while not episode.done:
        episode.step(reply(episode.position))
    return episode


def fixed_agent(seed):
    """Its reply depends on the position alone, so its true mean is that over all the answers."""

    def reply(position):
        place = (seed, list(map(str, position.clues)), position.guesses_left)
        return sloppy_reply(position, random.Random(repr(place)))

    return reply


@cache
def true_values(position):
    """The guesses to go after each legal guess, where a loss counts as one past the limit."""
    weights = dict(zip(position.candidates, position.probabilities.tolist(), strict=True))
    words, rules = position.legal_guesses, position.rules
    return brute_force(words, weights, rules, STOP, position.guesses_left)
