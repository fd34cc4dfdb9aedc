"""What a proof found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wordbits.display.blocks import Note, View
from wordbits.display.results import Drawable, internal
from wordbits.game.letters import Upper
from wordbits.game.lines import Lines, losses_text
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
    gap: float | None = None  # the total less the lower bound, if the tree wins every game
    least_worst: int | None = None  # if stopped under `worst`: no strategy needs fewer guesses
    most_win_probability: float | None = None  # if stopped under `within:K`: none wins more
    certificate: str | None = None  # the file that was written
    least_mean: float | None = internal(None)  # if stopped: the lower bound, for one game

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
            yield f"Proven: {subject} wins every game within {_guesses(limit)}."
            if self.enough:
                doubt = "; fewer may too" if self.enough > limit + 1 else ""
                yield f"{_guesses(self.enough)} would do (--max-guesses {self.enough}){doubt}."
        elif self.mean:
            figures = f"{self._total_text}mean {self.mean:.4f}, worst {self.worst}"
            if self.proven:
                claim = f"perfect play after {word}" if self.is_fixed else f"{word} is best"
                yield f"Proven: {claim}: {self.achieved or figures}."
            else:
                claim = f"play so far after {word}" if self.is_fixed else f"so far is {word}"
                yield f"Stopped early. The best {claim}: {self.achieved or figures}."
            if self.achieved:
                yield f"This tree has {figures}; another may have a lower mean."
            yield from self._on_long_games()
        else:
            yield "Stopped before any strategy was found."
        if self.mean and self.feasible is None:
            yield "No strategy that wins every game has been found yet."
        if not self.proven and (bound := self._bound_text):
            yield f"After {word}, no {bound}." if self.is_fixed else f"No {bound}."
        elif self.most_win_probability == 1:
            yield "There is no bound yet: some strategy may win every game in time."
        if self.line:
            yield "Main line: " + " ".join(map(upper, self.line))
        if self.certificate:
            yield f"Wrote the certificate {self.certificate}; docs/certificates.md shows its check."
        yield Note(f"{counted(self.nodes, 'node')} in {self.seconds:.2f} s")

    def _on_long_games(self) -> View:
        made = len(self.position.clues)
        if made and self.worst and self.objective != "worst":
            yield (
                f"These figures leave out the {_guesses(made)} already made, "
                f"so the longest game takes {made + self.worst}."
            )
        if losses := losses_text(self.lines, made, self.position.rules.max_guesses):
            yield f"It {losses}."

    @property
    def _total_text(self) -> str:
        """Only a total that counts whole games of one board means much to a reader."""
        if not (self.lines and isinstance(self.total, int)):
            return ""
        return f"{'total' if self.position.is_even else 'weighted total'} {self.total}, "

    @property
    def _bound_text(self) -> str:
        """What a stopped proof has ruled out, as it follows the word "no"."""
        if self.least_worst:
            more = "more guesses" if self.position.clues else "guesses"
            return f"strategy is sure to win in fewer than {self.least_worst} {more}"
        if (most := self.most_win_probability) is not None:
            points = 100 * (most - (self.win_probability or 0))
            claim = f"strategy's chance is above {most:.2%}, so the gap is {points:.2f} points"
            return claim if most < 1 else ""
        if not self.least_mean:
            return ""
        least, gap = f"{self.least_mean:.4f}", max(0, (self.mean or 0) - self.least_mean)
        if self.lines and self.position.is_even:
            claim = f"total is below {self.lower_bound} (mean {least})"
            size = f"{self.gap} guesses ({gap:.4f} a game)"
        else:
            claim, size = f"mean is below {least}", f"{gap:.4f} guesses a game"
        return claim if self.gap is None else f"{claim}, so the gap is {size}"

    def drawing(self, upper: Upper) -> View:
        yield from self.view(upper)
        yield from self.tree.largest_branches(upper) if self.lines else ()


def _guesses(count: int) -> str:
    return counted(count, "guess", "guesses")


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C during `prove`. `proof` holds the best strategy so far, and the bounds."""

    def __init__(self, proof: Proof) -> None:
        super().__init__()
        self.proof = proof
