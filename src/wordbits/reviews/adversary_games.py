"""Reviews a game against the adversary. It has no luck: each guess is judged by what it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordbits.benches.solve import Step, masked_steps, step_to
from wordbits.display.blocks import Table, Tiles, View
from wordbits.errors import InputError
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.positions.adversary import has_lost_target, reply, tightest
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.reviews.results import AnyReview
from wordbits.search.adversary import ForcedWins, Win
from wordbits.search.rounds import WORK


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
    """A game beside the shortest."""

    solved: bool
    verdict: str
    summary: str
    turns: tuple[AdversaryTurn, ...]
    engine: tuple[Step, ...]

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
    wins = ForcedWins(position)
    so_far = win = wins.shortest(position, 10 * WORK)
    for guess in guesses:
        after = reply(yours, yours.legal_guess(guess))
        rest = Win((), True) if after.solved else wins.shortest(after, WORK)
        turn = _turn(yours, after)
        # Leaving few words is only a guide, and the search may know better.
        if rest.is_proven and len(rest.words) >= len(so_far.words) > 1:
            better = yours.lexicon.upper(yours.lexicon.masked(so_far.words[0]))
            turn = replace(
                turn,
                verdict=turn.verdict if turn.verdict == "Costly" else "Fair",
                comment=f"{turn.comment} {better} would have won sooner.",
            )
        turns.append(turn)
        yours, so_far = after, rest
    for word in win.words:
        position = reply(position, word)
        engine.append(step_to(Boards((position,)), position.clues[-1].pattern))
    verdict = f"You won in {len(turns)}." if yours.solved else "The adversary was not beaten."
    if has_lost_target(yours):
        verdict = f"{yours.lexicon.upper(yours.rules.target or '')} was ruled out."
    shortest = "The shortest win" if win.is_proven else "The shortest win that we found"
    summary = f"{shortest} takes {len(engine)} guesses." if engine else "No win was found."
    return AdversaryReview(
        yours.solved and not has_lost_target(yours),
        verdict,
        summary,
        tuple(turns),
        masked_steps(engine, position.lexicon),
    )


def _turn(before: Position, after: Position) -> AdversaryTurn:
    clue, best, upper = after.clues[-1], tightest(before, before.everyday_ids), before.lexicon.upper
    left, least = len(after.candidate_ids), len(reply(before, best).candidate_ids)
    name = upper(before.lexicon.masked(best))
    said = f"{upper(clue.word)} left {counted(left, 'word')}"
    if len(before.candidate_ids) == 1:
        verdict = "Found it" if after.solved else "Missed it"
        comment = f"Only {name} was left."
    elif before.rules.target and not has_lost_target(before):
        is_lost, target = has_lost_target(after), upper(before.rules.target)
        verdict = "Costly" if is_lost else "Safe"
        comment = f"{said}, {'but not' if is_lost else 'with'} {target} among them."
    elif left <= least:
        verdict, comment = "Best", f"{said}, as few as any everyday word."
    else:
        verdict = "Good" if left <= 1.5 * least else "Fair" if left <= 3 * least else "Costly"
        comment = f"{said}; {name} would have left {least:,}."
    return AdversaryTurn(clue.word, clue.pattern, left, verdict, comment)
