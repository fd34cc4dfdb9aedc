"""What the page needs to know of the settings."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordbits.game.letters import FINAL_FORMS, is_right_to_left
from wordbits.game.rules import MOST_BOARDS, Rules
from wordbits.game.variants import VARIANTS
from wordbits.positions.remarks import stale_days
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.words import french

# The small Latin, Greek and Cyrillic letters beyond ASCII, and final forms.
_TYPED = [sign for sign in map(chr, range(0xDF, 0x530)) if sign.islower()] + [*FINAL_FORMS.values()]


@dataclass(frozen=True)
class GameChoice:
    """A game that the page offers."""

    name: str
    title: str
    summary: str
    boards: int
    adversary: bool


@dataclass(frozen=True)
class Colour:
    """How the game shows a tile."""

    name: str
    fill: str
    ink: str


@dataclass(frozen=True)
class Setup:
    """What the page needs to draw a board for some settings."""

    lexicon: str
    length: int
    language: str | None
    alphabet: str
    keyboard: tuple[str, ...]
    guesses: int
    answers: int
    approximate: bool  # made from word frequencies, so unlike any site's list
    prior: str
    hard: bool
    penalty: int
    limits: tuple[int, ...]  # on the guesses, for one board, two boards and so on
    day: str | None  # of the puzzle, under the editor prior
    missing_days: int  # of the history, if they are enough to matter
    history_through: str | None
    high_contrast: bool
    spellings: Mapping[str, str]  # the letters that this lexicon writes another way, such as ß
    strict: bool
    objective: str
    keys: tuple[tuple[str, ...], ...]  # the keyboard, letter by letter
    right_to_left: bool
    pool: str
    strategy: str
    game: str
    games: tuple[GameChoice, ...]
    colours: tuple[Colour, ...]
    known: tuple[str | None, ...]  # for each tile, if some letters are given
    first_letter_lengths: tuple[int, ...]  # in a game that gives the first letter: its lengths
    target: str | None
    noun: str  # "word", or "equation"


def respond(game: GameSettings, engine: EngineSettings, high_contrast: bool) -> Setup:
    """The lexicon, keyboard and prior that these settings give."""
    position, lexicon = game.opening, game.word_list
    keys, variant = lexicon.keyboard, VARIANTS[game.variant]
    return Setup(
        lexicon.name,
        lexicon.length,
        lexicon.spelling.language,
        lexicon.whole.alphabet,
        tuple(map("".join, keys)),
        len(lexicon),
        len(lexicon.answers),
        lexicon.name == f"{lexicon.spelling.language}-{lexicon.length}",
        position.prior.name,
        position.rules.hard,
        FEWEST_GUESSES.penalty,
        tuple(
            position.rules.max_guesses
            if game.adversary
            else Rules(limit=position.rules.limit, boards=n + 1).max_guesses
            for n in range(MOST_BOARDS)
        ),
        str(position.prior.day) if position.prior.day else None,
        stale_days(position),
        str(through) if (through := position.prior.known_through) else None,
        high_contrast,
        {sign: spelt for sign in _TYPED if (spelt := lexicon.spell(sign)) != sign},
        position.rules.strict,
        str(engine.optimal.objective),
        keys,
        is_right_to_left(lexicon.alphabet),
        position.rules.pool,
        engine.strategy,
        game.variant,
        tuple(
            GameChoice(name, x.title, x.summary, x.boards, "adversary" in x.options)
            for name, x in VARIANTS.items()
        ),
        tuple(Colour(x.name, x.fill, x.ink) for x in variant.colours),
        lexicon.known,
        tuple(french.LENGTHS) if variant.gives_first_letter else (),
        position.rules.target,
        lexicon.noun,
    )
