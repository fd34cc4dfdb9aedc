"""The live figures of the lesson."""

from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question

_POSITION = (*options.GAME, options.CLUES)

QUESTIONS = (
    Question(
        "sigmoid",
        "points of the frequency prior",
        "lesson.sigmoid:respond",
        (*options.LISTS, *options.SIGMOID),
        sample={},
    ),
    Question(
        "curve",
        "the guesses that some bits cost: the fitted curve, and the games of `entropy`",
        "lesson.curve:respond",
        _POSITION,
        sample=options.SMALL,
        prior="answers",
    ),
    Question(
        "race",
        "three bots and perfect play, on one batch of the answers",
        "lesson.race:respond",
        options.GAME,
        (Option("batch", kinds.whole(ge=0), default=0, key="heat"), options.OPENER),
        sample={"lexicon": "original", "hard": False, "pool": "all"},
        prior="answers",
    ),
    Question(
        "third",
        "a floor under the mean after a guess, from the most that three guesses can win",
        "lesson.third:respond",
        _POSITION,
        (Option("word", kinds.WORD, default="", required=True),),
        sample=options.SMALL | {"word": "cyton"},
        prior="answers",
    ),
)
