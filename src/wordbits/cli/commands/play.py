"""The `play` command: on a full screen, or a line at a time."""

from wordbits.analysis.review.grades import review
from wordbits.cli.messages import notice, notice_unused, read_line
from wordbits.cli.screens.play import PlayScreen
from wordbits.cli.screens.screen import has_screen, run_screen
from wordbits.cli.views import reviews
from wordbits.cli.views.style import Style, draw
from wordbits.errors import WordbitsError
from wordbits.play import records
from wordbits.play.adversary_review import review_adversary
from wordbits.service.games import hosted
from wordbits.service.settings import Settings


def run(settings: Settings) -> None:
    style, optimal, full = Style.of(settings), settings.optimal, has_screen(settings.plain)
    screen = PlayScreen(hosted(settings), settings.player, style)
    settings.unused.discard("detail")  # the review reads it later
    notice_unused(settings)
    run_screen(screen) if full else _play_by_lines(screen, style)
    game, answers = screen.game, ", ".join(map(style.shout, screen.game.answers))
    revealed = f"The {'answers were' if settings.boards > 1 else 'answer was'} {answers}."
    if not game.over:
        return draw(f"Stopped. {revealed}")
    draw(game.grid(settings.high_contrast), "")
    if settings.adversary:  # there is no luck to grade
        draw(f"You won with {answers}." if game.boards.solved else "The adversary won.", "")
        reviewed = review_adversary(settings.opening, game.boards.guesses)
        return draw(*reviews.review(reviewed, settings, style))
    if settings.boards > 1:
        return draw(f"Solved in {len(game.boards.guesses)}." if game.boards.solved else revealed)
    # The game is kept before its review, which the player may interrupt.
    try:
        number = records.keep_game(game, screen.hints, chosen=bool(settings.answer))
    except (WordbitsError, OSError) as error:
        notice(f"the game was not kept: {error}")
        number = 0
    result = review(settings.opening, game.boards.guesses, game.answers[0], strategy=optimal)
    if number:
        records.keep_grades(number, result.skill, result.luck)
    return draw(*reviews.review(result, settings, style))


def _play_by_lines(screen: PlayScreen, style: Style) -> None:
    draw("Type a guess, or ? for a hint. [A] is in place, and (A) is elsewhere in the word.")
    while not screen.finished:
        line = read_line(f"guess {len(screen.game.boards.guesses) + 1}> ")
        if line is None or line == "/quit":
            return
        if line in ("?", "/hint"):
            screen.ask_for_hint()
            draw(screen.message)
        elif line and screen.submit(line):
            draw(style.boards(screen.game.boards), "")
        elif line:
            notice(screen.message)
