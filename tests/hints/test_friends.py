import pytest

from wordbits import pattern_of, service
from wordbits.formats.shares import squares

GAMES = ["crane mealy valid vivid", "audio lipid vivid", "stare doing livid vivid"]


def result(words, number=1234):
    rows = [squares(pattern_of(word, words.split()[-1])) for word in words.split()]
    return "\n".join([f"Ana: Wordle {number:,} {len(rows)}/6", "", *rows, "Bo: nice"])


def hint(chat, **more):
    asked = {"lexicon": "original", "strategy": "entropy", "top": 3000, "friends": chat}
    return service.ask("suggest", asked | more)


def chance(found, word):
    return next(one.probability for one in found.likely if one.word == word)


def test_grids_point_at_the_answer_and_the_bits_add_up():
    alone, helped = hint(None), hint("\n".join(map(result, GAMES + GAMES[:1])))
    assert (alone.friends, helped.friends.grids) == (None, 3)
    assert helped.friends.bits == pytest.approx(alone.bits_left - helped.bits_left)
    assert chance(helped, "vivid") > 10 * chance(alone, "vivid")


def test_false_grids_rule_nothing_out():
    rows = [f"{squares(f'{n:05b}')}\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩\n" for n in range(32)]
    found = hint("".join(rows) + result(GAMES[0]))
    assert (found.candidates, found.friends.grids) == (2315, 33)
    assert min(one.probability for one in found.likely) > 0


def test_other_days_and_games_are_left_out_and_said():
    others = [result(GAMES[1], 1233), result(GAMES[2]).replace("Wordle", "Bird Wordle")]
    found = hint("\n".join([result(GAMES[0]), *others]), puzzle=1234)
    assert (found.friends.grids, len(found.remarks)) == (1, 2)
    assert found.likely == hint(result(GAMES[0])).likely
    assert "no rows" in hint("good morning").remarks[0]
