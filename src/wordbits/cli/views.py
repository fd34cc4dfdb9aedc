"""How each result looks in a terminal."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text

from wordbits.cli.drawing import bar, percent, table, tiles
from wordbits.cli.messages import counted, harmless
from wordbits.game.clues import Clue
from wordbits.game.letters import shout
from wordbits.position import Position

if TYPE_CHECKING:
    from wordbits.analysis.explanations import Explanation
    from wordbits.analysis.games import Bench, Game
    from wordbits.analysis.hints import Hint, Suggestion
    from wordbits.analysis.openers import Openers
    from wordbits.analysis.proofs import Proof
    from wordbits.analysis.verification import Verdict

View = Iterator[RenderableType]


def uncertainty(candidates: int, bits: float) -> str:
    return f"{counted(candidates, 'candidate')}, {bits:.2f} bits left"


def hint(result: "Hint", clues: Sequence[Clue]) -> View:
    yield from (tiles(clue.word, clue.pattern) for clue in clues)
    if not result.suggestions:
        yield f"Solved in {len(clues)}."
        return
    yield from advice(result)


def advice(result: "Hint") -> View:
    yield uncertainty(result.candidates, result.bits_left) + "\n"
    risky = any(guess.loss_probability for guess in result.suggestions)
    headings = ["guess", ">bits", ">wins now", ">guesses", *[">loses"] * risky]
    grid = table(*headings, "", "likely answer", ">chance")
    for guess, likely in zip_longest(result.suggestions, result.likely):
        left = suggestion_cells(guess)[: len(headings)] if guess else [""] * len(headings)
        right = [shout(likely.word), percent(likely.probability)] if likely else []
        grid.add_row(*left, "  ", *right, style=None)
    yield grid
    yield f"\n{shout(result.best)} is " + ("proven best." if result.proven else "the best found.")
    yield Text("guesses: expected from here on, counting this one; ~ marks an estimate", "dim")


def suggestion_cells(guess: "Suggestion") -> list[str]:
    return [
        shout(guess.word),
        f"{guess.bits:.2f}",
        percent(guess.win_probability),
        f"{'' if guess.exact else '~'}{guess.expected_guesses:.3f}",
        "?" if guess.loss_probability is None else percent(guess.loss_probability),
    ]


def game(result: "Game", opening: Position) -> View:
    grid = table("", ">candidates", ">bits left", ">bits gained")
    grid.add_row("", f"{len(opening.candidate_ids):,}", f"{opening.bits_left:.2f}")
    before = opening.bits_left
    for step in result.guesses:
        counts = f"{step.candidates:,}", f"{step.bits_left:.2f}", f"{before - step.bits_left:.2f}"
        grid.add_row(tiles(step.word, step.pattern), *counts)
        before = step.bits_left
    yield grid
    if result.guesses[-1].widened:
        yield "\nThe prior ran out of candidates, so all allowed words were used."
    yield "\n" + outcome(result.solved, len(result.guesses))


def outcome(solved: bool, turns: int) -> str:
    return f"Solved in {turns}." if solved else f"Lost: it took {turns} guesses."


def forced_win(result: "Game", opening: Position, forced: bool) -> View:
    yield from game(result, opening)
    yield (
        f"Proven: no win in {len(result.guesses) - 1} exists" + " after that opener" * forced + "."
    )


def explanation(result: "Explanation", top: int) -> View:
    yield uncertainty(result.candidates, result.bits_left)
    patterns = counted(len(result.patterns), "pattern")
    yield f"{shout(result.word)} gives {result.bits:.3f} bits on average, over {patterns}\n"
    grid = table("pattern", ">words", ">chance", ">bits", "", "such as")
    for part in result.patterns[:top]:
        grid.add_row(
            tiles(result.word, part.pattern),
            f"{part.count:,}",
            percent(part.probability),
            f"{part.bits:.2f}",
            bar(part.probability / result.patterns[0].probability, 20),
            " ".join(part.examples[:2]),
        )
    yield grid
    if rest := result.patterns[top:]:
        chance = percent(sum(part.probability for part in rest))
        yield Text(f"and {len(rest)} more, {chance} in all (--top N shows them)", "dim")


def histogram(counts: dict[int, int], unit: str = "games") -> RenderableType:
    grid = table(">guesses", f">{unit}", "")
    for guesses in range(1, max(counts) + 1):
        count = counts.get(guesses, 0)
        grid.add_row(str(guesses), f"{count:,}", bar(count / max(counts.values()), 40))
    return grid


def bench(result: "Bench") -> View:
    yield histogram(dict(result.histogram))
    yield (
        f"\n{counted(result.games, 'game')}, {result.total:,} guesses: mean {result.mean:.4f}, "
        f"worst {result.worst}, {counted(result.losses, 'loss', 'losses')}"
    )
    if result.widened:
        yield f"In {counted(result.widened, 'game')} the prior ran out, and all words were used."
    if (surprise := getattr(result, "surprise_bits", None)) is not None:
        yield f"Standard error {result.standard_error:.3f}; mean surprise {surprise:.2f} bits."


def openers(result: "Openers", below: int | None) -> View:
    if result.by == "exact":
        yield from _exact_openers(result, below)
        return
    grid = table(">", "opener", ">bits", ">bits left")
    for rank, row in enumerate(result.openers, 1):
        grid.add_row(str(rank), shout(row.word), f"{row.score:.4f}", f"{row.bits_left:.4f}")
    yield grid
    if result.by == "two-step":
        yield (
            f"\nOf {result.bits_left:.2f} bits, the best two guesses leave "
            f"{result.openers[0].bits_left:.2f} on average. A third guess is sure to win only when "
            "none are left, which is what keeps the mean above 3. "
            f"Tried: the {result.considered} best openers by entropy."
        )


def _exact_openers(result: "Openers", below: int | None) -> View:
    grid = table(">", "opener", ">total", ">mean")
    for rank, row in enumerate(result.openers, 1):
        grid.add_row(str(rank), shout(row.word), str(row.score), f"{row.mean:.4f}")
    if result.openers:
        yield grid
        yield f"\nProven: no other of the {result.considered:,} openers does better."
    else:
        feat = f"has a total below {below}" if below else "wins every game within the limit"
        yield f"Proven: no opener {feat}."


def proof(result: "Proof", limit: int, forced: bool) -> View:
    word = shout(result.guess or "")
    if result.feasible is False:
        subject = f"no strategy that plays {word}" if word else "no strategy"
        yield f"Proven: {subject} wins every game within {counted(limit, 'guess', 'guesses')}."
    elif result.total is None:
        yield f"Stopped before any strategy was found. None totals less than {result.lower_bound}."
    else:
        figures = f"total {result.total}, mean {result.mean:.4f}, worst {result.worst}"
        if not result.proven:
            yield f"Stopped. The best so far is {word}: {figures}."
            yield f"The optimum lies between {result.lower_bound} and {result.total}."
        else:
            claim = f"perfect play after {word}" if forced else f"{word} is best"
            yield f"Proven: {claim}: {figures}."
        yield "Main line: " + " ".join(map(shout, result.line))
    yield Text(f"{counted(result.nodes, 'node')} in {result.seconds:.2f} s", "dim")


def verdict(result: "Verdict") -> View:
    if result.valid:
        yield (
            f"Valid: {counted(result.answers, 'answer')}, total {result.total}, "
            f"mean {result.mean:.4f}, worst {result.worst}."
        )
    else:
        yield f"Invalid: {harmless(result.fault or '')}"
