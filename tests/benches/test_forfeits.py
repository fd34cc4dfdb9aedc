"""A class's bots in one run."""

import random
import sys

import pytest

from wordbits import Boards, InputError, bench, bench_boards, compare, start

SMALL = start("raise:02000", lexicon="original")


def first(position):
    return position.candidates[0]


def crashes_late(position):
    return position.candidates[len(position.clues) > 2 and 99]


def wanders(position):
    return random.choice(position.candidates + ("qqqqq",))  # noqa: RUF005


wanders.random = True
BOTS = {
    "quits": lambda position: sys.exit("bye"),
    "circles": lambda position: "fuzzy",
    "number": lambda position: 5,
    "crashes late": crashes_late,
    "first": first,
    "engine": "optimal",
}


def test_without_forfeit_a_crash_is_still_raised():
    with pytest.raises(IndexError):
        bench(SMALL, crashes_late)


def test_a_crash_loses_only_the_games_that_reach_it():
    whole, result = bench(SMALL, first), bench(SMALL, crashes_late, forfeit=True)
    lengths = [len(line) if len(line) <= 2 else 6 for line in whole.lines.values()]
    assert [row["guesses"] for row in result] == lengths
    assert result.forfeits == result.losses == lengths.count(6)
    assert result.faults[0].cause == "IndexError: tuple index out of range"
    with pytest.raises(InputError, match="no tree"):
        _ = result.tree


def test_a_game_stops_at_the_limit_with_no_fault():
    result = bench(SMALL, BOTS["circles"], forfeit=True)
    assert (result.mean, result.forfeits, set(result.lines.values())) == (6, 0, {("fuzzy",) * 5})


def test_a_class_is_ranked_in_one_run():
    result = compare(SMALL, BOTS | {f"copy {n}": first for n in range(30)}, forfeit=True)
    assert [one.rank for one in result.entries[:6]] == [34, 34, 34, 33, 2, 1]
    text = str(result)
    assert text.splitlines()[1].startswith("engine")
    assert f"quits forfeited {SMALL.candidates[0].upper()}: SystemExit: bye" in text


def test_a_missing_or_malformed_bot_comes_last():
    bots = {"none": None, "no arguments": lambda: 1, "maria": "entropy", "number": lambda at: 5}
    result = compare(SMALL, bots, forfeit=True)
    assert [(x.label, x.rank) for x in result.entries] == list(zip(bots, [2, 2, 1, 2], strict=True))
    assert result.entries[0].faults[0].cause == "no strategy was given"
    assert "number gave 5" in result.entries[3].faults[0].cause


def test_random_bots_and_several_boards_forfeit_too(original):
    random.seed(0)
    result = bench(SMALL, wanders, forfeit=True)
    assert 0 < result.forfeits < result.games
    assert "QQQQQ" in result.faults[0].cause
    several = bench_boards(Boards.of(original, 2), BOTS["quits"], games=3, forfeit=True)
    assert (several.mean, several.forfeits) == (8, 3)


def test_only_a_sample_leaves_a_lead_in_doubt():
    whole = compare(SMALL, ["cyton", "notch"])
    assert (whole.is_exhaustive, "reverse" in whole.summary, "±" in str(whole)) == (1, 0, 0)
    sample = compare(SMALL, ["cyton", "notch"], targets=SMALL.candidates[::3])
    assert (sample.is_exhaustive, "reverse" in sample.summary, "±" in str(sample)) == (0, 1, 1)
