"""Ranks first guesses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from wordbits import progress
from wordbits.display.blocks import Table, Tip, View
from wordbits.display.results import Drawable, flat_rows, internal
from wordbits.engine import kernels
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.engine.workers import spread
from wordbits.errors import InputError, WordbitsError, check_top, quoted
from wordbits.game.letters import Upper
from wordbits.positions.boards import one_board
from wordbits.positions.position import Position, group_by_code
from wordbits.proofs.prove import proof_objective
from wordbits.search.objective import NEVER_LOSE, Objective
from wordbits.search.problems import integer_weights, total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle
from wordbits.strategies.base import score_contenders, score_guesses
from wordbits.words.lexicon import Floats, Indices

MEASURES = ("entropy", "two-step", "exact")
TWO_STEP_SHORTLIST = 100


@dataclass(frozen=True)
class Opener:
    """A first guess, or a fixed pair, and its score."""

    word: str  # a pair's words are joined by a comma
    score: float  # bits; or by `exact`, the proven total, worst case or wins
    bits_left: float  # what the scored guesses leave, on average
    mean: float | None = None  # by `exact`, under the objective `mean`; and by `estimate`
    win_probability: float | None = None  # likewise, under `within:K`


@dataclass(frozen=True, repr=False)
class Openers(Drawable):
    """First guesses, the best first. Its rows are the `openers`."""

    by: str
    bits_left: float  # before any guess
    considered: int  # how many guesses were scored in this way
    openers: tuple[Opener, ...]
    proven: bool = True  # whether no other can be better
    objective: str | None = None  # by `exact`
    remarks: tuple[str, ...] = ()
    score_heading: str = internal("bits")  # empty if the score would tell a reader little
    below: int | None = internal()  # the total that all of them beat
    shown: int | None = internal()  # how many a view lists, if not all

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return flat_rows(self.openers)

    def gist(self) -> str:
        return f"by {self.by}: {' '.join(one.word for one in self.openers[:5])}"

    def view(self, upper: Upper) -> View:
        if not self.openers:
            yield self._why_none()
            return
        if self.by == "estimate":
            yield from self._for_several_boards(upper)
            return
        first, is_exact = self.openers[0], self.by == "exact"
        columns: dict[str, Callable[[Opener], str]] = {}
        if self.score_heading:
            columns[self.score_heading] = lambda x: (
                f"{round(x.score, 2)}" if is_exact else f"{x.score:.4f}"
            )
        if not is_exact:
            columns["bits left"] = lambda x: f"{x.bits_left:.4f}"
        if first.mean is not None:
            columns["mean"] = lambda x: f"{x.mean:.4f}"
        if first.win_probability is not None:
            columns["chance"] = lambda x: f"{x.win_probability:.2%}"
        rows = [
            (rank, upper(x.word).replace(",", " "), *(cell(x) for cell in columns.values()))
            for rank, x in enumerate(self.openers[: self.shown], 1)
        ]
        yield Table([">", "opener", *(f">{heading}" for heading in columns)], rows)
        if self.by == "two-step":
            yield (
                f"\nOf {self.bits_left:.2f} bits, the best two guesses leave {first.bits_left:.2f} "
                "on average. A third guess is sure to win only when none are left, which keeps "
                f"the mean above 3. Tried: the {self.considered} best openers by entropy."
            )
        elif not self.proven:
            yield f"\nThe best of the {self.considered:,} pairs tried; --all tries every pair."
        elif is_exact or "," in first.word:
            kind = "pairs" if "," in first.word else "openers"
            yield f"\nProven: no other of the {self.considered:,} {kind} does better."
        else:
            yield Tip("\nBits look only one guess ahead; --by exact counts whole games.")
        if "," not in first.word:
            yield Tip("The best few differ very little. 'wordbits coach' says which to play.")

    def _for_several_boards(self, upper: Upper) -> View:
        words = (upper(x.word).replace(",", " ") for x in self.openers)
        rows = [
            (n, x, f"{y.mean:.3f}")
            for n, (x, y) in enumerate(zip(words, self.openers, strict=True), 1)
        ]
        yield Table([">", "opening", ">guesses in all"], rows)
        yield (
            "\nPlay these whatever the colours, and then follow the hints. The figures are "
            f"estimates, and these are the best of {self.considered:,} openings tried."
        )
        yield Tip("--pool familiar keeps to everyday words, and --with WORD starts with your own.")

    def drawing(self, upper: Upper) -> View:
        return replace(self, shown=50).view(upper)

    def _why_none(self) -> str:
        if self.below:
            return f"Proven: no opener has a total below {self.below}."
        if self.proven:
            return "Proven: no opener wins every game within the limit."
        return f"None of the {self.considered:,} pairs tried wins every game within the limit."


def openers(
    position: Position,
    by: str = "entropy",
    top: int = 10,
    objective: str = "mean",
    memory: int = DEFAULT_MEMORY,
) -> Openers:
    """By `entropy`; by `two-step`, the bits of a guess and its best follow-ups; or by `exact`."""
    check_top(top)
    position = one_board(position)
    if by not in MEASURES:
        raise InputError(f"cannot rank by {quoted(by)}; choose {', '.join(MEASURES)}")
    if by == "exact":
        return _by_exact(position, proof_objective(position, objective), top, memory)
    if objective != "mean":
        raise InputError(f"an objective is for ranking by exact, not by {by}")
    scores = score_guesses(position)
    order = scores.order(top if by == "entropy" else max(top, TWO_STEP_SHORTLIST), -scores.bits)
    words, bits = position.spell(scores.guess_ids[order]), scores.bits[order]
    if by == "two-step":
        with progress.task("Trying second guesses", len(words)) as advance:
            for i, more in enumerate(spread(lambda word: second_step(position, word), words)):
                bits[i] += more
                advance(1)
    best = sorted(zip(words, bits.tolist(), strict=True), key=lambda pair: -round(pair[1], 9))
    rows = [Opener(word, score, max(0.0, position.bits_left - score)) for word, score in best]
    considered = len(scores.bits) if by == "entropy" else len(words)
    return Openers(
        by, position.bits_left, considered, tuple(rows[:top]), considered == len(scores.bits)
    )


def _by_exact(position: Position, objective: Objective, top: int, memory: int) -> Openers:
    root = Root(position, objective, memory, dominated=True)
    settle(root, top)
    if not root.is_proven:
        raise WordbitsError("the search stopped before the ranking was proven")
    totals = [(solution.cost, root.words[solution.guess]) for solution in root.best(top)]
    return exact_openers(position, totals, objective)


def exact_openers(
    position: Position, costs: list[tuple[int, str]], objective: Objective = NEVER_LOSE
) -> Openers:
    """From the search's cost of each opener, or of each pair."""
    unit, openings = total_unit(position), [word.split(",") for _, word in costs]
    firsts = score_guesses(position, position.lexicon.indices(words[0] for words in openings))
    rows, weight = [], int(integer_weights(position).sum())
    for (cost, word), (first, *more), bits in zip(costs, openings, firsts.bits, strict=True):
        if more:
            bits += bits_after(position, first, position.lexicon.indices(more))[0]
        left = max(0.0, position.bits_left - float(bits))
        rows.append(Opener(word, bits_left=left, **objective.opener_figures(cost, weight, unit)))
    # Under uneven weights a total tells a reader little, so its mean or its chance stands alone.
    has_share = bool(rows) and (rows[0].mean, rows[0].win_probability) != (None, None)
    heading = "" if has_share and not position.is_even else objective.score_heading
    ranked = Openers("exact", position.bits_left, len(position.pool_ids), tuple(rows))
    return replace(ranked, objective=str(objective), score_heading=heading)


def bits_after(position: Position, first: str, guess_ids: Indices) -> Floats:
    """What each guess adds to the first, when it is played whatever that shows."""
    letters, weights = position.lexicon.letters, position.prior.weights
    guesses, bits = letters[guess_ids], np.zeros(len(guess_ids))
    for _, ids in group_by_code(position.codes(first), position.candidate_ids):
        if len(ids) > 1:
            weight = weights[ids].sum()
            bits += weight * kernels.scores(guesses, letters[ids], weights[ids] / weight)[0]
    return bits / position.weight


def second_step(position: Position, opener: str) -> float:
    """The bits of the most informative reply to each pattern, on average."""
    parts = [part for part in position.partition(opener).values() if len(part.candidate_ids) > 1]
    gains = (part.weight * float(score_contenders(part, 1).bits.max()) for part in parts)
    return sum(gains) / position.weight
