"""A file of games to grade: a JSON object a line, or one JSON list of them."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wordbits.errors import InputError
from wordbits.formats.documents import LAST_COMMA, unquoted
from wordbits.formats.rows import without_comments

MOST_GAMES = 200_000
_PLAYER_KEYS = ("player", "name", "model", "agent")
_HARD_KEYS = ("hard", "hard_mode", "hardmode")
# What is left of a list, or of a journal, once its games have been taken out.
_FRAME = re.compile(r"[\s\[\]{},]*|(?!.*\"answer\")\s*\{.*\"games\"\s*:\s*\[\s*")


class LoggedGame(NamedTuple):
    """As it was written down; nothing has been checked against the words or the rules."""

    answer: str
    replies: tuple[str, ...]
    player: str | None
    hard: bool
    illegal: str | None  # the policy that it was played under, if it says


def check_count(games: int) -> None:
    """Refuses more than can be graded in one run."""
    if games > MOST_GAMES:
        raise InputError(f"there are more than the limit of {MOST_GAMES:,} games")


def entries_in(text: str) -> list[tuple[int, object]]:
    """Each game's line, or its place in a list, with its value. A line that is no JSON has an
    error in place of a value, so that it costs nothing but itself."""
    text = without_comments(text)
    check_count(min(text.count("{"), text.count('"guesses"')))  # before the costly parsing
    whole = _parsed(text)
    listed = whole.get("games", [whole]) if isinstance(whole, dict) else whole
    return list(enumerate(listed, 1) if isinstance(listed, list) else _lines(text))


def _lines(text: str) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(text.split("\n"), 1):
        if not _FRAME.fullmatch(line):
            yield number, _parsed(line.strip().removesuffix(","))


def _parsed(text: str) -> Any:
    try:
        return json.loads(LAST_COMMA.sub("", text), strict=False)
    except json.JSONDecodeError as error:
        return InputError(
            f"it is not valid JSON ({error.msg.removesuffix(' at')} at character {error.pos + 1})"
        )
    except (RecursionError, ValueError):
        return InputError("it is not JSON that can be read")


def logged_game(entry: object) -> LoggedGame:
    """Raises InputError if the entry is no game."""
    if isinstance(entry, InputError):
        raise entry
    if not isinstance(entry, Mapping):
        raise InputError("it is not an object with an answer and guesses")
    fields = {str(key).strip().lower(): value for key, value in entry.items()}
    answer, replies = fields.get("answer"), fields.get("guesses")
    if not (isinstance(answer, str) and answer.strip()):
        raise InputError('it has no word under "answer"')
    if isinstance(replies, str):
        replies = replies.replace(",", " ").split()
    if not isinstance(replies, list | tuple):
        raise InputError('it has no list under "guesses"')
    player = next((str(fields[x]) for x in _PLAYER_KEYS if fields.get(x) is not None), None)
    texts = tuple(_text(one) for one in replies if _is_the_players(one))
    is_hard = any(unquoted(fields.get(key)) in (True, 1) for key in _HARD_KEYS)
    policy = fields.get("policy")
    return LoggedGame(answer, texts, player, is_hard, None if policy is None else str(policy))


def _is_the_players(reply: object) -> bool:
    """In a chat's messages, the prompts are not."""
    role = reply.get("role", "assistant") if isinstance(reply, Mapping) else "assistant"
    return str(role).lower() in ("assistant", "model")


def _text(reply: object) -> str:
    if isinstance(reply, Mapping) and "role" in reply:
        reply = reply.get("content")
        if isinstance(reply, list):
            return "\n".join(str(x.get("text", "") if isinstance(x, Mapping) else x) for x in reply)
    if isinstance(reply, dict):
        return json.dumps(reply, ensure_ascii=False, default=str)
    return "" if reply is None else str(reply)
