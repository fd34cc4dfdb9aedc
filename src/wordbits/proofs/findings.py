"""Turns what a search has found, finished or not, into a tree and its bounds."""

import time
from dataclasses import replace
from math import ceil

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
        proof = _with_tree(replace(proof, proven=True), root, searched)
        return proof if root.objective.is_target else replace(proof, lower_bound=proof.total, gap=0)
    greedy = root.search.greedy_lines(root.guesses[0], root.before)
    best = min(filter(None, (searched, greedy)), key=lambda lines: _score(root, lines))
    return _with_bounds(_with_tree(proof, root, best), root)


def _searched_lines(root: Root, go_on: KeepGoing) -> _Lines | None:
    if not root.solutions:
        return None
    if root.is_proven:
        root.break_tie(go_on=go_on)
        if lines := root.search.lines(root.best(1)[0].guess, FULL_WIDTH, root.before, True, go_on):
            return lines
    (best,), until = root.best(1), time.monotonic() + _GRACE_SECONDS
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
    least, weights = _least_cost(root, proof), root.problem.weights
    lowest = root.lowest_floor if root.objective.is_target else least
    if root.problem.goal == Goal.WORST:
        mean_floor = ceil(lowest / weights.sum())  # no strategy's worst case is below its mean
        proof = replace(proof, least_worst=max(least, mean_floor))
    elif root.problem.goal == Goal.LOSSES:
        proof = replace(proof, most_win_probability=1 - least / int(weights.sum()))
    bound = lowest * total_unit(root.position)
    return replace(proof, lower_bound=bound, gap=max(0, (proof.total or 0) - bound))
