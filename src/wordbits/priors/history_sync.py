"""Fetches past answers from a public list, and from the publisher's unofficial endpoint."""

import asyncio
import json
import os
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from time import sleep
from typing import TypeVar

import httpx

from wordbits import progress
from wordbits.errors import InputError, WordbitsError, quoted
from wordbits.game.calendar import LAUNCH
from wordbits.priors.history import BUNDLED_THROUGH, History, looks_like_answer
from wordbits.priors.history_list import is_allowed_answer, list_address, listed_answers
from wordbits.priors.history_store import store_history, stored_history

ENDPOINT = "https://www.nytimes.com/svc/wordle/v2"
PAUSE_SECONDS = 0.5  # between requests; doubles with each retry
TIMEOUT_SECONDS = 10.0
_TRIES, _TRIES_WHEN_SLOW = 4, 2
_LONGEST_WAIT_SECONDS = 60
_MOST_BYTES = 8 * 2**20
_MOST_ABSENT_IN_A_ROW = 7  # more than this means that the endpoint has moved


_Read = TypeVar("_Read")


class _FetchError(Exception):
    pass


class _RetryError(Exception):
    def __init__(self, cause: str, wait: float = 0, tries: int = _TRIES) -> None:
        super().__init__(cause)
        self.wait, self.tries = wait, tries


class _Client:
    """httpx's timeouts are for each byte. Only a task can be held to one for the whole reply."""

    def __init__(self) -> None:
        self._runner = asyncio.Runner()
        self._http = httpx.AsyncClient(timeout=None, headers={"User-Agent": "wordbits"})

    def get(self, url: str) -> tuple[httpx.Response, bytes]:
        return self._runner.run(asyncio.wait_for(self._get(url), TIMEOUT_SECONDS))

    async def _get(self, url: str) -> tuple[httpx.Response, bytes]:
        body = b""
        async with self._http.stream("GET", url) as response:
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > _MOST_BYTES:
                    raise _RetryError("the reply was too long")
        return response, body

    def close(self) -> None:
        self._runner.run(self._http.aclose())
        self._runner.close()


def sync_history(first: date | None = None) -> tuple[int, list[str]]:
    """Fetch and store the days from `first` to yesterday: the list, then each day that it lacks.

    Returns how many were added, and what the user should know of the rest.
    """
    added, remarks = 0, list[str]()
    with closing(_Client()) as client:
        if (address := list_address()) and _lacking(first or LAUNCH):
            try:
                added = _take_list(client, address, first or LAUNCH, remarks)
            except _FetchError as error:
                remarks.append(f"could not fetch the list of all days: {error}")
        days = _lacking(first or BUNDLED_THROUGH + timedelta(days=1))
        try:
            return added + _take_days(client, days, remarks), remarks
        except _FetchError as error:
            if not added:
                raise WordbitsError("; ".join([*remarks, str(error)])) from None
            return added, [*remarks, str(error)]


def _lacking(first: date) -> list[date]:
    days = (first + timedelta(days=n) for n in range((date.today() - first).days))
    return sorted(set(days) - stored_history().dated.keys())


def _take_list(client: _Client, address: str, first: date, remarks: list[str]) -> int:
    listed, stored = _fetch(client, address, listed_answers), stored_history().dated
    if listed is None:
        raise _FetchError("the server answered 404")
    if differing := [day for day, word in listed.items() if stored.get(day, word) != word]:
        remarks.append(f"kept your answers where the list has others, first on {differing[0]}")
    new = {day: word for day, word in listed.items() if day >= first and day not in stored}
    store_history(History(new), replace=True)
    return len(new)


def _take_days(client: _Client, days: list[date], remarks: list[str]) -> int:
    endpoint = os.environ.get("WORDBITS_HISTORY_URL", ENDPOINT).rstrip("/")
    added, absent, in_a_row = 0, [], 0
    with progress.task("Fetching answers", len(days)) as advance:
        for day in days:
            sleep(PAUSE_SECONDS if day != days[0] else 0)
            try:
                word = _fetch(client, f"{endpoint}/{day}.json", partial(_answer_in, day=day))
                in_a_row = 0 if word else in_a_row + 1
                if in_a_row > _MOST_ABSENT_IN_A_ROW:
                    raise _FetchError(f"{in_a_row} days in a row were not found")
            except _FetchError as error:
                advice = f"Days added so far: {added}; run it again to go on from there"
                raise _FetchError(f"could not fetch {day}: {error}. {advice}") from None
            if word and not is_allowed_answer(word):
                remarks.append(f"left out {word.upper()} of {day}, which is not in the word list")
            elif word:
                store_history(History({day: word}), replace=True)
                added += 1
            else:
                absent.append(day)
            advance(1)
    if absent:
        remarks.append(f"the publisher has none for {', '.join(map(str, absent))}")
    return added


def _fetch(client: _Client, url: str, read: Callable[[bytes], _Read]) -> _Read | None:
    tries = 0
    while True:
        try:
            return _fetch_once(client, url, read)
        except _RetryError as error:
            tries += 1
            if tries >= error.tries or error.wait > _LONGEST_WAIT_SECONDS:
                raise _FetchError(str(error)) from None
            sleep(max(error.wait, PAUSE_SECONDS * 2**tries))


def _fetch_once(client: _Client, url: str, read: Callable[[bytes], _Read]) -> _Read | None:
    try:
        response, body = client.get(url)
        status, wait = response.status_code, response.headers.get("Retry-After", "")
        if status == 404:
            return None
        if status in (408, 429) or status >= 500:
            raise _RetryError(f"the server answered {status}", wait.isdecimal() and int(wait))
        if status != 200:
            raise _FetchError(f"the server answered {status}")
        return read(body)
    except TimeoutError:
        cause = f"the reply took over {TIMEOUT_SECONDS:g} seconds"
        raise _RetryError(cause, tries=_TRIES_WHEN_SLOW) from None
    except InputError as error:
        raise _RetryError(str(error)) from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol):
        cause = "from WORDBITS_HISTORY_URL or WORDBITS_HISTORY_LIST_URL is no http(s) address"
        raise InputError(f"{quoted(url, 80)} {cause}") from None
    except httpx.HTTPError as error:
        raise _RetryError(f"the connection failed ({error or type(error).__name__})") from None


def _answer_in(body: bytes, day: date) -> str:
    try:
        puzzle = json.loads(body)
        word = str(puzzle["solution"].lower())
        if looks_like_answer(word) and puzzle.get("print_date", str(day)) == str(day):
            return word
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    raise _RetryError("the reply was not that day's puzzle, as JSON")
