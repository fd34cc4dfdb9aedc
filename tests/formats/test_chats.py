import json
from datetime import date

import chats
import pytest

from wordbits import InputError
from wordbits.formats.chat_exports import messages_in, read_chat
from wordbits.formats.chats import scores_in, sender_named
from wordbits.game.calendar import puzzle_day

NAMES = ["Ana María", "<b>Bo</b> & co", "+44 7700 900123", "Дед 👴"]
GRID = chats.result(date(2026, 3, 9), 4)
DAY = date(2026, 3, 9)


def scores_by_name(messages):
    found = {}
    for score in sorted(scores_in(messages)[0], key=lambda one: one.number):
        found.setdefault(score.sender, []).append(score.guesses)
    return found


@pytest.mark.parametrize("form", chats.FORMS)
@pytest.mark.parametrize("days", [3, 150])
def test_each_export_gives_the_same_scores_and_days(form, days, tmp_path):
    messages, scores = chats.family(NAMES, days)
    read = read_chat(chats.saved(tmp_path / "chat", chats.FORMS[form](messages)))
    assert scores_by_name(read) == scores
    if form not in ("plain", "Slack, copied"):  # which have no dates
        assert [one.day for one in read if "Wordle" in one.text] == [
            x[1] for x in messages if "Wordle" in x[2]
        ]


def test_an_export_may_be_a_folder(tmp_path):
    messages, scores = chats.family(NAMES, 4)
    for name, part in (("messages.html", messages[:10]), ("messages2.html", messages[10:])):
        chats.saved(tmp_path / name, chats.telegram_page(part))
    assert scores_by_name(read_chat(tmp_path)) == scores


def test_what_counts_as_a_score():
    texts = {
        "first": chats.result(DAY, 5),
        "again": chats.result(DAY, 2),
        "no grid": "Wordle 1,700 3/6",
        "cut short": "Wordle 1,701 4/6\n⬛⬛⬛⬛⬛",
        "two in one": f"{chats.result(puzzle_day(1702), 7)}\n{chats.result(puzzle_day(1703), 1)}",
        "a clone": "Wordle (ES) #57 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "practice": "wordbits 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "no puzzle": "Wordle 99999 2/6",
    }
    messages = [("Ana", DAY, text) for text in texts.values()]
    messages.append(("Ana", puzzle_day(1730), "⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"))
    found = {x.number: x.guesses for x in scores_in(messages_in(chats.android(messages)))[0]}
    assert found == {1724: 5, 1700: 3, 1701: 4, 1702: 7, 1703: 1, 1730: 2}


def test_people_are_told_apart_by_their_codes_and_a_forward_is_its_authors():
    entries = [
        {"from": "Alex", "from_id": "1", "text": "Wordle 5 2/6"},
        {"from": "Alex", "from_id": "2", "text": "Wordle 5 3/6"},
        {"from": "Sasha", "from_id": "1", "text": "Wordle 6 4/6", "forwarded_from": "Mum"},
    ]
    found = scores_by_name(messages_in(json.dumps({"messages": entries})))
    assert found == {"Alex": [2], "Alex (2)": [3], "Mum": [4]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"messages": [{"from": "A', "not valid JSON"),
        (chats.zipped({"_chat.txt": "hello" * 99})[:60], "damaged"),
        (chats.zipped({"xl/workbook.xml": ""}), "save it as CSV"),
        (chats.zipped({"_chat.txt": " " * (129 << 20)}), "limit of 128 MB"),
    ],
    ids=["json", "zip", "sheet", "large"],
)
def test_refusals(content, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        read_chat(chats.saved(tmp_path / "chat", content))


def test_a_name_may_be_short_or_in_any_case_but_not_ambiguous():
    names = ["Ana Ruiz", "Ana Li", "Bo Chen", "bo"]
    assert [sender_named(x, names) for x in ("ana li", "BO", "Bo Chen")] == [
        "Ana Li",
        "bo",
        "Bo Chen",
    ]
    for me in ("Ana", "Cy", None):
        with pytest.raises(InputError, match="'Ana Li', 'Ana Ruiz'"):
            sender_named(me, names)


@pytest.mark.parametrize(
    ("text", "others", "remark"),
    [
        ("I bet I get Wordle 1,724 1/6 today", {}, ""),
        ("Wordle 1,724 2/6 would be nice", {}, "a second one"),
        (f"Loved “{chats.result(DAY, 2)}”", {}, ""),
        (f"Grandma: {chats.result(DAY, 2)}", {"Grandma": [2]}, ""),
        ("Wordle 1,724 9/6", {}, ""),
        ("Wordle 17240 3/6", {}, "had not come"),
        (GRID.replace("4/6", "2/6"), {}, "the grid counts"),
    ],
)
def test_nothing_earlier_takes_the_place_of_the_real_result(text, others, remark):
    messages = messages_in(chats.android([("Ana", DAY, text), ("Ana", DAY, GRID)]))
    assert scores_by_name(messages) == {"Ana": [4]} | others
    assert [remark in said for said in scores_in(messages)[1]] == [True] * bool(remark)


@pytest.mark.parametrize("write", [chats.android, chats.iphone])
def test_any_name_starts_a_message(write):
    names = ["Ana", "Wordle Queen", "Bo 🟩"]
    assert list(scores_by_name(messages_in(write([(x, DAY, GRID) for x in names])))) == names


def test_pasted_talk_is_no_name():
    assert list(
        scores_by_name(messages_in(f"Ana: hi\nnice one\nP.S.: {GRID}\nsame here\n{GRID}"))
    ) == ["Ana"]
