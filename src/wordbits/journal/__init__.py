"""A player's real games: storing them, and what they add up to."""

from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question, only_if
from wordbits.reviews import ANSWER, CLIENT_JOURNAL, HELP, usual_prior

_TASKS = ("list", "add", "remove", "move", "undo", "redo", "import", "export")
_PRIOR = Option(
    "prior",
    kinds.one_of("PRIOR", *options.PRIORS),
    "editor grades as if you remember past answers",
)
_KEPT = CLIENT_JOURNAL._replace(required=True)
_PERIOD = (
    Option("first", kinds.DAY, "the first day to count", flag="--from", key="from"),
    Option("last", kinds.DAY, "the last day to count", flag="--to", key="to"),
)
_MOST_BYTES = 8 << 20

QUESTIONS = (
    Question(
        "journal",
        "keep your real games: add, list, remove, undo, import, export",
        "journal.entries:respond",
        (
            options.LEXICON,
            *options.DATE,
            options.HARD,
            options.SHARE,
            options.PICTURE,
            options.FRIENDS,
            options.ME,
            _PRIOR,
            *only_if(lambda asked: asked.arguments["assisted"], options.STRATEGY),
        ),
        (
            Option(
                "task",
                kinds.one_of("ACTION", *_TASKS, remote=_TASKS[:-1]),
                ", ".join(_TASKS),
                "list",
                "?",
            ),
            Option("operands", kinds.texts("WORD"), "your guesses, days, or files", (), "*"),
            ANSWER,
            Option(
                "replace", kinds.SWITCH, "overwrite the same day's game, or an export's file", False
            ),
            *HELP,
            _KEPT,
            Option("client_undo", kinds.text(""), key="kept_undo"),
            *options.UPLOAD,
            Option("screenshots", kinds.SCREENSHOTS),
        ),
        (Option("top", kinds.count(), "list only the last so many games"), options.JSON),
        example="add crane silty pound found",
        sample={"lexicon": "original", "kept": "", "task": "add", "operands": ["salet"]},
        prior=usual_prior,
        most_bytes=_MOST_BYTES,
        takes_chat=True,
    ),
    Question(
        "coach",
        "your habits, what they cost, and your own worst examples",
        "journal.coach:respond",
        arguments=(*_PERIOD, _KEPT),
        display=(
            Option("top", kinds.count(), "examples for each habit, up to 3 (default: 2)"),
            options.JSON,
            options.HIGH_CONTRAST,
        ),
        example="--from 2026-01-01",
        sample={"kept": ""},
        most_bytes=_MOST_BYTES,
    ),
    Question(
        "drill",
        "the next position to practise, and the marking of a guess in the last",
        "journal.drills:respond",
        (options.LEXICON,),
        (
            Option("card", kinds.text("", max_length=200)),
            Option("guess", kinds.WORD),
            _KEPT,
            Option("client_progress", kinds.text(""), key="kept_drills"),
        ),
        sample={"lexicon": "original", "kept": "", "card": "crane:00000", "guess": "moist"},
        most_bytes=_MOST_BYTES,
    ),
    Question(
        "league",
        "standings from a group chat",
        "journal.league:respond",
        arguments=(
            Option(
                "file",
                kinds.CHAT,
                "the chat's export, as a file, a zip or a folder; - is the input",
                nargs="",
            ),
            *options.UPLOAD,
            Option(
                "period", kinds.text("PERIOD", max_length=10), "week, month, year, 2026 or 2026-03"
            ),
            *_PERIOD,
            Option("with_scores", kinds.SWITCH, default=False),
        ),
        display=(
            Option("top", kinds.count(), "list only so many players"),
            Option("summary", kinds.SWITCH, "print a short text to paste back into the chat"),
            options.PLOT,
            options.JSON,
        ),
        example="chat.txt --period month",
        sample={"file": "Al: Wordle 5 3/6\nBo: Wordle 5 4/6\nAl: Wordle 6 X/6"},
        takes_chat=True,
    ),
    Question(
        "stats",
        "sum up the games played",
        "journal.stats:respond",
        display=(options.JSON,),
        example="",
    ),
)
