"""Makes a request of the flags, and of what the user pipes, pastes or confirms."""

import os
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from wordbits import service
from wordbits.cli.messages import notice, read_line
from wordbits.errors import InputError, OptionError
from wordbits.formats.text import MAX_BYTES, decode, read_text, within_limit
from wordbits.game.clues import split_clue
from wordbits.game.patterns import Pattern
from wordbits.questions import kinds, options
from wordbits.questions.record import Question
from wordbits.questions.settings import GameSettings

if TYPE_CHECKING:
    from wordbits.formats.pictures.readings import Reading

_FILES = (kinds.FILE_TEXT, kinds.FILE_OR_INPUT, kinds.CHAT)


class Command(service.Request):
    """A request from the command line. A flag that the question does not take is set aside."""

    def __init__(
        self, question: Question, given: dict[str, Any], sources: dict[str, str] | None = None
    ) -> None:
        self.sources = sources or {}  # the names of the files whose content is given
        self.high_contrast = bool(
            given.get("high_contrast") or os.environ.get("WORDBITS_HIGH_CONTRAST")
        )
        self._flags, self._typed = service.options_of(question), given.keys() - {"high_contrast"}
        given = given | {"high_contrast": self.high_contrast}
        taken = {key: given[key] for key in given if key in question.options or key == "boards"}
        try:
            super().__init__(question, taken)
        except OptionError as error:
            option = (self._flags | {"boards": options.BOARDS})[error.option]
            name = option.flag_name if option.nargs is None else option.kind.metavar
            raise InputError(f"{name}: {error.cause}") from None

    def notice_unused(self) -> None:
        for key in sorted(self._typed - {"boards"}):
            if key not in self.question.options or not self._flags[key].applies(self):
                notice(f"{self._flags[key].flag_name} has no effect here")


def command_of(question: Question, given: dict[str, Any]) -> Command:
    """With text in place of its file's name, bytes in place of a dash, and doubts settled."""
    files = {key: one.kind for key, one in question.options.items() if key in given}
    files = {key: kind for key, kind in files.items() if any(kind is one for one in _FILES)}
    if sum(given[key] == "-" for key in files) > 1:
        raise InputError("only one option can read the input")
    sources = {key: given[key] for key in files}
    for key, kind in files.items():
        if kind is kinds.FILE_TEXT:
            text = (
                decode(_piped(), "standard input") if given[key] == "-" else read_text(given[key])
            )
            given[key] = text or "\n"  # an empty file is a faulty text, and not the lack of one
        elif kind is kinds.CHAT:
            given[key] = _chat(given[key])
        elif given[key] == "-":
            given[key] = _piped()
    command = Command(question, given, sources)
    reading = command.game.reading
    if reading and reading.doubts and sys.stdin.isatty() and sys.stdout.isatty():
        return Command(question, given | {"picture": _confirmed(reading, command.game)}, sources)
    return command


def _chat(path: str) -> object:
    from wordbits.formats.chat_exports import MOST_BYTES, messages_in_bytes, read_chat

    if path == "-":
        return messages_in_bytes(_piped(MOST_BYTES), "standard input")
    return read_chat(path)


def _piped(most: int = MAX_BYTES) -> bytes:
    if sys.stdin.isatty():
        notice("paste the text, then press Enter and Ctrl-D")
    return within_limit(sys.stdin.buffer.read(most + 1), "standard input", most)


def _confirmed(reading: "Reading", game: GameSettings) -> "Reading":
    """Asks about each doubtful row of a picture."""
    rows = list(reading.clues)
    for number, question in reading.questions.items():
        notice(question)
        while line := read_line("Enter if it is right, or else the row as WORD:PATTERN> "):
            try:
                word, colours = split_clue(line) if rows[0].word else (None, line)
                word, pattern = word and game.word_list.word(word), Pattern(colours)
                if len(pattern) != len(rows[0].pattern):
                    raise InputError(f"give {len(rows[0].pattern)} colours")
                rows[number - 1] = replace(rows[0], word=word, pattern=pattern)
                break
            except InputError as error:
                notice(str(error))
        if line is None:
            raise InputError("the picture was not confirmed")
    return replace(reading, clues=tuple(rows), doubts=(), remarks=())
