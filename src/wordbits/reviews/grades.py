"""The grades of each turn, and of the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from wordbits.benches.solve import Step, masked_steps, solve
from wordbits.engine.workers import spread
from wordbits.formats.shares import Share
from wordbits.game.help import WORD_GIVEN
from wordbits.game.knowledge import ignored_clues
from wordbits.hints.explain import explain
from wordbits.positions.boards import one_board
from wordbits.positions.position import Position
from wordbits.positions.remarks import remarks, stale_days, stale_remark
from wordbits.reviews import commentary, scale, verdicts
from wordbits.reviews.appraisal import Appraisal, Outcome, appraise, remark_on_target
from wordbits.reviews.crowd import crowd_beside
from wordbits.reviews.replays import Replay, replayed
from wordbits.reviews.results import Review, Turn
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.optimal import Optimal

_FEW = 8  # candidates are listed when there are at most this many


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
    game = replayed(position, guesses, answer, share, hints, player if assisted else None)
    answer, positions, words = game.answer, game.positions, game.words
    taken = len(words) if positions[-1].solved else None
    jobs: list[Callable[[], Any]] = [*_appraising(game, replace(aimed, objective=FEWEST_GUESSES))]
    jobs.append(partial(_engines_game, position, answer, player))
    # The model of players is of Wordle's, and says nothing of equations or of given letters.
    has_crowd = position.lexicon.noun == "word" and not any(position.lexicon.known)
    jobs.append(partial(crowd_beside, position, answer, taken) if has_crowd else lambda: None)
    *appraisals, engine, crowd = spread(lambda job: job(), jobs)
    result = _graded(game, appraisals)
    turns = result.turns
    if aimed.objective.is_target:
        said = spread(lambda i: remark_on_target(positions[i], words[i], aimed), range(len(words)))
        turns = tuple(replace(one, by_objective=x) for one, x in zip(turns, said, strict=True))
    caveat = " You had hints, and they had none." if taken and any(game.hints) else ""
    basis = verdicts.basis(position, assisted)
    return replace(
        result,
        turns=turns,
        engine=engine,
        crowd=crowd,
        difficulty=crowd.summary + caveat if crowd else "",
        basis=basis,
    )


def grades_alone(game: Replay) -> Review:
    """A quicker `review` for storing, without the engine's game and the other players'."""
    return _graded(game, [job() for job in _appraising(game, Optimal())])


def _appraising(game: Replay, judge: Optimal) -> list[Callable[[], Appraisal]]:
    """A job for each guess; then one for each position that no guess was chosen in."""
    jobs = [(known, word) for known, word in zip(game.known, game.words, strict=True)]
    others = [one for one in game.positions if not (one.solved or _is_among(one, game.known))]
    return [partial(appraise, x, word, judge) for x, word in (*jobs, *((x, None) for x in others))]


def _is_among(position: Position, positions: Sequence[Position]) -> bool:
    return any(position is one for one in positions)


def _prospects(game: Replay, appraisals: list[Appraisal]) -> list[_Prospect]:
    """One for each of the game's `positions`."""
    others, prospects = iter(appraisals[len(game.known) :]), []
    for turn, position in enumerate(game.positions):
        if position.solved:
            prospects.append(_Prospect(Outcome(0, 0), 0, True))
            continue
        one = _Prospect.of(appraisals[turn] if _is_among(position, game.known) else next(others))
        if not position.guesses_left:
            one = _Prospect(Outcome(one.outcome.guesses, 1), scale.LOSS, one.proven)
        prospects.append(one)
    return prospects


def _engines_game(position: Position, answer: str, player: Strategy) -> tuple[Step, ...]:
    return masked_steps(solve(position, answer, player).guesses, position.lexicon)


def _graded(game: Replay, appraisals: list[Appraisal]) -> Review:
    answer, positions, known, hints = game
    first, final, prospects = positions[0], positions[-1], _prospects(game, appraisals)
    par, *later = prospects
    turns = tuple(map(_turn, known, positions[1:], appraisals, prospects, later, hints))
    own = [turn for turn in turns if turn.hint < WORD_GIVEN]
    costs = [turn.choice_cost for turn in turns if turn in own or turn.choice_cost]
    account = scale.Account(
        par.guesses,
        sum(costs),
        sum(turn.luck_cost for turn in turns),
        len(turns) + later[-1].guesses,
        sum(turn.hint_cost for turn in turns),
    )
    skill = scale.skill_score(account.choices, len(own) / len(turns))
    luck = scale.luck_score(account.luck)
    by_luck = sum((turn.by_luck for turn in turns), Outcome(0, 0))
    more = " more" if first.clues else ""
    result, mine, yours = verdicts.outcome(len(turns), final.solved, not final.guesses_left, more)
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
        verdict=verdicts.headline(result, costs, account.luck),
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
        risk=max(map(commentary.risk_taken, known, appraisals))[1],
        missing_days=stale_days(first),
        first_turn=len(first.clues) + 1,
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


def _turn(
    before: Position,
    after: Position,
    appraisal: Appraisal,
    now: _Prospect,
    then: _Prospect,
    hint: int,
) -> Turn:
    clue, played = after.clues[-1], explain(before, after.clues[-1].word)
    outcome, masked = Outcome.of(appraisal.played), before.lexicon.masked
    by_choice = outcome - Outcome.of(appraisal.best)
    by_luck = then.outcome + Outcome(1, 0) - now.outcome - by_choice
    is_given = hint == WORD_GIVEN
    # A hint's word may cost a little under another prior; more than that would pass for bad luck.
    cost = 0.0 if is_given and appraisal.cost < scale.FAIR else appraisal.cost
    by_hint = min(0.0, scale.guesses_to_go(appraisal.best) - now.guesses)
    luck = 1 + then.guesses - now.guesses - cost - by_hint
    verdict, comment = scale.grade(cost), commentary.comment(before, appraisal, after.solved)
    if is_given:
        verdict = "Given"
        comment = f"{before.lexicon.upper(clue.word)} came from a hint, so it earns no skill."
    elif after.solved and commentary.is_as_good_as_known(before, clue.word):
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
        ignored=ignored_clues(clue.word, before.clues, before.lexicon.upper, before.lexicon.noun),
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
        everyday_cost=appraisal.everyday_cost if cost else 0.0,
        luck_cost=luck,
        hint=hint,
        hint_cost=by_hint,
        mark=commentary.mark(before, clue.word, verdict, scale.fortune(luck), after.solved),
    )
    return replace(turn, details=tuple(turn.facts(before.lexicon.upper)))
