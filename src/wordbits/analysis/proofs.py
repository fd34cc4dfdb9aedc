"""Finds the strategy with the fewest expected guesses that never loses, and proves it."""

import time
from dataclasses import dataclass, field

from wordbits.analysis.games import listed_guess
from wordbits.analysis.results import NOT_IN_JSON
from wordbits.engine.problem import DEFAULT_MEMORY, LOST
from wordbits.errors import InputError
from wordbits.formats.trees import Lines, main_line
from wordbits.search.objective import NEVER_LOSE
from wordbits.search.problems import total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle
from wordbits.state.position import Position


@dataclass(frozen=True)
class Proof:
    """Guesses are counted from the position on. A total is Σ weight × guesses, where
    whole-number weights count as they are, and equal or other weights are scaled to average 1."""

    feasible: bool | None  # None if stopped before that was known
    proven: bool
    guess: str | None
    total: float | None = None
    mean: float | None = None
    worst: int | None = None
    lower_bound: float | None = None  # equals the total once proven
    line: tuple[str, ...] = ()  # the play while each pattern is the commonest
    nodes: int = 0
    seconds: float = 0.0  # of search, without setting up
    lines: Lines = field(default_factory=dict, repr=False, metadata=NOT_IN_JSON)


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C during `prove`. `proof` holds the best strategy so far, and the bounds."""

    def __init__(self, proof: Proof) -> None:
        super().__init__()
        self.proof = proof


def prove(
    position: Position,
    guess: str | None = None,
    *,
    memory: int = DEFAULT_MEMORY,
    give_up: float | None = None,
) -> Proof:
    """The optimum of the position, or of one guess in it. No stored result is used.

    After `give_up` seconds, the best that was found is returned, unproven.
    """
    if position.solved:
        raise InputError("the game is already won; there is nothing to prove")
    word = None if guess is None else listed_guess(position, guess)
    if not position.guesses_left:
        return Proof(feasible=False, proven=True, guess=word)
    root = Root(position, NEVER_LOSE, memory)
    if word is not None:
        root.guesses = [root.include(word)]
    began, unit = time.perf_counter(), total_unit(position)
    try:
        settle(root, 1, give_up)
    except KeyboardInterrupt:
        raise ProofInterrupted(_proof(root, word, began, unit)) from None
    return _proof(root, word, began, unit)


def _proof(root: Root, word: str | None, began: float, unit: float) -> Proof:
    seconds, nodes, proven = time.perf_counter() - began, root.search.nodes, root.settled
    lower = min((root.lower[guess] for guess in root.guesses), default=LOST)
    if not proven and word is not None:
        lower = root.search.floor(root.guesses[0])
    if not root.solutions:
        feasible, bound = (False, None) if proven else (None, lower * unit)
        return Proof(feasible, proven, word, lower_bound=bound, nodes=nodes, seconds=seconds)
    (best,) = root.best(1)
    played = root.lines(best)
    total = sum(w * len(x) for w, x in zip(root.problem.weights.tolist(), played, strict=True))
    lines = {root.words[line[-1]]: tuple(root.words[guess] for guess in line) for line in played}
    return Proof(
        feasible=True,
        proven=proven,
        guess=root.words[best.guess],
        total=total * unit,
        mean=total / root.weight,
        worst=max(map(len, played)),
        lower_bound=lower * unit,
        line=main_line(lines),
        nodes=nodes,
        seconds=seconds,
        lines=dict(sorted(lines.items())),
    )
