"""How hard an answer is for a plain player: one who opens with a common word, and from then on
plays some listed answer that fits, leaning to those with common letters."""

import hashlib
import random
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from wordbits.display.blocks import Note, Strong, View
from wordbits.display.results import Drawable
from wordbits.engine.lockstep import play_in_lockstep
from wordbits.errors import InputError
from wordbits.game.letters import Upper, letters_of
from wordbits.game.phrases import counted
from wordbits.positions.boards import one_board
from wordbits.positions.given_words import possible_answer
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.words.frequencies import cached_floats
from wordbits.words.lexicon import Floats, Indices, Letters

PANEL = "adieu audio arise crane house least raise slate stare train irate about"
_PLAYERS, _MOST_GAMES = 144, 500_000
_ROUND = len(PANEL.split())  # players, who have an opener each
_LEANING = 2
_FAMILY_SIZES = {1: 4, 2: 12}  # by the number of blanks: from here on a family is a trap


@dataclass(frozen=True, repr=False)
class Difficulty(Drawable):
    """Every figure is an estimate, from seeded games."""

    word: str
    mean: float  # guesses from the position on; a lost game is played to its end
    standard_error: float
    loss_probability: float
    percentile: float  # among the answers that fit; 100 is the hardest
    typical: float  # the mean over those answers
    family: tuple[str, ...]  # look-alikes that make it a trap, if it has any
    shape: str | None  # what they share, as in -atch
    panel: tuple[str, ...]  # the openers; none once a guess has been made
    players: int
    summary: str
    basis: str

    def view(self, upper: Upper) -> View:
        yield Strong(self.summary)
        yield (
            f"Mean ~{self.mean:.2f} ± {self.standard_error:.2f}, against {self.typical:.2f} for "
            f"all answers; {self.loss_probability:.0%} of its games were lost."
        )
        if self.family:
            yield f"Its family: {' '.join(map(upper, self.family))}"
        yield Note(self.basis)


def respond(game: GameSettings, _: EngineSettings, word: str | None) -> Difficulty:
    """Of an answer, or of that of a past day."""
    if not (word := word or game.answer_of_the_day):
        game.refuse_the_day()
        raise InputError("give an answer, or the --date of a past puzzle")
    return difficulty(game.position, word)


