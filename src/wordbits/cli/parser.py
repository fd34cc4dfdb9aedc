"""The commands, and which of the service's options each takes. Imports nothing heavy."""

import argparse
import warnings
from collections.abc import Sequence
from typing import Any, NoReturn

from wordbits import __version__
from wordbits.errors import InputError, quoted
from wordbits.game.letters import size_of
from wordbits.service.options import OPTIONS, flag

# What each does, and its own options. A positional one ends in * (any number), ? or ! (one).
COMMANDS = {
    "assist": ("help with a live game (the default)", "clues* picture friends top steps plain"),
    "play": ("host a game, with hints", "answer seed adversary detail plain"),
    "review": (
        "grade a finished game",
        "words* answer share picture adversary detail spoiler_free json",
    ),
    "journal": (
        "keep your real games: add, list, remove, export, import",
        "task? operands* answer share picture hard date puzzle replace top json",
    ),
    "stats": ("sum up the games played", "json"),
    "suggest": ("rank the next guesses", "clues* picture friends guess top json"),
    "words": ("list the candidates", "clues* picture allowed json"),
    "read": ("show what a screenshot or a pasted result says", "source! json"),
    "solve": ("watch the bot play", "answer* adversary opener json"),
    "explain": ("show a guess's patterns", "word! clues* top plot json"),
    "bench": (
        "play every answer",
        "clues* targets games seed replay first last opener out tree tree_format plot json",
    ),
    "compare": (
        "set openers or strategies side by side",
        "entries* opener targets games seed plot json",
    ),
    "difficulty": ("say how hard an answer is", "words* json"),
    "openers": ("rank first guesses", "by opener_words partner top all below out cluster json"),
    "prove": ("find perfect play, with proof", "clues* guess give_up tree tree_format json"),
    "verify": ("replay a tree", "file! clues* json"),
    "history": ("show, fetch or import past answers", "action? file? replace first json"),
    "serve": ("the web page and its API", "host port"),
}
_GROUPS = {
    "the game": "lexicon guesses answers lang length fold_accents boards prior sigmoid_centre "
    "sigmoid_width hard strict max_guesses date puzzle no_history",
    "the engine": "strategy objective pool threads time memory",
}
GAME_OPTIONS = (*_GROUPS["the game"].split(), "pool", "objective")
_FLAGS = {"first": "from", "last": "to", "opener_words": "words", "partner": "with"}
_WITHOUT_A_GAME = ("history", "stats", "journal")
_ON_SEVERAL_BOARDS = ("suggest", "solve", "play", "assist", "bench", "compare", "review")
_AMONG_CLUES = {"solve": "answer", "compare": "entries", "difficulty": "words"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def flag_of(name: str) -> str:
    return "--" + _FLAGS.get(name, name.replace("_", "-"))


def _is_clue(text: str) -> bool:
    """An equation may be a word, but its two sides are not as long as each other."""
    word, _, colours = text.rpartition("=")
    return ":" in text or size_of(word) == len(colours.split(",")[0]) > 2


def _add(group: Any, entry: str) -> None:
    option = OPTIONS[entry.rstrip("*?!")]
    shown = {"metavar": option.shown, "help": option.text}
    if entry != option.name:
        group.add_argument(option.name, nargs=entry[-1].strip("!") or None, **shown)
    elif option.read is flag:
        group.add_argument(flag_of(entry), action="store_const", const=True, help=option.text)
    else:
        group.add_argument(flag_of(entry), dest=entry, action="append", **shown)


def _overview() -> _Parser:
    rows = "\n".join(f"  {name:10} {summary}" for name, (summary, _) in COMMANDS.items())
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


def parse(arguments: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The command, and the options that were given."""
    name, *rest = arguments or ["assist"]
    if name in ("-h", "--help", "--version", "help"):
        _overview().parse_args(["--version" if name == "--version" else "--help"])
    if name.startswith("-") or ":" in name:
        name, rest = "assist", list(arguments)
    if name not in COMMANDS:
        _overview().error(f"there is no command {quoted(name)} (choose {', '.join(COMMANDS)})")
    summary, entries = COMMANDS[name]
    epilog = "Clues, as in crane:02010, may stand among the words." * (name in _AMONG_CLUES)
    parser = _Parser(
        prog=f"wordbits {name}", description=summary, epilog=epilog, allow_abbrev=False
    )
    for entry in [*entries.split(), "high_contrast"]:
        _add(parser, entry)
    for title, shared in () if name in _WITHOUT_A_GAME else _GROUPS.items():
        group = parser.add_argument_group(title)
        for entry in shared.split():
            _add(group, entry)
    given = {key: value for key, value in vars(parser.parse_intermixed_args(rest)).items() if value}
    for key, values in given.items():
        if isinstance(values, list) and f"{key}*" not in entries.split():
            adds_up = (name, key) in (("suggest", "guess"), ("review", "answer"))
            given[key] = ",".join(values) if adds_up else values[-1]
            if len(set(values)) > 1 and not adds_up:
                cause = (
                    f"{flag_of(key)} was given more than once; only {quoted(values[-1])} is used"
                )
                warnings.warn(cause, stacklevel=2)
    if key := _AMONG_CLUES.get(name, ""):
        operands = given.pop(key, [])
        parts = {
            key: [x for x in operands if not _is_clue(x)],
            "clues": [*filter(_is_clue, operands)],
        }
        given |= {one: values for one, values in parts.items() if values}
    if name == "difficulty" and "words" in given:
        given["word"] = " ".join(given.pop("words"))
    if name not in _ON_SEVERAL_BOARDS and given.get("boards", "1") != "1":
        parser.error(f"--boards is for {', '.join(_ON_SEVERAL_BOARDS)}")
    return name, given
