"""The statistics of the journal, and of the practice games."""

from dataclasses import dataclass
from datetime import date

from wordbits.play import records
from wordbits.play.trends import Trends, trends
from wordbits.service.journal import opened
from wordbits.service.settings import Settings


@dataclass(frozen=True)
class AllStats(records.Stats):
    """The fields before `journal` are those of the games of `play`."""

    journal: Trends


def stats(settings: Settings) -> AllStats:
    """Sum up the games played."""
    with opened() as games:
        return AllStats(**vars(records.stats()), journal=trends(games.values(), date.today()))
