"""The commands and their options. Imports nothing heavy, so that --help is instant."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import NoReturn

from wordbits import __version__
from wordbits.errors import InputError, quoted

_STRATEGIES = ("entropy", "minimax", "expected", "lookahead", "optimal")
_CLUE_HELP = "WORD:PATTERN, as in crane:02010 or crane:bgbyb (grey 0, yellow 1, green 2)"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def _positive(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {quoted(text)}")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{0,9}\.?\d{1,9}s?", text):
        raise argparse.ArgumentTypeError(f"expected a number of seconds, not {quoted(text)}")
    return float(text.rstrip("s"))


def _size(text: str) -> int:
    """In bytes. A bare number is megabytes."""
    match = re.fullmatch(r"(\d{0,6}\.?\d{1,6}) ?(?:([kmg])i?b?)?", text.lower())
    if not match or not float(match[1]):
        raise argparse.ArgumentTypeError(
            f"expected a size such as 256MB or 4GB, not {quoted(text)}"
        )
    return int(float(match[1]) * {"k": 2**10, "m": 2**20, "g": 2**30}[match[2] or "m"]) or 1


def _game_options(parser: _Parser) -> None:
    add = parser.add_argument_group("the game").add_argument
    add("--lexicon", choices=("nyt", "original"), help="the word lists (default: nyt)")
    add("--guesses", metavar="FILE", help="your own list of allowed guesses")
    add("--answers", metavar="FILE", help="your own list of answers")
    add("--lang", metavar="CODE", help="a lexicon from this language's word frequencies")
    add("--length", type=_positive, metavar="N", help="the length of the words, 3 to 10")
    add("--fold-accents", action="store_true", help="ignore accents")
    add("--boards", type=_positive, default=1, metavar="N", help="several boards at once")
    add("--prior", help="answers, uniform, frequency, editor, or a file of words and weights")
    add("--hard", action="store_true", help="hard mode: every guess uses the clues so far")
    add("--max-guesses", type=_positive, metavar="N", help="the limit (default: boards + 5)")
    add("--date", metavar="YYYY-MM-DD", help="the puzzle's day (default: today)")
    add("--puzzle", type=int, metavar="N", help="the puzzle's number, in place of --date")
    add("--no-history", action="store_true", help="ignore which words have been answers")
    add = parser.add_argument_group("the engine").add_argument
    add("--strategy", choices=_STRATEGIES, help="how guesses are ranked (default: optimal)")
    add("--pool", choices=("all", "candidates"), default="all", help="what the engine may guess")
    add("--threads", type=_positive, metavar="N", help="default: all cores")
    add("--time", type=_seconds, metavar="SECONDS", help="let optimal think this much longer")
    add("--memory", type=_size, metavar="SIZE", help="for the search's table (default: 1GB)")


def _clues(parser: _Parser) -> None:
    parser.add_argument("clues", nargs="*", metavar="CLUE", help=_CLUE_HELP)


def _top(parser: _Parser, default: int = 10) -> None:
    parser.add_argument(
        "--top", type=_positive, default=default, metavar="N", help=f"rows (default: {default})"
    )


def _opener(parser: _Parser) -> None:
    parser.add_argument("--opener", metavar="WORD", help="the first guess")


def _plot(parser: _Parser) -> None:
    parser.add_argument("--plot", metavar="FILE", help="also draw the chart, as PNG or SVG")


def _json(parser: _Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _words(parser: _Parser) -> None:
    parser.add_argument("--allowed", action="store_true", help="list the legal guesses")


def _solve(parser: _Parser) -> None:
    parser.add_argument("answer", nargs="*", metavar="ANSWER", help="one for each board")


def _adversary(parser: _Parser) -> None:
    parser.add_argument(
        "--adversary", action="store_true", help="the answer dodges, as in Absurdle"
    )


def _explain(parser: _Parser) -> None:
    parser.add_argument("word", metavar="WORD")
    _top(parser, 15)


def _bench(parser: _Parser) -> None:
    parser.add_argument("--targets", metavar="FILE", help="play these words, not the answer list")
    parser.add_argument("--games", type=_positive, metavar="N", help="play a random sample")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="fixes that sample")
    parser.add_argument("--replay", metavar="FILE", help="play dated answers, day by day")
    parser.add_argument("--from", dest="first", metavar="DATE", help="the first day to replay")
    parser.add_argument("--to", dest="last", metavar="DATE", help="the last day to replay")


def _review(parser: _Parser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="your guesses, in order")
    parser.add_argument("--answer", metavar="WORD", help="if it is not the last guess")
    parser.add_argument("--share", metavar="FILE", help="the shared result; - reads it from input")
    parser.add_argument("--spoiler-free", action="store_true", help="a summary with no letters")


def _play(parser: _Parser) -> None:
    parser.add_argument("--answer", metavar="WORD", help="play for this word")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same word")


def _serve(parser: _Parser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")


def _plain(parser: _Parser) -> None:
    parser.add_argument("--plain", action="store_true", help="line by line, with no full screen")


def _history(parser: _Parser) -> None:
    parser.add_argument("action", nargs="?", choices=("show", "sync", "import"), default="show")
    parser.add_argument("file", nargs="?", metavar="FILE", help="for import: text, CSV or JSON")
    parser.add_argument("--replace", action="store_true", help="import over stored answers")
    parser.add_argument(
        "--from", dest="first", metavar="DATE", help="sync from here (default: 2025-09-30)"
    )


def _openers(parser: _Parser) -> None:
    parser.add_argument("--by", choices=("entropy", "two-step", "exact"), default="entropy")
    parser.add_argument("--top", type=_positive, metavar="N", help="rows (default: 10)")
    add = parser.add_argument_group("long runs, with --by exact").add_argument
    add("--all", action="store_true", help="find the total of every opener")
    add("--below", type=_positive, metavar="TOTAL", help="only prove which openers beat this")
    add("--out", metavar="FILE", help="a CSV that takes each total, and lets a run resume")
    add("--cluster", metavar="ADDRESS", help="send the work to this Dask scheduler")


def _tree(parser: _Parser) -> None:
    parser.add_argument("--tree", metavar="FILE", help="write the strategy, as .json or as text")


def _prove(parser: _Parser) -> None:
    parser.add_argument("--guess", metavar="WORD", help="the optimum after this guess")


def _verify(parser: _Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a tree, as JSON or as text")


# The name: the function that runs it, what it does, and what adds its own options.
_COMMANDS: dict[str, tuple[str, str, list[Callable[[_Parser], None]]]] = {
    "assist": ("assist.run", "help with a live game (the default)", [_clues, _top, _plain]),
    "play": ("play.run", "host a game, with hints", [_play, _adversary, _plain]),
    "review": ("reviews.review", "grade a finished game", [_review, _json]),
    "stats": ("reviews.stats", "sum up the games played", [_json]),
    "suggest": ("commands.suggest", "rank the next guesses", [_clues, _top, _json]),
    "words": ("commands.words", "list the candidates", [_clues, _words, _json]),
    "solve": ("commands.solve", "watch the bot play", [_solve, _adversary, _opener, _json]),
    "explain": ("commands.explain", "show a guess's patterns", [_explain, _clues, _plot, _json]),
    "bench": ("commands.bench", "play every answer", [_bench, _opener, _tree, _plot, _json]),
    "openers": ("commands.openers", "rank first guesses", [_openers, _json]),
    "prove": ("proofs.prove", "find perfect play, with proof", [_clues, _prove, _tree, _json]),
    "verify": ("proofs.verify", "replay a tree", [_verify, _clues, _json]),
    "history": ("history.run", "show, fetch or import past answers", [_history, _json]),
    "serve": ("serve.run", "the web page and its API", [_serve]),
}


_ON_SEVERAL_BOARDS = {name: f"several.{name}" for name in ("suggest", "solve", "play")} | {
    "assist": "assist.run",
    "bench": "commands.bench",
}
_WITHOUT_A_GAME = ("history", "stats")


def _overview() -> _Parser:
    rows = "\n".join(f"  {name:9} {summary}" for name, (_, summary, _) in _COMMANDS.items())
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


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    name, *rest = arguments or ["assist"]
    if name in ("-h", "--help", "--version", "help"):
        _overview().parse_args(["--version" if name == "--version" else "--help"])
    if name.startswith("-") or ":" in name:
        name, rest = "assist", list(arguments)
    if name not in _COMMANDS:
        _overview().error(f"there is no command {quoted(name)} (choose {', '.join(_COMMANDS)})")
    handler, summary, additions = _COMMANDS[name]
    parser = _Parser(prog=f"wordbits {name}", description=summary, allow_abbrev=False)
    parser.set_defaults(handler=handler, threads=None)
    for addition in additions if name in _WITHOUT_A_GAME else [*additions, _game_options]:
        addition(parser)
    parser.add_argument("--high-contrast", action="store_true", help="orange and blue tiles")
    options = parser.parse_intermixed_args(rest)
    if getattr(options, "boards", 1) > 1:
        if name not in _ON_SEVERAL_BOARDS or getattr(options, "adversary", False):
            parser.error(f"--boards is for {', '.join(_ON_SEVERAL_BOARDS)}, without --adversary")
        options.handler = _ON_SEVERAL_BOARDS[name]
    return options
