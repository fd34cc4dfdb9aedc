"""Hints and explanations."""

from itertools import zip_longest

from rich.text import Text

from wordbits.analysis.explanations import Explanation
from wordbits.analysis.hints import BoardsHint, Hint, Suggestion
from wordbits.cli.views.style import Style, View, percent, table
from wordbits.game.phrases import counted, words_left
from wordbits.service.settings import Settings
from wordbits.state.boards import Boards

HELP_STEPS = 3  # how many are left, a letter, the word


def uncertainty(result: Hint) -> str:
    return f"{words_left(result.likely_count, result.candidates)}, {result.bits_left:.2f} bits left"


def _hearsay(result: Hint) -> list[str]:
    if not (result.friends and result.friends.grids):
        return []
    grids = counted(result.friends.grids, "friend's grid", "friends' grids")
    return [f"{grids} gave ~{result.friends.bits:.2f} bits."]


def verdicts(result: Hint, style: Style) -> list[str]:
    """On the best guess, and on the best everyday word if that is another."""
    rank = "proven best" if result.proven else "the best found"
    lines = [
        f"{style.shout(result.best)} is {rank}{', if the colours are right' * bool(result.slips)}."
    ]
    if result.everyday and result.everyday.word != result.best:
        word, best = result.everyday, result.suggestions[0]
        more = word.expected_guesses - best.expected_guesses
        risk = (word.loss_probability or 0) - (best.loss_probability or 0)
        cost = f"{'~' * (not word.exact)}{more:.2f} guesses more" if more >= 0.005 else "as quick"
        danger = f", risk +{risk:.0%}" * (risk >= 0.005)
        lines.append(f"Best everyday word: {style.shout(word.word)}, {cost}{danger}.")
    return lines + [result.promise or ""] * bool(result.promise) + _hearsay(result)


def help_so_far(result: Hint, step: int) -> list[str]:
    """What a player who wants no spoilers has asked for, short of the words."""
    offer = ("a letter worth trying", "the word")[step - 1]
    return [uncertainty(result), *[result.nudge or ""] * (step > 1), f"? shows {offer}."]


def suggest(result: Hint, settings: Settings, style: Style) -> View:
    return hint(result, settings.states[-1], style)


def hint(result: Hint, boards: Boards, style: Style) -> View:
    yield style.boards(boards, board_notes(result))
    yield from (
        _advice(result, style) if result.suggestions else [f"Solved in {len(boards.guesses)}."]
    )


def board_notes(result: Hint) -> list[str]:
    return [
        ""
        if one.solved
        else f"{one.candidates:,} left" + f": {one.likely[0].word}" * (one.candidates == 1)
        for one in (result.boards if isinstance(result, BoardsHint) else ())
    ]


def _advice(result: Hint, style: Style) -> View:
    yield uncertainty(result) + "\n"
    risky = any(guess.loss_probability for guess in result.suggestions)
    headings = ["guess", ">bits", ">wins now", ">guesses", *[">loses"] * risky]
    aim = goal_cell(result.suggestions[0])[0]
    headings[4:] = [aim] if aim else headings[4:]
    grid = table(*headings, "", "likely answer", ">chance")
    for guess, likely in zip_longest(result.suggestions, result.likely):
        left = suggestion_cells(guess, style)[: len(headings)] if guess else [""] * len(headings)
        left[4:] = [goal_cell(guess)[1]] if aim and guess else left[4:]
        right = [style.shout(likely.word), percent(likely.probability)] if likely else []
        grid.add_row(*left, "  ", *right)
    yield grid
    yield from ("", *verdicts(result, style), *(one.comment for one in result.asked))
    yield Text("guesses: expected from here on, counting this one; ~ marks an estimate", "dim")
    if risky and not aim:
        yield Text("The order weighs the chance of losing too.", "dim")


def goal_cell(guess: Suggestion) -> tuple[str, str]:
    """A heading and a figure; both are empty under the objective `mean`."""
    if guess.within_probability is not None:
        return ">in time", percent(guess.within_probability)
    return (">at most", str(guess.worst)) if guess.worst else ("", "")


def suggestion_cells(guess: Suggestion, style: Style) -> list[str]:
    return [
        style.shout(guess.word),
        f"{guess.bits:.2f}",
        percent(guess.win_probability),
        f"{'' if guess.exact else '~'}{guess.expected_guesses:.3f}",
        "?" if guess.loss_probability is None else percent(guess.loss_probability),
    ]


def explain(result: Explanation, settings: Settings, style: Style) -> View:
    top = settings.top or 15
    yield f"{counted(result.candidates, 'candidate')}, {result.bits_left:.2f} bits left"
    patterns = counted(len(result.patterns), "pattern")
    yield f"{style.shout(result.word)} gives {result.bits:.3f} bits on average, over {patterns}\n"
    grid = table("pattern", ">words", ">chance", ">bits", "", "such as")
    for part in result.patterns[:top]:
        grid.add_row(
            style.tiles(result.word, part.pattern),
            f"{part.count:,}",
            percent(part.probability),
            f"{part.bits:.2f}",
            style.bar(part.probability / result.patterns[0].probability, 20),
            " ".join(part.examples[:2]),
        )
    yield grid
    if rest := result.patterns[top:]:
        chance = percent(sum(part.probability for part in rest))
        yield Text(f"and {len(rest)} more, {chance} in all (--top N shows them)", "dim")
