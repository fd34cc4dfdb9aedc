import json
from pathlib import Path

import pytest

from wordbits import InputError, parse_share

CASES = json.loads((Path(__file__).parents[1] / "samples/shares.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["form"])
def test_results_as_people_paste_them(case):
    if "error" in case:
        with pytest.raises(InputError, match=case["error"]):
            parse_share(case["text"])
        return
    share = parse_share(case["text"])
    assert (share.number, share.hard) == (case["number"], case["hard"])
    assert list(share.patterns) == case["patterns"]
    assert list(share.words) == case.get("words", [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("I got it in three", "no rows"),
        ("Wordle 5 1/6\n🟩🟩🟩🟩🟩\nWordle 6 1/6\n🟩🟩🟩🟩🟩", "2 results"),
        ("Wordle 5 1/6\n🟩🟩🟩🟩⬛", "was won"),
        ("⬛🟩💜⬛⬛\n🟩🟩🟩🟩🟩", "row 1 has a square of unknown colour"),
        ("⬛🟩⬛⬛⬛\n⬛🟩⬛⬛💜\n🟩🟩🟩🟩🟩", "row 2 has a square of unknown colour"),
        ("⬛🟩:large_red_square:⬛⬛", "unknown colour"),
        ("⬛🟩⬛⬛\n🟩🟩🟩🟩🟩", "row 1 has 4 squares"),
        pytest.param("⬛⬛⬛⬛⬛\n" * 50_000, "past the limit", id="long"),
    ],
)
def test_unusable_text(text, message):
    with pytest.raises(InputError, match=message):
        parse_share(text)


@pytest.mark.parametrize(
    ("header", "number", "hard", "remark"),
    [
        ("[12/26/25, 9:41] Ana: Wordle 1,234 2/6*", 1234, True, ""),
        ("Today's Wordle 1,234 2/6", 1234, False, ""),
        ("phew Wordle #1234 2/6\\*", 1234, True, ""),
        ("**Wordle 1,234 2/6**", 1234, False, ""),
        ("*Wordle 1,234 2/6*", 1234, False, ""),
        ("**Wordle 1,234 2/6***", 1234, True, ""),
        ("Wordle 1,000 :tada: 2/6", 1000, False, ""),
        ("Wordle 1,234 2/6\nonly 1/2 awake", 1234, False, ""),
        ("Ana: Phew Wordle 1,234 2/6", 1234, False, ""),
        ("Gosh Wordle 1,234 2/6*", 1234, True, ""),
        ("_Wordle 1,234 2/6_", 1234, False, ""),
        ("__Wordle__ _1,234_ _2/6*_", 1234, True, ""),
        ("Wordle *1,234* *2/6*", 1234, False, ""),
        ("Wordle 1,234 **2/6**", 1234, False, ""),
        ("Wordle 1,234 *2*/6*", 1234, True, ""),
        ("* Wordle 1,234 2/6*", 1234, True, ""),
        ("~Wordle 1,234 2/6~", 1234, False, ""),
        ("Wordle (ES) #57 2/6", None, False, "not read as the daily"),
        ("Bird Wordle 57 2/6*", None, True, "not read as the daily"),
        ("Wordle 1,234 two of six", None, False, "could not be read"),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n", " "])
def test_a_header_is_read_or_said(header, number, hard, remark, gap):
    share = parse_share(gap.join([header, "⬛🟩⬛🟨⬛", "🟩🟩🟩🟩🟩🎉"]))
    assert (share.number, share.hard, share.patterns) == (number, hard, ("02010", "22222"))
    assert (bool(share.remarks), remark in "".join(share.remarks)) == (bool(remark), True)
    assert share.words == ()


def test_a_remark_of_five_letters_is_no_guess():
    assert parse_share("⬛🟩🟩🟩🟩 close\n🟩🟩🟩🟩🟩").words == ()
    assert parse_share("lappa ⬛🟩🟩🟩🟩\nkappa 🟩🟩🟩🟩🟩").words == ("lappa", "kappa")


@pytest.mark.parametrize("remark", ["YESSS", "PHEW! WHOOP", "CLOSE one"])
def test_a_shout_after_the_last_row_is_no_guess(remark):
    assert parse_share(f"⬛🟨⬛⬛⬛\n⬛🟩🟨⬛⬛\n🟩🟩🟩🟩🟩 {remark}").words == ()


@pytest.mark.parametrize("star", ["", "*"])
def test_bold_over_a_whole_result_keeps_its_mode(star):
    assert parse_share(f"*Wordle 5 2/6{star}\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩*").hard == bool(star)


def test_hidden_words_are_shown_only_on_request(cli, tmp_path):
    (path := tmp_path / "result").write_text("⬛🟩⬛⬛⬛ >!raise!<\n🟩🟩🟩🟩🟩 ||kappa||", "utf-8")
    assert "kappa" not in cli("read", path)[1]
    assert "kappa" in cli("read --reveal", path)[1]
