"""Hosts a game: holds the answers, colours the guesses, and gives hints."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from wordbits.analysis.benches import draw_answers
from wordbits.analysis.games import checked_answers
from wordbits.errors import IllegalGuessError
from wordbits.formats.shares import score_line, squares
from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import letters_of, size_of
from wordbits.game.phrases import ordinal, words_left
from wordbits.play.adversary import reply
from wordbits.play.adversary_review import tightest
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.strategies.base import Strategy
from wordbits.strategies.everyday import rank_with_everyday

HINT_LEVELS = 3


class _Told(NamedTuple):
    board: int
    letter: str
    place: int | None

    def holds(self, word: str) -> bool:
        letters = letters_of(word)
        return self.letter in letters if self.place is None else self.letter == letters[self.place]


@dataclass(frozen=True)
class HostedGame:
    boards: Boards
    answers: tuple[str, ...]  # against the adversary, just one of the words that it still has
    told: frozenset[_Told] = frozenset()  # by the hints of earlier turns

    @property
    def over(self) -> bool:
        return self.boards.solved or not self.boards.open[0].guesses_left

    def guess(self, text: str, hint_level: int = 0) -> "HostedGame":
        """Raises an error with the kind of message that the game itself gives."""
        if self.over:
            raise IllegalGuessError("The game is over")
        board = self.boards.open[0]
        lexicon, word = board.lexicon, board.lexicon.spell(text)
        if size_of(word) != lexicon.length:
            short = size_of(word) < lexicon.length
            raise IllegalGuessError("Not enough letters" if short else "Too many letters")
        if word not in lexicon:
            raise IllegalGuessError("Not in word list")
        if objection := board.rules.objection(word, board.clues, lexicon.shout):
            raise IllegalGuessError(objection[0].upper() + objection[1:])
        answers = reply(board, word).candidates[:1] if board.rules.adversary else self.answers
        told = (
            self.told | {self._letter()}
            if hint_level > 1 and not board.rules.adversary
            else self.told
        )
        return HostedGame(
            self.boards.after(word, self.boards.colours(word, answers)), answers, told
        )

    def hint(self, level: int, strategy: Strategy) -> str:
        """Level 1 says how many words are left, 2 gives a letter, and 3 the best guess."""
        boards = Boards(tuple(map(self._as_told, range(len(self.answers)))))
        board, shout = boards.open[0], boards.open[0].lexicon.shout
        if level <= 1:
            count, likely = len(board.candidate_ids), len(board.likely_ids)
            counts = " + ".join(f"{len(one.candidate_ids):,}" for one in boards.open)
            if likely < count and len(boards.open) == 1:
                return f"{words_left(likely, count)}."
            return "1 word is left." if counts == "1" else f"{counts} words are left."
        if board.rules.adversary:
            return f"{shout(tightest(board))} leaves the adversary few words."
        if level >= HINT_LEVELS:
            (best,), everyday = rank_with_everyday(boards, strategy, 1)
            plainer = f"; the best everyday word is {shout(everyday.word)}"
            return f"The best guess is {shout(best.word)}{plainer * (best.word != everyday.word)}."
        number, letter, index = self._letter()
        where = f" on board {number + 1}" * (len(self.answers) > 1)
        if index is None:
            return f"The word{where} has the letter {shout(letter)}."
        return f"The {ordinal(index + 1)} letter{where} is {shout(letter)}."

    def _letter(self) -> _Told:
        """Something that neither the clues nor an earlier hint have shown, while there is any."""
        number = self.boards.positions.index(board := self.boards.open[0])
        answer, seen = letters_of(self.answers[number]), letter_colours(board.clues)
        placed = {index for clue in board.clues for index in clue.greens}
        facts = [_Told(number, letter, None) for letter in answer if letter not in seen]
        facts += [_Told(number, letter, i) for i, letter in enumerate(answer) if i not in placed]
        last = facts[-1] if facts else _Told(number, answer[0], 0)
        return next((fact for fact in facts if fact not in self.told), last)

    def _as_told(self, number: int) -> Position:
        """The board, without the candidates that earlier hints have ruled out."""
        board, facts = self.boards.positions[number], [f for f in self.told if f.board == number]
        fits = [all(fact.holds(word) for fact in facts) for word in board.candidates]
        return (
            replace(board, candidate_ids=board.candidate_ids[fits])
            if facts and any(fits)
            else board
        )

    def grid(self, high_contrast: bool = False) -> str:
        boards, rules = self.boards, self.boards.positions[0].rules
        columns = ([squares(c.pattern, high_contrast) for c in p.clues] for p in boards.positions)
        rows = map(" ".join, zip_longest(*columns, fillvalue="  " * size_of(self.answers[0])))
        title = score_line(len(boards.guesses), boards.solved, rules.max_guesses, rules.hard)
        return "\n".join([title, "", *rows])


def host(boards: Boards, answers: Sequence[str] = (), seed: int | None = None) -> HostedGame:
    """A game for these answers. Without, one board draws from the prior and several the list."""
    first, *others = boards.positions
    if answers:
        return HostedGame(boards, checked_answers(boards, answers))
    if others:
        return HostedGame(boards, draw_answers(boards, 1, seed)[0])
    drawn = random.Random(seed).choices(first.candidates, first.probabilities.tolist())
    return HostedGame(boards, tuple(drawn))
