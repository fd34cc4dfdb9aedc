"""Charts as image files, through the `plot` extra."""

from importlib.util import find_spec
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

from wordbits.errors import InputError, WordbitsError, quoted
from wordbits.game.letters import Shout

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from wordbits.analysis.benches import Bench
    from wordbits.analysis.comparisons import Comparison
    from wordbits.analysis.explanations import Explanation

_GREEN, _YELLOW = "#6AAA64", "#B59F3B"


def check(path: str | None) -> None:
    if path is None:
        return
    if Path(path).suffix.lower() not in (".png", ".svg"):
        raise InputError(f"the plot's name must end in .png or .svg, unlike {quoted(path, 200)}")
    if find_spec("matplotlib") is None:
        raise WordbitsError("--plot needs Matplotlib (the 'plot' extra): pip install matplotlib")


def _axes(title: str) -> "Axes":
    from matplotlib.figure import Figure

    axes = Figure(figsize=(7, 4), layout="constrained").subplots()
    axes.set_title(title, parse_math=False)
    return axes


def _save(axes: "Axes", path: str) -> None:
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(path, dpi=110)


def explain(result: "Explanation", path: str, shout: Shout) -> None:
    axes = _axes(f"{shout(result.word)}: {result.bits:.2f} bits on average")
    ranks = range(1, len(result.patterns) + 1)
    axes.bar(ranks, [100 * part.probability for part in result.patterns], width=1, color=_GREEN)
    axes.set(xlabel="patterns, likeliest first", ylabel="chance, % (bars)")
    right = axes.twinx()
    right.plot(ranks, [part.bits for part in result.patterns], color=_YELLOW)
    right.set(ylabel="bits received (line)", ylim=(0, None))
    _save(axes, path)


def bench(result: "Bench", path: str, shout: Shout) -> None:
    start = f" from {shout(result.opening).replace(',', ' ')}" if result.opening else ""
    figures = f"{result.games:,} games, mean {result.mean:.3f}"
    if result.leads_with_weights:
        figures += f" ({result.weighted_mean:.3f} weighted)"
    axes = _axes(f"{result.strategy}{start}, {result.prior} prior\n{figures}")
    axes.bar_label(axes.bar(list(result.histogram), list(result.histogram.values()), color=_GREEN))
    axes.set(xlabel="guesses", ylabel="games", xticks=range(1, result.worst + 1))
    _save(axes, path)


def compare(result: "Comparison", path: str, _: Shout) -> None:
    axes, width = _axes(fill(result.basis, 70)), 0.8 / len(result.entries)
    for place, entry in enumerate(result.entries):
        middles = [guesses - 0.4 + (place + 0.5) * width for guesses in entry.histogram]
        label = f"{entry.label}: mean {entry.mean:.3f}".replace("$", r"\$")
        axes.bar(middles, list(entry.histogram.values()), width, label=label)
    worst = max(entry.worst for entry in result.entries)
    axes.set(xlabel="guesses", ylabel="games", xticks=range(1, worst + 1))
    axes.legend()
    _save(axes, path)
