"""The commands that ask the service one question, and print its answer."""

import json
from importlib import import_module
from pathlib import Path
from typing import Any

from wordbits import service
from wordbits.analysis.remarks import remarks
from wordbits.analysis.results import as_json
from wordbits.cli.messages import notice, notice_unused
from wordbits.cli.progress_bar import clear_progress
from wordbits.cli.views import plots
from wordbits.errors import InputError, quoted
from wordbits.service.settings import Settings


def run(settings: Settings) -> int:
    route = settings.route
    _check(settings)
    result = service.answerer(route)(settings)
    if route in ("words", "explain", "prove"):
        said = (*remarks(settings.position), *settings.remarks, *getattr(result, "remarks", ()))
    else:
        said = () if "spoiler_free" in settings.given else getattr(result, "remarks", ())
    for remark in said:
        notice(remark)
    _show(result, settings)
    if settings.plot:
        getattr(plots, route)(result, settings.plot, settings.word_list.shout)
    if route == "bench" and settings.out:
        from wordbits.analysis.benches import game_rows
        from wordbits.formats.rows import write_rows

        write_rows(settings.out, game_rows(result.played))
    unproven = route == "prove" and not result.proven
    if settings.tree and (unproven or not result.lines):
        notice("no tree was written, since no strategy was proven")
    elif settings.tree and getattr(result, "random", False):
        notice("no tree was written, since the strategy is random")
    elif settings.tree:
        from wordbits.formats.trees import write_tree

        aim, kind = getattr(result, "objective", settings.objective), settings.tree_format
        write_tree(settings.tree, settings.position, result.lines, kind=kind, objective=aim)
    notice_unused(settings)
    return (
        (1 if settings.give_up else 130)
        if unproven
        else int(route == "verify" and not result.valid)
    )


def _check(settings: Settings) -> None:
    """Refuse before the work is done, not after."""
    plots.check(settings.plot)
    for path in map(Path, filter(None, (settings.tree, settings.plot, settings.out))):
        if not path.parent.is_dir():
            raise InputError(f"there is no folder {quoted(str(path.parent), 200)} to write in")
        if path.is_dir():
            raise InputError(f"{quoted(str(path), 200)} is a folder; name a file")
    number = settings.shared.number if settings.shared else None
    if number is not None and {settings.puzzle, settings.date} - {None, number, settings.day}:
        raise InputError(f"the shared result is of puzzle {number}, on {settings.day}")


def _show(result: Any, settings: Settings) -> None:
    clear_progress()
    if hasattr(result, "text") and settings.spoiler_free:
        from wordbits.analysis.review.grades import spoiler_free

        text = spoiler_free(result, settings.high_contrast)
        grades = {"par": result.par, "skill": result.skill, "luck": result.luck, "text": text}
        print(json.dumps(grades) if settings.json else text)
    elif settings.json:
        print(json.dumps(as_json(result), allow_nan=False))
    elif settings.route == "words":
        print("\n".join(as_json(result.words)))
    else:  # only this needs Rich, which is slow to load
        from wordbits.cli.views.style import Style, draw

        views = import_module(f"wordbits.cli.views.{service.ROUTES[settings.route]}")
        draw(*getattr(views, settings.route)(result, settings, Style.of(settings)))
