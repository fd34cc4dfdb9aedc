"""How hard an answer is for typical players, beside the other answers."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from wordbits.display.blocks import Bar, Note, Strong, Table, View
from wordbits.display.results import Drawable
from wordbits.errors import InputError
from wordbits.game.letters import Upper, letters_of
from wordbits.game.phrases import chance, counted
from wordbits.positions.boards import one_board
from wordbits.positions.given_words import possible_answer
from wordbits.positions.position import Position
from wordbits.priors.players import MODEL_FILE, appeal, fitted_players
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews.crowd import PLAYERS, Typical, mean_of
from wordbits.words.frequencies import cached_floats
from wordbits.words.lexicon import Indices

_OTHERS, _GAMES_FOR_OTHERS = 200, 40_000  # answers that a word is set beside, and games in all
_PANEL = 12
_FAMILY_SIZES = {1: 4, 2: 12}  # by the number of blanks: from here on a family is a trap


@dataclass(frozen=True, repr=False)
class Difficulty(Drawable):
    """Every figure is an estimate, from the seeded games of simulated players."""

    word: str
    mean: float  # guesses from the position on; a loss counts as one more than the limit
    standard_error: float  # of the simulation alone
    loss_probability: float
    percentile: float  # among the answers that fit; 100 is the hardest
    typical: float  # the mean over those answers
    family: tuple[str, ...]  # look-alikes that make it a trap, if it has any
    shape: str | None  # what they share, as in -atch
    panel: tuple[str, ...]  # the players' favourite openers; none once a guess has been made
    players: int
    summary: str
    basis: str
    histogram: Mapping[str, float] = field(default_factory=dict)  # by guesses, and "lost"

    def view(self, upper: Upper) -> View:
        yield from (Strong(self.summary), f"The average answer takes {self.typical:.1f}.", "")
        most = max(self.histogram.values())
        rows = [(n, chance(x), Bar(x / most, 40)) for n, x in self.histogram.items() if x]
        yield from (Table([">guesses", ">players", ""], rows), "")
        if self.family:
            yield f"Words that look alike: {' '.join(map(upper, self.family))}"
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
    if not position.guesses_left:
        raise InputError("every guess has been used")
    lexicon, word = position.lexicon, possible_answer(position, answer)
    listed = position.fitting(np.flatnonzero(lexicon.is_answer), position.clues)
    ids = np.union1d(listed, [lexicon.index(word)])
    crowd, own = Typical(position), lexicon.index(word)
    histogram, others = crowd.histogram(own), _means_of(listed, crowd, position)
    mean, (shape, family) = mean_of(histogram), _family(position, ids, word)
    rivals = np.array([x for other, x in others.items() if other != own])
    percentile = float(50 + 50 * np.sign(mean - rivals).mean()) if len(rivals) else 50.0
    spread = float(histogram @ (np.arange(1, len(histogram) + 1) - mean) ** 2) ** 0.5
    favourites = np.argsort(-appeal(lexicon, fitted_players().opener))
    names = [*map(str, range(1, len(histogram))), "lost"]
    return Difficulty(
        word,
        mean,
        crowd.explained * spread / PLAYERS**0.5,
        float(histogram[-1]),
        percentile,
        float(np.mean(list(others.values()) or [mean])),
        family,
        shape,
        ()
        if position.clues
        else position.spell(favourites[lexicon.may_offer[favourites]][:_PANEL]),
        PLAYERS,
        _summary(lexicon.upper(word), mean, percentile, lexicon.upper(shape or ""), len(family)),
        f"The {PLAYERS:,} players are simulated, with habits that were fitted to real games in "
        f"English. A loss counts as {len(histogram)}. The word is set beside "
        f"{counted(len(others), 'answer')} of the {lexicon.name} list.",
        dict(zip(names, histogram.tolist(), strict=True)),
    )


def _means_of(listed: Indices, crowd: Typical, position: Position) -> dict[int, float]:
    """Of an even sample of the listed answers."""
    sample = listed[:: 1 + len(listed) // _OTHERS].tolist()
    players = min(PLAYERS, _GAMES_FOR_OTHERS // max(1, len(sample)))

    def simulate() -> list[float]:
        return [mean_of(crowd.histogram(answer, players)) for answer in sample]

    if position.clues:
        return dict(zip(sample, simulate(), strict=True))
    game = f"{position.lexicon} {position.lexicon.digest} {position.guesses_left}".encode()
    name = f"difficulty-2-{hashlib.sha256(game + MODEL_FILE.read_bytes()).hexdigest()[:16]}"
    return dict(zip(sample, cached_floats(name, len(sample), simulate).tolist(), strict=True))


def _family(position: Position, ids: Indices, word: str) -> tuple[str | None, tuple[str, ...]]:
    same = position.lexicon.letters[ids] == position.lexicon.encode([word])
    tiles = letters_of(word)
    for blanks, least in _FAMILY_SIZES.items():
        shapes = combinations(range(len(tiles)), blanks)
        members = {free: np.delete(same, free, axis=1).all(axis=1) for free in shapes}
        free = max(members, key=lambda one: members[one].sum())
        if members[free].sum() >= least and blanks < len(tiles) - 1:
            shape = "".join("-" if i in free else letter for i, letter in enumerate(tiles))
            return shape, tuple(map(position.lexicon.masked, position.spell(ids[members[free]])))
    return None, ()


def _summary(word: str, mean: float, percentile: float, shape: str, relatives: int) -> str:
    side, share = ("harder", percentile) if percentile >= 50 else ("easier", 100 - percentile)
    said = f"{word} is {side} than {min(99, round(share))}% of answers."
    if shape and percentile >= 50:
        said += f" {relatives} answers fit {shape.replace('-', '_')}."
    return f"{said} Typical players take {mean:.1f} guesses."
