"""The letters that the hints of a hosted game give away, and what a player then knows."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import letters_of
from wordbits.positions.position import Position


class Told(NamedTuple):
    """A letter of the answer, with its place or without."""

    letter: str
    place: int | None

    def is_shown(self, position: Position) -> bool:
        """Whether the clues say as much."""
        if self.place is None:
            return self.letter in letter_colours(position.clues)
        return any(self.place in clue.greens for clue in position.clues)

    def holds(self, word: str) -> bool:
        letters = letters_of(word)
        return self.letter in letters if self.place is None else self.letter == letters[self.place]


def next_letter(position: Position, answer: str, told: Collection[Told]) -> Told:
    """Something that neither the clues nor an earlier hint have shown, while there is any."""
    letters, seen = letters_of(answer), letter_colours(position.clues)
    placed = {index for clue in position.clues for index in clue.greens}
    facts = [Told(letter, None) for letter in letters if letter not in seen]
    facts += [Told(letter, i) for i, letter in enumerate(letters) if i not in placed]
    last = facts[-1] if facts else Told(letters[0], 0)
    return next((fact for fact in facts if fact not in told), last)


def as_told(position: Position, told: Collection[Told]) -> Position:
    """Without the candidates that those letters rule out; if there are none, the same object."""
    fits = [all(fact.holds(word) for fact in told) for word in position.candidates] if told else []
    if all(fits) or not any(fits):
        return position
    ids, prior = position.candidate_ids[fits], position.prior
    if not position.clues:  # an opening is stored under its prior
        weights = np.zeros(len(prior.weights))
        weights[ids] = prior.weights[ids]
        prior = replace(prior, name=f"{prior.name} and letters", weights=weights)
    return replace(position, prior=prior, candidate_ids=ids)
