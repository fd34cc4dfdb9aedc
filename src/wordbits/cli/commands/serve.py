"""The `serve` command."""

import socket

import uvicorn

from wordbits.cli.inputs import Command
from wordbits.engine import backend
from wordbits.errors import InputError, WordbitsError
from wordbits.web.app import create_app
from wordbits.web.guard import is_loopback
from wordbits.web.workers import Workers

_RULES = {"hard", "strict", "max_guesses", "pool"}
_PRIOR = {"prior", "sigmoid_centre", "sigmoid_width", "no_history"}
_PASSED_ON = _RULES | _PRIOR | {"strategy", "objective", "high_contrast"}


def run(command: Command) -> None:
    """The settings that it was given become the defaults of every request."""
    defaults = {key: command.given[key] for key in _PASSED_ON & command.given.keys()}
    defaults |= {"lexicon": command.game.opening.lexicon, "default_date": command.game.day}
    with _listen(**command.arguments) as listener:
        host, port = listener.getsockname()[:2]
        app = create_app(defaults, Workers(backend.thread_count()), is_loopback(host))
        address = f"[{host}]" if ":" in host else host
        command.notice_unused()
        print(f"wordbits is at http://{address}:{port}/ (Ctrl-C stops it)", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"a port is 0 to 65535, not {port}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        raise WordbitsError(
            f"cannot listen on {host}:{port} ({error}); try --port or --host"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
