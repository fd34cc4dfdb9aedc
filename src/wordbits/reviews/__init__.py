"""Grades a finished game, tells skill from luck, and says how hard an answer is."""

from collections.abc import Mapping
from typing import Any

from wordbits.questions import kinds, options
from wordbits.questions.options import CLUES, JSON, SMALL
from wordbits.questions.record import Option, Question, only_if


def _is_plain_game(asked: Any) -> bool:
    return asked.game.boards == 1 and not asked.game.adversary


def usual_prior(given: Mapping[str, Any]) -> str:
    """Players are not expected to remember past answers, unless Assist did that for them."""
    return "editor" if kinds.SWITCH.read(given.get("assisted") or False) else "daily"


ANSWER = Option("answer", kinds.WORDS, "the answer, if it is not the last guess", (), repeats=True)
DETAIL = Option("detail", kinds.SWITCH, "explain every turn, and show the engine's game", False)
HELP = (
    Option(
        "hints",
        kinds.LEVELS,
        "the help at each turn: 0 none, 1 a count, 2 a letter, 3 the word",
        (),
    ),
    Option("assisted", kinds.SWITCH, "the game was played with assist, and what it knew", False),
)
# A web client stores its own journal, and sends it as text.
CLIENT_JOURNAL = Option("client_journal", kinds.text(""), key="kept")
SEARCH = (options.OBJECTIVE, options.TIME, options.MEMORY, options.THREADS)

QUESTIONS = (
    Question(
        "review",
        "grade a finished game",
        "reviews.finished_games:respond",
        (
            *options.DATED_GAME,
            *(
                options.BOARDS,
                options.ADVERSARY,
                options.TARGET,
                options.SHARE,
                options.PICTURE,
                *options.FRIENDS_AND_ME,
                *only_if(_is_plain_game, CLUES),
                *options.IMAGE,
                *SEARCH,
            ),
            *only_if(lambda x: x.game.boards > 1 or x.arguments["assisted"], options.STRATEGY),
        ),
        (
            Option(
                "words",
                kinds.WORDS,
                "your guesses, in order; with none, the journal's game",
                (),
                "*",
            ),
            ANSWER,
            *only_if(_is_plain_game, *HELP),
            CLIENT_JOURNAL,
        ),
        (
            DETAIL,
            Option(
                "spoiler_free", kinds.SWITCH, "a summary with no letters", applies=_is_plain_game
            ),
            JSON,
            options.HIGH_CONTRAST,
        ),
        example="crane silty pound found",
        sample={"lexicon": "original", "words": ["kappa"], "share": "wordbits 1/6\n🟩🟩🟩🟩🟩"},
        prior=usual_prior,
        web_defaults={"kept": ""},
        takes_chat=True,
    ),
    Question(
        "difficulty",
        "say how hard an answer is",
        "reviews.difficulty:respond",
        (*options.LISTS, *options.DATE, options.LIMIT, CLUES),
        (Option("word", kinds.WORD, "the answer, unless a past day is given", nargs="*"),),
        (JSON,),
        example="watch",
        sample=SMALL | {"word": "watch"},
        prior="answers",
    ),
)
