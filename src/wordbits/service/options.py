"""Everything that a user can choose. Imports nothing heavy, so that --help is instant."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from wordbits.errors import InputError, OptionError, quoted

if TYPE_CHECKING:
    from datetime import date

_Value = TypeVar("_Value")


def _matched(pattern: str, value: object, expected: str) -> re.Match[str]:
    if match := re.fullmatch(pattern, str(value).strip().lower()):
        return match
    raise InputError(f"expected {expected}, not {quoted(str(value))}")


def flag(value: object) -> bool:
    return _matched("true|false|0|1", value, "true or false")[0] in ("true", "1")


def _whole(value: object) -> int:
    return int(_matched(r"([-+]?\d{1,99})(\.0)?", value, "a whole number")[1])


def _count(value: object) -> int:
    return int(_matched(r"0*([1-9]\d{0,8})(\.0)?", value, "a whole number above 0")[1])


def _number(value: object) -> float:
    return float(_matched(r"\d{0,9}\.?\d+", value, "a number from 0 up")[0])


def _seconds(value: object) -> float:
    return float(_matched(r"(\d{0,9}\.?\d+(e-\d+)?)s?", value, "a number of seconds")[1])


def _size(value: object) -> int:
    """In bytes. A bare number is megabytes."""
    size = r"(?=[\d.]*[1-9])(\d{0,6}\.?\d{1,6}) ?(?:([kmg])i?b?)?"
    number, unit = _matched(size, value, "a size such as 256MB or 4GB").groups()
    return int(float(number) * {"k": 2**10, "m": 2**20, "g": 2**30}[unit or "m"]) or 1


def _day(value: Any) -> "date":
    from wordbits.game.calendar import parse_day

    return parse_day(value)


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list | tuple) else str(value).split()))


def _wholes(value: Any) -> tuple[int, ...]:
    return tuple(map(_whole, _texts(value)))


def _words(value: Any) -> tuple[str, ...]:
    return tuple(" ".join(_texts(value)).replace(",", " ").split())


def _joined(value: Any) -> str:
    return ",".join(_words(value))


def _base64(value: Any) -> bytes:
    from binascii import a2b_base64

    try:
        return a2b_base64(value)
    except (ValueError, TypeError):
        raise InputError("expected base64") from None


def _dated(value: Any) -> dict["date", str]:
    return {_day(day): _matched("[a-z]{5}", word, "five letters")[0] for day, word in value.items()}


def _one_of(*names: str) -> Callable[[object], str]:
    return lambda value: _matched("|".join(names), value, " or ".join(names))[0]


def _as_given(value: Any) -> Any:
    """For a path or a name, or the object that the Python API passes in its place."""
    return value


class Option(Generic[_Value]):
    def __init__(self, read: Callable[[Any], _Value], default: _Value, shown: str, text: str):
        self.read, self.default, self.shown, self.text = read, default, shown, text

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, options: "Options", owner: type) -> _Value:
        options.unused.discard(self.name)
        return options.given.get(self.name, self.default)  # type: ignore[no-any-return]


def _switch(text: str) -> Option[bool]:
    return Option(flag, False, "", text)


def _optional(read: Callable[[Any], _Value], shown: str, text: str) -> Option[_Value | None]:
    return Option(read, None, shown, text)


_STRATEGIES = ("optimal", "lookahead", "expected", "entropy", "minimax")
_TREE_FORMATS = ("json", "text", "indented", "html")
_TASKS = ("list", "add", "remove", "export", "import")


class Options:
    """`given` holds what the user chose, and `unused` those of them that nothing has read yet."""

    lexicon = _optional(_as_given, "NAME", "the word lists: nyt (default) or original")
    guesses = _optional(_as_given, "FILE", "your own list of allowed guesses")
    answers = _optional(_as_given, "FILE", "your own list of answers")
    lang = _optional(str, "CODE", "a lexicon from this language's word frequencies")
    length = _optional(_count, "N", "the length of the words, 3 to 10")
    fold_accents = _switch("ignore accents")
    boards = Option(_count, 1, "N", "several boards at once")
    prior = _optional(_as_given, "PRIOR", "answers, uniform, frequency, editor, or a file")
    sigmoid_centre = _optional(_count, "RANK", "of the frequency prior: weight 1/2 (default: 3000)")
    sigmoid_width = _optional(
        _number, "W", "of the frequency prior: higher is sharper (default: 10)"
    )
    hard = _switch("hard mode: every guess uses the clues so far")
    strict = _switch("strict mode: every guess fits every clue so far")
    max_guesses = _optional(_count, "N", "the limit (default: boards + 5)")
    date = _optional(_day, "YYYY-MM-DD", "the puzzle's day, or yesterday (default: today)")
    puzzle = _optional(_whole, "N", "the puzzle's number, in place of --date")
    no_history = _switch("ignore which words have been answers")
    history = _optional(_as_given, "", "the past answers, in place of the stored ones")
    answered = _optional(_dated, "", "more past answers by day, which the caller keeps")
    friends = _optional(str, "FILE", "others' results for this puzzle; - reads them from input")
    adversary = _switch("the answer dodges, as in Absurdle")

    strategy = Option(_one_of(*_STRATEGIES), "optimal", "NAME", ", ".join(_STRATEGIES))
    objective = Option(str, "mean", "GOAL", "mean (default), worst, or within:K")
    pool = Option(str, "all", "POOL", "what the engine may guess: all, familiar or candidates")
    threads = _optional(_count, "N", "default: all cores")
    time = _optional(_seconds, "SECONDS", "let optimal think this much longer")
    memory = Option(_size, 1 << 30, "SIZE", "for the search's table (default: 1GB)")

    clues = Option[tuple[str, ...]](
        _texts, (), "CLUE", "WORD:PATTERN, as in crane:02010 (grey 0, yellow 1, green 2)"
    )
    word = Option(str, "", "WORD", "the word in question")
    words = Option[tuple[str, ...]](
        _words, (), "WORD", "your guesses, in order; or the answer to rate"
    )
    answer = Option[tuple[str, ...]](_words, (), "WORD", "the answer, or one for each board")
    guess = _optional(_joined, "WORD,...", "your own words: to rate, or to open a proof with")
    give_up = _optional(_seconds, "SECONDS", "stop a proof that takes longer")
    opener = _optional(str, "WORD,...", "fixed first guesses")
    entries = Option[tuple[str, ...]](_texts, (), "A", "an opening, or a strategy's name")
    share = _optional(str, "FILE", "the shared result; - reads it from input")
    picture = _optional(_as_given, "FILE", "take the rows from a screenshot")
    image = _optional(_base64, "", "a screenshot's file")
    rgba = _optional(_base64, "", "a screenshot's pixels, four bytes each")
    width = Option(_count, 1, "", "of that screenshot")
    source = _optional(_as_given, "FILE", "a screenshot or a pasted result; - is the input")
    top = _optional(_count, "N", "how many rows")
    examples = Option(_count, 12, "N", "how many words to list for each pattern")
    heat = Option(_whole, 0, "N", "which of a race's batches of answers")
    allowed = _switch("list the legal guesses")
    seed = _optional(_whole, "N", "the same seed draws the same answers")
    hint = Option(_whole, 0, "N", "the level of the hint")
    earlier_hints = Option[tuple[int, ...]](
        _wholes, (), "N", "the level reached in each earlier turn"
    )
    targets = _optional(str, "FILE", "play these words, not the answer list")
    games = _optional(_count, "N", "play a random sample")
    replay = _optional(str, "FILE", "play dated answers, day by day")
    first = _optional(_day, "DATE", "the first day to replay or fetch")
    last = _optional(_day, "DATE", "the last day to replay")
    by = Option(str, "entropy", "MEASURE", "entropy (default), two-step or exact")
    opener_words = Option(_one_of("1", "2"), "1", "N", "2 ranks fixed pairs")
    partner = _optional(str, "WORD", "rank the pairs that start with this word")
    all = _switch("try every pair; with --by exact, find the total of every opener")
    below = _optional(_count, "TOTAL", "with --by exact: only prove which openers beat this")
    out = _optional(str, "FILE", "a CSV with a row for each game, or for each opener")
    cluster = _optional(str, "ADDRESS", "send the run to this Dask scheduler")
    file = _optional(str, "FILE", "the file to read; with show, a word to look up")
    action = Option(_one_of("show", "sync", "import"), "show", "ACTION", "show, sync or import")
    replace = _switch("overwrite what is stored for the same day")
    task = Option(_one_of(*_TASKS), "list", "ACTION", ", ".join(_TASKS))
    operands = Option[tuple[str, ...]](_texts, (), "WORD", "your guesses, a day, or a file")
    kept = _optional(str, "", "the journal's text, in place of the stored one")
    text = _optional(str, "", "a file's text, in place of its name")

    tree = _optional(str, "FILE", "write the strategy, as .json, .html or text")
    tree_format = _optional(_one_of(*_TREE_FORMATS), "FORMAT", ", ".join(_TREE_FORMATS))
    plot = _optional(str, "FILE", "also draw the chart, as PNG or SVG")
    json = _switch("print one JSON object")
    spoiler_free = _switch("a summary with no letters")
    detail = _switch("explain every turn, and show the engine's game")
    steps = _switch("no spoilers: each ? gives a little more help")
    plain = _switch("line by line, with no full screen")
    high_contrast = _switch("orange and blue tiles")
    host = Option(str, "127.0.0.1", "HOST", "default: 127.0.0.1")
    port = Option(_whole, 8000, "N", "default: 8000; 0 takes a free one")

    def __init__(self, chosen: Mapping[str, object]) -> None:
        self.given: dict[str, Any] = {}
        for name, value in chosen.items():
            if name not in OPTIONS:
                raise InputError(f"there is no option {quoted(name)}")
            try:
                self.given |= {} if value is None else {name: OPTIONS[name].read(value)}
            except InputError as error:
                raise OptionError(name, str(error)) from None
        self.unused = set(self.given)


OPTIONS = {name: one for name, one in vars(Options).items() if isinstance(one, Option)}
