"""Judges many games, of a model, a class or a person, by what their choices cost."""

from wordbits.hosting import POLICIES
from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question

QUESTIONS = (
    Question(
        "grade",
        "judge a file of games by their choices",
        "judging.grade:respond",
        (
            *options.POSITION,
            options.LIMIT,
            options.CLUES._replace(help="clues that every game began after"),
            options.THREADS,
        ),
        (
            Option(
                "text",
                kinds.FILE_TEXT,
                'a game a line, as in {"answer": "found", "guesses": ["crane", "found"]}',
                nargs="",
                required=True,
            ),
            Option(
                "illegal",
                kinds.one_of("POLICY", *POLICIES),
                "what a reply costs if it is no legal guess: turn (default), retry or lose",
                "turn",
            ),
        ),
        (
            Option("detail", kinds.SWITCH, "show every move", False),
            Option("out", kinds.FILE, "a CSV with a row for each move"),
            options.JSON,
        ),
        example="games.jsonl --lexicon original",
        sample=options.SMALL | {"text": '{"answer": "kappa", "guesses": ["cyton", "kappa"]}\n' * 2},
        prior="answers",
        most_bytes=8 << 20,
    ),
)
