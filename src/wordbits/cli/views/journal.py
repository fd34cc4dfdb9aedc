"""The journal's games."""

from wordbits.cli.views.style import Style, View, table
from wordbits.game.phrases import counted
from wordbits.play.records import Stats
from wordbits.play.trends import Trends
from wordbits.service.journal import Journal
from wordbits.service.settings import Settings


def score_line(result: Stats | Trends) -> str:
    return (
        f"{counted(result.games, 'game')}, {result.wins / result.games:.0%} won. "
        f"Streak {result.streak}, best {result.best_streak}."
    )


def journal(result: Journal, settings: Settings, style: Style) -> View:
    if result.message:
        yield result.message
    elif result.games:
        grid = table("day", "answer", ">score", ">skill", ">luck", "guesses")
        for game in result.records[-(settings.top or 0) :]:
            score = f"{len(game.guesses) if game.solved else 'X'}{'*' * game.hard}"
            grades = ("-" if grade is None else str(grade) for grade in (game.skill, game.luck))
            grid.add_row(
                game.date, style.shout(game.answer), score, *grades, " ".join(game.guesses)
            )
        yield from (grid, "")
    yield (
        score_line(result)
        if result.games
        else "No games yet; 'wordbits journal add WORD…' saves one."
    )
