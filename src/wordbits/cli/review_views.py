"""How a review and the statistics look in a terminal."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text

from wordbits.analysis.reviews import Review, Turn
from wordbits.cli.drawing import table, tiles
from wordbits.cli.messages import counted
from wordbits.cli.views import View, histogram
from wordbits.game.letters import shout
from wordbits.strategies import optimal

if TYPE_CHECKING:
    from wordbits.analysis.records import Stats

_SPARKS = "▁▂▃▄▅▆▇█"
_GAMES_CHARTED, _GAMES_LISTED = 60, 5


def review(result: Review) -> View:
    boards = table("", "you", ">left", "  ", "the engine", ">left")
    for number, rows in enumerate(zip_longest(result.turns, result.engine), 1):
        turn, step = rows
        yours: list[Text | str] = (
            [tiles(turn.word, turn.pattern), f"{turn.candidates_after:,}"] if turn else ["", ""]
        )
        its: list[Text | str] = (
            [tiles(step.word, step.pattern), f"{step.candidates:,}"] if step else []
        )
        boards.add_row(str(number), *yours, "", *its)
    yield boards
    yield ""
    grades = table(
        "",
        "guess",
        "best",
        ">before",
        ">after",
        ">bits expected, got",
        ">lost",
        ">gained",
        ">skill",
        ">luck",
    )
    grades.padding = (0, 1, 0, 0)
    for number, turn in enumerate(result.turns, 1):
        mark = "" if turn.proven else "~"
        grades.add_row(
            str(number),
            shout(turn.word),
            shout(turn.best),
            f"{turn.candidates_before:,}",
            f"{turn.candidates_after:,}",
            f"{turn.bits_expected:.2f}, {turn.bits_received:5.2f}",
            f"{mark}{turn.guesses_lost:.2f}",
            f"{mark}{turn.guesses_gained:+z.2f}",
            str(turn.skill),
            str(turn.luck),
        )
    yield grades
    yield ""
    notes = table("", "")
    for number, turn in enumerate(result.turns, 1):
        notes.add_row(str(number), _notes(turn))
    yield notes
    yield Text(f"\n{result.summary} Skill {result.skill}, luck {result.luck}.", "bold")
    if not result.solved:
        yield f"The answer was {shout(result.answer)}."
    if result.still_to_go + result.guesses_lost > 5:
        yield Text(f"A lost game counts as {optimal.PENALTY:,} more guesses.", "dim")
    marks = "All are exact." if result.proven else "~ marks an estimate."
    yield Text(f"Lost and gained are in guesses. {marks}", "dim")


def _notes(turn: Turn) -> str:
    notes = [turn.comment]
    if turn.ignored and turn.skill < 99:
        notes.append(f"It set aside what was known: {', '.join(turn.ignored)}.")
    if turn.remaining and not turn.pattern.is_win:
        notes.append(f"Left: {' '.join(turn.remaining)}.")
    return " ".join(notes)


def stats(result: "Stats") -> View:
    if not result.games:
        yield "No games yet; 'wordbits play' starts one."
        return
    yield (
        f"{counted(result.games, 'game')}, {result.wins / result.games:.0%} won. "
        f"Streak {result.streak}, best {result.best_streak}."
    )
    if result.wins:
        yield f"Mean {result.mean:.2f} guesses a win.\n"
        yield histogram(dict(result.histogram))
    recent = result.records[-_GAMES_CHARTED:]
    if result.skill is not None:
        trends = table("", ">mean", f"the last {counted(len(recent), 'game')}")
        trends.add_row("skill", f"{result.skill:.0f}", _sparkline([r.skill for r in recent]))
        trends.add_row("luck", f"{result.luck:.0f}", _sparkline([r.luck for r in recent]))
        yield from ("", trends)
    games = table("day", "answer", ">guesses", ">hints", ">skill", ">luck")
    for game in recent[-_GAMES_LISTED:]:
        score = len(game.guesses) if game.solved else "lost"
        cells = (game.finished[:10], shout(game.answer), score, game.hints, game.skill, game.luck)
        games.add_row(*("-" if cell is None else str(cell) for cell in cells))
    yield from ("", games)


def _sparkline(scores: Sequence[int | None]) -> str:
    return "".join(" " if x is None else _SPARKS[x * len(_SPARKS) // 100] for x in scores)
