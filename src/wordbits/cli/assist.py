"""The `assist` command: on a full screen, or a line at a time."""

from argparse import Namespace

from wordbits.analysis.hints import suggest
from wordbits.cli import views
from wordbits.cli.assist_screen import AssistScreen
from wordbits.cli.drawing import draw, tiles
from wordbits.cli.messages import notice, read_line
from wordbits.cli.screen import has_screen, run_screen
from wordbits.cli.settings import opening_of, strategy_of
from wordbits.errors import InputError
from wordbits.game.letters import shout
from wordbits.game.patterns import Pattern
from wordbits.position import Position

_HELP = (
    "Type your guess and its colours, as in 'crane 02010' or 'crane bgbyb' (grey 0, yellow 1, "
    "green 2). Colours alone mean that you played the first suggestion. Also: /undo, /words, /quit."
)


def run(options: Namespace) -> None:
    strategy, positions = strategy_of(options), [opening_of(options)]
    for clue in options.clues:
        positions.append(positions[-1].after(clue))
    if has_screen(options.plain):
        screen = AssistScreen(positions[0], positions[-1], strategy, options.top)
        if not screen.finished:
            run_screen(screen)
        clues = screen.position.clues
        draw(*(tiles(clue.word, clue.pattern) for clue in clues))
        if screen.position.solved:
            words = " ".join(clue.word for clue in clues)
            draw(f"Solved in {len(clues)}. To grade the game: wordbits review {words}")
        return
    draw(_HELP)
    said: set[str] = set()
    while True:
        hint = suggest(positions[-1], strategy, top=options.top)
        for remark in hint.remarks:
            if remark not in said:
                notice(remark)
        said = set(hint.remarks)
        draw("", *views.hint(hint, positions[-1].clues))
        if positions[-1].solved or not _take_turn(positions, hint.best):
            return


def _take_turn(positions: list[Position], suggested: str) -> bool:
    """Read until the position changes. False if the player leaves."""
    while (line := read_line(f"\nguess {len(positions)}> ")) is not None:
        position = positions[-1]
        # A bare command that is also a word is a guess.
        command = "" if line.lower() in position.lexicon else line.lower().lstrip("/")
        if command in ("quit", "exit", "q"):
            break
        if command in ("undo", "u"):
            if len(positions) > 1:
                positions.pop()
                return True
            notice("there is nothing to undo")
        elif command in ("words", "w"):
            draw(" ".join(position.candidates))
        elif command in ("help", "?"):
            draw(_HELP)
        elif line:
            try:
                positions.append(_after_line(position, line, suggested))
                return True
            except InputError as error:
                notice(str(error))
    return False


def _after_line(position: Position, line: str, suggested: str) -> Position:
    if ":" in line:
        return position.after(line)
    if _is_pattern(line) and line.lower() not in position.lexicon:
        return position.after(suggested, line)
    word, *colours = line.split(maxsplit=1)
    if colours:
        return position.after(word, colours[0])
    if "=" in line[position.lexicon.length :]:
        return position.after(line)
    word = position.legal_guess(word)
    return position.after(word, read_line(f"colours of {shout(word)}> ") or "")


def _is_pattern(text: str) -> bool:
    try:
        return bool(Pattern(text))
    except InputError:
        return False
