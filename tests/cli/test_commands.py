import io
import os
import re
import subprocess
import sys

import pytest

from wordbits import verify
from wordbits.cli.parser import COMMANDS, parse, parser_of

CLASSIC = "--lexicon original --strategy entropy --pool candidates"


def test_suggest(cli_json):
    hint = cli_json(f"suggest raise:02000 --top 3 {CLASSIC}")
    assert (hint["candidates"], hint["proven"]) == (91, False)
    assert hint["bits_left"] == pytest.approx(6.5078, abs=1e-4)
    assert hint["likely"][0] == {"word": "bacon", "probability": pytest.approx(1 / 91)}
    assert len(hint["suggestions"]) == 3
    assert hint["suggestions"][0].keys() >= {"word", "bits", "win_probability", "expected_guesses"}


def test_words(cli, cli_json):
    clues = "raise:02000 --lexicon original TANGY=bgbbb macaw:⬛🟩⬛🟨⬛"
    assert cli(f"words {clues}") == (0, "kappa\n", "")
    assert cli_json(f"words {clues}") == {"words": ["kappa"], "remarks": []}
    allowed = cli_json("words crane:22000 --allowed --hard")["words"]
    assert "crane" in allowed
    assert all(word.startswith("cr") for word in allowed)


def test_solve(cli, cli_json):
    game = cli_json(f"solve KAPPA {CLASSIC}")
    assert game["solved"]
    third = {
        "word": "macaw",
        "pattern": "02010",
        "candidates": 1,
        "bits_left": 0,
    }
    assert game["guesses"][2].items() >= third.items()
    assert " M [A] C (A) W" in cli(f"solve kappa {CLASSIC}")[1]
    assert not cli_json(f"solve kappa --max-guesses 3 {CLASSIC}")["solved"]


def test_explain(cli_json):
    result = cli_json("explain weary --lexicon original --prior uniform")
    assert result["patterns"][0].items() >= {"pattern": "00000", "count": 1844}.items()
    assert sum(part["probability"] for part in result["patterns"]) == pytest.approx(1)


def test_bench_plays_the_targets(cli_json, tmp_path):
    (tmp_path / "targets").write_text("kappa\nraise\n")
    result = cli_json(f"bench {CLASSIC} --targets", tmp_path / "targets")
    expected = {"games": 2, "total": 5, "mean": 2.5, "worst": 4, "losses": 0}
    assert result.items() >= expected.items()
    assert result["histogram"] == {"1": 1, "4": 1}


def test_two_step_shows_the_bits_that_must_be_left(cli):
    assert "the best two guesses leave" in cli(f"openers --by two-step {CLASSIC}")[1]


@pytest.mark.parametrize(("name", "start"), [("plot.png", b"\x89PNG"), ("plot.svg", b"<?xml")])
@pytest.mark.parametrize("command", ["explain crane", "bench"])
def test_plots(cli, tmp_path, command, name, start):
    status, out, _ = cli(f"{command} {CLASSIC} --plot", tmp_path / name)
    assert (status, "█" in out, "\x1b" in out) == (0, True, False)
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("line", "causes"),
    [
        ("suggest cran:0201", ["cran:0201", "4 letters"]),
        ("suggest crane:0201", ["crane:0201", "4 colours"]),
        ("suggest crane:02z10", ["crane:02z10", "'z' is not a colour"]),
        ("suggest crane", ["crane", "WORD:PATTERN"]),
        ("suggest cr4ne:00000", ["'4', which is not a letter"]),
        (
            "suggest crane:22000 trust:02000 --hard",
            ["TRUST breaks hard mode", "1st letter must be C"],
        ),
        ("suggest crane:22221", ["crane:22221", "fits"]),
        ("suggest silty:00000 puond:02222", ["PUOND is not in", "POUND", "fits"]),
        ("solve crnae", ["CRNAE", "CRANE"]),
        ("solve crane --opener zzzzz", ["ZZZZZ is not in"]),
        ("suggest --top 0", ["--top", "above 0"]),
        ("suggest --prior nope", ["nope", "uniform"]),
        ("bench --targets /no/such/file", ["/no/such/file"]),
        ("bench --plot chart.bmp", [".png or .svg"]),
        ("sugest", ["no command 'sugest'"]),
        ("suggest \x1b[2J:00000", ["\\x1b"]),
    ],
)
def test_bad_input_gets_one_message(cli, line, causes):
    status, out, err = cli(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert all(cause in err for cause in causes), err


def test_assist_survives_a_typo_and_undoes(cli, monkeypatch):
    typed = "raise 0200\nraise 00000\nundo\n02000\ntangy\nbgbbb\n/words\nmacaw:02010\n22222\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    status, out, err = cli(CLASSIC)
    assert (status, err.count("\n")) == (0, 1)
    seen = ["168 words fit", "2,315 words fit", "91 words fit", "11 words fit", "kappa", "in 4"]
    for text in seen:
        out = out[out.index(text) :]


def test_a_closed_pipe_is_no_error():
    line = f"'{sys.executable}' -m wordbits words --allowed --prior answers | head -1"
    done = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("aahed\n", "")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("solve kappa --opener crane --opener slate", "--opener was given more than once"),
        ("review raise kappa --strategy entropy", "--strategy has no effect"),
        ("prove raise:02000 --time 1", "--time has no effect"),
        ("suggest --strategy entropy --memory 9", "--memory has no effect"),
        ("suggest --date 2026-01-01", "--date has no effect"),
        ("words raise:02000 --max-guesses 6", "--max-guesses has no effect"),
        ("bench --strategy entropy --seed 0", "--seed has no effect"),
        ("words raise:02000 --fold-accents", "--fold-accents has no effect"),
        ("suggest raise:02000 --hard --pool candidates --top 2 --time 1 --threads 1", ""),
    ],
)
def test_an_option_is_used_or_said_not_to_be(cli, line, said):
    status, out, err = cli(f"{line} --lexicon original")
    assert (status, bool(out), err.count("\n")) == (0, True, bool(said))
    assert said in err


def test_a_pipe_gets_utf_8_whatever_the_systems_encoding():
    command = [sys.executable, "-m", "wordbits", "review", "salet", "--spoiler-free"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert (
        "🟩" * 5
        in subprocess.check_output([*command, "--lexicon=original"], env=environment).decode()
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_help_lists_what_the_command_takes_and_an_example_that_parses(name):
    question = COMMANDS[name]
    text = parser_of(question).format_help()
    flags = {one.flag_name for one in question.options.values() if one.help and one.nargs is None}
    assert set(re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE)) == flags
    example = re.sub(r"(?<=\w-) ", "", " ".join(text.split()).rpartition("Example: wordbits ")[2])
    assert parse(example.split())[0] is question


def test_help_leaves_out_what_has_no_effect():
    flags = ("--strategy", "--time", "--boards", "--max-guesses", "--hard")
    assert [flag in parser_of(COMMANDS["words"]).format_help() for flag in flags] == [0, 0, 0, 0, 1]


def test_a_tree_is_written_though_the_reader_has_left(tmp_path):
    line = f"-m wordbits prove raise:02000 --lexicon original --tree {tmp_path / 'tree.json'}"
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr, verify(tmp_path / "tree.json").total) == (0, b"", 252)