def difficulty(position: Position, answer: str) -> Difficulty:
    """It goes by the answer list alone, so the prior and the day do not bear on it."""
    if (position := one_board(position)).solved:
        raise InputError("the game is already won")
    lexicon, word = position.lexicon, possible_answer(position, answer)
    listed = position.fitting(np.flatnonzero(lexicon.is_answer), position.clues)
    ids = np.union1d(listed, [lexicon.index(word)])
    panel, own = _panel(position), int(np.searchsorted(ids, lexicon.index(word)))
    players = max(1, min(_PLAYERS, _MOST_GAMES // len(ids)) // _ROUND) * _ROUND

    def simulate() -> list[float]:
        counts = _simulated(lexicon.letters[ids], lexicon.encode(panel), players)
        lost = counts > position.guesses_left
        return list(np.r_[counts.mean(axis=0), counts.std(axis=0), lost.mean(axis=0)])

    if position.clues or len(ids) > len(listed):
        figures = np.array(simulate())
    else:
        game = hashlib.sha256(f"{lexicon.digest} {position.guesses_left}".encode()).hexdigest()
        figures = cached_floats(f"difficulty-1-{game[:16]}", 3 * len(ids), simulate)
    means, spreads, risks = figures.reshape(3, -1)
    mean, (shape, family) = float(means[own]), _family(position, ids, word)
    easier = (means < mean).sum() + ((means == mean).sum() - 1) / 2
    percentile = float(100 * easier / (len(ids) - 1)) if len(ids) > 1 else 50.0
    start = f"open with one of {', '.join(map(lexicon.upper, panel))}, and then " if panel else ""
    return Difficulty(
        word,
        mean,
        float(spreads[own] / players**0.5),
        float(risks[own]),
        percentile,
        float(means.mean()),
        family,
        shape,
        panel,
        players,
        _summary(lexicon.upper(word), mean, percentile, lexicon.upper(shape or ""), len(family)),
        f"Estimated from {players} players, who {start}play some listed answer that fits, "
        f"leaning to common letters; set beside {counted(len(ids), 'answer')} of {lexicon.name}.",
    )


def _panel(position: Position) -> tuple[str, ...]:
    """Where the English openers are not allowed, seeded answers with no repeated letter."""
    lexicon = position.lexicon
    if position.clues:
        return ()
    if all(word in lexicon for word in PANEL.split()):
        return tuple(PANEL.split())
    varied = [word for word in lexicon.answers if len(set(letters_of(word))) == lexicon.length]
    varied = varied or list(lexicon.answers)
    return tuple(sorted(random.Random(0).sample(varied, min(_ROUND, len(varied)))))


def _simulated(answers: Letters, openers: Letters, players: int) -> Indices:
    """The guesses of each player (rows) for each answer."""
    appeal, generator = _LEANING * _appeal(answers), random.Random(0)

    def noise() -> Floats:  # np.random would add a megabyte to the site
        draws = np.frombuffer(generator.randbytes(4 * _ROUND * len(answers)), "<u4")
        return np.asarray(-np.log(-np.log((draws + 0.5) / 2**32))).reshape(_ROUND, -1)

    # With Gumbel noise, a word is picked with a chance in proportion to e^appeal.
    tastes = (appeal + noise() for _ in range(players // _ROUND))
    return np.vstack([_round(answers, openers, np.argsort(-one)) for one in tastes])


def _round(answers: Letters, openers: Letters, orders: Indices) -> Indices:
    """All the games of some players at once. Each plays the first word in its order that fits."""
    (players, count), hidden = orders.shape, orders.ravel()
    player, guesses = np.repeat(np.arange(players), count), np.zeros(orders.shape, dtype=np.intp)

    def choose(turn: int, games: Indices) -> Indices:
        return count + player[games] % len(openers) if len(openers) and not turn else hidden[games]

    for games, _ in play_in_lockstep(np.vstack([answers, openers]), hidden, player, choose):
        guesses[player[games], hidden[games]] += 1
    return guesses


def _appeal(answers: Letters) -> Floats:
    """How common each word's different letters are among these words, in standard deviations."""
    letters = np.sort(answers, axis=1)
    is_new = np.diff(letters.astype(np.int32), axis=1, prepend=-1) != 0
    common = (np.bincount(letters[is_new])[letters] * is_new).sum(axis=1)
    return np.asarray((common - common.mean()) / (common.std() or 1))


def _family(position: Position, ids: Indices, word: str) -> tuple[str | None, tuple[str, ...]]:
    same = position.lexicon.letters[ids] == position.lexicon.encode([word])
    tiles = letters_of(word)
    for blanks, least in _FAMILY_SIZES.items():
        shapes = combinations(range(len(tiles)), blanks)
        members = {free: np.delete(same, free, axis=1).all(axis=1) for free in shapes}
        free = max(members, key=lambda one: members[one].sum())
        if members[free].sum() >= least and blanks < len(tiles) - 1:
            shape = "".join("-" if i in free else letter for i, letter in enumerate(tiles))
            return shape, position.spell(ids[members[free]])
    return None, ()


def _summary(word: str, mean: float, percentile: float, shape: str, relatives: int) -> str:
    side, share = ("harder", percentile) if percentile >= 50 else ("easier", 100 - percentile)
    trap = (
        f"; {relatives} answers fit {shape.replace('-', '_')}" if shape and percentile >= 50 else ""
    )
    place = f"{side} than {min(99, round(share))}% of answers"
    return f"{word} is {place}, at about {mean:.1f} guesses for a plain player{trap}."
