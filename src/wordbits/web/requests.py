"""Which of the service's options a client may set, and how far. No field can name a file."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from wordbits.game.rules import MOST_BOARDS

MOST_BODY_BYTES = 256 * 1024
LARGER_BODIES = {"read": 45 * 2**20, "journal": 8 * 2**20}  # a picture of 32 MB, in base64
MOST_CLUES = 40
MOST_SECONDS = 5
MOST_PROOF_SECONDS = 20
MOST_ROWS = 100
MOST_GAMES = 10_000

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
    sigmoid_centre: Annotated[int, Field(ge=1)] | None = None
    sigmoid_width: Annotated[float, Field(ge=0)] | None = None
    strategy: Literal["entropy", "minimax", "expected", "lookahead", "optimal"] | None = None
    pool: Literal["all", "familiar", "candidates"] | None = None
    objective: Word | None = None
    hard: bool | None = None
    strict: bool | None = None
    max_guesses: Annotated[int, Field(ge=1, le=MOST_CLUES)] | None = None
    date: Annotated[str, Field(max_length=10)] | None = None
    no_history: bool | None = None
    answered: dict[str, Word] | None = None


class InPosition(Question):
    clues: Annotated[list[Annotated[str, Field(max_length=800)]], Field(max_length=MOST_CLUES)] = []


class SuggestQuestion(InPosition):
    top: Top = 10
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 1
    time: Annotated[float, Field(ge=0, le=MOST_SECONDS)] | None = None
    friends: str | None = None
    guess: Word | Annotated[list[Word], Field(max_length=10)] | None = None


class WordsQuestion(InPosition):
    allowed: bool = False


class ExplainQuestion(InPosition):
    word: Word
    examples: Annotated[int, Field(ge=1)] | None = None


class ThirdQuestion(InPosition):
    word: Word


class RaceQuestion(Question):
    heat: Annotated[int, Field(ge=0)] = 0
    opener: Word | None = None


class SpellQuestion(Question):
    word: Word


class SolveQuestion(InPosition):
    answer: Word
    opener: Word | None = None


class BenchQuestion(InPosition):
    opener: Word | None = None
    games: Annotated[int, Field(ge=1, le=MOST_GAMES)] | None = None
    seed: int | None = None
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 1


class CompareQuestion(BenchQuestion):
    entries: Annotated[list[Word], Field(max_length=10)]


class DifficultyQuestion(InPosition):
    word: Word | None = None


class OpenersQuestion(Question):
    """By entropy. `partner` ranks the pairs that start with that word."""

    top: Top = 10
    partner: Word | None = None
    by: Literal["entropy"] = "entropy"


class ProveQuestion(InPosition):
    prior: Literal["answers"] = "answers"
    guess: Word
    give_up: Annotated[float, Field(gt=0, le=MOST_PROOF_SECONDS)] = MOST_PROOF_SECONDS


class ReviewQuestion(Question):
    words: Words = []
    answer: Word | Words | None = None
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 1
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


class ReadQuestion(Question):
    """`image` is a picture's file in base64, and `share` a pasted result."""

    image: str | None = None
    share: str | None = None


class JournalQuestion(Question):
    """The server keeps no journal: the client sends its text as `kept`, which may be empty."""

    kept: str
    task: Literal["list", "add", "remove", "import"] = "list"
    operands: Words = []
    answer: Word | None = None
    text: Annotated[str, Field(min_length=1)] | None = None
    replace: bool = False

    @model_validator(mode="after")
    def _names_no_file(self) -> Self:
        if self.task == "import" and self.text is None:
            raise ValueError("an import needs the file's text")
        return self


class HistoryQuestion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    action: Literal["show", "sync"] = "show"
    word: Word | None = None


QUESTIONS: dict[str, type[BaseModel]] = {
    "setup": Question,
    "suggest": SuggestQuestion,
    "words": WordsQuestion,
    "explain": ExplainQuestion,
    "spell": SpellQuestion,
    "solve": SolveQuestion,
    "bench": BenchQuestion,
    "compare": CompareQuestion,
    "difficulty": DifficultyQuestion,
    "openers": OpenersQuestion,
    "prove": ProveQuestion,
    "sigmoid": Question,
    "curve": Question,
    "race": RaceQuestion,
    "third": ThirdQuestion,
    "review": ReviewQuestion,
    "play": PlayQuestion,
    "read": ReadQuestion,
    "journal": JournalQuestion,
    "history": HistoryQuestion,
}
