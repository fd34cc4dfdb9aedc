"""Finds the strategy with the fewest expected guesses that never loses, and proves it."""

import time
from dataclasses import dataclass, field

from wordbits import progress
from wordbits.analysis.games import listed_guess
from wordbits.analysis.results import NOT_IN_JSON
from wordbits.analysis.trees import Lines, main_line
from wordbits.engine.problem import DEFAULT_MEMORY, LOST
from wordbits.errors import InputError
from wordbits.game.letters import shout
from wordbits.position import Position
from wordbits.strategies.contest import EXACT, Contest


@dataclass(frozen=True)
class Proof:
    """Guesses are counted from the position on. With weights, a total is a weighted sum."""

    feasible: bool | None  # None if stopped before that was known
    proven: bool
    guess: str | None
    total: int | None = None
    mean: float | None = None
    worst: int | None = None
    lower_bound: int | None = None  # equals the total once proven
    line: tuple[str, ...] = ()  # the play while each pattern is the commonest
    nodes: int = 0
    seconds: float = 0.0  # of search, without setting up
    lines: Lines = field(default_factory=dict, repr=False, metadata=NOT_IN_JSON)


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C during `prove`. `proof` holds the best strategy so far, and the bounds."""

    def __init__(self, proof: Proof) -> None:
        super().__init__()
        self.proof = proof


def prove(position: Position, guess: str | None = None, *, memory: int = DEFAULT_MEMORY) -> Proof:
    """The optimum of the position, or of one guess in it. No stored result is used."""
    if position.solved:
        raise InputError("the game is already won; there is nothing to prove")
    word = None if guess is None else listed_guess(position, guess)
    if not position.guesses_left:
        return Proof(feasible=False, proven=True, guess=word)
    contest = Contest(position, LOST, memory)
    if word is not None:
        contest.field = [contest.admit(word)]
    began = time.perf_counter()
    try:
        settle(contest, 1)
    except KeyboardInterrupt:
        raise ProofInterrupted(_proof(contest, word, began, proven=False)) from None
    return _proof(contest, word, began, proven=True)


def settle(contest: Contest, top: int) -> None:
    """Prove the best `top`. A narrow search first finds a total for the rest to beat."""
    guesses = contest.field

    def watch(done: int) -> None:
        best = "".join(
            f", best {shout(contest.spell(e.guess))} {e.cost}" for e in contest.leaders(1)
        )
        progress.report(f"Proving: {done:,} of {len(guesses):,} guesses{best}", done, len(guesses))

    if len(guesses) == 1:
        contest.race(guesses, top, 1)
    else:
        contest.race_on_all_cores(guesses[: 4 * top + 20], top, 4, lambda _: watch(0))
    leaders = [entry.guess for entry in contest.leaders(top)]
    contest.race_on_all_cores(list(dict.fromkeys(leaders + guesses)), top, EXACT, watch)
    progress.report("Proving", 1, 1)


def _proof(contest: Contest, word: str | None, began: float, proven: bool) -> Proof:
    seconds, nodes = time.perf_counter() - began, contest.search.nodes
    lower = min((contest.lower[guess] for guess in contest.field), default=LOST)
    if not proven and word is not None:
        lower = contest.search.floor(contest.field[0])
    if not contest.entries:
        bound = None if proven else lower
        return Proof(
            False if proven else None, proven, word, lower_bound=bound, nodes=nodes, seconds=seconds
        )
    (best,) = contest.leaders(1)
    played = contest.lines(best)
    total = sum(w * len(x) for w, x in zip(contest.problem.weights.tolist(), played, strict=True))
    lines = {contest.spell(line[-1]): tuple(map(contest.spell, line)) for line in played}
    return Proof(
        feasible=True,
        proven=proven,
        guess=contest.spell(best.guess),
        total=total,
        mean=total / contest.weight,
        worst=max(map(len, played)),
        lower_bound=lower,
        line=main_line(lines),
        nodes=nodes,
        seconds=seconds,
        lines=dict(sorted(lines.items())),
    )
