"""Replays a game: the position at each turn, and what help the player had in it."""

from collections.abc import Sequence
from typing import NamedTuple

from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.formats.shares import Share, squares
from wordbits.game.help import LETTER_GIVEN, WORD_GIVEN, WORDS_COUNTED
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import words_of
from wordbits.positions.position import Position
from wordbits.positions.told_letters import Told, as_told, next_letter
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import offered_ranking
from wordbits.strategies.ranking import LISTED
from wordbits.words.lexicon import Lexicon

_SHOWN = 8  # guesses, in the shortest list that Assist shows


class Replay(NamedTuple):
    """A game, turn by turn."""

    answer: str
    positions: list[Position]  # before each guess and its hints, and after the last
    known: list[Position]  # as each guess was chosen: less the words that a letter ruled out
    hints: tuple[int, ...]  # the level of help that was taken

    @property
    def words(self) -> list[str]:
        return [after.clues[-1].word for after in self.positions[1:]]


def replayed(
    position: Position,
    guesses: Sequence[str],
    answer: str | None,
    share: Share | None = None,
    hints: Sequence[int] = (),
    adviser: Strategy | None = None,
) -> Replay:
    """The hints are Assist's if there is an `adviser`, and else those of a hosted game."""
    answer, positions = _checked(position, guesses, answer, share)
    levels = _help_taken(positions, hints, adviser)
    if adviser:  # Assist does not know the answer, so its letters rule nothing out
        return Replay(answer, positions, positions[:-1], levels)
    now, known, told = [position], [], list[Told]()
    for level, following in zip(levels, positions[1:], strict=True):
        letter = [next_letter(now[-1], answer, told)] if level >= LETTER_GIVEN else []
        # The word of a hint is chosen without that turn's letter.
        known.append(as_told(now[-1], told if level == WORD_GIVEN else told + letter))
        now.append(known[-1].after(following.clues[-1].word, following.clues[-1].pattern))
        told += letter
    return Replay(answer, now, known, levels)


def _checked(
    position: Position, guesses: Sequence[str], answer: str | None, share: Share | None
) -> tuple[str, list[Position]]:
    """The answer, and the position before each guess and after the last."""
    if not (guesses := words_of(guesses)):
        raise InputError("give the words that were guessed, in order")
    if len(guesses) > position.guesses_left:
        raise InputError(
            f"there are {len(guesses)} guesses, and the limit is {position.guesses_left}"
        )
    if share and len(share.patterns) != len(guesses):
        raise InputError(
            f"the shared result has {len(share.patterns)} rows, for {len(guesses)} words"
        )
    if share and answer is None and not share.patterns[-1].is_win:
        raise InputError("the shared game does not end in a win, so give its answer too")
    answer = position.lexicon.allowed_word(guesses[-1] if answer is None else answer)
    lexicon, last = position.lexicon, position.lexicon.word(guesses[-1])
    if lexicon.accepts(last) and lexicon.counts_as(last, answer):  # the game shows the answer then
        guesses = [*guesses[:-1], answer]
    check_colours(position.lexicon, guesses, answer, share.patterns if share else ())
    positions = [position]
    for guess in guesses:
        word = positions[-1].legal_guess(guess)
        positions.append(positions[-1].after(word, pattern_of(word, answer)))
    return answer, positions


def check_colours(
    lexicon: Lexicon, words: Sequence[str], answer: str, shown: Sequence[Pattern], where: str = ""
) -> None:
    """Refuse a shared result that is not of these words."""
    for row, (word, colours) in enumerate(zip(map(lexicon.word, words), shown, strict=False), 1):
        if (pattern := pattern_of(word, answer)) != colours:
            raise InputError(
                f"row {row}{where} disagrees: {lexicon.upper(word)} against "
                f"{lexicon.upper(answer)} is {squares(pattern)}, "
                f"and the shared result has {squares(colours)}"
            )


def _help_taken(
    positions: list[Position], hints: Sequence[int], adviser: Strategy | None
) -> tuple[int, ...]:
    """A level for each turn. Of an adviser's words, only one that was played counts as given."""
    count = len(positions) - 1
    if len(hints) > count or not set(hints) <= set(range(WORD_GIVEN + 1)):
        raise InputError(f"give at most {count} levels of hints, each from 0 to {WORD_GIVEN}")
    if adviser is None:
        return (*hints, *[0] * (count - len(hints)))

    def level(turn: int) -> int:
        if turn < len(hints) and hints[turn] < WORD_GIVEN:
            return hints[turn]
        ranking = offered_ranking(Boards((positions[turn],)), adviser, LISTED)
        shown = {one.word for one in (*ranking.first(_SHOWN), ranking.everyday)}
        return WORD_GIVEN if positions[turn + 1].clues[-1].word in shown else WORDS_COUNTED

    return tuple(spread(level, range(count)))
