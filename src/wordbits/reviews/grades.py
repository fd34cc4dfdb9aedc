"""The grades of each turn, and of the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from wordbits.benches.solve import Step, solve
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.formats.shares import Share, squares
from wordbits.game.help import WORD_GIVEN, WORDS_COUNTED
from wordbits.game.knowledge import ignored_clues
from wordbits.game.patterns import pattern_of
from wordbits.hints.explain import explain
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import words_of
from wordbits.positions.position import Position
from wordbits.positions.remarks import remarks, stale_days, stale_remark
from wordbits.reviews import commentary, scale, verdicts
from wordbits.reviews.appraisal import Appraisal, Outcome, appraise, remark_on_target
from wordbits.reviews.crowd import crowd_beside
from wordbits.reviews.results import Review, Turn
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import offered_ranking
from wordbits.strategies.optimal import Optimal
from wordbits.strategies.ranking import LISTED

_FEW = 8  # candidates are listed when there are at most this many
_SHOWN = 8  # guesses, in the shortest list that Assist shows


class _Prospect(NamedTuple):
    """Of the best play from a position."""

    outcome: Outcome
    guesses: float  # on the players' scale
    proven: bool

    @classmethod
    def of(cls, one: Appraisal) -> "_Prospect":
        return cls(Outcome.of(one.best), scale.guesses_to_go(one.best), one.proven)


def review(
    position: Position,
    guesses: Sequence[str],
    answer: str | None = None,
    share: Share | None = None,
    strategy: AnyStrategy = None,
    *,
    hints: Sequence[int] = (),
    assisted: bool = False,
) -> Review:
    """Grade the guesses made from a position. The last is the answer, unless that is given.

    The colours of a `share` are checked against the words. Grades are always against the search
    for the lowest mean. The `strategy` plays the engine's game, and another objective of its adds a
    remark to each turn. `hints` has the help at each turn: 0 none, 1 a count, 2 a letter, 3 the
    word. In an `assisted` game, a word counts as given if the strategy's hint lists it.
    """
    player, position = resolve(strategy), one_board(position)
    aimed = player if isinstance(player, Optimal) else Optimal()
    answer, positions = _replayed(position, guesses, answer, share)
    words = [after.clues[-1].word for after in positions[1:]]
    levels = _help_taken(positions, hints, player if assisted else None)
    taken = len(words) if positions[-1].solved else None
    # The engine's game takes longest, so it starts first.
    jobs: list[Callable[[], Any]] = [partial(_engines_game, position, answer, player)]
    jobs.append(partial(crowd_beside, position, answer, taken))
    jobs += _appraising(positions, replace(aimed, objective=FEWEST_GUESSES))
    engine, crowd, *appraisals = spread(lambda job: job(), jobs)
    result = _graded(positions, answer, appraisals, levels)
    turns = result.turns
    if aimed.objective.is_target:
        said = spread(lambda i: remark_on_target(positions[i], words[i], aimed), range(len(words)))
        turns = tuple(replace(one, by_objective=x) for one, x in zip(turns, said, strict=True))
    basis = verdicts.basis(position, assisted)
    return replace(
        result, turns=turns, engine=engine, crowd=crowd, difficulty=crowd.summary, basis=basis
    )


def grades_alone(
    position: Position, guesses: Sequence[str], answer: str, hints: Sequence[int] = ()
) -> Review:
    """A quicker `review` for storing, without the engine's game and the other players'."""
    answer, positions = _replayed(position, guesses, answer, None)
    appraisals = [job() for job in _appraising(positions, Optimal())]
    return _graded(positions, answer, appraisals, _help_taken(positions, hints, None))


def _appraising(positions: list[Position], judge: Optimal) -> list[Callable[[], Appraisal]]:
    """A job for each guess, and one for the position that an unsolved game ended in."""
    words = [*(after.clues[-1].word for after in positions[1:]), None]
    return [
        partial(appraise, x, word, judge)
        for x, word in zip(positions, words, strict=True)
        if not x.solved
    ]


def _engines_game(position: Position, answer: str, player: Strategy) -> tuple[Step, ...]:
    *steps, last = solve(position, answer, player).guesses
    return (*(replace(one, word=position.lexicon.masked(one.word)) for one in steps), last)


def _help_taken(
    positions: list[Position], hints: Sequence[int], adviser: Strategy | None
) -> tuple[int, ...]:
    """A level for each turn. Of an adviser's words, only one that was played counts as given."""
    count = len(positions) - 1
    if len(hints) > count or not set(hints) <= set(range(WORD_GIVEN + 1)):
        raise InputError(f"give at most {count} levels of hints, each from 0 to {WORD_GIVEN}")
    if adviser is None:
        return (*hints, *[0] * (count - len(hints)))

    def level(turn: int) -> int:
        if turn < len(hints) and hints[turn] < WORD_GIVEN:
            return hints[turn]
        ranking = offered_ranking(Boards((positions[turn],)), adviser, LISTED)
        shown = {one.word for one in (*ranking.first(_SHOWN), ranking.everyday)}
        return WORD_GIVEN if positions[turn + 1].clues[-1].word in shown else WORDS_COUNTED

    return tuple(spread(level, range(count)))


