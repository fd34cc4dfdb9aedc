"""Reads the files of real games: a row a game, with its date, answer, hard and guesses."""

import csv
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordbits import load_lexicon


class RealGame(NamedTuple):
    day: date
    answer: str
    hard: bool
    guesses: list[str]


def real_games(*paths: str) -> list[RealGame]:
    """Those whose words are all allowed."""
    lines, allowed = [Path(path).read_text().splitlines() for path in paths], load_lexicon()
    games = (
        RealGame(
            date.fromisoformat(x["date"]), x["answer"], x["hard"] == "true", x["guesses"].split()
        )
        for text in lines
        for x in csv.DictReader(text, delimiter="\t")
    )
    return [x for x in games if all(word in allowed for word in (x.answer, *x.guesses))]
