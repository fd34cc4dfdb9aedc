"""The engine's own games: one, all of them, those of past days, and two players side by side."""

from wordbits.questions import kinds, options
from wordbits.questions.options import BOARDS, CLUES, ENGINE, JSON, OPENER, PLOT, SMALL
from wordbits.questions.record import Option, Question, only_if

_SAMPLED = ("games", "boards")
_GAMES = (
    OPENER,
    Option("targets", kinds.FILE, "play these words, not the answer list", conflicts=_SAMPLED),
    Option("games", kinds.count(10_000), "play a random sample of so many"),
    *only_if(
        lambda asked: asked.arguments["games"] or asked.game.boards > 1,
        Option("seed", kinds.whole(), "the same seed draws the same sample", 0),
    ),
)
_DAY = kinds.DAY._replace(remote=None)

QUESTIONS = (
    Question(
        "solve",
        "watch the engine play",
        "benches.forced_wins:respond",
        (*options.DATED_GAME, BOARDS, options.ADVERSARY, CLUES, *ENGINE),
        (
            Option(
                "answer",
                kinds.WORDS,
                "the answer, one for each board, or the adversary's target",
                (),
                "*",
            ),
            OPENER,
        ),
        (JSON, options.HIGH_CONTRAST),
        example="kappa --opener crane",
        sample=SMALL | {"answer": "kappa"},
    ),
    Question(
        "bench",
        "play every answer",
        "benches.replay:respond",
        (
            *options.GAME,
            BOARDS,
            CLUES,
            *ENGINE,
            *only_if(lambda asked: not asked.arguments["days"], *options.PRIOR_DAY[:2]),
        ),
        (
            *_GAMES,
            Option(
                "days",
                kinds.FILE,
                "play dated answers, day by day",
                flag="--replay",
                key="replay",
                conflicts=(*_SAMPLED, "targets"),
            ),
            Option("first", _DAY, "the first day to replay", flag="--from"),
            Option("last", _DAY, "the last day to replay", flag="--to"),
        ),
        (
            Option("out", kinds.FILE, "a CSV with a row for each game"),
            options.TREE._replace(conflicts=(*_SAMPLED, "replay")),
            options.TREE_FORMAT,
            PLOT,
            JSON,
        ),
        example="--lexicon original --strategy entropy --opener crane",
        sample={"lexicon": "original", "clues": ["raise:02000,00100"], "boards": 2, "games": 2},
    ),
    Question(
        "compare",
        "set openers or strategies side by side",
        "benches.compare:respond",
        (*options.GAME, BOARDS, CLUES, *ENGINE),
        (
            Option("entries", kinds.texts("A", 10), "an opening, or a strategy's name", (), "*"),
            *_GAMES,
        ),
        (PLOT, JSON),
        example="salet crane adieu,story --lexicon original",
        sample=SMALL | {"entries": ["cyton", "entropy"]},
    ),
)
