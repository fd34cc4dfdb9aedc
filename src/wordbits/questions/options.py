"""The options that questions share. settings.py has a field for each of the game and the engine."""

from typing import Any

from wordbits.game.variants import VARIANTS
from wordbits.questions import kinds
from wordbits.questions.kinds import DAY, FILE, SWITCH, count, named, one_of, text
from wordbits.questions.record import Option, only_if


def _has_own_words(asked: Any) -> bool:
    return any((asked.game.guesses, asked.game.answers, asked.game.lang, asked.game.length))


LEXICON = Option("lexicon", named("NAME", "nyt", "original"), "nyt (default) or original")
VARIANT = Option(
    "variant", one_of("NAME", *VARIANTS), ", ".join(VARIANTS), "wordle", flag="--game", key="game"
)
KNOWN_LETTERS = Option(
    "known", text("LETTERS", max_length=40), "letters that are given, as in m......"
)
LISTS = (
    VARIANT,
    LEXICON,
    Option("guesses", FILE, "your own list of allowed guesses"),
    Option("answers", FILE, "your own list of answers"),
    Option("lang", text("CODE", pattern="^[a-z]{2,3}$"), "words from this language's frequencies"),
    Option("length", count(11, least=3), "the length of the words, 3 to 11"),
    Option("fold_accents", SWITCH, "ignore accents", False, applies=_has_own_words),
    KNOWN_LETTERS,
)
PRIORS = ("answers", "uniform", "frequency", "daily", "editor")
SIGMOID = (
    Option("sigmoid_centre", count(metavar="RANK"), "the frequency rank of weight 1/2 (3000)"),
    Option("sigmoid_width", kinds.NUMBER, "of the frequency prior: higher is sharper (10)"),
)
PRIOR = (
    Option("prior", named("PRIOR", *PRIORS), f"{', '.join(PRIORS)}, or a file of weights"),
    *only_if(lambda asked: asked.game.prior_source == "frequency", *SIGMOID),
)
DATE = (
    Option("date", DAY, "the puzzle's day: YYYY-MM-DD, or yesterday (default: today)"),
    Option("puzzle", kinds.whole(), "the puzzle's number, in place of --date"),
)
_DAY = (*DATE, Option("no_history", SWITCH, "ignore which words have been answers", False))
# The day bears on the editor prior; and for some questions on the answer too.
PRIOR_DAY = only_if(lambda x: x.game.prior_source == "editor" or x.game.friends, *_DAY)
ANSWER_DAY = only_if(lambda x: x.game.prior_source == "editor" or x.game.is_daily_game, *_DAY)
HARD = Option("hard", SWITCH, "hard mode: every guess uses the clues so far", False)
MODE = (HARD, Option("strict", SWITCH, "strict mode: every guess fits every clue so far", False))
LIMIT = Option("max_guesses", count(kinds.MOST_CLUES), "the limit (default: boards + 5)")
POOL = Option(
    "pool",
    named("POOL", "all", "familiar", "candidates"),
    "what the engine may guess: all (default), familiar or candidates",
    "all",
)
POSITION = (*LISTS, *MODE, *PRIOR, *PRIOR_DAY)
GAME = (*POSITION, LIMIT, POOL)
DATED_GAME = (*LISTS, *MODE, *PRIOR, *ANSWER_DAY, LIMIT, POOL)

BOARDS = Option("boards", count(32), "several boards at once, as in Dordle", 1)
ADVERSARY = Option("adversary", SWITCH, "the answer dodges, as in Absurdle", False)
TARGET = Option("target", kinds.WORD, "against the adversary: the word that the game must end on")
_CLUE = "WORD:PATTERN, as in crane:02010 (grey 0, yellow 1, green 2)"
CLUES = Option("clues", kinds.texts("CLUE", longest=800), _CLUE, (), "*")
PICTURE = Option("picture", kinds.FILE_OR_INPUT, "take the rows from a screenshot")
# A web client's picture: its file; or its pixels, four bytes each, and their width.
IMAGE = (Option("image", kinds.BASE64), Option("rgba", kinds.BASE64), Option("width", count()))
SHARE = Option("share", kinds.FILE_TEXT, "the shared result; - reads it from input")
FRIENDS = Option(
    "friends",
    kinds.CHAT,
    "a chat with others' results for this puzzle; - reads it from input",
    applies=lambda asked: asked.game.boards == 1,
)
ME = Option("me", text("NAME", max_length=80), "your name in the chat")
FRIENDS_AND_ME = (FRIENDS, *only_if(lambda asked: asked.game.friends is not None, ME))
# A web client's chat, or other file to import: its text, or a zip file.
UPLOAD = (Option("text", text("", min_length=1)), Option("archive", kinds.BASE64))
# What a front end knows beside what is stored: all past answers, more of them, those of its
# journal, and its own day.
KNOWN = (
    Option("history", named("")),
    Option("answered", kinds.ANSWERS_BY_DAY),
    Option("played", kinds.ANSWERS_BY_DAY),
    Option("default_date", DAY),
)
GAME_FIELDS = (*GAME, *KNOWN, BOARDS, ADVERSARY, TARGET, CLUES, PICTURE, *IMAGE, SHARE, FRIENDS, ME)

_STRATEGIES = ("optimal", "lookahead", "expected", "entropy", "minimax")
STRATEGY = Option("strategy", one_of("NAME", *_STRATEGIES), ", ".join(_STRATEGIES), "optimal")
OBJECTIVE = Option("objective", text("GOAL", max_length=40), "mean (default), worst, or within:K")
TIME = Option("time", kinds.seconds(ge=0, le=5), "let optimal think this much longer")
MEMORY = Option("memory", kinds.SIZE, "for the search's table (default: 1GB)", 1 << 30)
THREADS = Option("threads", count()._replace(remote=None), "default: all cores")
ENGINE = (
    STRATEGY,
    OBJECTIVE,
    *only_if(lambda asked: asked.engine.strategy == "optimal", TIME, MEMORY),
    THREADS,
)

OPENER = Option("opener", kinds.WORD._replace(metavar="WORD,..."), "fixed first guesses")
JSON = Option("json", SWITCH, "print one JSON object")
HIGH_CONTRAST = Option("high_contrast", SWITCH, "orange and blue tiles", False)
PLOT = Option("plot", FILE, "also draw the chart, as PNG or SVG")
TREE = Option("tree", FILE, "write the strategy, as .json, .html or text")
TREE_FORMAT = Option(
    "tree_format",
    one_of("FORMAT", "json", "text", "indented", "html"),
    "json, text, indented or html",
    applies=lambda asked: asked.display["tree"],
)
SMALL = {"lexicon": "original", "clues": ["raise:02000"]}  # a position for samples
