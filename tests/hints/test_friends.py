from datetime import date

import chats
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
    others = [result(GAMES[1], 1233), result(GAMES[2]).replace("Wordle 1,", "Bird Wordle ")]
    found = hint("\n".join([result(GAMES[0]), *others]), puzzle=1234)
    assert (found.friends.grids, len(found.remarks)) == (1, 2)
    assert found.likely == hint(result(GAMES[0])).likely
    assert "no rows" in hint("good morning").remarks[0]


QUORDLE = """Daily Quordle 1800
6️⃣4️⃣
m-w.com/games/quordle/
⬜⬜🟨⬜⬜ ⬜🟨⬜⬜🟩
🟨⬜⬜⬜🟩 🟩🟩🟩🟩🟩
🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛

⬜⬜🟨🟨⬜ ⬜🟨⬜⬜⬜
🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩"""
OTHER_GAMES = [
    QUORDLE,
    QUORDLE.split("quordle/\n")[1],
    "Daily Dordle #0412 2&2/7\n⬜⬜⬜🟩⬜ ⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩",
    "Daily Octordle 12\n⬜⬜⬜🟩⬜\n🟩🟩🟩🟩🟩\n\n⬜⬜⬜🟩⬜\n🟩🟩🟩🟩🟩",
    "Connections\nPuzzle #1298\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "#waffle900 3/5\n\n🟩🟩🟩🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩🟩🟩🟩",
    "#Worldle #900 2/6 (100%)\n🟩🟩🟨⬛⬛⬅️\n🟩🟩🟩🟩🟩🎉",
]
DAY = date(2026, 3, 9)


@pytest.mark.parametrize("other", OTHER_GAMES)
@pytest.mark.parametrize("write", [chats.android, chats.FORMS["plain"], chats.stamped("")])
def test_another_games_result_changes_nothing(other, write):
    own = [("Ana", DAY, chats.result(DAY, 7)), ("Bo", DAY, chats.result(DAY, 3))]
    alone = hint(write(own), top=5)
    for place in range(3):
        mixed = hint(write([*own[:place], ("Cy", DAY, other), *own[place:]]), top=5)
        assert (mixed.friends.grids, mixed.likely) == (2, alone.likely)


def test_a_grid_with_no_header_counts_only_on_its_own_day():
    bare = "⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"
    chat = chats.android([("Ana", date(2026, 1, 30), bare), ("Bo", DAY, bare)])
    assert hint(chat, date=DAY).friends.names == ("Bo",)


def test_two_friends_with_one_grid_are_two_and_a_quote_is_none():
    grid = chats.result(DAY, 3)
    quote = "> " + grid.replace("\n", "\n> ") + "\nnice"
    chat = chats.android(
        [("Ana", DAY, grid), ("Bo", DAY, grid), ("Cy", DAY, quote), ("Bo", DAY, grid)]
    )
    friends = hint(chat).friends
    assert (friends.grids, friends.names) == (2, ("Ana", "Bo"))
    assert friends.summary.startswith("2 friends' grids (from Ana and Bo) cut 2,")
    assert hint(friends.text).friends.grids == 2


@pytest.mark.parametrize("me", [None, "bo"])
def test_ones_own_result_is_no_friends(me):
    own = result(GAMES[1]).replace("Ana", "Bo")
    asked = {"lexicon": "original", "words": GAMES[1], "me": me}
    with_own = service.ask("review", asked | {"friends": f"{result(GAMES[0])}\n{own}"})
    without = service.ask("review", asked | {"friends": result(GAMES[0])})
    assert (with_own.account, with_own.basis) == (without.account, without.basis)
    assert "left out your own result" in with_own.remarks


def test_picked_grids_have_the_names_and_no_hidden_word():
    hidden = "Wordle 1,234 2/6\n⬛🟩⬛⬛⬛ ||raise||\n🟩🟩🟩🟩🟩 ||kappa||"
    chat = chats.discord([("A: B", DAY, hidden), ("Cy", DAY, "secret talk")])
    picked = service.ask("chat", {"lexicon": "original", "text": chat}).text
    assert not any(word in picked for word in ("raise", "kappa", "secret"))
    nameless = service.ask("chat", {"text": "⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩"}).text
    friends = hint(f"{picked}\n\n{nameless}").friends
    assert (friends.grids, friends.names) == (2, ("A B",))
