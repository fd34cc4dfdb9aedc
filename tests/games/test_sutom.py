"""Sutom, and letters that are known before the first guess."""

from pathlib import Path

import pytest

from wordbits import load_lexicon


def test_known_letters_bind_every_guess_and_cost_no_turn(cli_json, original):
    known = "--known m...h --lexicon original"
    fitting = [word for word in original.legal_guesses if word[0] + word[4] == "mh"]
    assert sorted(cli_json(f"words --allowed {known}")["words"]) == sorted(fitting)
    game = cli_json(f"solve mouth {known} --max-guesses 3")
    assert game["solved"]
    assert {step["word"] for step in game["guesses"]} <= set(fitting)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("suggest crane:00000 --known m....", "the 1st letter of CRANE must be M"),
        ("suggest --known m.....x", "for each of 5 tiles"),
        ("suggest --known qqq..", "no word fits QQQ.."),
        ("suggest --game sutom --known m....", "6 to 11 letters"),
    ],
)
def test_bad_input(cli, line, cause):
    status, _, err = cli(line)
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize("known", ["", "--known m"])
def test_a_clue_gives_the_length_and_the_first_letter(cli_json, known):
    hint = cli_json(f"suggest maison:🟥🟦🟦🟦🟥🟥 --game sutom {known}")
    assert "mouton" in [one["word"] for one in hint["likely"]]
    assert {one["word"][0] for one in hint["suggestions"]} == {"m"}


def test_the_answers_are_french_words_and_no_names():
    lexicon = load_lexicon("sutom")
    assert {"fromage", "musique", "theatre"} <= set(lexicon.answers)
    assert "michael" not in lexicon
    assert {"maisons", "parlait"} <= set(lexicon.words) - set(lexicon.answers)


def test_a_name_is_no_answer_in_another_language():
    lexicon = load_lexicon(lang="de")
    assert {"lucas", "david", "kevin"} <= set(lexicon.words) - set(lexicon.answers)
    assert {"leben", "apfel", "stuhl"} <= set(lexicon.answers)


@pytest.mark.parametrize("rules", ["", "--hard"])
def test_eleven_letters(cli_json, rules):
    game = cli_json(f"solve merveilleux --game sutom {rules}")
    assert (game["solved"], game["guesses"][-1]["pattern"]) == (True, "2" * 11)


@pytest.mark.parametrize("name", ["de-tree-v1.json", "de-tree.txt"])
def test_a_tree_from_when_names_were_answers(cli, name):
    """41799cf wrote the samples."""
    tree = Path(__file__).parents[1] / "samples" / name
    status, out, err = cli("verify", tree, "leben:20000", "--lang", "de")
    assert (status, out.startswith("Valid"), "other words" in err) == (0, True, True)
