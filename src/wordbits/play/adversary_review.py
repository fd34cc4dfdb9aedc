"""Reviews a game against the adversary. It has no luck: each guess is judged by what it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordbits.analysis.games import Step, step_to
from wordbits.errors import InputError
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.play.adversary import kept_words, reply
from wordbits.state.boards import Boards
from wordbits.state.position import Position


@dataclass(frozen=True)
class AdversaryTurn:
    word: str
    pattern: Pattern
    candidates_after: int
    verdict: str
    comment: str


@dataclass(frozen=True)
class AdversaryReview:
    solved: bool
    verdict: str
    summary: str
    turns: tuple[AdversaryTurn, ...]
    engine: tuple[Step, ...]  # always the everyday word that leaves the fewest


def review_adversary(position: Position, guesses: Sequence[str]) -> AdversaryReview:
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
    return AdversaryReview(yours.solved, verdict, summary, tuple(turns), tuple(engine))


def tightest(position: Position) -> str:
    """The everyday word that leaves the adversary the fewest; of equals, a candidate."""
    ids = position.everyday_ids
    kept = kept_words(position, ids) - (position.win_probabilities(ids) > 0) / 2
    return position.lexicon.words[int(ids[kept.argmin()])]


def _turn(before: Position, after: Position) -> AdversaryTurn:
    clue, best, shout = after.clues[-1], tightest(before), before.lexicon.shout
    left, least = len(after.candidate_ids), len(reply(before, best).candidate_ids)
    said = f"{shout(clue.word)} left {counted(left, 'word')}"
    if len(before.candidate_ids) == 1:
        verdict, comment = (
            "Found it" if after.solved else "Missed it",
            f"Only {shout(best)} was left.",
        )
    elif left <= least:
        verdict, comment = "Best", f"{said}, as few as any everyday word."
    else:
        verdict = "Good" if left <= 1.5 * least else "Fair" if left <= 3 * least else "Costly"
        comment = f"{said}; {shout(best)} would have left {least:,}."
    return AdversaryTurn(clue.word, clue.pattern, left, verdict, comment)
