"""Ranks the guesses against the adversary, by the shortest win that each can force."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from wordbits.game.phrases import counted
from wordbits.positions.adversary import has_lost_target, reply, words_left_by
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.search.adversary import ForcedWins
from wordbits.search.rounds import WORK
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.ranking import Ranking

_BUDGET, _FOR_ANOTHER_WORD = 10 * WORK, WORK // 4
_OTHERS = 4  # everyday words that are listed after the best


def adversary_ranking(position: Position, seconds: float | None) -> Ranking:
    """If the target is out of reach, it plays to end the game."""
    work = _BUDGET + int(1e9 * (seconds or 0))
    ranking = AdversaryRanking(position, work)
    if ranking.listed or not (target := position.rules.target):
        return ranking
    word = position.lexicon.upper(target)
    cause = (
        f"The game can no longer end on {word}"
        if ranking.is_proven
        else f"We found no way to {word}"
    )
    ranking = AdversaryRanking(replace(position, rules=replace(position.rules, target=None)), work)
    ranking.promise = f"{cause}, so this just ends it."
    return ranking


class AdversaryRanking(Ranking):
    """Its list is empty if no win was found."""

    def __init__(self, position: Position, work: int) -> None:
        super().__init__(Boards((position,)), [])
        self._position, self._wins = position, ForcedWins(position)
        words, self.is_proven = self._wins.shortest(position, work)
        if not words:
            return
        certainty = Certainty.BEST if self.is_proven else Certainty.BOUND
        best = self._valuation(words[0], certainty, len(words))
        others = map(self.value, islice((x for x in self._tightest() if x != best.word), _OTHERS))
        found = (one for one in others if one.certainty > Certainty.ESTIMATE)
        self.listed = sorted([best, *found], key=lambda one: one.expected_guesses)
        ending = f" on {position.lexicon.upper(words[-1])}" if position.rules.target else ""
        taken = counted(round(self.best.expected_guesses), "guess", "guesses")
        self.promise = f"Follow the hints, and you win{ending} in {taken}, counting this one."
        if self.best.expected_guesses > position.guesses_left:
            self.promise = (
                f"The hints need {taken} to end the game{ending}, which is past the limit."
            )

    def _tightest(self) -> Iterator[str]:
        """Everyday words that keep the target, those that leave the fewest first."""
        position, ids = self._position, self._position.everyday_ids
        left = words_left_by(position, ids)
        order = np.argsort(left, kind="stable")
        words = position.spell(ids[order[left[order] < len(position.candidate_ids)]])
        return (word for word in words if not has_lost_target(reply(position, word)))

    def value(self, word: str) -> Valuation:
        if known := self._listed(word):
            return known
        if (after := reply(self._position, word)).solved:
            return Valuation(word, Certainty.EXACT, 1)
        words, is_proven = self._wins.shortest(after, _FOR_ANOTHER_WORD)
        if not words:  # it loses the target
            return Valuation(word, Certainty.ESTIMATE, after.rules.max_guesses, 1)
        certainty = Certainty.EXACT if is_proven else Certainty.BOUND
        return self._valuation(word, certainty, 1 + len(words))

    def _valuation(self, word: str, certainty: Certainty, guesses: int) -> Valuation:
        return Valuation(word, certainty, guesses, float(guesses > self._position.guesses_left))

    @cached_property
    def everyday(self) -> Valuation:
        """Only one that wins as soon."""
        equals = (x for x in self.listed if x.expected_guesses == self.best.expected_guesses)
        return next((one for one in equals if self._is_everyday(one.word)), self.best)
