"""The past answers: showing, fetching and importing them."""

from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question

_ACTIONS = ("show", "sync", "import")

QUESTIONS = (
    Question(
        "history",
        "show, fetch or import past answers",
        "history.summary:respond",
        arguments=(
            Option(
                "action",
                kinds.one_of("ACTION", *_ACTIONS, remote=_ACTIONS[:2]),
                ", ".join(_ACTIONS),
                "show",
                "?",
            ),
            Option(
                "file", kinds.FILE, "the file to import; with show, a word to look up", nargs="?"
            ),
            Option("word", kinds.WORD),
            Option(
                "replace",
                kinds.SWITCH._replace(remote=None),
                "overwrite what is stored for the same day",
                False,
            ),
            Option(
                "first", kinds.DAY._replace(remote=None), "the first day to fetch", flag="--from"
            ),
        ),
        display=(options.JSON,),
        example="show cigar",
        sample={"action": "show"},
    ),
    Question(
        "history_list",
        "the past answers in the text of the public list, for a client that fetches and stores it",
        "history.summary:list_answers",
        arguments=(Option("text", kinds.text(""), default=""),),
        sample={"text": '{"results": [{"date": "2021-06-19", "word": "cigar"}]}'},
    ),
)
