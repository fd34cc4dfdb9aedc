"""The `drill` command: one position after another, a line at a time."""

import json
import shlex
from typing import Any

from wordbits import service
from wordbits.cli.inputs import Command
from wordbits.cli.messages import notice, read_line
from wordbits.cli.progress_bar import clear_progress
from wordbits.cli.style import Style
from wordbits.display.blocks import Tip
from wordbits.display.results import as_json
from wordbits.errors import InputError
from wordbits.game.phrases import counted
from wordbits.journal.drills import Card, Drill

_HELP = "Type the word that you would play. ? lists the likely words, and /quit stops."


def run(command: Command) -> None:
    """Each answer is stored at once."""
    style, asked = Style(command), {"lexicon": command.game.lexicon}
    drill: Drill = service.ask("drill", asked)
    clear_progress()
    for remark in drill.remarks:
        notice(remark)
    if command.display["json"]:
        return print(json.dumps(as_json(drill)))
    marks = list[bool]()
    style.draw(_HELP if drill.card else drill.message)
    while (card := drill.card) and len(marks) != command.arguments["rounds"]:
        style.draw("", *card.view(style.upper))
        if not (answered := _answered(card, asked, style)) or not answered.marking:
            break
        style.draw(*answered.marking.view(style.upper))
        if not answered.marking.right:
            style.draw(Tip(f"To play it to the end: {_play_line(card)}"))
        marks.append(answered.marking.right)
        if (drill := answered).message:
            style.draw("", drill.message)
    if marks:
        style.draw("", f"You got {sum(marks)} of {counted(len(marks), 'position')} right.")
    return None


def _answered(card: Card, asked: dict[str, Any], style: Style) -> Drill | None:
    """None if the player leaves."""
    while (line := read_line("guess> ")) not in (None, "/quit", "quit"):
        if line == "?":
            more = card.likely_count - len(card.likely)
            style.draw(
                ", ".join(map(style.upper, card.likely)) + (f" and {more:,} more" if more else "")
            )
        elif line:
            try:
                return service.ask("drill", asked | {"card": card.key, "guess": line})  # type: ignore[no-any-return]
            except InputError as error:
                notice(f"{error}; ? lists the likely words, and /quit stops")
    return None


def _play_line(card: Card) -> str:
    flags = ["--hard"] if card.hard else []
    flags += ["--prior", "daily"] if card.lexicon == "nyt" else ["--lexicon", card.lexicon]
    return shlex.join(["wordbits", "play", *map(str, card.clues), *flags])
