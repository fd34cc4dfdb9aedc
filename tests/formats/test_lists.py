import json
import tracemalloc
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbits import InputError
from wordbits.formats import text
from wordbits.formats.lists import read_words
from wordbits.formats.weights import read_weights


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        "señor\ncrane\nslate\n",
        "SEÑOR\r\nCrane\r\nslate",
        "sen\u0303or\rcrane\rslate\r",
        "señor\ncrane\nslate\n".encode("utf-8-sig"),
        "señor\ncrane\nslate\n".encode("utf-16"),
        "señor\ncrane\nslate\n".encode("utf-16-be"),
        "señor\ncrane\nslate\n".encode("cp1252"),
        "# mine\n\n señor \ncrane # good\n\nslate\ncrane\n",
        "word\nseñor\ncrane\nslate\n",
        "My list, 2026\n\nWords\nseñor\ncrane\nslate\n",
        "señor, crane, slate",
        "señor crane slate",
        "1.señor\n2.crane\n3.slate",
        "1) SEÑOR\n2) CRANE\n3) SLATE",
        "- señor\n- crane\n* slate",
        "#1 señor\n#2 crane\n#3 slate",
        '"señor";"crane";"slate"',
        "id,word\n1,señor\n2,crane\n3,slate\n",
        "word,remarks\nseñor,tilde\ncrane,\nslate,a rock\n",
        "remarks\tword\ntilde\tseñor\n\tcrane\na rock\tslate\n",
        "\tword\n0\tseñor\n1\tcrane\n2\tslate\n",
        'remarks,word\nmy #1 pick,señor\n"see // this",crane\n,slate # a rock\n',
        '// mine\n["señor", "crane", "slate"]',
        '["señor", "crane", "slate"]',
        '["señor", "crane", "slate",\n]',
        "['señor', 'crane', 'slate']",
        "word\n-----\nseñor\ncrane\nslate\n",
        "| word |\n|:---|\n| señor |\n| crane |\n| slate |\n",
        '{"words": ["señor", "crane", "slate"]}',
        '[{"word": "señor"}, {"word": "crane"}, {"word": "slate"}]',
    ],
)
@pytest.mark.filterwarnings("ignore:.*read as Windows-1252")
def test_a_word_list_reads_the_same_however_it_was_saved(saved, content):
    assert list(read_words(saved(content))) == ["señor", "crane", "slate"]


@pytest.mark.parametrize(
    "content",
    [
        "crane 1.5\nslate 1200\n",
        "crane 1,5\nslate 1200\n",
        "1. crane 1.5\n2. slate 1200\n",
        "Word;Weight\r\nCRANE;1,5\r\nSLATE;1.200\r\n",
        'word,weight\ncrane,1.5\nslate,"1,200"\n',
        "1.5\tcrane\n1.2e3\tslate\n",
        "sep=;\ncrane;150%\nslate;1 200\n",
        "remarks,weight,word\n,1.5,crane\na rock,1200,slate\n",
        "| word | weight |\n|---|--:|\n| crane | 1.5 |\n| slate | 1200 |\n",
        "word,weight\n,-\ncrane,１．５\nslate,１２００\n",
        "remarks,word,weight\n,crane,1.5\n,slate,1200\nTotal,,1201.5\n",
        '{"crane": 1.5, "slate": 1200}',
        '[["crane", 1.5], ["slate", 1200]]',
        '[{"word": "crane", "weight": 1.5}, {"weight": 1200, "word": "slate"}]',
    ],
)
def test_weights_read_the_same_however_they_were_saved(saved, content):
    weights = {word: weight for word, (weight, _) in read_weights(saved(content)).items()}
    assert weights == {"crane": 1.5, "slate": 1200}


