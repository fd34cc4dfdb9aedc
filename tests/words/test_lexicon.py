import pytest

from wordbits import InputError, Lexicon, UnknownWordError, load_lexicon


@pytest.mark.parametrize(
    ("name", "guesses", "answers", "digest"),
    [
        ("original", 12972, 2315, "feacc549249b5dcb-f40e47975cf360ff"),
        ("nyt", 14855, 3158, "ba86911aea83d038-3e443482b78dee0f"),
    ],
)
def test_bundled_lists(name, guesses, answers, digest):
    lexicon = load_lexicon(name)
    assert (len(lexicon), len(lexicon.answers), lexicon.digest) == (guesses, answers, digest)


def test_answers_join_the_guesses_in_one_spelling():
    lexicon = Lexicon(["DOG", "cat", "cat"], ["An\u0303o"])
    assert (lexicon.words, lexicon.answers) == (("año", "cat", "dog"), ("año",))


@pytest.mark.parametrize("words", [[], ["ab"], ["cat", "mouse"], ["a b"], ["a\x1bb"]])
def test_unusable_lists_are_refused(words):
    with pytest.raises(InputError):
        Lexicon(words)


def test_an_unknown_word_comes_with_the_nearest_spellings():
    with pytest.raises(UnknownWordError, match="nearest: CRANE"):
        load_lexicon().allowed_word("crnae")


def test_one_file_stands_alone_or_beside_a_named_lexicon(tmp_path):
    path = tmp_path / "answers.txt"
    path.write_text("crane\nzzzzz\n")
    assert load_lexicon(answers=path).words == ("crane", "zzzzz")
    assert load_lexicon(guesses=path).answers == ("crane", "zzzzz")
    assert len(load_lexicon("original", answers=path)) == 12973
