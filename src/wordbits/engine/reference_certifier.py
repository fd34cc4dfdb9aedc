"""The Python twin of the native certifier. It claims whole parts, and never cuts one to a trap."""

from collections.abc import Sequence
from contextlib import suppress

from wordbits.engine.problem import DEFAULT_MEMORY, LOST, KeepGoing, Mode, Problem
from wordbits.engine.reference_search import ReferenceSearch, _Node, _StoppedError
from wordbits.engine.steps import NO_CLAIM, Step, step


class ReferenceCertifier(ReferenceSearch):
    """problem.py describes `steps`."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem, DEFAULT_MEMORY)
        self._claims: dict[object, int] = {}

    def steps(self, opening: Sequence[int], bound: int, ask: KeepGoing) -> bytes | None:
        self._way = self._way._replace(go_on=ask)
        with suppress(_StoppedError):
            return self._refute(self._root, (), opening, bound)
        return None

    def _prove(self, node: _Node, played: tuple[int, ...], bound: int) -> bytes:
        """The checker is at the node, and leaves it with the claim."""
        doubtful = (guess for floor, guess in self._ranked(node, self._way) if floor < bound)
        steps = b"".join(self._refute(node, played, [guess], bound) for guess in doubtful)
        return steps + step(Step.CLAIM, 0 if bound == LOST else bound)

    def _refute(
        self, node: _Node, played: tuple[int, ...], opening: Sequence[int], bound: int
    ) -> bytes:
        """Claims enough of the parts, the largest first, to bring the opening up to the bound."""
        if not self._way.go_on():
            raise _StoppedError
        total, parts, played = 0, [node], (*played, *opening)
        for guess in opening:
            total += sum(map(self._weight, parts))
            parts = [part for whole in parts for part in self._parts(whole, guess)]
        parts.sort(key=lambda part: -len(part.words))
        known = [self._claimed(part, played) for part in parts]
        total, steps = total + sum(known), b""
        for part, before in zip(parts, known, strict=True):
            if total >= bound:
                break
            wanted = LOST if bound == LOST else before + bound - total
            claim = min(wanted, self._solve(part, wanted, self._way)[0])
            if claim > before and (bound < LOST or claim == LOST):
                for guess in opening:
                    steps += step(Step.GUESS, guess) + step(Step.ENTER, int(part.words[0]))
                steps += self._prove(part, played, claim)
                steps += step(Step.CLAIM, NO_CLAIM) * (len(opening) - 1)
                self._claims[self._key(part, played)] = claim
                total += claim - before
        return steps

    def _claimed(self, node: _Node, played: tuple[int, ...]) -> int:
        """What the checker knows of a part: an earlier claim, or else the size rule."""
        by_size = self._trivial_floor(node, self._way) if node.left > 0 else LOST
        return self._claims.get(self._key(node, played), by_size)

    def _key(self, node: _Node, played: tuple[int, ...]) -> object:
        # In hard mode, the words and the guesses that were played settle the demands.
        return (
            node.words.tobytes(),
            node.left,
            self._problem.mode != Mode.NORMAL and frozenset(played),
        )
