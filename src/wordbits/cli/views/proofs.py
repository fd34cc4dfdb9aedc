"""Openers, proofs and verdicts."""

from collections.abc import Callable

from rich.text import Text

from wordbits.analysis.openers import Opener, Openers
from wordbits.analysis.proofs import Proof
from wordbits.analysis.verification import Verdict
from wordbits.cli.messages import harmless
from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.search.problems import total_weight
from wordbits.service.settings import Settings


def openers(result: Openers, settings: Settings, style: Style) -> View:
    if result.by == "exact":
        yield from _exact_openers(result, settings, style)
        return
    grid = table(">", "opener", ">bits", ">bits left")
    for rank, row in enumerate(result.openers, 1):
        grid.add_row(str(rank), _shown(row.word, style), f"{row.score:.4f}", f"{row.bits_left:.4f}")
    yield grid
    if result.by == "two-step":
        yield (
            f"\nOf {result.bits_left:.2f} bits, the best two guesses leave "
            f"{result.openers[0].bits_left:.2f} on average. A third guess is sure to win only when "
            "none are left, which is what keeps the mean above 3. "
            f"Tried: the {result.considered} best openers by entropy."
        )
    elif result.openers and "," in result.openers[0].word:
        yield _extent(result)


def _shown(opening: str, style: Style) -> str:
    return " ".join(map(style.shout, opening.split(",")))


def _extent(result: Openers) -> str:
    kind = "pairs" if "," in result.openers[0].word else "openers"
    if result.proven:
        return f"\nProven: no other of the {result.considered:,} {kind} does better."
    return f"\nThe best of the {result.considered:,} pairs tried; --all tries every pair."


def _exact_openers(result: Openers, settings: Settings, style: Style) -> View:
    columns: dict[str, Callable[[Opener], str]]
    if result.objective == "worst":
        columns = {">worst": lambda row: str(row.score)}
    elif result.objective in (None, "mean"):
        columns = {">total": lambda row: f"{round(row.score, 2)}"}
        columns = columns if settings.below or _counts_guesses(settings) else {}
        columns[">mean"] = lambda row: f"{row.mean:.4f}"
    else:
        whole = total_weight(settings.position)
        columns = {">wins": lambda row: str(row.score)} if _counts_guesses(settings) else {}
        columns[">chance"] = lambda row: f"{row.score / whole:.2%}"
    grid = table(">", "opener", *columns)
    # With every total in a file, the terminal needs only the best.
    top = settings.top or (10 if settings.out and settings.all else None)
    for rank, row in enumerate(result.openers[:top], 1):
        grid.add_row(str(rank), _shown(row.word, style), *(cell(row) for cell in columns.values()))
    if result.openers:
        yield from (grid, _extent(result))
    elif settings.below:
        yield f"Proven: no opener has a total below {settings.below}."
    elif result.proven:
        yield "Proven: no opener wins every game within the limit."
    else:
        yield f"None of the {result.considered:,} pairs tried wins every game within the limit."


def _counts_guesses(settings: Settings) -> bool:
    """Whether a total is a plain count. Otherwise only the mean tells a reader much."""
    chances = settings.position.probabilities
    return bool(chances.min() == chances.max())


def prove(result: Proof, settings: Settings, style: Style) -> View:
    word, limit = _shown(result.guess or "", style), settings.position.rules.max_guesses
    if result.feasible is False:
        subject = f"no strategy that plays {word}" if word else "no strategy"
        yield f"Proven: {subject} wins every game within {counted(limit, 'guess', 'guesses')}."
        if result.enough:
            doubt = "; fewer may too" * (result.enough > limit + 1)
            yield f"{result.enough} would do (--max-guesses {result.enough}){doubt}."
    elif not (result.total and result.mean):
        yield "Stopped before any strategy was found."
    else:
        total = f"total {result.total}, " * _counts_guesses(settings)
        figures = f"{total}mean {result.mean:.4f}, worst {result.worst}"
        achieved = _achieved(result, settings) or figures
        if result.proven:
            claim = f"perfect play after {word}" if settings.guess else f"{word} is best"
            yield f"Proven: {claim}: {achieved}."
        else:
            least = result.mean * (result.lower_bound or 0) / result.total
            bound = f" No mean is below {least:.4f}." * bool(least)
            yield f"Stopped. The best so far is {word}: {achieved}.{bound}"
        if achieved != figures:
            yield f"This tree has {figures}; another may have a lower mean."
        yield "Main line: " + " ".join(map(style.shout, result.line))
    yield Text(f"{counted(result.nodes, 'node')} in {result.seconds:.2f} s", "dim")


def _achieved(result: Proof, settings: Settings) -> str | None:
    if result.objective == "worst":
        return f"at most {counted(result.worst or 0, 'guess', 'guesses')}"
    if not (within := result.objective.partition(":")[2]):
        return None
    turn = min(int(within), settings.position.rules.max_guesses)
    wins = f"{result.wins:,} of {len(result.lines):,} words are won by guess {turn}"
    return f"{wins}, a chance of {result.win_probability:.2%}"


def verify(result: Verdict, settings: Settings, style: Style) -> View:
    if result.valid:
        wins = f", {result.wins:,} won within {result.within}" if result.within else ""
        yield (
            f"Valid: {counted(result.answers, 'answer')}, total {result.total}, "
            f"mean {result.mean:.4f}, worst {result.worst}{wins}."
        )
    else:
        yield f"Invalid: {harmless(result.fault or '')}"
