"""Fetches past answers from the publisher's endpoint, which is unofficial."""

import json
import os
from datetime import date, timedelta
from time import monotonic, sleep

import httpx

from wordbits import progress
from wordbits.errors import InputError, WordbitsError
from wordbits.priors.history import BUNDLED_THROUGH, History, looks_like_answer
from wordbits.priors.history_store import load_history, store_history

ENDPOINT = "https://www.nytimes.com/svc/wordle/v2"
PAUSE_SECONDS = 0.5  # between requests; doubles with each retry
TIMEOUT_SECONDS = 10.0
_TRIES = 4
_LONGEST_WAIT_SECONDS = 60
_MOST_BYTES = 64 * 1024
_MOST_ABSENT_IN_A_ROW = 7  # more than this means that the endpoint has moved


class _RetryError(Exception):
    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


def sync_history(first: date | None = None) -> tuple[int, list[date]]:
    """Fetch and store each day that has no dated answer, from `first` to yesterday.

    Returns how many were added, and the days that the publisher does not have.
    """
    first, known = first or BUNDLED_THROUGH + timedelta(days=1), load_history().dated
    days = [first + timedelta(days=n) for n in range((date.today() - first).days)]
    days = [day for day in days if day not in known]
    endpoint = os.environ.get("WORDBITS_HISTORY_URL", ENDPOINT).rstrip("/")
    added, absent, in_a_row = 0, [], 0
    client = httpx.Client(timeout=TIMEOUT_SECONDS, headers={"User-Agent": "wordbits"})
    with client, progress.task("Fetching answers", len(days)) as advance:
        for day in days:
            sleep(PAUSE_SECONDS if day != days[0] else 0)
            try:
                word = _fetch(client, f"{endpoint}/{day}.json", day)
                in_a_row = 0 if word else in_a_row + 1
                if in_a_row > _MOST_ABSENT_IN_A_ROW:
                    raise WordbitsError(f"{in_a_row} days in a row were not found")
            except WordbitsError as error:
                kept = f"Days added so far: {added}; run it again to go on from there"
                raise type(error)(f"could not fetch {day}: {error}. {kept}") from None
            if word:
                store_history(History({day: word}), replace=True)
                added += 1
            else:
                absent.append(day)
            advance(1)
    return added, absent


def _fetch(client: httpx.Client, url: str, day: date) -> str | None:
    tries = 0
    while True:
        try:
            return _fetch_once(client, url, day)
        except _RetryError as error:
            tries += 1
            if tries == _TRIES or error.wait > _LONGEST_WAIT_SECONDS:
                raise WordbitsError(str(error)) from None
            sleep(max(error.wait, PAUSE_SECONDS * 2**tries))


def _fetch_once(client: httpx.Client, url: str, day: date) -> str | None:
    try:
        with client.stream("GET", url) as response:
            status, wait = response.status_code, response.headers.get("Retry-After", "")
            if status == 404:
                return None
            if status in (408, 429) or status >= 500:
                raise _RetryError(f"the server answered {status}", wait.isdecimal() and int(wait))
            if status != 200:
                raise WordbitsError(f"the server answered {status}")
            return _answer_in(_body(response), day)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol):
        raise InputError("WORDBITS_HISTORY_URL is not an http or https address") from None
    except httpx.HTTPError as error:
        raise _RetryError(f"the connection failed ({error or type(error).__name__})") from None


def _body(response: httpx.Response) -> bytes:
    body, deadline = b"", monotonic() + TIMEOUT_SECONDS
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > _MOST_BYTES or monotonic() > deadline:
            raise _RetryError("the reply was too long or too slow")
    return body


def _answer_in(body: bytes, day: date) -> str:
    try:
        puzzle = json.loads(body)
        word = str(puzzle["solution"].lower())
        if looks_like_answer(word) and puzzle.get("print_date", str(day)) == str(day):
            return word
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    raise _RetryError("the reply was not that day's puzzle, as JSON")
