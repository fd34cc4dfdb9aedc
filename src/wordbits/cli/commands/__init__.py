"""The commands that only the terminal has. Their functions take the whole service.Request."""

from wordbits.hints import LIVE_GAME, TOP
from wordbits.hosting import ANSWER, HOSTED_GAME, SEED
from wordbits.questions import kinds, options
from wordbits.questions.options import HIGH_CONTRAST
from wordbits.questions.record import Option, Question
from wordbits.reviews import DETAIL

_PLAIN = Option("plain", kinds.SWITCH, "line by line, with no full screen", False)
_STEPS = Option("steps", kinds.SWITCH, "no spoilers: each ? gives a little more help", False)

ASSIST = Question(
    "assist",
    "help with a live game (the default)",
    "cli.commands.assist:run",
    LIVE_GAME,
    (TOP,),
    (_STEPS, _PLAIN, HIGH_CONTRAST),
    example="raise:02000 --hard",
)
PLAY = Question(
    "play",
    "host a game, with hints",
    "cli.commands.play:run",
    (*HOSTED_GAME, options.BOARDS),
    (SEED, ANSWER),
    (DETAIL, _PLAIN, HIGH_CONTRAST),
    example="--date yesterday",
    prior="editor of a past day",
    is_hosted=True,
)
DRILL = Question(
    "drill",
    "play your own costly positions again",
    "cli.commands.drill:run",
    (options.LEXICON._replace(help="of the typical positions: nyt (default) or original"),),
    (Option("rounds", kinds.count(), "stop after so many positions"),),
    (options.JSON._replace(help="print the next position, and ask nothing"), HIGH_CONTRAST),
    example="--rounds 5",
)
SERVE = Question(
    "serve",
    "the web page and its API",
    "cli.commands.serve:run",
    (*options.DATED_GAME, options.STRATEGY, options.OBJECTIVE, options.THREADS),
    (
        Option("host", kinds.text("HOST"), "default: 127.0.0.1", "127.0.0.1"),
        Option("port", kinds.whole(), "default: 8000; 0 takes a free one", 8000),
    ),
    (HIGH_CONTRAST,),
    example="--port 8080",
)
