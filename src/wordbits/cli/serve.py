"""The `serve` command."""

import socket
from argparse import Namespace

import uvicorn

from wordbits.cli.settings import day_of, opening_of
from wordbits.engine import backend
from wordbits.errors import InputError, WordbitsError
from wordbits.web.answers import Answerer
from wordbits.web.app import create_app
from wordbits.web.guard import is_loopback
from wordbits.web.pool import Pool


def run(options: Namespace) -> None:
    lexicon, day = opening_of(options).lexicon, day_of(options)
    defaults = {
        name: getattr(options, name) for name in ("hard", "max_guesses", "pool", "strategy")
    }
    defaults |= {"date": day, "no_history": options.no_history}
    with _listen(options.host, options.port) as listener:
        host, port = listener.getsockname()[:2]
        answerer, pool = Answerer(lexicon, options.prior, defaults), Pool(backend.thread_count())
        config = uvicorn.Config(create_app(answerer, pool, is_loopback(host)), log_level="warning")
        address = f"[{host}]" if ":" in host else host
        print(f"wordbits is at http://{address}:{port}/ (Ctrl-C stops it)", flush=True)
        uvicorn.Server(config).run([listener])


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
