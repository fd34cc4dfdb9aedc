"""A tree as an object: to walk, to count, to save, and to play as a strategy."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wordbits.display.blocks import Folded, Note, Strong, Tiles, View, histogram
from wordbits.display.results import Drawable, as_json
from wordbits.errors import InputError
from wordbits.formats.text import FilePath
from wordbits.formats.trees import write_tree
from wordbits.game.letters import Upper
from wordbits.game.lines import Lines, branches_of
from wordbits.game.patterns import Colours, Pattern
from wordbits.game.phrases import counted
from wordbits.positions.position import Position
from wordbits.strategies.base import Choice
from wordbits.strategies.expected import Expected


@dataclass(frozen=True, repr=False)
class Tree(Drawable):
    """`lines` has the guesses for each answer, from the `position` on. `len` counts the answers."""

    is_report = False

    position: Position
    lines: Lines
    objective: str = "mean"
    name = "tree"

    def __post_init__(self) -> None:
        if not self.lines:
            raise InputError("there is no tree, since no one strategy was found or played")

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for answer, line in as_json(self.lines).items():
            yield {"answer": answer, "guesses": len(line), "line": " ".join(line)}

    def __getitem__(self, pattern: Colours) -> "Tree":
        """What follows when the guess gets this pattern."""
        if (branch := self.branches.get(Pattern(pattern))) is None:
            raise InputError(f"nothing follows {self.guess}:{Pattern(pattern)} in this tree")
        return branch

    @property
    def guess(self) -> str:
        """The one to play now."""
        return next(iter(self.lines.values()))[0]

    @cached_property
    def branches(self) -> dict[Pattern, "Tree"]:
        """For each pattern but the winning one."""
        return {
            pattern: Tree(
                self.position.after(self.guess, pattern), {x[-1]: x for x in rests}, self.objective
            )
            for pattern, rests in sorted(branches_of(list(self.lines.values())).items())
        }

    @property
    def histogram(self) -> dict[int, int]:
        """The answers, by their number of guesses."""
        return dict(sorted(Counter(map(len, self.lines.values())).items()))

    @property
    def total(self) -> int:
        """With every answer counted once, like `mean`."""
        return sum(map(len, self.lines.values()))

    @property
    def mean(self) -> float:
        """The guesses for an answer."""
        return self.total / len(self)

    @property
    def worst(self) -> int:
        """The most guesses for any answer."""
        return max(self.histogram)

    def save(self, path: FilePath, kind: str | None = None) -> None:
        """As json, text, indented or html. By default the name decides."""
        write_tree(path, self.position, self.lines, kind=kind, objective=self.objective)

    def rank(self, position: Position, top: int) -> Sequence[Choice]:
        """The tree's guess. For an answer that the tree does not have, `expected` plays on."""
        tree, known = self, len(self.position.clues)
        if position.clues[:known] != self.position.clues:
            raise InputError("this tree is for other clues than the position has")
        for clue in position.clues[known:]:
            if clue.word != tree.guess:
                upper = position.lexicon.upper
                raise InputError(f"the tree plays {upper(tree.guess)}, not {upper(clue.word)}")
            if clue.pattern not in tree.branches:
                return Expected().rank(position, top)
            tree = tree.branches[clue.pattern]
        return [Choice(tree.guess)]

    def gist(self) -> str:
        figures = f"total {self.total}, mean {self.mean:.4f}, worst {self.worst}"
        return f"{self.guess}, {counted(len(self), 'answer')}: {figures}"

    def view(self, upper: Upper) -> View:
        figures = f"{counted(len(self), 'answer')}, mean {self.mean:.4f}, worst {self.worst}"
        yield from (Strong(f"Play {upper(self.guess)}: {figures}"), histogram(self.histogram))
        yield from self.largest_branches(upper)

    def largest_branches(self, upper: Upper, levels: int = 2) -> View:
        """For a notebook: a row for each, which opens to show those of the next level."""
        largest = sorted(self.branches.items(), key=lambda pair: -len(pair[1]))
        for pattern, branch in largest[:10]:
            line = (
                Tiles(self.guess, pattern),
                Strong(upper(branch.guess)),
                Note(counted(len(branch), "word")),
            )
            yield Folded(
                line, list(branch.largest_branches(upper, levels - 1)) if levels > 1 else ()
            )
        if rest := largest[10:]:
            yield Folded([Note(f"and {len(rest)} smaller branches")], ())
