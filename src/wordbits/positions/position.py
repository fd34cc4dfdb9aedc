"""The position: lexicon, prior, rules and the clues so far."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordbits.display.blocks import Note, Strong, Tiles, View
from wordbits.display.results import Drawable
from wordbits.engine import kernels
from wordbits.engine.reference import Codes, obeys
from wordbits.errors import IllegalGuessError, InputError, quoted
from wordbits.game.clues import Clue, split_clue
from wordbits.game.letters import Upper
from wordbits.game.patterns import Colours, Pattern, pattern_from_code
from wordbits.game.phrases import counted, words_left
from wordbits.game.rules import Rules, breach
from wordbits.positions.slips import ContradictionError, HardModeError, Slip, likely_slips
from wordbits.priors.familiar import familiar
from wordbits.priors.prior import Prior, uniform_weights
from wordbits.words.lexicon import Floats, Indices, Lexicon, frozen

_LIKELY_SHARE = 0.95
_STRONG_CHANCE = 0.05  # from which even a rare word is worth naming
_LEAST_HOPE = 0.1  # the chance of all other candidates, below which a blocked one is named
LONGEST_ODDS = 100  # against the likeliest candidate, at which a rare one is in the familiar pool


@dataclass(frozen=True)
class Likely:
    """A candidate, and its chance of being the answer."""

    word: str
    probability: float


@dataclass(frozen=True, eq=False, repr=False)
class Position(Drawable):
    """Immutable: `after` returns a new position. Make the first with `start`."""

    is_report = False

    lexicon: Lexicon
    prior: Prior
    rules: Rules
    clues: tuple[Clue, ...]
    candidate_ids: Indices = field(repr=False)
    first_prior: Prior | None = None  # if that ran out of candidates, and `uniform` took its place

    def __post_init__(self) -> None:
        frozen(self.candidate_ids)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.rules, self.clues))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Position, tuple(getattr(self, one.name) for one in fields(self))

    def _identity(self) -> tuple[object, ...]:
        return self.clues, self.rules, self.stated_prior, self.lexicon

    def after(self, guess: str, pattern: Colours | None = None) -> "Position":
        """The position after one more clue: `after("raise", "02000")` or `after("raise:02000")`."""
        word, colours = split_clue(guess) if pattern is None else (guess, pattern)
        try:
            clue = Clue(self._next_word(word), self._pattern(colours))
        except InputError as error:
            raise type(error)(f"clue {quoted(f'{word}:{colours}')}: {error}") from None
        for row, earlier in enumerate(self.clues, 1):
            if objection := self.rules.objection(clue.word, [earlier], self.lexicon.upper):
                slips = self._slips((*self.clues, clue))
                said = breach(self.rules, clue.word, self.clues, self.lexicon.upper) or ""
                raise HardModeError(clue, row, objection, slips, said)
        fitting = self.candidate_ids[self.codes(clue.word) == clue.pattern.code]
        return self._following(clue, fitting) if len(fitting) else self._widened(clue)

    def before(self) -> "Position":
        """The position before the last clue."""
        position = opening(self.lexicon, self.stated_prior, self.rules)
        for clue in self.clues[:-1]:
            position = position.after(clue.word, clue.pattern)
        return position

    def _widened(self, clue: Clue) -> "Position":
        clues = (*self.clues, clue)
        ids = self.fitting(np.arange(len(self.lexicon)), clues)
        if not len(ids):
            error = ContradictionError(clues, self._slips(clues))
            if typo := next(
                (one.word for one in clues if not self.lexicon.accepts(one.word)), None
            ):
                error.args = (f"{self.lexicon.describe_unknown(typo)}, and {error}",)
            raise error
        prior = Prior("uniform", uniform_weights(self.lexicon))
        return Position(self.lexicon, prior, self.rules, clues, ids, self.prior)

    def _slips(self, clues: tuple[Clue, ...]) -> list[Slip]:
        return likely_slips(self.lexicon, self.stated_prior.weights, self.rules, clues)

    def fitting(self, word_ids: Indices, clues: tuple[Clue, ...]) -> Indices:
        """Those of the words that fit the clues."""
        for clue in clues:
            word_ids = word_ids[self.codes(clue.word, word_ids) == clue.pattern.code]
        return word_ids

    def _following(self, clue: Clue, candidate_ids: Indices) -> "Position":
        clues = (*self.clues, clue)
        return Position(
            self.lexicon, self.prior, self.rules, clues, candidate_ids, self.first_prior
        )

    def _pattern(self, text: Colours) -> Pattern:
        pattern = Pattern(text)
        if len(pattern) != self.lexicon.length:
            raise InputError(f"the pattern has {len(pattern)} colours, not {self.lexicon.length}")
        return pattern

    def legal_guess(self, text: str) -> str:
        """The text as a word that may be played now; raises InputError if it may not.

        It need not be in the lexicon, since other sites allow other words.
        """
        word, upper = self._next_word(text), self.lexicon.upper
        if objection := self.rules.objection(word, self.clues, upper):
            raise IllegalGuessError(f"{self.rules.mode} mode forbids {upper(word)}: {objection}")
        return word

    def _next_word(self, text: str) -> str:
        if self.solved:
            winner = self.lexicon.upper(self.clues[-1].word)
            raise IllegalGuessError(f"the game was already won with {winner}")
        return self.lexicon.word(text)

    def codes(self, guess: str, word_ids: Indices | None = None) -> Codes:
        """The guess's pattern code against these words; by default, against the candidates."""
        letters = self.lexicon.letters[self.candidate_ids if word_ids is None else word_ids]
        row: Codes = kernels.patterns(self.lexicon.encode([guess]), letters)[0]
        return row

    def partition(self, guess: str) -> dict[Pattern, "Position"]:
        """The position that each possible pattern of a guess leads to."""
        word = self.legal_guess(guess)
        parts = {}
        for code, ids in group_by_code(self.codes(word), self.candidate_ids):
            pattern = pattern_from_code(code, self.lexicon.length)
            parts[pattern] = self._following(Clue(word, pattern), ids)
        return parts

    def part_sizes(self) -> Indices:
        """A row for each of `legal_guesses`: how many words each part has, padded with zeros."""
        letters, ones = self.lexicon.letters, np.ones(len(self.candidate_ids))
        sizes = kernels.parts(letters[self.legal_ids], letters[self.candidate_ids], ones)
        return sizes.astype(np.intp)

    @property
    def widened(self) -> bool:
        """Whether the prior ran out of candidates, so that every allowed word counts."""
        return self.first_prior is not None

    @property
    def stated_prior(self) -> Prior:
        """The one that the game began with."""
        return self.first_prior or self.prior

    @property
    def solved(self) -> bool:
        """Whether the last clue is a win."""
        return bool(self.clues) and self.clues[-1].pattern.is_win

    @property
    def guesses_left(self) -> int:
        """Until the limit."""
        return max(0, self.rules.max_guesses - len(self.clues))

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words of positive weight that fit every clue, in alphabetical order."""
        return self.spell(self.candidate_ids)

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """The allowed words that the rules let one play now."""
        return self.spell(self.legal_ids)

    def spell(self, word_ids: Indices) -> tuple[str, ...]:
        """The words with these indices in the lexicon."""
        return tuple(self.lexicon.words[i] for i in word_ids.tolist())

    @property
    def weight(self) -> float:
        """The prior's weight on all the candidates."""
        return float(self.prior.weights[self.candidate_ids].sum())

    @cached_property
    def probabilities(self) -> Floats:
        """Each candidate's chance of being the answer."""
        return frozen(self.prior.weights[self.candidate_ids] / self.weight)

    @property
    def is_even(self) -> bool:
        """Whether all the candidates are as likely as each other."""
        return bool(self.probabilities.min() == self.probabilities.max())

    def chance_of(self, word: str) -> float:
        """The probability that the word is the answer."""
        if word not in self.lexicon:
            return 0.0
        return float(self.probabilities[self.candidate_ids == self.lexicon.index(word)].sum())

    def win_probabilities(self, guess_ids: Indices) -> Floats:
        """`chance_of`, for many words by their indices."""
        chances = np.zeros(len(self.lexicon))
        chances[self.candidate_ids] = self.probabilities
        return chances[guess_ids]

    @cached_property
    def bits_left(self) -> float:
        """The entropy of the answer."""
        chances = self.probabilities[self.probabilities > 0]
        return abs(float((chances * np.log2(chances)).sum()))

    @cached_property
    def legal_ids(self) -> Indices:
        """The indices of `legal_guesses`."""
        letters, ids = self.lexicon.letters, np.arange(len(self.lexicon))
        if self.rules.strict:
            return frozen(self.fitting(ids, self.clues))
        for clue in self.rules.binding(self.clues):
            encoded = self.lexicon.encode([clue.word])[0]
            ids = ids[obeys(letters.take(ids, axis=0), encoded, clue.pattern.code)]
        return frozen(ids)

    @cached_property
    def likely_ids(self) -> Indices:
        """The fewest candidates that hold 95% of the chance, and any as likely as the last."""
        falling = -np.sort(-self.probabilities)
        least = falling[np.searchsorted(np.cumsum(falling), _LIKELY_SHARE)]
        return frozen(self.candidate_ids[self.probabilities >= least])

    @cached_property
    def everyday_ids(self) -> Indices:
        """The guesses that will not puzzle a player: familiar words, and strong candidates."""
        offered = self.offered
        everyday = familiar(self.lexicon) & offered
        chances = np.where(offered[self.candidate_ids], self.probabilities, -1)
        strong = chances >= _STRONG_CHANCE
        strong[chances.argmax()] |= not everyday[self.likely_ids].any()
        everyday[self.candidate_ids[strong]] = True
        ids = self.pool_ids[everyday[self.pool_ids]]
        return frozen(ids if len(ids) else self.pool_ids)

    @cached_property
    def offered(self) -> NDArray[np.bool_]:
        """For each allowed word, whether hints may name it: a blocked one only as a last hope."""
        offered = self.lexicon.may_offer.copy()
        is_last_hope = self.probabilities[offered[self.candidate_ids]].sum() < _LEAST_HOPE
        offered[self.candidate_ids] |= is_last_hope
        return frozen(offered)

    @cached_property
    def pool_ids(self) -> Indices:
        """What a strategy may guess. The search keeps to the same rule in later positions."""
        if self.rules.pool != "familiar":
            return self.candidate_ids if self.rules.pool == "candidates" else self.legal_ids
        allowed = familiar(self.lexicon).copy()
        weights = self.prior.weights[self.candidate_ids]
        allowed[self.candidate_ids[weights * LONGEST_ODDS >= weights.max()]] = True
        return frozen(self.legal_ids[allowed[self.legal_ids]])

    def likeliest(self, top: int) -> tuple[Likely, ...]:
        """So many candidates, the likeliest first."""
        order = np.argsort(-self.probabilities, kind="stable")[:top]
        words = self.spell(self.candidate_ids[order])
        return tuple(map(Likely, words, self.probabilities[order].tolist()))

    def named(self, top: int) -> tuple[Likely, ...]:
        """`likeliest`, for a reader. A blocked word is masked, and listed only if there is room."""
        is_blocked = ~self.lexicon.may_offer[self.candidate_ids]
        chosen = np.lexsort((-self.probabilities, is_blocked))[:top]
        chosen = chosen[np.argsort(-self.probabilities[chosen], kind="stable")]
        words = map(self.lexicon.masked, self.spell(self.candidate_ids[chosen]))
        return tuple(map(Likely, words, self.probabilities[chosen].tolist()))

    def gist(self) -> str:
        clues = " ".join(map(str, self.clues)) or "at the start"
        left = f"{counted(len(self.candidate_ids), 'candidate')}, {self.bits_left:.2f} bits"
        return f"{clues}: {left}; {self.lexicon.name} words, {self.prior.name} prior"

    def view(self, upper: Upper) -> View:
        count, named = len(self.candidate_ids), self.named(10)
        yield from (Tiles(clue.word, clue.pattern) for clue in self.clues)
        yield Strong(f"{words_left(len(self.likely_ids), count)}, {self.bits_left:.2f} bits left")
        yield ", ".join(upper(one.word) for one in named) + (", …" if count > len(named) else "")
        yield Note(self.rules.titled(f"{self.lexicon.name} words, {self.prior.name} prior"))


def group_by_code(codes: Codes, word_ids: Indices) -> list[tuple[int, Indices]]:
    """The words that share each pattern code, in the order of the codes."""
    order = np.argsort(codes, kind="stable")
    codes, word_ids = codes[order], word_ids[order]
    edges = [0, *(np.flatnonzero(codes[1:] != codes[:-1]) + 1).tolist(), len(codes)]
    return [(int(codes[a]), word_ids[a:b]) for a, b in pairwise(edges)]


def opening(lexicon: Lexicon, prior: Prior, rules: Rules) -> Position:
    """The position before any guess."""
    return Position(lexicon, prior, rules, (), np.flatnonzero(prior.weights))
