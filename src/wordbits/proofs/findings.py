"""Turns what a search has found, finished or not, into a tree and its bounds."""

import time
from dataclasses import replace
from math import ceil, inf

from wordbits.engine.problem import FULL_WIDTH, LOST, Goal, KeepGoing
from wordbits.game.lines import main_line
from wordbits.proofs.proof import Proof
from wordbits.search.objective import lengths_of
from wordbits.search.problems import total_unit
from wordbits.search.root import Root

_GRACE_SECONDS = 0.5  # to read the best tree out of the table, once time is up

_Lines = list[list[int]]


def with_findings(proof: Proof, root: Root, go_on: KeepGoing) -> Proof:
    """`go_on` says whether there is still time to choose among equally good trees."""
    proof = replace(proof, nodes=root.search.nodes)
    if not root.solutions and (root.is_proven or _least_cost(root, proof) >= LOST):
        return replace(proof, proven=True, feasible=False)
    searched = _searched_lines(root, go_on)
    if root.is_proven and searched:
        return _as_proven(_with_tree(proof, root, searched), root)
    greedy = root.search.greedy_lines(root.guesses[0], root.before)
    best = min(filter(None, (searched, greedy)), key=lambda lines: _score(root, lines))
    tree = _with_tree(proof, root, best)
    bounded = _with_bounds(tree, root)
    if (bounded.least_worst or 0) > root.position.guesses_left:
        return replace(proof, proven=True, feasible=False)
    return _as_proven(tree, root) if _meets_its_bound(bounded, root) else bounded


def _as_proven(proof: Proof, root: Root) -> Proof:
    proof = replace(proof, proven=True)
    return proof if root.objective.is_target else replace(proof, lower_bound=proof.total, gap=0)


def _meets_its_bound(proof: Proof, root: Root) -> bool:
    if root.problem.goal == Goal.WORST:
        return proof.worst == proof.least_worst
    if root.problem.goal == Goal.LOSSES:
        return proof.win_probability == proof.most_win_probability
    return proof.gap == 0


def _searched_lines(root: Root, go_on: KeepGoing) -> _Lines | None:
    if not root.solutions:
        return None
    if root.is_proven:
        root.break_tie(go_on=go_on)
        if lines := root.search.lines(root.best(1)[0].guess, FULL_WIDTH, root.before, True, go_on):
            return lines
    (best,) = root.best(1)
    until = time.monotonic() + (inf if root.is_proven else _GRACE_SECONDS)
    return root.search.lines(
        best.guess, best.width, root.before, False, lambda: time.monotonic() < until
    )


def _score(root: Root, lines: _Lines) -> tuple[float, ...]:
    value = root.objective.value("", lengths_of(lines), root.problem.weights, root.position)
    return *root.objective.score(value), value.expected_guesses


def _with_tree(proof: Proof, root: Root, found: _Lines) -> Proof:
    position, aim = root.position, root.objective
    lines = {root.words[x[-1]]: tuple(root.words[guess] for guess in x) for x in found}
    lengths, weights = lengths_of(found), root.problem.weights
    won = lengths <= aim.turns_left(position)
    return replace(
        proof,
        feasible=True if won.all() or aim.allows_losses else None,
        guess=proof.guess or root.words[found[0][0]],
        total=int(lengths @ weights) * total_unit(position),
        mean=int(lengths @ weights) / int(weights.sum()),
        worst=int(lengths.max()),
        line=main_line(lines),
        lines=dict(sorted(lines.items())),
        wins=int(won.sum()),
        win_probability=int(weights[won].sum()) / int(weights.sum()),
        achieved=aim.achieved(lengths, weights, position),
    )


def _least_cost(root: Root, proof: Proof) -> int:
    floor = root.search.floor(root.guesses[0], root.before) if proof.is_fixed else 0
    return max(floor, min(map(root.bound, root.guesses), default=LOST))


def _with_bounds(proof: Proof, root: Root) -> Proof:
    """What no strategy can beat: by the total, and by the objective if that is another."""
    least, weight = _least_cost(root, proof), int(root.problem.weights.sum())
    lowest = root.lowest_floor if root.objective.is_target else least
    if root.problem.goal == Goal.WORST:
        mean_floor = ceil(lowest / weight)  # no strategy's worst case is below its mean
        proof = replace(proof, least_worst=max(least, mean_floor))
    elif root.problem.goal == Goal.LOSSES:
        proof = replace(proof, most_win_probability=(weight - least) / weight)
    bound = lowest * total_unit(root.position)
    # A tree that loses games is no upper bound on those that win them all.
    gap = max(0, proof.total - bound) if proof.total and proof.feasible else None
    return replace(proof, lower_bound=bound, least_mean=lowest / weight, gap=gap)
