"""Runs one command, and turns whatever goes wrong into a message and an exit status."""

import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence

from wordbits import service
from wordbits.cli.messages import notice
from wordbits.cli.parser import parse
from wordbits.errors import InputError, WordbitsError


def launch() -> int:
    """`main`, for a process of its own. These settings speed up a short command."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no linear algebra is done here
    gc.set_threshold(200_000)  # imports make many objects, and little garbage
    status = main()
    gc.freeze()  # spares a last collection at exit
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit status."""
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
    except WordbitsError as error:
        notice(str(error))
        return 2 if isinstance(error, InputError) else 1
    except OSError as error:
        notice(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except MemoryError:
        notice("out of memory")
    return 1


def _run(arguments: Sequence[str]) -> int:
    question, given = parse(arguments)
    from wordbits.cli.commands import reports
    from wordbits.cli.inputs import command_of
    from wordbits.cli.progress_bar import progress_bar
    from wordbits.engine.backend import threads

    command = command_of(question, given)
    is_report = service.QUESTIONS.get(question.name) is question
    run = reports.run if is_report else service.function_of(question)
    with threads(command.engine.threads), progress_bar():
        return int(run(command) or 0)
