"""Makes a league of the results in a chat."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import combinations

import numpy as np

from wordbits.errors import InputError, quoted
from wordbits.formats.chat_exports import messages_in, uploaded_chat
from wordbits.formats.chat_texts import Message
from wordbits.formats.chats import Score, scores_in
from wordbits.formats.shares import LOST
from wordbits.game.calendar import check_period, puzzle_day
from wordbits.game.phrases import counted
from wordbits.journal.adjusted_means import Adjusted, adjusted_means
from wordbits.journal.standings import MARGIN, HeadToHead, League, Player
from wordbits.journal.trends import streaks
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.words.lexicon import Floats

MOST_PLAYERS = 500
_MOST_PAIRED = 40  # players
_ENOUGH_GAMES, _ENOUGH_SHARE = 20, 0.25  # for a rank: so many, or this share of the most
_GAMES_TO_BE_SURE = 7
_DAYS = {"week": 7, "month": 30, "year": 365}


def respond(
    game: GameSettings,
    _: EngineSettings,
    file: str | list[Message] | None,
    text: str | None,
    archive: bytes | None,
    period: str | None,
    first: date | None,
    last: date | None,
    with_scores: bool,
) -> League:
    """A result counts for the day of its puzzle, whenever it was posted."""
    if file is None and not (text or archive):
        raise InputError("give the export of a chat")
    check_period(first, last)
    chat = uploaded_chat(text, archive) if file is None else file
    everyones, remarks = scores_in(messages_in(chat) if isinstance(chat, str) else chat)
    if not (scores := [score for score in everyones if score.sender]):
        cause = "does not say whose its results are" if everyones else "has no Wordle results"
        raise InputError(f"the chat {cause}; use the app's own export, or put 'Name: ' before each")
    days = sorted({puzzle_day(number) for number in {score.number for score in scores}})
    start, end = _period(period, days)
    start, end = first or start, last or end
    chosen = [score for score in scores if start <= puzzle_day(score.number) <= end]
    if not chosen:
        span = f"its results run from {days[0]} to {days[-1]}"
        raise InputError(f"the chat has no result in that period; {span}")
    if unnamed := len(everyones) - len(scores):
        remarks.append(f"left out {counted(unnamed, 'result')} with no sender")
    return _league(
        chosen,
        months=tuple(dict.fromkeys(str(day)[:7] for day in days)),
        remarks=tuple(remarks),
        condensed=_condensed(scores) if with_scores else None,
    )


def _period(name: str | None, days: Sequence[date]) -> tuple[date, date]:
    """A week, a month or a year runs up to the last result."""
    if (name := (name or "all").lower()) == "all":
        return days[0], days[-1]
    if name in _DAYS:
        end = max((day for day in days if day <= date.today() + timedelta(1)), default=days[-1])
        return end - timedelta(_DAYS[name] - 1), end
    if not re.fullmatch(r"\d{4}(-\d\d)?", name):
        raise InputError(f"a period is week, month, year, all, 2026 or 2026-03, not {quoted(name)}")
    inside = [day for day in days if str(day).startswith(name)]
    return (inside[0], inside[-1]) if inside else (date.max, date.min)


def _condensed(scores: Sequence[Score]) -> str:
    """A chat too: one message from each person, with a line for each result."""
    lines: dict[str, list[str]] = {}
    for x in scores:
        score = "X" if x.guesses == LOST else x.guesses
        lines.setdefault(x.sender, []).append(f"Wordle {x.number} {score}/6")
    messages = [{"from": name, "text": "\n".join(own)} for name, own in lines.items()]
    return json.dumps(messages, ensure_ascii=False)


def _league(
    scores: Sequence[Score],
    months: tuple[str, ...],
    remarks: tuple[str, ...],
    condensed: str | None,
) -> League:
    names, numbers = sorted({x.sender for x in scores}), sorted({x.number for x in scores})
    if len(names) > MOST_PLAYERS:
        raise InputError(f"the chat has {len(names):,} players, and the limit is {MOST_PLAYERS}")
    rows, columns = ({key: i for i, key in enumerate(keys)} for keys in (names, numbers))
    table = np.zeros((len(names), len(numbers)))
    for score in scores:
        table[rows[score.sender], columns[score.number]] = score.guesses
    days, fit = list(map(puzzle_day, numbers)), adjusted_means(table)
    players = list(_players(names, days, table, fit))
    ranked = [one for one in players if one.rank]
    verdict = _verdict(ranked, fit, [rows[one.name] for one in ranked[:2]])
    paired = sorted(players, key=lambda one: one.rank is None)[:_MOST_PAIRED]
    pairs = (
        _pair(a.name, b.name, table[[rows[a.name], rows[b.name]]])
        for a, b in combinations(paired, 2)
    )
    return League(
        tuple(players),
        tuple(pair for pair in pairs if pair.ahead + pair.level + pair.behind),
        str(days[0]),
        str(days[-1]),
        len(days),
        verdict,
        _summary(ranked, days, verdict),
        months,
        remarks,
        condensed,
    )


def _players(names: list[str], days: list[date], table: Floats, fit: Adjusted) -> Iterator[Player]:
    played = table > 0
    games = played.sum(axis=1)
    is_best = (table == np.where(played, table, LOST).min(axis=0)) & (table < LOST)
    is_best &= played.sum(axis=0) > 1
    main = np.bincount(fit.groups, games).argmax()
    # Those who share no day with anyone have nothing to be adjusted by, so their means must do.
    is_comparable = (fit.groups == main) | (played.sum(axis=0).max() == 1)
    is_ranked = is_comparable & (
        games >= min(_ENOUGH_GAMES, _ENOUGH_SHARE * games[is_comparable].max())
    )
    means = fit.means.round(9).clip(1, LOST)  # a few odd games can carry a fit past these
    for i in np.lexsort((-games, means)).tolist():
        own = [(days[day], table[i, day] < LOST) for day in np.flatnonzero(played[i]).tolist()]
        mean, margin = float(means[i]), MARGIN * fit.error(i)
        yield Player(
            names[i],
            len(own),
            float(table[i].sum() / len(own)),
            mean,
            fit.error(i),
            sum(bool(is_won) for _, is_won in own),
            int(is_best[i].sum()),
            *streaks(own, days[-1]),
            1 + int((means[is_ranked] < means[i]).sum()) if is_ranked[i] else None,
            (max(1.0, mean - margin), min(float(LOST), mean + margin)),
        )


def _pair(name: str, rival: str, both: Floats) -> HeadToHead:
    mine, theirs = both[:, both.all(axis=0)]
    return HeadToHead(
        name, rival, *(int(x.sum()) for x in (mine < theirs, mine == theirs, mine > theirs))
    )


def _verdict(ranked: Sequence[Player], fit: Adjusted, leaders: list[int]) -> str:
    if len(ranked) < 2:
        return f"Only {ranked[0].name} has played enough to be ranked."
    first, second = ranked[:2]
    if (gap := second.adjusted - first.adjusted) < 0.005:
        return f"{first.name} and {second.name} are level at the top."
    lead = f"{first.name} leads {second.name} by {gap:.2f} guesses a game"
    if gap > MARGIN * fit.error(*leaders) and min(first.games, second.games) >= _GAMES_TO_BE_SURE:
        return f"{lead}, which is more than luck."
    return f"{lead}, but that could be luck."


def _summary(ranked: Sequence[Player], days: Sequence[date], verdict: str) -> str:
    lines = [f"{x.rank}. {x.name}: {x.adjusted:.2f} ({counted(x.games, 'game')})" for x in ranked]
    keenest = max(ranked, key=lambda one: one.best_streak)
    streak = f"Longest streak: {keenest.name}, {keenest.best_streak:,} days."
    return "\n".join(
        [
            f"Our Wordle league, {days[0]} to {days[-1]}",
            *lines,
            verdict,
            *([streak] if keenest.best_streak > 1 else []),
            "Mean guesses, adjusted for the days that each of us played. A loss counts as 7.",
        ]
    )
