"""Against a mock of the publisher, on loopback."""

import io
import json
import threading
import time
from contextlib import suppress
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordbits import service
from wordbits.priors import history_sync
from wordbits.priors.history_list import listed_answers
from wordbits.priors.history_store import load_history

DAYS = [str(date.today() - timedelta(ago)) for ago in (3, 2, 1)]
LISTED = ["2021-06-19", *DAYS[:2], str(date.today()), str(date.today() + timedelta(1))]
SYNC = f"history sync --from {DAYS[0]}"


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        day = self.path.removeprefix("/").removesuffix(".json")
        self.server.asked.append(day)
        trouble = (self.server.troubles.get(day) or [None]).pop(0)
        if trouble == "silence":
            self.rfile.read(1)  # until the client gives up
            return
        if trouble == "drip":
            with suppress(OSError):  # a header that never ends, until the client gives up
                self.wfile.write(b"HTTP/1.1 200 OK\r\nX: ")
                while not time.sleep(0.05):
                    self.wfile.write(b"x")
            return
        puzzle = {"solution": "SAVOR", "print_date": DAYS[0] if trouble == "other day" else day}
        if day == "list":
            puzzle = {"results": [{"date": one, "number": 1, "word": "cigar"} for one in LISTED]}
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
        monkeypatch.delenv("WORDBITS_HISTORY_LIST_URL", raising=False)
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
    [
        ([500] * 4, "500"),
        ([403], "403"),
        (["html"] * 4, "JSON"),
        (["cut"] * 4, "connection"),
        (["drip"] * 2, "took over"),
    ],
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


@pytest.fixture
def listing(publisher, monkeypatch):
    monkeypatch.setenv(
        "WORDBITS_HISTORY_LIST_URL", f"http://127.0.0.1:{publisher.server_port}/list"
    )
    monkeypatch.setattr(history_sync, "BUNDLED_THROUGH", date.today() - timedelta(4))
    return publisher


def test_the_list_comes_first_and_gives_nothing_of_today_or_later(listing, cli):
    assert (cli("history sync")[0], listing.asked) == (0, ["list", DAYS[2]])
    assert stored() == [LISTED[0], *DAYS]


@pytest.mark.parametrize("troubles", [[404], ["html"] * 4])
def test_without_the_list_each_day_is_fetched(listing, cli, troubles):
    listing.troubles["list"] = list(troubles)
    status, _, err = cli("history sync")
    assert (status, "the list" in err, stored()) == (0, True, DAYS)


def test_the_list_is_kept_when_the_days_fail(listing, cli):
    listing.troubles[DAYS[2]] = [403]
    status, _, err = cli("history sync")
    assert (status, "403" in err, stored()) == (0, True, LISTED[:3])


def test_assist_fetches_only_when_asked(listing, cli, monkeypatch):
    for typed, asked in (("/quit", []), ("/sync", ["list", DAYS[2]])):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert "TARSE" not in cli("assist raise:02000")[1]
        assert listing.asked == asked


def test_a_damaged_row_or_a_non_word_costs_only_its_own_day():
    words = ["cigar", None, "xxxxx"]
    rows = [{"date": day, "word": word} for day, word in zip(DAYS, words, strict=True)]
    assert list(listed_answers(json.dumps({"results": [*rows, None]})).values()) == ["cigar"]


def test_a_journal_that_disagrees_is_named(publisher, cli, cli_json):
    cli(f"journal add salet kappa --lexicon original --date {DAYS[1]}")
    (remark,) = cli_json(SYNC)["remarks"]
    assert f"your journal has KAPPA for {DAYS[1]}, and the history SAVOR" in remark


def test_a_short_list_says_so_and_names_a_journal_that_disagrees():
    text = json.dumps({"results": [{"date": "2025-10-05", "word": "cigar"}]})
    said = service.ask("history_list", {"text": text, "played": {"2025-10-05": "kappa"}}).message
    assert said.startswith("The past answers now reach 2025-10-05, and ")
    assert "days are still missing. Your journal has KAPPA for 2025-10-05" in said
