"""Why three guesses are not enough on average: by bits, and by counting."""

from dataclasses import dataclass

from wordbits.hints.explain import explain
from wordbits.positions.given_words import listed_guess
from wordbits.proofs.openers import second_step
from wordbits.proofs.prove import prove
from wordbits.questions.settings import EngineSettings, GameSettings


@dataclass(frozen=True)
class Third:
    """What the first three guesses can do, at best."""

    word: str
    candidates: int
    bits_left: float  # before the guess
    first_bits: float
    second_bits: float  # of the most informative reply to each pattern
    most_won: tuple[float, ...]  # the highest chance of a win within one, two and three guesses
    least_mean: float


def respond(game: GameSettings, _: EngineSettings, word: str) -> Third:
    """Each game takes four guesses, less one for each of those three limits that it meets."""
    word = listed_guess(position := game.position, word)
    won = [position.chance_of(word)]
    for guesses in (2, 3):
        within = f"within:{len(position.clues) + guesses}"
        is_in_time = guesses <= position.guesses_left
        won.append(
            prove(position, word, objective=within).win_probability or 0 if is_in_time else 1
        )
    bits = explain(position, word).bits, second_step(position, word)
    count = len(position.candidate_ids)
    return Third(word, count, position.bits_left, *bits, tuple(won), 4 - sum(won))
