"""The grades of each turn, and of the game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from wordbits.benches.solve import solve
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.formats.shares import Share, squares
from wordbits.game.knowledge import ignored_clues
from wordbits.game.patterns import pattern_of
from wordbits.hints.explain import explain
from wordbits.positions.boards import one_board
from wordbits.positions.given_words import words_of
from wordbits.positions.position import Position
from wordbits.positions.remarks import remarks
from wordbits.reviews import commentary
from wordbits.reviews.appraisal import Appraisal, Outcome, appraise, remark_on_target
from wordbits.reviews.difficulty import difficulty
from wordbits.reviews.results import Review, Turn
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.optimal import Optimal

_FEW = 8  # candidates are listed when there are at most this many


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
    player, position = resolve(strategy), one_board(position)
    aimed = player if isinstance(player, Optimal) else Optimal()
    judge = replace(aimed, objective=FEWEST_GUESSES)
    answer, positions = _replayed(position, guesses, answer, share)
    final, words = positions[-1], [after.clues[-1].word for after in positions[1:]]
    # The engine's game takes longest, so it starts first.
    jobs: list[Callable[[], Any]] = [partial(solve, position, answer, player)]
    jobs.append(partial(difficulty, position, answer))
    for before, word in zip(positions, words if final.solved else [*words, None], strict=False):
        jobs.append(partial(appraise, before, word, judge))
    engine, hardness, *appraisals = spread(lambda job: job(), jobs)
    ending = Outcome(0, 0)
    if not final.solved:
        ending = Outcome.of(appraisals[-1].best)
        ending = ending if final.guesses_left else Outcome(ending.guesses, 1)
    then = [(Outcome.of(one.best), one.proven) for one in appraisals[1 : len(words)]]
    then.append((ending, final.solved or appraisals[-1].proven))
    turns = tuple(map(_turn, positions, positions[1:], appraisals, then))
    if aimed.objective.is_target:
        said = spread(lambda i: remark_on_target(positions[i], words[i], aimed), range(len(words)))
        turns = tuple(replace(one, by_objective=x) for one, x in zip(turns, said, strict=True))
    par = Outcome.of(appraisals[0].best)
    by_choice = sum((turn.by_choice for turn in turns), Outcome(0, 0))
    by_luck = sum((turn.by_luck for turn in turns), Outcome(0, 0))
    skill = round(sum(turn.skill for turn in turns) / len(turns))
    result = Review(
        answer=answer,
        solved=final.solved,
        hard=position.rules.hard,
        max_guesses=position.rules.max_guesses,
        par=par.cost,
        guesses_lost=sum(turn.guesses_lost for turn in turns),
        guesses_gained=-by_luck.cost,
        still_to_go=ending.cost,
        skill=skill,
        luck=luck_score(-by_luck.cost),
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
    return replace(result, text=result.spoiler_free())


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
    positions, upper = [position], position.lexicon.upper
    for row, guess in enumerate(guesses):
        word = positions[-1].legal_guess(guess)
        pattern = pattern_of(word, answer)
        if share and share.patterns[row] != pattern:
            raise InputError(
                f"row {row + 1} disagrees: {upper(word)} against {upper(answer)} is "
                f"{squares(pattern)}, and the shared result has {squares(share.patterns[row])}"
            )
        positions.append(positions[-1].after(word, pattern))
    return answer, positions


def _turn(
    before: Position, after: Position, appraisal: Appraisal, following: tuple[Outcome, bool]
) -> Turn:
    """`following` is the outcome of the best play after this turn, and whether that is exact."""
    then, exact_then = following
    clue, played = after.clues[-1], explain(before, after.clues[-1].word)
    outcome, everyday = Outcome.of(appraisal.played), appraisal.everyday
    by_choice, by_luck = outcome - Outcome.of(appraisal.best), then + Outcome(1, 0) - outcome
    lost, gained = max(0.0, by_choice.cost), -by_luck.cost
    beaten = (outcome - Outcome.of(everyday)).cost >= commentary.NEGLIGIBLE
    received = {part.pattern: part.bits for part in played.patterns}
    few = after.likeliest(_FEW) if len(after.candidate_ids) <= _FEW else ()
    likely = after.likeliest(len(after.likely_ids)) if len(after.likely_ids) <= _FEW else ()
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
        ignored=ignored_clues(clue.word, before.clues, before.lexicon.upper),
        comment=commentary.comment(before, appraisal, after.solved),
        verdict=commentary.verdict(before, lost, by_choice, after.solved),
        fortune=commentary.fortune(by_luck),
        everyday=everyday.word if beaten else None,
        likely_before=len(before.likely_ids),
        likely_after=len(after.likely_ids),
        likely=tuple(one.word for one in likely),
        by_choice=by_choice,
        by_luck=by_luck,
    )
