"""Prints a result: as JSON, or drawn."""

import json
from argparse import Namespace
from importlib import import_module
from typing import Any

from wordbits.analysis.remarks import remarks
from wordbits.analysis.results import as_json
from wordbits.cli.messages import notice
from wordbits.cli.progress_bar import clear_progress
from wordbits.position import Position


def remark_on(position: Position) -> None:
    for remark in remarks(position):
        notice(remark)


def show(options: Namespace, result: object, view: str, *context: Any) -> None:
    """`view` names the drawing function as module.function, so that JSON never loads Rich."""
    clear_progress()
    if options.json:
        print(json.dumps(as_json(result), allow_nan=False))
        return
    from wordbits.cli.drawing import draw

    module, function = view.split(".")
    draw(*getattr(import_module(f"wordbits.cli.{module}"), function)(result, *context))
