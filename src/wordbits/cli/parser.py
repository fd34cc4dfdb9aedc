"""Makes the command line from the questions' records. Imports nothing heavy."""

import argparse
import os
import warnings
from collections.abc import Sequence
from typing import Any, NoReturn

from wordbits import __version__, service
from wordbits.cli.commands import ASSIST, DRILL, PLAY, SERVE
from wordbits.errors import InputError, quoted
from wordbits.questions import options
from wordbits.questions.record import Question

_ALL = (ASSIST, PLAY, DRILL, *service.QUESTIONS.values(), SERVE)
COMMANDS = {question.name: question for question in _ALL if question.example is not None}
# Released versions took these with every command that has word lists, so they are not refused.
_TOLERATED = (*options.GAME, options.BOARDS, *options.ENGINE)
_ENGINE = {one.json_key for one in options.ENGINE}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def parser_of(question: Question) -> argparse.ArgumentParser:
    """Its --help lists only what bears on the question."""
    taken = {key: one for key, one in question.options.items() if one.help}
    among = "Clues, as in crane:02010, may stand among the words. " if _mixed(question) else ""
    epilog = f"{among}Example: wordbits {question.name} {question.example}"
    parser = _Parser(
        f"wordbits {question.name}", _usage(question), question.summary, epilog, allow_abbrev=False
    )
    game, engine = map(parser.add_argument_group, ("the game", "the engine"))
    hidden = (options.HIGH_CONTRAST, *(_TOLERATED if "guesses" in taken else ()))
    for key, one in (taken | {x.json_key: x for x in hidden if x.json_key not in taken}).items():
        group = engine if key in _ENGINE else game if one in question.settings else parser
        text = one.help if key in taken else argparse.SUPPRESS
        if not one.kind.metavar:
            group.add_argument(one.flag_name, dest=key, action="store_true", help=text)
        elif one.nargs is None:
            group.add_argument(
                one.flag_name, dest=key, action="append", metavar=one.kind.metavar, help=text
            )
        elif not (key == "clues" and among):
            parser.add_argument(key, nargs=one.nargs or None, metavar=one.kind.metavar, help=text)
    return parser


def parse(arguments: Sequence[str]) -> tuple[Question, dict[str, Any]]:
    """The command, and the options that were given."""
    name, *rest = arguments or ["assist"]
    if name in ("-h", "--help", "--version", "help"):
        _overview().parse_args(["--version" if name == "--version" else "--help"])
    if name.startswith("-") or ":" in name:
        name, rest = "assist", list(arguments)
    if not (question := COMMANDS.get(name)):
        _overview().error(f"there is no command {quoted(name)} (choose {', '.join(COMMANDS)})")
    parsed, taken = parser_of(question).parse_intermixed_args(rest), service.options_of(question)
    given = {key: value for key, value in vars(parsed).items() if value}
    for key, values in given.items():
        one = taken.get(key, options.BOARDS)
        if isinstance(values, list) and one.nargs is None and not one.repeats:
            given[key] = values[-1]
            if len(set(values)) > 1:
                cause = f"was given more than once; only {quoted(values[-1])} is used"
                warnings.warn(f"{one.flag_name} {cause}", stacklevel=2)
    if key := _mixed(question):
        for operand in given.pop(key, []):
            given.setdefault("clues" if _is_clue(operand) else key, []).append(operand)
    reads_file = any(one.nargs == "" and one.kind.metavar == "FILE" for one in question.arguments)
    if reads_file and (files := list(filter(os.path.isfile, given.get("clues", ())))):
        raise InputError(f"{name} reads one file, so {quoted(files[0])} is one too many")
    return question, given


def _usage(question: Question) -> str:
    forms = {"*": "[{}...]", "?": "[{}]", "": "{}"}
    positional = (one for one in question.options.values() if one.nargs is not None)
    operands = (forms[one.nargs or ""].format(one.kind.metavar) for one in positional)
    return " ".join(["%(prog)s", *operands, "[OPTION...]"])


def _mixed(question: Question) -> str:
    """The key of the words that clues may stand among, if there are such."""
    lists = [one.json_key for one in question.arguments if one.nargs == "*"]
    return lists[0] if lists and "clues" in question.options else ""


def _is_clue(text: str) -> bool:
    """An equation may be a word, but its two sides are not as long as each other."""
    from wordbits.game.letters import size_of

    word, _, colours = text.rpartition("=")
    return ":" in text or size_of(word) == len(colours.split(",")[0]) > 2


def _overview() -> _Parser:
    rows = "\n".join(f"  {name:10} {question.summary}" for name, question in COMMANDS.items())
    parser = _Parser(
        prog="wordbits",
        usage="wordbits [COMMAND] [OPTION...]",
        description=f"A Wordle engine built on information theory.\n\ncommands:\n{rows}",
        epilog="Options follow the command; see 'wordbits COMMAND --help'.\n"
        "For example: wordbits suggest raise:02000",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wordbits {__version__}")
    return parser
