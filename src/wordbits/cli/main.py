"""Runs one command, and turns whatever goes wrong into a message and an exit status."""

import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from wordbits.cli.messages import notice
from wordbits.cli.parser import flag_of, parse
from wordbits.errors import InputError, OptionError, WordbitsError


def launch() -> int:
    """`main`, for a process of its own. These settings speed up a short command."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no linear algebra is done here
    gc.set_threshold(200_000)  # imports make many objects, and little garbage
    status = main()
    gc.freeze()  # spares a last collection at exit
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            # Windows would give a pipe cp1252, which has no squares.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: notice(str(message))
            status = _run(sys.argv[1:] if arguments is None else arguments)
            sys.stdout.flush()
            return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has all that it wants; keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OptionError as error:
        notice(f"{flag_of(error.option)}: {error.cause}")
        return 2
    except WordbitsError as error:
        notice(str(error))
        return 2 if isinstance(error, InputError) else 1
    except OSError as error:
        notice(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except MemoryError:
        notice("out of memory")
    return 1


def _run(arguments: Sequence[str]) -> int:
    name, given = parse(arguments)
    from wordbits.cli.commands import reports
    from wordbits.cli.inputs import confirmed, read_inputs
    from wordbits.cli.progress_bar import progress_bar
    from wordbits.engine.backend import threads
    from wordbits.service.settings import Settings

    read_inputs(given)
    settings = confirmed(Settings(given, name))
    if os.environ.get("WORDBITS_HIGH_CONTRAST"):
        settings.given["high_contrast"] = True
    interactive = name in ("assist", "play", "serve")
    command = import_module(f"wordbits.cli.commands.{name}") if interactive else reports
    with threads(settings.threads), progress_bar():
        return int(command.run(settings) or 0)