def _graded(
    positions: list[Position], answer: str, appraisals: list[Appraisal], hints: tuple[int, ...]
) -> Review:
    first, final = positions[0], positions[-1]
    prospects = list(map(_Prospect.of, appraisals))
    if final.solved:
        prospects.append(_Prospect(Outcome(0, 0), 0, True))
    elif not final.guesses_left:
        outcome, _, proven = prospects.pop()
        prospects.append(_Prospect(Outcome(outcome.guesses, 1), scale.LOSS, proven))
    par, *later = prospects
    turns = tuple(map(_turn, positions, positions[1:], appraisals, later, hints))
    own = [turn.choice_cost for turn in turns if turn.hint < WORD_GIVEN]
    account = scale.Account(
        par.guesses,
        sum(own),
        sum(turn.luck_cost for turn in turns),
        len(turns) + later[-1].guesses,
    )
    skill = scale.skill_score(account.choices, len(own) / len(turns))
    luck = scale.luck_score(account.luck)
    by_luck = sum((turn.by_luck for turn in turns), Outcome(0, 0))
    result, mine, yours = f"Solved in {len(turns)}", "I took {}", "you took {}"
    if not final.solved and final.guesses_left:
        result, mine, yours = "Not finished", "I was heading for {}", "you were heading for {}"
    elif not final.solved:
        result, mine, yours = "Not solved", *["a lost game counts as {}"] * 2
    result += " with hints" if any(hints) else ""
    stale = stale_remark(final)
    graded = Review(
        answer=answer,
        solved=final.solved,
        hard=first.rules.hard,
        max_guesses=first.rules.max_guesses,
        par=par.outcome.cost,
        guesses_lost=sum(turn.guesses_lost for turn in turns),
        guesses_gained=-by_luck.cost,
        still_to_go=later[-1].outcome.cost,
        skill=skill,
        luck=luck,
        proven=all(turn.proven for turn in turns),
        summary=verdicts.summary(account, yours),
        turns=turns,
        engine=(),
        remarks=tuple(_stale(first) if one == stale else one for one in remarks(final)),
        verdict=verdicts.headline(result, own, account.luck),
        basis="",
        prior=first.prior.name,
        day=str(first.prior.day) if first.prior.day else None,
        expected=par.outcome,
        by_choice=sum((turn.by_choice for turn in turns), Outcome(0, 0)),
        by_luck=by_luck,
        text="",
        account=account,
        scores=verdicts.scores(skill, luck, len(turns) - len(own)),
        lessons=_lessons(turns),
        risk=max(map(commentary.risk_taken, positions, appraisals[: len(turns)]))[1],
        missing_days=stale_days(first),
        own_summary=verdicts.summary(account, mine, "My"),
    )
    return replace(graded, text=graded.spoiler_free())


def _stale(position: Position) -> str:
    return f"the answers of {stale_days(position):,} earlier days are not known on this device"


def _lessons(turns: Sequence[Turn]) -> tuple[str, ...]:
    """The comments on the two costliest turns, in the order of play."""
    notable = [turn for turn in turns if turn.everyday and turn.choice_cost >= scale.NOTABLE]
    if notable[1:] and notable[0] is turns[0] and turns[0].choice_cost < scale.FAIR:
        del notable[0]  # most players keep their opener, and need not hear of it every day
    costliest = sorted(notable, key=lambda turn: -turn.choice_cost)[:2]
    return tuple(turn.comment for turn in notable if turn in costliest)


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
    before: Position, after: Position, appraisal: Appraisal, then: _Prospect, hint: int
) -> Turn:
    clue, played = after.clues[-1], explain(before, after.clues[-1].word)
    outcome, masked = Outcome.of(appraisal.played), before.lexicon.masked
    by_choice = outcome - Outcome.of(appraisal.best)
    by_luck = then.outcome + Outcome(1, 0) - outcome
    is_given = hint == WORD_GIVEN
    cost = 0.0 if is_given else appraisal.cost
    luck = 1 + then.guesses - scale.guesses_to_go(appraisal.best) - cost
    verdict, comment = scale.grade(cost), commentary.comment(before, appraisal, after.solved)
    if is_given:
        verdict = "Given"
        comment = f"{before.lexicon.upper(clue.word)} came from a hint, so it earns no skill."
    elif after.solved and before.chance_of(clue.word) >= commentary.SURE:
        verdict = "Found it"
    elif len(before.candidate_ids) == 1:
        verdict = "Missed it"
    received = {part.pattern: part.bits for part in played.patterns}
    few = after.named(_FEW) if len(after.candidate_ids) <= _FEW else ()
    likely = after.likeliest(len(after.likely_ids)) if len(after.likely_ids) <= _FEW else ()
    turn = Turn(
        word=clue.word,
        pattern=clue.pattern,
        candidates_before=len(before.candidate_ids),
        candidates_after=len(after.candidate_ids),
        remaining=tuple(one.word for one in few),
        bits_expected=played.bits,
        bits_received=received.get(clue.pattern, 0.0),
        best=clue.word if appraisal.best.word == clue.word else masked(appraisal.best.word),
        guesses_lost=max(0.0, by_choice.cost),
        guesses_gained=-by_luck.cost,
        skill=scale.skill_score(cost, not is_given),
        luck=scale.luck_score(luck),
        proven=appraisal.proven and then.proven,
        ignored=ignored_clues(clue.word, before.clues, before.lexicon.upper),
        comment=comment,
        verdict=verdict,
        fortune=scale.fortune(luck),
        everyday=masked(appraisal.everyday.word) if cost and appraisal.everyday_cost else None,
        likely_before=len(before.likely_ids),
        likely_after=len(after.likely_ids),
        likely=tuple(masked(one.word) for one in likely),
        by_choice=by_choice,
        by_luck=by_luck,
        choice_cost=cost,
        luck_cost=luck,
        hint=hint,
        mark=commentary.mark(before, clue.word, verdict, scale.fortune(luck), after.solved),
    )
    return replace(turn, details=tuple(turn.facts(before.lexicon.upper)))
