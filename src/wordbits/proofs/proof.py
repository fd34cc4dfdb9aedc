"""What a proof found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wordbits.display.blocks import Note, View
from wordbits.display.results import Drawable, internal
from wordbits.game.letters import Upper
from wordbits.game.lines import Lines
from wordbits.game.phrases import counted
from wordbits.positions.position import Position
from wordbits.proofs.tree import Tree


@dataclass(frozen=True, repr=False)
class Proof(Drawable):
    """Guesses are counted from the position on. A total is Σ weight × guesses, where
    whole-number weights count as they are, and equal or other weights are scaled to average 1."""

    feasible: bool | None  # None if stopped before that was known; the tree then loses some games
    proven: bool
    guess: str | None  # a fixed opening's words are joined by commas
    total: float | None = None
    mean: float | None = None
    worst: int | None = None
    lower_bound: float | None = None  # on the total; once proven, it is given by the mean only
    line: tuple[str, ...] = ()  # the play while each pattern is the commonest
    nodes: int = 0
    seconds: float = 0.0  # of search, without setting up
    lines: Lines = field(default_factory=dict, repr=False, metadata={"json": None})
    objective: str = "mean"
    wins: int | None = None  # the candidates that are won within K, or else within the limit
    win_probability: float | None = None  # their share of the weight
    enough: int | None = None  # where no strategy wins in time: a limit under which one does
    remarks: tuple[str, ...] = ()
    position: Position = internal()
    achieved: str = ""  # under `worst` or `within:K`: the result, in words
    strategy: Mapping[str, Any] | None = None  # if a web client asks: the tree, as in a JSON tree
    is_fixed: bool = internal(False)  # whether the opening was given
    gap: float | None = None  # the total less the lower bound
    least_worst: int | None = None  # if stopped under `worst`: no strategy needs fewer guesses
    most_win_probability: float | None = None  # if stopped under `within:K`: none wins more
    certificate: str | None = None  # the file that was written

    @property
    def tree(self) -> Tree:
        """The strategy that was found."""
        return Tree(self.position, self.lines, self.objective)

    def gist(self) -> str:
        if not self.mean:
            return "proven: no strategy wins in time" if self.proven else "stopped"
        status = "proven" if self.proven else "not proven"
        return f"{self.guess}, {status}: mean {self.mean:.4f}, worst {self.worst}"

    def view(self, upper: Upper) -> View:
        word, limit = upper(self.guess or "").replace(",", " "), self.position.rules.max_guesses
        if self.feasible is False:
            subject = f"no strategy that plays {word}" if word else "no strategy"
            yield f"Proven: {subject} wins every game within {counted(limit, 'guess', 'guesses')}."
            if self.enough:
                doubt = "; fewer may too" if self.enough > limit + 1 else ""
                yield f"{self.enough} would do (--max-guesses {self.enough}){doubt}."
        elif self.total and self.mean:
            total = f"total {self.total}, " if self.position.is_even else ""
            figures = f"{total}mean {self.mean:.4f}, worst {self.worst}"
            if self.proven:
                claim = f"perfect play after {word}" if self.is_fixed else f"{word} is best"
                yield f"Proven: {claim}: {self.achieved or figures}."
            else:
                yield f"Stopped early. The best so far is {word}: {self.achieved or figures}."
            if self.achieved:
                yield f"This tree has {figures}; another may have a lower mean."
            if not self.proven:
                yield from self._what_is_open()
            if self.line:
                yield "Main line: " + " ".join(map(upper, self.line))
        else:
            yield "Stopped before any strategy was found."
        if self.certificate:
            yield f"Wrote the certificate {self.certificate}; docs/certificates.md shows its check."
        yield Note(f"{counted(self.nodes, 'node')} in {self.seconds:.2f} s")

    def _what_is_open(self) -> View:
        total, mean, bound = self.total or 1, self.mean or 0, self.lower_bound or 0
        if self.feasible is None:
            lost = f"{len(self.lines) - (self.wins or 0):,} of {len(self.lines):,} games"
            limit = counted(self.position.rules.max_guesses, "guess", "guesses")
            yield f"It takes more than {limit} in {lost}. None that always wins was found yet."
        if self.least_worst:
            yield f"No strategy is sure to win in fewer than {self.least_worst} guesses."
        elif self.most_win_probability:
            gap = self.most_win_probability - (self.win_probability or 0)
            most = f"{self.most_win_probability:.2%}"
            yield f"No strategy's chance is above {most}, so the gap is {100 * gap:.2f} points."
        elif bound:
            least, gap = mean * bound / total, mean * (self.gap or 0) / total
            if self.position.is_even and self.lines:
                claim = f"No total is below {bound} (mean {least:.4f})"
                yield f"{claim}, so the gap is {self.gap} guesses ({gap:.4f} a game)."
            else:
                yield f"No mean is below {least:.4f}, so the gap is {gap:.4f} guesses a game."

    def drawing(self, upper: Upper) -> View:
        yield from self.view(upper)
        yield from self.tree.largest_branches(upper) if self.lines else ()


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C during `prove`. `proof` holds the best strategy so far, and the bounds."""

    def __init__(self, proof: Proof) -> None:
        super().__init__()
        self.proof = proof
