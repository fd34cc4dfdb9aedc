"""What other games and other solvers write."""

import json

import pytest
from PIL import Image
from screenshots import draw_screen, saved

from wordbits import load_lexicon, pattern_of, start, suggest

WORDS = ["birch", "candy", "dwarf", "ember"]
LEFT, RIGHT = (
    ["00020", "02000", "22222"],
    ["00000", "00100", "00002", "22222"],
)
SQUARES = str.maketrans("012-", "⬜🟨🟩⬛")
SIDE_BY_SIDE = "\n".join(map("{} {}".format, [*LEFT, "-----"], RIGHT)).translate(SQUARES)


@pytest.fixture
def file(tmp_path):
    def write(content, name="file.txt"):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return path

    return write


def patterns_in(reading):
    return [[clue["pattern"] for clue in board["clues"]] for board in reading["boards"]]


@pytest.mark.parametrize(
    ("text", "options", "boards"),
    [
        (f"Daily Dordle #0412 3&4/7\n{SIDE_BY_SIDE}", "--game dordle", 2),
        (f"term.ooo/2 #900 🔥 3\n3️⃣4️⃣\n\n{SIDE_BY_SIDE}", "--boards 2", 2),
        (f"Daily Quordle 1500\n3️⃣4️⃣\n3️⃣4️⃣\n{SIDE_BY_SIDE}\n\n{SIDE_BY_SIDE}", "--game quordle", 4),
    ],
)
def test_a_share_of_several_boards(cli_json, file, text, options, boards):
    assert patterns_in(cli_json(f"read {options}", file(text))) == [LEFT, RIGHT] * (boards // 2)


def test_several_boards_are_never_reviewed_as_one(cli, file):
    status, _, err = cli("review crane moist pound vivid --share", file(SIDE_BY_SIDE))
    assert (status, "--boards 2" in err) == (2, True)


def test_a_share_gives_a_review_its_answers(cli_json, file):
    line = "review crane moist pound vivid --game dordle"
    lists = ("--answers", file("crane moist pound vivid candy", "words.txt"))
    assert cli_json(line, *lists, "--share", file(SIDE_BY_SIDE))["answers"] == ["pound", "vivid"]


def test_sutoms_colours(cli_json, file):
    text = "SUTOM #900 3/6\n\n🟥🟦🟦🟦🟦🟦\n🟥🟡🟡🟡🟦🟦\n🟥🟥🟥🟥🟥🟥"
    clues = cli_json("read --game sutom", file(text))["clues"]
    assert [clue["pattern"] for clue in clues] == ["200000", "211100", "222222"]


@pytest.mark.parametrize(("across", "down"), [(2, 1), (2, 2)])
def test_a_picture_of_several_boards(cli_json, file, across, down):
    answers = ["pound", "vivid", "moist", "watch"][: across * down]
    guesses, games = ["crane", "moist", "pound"], []
    for answer in answers:
        played = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        games.append([f"{word}:{pattern_of(word, answer)}" for word in played])
    boards = [draw_screen(clues, framing="crop") for clues in games]
    width, height = (side + 90 for side in boards[0].size)
    picture = Image.new("RGB", (across * width, down * height), "#121213")
    for index, board in enumerate(boards):
        picture.paste(board, (index % across * width + 45, index // across * height + 45))
    reading = cli_json(f"read --boards {len(answers)}", file(saved(picture), "boards.png"))
    read = [[f"{x['word']}:{x['pattern']}" for x in board["clues"]] for board in reading["boards"]]
    assert read == games


@pytest.mark.parametrize(
    "source",
    [
        "export const MY_LIST = [\n  'birch',\n  'candy',\n  'dwarf',\n  'ember',\n]\n",
        'const words: string[] = ["birch", "candy", "dwarf", "ember"];\nexport default words;',
        'WORDS = ["birch", "candy",  # the first week\n    "dwarf", "ember"]',
        'module.exports = ["birch","candy","dwarf","ember"];',
    ],
)
def test_a_list_as_its_source_file_has_it(file, source):
    assert list(load_lexicon(answers=file(source, "words.js")).answers) == WORDS


def test_one_stray_entry_is_named_and_left_out(cli, file):
    words = [*WORDS, "flint", "gourd", "hatch", "ivory"]
    listed = file("\n".join([*words[:4], "plum:", *words[4:]]))
    status, out, err = cli("words --json --answers", listed)
    assert (status, json.loads(out)["words"], "plum:" in err) == (0, words, True)


def test_a_list_that_is_counted_in_code_points(file):
    words = ["कमला", "किरण", "भारत", "पानी", "सड़क", "बरगद", "रोटी"]
    lexicon = load_lexicon(answers=file("\n".join(words)))
    assert (lexicon.length, len(lexicon)) == (4, len(words))
    assert start("पानी:2222", lexicon=lexicon).solved
    assert suggest(start(lexicon=lexicon)).proven


MAP = {"guess": "birch", "map": {"22222": "birch", "00010": "candy", "00100": "dwarf"}}
MAP["map"]["10100"] = "ember"
CHILDREN = {
    "guess": "birch",
    "children": {
        colours: {"guess": word, "children": {}}
        for colours, word in zip(["bbbyb", "bbybb", "ybybb"], WORDS[1:], strict=True)
    },
}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(MAP),
        f"export default {json.dumps(MAP)}",
        json.dumps({"guesses": WORDS, "candidates": WORDS, "root": CHILDREN}),
    ],
)
def test_another_solvers_tree(cli_json, file, text):
    verdict = cli_json("verify", file(text, "tree.js"), "--answers", file("\n".join(WORDS)))
    assert (verdict["valid"], verdict["total"]) == (True, 7)


@pytest.mark.parametrize(
    "document",
    [["birch", [[3, "candy"], [9, "dwarf"]]], {"w": "birch", "k": {"3": "candy", "90": "ember"}}],
)
def test_a_tree_in_an_unknown_form_is_not_called_invalid(cli, file, document):
    tree = file(json.dumps(document), "tree.json")
    status, out, err = cli("verify", tree, "--answers", file("\n".join(WORDS)))
    assert (status, "invalid" in (out + err).lower()) == (2, False)
