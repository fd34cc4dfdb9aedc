"""The `assist` command: on a full screen, or a line at a time."""

import shlex
from collections.abc import Iterable
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text

from wordbits.analysis.hints import suggest_boards
from wordbits.cli.messages import notice, notice_unused, read_line
from wordbits.cli.parser import GAME_OPTIONS, flag_of
from wordbits.cli.screens.assist import AssistScreen, Fetch
from wordbits.cli.screens.screen import has_screen, run_screen
from wordbits.cli.views import hints
from wordbits.cli.views.style import Style, draw
from wordbits.errors import InputError, WordbitsError
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.service.settings import Settings
from wordbits.state.boards import Boards

_HELP = (
    "Type your guess and its colours, as in 'crane 02010' or 'crane bgbyb' (grey 0, yellow 1, "
    "green 2). Colours alone mean that you played the first suggestion. "
    "Also: /undo, /words, /sync, /quit."
)


def run(settings: Settings) -> None:
    for remark in settings.remarks:
        notice(remark)
    states, strategy, top = settings.states, settings.player, settings.top or 10
    style, full, said = Style.of(settings), has_screen(settings.plain), set[str]()
    steps, fetch = settings.steps, partial(_with_fresh_history, settings)
    notice_unused(settings)
    if full:
        screen = AssistScreen(states, strategy, top, style, steps, fetch)
        if not screen.finished:
            run_screen(screen)
        boards = screen.states[-1]
        draw(style.boards(boards))
        if boards.solved:
            draw(f"Solved in {len(boards.guesses)}.", *_offers(boards, settings))
        return
    draw(_HELP + " Give colours for each open board, joined by commas." * (settings.boards > 1))
    while True:
        hint = suggest_boards(states[-1], strategy, top=top)
        for remark in hint.remarks:
            if remark not in said:
                notice(remark)
        said = set(hint.remarks)
        helps: list[Iterable[RenderableType]] = [hints.hint(hint, states[-1], style)]
        if steps and hint.suggestions:
            helps[:0] = (hints.help_so_far(hint, n) for n in range(1, hints.HELP_STEPS))
        draw("", *helps.pop(0))
        if states[-1].solved and (offers := _offers(states[-1], settings)):
            draw(*offers)
        if states[-1].solved or not _take_turn(states, hint.best, helps, fetch):
            return


def _with_fresh_history(settings: Settings, states: list[Boards]) -> tuple[list[Boards], str]:
    """The same game after a sync, and how that went."""
    from wordbits.priors.history_sync import sync_history

    try:
        added, remarks = sync_history()
    except WordbitsError as error:
        return states, str(error)
    if settings.boards == 1:
        clues = [str(clue) for clue in states[-1].positions[0].clues]
        states = Settings(settings.given | {"clues": clues, "picture": None}, "assist").states
    return states, "; ".join([f"fetched {counted(added, 'answer')}", *remarks])


def _offers(boards: Boards, settings: Settings) -> list[Group]:
    """The commands to go on with, for this very game."""

    def command(name: str, options: Iterable[str]) -> str:
        parts = ["wordbits", *name.split(), *boards.guesses]
        for option in options:
            if (value := settings.given.get(option)) is not None:
                parts += [flag_of(option), *[str(value)] * (value is not True)]
        return shlex.join(parts)

    offers = [f"To grade the game: {command('review', GAME_OPTIONS)}"]
    if settings.boards > 1 and not boards.solved:
        return []
    if settings.boards > 1:
        offers[0] += " --answer " + shlex.quote(
            ",".join(x.clues[-1].word for x in boards.positions)
        )
    if settings.opening.prior.day and not settings.max_guesses and settings.is_daily_game:
        offers.append(f"To keep it: {command('journal add', ('hard', 'date', 'puzzle'))}")
    return [Group(Text(offer, overflow="ignore", no_wrap=True)) for offer in offers]


def _take_turn(
    states: list[Boards], suggested: str, helps: list[Iterable[RenderableType]], fetch: Fetch
) -> bool:
    """Read until the position changes, or False if the player leaves. ? gives the next help."""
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
        elif command == "sync":
            states[:], outcome = fetch(states)
            notice(outcome)
            return True
        elif command in ("words", "w"):
            draw(*(" ".join(board.candidates) for board in boards.open))
        elif command == "?" and helps:
            draw(*helps.pop(0))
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
        rest = (read_line(f"colours of {position.lexicon.shout(word)}> ") or "").split()
    # On several boards, spaces may stand in for the commas.
    joint = "," if len(boards.open) > 1 and "," not in "".join(rest) else ""
    return boards.after(word, joint.join(rest))


def _is_pattern(text: str) -> bool:
    try:
        return bool(Pattern(text.replace(",", "")))
    except InputError:
        return False
