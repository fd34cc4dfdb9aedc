"""The full-screen views, through a real pseudo-terminal."""

import sys
import time

import pexpect
import pyte
import pytest
from helpers import terminal_env

UP, RIGHT, UNDO = "\x1b[A", "\x1b[C", "\x1a"


class Terminal:
    def __init__(self, line, **environment):
        self.screen = pyte.Screen(80, 24)
        self.stream, self.output = pyte.ByteStream(self.screen), b""
        arguments = ["-m", "wordbits", *line.split(), "--lexicon", "original"]
        environment = terminal_env(COLORTERM="truecolor", **environment)
        self.child = pexpect.spawn(sys.executable, arguments, dimensions=(24, 80), env=environment)

    def sees(self, *texts):
        deadline = time.monotonic() + 30
        while not all(text in "\n".join(self.screen.display) for text in texts):
            assert time.monotonic() < deadline, "\n".join(self.screen.display)
            try:
                self.stream.feed(self.child.read_nonblocking(65536, 0.1))
            except pexpect.TIMEOUT:
                continue
        return self

    def types(self, keys):
        self.child.send(keys.encode())
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.screen.reset()
        self.child.setwinsize(rows, columns)
        return self

    def backgrounds(self):
        return {cell.bg for row in self.screen.buffer.values() for cell in row.values()}

    def ends(self):
        self.output = self.child.read()
        self.child.close()
        assert b"Traceback" not in self.output
        return self.child.exitstatus


@pytest.fixture
def terminal(home):
    opened = []
    yield lambda line, **environment: opened.append(Terminal(line, **environment)) or opened[-1]
    for one in opened:
        one.child.close(force=True)


def test_assist_by_keys_and_pasted_squares(terminal):
    term = terminal("assist").sees("2,315 words fit", "SALET", "Ctrl-D quit")
    term.types("raise\r").sees("Colour it")
    term.types("bgbbb\r").sees("91 words fit", "CYTON is proven best", "[A]")
    term.types("tangy\x1b[200~⬛️🟩⬛️⬛️⬛️\x1b[201~\r").sees("11 words fit")
    term.types("?").sees("kappa")
    term.types("macaw 02010\r22222\r")
    assert term.ends() == 0
    assert b"wordbits review raise tangy macaw kappa" in term.output


def test_assist_mends_and_undoes(terminal):
    term = terminal("assist raise:00000 tangy:00000").sees("Ctrl-D quit")
    term.types(f"{UP}{RIGHT}2\r").sees("did you mean")
    term.types(f"{UP}{RIGHT}2\r").sees("11 words fit")
    term.types(f"{UP}{RIGHT}0\r").sees("did you mean")
    term.types(UNDO).sees("Type the word", "11 words fit")
    term.types(UNDO).sees("91 words fit")
    term.types("crnae 01100\r").sees("did you mean")


def test_play_to_the_review(terminal):
    term = terminal("play --answer kappa --hard").sees(" Q  W  E  R  T", "? hint")
    term.types("raise\r").sees(" Q  W  ·  ·  T", "[A] ·  D")
    term.types("mount\r").sees("2nd letter must be A")
    term.types("\x7f" * 5 + "?").sees("91 words are left")
    term.types("kappa\r")
    assert term.ends() == 0
    assert b"2/6*" in term.output
    assert b"Your choices cost" in term.output


@pytest.mark.parametrize("command", ["assist", "play", "assist --plain", "play --plain"])
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_ctrl_d(terminal, command, key, status):
    term = terminal(command).sees("guess 1>" if "plain" in command else "Ctrl-D quit")
    assert term.types(key).ends() == status
    assert "plain" in command or b"\x1b[?1049l" in term.output  # the screen is given back


@pytest.mark.parametrize("command", ["assist", "play"])
def test_a_resize_redraws_and_keeps_the_typing(terminal, command):
    term = terminal(command).sees("Ctrl-D quit").types("cr").sees("_C_ _R_")
    term.resize(44, 12).sees("_C_ _R_", " Q  W  E")
    term.resize(120, 40).types("a").sees("_C_ _R_ _A_", "Ctrl-D quit")


@pytest.mark.parametrize(
    ("option", "environment", "backgrounds"),
    [
        ("", {}, {"default", "538d4e", "b59f3b", "3a3a3c"}),
        ("--high-contrast", {}, {"default", "f5793a", "85c0f9", "3a3a3c"}),
        ("", {"NO_COLOR": "1"}, {"default"}),
    ],
)
def test_no_meaning_rests_on_colour(terminal, option, environment, backgrounds):
    term = terminal(f"assist macaw:02010 {option}", **environment)
    assert term.sees(" M  [A]  C  (A)  W ", "Ctrl-D quit").backgrounds() == backgrounds


def test_several_boards_have_the_same_screens(terminal):
    term = terminal("assist --boards 2").sees("1: 2,315 words", "2: 2,315 words")
    term.types("crane2222200100\r").sees("1: solved", "[C][R][A][N][E]    C  R (A) N  E")
    term.types("macaw02010\rkappa22222\r")
    assert (term.ends(), b"Solved in 3." in term.output) == (0, True)
    term = terminal("play --boards 2 --answer crane,kappa").sees("board 2")
    term.types("crane\rkappa\r")
    assert (term.ends(), b"Solved in 2:" in term.output) == (0, True)
