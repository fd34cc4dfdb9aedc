"""Hosts a practice game or the adversary, and records the games played."""

from wordbits.questions import kinds, options
from wordbits.questions.record import Option, Question

MOST_RETRIES = 10  # in one episode, so that every game ends
# What an episode makes of a reply that is no legal guess.
POLICIES = {
    "turn": "uses up a turn",
    "retry": f"costs nothing, up to {MOST_RETRIES} times a game",
    "lose": "loses the game",
}

HOSTED_GAME = (
    *options.DATED_GAME,
    options.ADVERSARY,
    options.TARGET,
    options.CLUES,
    *options.ENGINE,
)
SEED = Option(
    "seed",
    kinds.whole(ge=0, lt=2**53),
    "the same seed draws the same answer",
    required=True,
    applies=lambda asked: (
        not (asked.game.hidden(asked.arguments["answer"]) or asked.game.adversary)
    ),
)
ANSWER = Option(
    "answer", kinds.WORDS._replace(remote=None), "the answer, or one for each board", ()
)

QUESTIONS = (
    Question(
        "play",
        "colour the guesses of a hosted game. The seed fixes its answer, and nothing is stored",
        "hosting.hosted_game:respond",
        HOSTED_GAME,
        (
            SEED,
            ANSWER,
            Option("words", kinds.WORDS, default=()),
            Option("hint", kinds.whole(ge=0, le=3), default=0),
            Option("earlier_hints", kinds.LEVELS, default=()),
            options.HIGH_CONTRAST,
        ),
        sample={"seed": 1, "words": ["crane"], "hint": 3},
        prior="editor of a past day",
        is_hosted=True,
    ),
)
