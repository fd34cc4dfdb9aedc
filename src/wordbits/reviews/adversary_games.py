"""Reviews a game against the adversary. It has no luck: each guess is judged by what it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordbits.benches.solve import Step, masked_steps, step_to
from wordbits.display.blocks import Table, Tiles, View
from wordbits.errors import InputError
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.positions.adversary import reply, tightest
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.reviews.results import AnyReview


@dataclass(frozen=True)
class AdversaryTurn:
    """A guess, and how many words it left."""

    word: str
    pattern: Pattern
    candidates_after: int
    verdict: str
    comment: str


@dataclass(frozen=True, repr=False)
class AdversaryReview(AnyReview):
    """A game beside that of a simple rule."""

    solved: bool
    verdict: str
    summary: str
    turns: tuple[AdversaryTurn, ...]
    engine: tuple[Step, ...]  # always the everyday word that leaves the fewest

    def turn_by_turn(self, upper: Upper, detail: bool) -> View:
        turns = enumerate(self.turns, 1)
        yield Table(
            [""] * 4, [(n, Tiles(x.word, x.pattern), x.verdict, x.comment) for n, x in turns]
        )


def review_adversary(position: Position, guesses: Sequence[str]) -> AdversaryReview:
    """Each guess is set beside the everyday word that would have left the fewest."""
    if not guesses:
        raise InputError("give the words that were guessed, in order")
    turns, engine, yours = [], [], position
    for guess in guesses:
        after = reply(yours, yours.legal_guess(guess))
        turns.append(_turn(yours, after))
        yours = after
    while not position.solved:
        position = reply(position, tightest(position))
        engine.append(step_to(Boards((position,)), position.clues[-1].pattern))
    verdict = f"You won in {len(turns)}." if yours.solved else "The adversary was not beaten."
    summary = f"Always playing the everyday word that leaves the fewest wins in {len(engine)}."
    return AdversaryReview(
        yours.solved, verdict, summary, tuple(turns), masked_steps(engine, position.lexicon)
    )


def _turn(before: Position, after: Position) -> AdversaryTurn:
    clue, best, upper = after.clues[-1], tightest(before), before.lexicon.upper
    left, least = len(after.candidate_ids), len(reply(before, best).candidate_ids)
    name = upper(before.lexicon.masked(best))
    said = f"{upper(clue.word)} left {counted(left, 'word')}"
    if len(before.candidate_ids) == 1:
        verdict = "Found it" if after.solved else "Missed it"
        comment = f"Only {name} was left."
    elif left <= least:
        verdict, comment = "Best", f"{said}, as few as any everyday word."
    else:
        verdict = "Good" if left <= 1.5 * least else "Fair" if left <= 3 * least else "Costly"
        comment = f"{said}; {name} would have left {least:,}."
    return AdversaryTurn(clue.word, clue.pattern, left, verdict, comment)
