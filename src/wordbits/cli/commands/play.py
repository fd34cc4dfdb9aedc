"""The `play` command: on a full screen, or a line at a time."""

from dataclasses import replace

from wordbits.cli.inputs import Command
from wordbits.cli.messages import notice, read_line
from wordbits.cli.screens.play import PlayScreen
from wordbits.cli.screens.screen import has_screen, run_screen
from wordbits.cli.style import Style
from wordbits.errors import WordbitsError
from wordbits.hosting import records
from wordbits.hosting.hosted_game import host
from wordbits.reviews.adversary_games import review_adversary
from wordbits.reviews.finished_games import graded
from wordbits.reviews.several import review_boards


def run(command: Command) -> None:
    """A finished game is reviewed, and one on a single board is stored."""
    settings, style, detail = command.game, Style(command), command.display["detail"]
    hosted, remarks = host(settings, **command.arguments)
    screen, draw = PlayScreen(hosted, command.engine.player(settings), style), style.draw
    for remark in remarks:
        notice(remark)
    command.notice_unused()
    run_screen(screen) if has_screen(command.display["plain"]) else _play_by_lines(screen, style)
    game, answers = screen.game, ", ".join(map(style.upper, screen.game.answers))
    revealed = f"The {'answers were' if settings.boards > 1 else 'answer was'} {answers}."
    if not game.over:
        return draw("Stopped." if settings.adversary else f"Stopped. {revealed}")
    draw(game.grid(command.high_contrast, settings.variant), "")
    if settings.adversary:  # there is no luck to grade
        reviewed = review_adversary(settings.opening, game.boards.guesses)
        draw(f"You won with {answers}." if reviewed.solved else "The adversary won.", "")
        return draw(*reviewed.view(style.upper, detail))
    if settings.boards > 1:
        draw(*() if game.boards.solved else (revealed, ""))
        words = game.boards.guesses[len(settings.clues) :]
        return draw(
            *review_boards(settings.states[-1], words, game.answers).view(style.upper, detail)
        )
    # The game is saved before its review, which the player may interrupt.
    number = 0
    try:
        if not settings.clues:  # part of a game would falsify the statistics
            number = records.save_game(game, screen.hints, bool(command.arguments["answer"]))
    except (WordbitsError, OSError) as error:
        notice(f"the game was not saved: {error}")
    if settings.answer_of_the_day:  # its hints remember past answers, and its grades do not
        settings = replace(settings, usual_prior="daily")
    hints = tuple(screen.help_taken)
    words = game.boards.guesses[len(settings.clues) :]
    _, result = graded(settings, command.engine, words, game.answers[0], hints)
    if number:
        records.save_grades(number, result.skill, result.luck)
    return draw(*result.view(style.upper, detail))


def _play_by_lines(screen: PlayScreen, style: Style) -> None:
    style.draw("Type a guess, or ? for a hint. [A] is in place, and (A) is elsewhere in the word.")
    if known := screen.game.boards.first.lexicon.known:
        style.draw(f"The word is {' '.join(style.upper(letter or '_') for letter in known)}")
    if screen.game.boards.guesses:
        style.draw(*screen.game.boards.rows(), "")
    while not screen.finished:
        line = read_line(f"guess {len(screen.game.boards.guesses) + 1}> ")
        if line is None or line == "/quit":
            return
        if line in ("?", "/hint"):
            screen.ask_for_hint()
            style.draw(screen.message)
        elif line and screen.submit(line):
            style.draw(*screen.game.boards.rows(), "")
        elif line:
            notice(screen.message)
