"""The grades of each turn, and of the game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wordbits.analysis.difficulty import difficulty
from wordbits.analysis.explanations import explain
from wordbits.analysis.games import Step, solve, words_of
from wordbits.analysis.hints import likeliest
from wordbits.analysis.remarks import remarks
from wordbits.analysis.review import commentary
from wordbits.analysis.review.appraisal import Appraisal, appraise
from wordbits.analysis.review.goals import goal_remark
from wordbits.engine.problem import Goal
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.formats.shares import Share, score_line, squares
from wordbits.game.knowledge import ignored_clues
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.search.objective import FEWEST_GUESSES, Objective, Outcome
from wordbits.state.drawable import Tabular
from wordbits.state.position import Position
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.optimal import Optimal

_FEW = 8  # candidates are listed when there are at most this many


@dataclass(frozen=True)
class Turn:
    word: str
    pattern: Pattern
    candidates_before: int
    candidates_after: int
    remaining: tuple[str, ...]  # the candidates after, likeliest first, if they are few
    bits_expected: float
    bits_received: float
    best: str
    guesses_lost: float  # by choosing this word and not the best
    guesses_gained: float  # by getting these colours and not average ones
    skill: int
    luck: int
    proven: bool  # false where the two numbers are estimates
    ignored: tuple[str, ...]  # what the clues had said against this word
    comment: str
    verdict: str  # on the choice, in a word or two
    fortune: str  # "lucky", "unlucky" or nothing
    everyday: str | None  # the best everyday word, where that was better
    likely_before: int
    likely_after: int
    likely: tuple[str, ...]  # those words, if they are few
    by_choice: Outcome  # what the choice added to the guesses and to the chance of losing
    by_luck: Outcome  # and what the colours did; below zero is good
    by_objective: str = ""  # under `worst` or `within:K`: what the guess did for that


@dataclass(frozen=True, repr=False)
class Review(Tabular):
    """len(turns) + still_to_go = par + guesses_lost - guesses_gained."""

    answer: str
    solved: bool
    hard: bool
    max_guesses: int
    par: float
    guesses_lost: float
    guesses_gained: float
    still_to_go: float  # after an unsolved game; includes the penalty if it was lost
    skill: int
    luck: int
    proven: bool
    summary: str
    turns: tuple[Turn, ...]
    engine: tuple[Step, ...]  # the engine's own game
    remarks: tuple[str, ...]
    verdict: str
    basis: str  # names the next two
    prior: str
    day: str | None
    expected: Outcome  # par, as guesses and the chance of losing
    by_choice: Outcome
    by_luck: Outcome
    text: str  # for sharing: no word and no letter of the game
    answer_day: str | None = None  # another day that had this answer, which may be the one meant
    difficulty: str = ""  # how hard the answer is, in a line


def skill_score(lost: float) -> int:
    """99 for a perfect guess, halved for each half guess lost."""
    return round(99 * math.pow(0.25, lost))


def luck_score(gained: float) -> int:
    """50 for average colours, 87 for a whole guess gained, 12 for one lost."""
    return round(49.5 * (1 + math.tanh(round(gained, 9))))


def review(
    position: Position,
    guesses: Sequence[str],
    answer: str | None = None,
    share: Share | None = None,
    strategy: AnyStrategy = None,
) -> Review:
    """Grade the guesses made from a position. The last is the answer, unless that is given.

    The colours of a `share` are checked against the words. Grades are always against the search
    for the lowest mean. The `strategy` plays the engine's game, and another objective of its adds a
    remark to each turn.
    """
    player = resolve(strategy)
    aimed = strategy = player if isinstance(player, Optimal) else Optimal()
    if aimed.objective.goal != Goal.MEAN:
        strategy = replace(aimed, objective=FEWEST_GUESSES)
    answer, positions = _replayed(position, guesses, answer, share)
    final, words = positions[-1], [after.clues[-1].word for after in positions[1:]]
    # The engine's game takes longest, so it starts first.
    jobs: list[Callable[[], Any]] = [partial(solve, position, answer, player)]
    jobs.append(partial(difficulty, position, answer))
    for before, word in zip(positions, words + [None] * (not final.solved), strict=False):
        jobs.append(partial(appraise, before, word, strategy))
    engine, hardness, *appraisals = spread(lambda job: job(), jobs)
    ending = Outcome(0, 0)
    if not final.solved:
        ending = appraisals[-1].best.outcome + Outcome(0, not final.guesses_left)
    then = [(one.best.outcome, one.proven) for one in appraisals[1 : len(words)]]
    then.append((ending, final.solved or appraisals[-1].proven))
    turns = tuple(
        _turn(positions[i], positions[i + 1], appraisals[i], *then[i], strategy.objective)
        for i in range(len(words))
    )
    if aimed is not strategy:
        said = spread(lambda i: goal_remark(positions[i], words[i], aimed), range(len(words)))
        turns = tuple(replace(one, by_objective=x) for one, x in zip(turns, said, strict=True))
    par, cost = appraisals[0].best.outcome, strategy.objective.cost
    by_choice = sum((turn.by_choice for turn in turns), Outcome(0, 0))
    by_luck = sum((turn.by_luck for turn in turns), Outcome(0, 0))
    skill = round(sum(turn.skill for turn in turns) / len(turns))
    result = Review(
        answer=answer,
        solved=final.solved,
        hard=position.rules.hard,
        max_guesses=position.rules.max_guesses,
        par=cost(par),
        guesses_lost=sum(turn.guesses_lost for turn in turns),
        guesses_gained=-cost(by_luck),
        still_to_go=cost(ending),
        skill=skill,
        luck=luck_score(-cost(by_luck)),
        proven=all(turn.proven for turn in turns),
        summary=commentary.summary(par, by_choice, by_luck),
        turns=turns,
        engine=engine.guesses,
        remarks=remarks(final),
        verdict=commentary.game_verdict(len(turns), final.solved, skill, by_luck),
        basis=commentary.basis(position),
        prior=position.prior.name,
        day=str(position.prior.day) if position.prior.day else None,
        expected=par,
        by_choice=by_choice,
        by_luck=by_luck,
        text="",
        difficulty=hardness.summary,
    )
    return replace(result, text=spoiler_free(result))


def _replayed(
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
    positions, shout = [position], position.lexicon.shout
    for row, guess in enumerate(guesses):
        word = positions[-1].legal_guess(guess)
        pattern = pattern_of(word, answer)
        if share and share.patterns[row] != pattern:
            raise InputError(
                f"row {row + 1} disagrees: {shout(word)} against {shout(answer)} is "
                f"{squares(pattern)}, and the shared result has {squares(share.patterns[row])}"
            )
        positions.append(positions[-1].after(word, pattern))
    return answer, positions


def _turn(
    before: Position,
    after: Position,
    appraisal: Appraisal,
    then: Outcome,
    exact_then: bool,
    objective: Objective,
) -> Turn:
    """`then` is the outcome of the best play after this turn."""
    clue, played = after.clues[-1], explain(before, after.clues[-1].word)
    outcome, everyday = appraisal.played.outcome, appraisal.everyday
    by_choice, by_luck = outcome - appraisal.best.outcome, then + Outcome(1, 0) - outcome
    lost, gained = max(0.0, objective.cost(by_choice)), -objective.cost(by_luck)
    beaten = objective.cost(outcome - everyday.outcome) >= commentary.NEGLIGIBLE
    received = {part.pattern: part.bits for part in played.patterns}
    few = likeliest(after, _FEW) if len(after.candidate_ids) <= _FEW else ()
    likely = likeliest(after, len(after.likely_ids)) if len(after.likely_ids) <= _FEW else ()
    return Turn(
        word=clue.word,
        pattern=clue.pattern,
        candidates_before=len(before.candidate_ids),
        candidates_after=len(after.candidate_ids),
        remaining=tuple(one.word for one in few),
        bits_expected=played.bits,
        bits_received=received.get(clue.pattern, 0.0),
        best=appraisal.best.word,
        guesses_lost=lost,
        guesses_gained=gained,
        skill=skill_score(lost),
        luck=luck_score(gained),
        proven=appraisal.proven and exact_then,
        ignored=ignored_clues(clue.word, before.clues, before.lexicon.shout),
        comment=commentary.comment(before, appraisal, objective, after.solved),
        verdict=commentary.verdict(before, lost, by_choice, after.solved),
        fortune=commentary.fortune(by_luck),
        everyday=everyday.word if beaten else None,
        likely_before=len(before.likely_ids),
        likely_after=len(after.likely_ids),
        likely=tuple(one.word for one in likely),
        by_choice=by_choice,
        by_luck=by_luck,
    )


def spoiler_free(result: Review, high_contrast: bool = False) -> str:
    """The review for sharing: no word and no letter of the game."""
    rows = (
        f"{squares(turn.pattern, high_contrast)} skill {turn.skill}, luck {turn.luck}"
        for turn in result.turns
    )
    title = score_line(len(result.turns), result.solved, result.max_guesses, result.hard)
    summary = commentary.summary(result.expected, result.by_choice, result.by_luck, "My")
    summary += " (Estimated.)" * (not result.proven)
    return "\n".join([f"{title}, skill {result.skill}, luck {result.luck}", "", *rows, "", summary])
