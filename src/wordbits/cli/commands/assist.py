"""The `assist` command: on a full screen, or a line at a time."""

import shlex
from collections.abc import Iterable, Sequence

from rich.text import Text

from wordbits import service
from wordbits.cli.inputs import Command
from wordbits.cli.messages import notice, read_line
from wordbits.cli.screens.assist import AssistScreen
from wordbits.cli.screens.screen import has_screen, run_screen
from wordbits.cli.style import Style
from wordbits.errors import InputError, WordbitsError
from wordbits.game.help import WORD_GIVEN, WORDS_COUNTED
from wordbits.game.patterns import Pattern
from wordbits.hints.hint import Hint
from wordbits.positions.boards import Boards
from wordbits.questions import options
from wordbits.questions.record import Option


def _help(style: Style, boards: Boards) -> str:
    lexicon = boards.first.lexicon
    word = "crane" if "crane" in lexicon else lexicon.answers[len(lexicon.answers) // 2]
    example = f"{word} {'02010'.ljust(lexicon.length, '0')[: lexicon.length]}"
    several = " Give colours for each open board, joined by commas."
    return (
        f"Type your guess and its colours, as in '{example}' ({style.colour_keys}). "
        "Colours alone mean that you played the first suggestion. "
        f"Also: /undo, /words, /sync, /quit.{several if len(boards.positions) > 1 else ''}"
    )


class _Adviser:
    """Asks the service about a game in progress."""

    def __init__(self, command: Command) -> None:
        self._given = {key: x for key, x in command.given.items() if key not in command.display}
        self._given |= {"picture": None, "lexicon": command.game.word_list}

    def hint(self, boards: Boards) -> Hint:
        game = {"clues": boards.clues, "prior": boards.first.stated_prior, "friends": None}
        return service.ask("suggest", self._given | game)  # type: ignore[no-any-return]

    def sync(self, states: list[Boards]) -> tuple[list[Boards], str]:
        """The same game after past answers are fetched, and how that went."""
        try:
            (outcome,) = service.ask("history", {"action": "sync"}).remarks
        except WordbitsError as error:
            return states, str(error)
        given = self._given | {"clues": states[-1].clues}
        return service.Request(service.QUESTIONS["suggest"], given).game.states, outcome


def run(command: Command) -> None:
    """Ends with the commands that grade the game and save it."""
    for remark in command.game.input_remarks:
        notice(remark)
    states, style, adviser = command.game.states, Style(command), _Adviser(command)
    command.engine.player(command.game)  # refuses a strategy that does not go with the objective
    command.notice_unused()
    first = len(states)  # the turn at which the hints begin
    if has_screen(command.display["plain"]):
        screen = AssistScreen(states, adviser.hint, adviser.sync, style, command.display["steps"])
        if not screen.finished:
            run_screen(screen)
        states, levels = screen.states, screen.levels
        style.draw(*states[-1].rows())
        if states[-1].solved:
            style.draw(adviser.hint(states[-1]).ending)
    else:
        levels = _assist_by_lines(states, adviser, style, command.display["steps"])
    if states[-1].solved:
        usual = WORDS_COUNTED if command.display["steps"] else WORD_GIVEN
        hints = [levels.get(turn, usual if turn >= first else 0) for turn in range(1, len(states))]
        offers = _offers(states[-1], command, [] if set(hints) == {WORD_GIVEN} else hints)
        style.draw(*(Text(x, overflow="ignore", no_wrap=True) for x in offers))


def _assist_by_lines(
    states: list[Boards], adviser: _Adviser, style: Style, steps: bool
) -> dict[int, int]:
    """Returns the level of the help that was seen, by turn."""
    style.draw(_help(style, states[0]))
    said: tuple[str, ...] = ()
    levels: dict[int, int] = {}
    while True:
        hint = adviser.hint(states[-1])
        for remark in hint.remarks:
            if remark not in said:
                notice(remark)
        said, helps = hint.remarks, list[Iterable[object]]([hint.plain_view(style.upper)])
        if steps and hint.suggestions:
            helps[:0] = map(hint.help_so_far, range(1, WORD_GIVEN))
        style.draw("", *helps.pop(0))
        turn = len(states)
        if states[-1].solved or not _take_turn(states, hint.best, helps, adviser, style):
            return levels
        levels[turn] = max(levels.get(turn, 0), WORD_GIVEN - len(helps))


def _offers(boards: Boards, command: Command, hints: Sequence[int]) -> list[str]:
    """The commands to go on with, for this very game."""

    def line(name: str, flags: Sequence[Option], *more: str) -> str:
        parts = ["wordbits", *name.split(), *boards.guesses]
        for one in flags:
            if (value := command.given.get(one.json_key)) is not None:
                parts += [one.flag_name] if value is True else [one.flag_name, str(value)]
        return shlex.join([*parts, *more])

    game, answers = command.game, ",".join(board.clues[-1].word for board in boards.positions)
    helped = ["--assisted", *(["--hints", ",".join(map(str, hints))] if hints else [])]
    friends = game.opening.prior.friends
    if game.boards > 1:
        helped = ["--answer", answers]
    elif game.adversary:
        helped = []
    elif friends and friends.grids:
        helped += ["--friends", command.sources["friends"]]
    flags = (*options.GAME, options.BOARDS, options.ADVERSARY, options.TARGET)
    flags += () if game.adversary else (options.OBJECTIVE, options.STRATEGY)
    offers = [f"To grade the game: {line('review', flags, *helped)}"]
    if game.opening.prior.day and not game.max_guesses and game.is_daily_game:
        saved = (options.HARD, *options.DATE, options.STRATEGY)
        offers.append(f"To keep it: {line('journal add', saved, *helped)}")
    return offers


def _take_turn(
    states: list[Boards],
    suggested: str,
    helps: list[Iterable[object]],
    adviser: _Adviser,
    style: Style,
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
            states[:], outcome = adviser.sync(states)
            notice(outcome)
            return True
        elif command in ("words", "w"):
            masked = boards.first.lexicon.masked
            style.draw(*(" ".join(map(masked, board.candidates)) for board in boards.open))
        elif command == "?" and helps:
            style.draw(*helps.pop(0))
        elif command in ("help", "?"):
            style.draw(_help(style, boards))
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
        rest = (read_line(f"colours of {position.lexicon.upper(word)}> ") or "").split()
    # On several boards, spaces may stand in for the commas.
    joint = "," if len(boards.open) > 1 and "," not in "".join(rest) else ""
    return boards.after(word, joint.join(rest))


def _is_pattern(text: str) -> bool:
    try:
        return bool(Pattern(text.replace(",", "")))
    except InputError:
        return False
