"""The commands that ask the service one question, and print its answer."""

import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordbits.cli.inputs import Command
from wordbits.cli.messages import notice, read_line
from wordbits.cli.progress_bar import clear_progress
from wordbits.display.results import as_json
from wordbits.errors import InputError, WordbitsError, harmless, quoted
from wordbits.store.files import check_output

_INPUTS = ("guesses", "answers", "prior", "picture", "file")
_OUTPUTS = ("tree", "certificate", "plot", "out")
_NOT_FOR_THE_VIEW = {
    "json",
    "summary",
    "spoiler_free",
    "high_contrast",
    "plot",
    "tree",
    "tree_format",
    "out",
}


def run(command: Command) -> int:
    """Files are written first, since a reader such as `head` may stop the printing."""
    _check_files(command.display | command.arguments)
    _refuse_shared_files(command)
    result = _answer(command)
    try:
        _write_files(result, command)
    finally:
        _show(result, command)
    command.notice_unused()
    if command.question.name == "prove" and _was_stopped(result, command):
        return 1 if command.arguments["give_up"] or result.proven else 130
    return 0 if getattr(result, "valid", True) else 1


def _was_stopped(proof: Any, command: Command) -> bool:
    return not proof.proven or bool(command.arguments["certificate"] and not proof.certificate)


def _answer(command: Command) -> Any:
    """A game that may be another day's is asked about, where there is someone to ask."""
    try:
        return command.answer()
    except InputError as error:
        doubt, other = getattr(error, "doubt", None), getattr(error, "answer_day", None)
        if not (doubt and sys.stdin.isatty() and sys.stdout.isatty()):
            raise
    notice(doubt)
    reply = (
        read_line(f"Save it as the game of (1) {other}, or (2) today? Enter saves nothing> ") or ""
    ).lower()
    if not (day := {"1": other, other: other, "2": "today", "today": "today"}.get(reply)):
        raise InputError("nothing was saved")
    return Command(command.question, dict(command.given, date=day), command.sources).answer()


def _check_files(values: dict[str, Any]) -> None:
    """Refuse before the work is done, not after."""
    if (plot := values.get("plot")) is not None:
        if Path(plot).suffix.lower() not in (".png", ".svg"):
            raise InputError(
                f"the plot's name must end in .png or .svg, unlike {quoted(plot, 200)}"
            )
        if find_spec("matplotlib") is None:
            raise WordbitsError(
                "--plot needs Matplotlib (the 'plot' extra): pip install matplotlib"
            )
    for path in filter(None, map(values.get, ("tree", "plot", "out"))):
        check_output(Path(path))


def _refuse_shared_files(command: Command) -> None:
    """No output may take the place of an input, or of another output."""
    named = {k: v for k, v in (command.given | command.sources).items() if isinstance(v, str)}
    taken = {os.path.realpath(named[key]) for key in (*_INPUTS, *command.sources) if key in named}
    for path in filter(None, map(named.get, _OUTPUTS)):
        if (real := os.path.realpath(path)) in taken and real != os.devnull:
            raise InputError(f"{quoted(path, 200)} is named twice; each output needs its own file")
        taken.add(real)


def _write_files(result: Any, command: Command) -> None:
    tree, plot, out = map(command.display.get, ("tree", "plot", "out"))
    if tree and not result.lines:
        is_several = getattr(result, "feasible", False) is not False
        cause = "a tree is for one board" if is_several else "no strategy was found"
        notice(f"no tree was written, since {cause}")
    elif tree:
        result.tree.save(tree, command.display["tree_format"])
    if out:
        from wordbits.formats.rows import write_rows

        write_rows(out, list(result))
    if plot:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(7, 4), layout="constrained")
        result.plot(figure.subplots(), command.game.word_list.upper)
        figure.savefig(plot, dpi=110)


def _show(result: Any, command: Command) -> None:
    clear_progress()
    display = command.display
    if display.get("spoiler_free") and hasattr(result, "spoiler_free"):
        text = result.spoiler_free(command.high_contrast)
        grades = {"par": result.par, "skill": result.skill, "luck": result.luck, "text": text}
        return print(json.dumps(grades) if display["json"] else text)
    for remark in getattr(result, "remarks", ()):
        notice(remark)
    if display["json"]:
        return print(json.dumps(as_json(result), allow_nan=False))
    if display.get("summary"):
        return print(harmless(result.text))
    if not hasattr(result, "view"):
        return print("\n".join(as_json(result.words)))
    from wordbits.cli.style import Style  # Rich is slow to load

    style = Style(command)
    return style.draw(
        *result.view(style.upper, **{x: display[x] for x in display.keys() - _NOT_FOR_THE_VIEW})
    )
