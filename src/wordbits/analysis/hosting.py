"""Hosts a game: holds the answer, colours the guesses, and gives hints."""

import random
from dataclasses import dataclass, replace

from wordbits.analysis.adversary import reply
from wordbits.analysis.games import best_guess
from wordbits.errors import IllegalGuessError
from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import shout
from wordbits.game.patterns import pattern_of
from wordbits.game.rules import hard_mode_fault, ordinal
from wordbits.game.shares import score_line, squares
from wordbits.position import Position
from wordbits.strategies.base import Strategy
from wordbits.strategies.minimax import Minimax

HINT_LEVELS = 3


@dataclass(frozen=True)
class Match:
    position: Position
    answer: str

    @property
    def over(self) -> bool:
        return self.position.solved or not self.position.guesses_left

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(clue.word for clue in self.position.clues)

    def guess(self, text: str) -> "Match":
        word = admitted_guess(self.position, text)
        return replace(self, position=self.position.after(word, pattern_of(word, self.answer)))

    def hint(self, level: int, strategy: Strategy) -> str:
        """Level 1 says how many words are left, 2 gives a letter, and 3 the best guess."""
        if level <= 1:
            count = len(self.position.candidate_ids)
            return "1 word is left." if count == 1 else f"{count:,} words are left."
        if level >= HINT_LEVELS:
            return f"The best guess is {shout(best_guess(self.position, strategy))}."
        seen = letter_colours(self.position.clues)
        if unseen := [letter for letter in self.answer if letter not in seen]:
            return f"The word has the letter {shout(unseen[0])}."
        placed = {index for clue in self.position.clues for index in clue.greens}
        index = min(set(range(len(self.answer))) - placed, default=0)
        return f"The {ordinal(index + 1)} letter is {shout(self.answer[index])}."

    def grid(self, high_contrast: bool = False) -> str:
        patterns, rules = [clue.pattern for clue in self.position.clues], self.position.rules
        rows = (squares(pattern, high_contrast) for pattern in patterns)
        return "\n".join([score_line(patterns, rules.max_guesses, rules.hard), "", *rows])


@dataclass(frozen=True)
class AdversaryMatch(Match):
    """`answer` is just one of the words that the adversary still has."""

    def guess(self, text: str) -> "Match":
        following = reply(self.position, admitted_guess(self.position, text))
        return AdversaryMatch(following, following.candidates[0])

    def hint(self, level: int, strategy: Strategy) -> str:
        if level <= 1:
            return super().hint(level, strategy)
        return (
            f"{shout(best_guess(self.position, Minimax()))} leaves the adversary the fewest words."
        )


def admitted_guess(position: Position, text: str) -> str:
    """The word, or an error with the kind of message that the game itself gives."""
    lexicon, word = position.lexicon, position.lexicon.spell(text)
    if position.solved or not position.guesses_left:
        raise IllegalGuessError("The game is over")
    if len(word) != lexicon.length:
        raise IllegalGuessError(
            "Not enough letters" if len(word) < lexicon.length else "Too many letters"
        )
    if word not in lexicon:
        raise IllegalGuessError("Not in word list")
    if position.rules.hard and (fault := hard_mode_fault(word, position.clues)):
        raise IllegalGuessError(fault[0].upper() + fault[1:])
    return word


def host(position: Position, answer: str | None = None, seed: int | None = None) -> Match:
    """A game for this answer, or for one drawn from the prior."""
    if answer is not None:
        return Match(position, position.lexicon.allowed_word(answer))
    weights = position.probabilities.tolist()
    return Match(position, random.Random(seed).choices(position.candidates, weights)[0])
