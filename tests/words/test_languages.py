import warnings
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbits import (
    Boards,
    InputError,
    Lexicon,
    load_lexicon,
    parse_share,
    pattern_of,
    prove,
    review,
    solve,
    start,
    suggest,
    verify,
)
from wordbits.engine import kernels, reference
from wordbits.game.keyboards import keyboard_rows
from wordbits.game.letters import Spelling

UKRAINIAN = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"


@pytest.mark.parametrize(
    ("lang", "length"), [("es", 3), ("es", 10), ("uk", 6), ("tr", 4), ("tr", 8), ("el", 6)]
)
def test_native_code_matches_the_twins_in_any_language(lang, length, monkeypatch):
    with pytest.warns(UserWarning, match="only approximate"):
        lexicon = load_lexicon(lang=lang, length=length)
    letters = lexicon.letters[:: len(lexicon) // 150].copy()
    question = (letters, letters, np.full(len(letters), 1 / len(letters)))
    assert np.array_equal(kernels.patterns(letters, letters), reference.patterns(letters, letters))
    assert np.allclose(kernels.scores(*question), reference.scores(*question))
    assert solve(start(lexicon=lexicon), lexicon.answers[7], "expected").guesses[-1].pattern.is_win

    few = start(lexicon=Lexicon(lexicon.words[:96], lexicon.words[:96:6]), max_guesses=9)
    native = prove(few).total
    monkeypatch.setenv("WORDBITS_ENGINE", "python")
    assert prove(few).total == native


def test_all_33_ukrainian_letters_are_told_apart():
    words = [letter * 3 for letter in UKRAINIAN]
    lexicon = Lexicon(word.upper() for word in words)
    assert (len(lexicon.alphabet), sorted(sum(keyboard_rows(UKRAINIAN), ()))) == (
        33,
        sorted(UKRAINIAN),
    )
    assert len(start("ґґґ:000", lexicon=lexicon).candidates) == 32


@pytest.mark.parametrize(
    ("spelling", "typed", "word"),
    [
        (Spelling(), "CAFE\u0301", "café"),
        (Spelling(), "STRAẞE", "straße"),
        (Spelling(), "ΛΌΓΟΣ", "λόγοσ"),
        (Spelling(), "λόγος", "λόγοσ"),
        (Spelling("tr"), "IŞIK", "ışık"),
        (Spelling("tr"), "I\u0307ZMİR", "izmir"),
        (Spelling("es", True), "CAÑÓN", "cañon"),
        (Spelling("fr", True), "CAÑON", "canon"),
        (Spelling("el", True), "λόγος", "λογοσ"),
        (Spelling("uk", True), "ЇЖА́К", "їжак"),
        (Spelling("tr", True), "KÂĞIT", "kağıt"),
        (Spelling("is", True), "ÞJÓÐÍN", "þjóðín"),
        (Spelling("no", True), "BLÅBÆR", "blåbær"),
        (Spelling("nn", True), "IDÉÅR", "ideår"),
        (Spelling(), "מילים", "מילימ"),
    ],
)
def test_letters_are_compared_as_their_writers_do(spelling, typed, word):
    assert spelling(typed) == word


@pytest.mark.parametrize(
    ("content", "line", "shown"),
    [
        ("KIRIK\nKİRİK\n", "solve kirik --opener KIRIK", "[K][İ][R][İ][K]"),
        ("ΛΟΓΟΣ\nΣΟΦΟΣ\n", "words λογος:02022", "σοφος"),
        ("straße\ngrüßen\n", "solve STRAẞE", "[S][T][R][A][ß][E]"),
        ("cañón\nlimón\n", "words limon:00022 --fold-accents", "cañon"),
        ("12+35=47\n52-34=18\n9*8/2=36\n", "words 12+35=47=12021210", "52-34=18"),
        ("מילים\nמלחמה\n", "words מילים:20101", "מלחמה"),
        ("מילים\nמלחמה\n", "words מילים:22222", "מילים"),
        ("שלום\nשלוש\n", "solve שלום --opener שלום", "\u200e".join(["[מ]", "[ו]", "[ל]", "[ש]"])),
        ("ㅎㅏㄴㄱㅡㄹ\nㅅㅏㄹㅏㅇㅣ\n", "words 한글:222222", "ㅎㅏㄴㄱㅡㄹ"),
    ],
)
def test_a_users_list_in_the_terminal(cli, tmp_path, content, line, shown):
    (tmp_path / "list").write_text(content, encoding="utf-8")
    status, out, err = cli(line, "--answers", tmp_path / "list")
    assert (status, shown in out) == (0, True), out + err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--lang xx", "no language 'xx'"),
        ("--lang de --length 12", "3 to 11"),
        ("--lang ../x", "a code"),
    ],
)
def test_lexicons_that_cannot_be_made(cli, options, cause):
    status, _, err = cli(f"words {options}")
    assert (status, cause in err) == (2, True)


@given(
    st.binary(max_size=30).map(lambda b: b.decode(errors="surrogateescape"))
    | st.text("crane:=,012🟩", max_size=14)
)
def test_arbitrary_clues_give_only_clean_errors(original, text):
    for read in (original.after, Boards.of(original, 2).after, parse_share):
        try:
            with warnings.catch_warnings(action="error"):
                assert read(text)
        except InputError as error:
            assert str(error).isprintable()


def test_a_final_letter_is_the_letter():
    assert pattern_of("מילים", "מלחמה") == "20101"


@pytest.mark.parametrize(
    ("words", "length", "pattern"),
    [
        ("வணக்கம் கணக்கன் சுதந்திர மயக்கம்", 5, "02220"),
        ("किताब कितना बिताना कताई", 3, "200"),
        (normalize("NFD", "한글 학급 남산 가나다"), 6, "220220"),
        (normalize("NFD", "가나다 가방이 한국말"), 3, "200"),  # syllables, as macOS saves them
    ],
)
@pytest.mark.parametrize("kind", ["json", "text", "indented"])
def test_a_letter_is_one_tile(tmp_path, words, length, pattern, kind):
    (tmp_path / "list").write_text(words, encoding="utf-8")
    lexicon = load_lexicon(answers=tmp_path / "list")
    guess, answer = map(lexicon.spell, words.split()[:2])
    assert (lexicon.length, pattern_of(guess, answer)) == (length, pattern)
    position = start(lexicon=lexicon, strict=True)
    assert answer in position.after(guess, pattern).candidates
    assert suggest(position).nudge
    assert review(position, [guess, answer]).solved
    prove(position).tree.save(tmp_path / "tree", kind)
    assert verify(tmp_path / "tree", position).valid


@pytest.mark.filterwarnings("ignore:.*only approximate")
@pytest.mark.parametrize(("lang", "word"), [("no", "hvor"), ("hr", "samo"), ("sr", "samo")])
def test_a_language_under_another_code(lang, word):
    assert word in load_lexicon(lang=lang, length=4).answers