@pytest.mark.parametrize(
    ("reader", "content", "message"),
    [
        (read_words, "crane\nslate\ncat\nabout\n", r"list.txt, line 3: 'cat' has 3 letters"),
        (read_words, "word\ncranes\nslate\nabout\n", "line 2: 'cranes' has 6 letters"),
        (read_words, "\n# nothing\n", "is empty"),
        (read_words, b"PK\x03\x04\x00\x00\x00\x00\x00", "not a text file"),
        (read_words, '["crane",', "not valid JSON"),
        (read_words, '[\n\n"crane", "cat", "slate"]', "entry 2: 'cat' has 3 letters"),
        (read_words, "word\n", "nothing below its header"),
        (read_words, "words\n", "nothing below its header"),
        (read_words, "id,word\n100,\n101,\n", "nothing below its header"),
        (read_weights, "word,weight\n", "nothing below its header"),
        (read_weights, "word,weight\ncrane,\nslate,\n", "line 2: expected one word and one weight"),
        (read_weights, "word,weight\n,1\n,2\n", "line 2: expected one word and one weight"),
        (read_weights, "crane 1\nslate -2\n", "line 2: the weight '-2' is negative"),
        (read_weights, "crane 1\nslate 2\n4", "line 3: expected one word and one weight"),
        (read_weights, "crane 1\nslate\n", "line 2: expected one word and one weight"),
        (read_weights, "crane 1\ncrane 2\n", "line 2: 'crane' has another weight at line 1"),
        (read_weights, "crane;1,234\n", "thousands or decimals"),
        (read_weights, "crane 1.200\nslate 950\npound 12.500", "line 1: '1.200' may be thousands"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(saved, reader, content, message):
    with pytest.raises(InputError, match=message):
        reader(saved(content))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("content", ["guess", "crane slate\nabout guess\nclimb"])
def test_words_are_not_taken_for_a_header(saved, content):
    assert list(read_words(saved(content))) == content.split()


def test_a_heading_has_no_say_in_the_length(saved):
    assert list(read_words(saved("word\ncrane\n"))) == ["crane"]


def test_a_length_picks_from_a_mixed_list(saved):
    assert list(read_words(saved("word\ncat\ncrane\ndog\n"), length=3)) == ["cat", "dog"]


def test_a_title_that_might_be_a_slip_is_not_dropped_in_silence(saved):
    with pytest.warns(UserWarning, match="line 1: took 'cranes' for a title"):
        assert list(read_words(saved("cranes\nslate\nabout\n"))) == ["slate", "about"]


def test_a_spreadsheets_total_row_is_no_weight(saved):
    with pytest.warns(UserWarning, match="line 3: took TOTAL for the sum"):
        assert list(read_weights(saved("crane 1\nslate 2\nTotal 3\n"))) == ["crane", "slate"]
    assert "total" in read_weights(saved("crane 1\nslate 2\ntotal 2\n"))


def test_limits(saved):
    with pytest.raises(InputError, match="32 MB"):
        read_words(saved(b"a" * (text.MAX_BYTES + 1)))
    words = [f"w{i:06}" for i in range(300_000)]
    for content in (
        "\n".join(words[:200_001]),
        "\n".join(words),
        " ".join(words),
        json.dumps(words),
    ):
        with pytest.raises(InputError, match="200,000 words"):
            read_words(saved(content))


@pytest.mark.parametrize(
    ("unit", "limit"), [("\n", "lines"), ("[],", "lists"), ("1,", "values")], ids=str.strip
)
def test_a_flood_is_refused_before_it_is_parsed(saved, unit, limit):
    path = saved("[" + unit * 2_500_000 + "]")
    tracemalloc.start()
    with pytest.raises(InputError, match=f"more than the limit of .* {limit}"):
        read_words(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * text.MAX_BYTES


@given(st.binary(max_size=60) | st.text('ab1,;.\n "[]{}:-e%#\t', max_size=40).map(str.encode))
def test_arbitrary_bytes_give_only_clean_errors(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "arbitrary"
    path.write_bytes(content)
    for reader in (read_words, read_weights):
        try:
            with warnings.catch_warnings(action="ignore"):
                assert reader(path)
        except InputError as error:
            assert str(error).startswith(str(path))


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("Windows-1251", "книга слово школа город время"),
        ("KOI8-R", "книга слово школа город время"),
        ("Windows-1250", "część żółty świat łódka wąski"),
        ("Windows-1253", "λέξη ψυχή χώρα πόλη μέρα"),
        ("Windows-1254", "şeker ağaçlık ışık çiçek doğru"),
        ("Windows-1252", "crème élève forêt château garçon"),
        ("Windows-1252", "größe äpfel müde straße schön"),
    ],
)
def test_an_older_encoding_is_read_and_named(saved, encoding, words):
    content = words.replace(" ", "\r\n").encode(encoding)
    with pytest.warns(UserWarning, match=f"read as {encoding[:5]}"):
        assert text.read_text(saved(content)).split() == words.split()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "content", ["crane\n", "crane\n\x1a", "книга\n", "crane\n" * 50_000 + "é\n"], ids=len
)
def test_unicode_gets_no_notice(saved, content):
    assert text.read_text(saved(content)) == content.rstrip("\x1a")
