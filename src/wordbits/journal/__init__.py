"""A player's real games: storing them, and what they add up to."""

from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question, only_if
from wordbits.reviews import ANSWER, CLIENT_JOURNAL, HELP, usual_prior

_TASKS = ("list", "add", "remove", "import", "export")
_PRIOR = Option(
    "prior",
    kinds.one_of("PRIOR", *options.PRIORS),
    "editor grades as if you remember past answers",
)

QUESTIONS = (
    Question(
        "journal",
        "keep your real games: add, list, remove, export, import",
        "journal.entries:respond",
        (
            options.LEXICON,
            *options.DATE,
            options.HARD,
            options.SHARE,
            options.PICTURE,
            options.FRIENDS,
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
            Option("operands", kinds.texts("WORD"), "your guesses, a day, or a file", (), "*"),
            ANSWER,
            Option(
                "replace", kinds.SWITCH, "overwrite the same day's game, or an export's file", False
            ),
            *HELP,
            CLIENT_JOURNAL._replace(required=True),
            Option("text", kinds.text("", min_length=1)),  # of a web client's import
        ),
        (Option("top", kinds.count(), "list only the last so many games"), options.JSON),
        example="add crane silty pound found",
        sample={"lexicon": "original", "kept": "", "task": "add", "operands": ["salet"]},
        prior=usual_prior,
        most_bytes=8 << 20,
    ),
    Question(
        "stats",
        "sum up the games played",
        "journal.stats:respond",
        display=(options.JSON,),
        example="",
    ),
)
