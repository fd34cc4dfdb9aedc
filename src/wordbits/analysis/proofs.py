"""Finds the best strategy by an objective, and proves it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from wordbits.analysis.games import opening_words
from wordbits.analysis.results import NOT_IN_JSON
from wordbits.analysis.trees import Tree
from wordbits.engine.problem import DEFAULT_MEMORY, FULL_WIDTH, LOST, Goal
from wordbits.errors import InputError
from wordbits.formats.trees import Lines, main_line
from wordbits.game.phrases import counted
from wordbits.game.rules import MOST_GUESSES
from wordbits.search.objective import NEVER_LOSE, Objective, objective_named
from wordbits.search.problems import total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle
from wordbits.state.drawable import Drawable
from wordbits.state.position import Position

_LEAST_SECONDS_FOR_ADVICE = 1.0


@dataclass(frozen=True, repr=False)
class Proof(Drawable):
    """Guesses are counted from the position on. A total is Σ weight × guesses, where
    whole-number weights count as they are, and equal or other weights are scaled to average 1."""

    feasible: bool | None  # None if stopped before that was known
    proven: bool
    guess: str | None  # a fixed opening's words are joined by commas
    total: float | None = None
    mean: float | None = None
    worst: int | None = None
    lower_bound: float | None = None  # by the mean only; equals the total once proven
    line: tuple[str, ...] = ()  # the play while each pattern is the commonest
    nodes: int = 0
    seconds: float = 0.0  # of search, without setting up
    lines: Lines = field(default_factory=dict, repr=False, metadata=NOT_IN_JSON)
    objective: str = "mean"
    wins: int | None = None  # the candidates that are won within K, or else within the limit
    win_probability: float | None = None  # their share of the weight
    enough: int | None = None  # where no strategy wins in time: a limit under which one does
    remarks: tuple[str, ...] = ()
    position: Position | None = field(default=None, compare=False, metadata=NOT_IN_JSON)

    @property
    def tree(self) -> Tree:
        assert self.position
        return Tree(self.position, self.lines, self.objective)


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C during `prove`. `proof` holds the best strategy so far, and the bounds."""

    def __init__(self, proof: Proof) -> None:
        super().__init__()
        self.proof = proof


def prove(
    position: Position,
    guess: str | Sequence[str] | None = None,
    memory: int = DEFAULT_MEMORY,
    give_up: float | None = None,
    objective: str = "mean",
) -> Proof:
    """The optimum of the position, or of a fixed opening in it. No stored result is used.

    `mean` and `worst` are over the strategies that never lose. After `give_up` seconds, the best
    that was found is returned, unproven.
    """
    if position.solved:
        raise InputError("the game is already won; there is nothing to prove")
    aim, opening = proof_objective(position, objective), opening_words(position, guess)
    unknown = Proof(None, False, ",".join(opening) or None, objective=str(aim), position=position)
    if not position.guesses_left:
        enough = _enough(position, opening, memory, 0)
        return replace(unknown, feasible=False, proven=True, enough=enough)
    root = _root(position, aim, opening, memory)
    began, unit = time.perf_counter(), total_unit(position)
    try:
        settle(root, 1, give_up)
    except KeyboardInterrupt:
        raise ProofInterrupted(_proof(root, unknown, began, unit)) from None
    proof = _proof(root, unknown, began, unit)
    if proof.feasible is False:
        del root  # its table makes room for the next
        with suppress(KeyboardInterrupt):  # the proof stands without this
            return replace(proof, enough=_enough(position, opening, memory, proof.seconds / 4))
    return proof


def _root(position: Position, aim: Objective, opening: Sequence[str], memory: int) -> Root:
    before = position.lexicon.indices(opening[:-1]).tolist()
    root = Root(position, aim, memory, before=before, ties=aim.goal == Goal.MEAN)
    if opening:
        root.guesses = [root.include(opening[-1])]
    return root


def _enough(position: Position, opening: Sequence[str], memory: int, seconds: float) -> int | None:
    """The lowest limit under which a strategy is found in a short time."""
    unlimited = replace(position, rules=replace(position.rules, limit=MOST_GUESSES))
    if not unlimited.guesses_left:
        return None
    root = _root(unlimited, Objective(LOST, Goal.WORST), opening, memory)
    root.least = position.guesses_left + 1
    deadline = time.monotonic() + max(seconds, _LEAST_SECONDS_FOR_ADVICE)
    for width in (1, 2, 4, 8, 24, FULL_WIDTH):
        guesses = root.shortlist(24 if width else None)
        root.evaluate_on_all_cores(guesses, 1, width, lambda _: None, deadline)
    return next((len(position.clues) + best.cost for best in root.best(1)), None)


def proof_objective(position: Position, name: str) -> Objective:
    objective = objective_named(name, NEVER_LOSE)
    if objective.within and position.guesses_left and not objective.turns_left(position):
        played = counted(len(position.clues), "guess has", "guesses have")
        raise InputError(f"{objective} counts from the start of the game, and {played} been made")
    return objective


def _proof(root: Root, proof: Proof, began: float, unit: float) -> Proof:
    proven, bound = root.settled, None
    if root.problem.goal == Goal.MEAN:
        lower = min(map(root.bound, root.guesses), default=LOST)
        if not proven and proof.guess is not None:
            lower = root.search.floor(root.guesses[0], root.before)
        bound = lower * unit if lower < LOST else None
    proof = replace(proof, proven=proven, lower_bound=bound, nodes=root.search.nodes)
    if root.solutions:
        played = root.tidy_best()[1] if proven else root.lines(root.best(1)[0])
        proof = _with_tree(proof, root, played, unit)
    elif proven:
        proof = replace(proof, feasible=False)
    return replace(proof, seconds=time.perf_counter() - began)


def _with_tree(proof: Proof, root: Root, played: list[list[int]], unit: float) -> Proof:
    lengths, weights = np.array(list(map(len, played))), root.problem.weights.astype(np.int64)
    lines = {root.words[line[-1]]: tuple(root.words[guess] for guess in line) for line in played}
    total, won = int(weights @ lengths), lengths <= root.problem.left
    return replace(
        proof,
        feasible=True,
        guess=proof.guess or root.words[played[0][0]],
        total=total * unit,
        mean=total / root.weight,
        worst=int(lengths.max()),
        line=main_line(lines),
        lines=dict(sorted(lines.items())),
        wins=int(won.sum()),
        win_probability=int(weights @ won) / root.weight,
    )
