"""Writes the argument for a proof's lower bound, which checker/check.cpp can check."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordbits import progress
from wordbits.engine.problem import LOST, KeepGoing, Problem
from wordbits.engine.search import open_certifier
from wordbits.engine.steps import Step, subset_step
from wordbits.errors import InputError
from wordbits.formats.certificates import LONGEST_WORD, MOST_MEASURES, MOST_TURNS, header
from wordbits.positions.position import Position
from wordbits.proofs.proof import Proof
from wordbits.search.objective import NEVER_LOSE, Objective
from wordbits.search.problems import integer_weights
from wordbits.search.root import Root
from wordbits.store.files import check_output, write_atomically

_MEASURED_FROM = 500  # answers; with fewer, the checker is quick without measured sets
_COMMON, _MOST_COMMON_TRAITS = 0.15, 32
_FEWEST, _MOST = 1 / 64, 0.9  # shares of the answers, between which a set is worth measuring


def check_covered(
    position: Position, objective: Objective, opening: Sequence[str], path: Path
) -> None:
    """Refuse what the checker has no rules for, and a file that could not be written."""
    check_output(path)
    lexicon, rules = position.lexicon, position.rules
    if objective.allows_losses:
        cause = f"{objective}; it covers the objectives mean and worst"
    elif rules.strict:
        cause = "strict mode; it covers normal and hard mode"
    elif rules.pool != "all":
        cause = f"the pool {rules.pool}; it is about every allowed guess"
    elif lexicon.length > LONGEST_WORD:
        cause = f"words of more than {LONGEST_WORD} letters"
    elif any(len(x) != lexicon.length for x in (*lexicon.words, *(y.word for y in position.clues))):
        cause = "letters that take several code points"
    elif max(len(position.clues), len(opening)) > MOST_TURNS:
        cause = f"more than {MOST_TURNS} clues or fixed guesses"
    elif not _has_whole_weights(position):
        cause = "weights that are not whole numbers, or that add up to more than 2^30"
    else:
        return
    raise InputError(f"a certificate does not cover {cause}")


def _has_whole_weights(position: Position) -> bool:
    given = position.prior.weights[position.candidate_ids]
    return position.is_even or bool((integer_weights(position) == given).all())


def certified(
    proof: Proof,
    root: Root | None,
    opening: Sequence[str],
    path: Path,
    memory: int,
    go_on: KeepGoing,
) -> Proof:
    """Writes the certificate of a finished proof, unless it is stopped. There is no `root` where
    no guesses are left."""
    position, turns = proof.position, proof.position.guesses_left
    bound = int(proof.total or LOST)
    if not go_on():
        return proof
    if root and root.objective.is_target:
        # A worst case is the shortest if no strategy wins in one guess fewer.
        turns, bound = proof.worst - 1 if proof.worst else turns, LOST
        root = _with_turns(position, turns, memory) if turns else None
    steps = _steps(root, opening, bound, go_on) if root else b""
    if steps is None:
        return proof
    claim = header(
        position.rules.mode,
        position.rules.max_guesses - position.guesses_left + turns,
        position.clues,
        position.lexicon.words,
        dict(zip(position.candidates, integer_weights(position).tolist(), strict=True)),
        opening,
        None if bound == LOST else bound,
    )
    try:
        write_atomically(path, claim + steps)
    except OSError as error:  # the proof stands without it
        return replace(proof, remarks=(f"{path} could not be written: {error.strerror}",))
    return replace(proof, certificate=str(path))


def write_lists(position: Position, certificate: str) -> str:
    """Writes the words as the checker needs them, and gives the command that runs it."""
    paths = [f"{certificate}.guesses.txt", f"{certificate}.answers.txt"]
    for path, words in zip(paths, (position.lexicon.words, position.candidates), strict=True):
        write_atomically(Path(path), "".join(f"{word}\n" for word in words).encode())
    return shlex.join(["./check", *paths, certificate])


def _with_turns(position: Position, turns: int, memory: int) -> Root:
    rules = replace(position.rules, limit=len(position.clues) + turns)
    return Root(replace(position, rules=rules), NEVER_LOSE, memory)


def _steps(root: Root, opening: Sequence[str], bound: int, go_on: KeepGoing) -> bytes | None:
    """Those that show every first guess, or the opening, to cost `bound`. None if stopped."""
    position, certifier = root.position, open_certifier(root.problem, root.search)
    if opening:
        return certifier.steps(position.lexicon.indices(opening).tolist(), bound, go_on)
    # The best guesses need the strongest claims, which the rest can then use too.
    guesses = list(dict.fromkeys(root.guesses + position.legal_ids.tolist()))
    steps = [_measures(root.problem)] if bound < LOST else []
    for done, guess in enumerate(guesses, 1):
        if (more := certifier.steps([guess], bound, go_on)) is None:
            return None
        steps.append(more)
        progress.report("Writing the certificate", done, len(guesses))
    return b"".join(steps)


def _measures(problem: Problem) -> bytes:
    """The checker skips a guess that has too little reach even in a measured set around a part.

    Most parts lie within the answers that share a trait or two, such as having no E.
    """
    answers = problem.letters[problem.candidates]
    if len(answers) < _MEASURED_FROM:
        return b""
    letters = np.unique(answers)
    placed = _worth_measuring([column == letter for column in answers.T for letter in letters])
    having = [(answers == letter).any(axis=1) for letter in letters]
    traits = _worth_measuring(having + [~one for one in having])
    common = [one for one in traits if one.mean() > _COMMON][:_MOST_COMMON_TRAITS]
    paired = _worth_measuring([one & other for one, other in combinations(common, 2)])
    sets = sorted(placed + traits + paired, key=np.count_nonzero)  # the smallest rule out most
    sets = sets[:MOST_MEASURES]
    return b"".join(subset_step(Step.MEASURE, np.flatnonzero(one).tolist()) for one in sets)


def _worth_measuring(sets: list[NDArray[np.bool_]]) -> list[NDArray[np.bool_]]:
    """The most even splits come first."""
    useful = (one for one in sets if _FEWEST < one.mean() < _MOST)
    return sorted(useful, key=lambda one: abs(one.mean() - 0.5))
