"""Which of the service's options a client may set, and how far. No field can name a file."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from wordbits.game.rules import MOST_BOARDS

MOST_BODY_BYTES = 64 * 1024
MOST_CLUES = 40
MOST_SECONDS = 5
MOST_PROOF_SECONDS = 20
MOST_ROWS = 100

Word = Annotated[str, Field(max_length=40)]
Words = Annotated[list[Word], Field(max_length=MOST_CLUES)]
Top = Annotated[int, Field(ge=1, le=MOST_ROWS)]


class Question(BaseModel):
    """The command-line options of the same names. Whatever is left out is as `serve` was told."""

    model_config = ConfigDict(extra="forbid")

    lexicon: Literal["nyt", "original"] | None = None
    lang: Annotated[str, Field(pattern=r"^[a-z]{2,3}$")] | None = None
    length: Annotated[int, Field(ge=3, le=10)] | None = None
    fold_accents: bool = False
    prior: Literal["answers", "uniform", "frequency", "editor"] | None = None
    strategy: Literal["entropy", "minimax", "expected", "lookahead", "optimal"] | None = None
    pool: Literal["all", "familiar", "candidates"] | None = None
    hard: bool | None = None
    max_guesses: Annotated[int, Field(ge=1, le=MOST_CLUES)] | None = None
    date: Annotated[str, Field(max_length=10)] | None = None
    no_history: bool | None = None


class InPosition(Question):
    clues: Annotated[list[Annotated[str, Field(max_length=800)]], Field(max_length=MOST_CLUES)] = []


class SuggestQuestion(InPosition):
    top: Top = 10
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 1
    time: Annotated[float, Field(ge=0, le=MOST_SECONDS)] | None = None


class WordsQuestion(InPosition):
    allowed: bool = False


class ExplainQuestion(InPosition):
    word: Word


class SpellQuestion(Question):
    word: Word


class SolveQuestion(Question):
    answer: Word
    opener: Word | None = None


class OpenersQuestion(Question):
    top: Top = 10


class ProveQuestion(InPosition):
    prior: Literal["answers"] = "answers"
    guess: Word
    give_up: Annotated[float, Field(gt=0, le=MOST_PROOF_SECONDS)] = MOST_PROOF_SECONDS


class ReviewQuestion(Question):
    words: Words
    answer: Word | None = None
    share: Annotated[str, Field(max_length=4000)] | None = None
    adversary: bool = False


class PlayQuestion(Question):
    """The server keeps no game: the seed fixes the answer, and the client sends every guess."""

    seed: Annotated[int, Field(ge=0, lt=2**53)]
    words: Words = []
    hint: Annotated[int, Field(ge=0, le=3)] = 0
    earlier_hints: Annotated[
        list[Annotated[int, Field(ge=0, le=3)]], Field(max_length=MOST_CLUES)
    ] = []
    adversary: bool = False


QUESTIONS: dict[str, type[Question]] = {
    "setup": Question,
    "suggest": SuggestQuestion,
    "words": WordsQuestion,
    "explain": ExplainQuestion,
    "spell": SpellQuestion,
    "solve": SolveQuestion,
    "openers": OpenersQuestion,
    "prove": ProveQuestion,
    "sigmoid": Question,
    "review": ReviewQuestion,
    "play": PlayQuestion,
}
