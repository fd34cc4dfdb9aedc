"""What the user pipes, pastes or confirms before a command runs."""

import sys
from dataclasses import replace
from typing import Any

from wordbits.cli.messages import notice, read_line
from wordbits.errors import InputError
from wordbits.formats.text import MAX_BYTES, decode, read_text, within_limit
from wordbits.game.clues import split_clue
from wordbits.game.patterns import Pattern
from wordbits.service.settings import Settings


def read_inputs(given: dict[str, Any]) -> None:
    """Puts text in place of its file's name, and bytes in place of a dash."""
    if sum(given.get(name) == "-" for name in ("share", "friends", "picture")) > 1:
        raise InputError("only one option can read the input")
    for name in given.keys() & {"share", "friends"}:
        path = given[name]
        text = decode(_piped(), "standard input") if path == "-" else read_text(path)
        given[name] = text or "\n"  # an empty file is a faulty text, and not the lack of one
    for name in ("picture", "source"):
        if given.get(name) == "-":
            given[name] = _piped()


def _piped() -> bytes:
    if sys.stdin.isatty():
        notice("paste the text, then press Enter and Ctrl-D")
    return within_limit(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input")


def confirmed(settings: Settings) -> Settings:
    """Asks about each doubtful row of a picture, if there is a player to ask."""
    reading = settings.reading
    if not (reading and reading.doubts and sys.stdin.isatty() and sys.stdout.isatty()):
        return settings
    rows = list(reading.clues)
    for number, question in reading.questions.items():
        notice(question)
        while line := read_line("Enter if it is right, or else the row as WORD:PATTERN> "):
            try:
                word, colours = split_clue(line) if rows[0].word else (None, line)
                word, pattern = word and settings.word_list.word(word), Pattern(colours)
                if len(pattern) != len(rows[0].pattern):
                    raise InputError(f"give {len(rows[0].pattern)} colours")
                rows[number - 1] = replace(rows[0], word=word, pattern=pattern)
                break
            except InputError as error:
                notice(str(error))
        if line is None:
            raise InputError("the picture was not confirmed")
    mended = replace(reading, clues=tuple(rows), doubts=(), remarks=())
    return Settings(settings.given | {"picture": mended}, settings.route)
