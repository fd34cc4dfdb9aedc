"""A player's real games: storing them, and what they add up to."""

from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question
from wordbits.reviews import ANSWER

_TASKS = ("list", "add", "remove", "import", "export")

QUESTIONS = (
    Question(
        "journal",
        "keep your real games: add, list, remove, export, import",
        "journal.entries:respond",
        (options.LEXICON, *options.DATE, options.HARD, options.SHARE, options.PICTURE),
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
            Option("replace", kinds.SWITCH, "overwrite what is stored for the same day", False),
            # A web client stores its own journal, and sends that and any import as text.
            Option("client_journal", kinds.text(""), key="kept", required=True),
            Option("text", kinds.text("", min_length=1)),
        ),
        (Option("top", kinds.count(), "list only the last so many games"), options.JSON),
        example="add crane silty pound found",
        sample={"lexicon": "original", "kept": "", "task": "add", "operands": ["salet"]},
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
