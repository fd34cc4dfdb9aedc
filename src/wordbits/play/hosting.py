"""Hosts a game: holds the answers, colours the guesses, and gives hints."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from wordbits.analysis.benches import draw_answers
from wordbits.analysis.games import best_guess, checked_answers
from wordbits.errors import IllegalGuessError
from wordbits.formats.shares import score_line, squares
from wordbits.game.knowledge import letter_colours
from wordbits.game.rules import ordinal
from wordbits.play.adversary import reply
from wordbits.state.boards import Boards
from wordbits.strategies.base import Strategy
from wordbits.strategies.minimax import Minimax

HINT_LEVELS = 3


@dataclass(frozen=True)
class HostedGame:
    boards: Boards
    answers: tuple[str, ...]  # against the adversary, just one of the words that it still has

    @property
    def over(self) -> bool:
        return self.boards.solved or not self.boards.open[0].guesses_left

    def guess(self, text: str) -> "HostedGame":
        """Raises an error with the kind of message that the game itself gives."""
        if self.over:
            raise IllegalGuessError("The game is over")
        board = self.boards.open[0]
        lexicon, word = board.lexicon, board.lexicon.spell(text)
        if len(word) != lexicon.length:
            short = len(word) < lexicon.length
            raise IllegalGuessError("Not enough letters" if short else "Too many letters")
        if word not in lexicon:
            raise IllegalGuessError("Not in word list")
        if objection := board.rules.objection(word, board.clues, lexicon.shout):
            raise IllegalGuessError(objection[0].upper() + objection[1:])
        answers = reply(board, word).candidates[:1] if board.rules.adversary else self.answers
        return HostedGame(self.boards.after(word, self.boards.colours(word, answers)), answers)

    def hint(self, level: int, strategy: Strategy) -> str:
        """Level 1 says how many words are left, 2 gives a letter, and 3 the best guess."""
        board = self.boards.open[0]
        answer, shout = self.answers[self.boards.positions.index(board)], board.lexicon.shout
        if level <= 1:
            counts = " + ".join(f"{len(one.candidate_ids):,}" for one in self.boards.open)
            return "1 word is left." if counts == "1" else f"{counts} words are left."
        if board.rules.adversary:
            word = best_guess(self.boards, Minimax())
            return f"{shout(word)} leaves the adversary the fewest words."
        if level >= HINT_LEVELS:
            return f"The best guess is {shout(best_guess(self.boards, strategy))}."
        if unseen := [letter for letter in answer if letter not in letter_colours(board.clues)]:
            return f"The word has the letter {shout(unseen[0])}."
        placed = {index for clue in board.clues for index in clue.greens}
        index = min(set(range(len(answer))) - placed, default=0)
        return f"The {ordinal(index + 1)} letter is {shout(answer[index])}."

    def grid(self, high_contrast: bool = False) -> str:
        boards, rules = self.boards, self.boards.positions[0].rules
        columns = ([squares(c.pattern, high_contrast) for c in p.clues] for p in boards.positions)
        rows = map(" ".join, zip_longest(*columns, fillvalue="  " * len(self.answers[0])))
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
