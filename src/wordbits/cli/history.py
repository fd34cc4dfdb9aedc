"""The `history` command."""

import json
from argparse import Namespace
from datetime import date, timedelta

from wordbits.cli.messages import counted, notice
from wordbits.cli.progress_bar import clear_progress
from wordbits.errors import InputError
from wordbits.game.calendar import parse_day
from wordbits.words.history_files import read_history
from wordbits.words.history_store import history_path, load_history, store_history


def run(options: Namespace) -> None:
    if (options.action == "import") != (options.file is not None):
        raise InputError("write 'history import FILE', 'history sync' or 'history show'")
    if options.action == "import":
        history = read_history(options.file)
        store_history(history, replace=options.replace)
        notice(f"read {len(history.dated):,} dated and {len(history.undated):,} undated answers")
    elif options.action == "sync":
        from wordbits.words.history_sync import sync_history

        added, absent = sync_history(parse_day(options.first) if options.first else None)
        clear_progress()
        lacking = f"; the publisher has none for {', '.join(map(str, absent))}" if absent else ""
        notice(f"fetched {counted(added, 'answer')}{lacking}")
    _show(options.json)


def _show(as_json: bool) -> None:
    history = load_history()
    known = history.before(max([date.today(), *(day + timedelta(1) for day in history.dated)]))
    dated, undated = len(history.dated), len(known.undated)
    last = str(max([*history.dated, *known.undated_days]))
    missing = len(history.before(date.today()).missing_days)
    if as_json:
        counts = {"dated": dated, "undated": undated, "missing_days": missing}
        print(json.dumps({"count": dated + undated, "last_date": last} | counts))
        return
    print(f"{dated + undated:,} past answers ({dated:,} dated), up to {last}.")
    if missing:
        print(f"Missing: {counted(missing, 'day')}. 'wordbits history sync' fetches them.")
    if history_path().exists():
        print(f"Stored in {history_path()}")
