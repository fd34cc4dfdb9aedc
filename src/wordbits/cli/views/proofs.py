"""Openers, proofs and verdicts."""

from rich.text import Text

from wordbits.analysis.openers import Openers
from wordbits.analysis.proofs import Proof
from wordbits.analysis.verification import Verdict
from wordbits.cli.messages import harmless
from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.service.settings import Settings


def openers(result: Openers, settings: Settings, style: Style) -> View:
    if result.by == "exact":
        yield from _exact_openers(result, settings, style)
        return
    grid = table(">", "opener", ">bits", ">bits left")
    for rank, row in enumerate(result.openers, 1):
        grid.add_row(str(rank), style.shout(row.word), f"{row.score:.4f}", f"{row.bits_left:.4f}")
    yield grid
    if result.by == "two-step":
        yield (
            f"\nOf {result.bits_left:.2f} bits, the best two guesses leave "
            f"{result.openers[0].bits_left:.2f} on average. A third guess is sure to win only when "
            "none are left, which is what keeps the mean above 3. "
            f"Tried: the {result.considered} best openers by entropy."
        )


def _exact_openers(result: Openers, settings: Settings, style: Style) -> View:
    totals = settings.below or _counts_guesses(settings)
    grid = table(">", "opener", *[">total"] * bool(totals), ">mean")
    # With every total in a file, the terminal needs only the best.
    top = settings.top or (10 if settings.out and settings.all else None)
    for rank, row in enumerate(result.openers[:top], 1):
        total = [f"{round(row.score, 2)}"] * bool(totals)
        grid.add_row(str(rank), style.shout(row.word), *total, f"{row.mean:.4f}")
    if result.openers:
        yield grid
        yield f"\nProven: no other of the {result.considered:,} openers does better."
    elif settings.below:
        yield f"Proven: no opener has a total below {settings.below}."
    else:
        yield "Proven: no opener wins every game within the limit."


def _counts_guesses(settings: Settings) -> bool:
    """Whether a total is a plain count. Otherwise only the mean tells a reader much."""
    chances = settings.position.probabilities
    return bool(chances.min() == chances.max())


def prove(result: Proof, settings: Settings, style: Style) -> View:
    word, limit = style.shout(result.guess or ""), settings.position.rules.max_guesses
    if result.feasible is False:
        subject = f"no strategy that plays {word}" if word else "no strategy"
        yield f"Proven: {subject} wins every game within {counted(limit, 'guess', 'guesses')}."
    elif not (result.total and result.mean and result.lower_bound):
        yield "Stopped before any strategy was found."
    else:
        total = f"total {result.total}, " * _counts_guesses(settings)
        figures = f"{total}mean {result.mean:.4f}, worst {result.worst}"
        if not result.proven:
            least = result.mean * result.lower_bound / result.total
            yield f"Stopped. The best so far is {word}: {figures}. No mean is below {least:.4f}."
        else:
            claim = f"perfect play after {word}" if settings.guess else f"{word} is best"
            yield f"Proven: {claim}: {figures}."
        yield "Main line: " + " ".join(map(style.shout, result.line))
    yield Text(f"{counted(result.nodes, 'node')} in {result.seconds:.2f} s", "dim")


def verify(result: Verdict, settings: Settings, style: Style) -> View:
    if result.valid:
        yield (
            f"Valid: {counted(result.answers, 'answer')}, total {result.total}, "
            f"mean {result.mean:.4f}, worst {result.worst}."
        )
    else:
        yield f"Invalid: {harmless(result.fault or '')}"
