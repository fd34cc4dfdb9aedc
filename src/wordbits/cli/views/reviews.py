"""A review: the verdict, a line for each turn, and the detail on request."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from wordbits.analysis.games import Step
from wordbits.analysis.review.commentary import NEGLIGIBLE
from wordbits.analysis.review.grades import Review, Turn
from wordbits.analysis.review.several import BoardsReview
from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import words_left
from wordbits.play.adversary_review import AdversaryReview
from wordbits.search.objective import Outcome
from wordbits.service.settings import Settings

_WORTH_A_REMARK = 0.1  # guesses


def review(
    result: Review | AdversaryReview | BoardsReview, settings: Settings, style: Style
) -> View:
    yield Text(result.verdict, "bold")
    yield result.summary + "\n"
    if isinstance(result, AdversaryReview):
        grid = table("", "", "", "")
        for number, one in enumerate(result.turns, 1):
            grid.add_row(str(number), style.tiles(one.word, one.pattern), one.verdict, one.comment)
        yield grid
    elif isinstance(result, BoardsReview):
        yield from _on_boards(result, style)
    else:
        yield from _graded(result, settings.detail, style)
    if settings.detail:
        yield from ("", _engine(result.engine, style))


def _on_boards(result: BoardsReview, style: Style) -> View:
    grid = table("", "", "", ">choice", ">luck", "")
    for number, turn in enumerate(result.turns, 1):
        verdict = ", ".join(filter(None, (turn.verdict, turn.fortune)))
        changes = (_change(Outcome(x, 0), False) for x in (turn.guesses_lost, -turn.guesses_gained))
        grid.add_row(str(number), style.shout(turn.word), verdict, *changes, turn.comment)
    yield from (grid, f"\nSkill {result.skill}, luck {result.luck}, each of 99.\n")
    yield Text(f"Figures are guesses added (+) or saved (-). {result.basis}", "dim")


def _graded(result: Review, detail: bool, style: Style) -> View:
    grid = table("", "", "", ">choice", ">luck", "better")
    for number, turn in enumerate(result.turns, 1):
        verdict = ", ".join(filter(None, (turn.verdict, turn.fortune)))
        changes = (_change(one, turn.proven) for one in (turn.by_choice, turn.by_luck))
        better = style.shout(turn.everyday or "")
        grid.add_row(str(number), style.tiles(turn.word, turn.pattern), verdict, *changes, better)
    yield from (grid, "")
    costliest = max(result.turns, key=lambda turn: turn.guesses_lost * bool(turn.everyday))
    if detail:
        notes = table("", "")
        for number, turn in enumerate(result.turns, 1):
            notes.add_row(str(number), _notes(turn, style))
        yield from (notes, "")
    elif costliest.everyday and costliest.guesses_lost >= _WORTH_A_REMARK:
        yield costliest.comment
    yield from filter(None, (turn.by_objective for turn in result.turns))
    if not result.solved:
        yield f"The answer was {style.shout(result.answer)}."
    yield result.difficulty
    yield f"Skill {result.skill}, luck {result.luck}, each of 99.\n"
    risky = any(abs(x.risk) >= NEGLIGIBLE for t in result.turns for x in (t.by_choice, t.by_luck))
    key = "Figures are guesses added (+) or saved (-)" + "; % is the chance of losing" * risky
    yield Text(key + "; ~ marks an estimate" * (not result.proven) + ".", "dim")
    yield Text(result.basis + " --detail explains every turn." * (not detail), "dim")


def _change(change: Outcome, proven: bool) -> str:
    risk = f" {change.risk:+.0%}" * (abs(change.risk) >= NEGLIGIBLE)
    guesses = f"{change.guesses:+.2f}" if abs(change.guesses) >= NEGLIGIBLE else "0.00"
    return f"{'~' * (not proven)}{guesses}{risk}"


def _notes(turn: Turn, style: Style) -> str:
    notes = [turn.comment]
    if turn.ignored and turn.everyday:
        notes.append(f"It set aside what was known: {', '.join(turn.ignored[:3])}.")
    if turn.best not in (turn.word, turn.everyday):
        notes.append(f"The engine's best was {style.shout(turn.best)}.")
    if not turn.pattern.is_win:
        listed = f": {' '.join(map(style.shout, turn.likely))}" * bool(turn.likely)
        notes.append(
            f"It gave {turn.bits_received:.1f} bits, for {turn.bits_expected:.1f} expected,"
        )
        notes.append(f"and left {words_left(turn.likely_after, turn.candidates_after)}{listed}.")
    return " ".join(notes)


def _engine(steps: Sequence[Step], style: Style) -> RenderableType:
    grid = table("", "the engine", ">left")
    for number, step in enumerate(steps, 1):
        row = (
            style.shout(step.word) if "," in step.pattern else style.tiles(step.word, step.pattern)
        )
        grid.add_row(str(number), row, f"{step.candidates:,}")
    return grid
