"""The statistics of the journal, and of the practice games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from wordbits.display.blocks import Strong, Table, Tip, View, histogram
from wordbits.formats.journals import Entry
from wordbits.formats.stored_journals import open_journal
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted, share_of
from wordbits.hosting.records import Record, load_games
from wordbits.journal.grading import grade_stored, regrade_practice
from wordbits.journal.trends import Group, Score, Trends, score_of, trends
from wordbits.questions.settings import EngineSettings, GameSettings

_SPARKS = "▁▂▃▄▅▆▇█"
_GAMES_CHARTED, _ROWS = 60, 6


@dataclass(frozen=True)
class Stats(Score):
    """The fields before `journal` are those of the games of `play`."""

    records: tuple[Record, ...]  # oldest first
    journal: Trends
    remarks: tuple[str, ...] = ()

    def view(self, upper: Upper) -> View:
        if not (self.games or self.journal.games):
            yield "No games yet; 'wordbits journal add' saves a real one, and 'play' starts one."
        if (journal := self.journal).games:
            yield from (Strong("Your journal"), *_summary(journal, journal.records))
            if len(journal.months) > 1:
                yield from ("", _groups("month", journal.months[-_ROWS:], upper))
            if journal.openers:
                yield from ("", _groups("opener", journal.openers[:_ROWS], upper))
            if habit := next((one for one in journal.habits if one.is_pattern), None):
                yield f"\nYour costliest habit, at about {habit.cost:.2f} guesses a game:"
                yield f"{habit.title}. {habit.advice}"
            yield Tip("\n'wordbits coach' says what to practise, with examples from your games.")
        if self.games:
            yield Strong("\nPractice" if journal.games else "Practice")
            rows = [
                (
                    x.finished[:10],
                    upper(x.answer),
                    len(x.guesses) if x.solved else "lost",
                    x.hints,
                    x.skill,
                    x.luck,
                )
                for x in self.records[-_ROWS:]
            ]
            yield from (*_summary(self, self.records), "")
            yield Table(["day", "answer", ">guesses", ">hints", ">skill", ">luck"], rows)


def respond(game: GameSettings, _: EngineSettings) -> Stats:
    """A practice game whose answer the player chose is no part of a streak."""
    regrade_practice()
    records = load_games()
    wins = (one.solved for one in records if not one.chosen)
    streaks = list(accumulate(wins, lambda streak, won: streak + 1 if won else 0, initial=0))
    with open_journal() as stored:
        games = stored.games
    remarks = grade_stored(games, game)
    journal = trends(games.values(), date.today())
    return Stats(
        **vars(score_of(records, streaks[-1], max(streaks))),
        records=tuple(records),
        journal=journal,
        remarks=remarks,
    )


def _summary(score: Score, games: Sequence[Entry | Record]) -> View:
    yield score.line
    if score.wins:
        yield from (
            f"Mean {score.mean:.2f} guesses a win.",
            "",
            histogram(score.histogram, score.games - score.wins),
        )
    if score.skill is not None and score.luck is not None:
        recent = games[-_GAMES_CHARTED:]
        skill = "skill", f"{score.skill:.0f}", _sparkline([one.skill for one in recent])
        luck = "luck", f"{score.luck:.0f}", _sparkline([one.luck for one in recent])
        yield from (
            "",
            Table(["", ">mean", f"the last {counted(len(recent), 'game')}"], [skill, luck]),
        )


def _groups(heading: str, groups: Sequence[Group], upper: Upper) -> Table:
    rows = []
    for x in groups:
        grades = (None if grade is None else round(grade) for grade in (x.skill, x.luck))
        rows.append(
            (
                upper(x.name),
                f"{x.games:,}",
                share_of(x.wins, x.games),
                x.mean and f"{x.mean:.2f}",
                *grades,
            )
        )
    return Table([heading, ">games", ">won", ">mean", ">skill", ">luck"], rows)


def _sparkline(scores: Sequence[int | None]) -> str:
    return "".join(" " if x is None else _SPARKS[x * len(_SPARKS) // 100] for x in scores)
