"""Many simulated players, all playing one answer at once. priors/players.py has their tastes."""

import random

import numpy as np

from wordbits.engine import kernels
from wordbits.engine.reference import paired_patterns
from wordbits.engine.workers import check_cancelled
from wordbits.positions.position import Position
from wordbits.priors.players import Players, appeal, letters_held, vocabulary
from wordbits.words.lexicon import Floats, Indices

_SHARING_AN_OPENER = 4  # players; the first turn is the slowest
_IN_MIND, _TEST_WORDS = 12, 150  # words that fit, and words to test them with


class Simulation:
    """A player picks a word that fits every clue. While several do, they may play a test word.

    The state of the games is two arrays of pairs: a game, and a word that still fits in it.
    """

    def __init__(self, position: Position, players: Players) -> None:
        self._position, self._testing, lexicon = position, players.testing, position.lexicon
        self._known = vocabulary(lexicon)
        self._fitting = position.fitting(self._known, position.clues)
        self._opener, self._later = appeal(lexicon, players.opener), appeal(lexicon, players.later)
        self._columns = np.ascontiguousarray(lexicon.letters.T)
        bits = np.uint32(1) << np.minimum(self._columns, 31).astype(np.uint32)
        self._letter_bits = np.bitwise_or.reduce(bits * (self._columns < 32))  # of the first 32
        self._random = random.Random()

    def histogram(self, answer: int, players: int, seed: int = 0) -> Floats:
        """The shares who win with each guess that is left, and then the share who lose."""
        self._random.seed(seed << 32 | answer)
        left, wins = self._position.guesses_left, list[int]()
        guesses, games, words = self._first_turn(answer, players // _SHARING_AN_OPENER)
        copies = _SHARING_AN_OPENER
        while len(wins) < left and len(guesses) and check_cancelled():
            going = guesses != answer
            wins.append(copies * (len(going) - going.sum()))
            games, words = self._still_fitting(games, words, guesses, answer, is_sifted=copies > 1)
            games = (np.cumsum(going) - 1)[games]
            guesses = self._choose(games, words, len(wins), copies) if len(games) else games
            if copies > 1:
                games = (games + going.sum() * np.arange(copies)[:, None]).ravel()
                words, copies = np.tile(words, copies), 1
        counts = np.array([*wins, *[0] * (left - len(wins)), len(guesses)])
        return np.asarray(counts / counts.sum())

    def _still_fitting(
        self, games: Indices, words: Indices, guesses: Indices, answer: int, is_sifted: bool
    ) -> tuple[Indices, Indices]:
        """The pairs of the games that go on. The first turn's have been sifted already."""
        # Most words go for having a grey letter, which is far quicker to see than their pattern.
        grey = self._letter_bits[guesses] & ~self._letter_bits[answer]
        fits = (guesses != answer)[games] & ((self._letter_bits[words] & grey[games]) == 0)
        games, words = games[fits], words[fits]
        if is_sifted:
            return games, words
        played = self._columns.take(guesses, axis=1)
        colours = paired_patterns(played, self._columns[:, [answer]])
        codes = paired_patterns(played.take(games, axis=1), self._columns.take(words, axis=1))
        fits = codes == colours[games]
        return games[fits], words[fits]

    def _first_turn(self, answer: int, count: int) -> tuple[Indices, Indices, Indices]:
        """The guesses, and the pairs that they leave."""
        ids = np.sort(np.append(self._fitting[self._fitting != answer], answer))
        letters = self._position.lexicon.letters
        if self._position.clues:
            guesses = self._choose(np.repeat(np.arange(count), len(ids)), np.tile(ids, count), 0)
        else:  # evenly spread, which makes the figures steadier
            steps = (np.arange(count) + self._uniform(count)) / count
            guesses = ids[_drawn(self._opener[ids], steps)]
        codes = kernels.patterns(letters[guesses], letters[ids])
        games, places = np.divmod(np.flatnonzero(codes == codes[:, ids == answer]), len(ids))
        return guesses, games, ids[places]

    def _choose(
        self, games: Indices, words: Indices, turns_played: int, copies: int = 1
    ) -> Indices:
        """A guess for each game, and then for each copy of them all."""
        weights, count = self._later[words], games[-1] + 1
        weights = weights / np.bincount(games, weights)[games]
        # Each game's weights sum to 1, so game g owns the stretch from g to g + 1.
        ends, last = np.cumsum(weights), np.cumsum(np.bincount(games)) - 1

        def fitting_words(which: Indices, each: int) -> Indices:
            which = which % count
            places = np.searchsorted(ends, which + self._uniform(each, len(which)))
            return np.asarray(words[np.minimum(places, last[which])])

        guesses = fitting_words(np.arange(count * copies), 1)[0]
        if turns_played + 1 < self._position.guesses_left:
            turn = len(self._position.clues) + turns_played + 1
            odds = np.exp(self._testing["readiness"] + self._testing["per_turn"] * (turn - 2))
            chance_of_a_miss = np.tile(1 - np.bincount(games, weights**2), copies)
            testers = np.flatnonzero(
                self._uniform(len(guesses)) < chance_of_a_miss * odds / (1 + odds)
            )
            guesses[testers] = self._test_words(fitting_words(testers, _IN_MIND))
        return np.asarray(guesses)

    def _test_words(self, in_mind: Indices) -> Indices:
        """For each column of words that fit: a word with letters that about half of them have."""
        lexicon = self._position.lexicon
        ideas = self._known[_drawn(self._later[self._known], self._uniform(_TEST_WORDS))]
        held, *fitting = (
            letters_held(lexicon.letters[ids], len(lexicon.signs)) for ids in (ideas, *in_mind)
        )
        shares = np.mean(fitting, axis=0)
        worth = np.einsum("gl,wl", shares * (1 - shares), held.astype(np.float64))
        # With Gumbel noise, the highest is picked with odds of e^score.
        noise = -np.log(-np.log(self._uniform(*worth.shape)))
        return np.asarray(ideas[(np.exp(self._testing["care"]) * worth + noise).argmax(axis=1)])

    def _uniform(self, *shape: int) -> Floats:  # np.random would add a megabyte to the site
        draws = np.frombuffer(self._random.randbytes(4 * int(np.prod(shape))), "<u4")
        return np.asarray((draws + 0.5) / 2**32).reshape(shape)


def _drawn(weights: Floats, uniform: Floats) -> Indices:
    ends = np.cumsum(weights)
    return np.asarray(np.searchsorted(ends, uniform * ends[-1]))
