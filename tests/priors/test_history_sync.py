"""Against a mock of the publisher, on loopback."""

import json
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordbits.priors import history_sync
from wordbits.priors.history_store import load_history

DAYS = [str(date.today() - timedelta(ago)) for ago in (3, 2, 1)]
SYNC = f"history sync --from {DAYS[0]}"


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        day = self.path.removeprefix("/").removesuffix(".json")
        self.server.asked.append(day)
        trouble = (self.server.troubles.get(day) or [None]).pop(0)
        if trouble == "silence":
            self.rfile.read(1)  # until the client gives up
            return
        puzzle = {"solution": "SAVOR", "print_date": DAYS[0] if trouble == "other day" else day}
        body = b"<html>Log in</html>" if trouble == "html" else json.dumps(puzzle).encode()
        self.send_response(trouble if isinstance(trouble, int) else 200)
        self.send_header("Content-Length", str(len(body)))
        if trouble == 429:
            self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write(body[:9] if trouble == "cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def publisher(home, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.asked, server.troubles, server.pauses = [], {}, []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("WORDBITS_HISTORY_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(history_sync, "sleep", server.pauses.append)
        monkeypatch.setattr(history_sync, "TIMEOUT_SECONDS", 1)
        yield server
        server.shutdown()


def stored():
    return sorted(map(str, load_history().dated))


def test_it_is_paced_stops_at_yesterday_and_asks_only_once(publisher, cli_json):
    assert cli_json(SYNC)["last_date"] == cli_json(SYNC)["last_date"] == DAYS[-1]
    assert publisher.asked == stored() == DAYS
    assert publisher.pauses == [0, 0.5, 0.5]


@pytest.mark.parametrize("trouble", [429, 500, "html", "cut", "silence", "other day"])
def test_a_passing_trouble_is_retried(publisher, cli, trouble):
    publisher.troubles[DAYS[1]] = [trouble]
    assert (cli(SYNC)[0], stored()) == (0, DAYS)
    assert max(publisher.pauses) == (7 if trouble == 429 else 1)


@pytest.mark.parametrize(
    ("troubles", "cause"),
    [([500] * 4, "500"), ([403], "403"), (["html"] * 4, "JSON"), (["cut"] * 4, "connection")],
)
def test_a_lasting_trouble_stops_it_and_it_resumes(publisher, cli, troubles, cause):
    publisher.troubles[DAYS[1]] = list(troubles)
    status, _, err = cli(SYNC)
    assert (status, cause in err, stored()) == (1, True, DAYS[:1])
    publisher.asked.clear()
    assert (cli(SYNC)[0], publisher.asked) == (0, DAYS[1:])


def test_a_day_that_is_not_found_is_named_and_skipped(publisher, cli):
    publisher.troubles[DAYS[1]] = [404]
    status, _, err = cli(SYNC)
    assert (status, DAYS[1] in err, stored()) == (0, True, DAYS[::2])
