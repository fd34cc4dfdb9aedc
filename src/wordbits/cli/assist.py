"""The `assist` command: on a full screen, or a line at a time."""

from argparse import Namespace

from wordbits.analysis.several import suggest_boards
from wordbits.boards import Boards
from wordbits.cli import several_views, views
from wordbits.cli.assist_screen import AssistScreen
from wordbits.cli.drawing import draw, tiles
from wordbits.cli.messages import notice, read_line
from wordbits.cli.screen import has_screen, run_screen
from wordbits.cli.settings import opening_of, strategy_of
from wordbits.cli.several import boards_of
from wordbits.errors import InputError
from wordbits.game.letters import shout
from wordbits.game.patterns import Pattern

_HELP = (
    "Type your guess and its colours, as in 'crane 02010' or 'crane bgbyb' (grey 0, yellow 1, "
    "green 2). Colours alone mean that you played the first suggestion. Also: /undo, /words, /quit."
)


def run(options: Namespace) -> None:
    if options.boards == 1 and has_screen(options.plain):
        _on_screen(options)
        return
    states, strategy, said = boards_of(options), strategy_of(options), set[str]()
    draw(_HELP + " Give colours for each open board, joined by commas." * (options.boards > 1))
    while True:
        boards = states[-1]
        hint = suggest_boards(boards, strategy, top=options.top)
        for remark in hint.remarks:
            if remark not in said:
                notice(remark)
        said = set(hint.remarks)
        if options.boards == 1:
            draw("", *views.hint(hint, boards.positions[0].clues))
        else:
            draw("", *several_views.hint(hint, boards))
        if boards.solved or not _take_turn(states, hint.best):
            return


def _on_screen(options: Namespace) -> None:
    position = opening = opening_of(options)
    for text in options.clues:
        position = position.after(text)
    screen = AssistScreen(opening, position, strategy_of(options), options.top)
    if not screen.finished:
        run_screen(screen)
    clues = screen.position.clues
    draw(*(tiles(clue.word, clue.pattern) for clue in clues))
    if screen.position.solved:
        words = " ".join(clue.word for clue in clues)
        draw(f"Solved in {len(clues)}. To grade the game: wordbits review {words}")


def _take_turn(states: list[Boards], suggested: str) -> bool:
    """Read until the position changes. False if the player leaves."""
    while (line := read_line(f"\nguess {len(states)}> ")) is not None:
        boards = states[-1]
        # A bare command that is also a word is a guess.
        command = "" if line.lower() in boards.open[0].lexicon else line.lower().lstrip("/")
        if command in ("quit", "exit", "q"):
            break
        if command in ("undo", "u"):
            if len(states) > 1:
                states.pop()
                return True
            notice("there is nothing to undo")
        elif command in ("words", "w"):
            draw(*(" ".join(board.candidates) for board in boards.open))
        elif command in ("help", "?"):
            draw(_HELP)
        elif line:
            try:
                states.append(_after_line(boards, line, suggested))
                return True
            except InputError as error:
                notice(str(error))
    return False


def _after_line(boards: Boards, line: str, suggested: str) -> Boards:
    position = boards.open[0]
    if ":" in line:
        return boards.after(line)
    word, *rest = line.split()
    if _is_pattern(line) and position.lexicon.spell(word) not in position.lexicon:
        word, rest = suggested, line.split()
    elif "=" in word[position.lexicon.length :]:
        return boards.after(line)
    elif not rest:
        word = position.legal_guess(word)
        rest = (read_line(f"colours of {shout(word)}> ") or "").split()
    # On several boards, spaces may stand in for the commas.
    joint = "," if len(boards.open) > 1 and "," not in "".join(rest) else ""
    return boards.after(word, joint.join(rest))


def _is_pattern(text: str) -> bool:
    try:
        return bool(Pattern(text.replace(",", "")))
    except InputError:
        return False
