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


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("I got it in three", "no rows"),
        ("Wordle 5 1/6\n🟩🟩🟩🟩🟩\nWordle 6 1/6\n🟩🟩🟩🟩🟩", "2 results"),
        ("Wordle 5 1/6\n🟩🟩🟩🟩⬛", "was won"),
    ],
)
def test_unusable_text(text, message):
    with pytest.raises(InputError, match=message):
        parse_share(text)
