"""A review."""

from itertools import zip_longest

from rich.text import Text

from wordbits.analysis.review.grades import Review, Turn
from wordbits.cli.views.style import Style, View, table
from wordbits.service.settings import Settings


def review(result: Review, settings: Settings, style: Style) -> View:
    boards = table("", "you", ">left", "  ", "the engine", ">left")
    for number, rows in enumerate(zip_longest(result.turns, result.engine), 1):
        turn, step = rows
        yours: list[Text | str] = (
            [style.tiles(turn.word, turn.pattern), f"{turn.candidates_after:,}"]
            if turn
            else ["", ""]
        )
        its: list[Text | str] = (
            [style.tiles(step.word, step.pattern), f"{step.candidates:,}"] if step else []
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
            style.shout(turn.word),
            style.shout(turn.best),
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
        yield f"The answer was {style.shout(result.answer)}."
    if result.still_to_go + result.guesses_lost > 5:
        yield Text(
            f"A lost game counts as {settings.optimal.objective.penalty:,} more guesses.", "dim"
        )
    marks = "All are exact." if result.proven else "~ marks an estimate."
    yield Text(f"Lost and gained are in guesses. {marks}", "dim")


def _notes(turn: Turn) -> str:
    notes = [turn.comment]
    if turn.ignored and turn.skill < 99:
        notes.append(f"It set aside what was known: {', '.join(turn.ignored)}.")
    if turn.remaining and not turn.pattern.is_win:
        notes.append(f"Left: {' '.join(turn.remaining)}.")
    return " ".join(notes)
