"""The engine's games and benches."""

from rich.text import Text

from wordbits.analysis.benches import Bench
from wordbits.analysis.comparisons import Comparison
from wordbits.analysis.difficulty import Difficulty
from wordbits.analysis.games import Game
from wordbits.cli.messages import harmless
from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.service.settings import Settings

_NAMED = 20


def solve(result: Game, settings: Settings, style: Style) -> View:
    boards, turns = settings.states[-1], len(result.guesses)
    count, before = boards.uncertainty
    grid = table("", ">candidates", ">bits left", ">bits gained")
    grid.add_row("", f"{count:,}", f"{before:.2f}")
    for step in result.guesses:
        counts = f"{step.candidates:,}", f"{step.bits_left:.2f}", f"{before - step.bits_left:.2f}"
        shown = (
            style.shout(step.word) if settings.boards > 1 else style.tiles(step.word, step.pattern)
        )
        grid.add_row(shown, *counts)
        boards, before = boards.after(step.word, step.pattern), step.bits_left
    yield from [style.boards(boards), grid] if settings.boards > 1 else [grid]
    if result.guesses[-1].widened:
        yield "\nThe prior ran out of candidates, so all allowed words were used."
    taken = len(boards.guesses)
    yield f"\nSolved in {taken}." if result.solved else f"\nLost: it took {taken} guesses."
    if settings.adversary:
        yield f"Proven: no win in {turns - 1} exists{' after that opener' * bool(settings.opener)}."


def bench(result: Bench, settings: Settings, style: Style) -> View:
    yield style.histogram(result.histogram)
    yield from ("", *result.figures)
    if within := settings.optimal.objective.within if "objective" in settings.given else 0:
        wins = sum(games for guesses, games in result.histogram.items() if guesses <= within)
        yield f"Won within {within}: {wins:,} ({wins / result.games:.2%})."
    if result.widened:
        yield f"In {counted(result.widened, 'game')} the prior ran out, and all words were used."
    if (surprise := getattr(result, "surprise_bits", None)) is not None:
        yield f"Standard error {result.standard_error:.3f}; mean surprise {surprise:.2f} bits."
    if result.lost:
        more = f" and {len(result.lost) - _NAMED:,} more" * (len(result.lost) > _NAMED)
        yield f"Lost: {' '.join(map(style.shout, result.lost[:_NAMED]))}{more}"
    yield "Hardest: " + ", ".join(
        f"{style.shout(x.answer)} {x.guesses}" for x in result.hardest[:6]
    )
    yield Text(result.basis, "dim")


def compare(result: Comparison, settings: Settings, style: Style) -> View:
    names = [harmless(one.label) for one in result.entries]
    is_weighted = any(abs((x.weighted_mean or x.mean) - x.mean) > 5e-5 for x in result.entries)
    headings = [">total", ">mean", ">difference", ">better", ">worse", ">worst", ">lost"]
    grid = table("", *[">weighted"] * is_weighted, *headings)
    for place, (name, x) in enumerate(zip(names, result.entries, strict=True)):
        gap = [f"{x.difference:+.4f} ± {x.standard_error:.4f}", f"{x.better:,}", f"{x.worse:,}"]
        means = [*[f"{x.weighted_mean or 0:.4f}"] * is_weighted, str(x.total), f"{x.mean:.4f}"]
        grid.add_row(name, *means, *(gap if place else [""] * 3), str(x.worst), str(x.losses))
    yield from (grid, "", Text(result.summary, "bold"))
    if result.widest:
        grid = table("differ most on", *(f">{name}" for name in names))
        for one in result.widest:
            grid.add_row(style.shout(one.answer), *map(str, one.guesses))
        yield from ("", grid)
    key = " Differences are from the first, game by game, ± the standard error." * (len(names) > 1)
    yield Text(f"\n{result.basis}{key}", "dim")


def difficulty(result: Difficulty, settings: Settings, style: Style) -> View:
    yield Text(result.summary, "bold")
    yield (
        f"Mean ~{result.mean:.2f} ± {result.standard_error:.2f}, against {result.typical:.2f} for "
        f"all answers; {result.loss_probability:.0%} of its games were lost."
    )
    if result.family:
        yield f"Its family: {' '.join(map(style.shout, result.family))}"
    yield Text(result.basis, "dim")
