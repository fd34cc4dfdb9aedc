"""The engine's games and benches."""

from wordbits.analysis.benches import Bench
from wordbits.analysis.games import Game
from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.service.settings import Settings


def solve(result: Game, settings: Settings, style: Style) -> View:
    boards, turns = settings.states[0], len(result.guesses)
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
    yield f"\nSolved in {turns}." if result.solved else f"\nLost: it took {turns} guesses."
    if settings.adversary:
        yield f"Proven: no win in {turns - 1} exists{' after that opener' * bool(settings.opener)}."


def bench(result: Bench, settings: Settings, style: Style) -> View:
    yield style.histogram(result.histogram)
    yield (
        f"\n{counted(result.games, 'game')}, {result.total:,} guesses: mean {result.mean:.4f}, "
        f"worst {result.worst}, {counted(result.losses, 'loss', 'losses')}"
    )
    if within := settings.optimal.objective.within if "objective" in settings.given else 0:
        wins = sum(games for guesses, games in result.histogram.items() if guesses <= within)
        yield f"Won within {within}: {wins:,} ({wins / result.games:.2%})."
    if result.widened:
        yield f"In {counted(result.widened, 'game')} the prior ran out, and all words were used."
    if (surprise := getattr(result, "surprise_bits", None)) is not None:
        yield f"Standard error {result.standard_error:.3f}; mean surprise {surprise:.2f} bits."
