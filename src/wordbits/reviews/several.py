"""Grades a game on several boards: by the search where that reaches, and else by estimates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from wordbits.benches.solve import Step, masked_steps, solve_boards
from wordbits.display.blocks import Note, Table, View
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted, listed
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import accepted_guess, checked_answers, words_of
from wordbits.reviews import scale, verdicts
from wordbits.reviews.appraisal import Appraisal, appraise_boards
from wordbits.reviews.results import AnyReview, effects
from wordbits.strategies import AnyStrategy
from wordbits.strategies.optimal import Optimal

_WORTH_NAMING = 0.1  # guesses


@dataclass(frozen=True)
class BoardsTurn:
    """A guess on several boards, with its grades."""

    word: str
    pattern: str  # one for each board that was open, joined by commas
    best: str
    guesses_lost: float
    guesses_gained: float
    skill: int
    luck: int
    verdict: str
    fortune: str
    comment: str
    details: tuple[str, ...] = ()  # the sentences that follow the comment
    proven: bool = False  # whether the cost of the choice is exact


@dataclass(frozen=True, repr=False)
class BoardsReview(AnyReview):
    """len(turns) + still_to_go = par + guesses_lost - guesses_gained."""

    answers: tuple[str, ...]
    solved: bool
    par: float
    guesses_lost: float
    guesses_gained: float
    still_to_go: float
    skill: int
    luck: int
    verdict: str
    summary: str
    basis: str
    turns: tuple[BoardsTurn, ...]
    engine: tuple[Step, ...]
    proven: bool = False
    scores: str = ""  # the skill and the luck, in a line

    def turn_by_turn(self, upper: Upper, detail: bool) -> View:
        rows = [
            (
                n,
                upper(x.word),
                ", ".join(filter(None, (x.verdict, x.fortune))),
                " ".join((x.comment, *x.details) if detail else (x.comment,)),
            )
            for n, x in enumerate(self.turns, 1)
        ]
        yield from (Table([""] * 4, rows), "", self.scores, "")
        yield Note(self.basis)


def review_boards(
    boards: Boards, guesses: Sequence[str], answers: Sequence[str], strategy: AnyStrategy = None
) -> BoardsReview:
    """`answers` has one for each board, in order. The `strategy` plays the engine's game."""
    hidden, words = checked_answers(boards, words_of(answers)), words_of(guesses)
    room = boards.positions[0].rules.max_guesses - len(boards.guesses)
    if not 1 <= len(words) <= room:
        raise InputError(f"give 1 to {room} guesses, in order, not {len(words)}")
    states = [boards]
    for text in words:
        word = accepted_guess(states[-1].first, text)
        states.append(states[-1].after(word, states[-1].colours(word, hidden)))
    final, played = states[-1], states[-1].guesses[len(boards.guesses) :]
    is_over = final.solved or not final.first.guesses_left
    jobs = list(zip(states, [*played] if is_over else [*played, None], strict=False))
    appraisals = list(spread(lambda job: appraise_boards(*job, Optimal()), jobs))
    to_go = [scale.guesses_to_go(one.best) for one in appraisals]
    to_go += [0 if final.solved else scale.LOSS] if is_over else []
    turns = tuple(map(partial(_turn, hidden), appraisals, states, states[1:], to_go[1:]))
    lost, gained = sum(t.guesses_lost for t in turns), sum(t.guesses_gained for t in turns)
    account = scale.Account(to_go[0], lost, -gained, len(turns) + to_go[-1])
    result, _, ending = verdicts.outcome(len(turns), final.solved, is_over)
    skill, luck = scale.skill_score(lost), scale.luck_score(-gained)
    return BoardsReview(
        hidden,
        final.solved,
        to_go[0],
        lost,
        gained,
        to_go[-1],
        skill,
        luck,
        verdicts.headline(result, [turn.guesses_lost for turn in turns], -gained),
        verdicts.summary(account, ending),
        f"{verdicts.basis(boards.positions[0])} {_exactness(turns)}",
        turns,
        masked_steps(solve_boards(boards, hidden, strategy).guesses, boards.first.lexicon),
        proven=all(turn.proven for turn in turns),
        scores=verdicts.scores(skill, luck),
    )


def _exactness(turns: Sequence[BoardsTurn]) -> str:
    last = max((n for n, turn in enumerate(turns, 1) if not turn.proven), default=0)
    if last in (0, len(turns)):
        return f"The figures are {'estimates' if last else 'exact'}."
    return f"The figures are estimates up to guess {last}, and exact after it."


def _turn(
    answers: tuple[str, ...], appraisal: Appraisal, before: Boards, after: Boards, then: float
) -> BoardsTurn:
    word, lexicon, lost = after.guesses[-1], before.first.lexicon, appraisal.cost
    gained = scale.guesses_to_go(appraisal.best) + lost - 1 - then
    comment = f"{lexicon.upper(word)} {_effect(before, after)}."
    if appraisal.everyday_cost >= _WORTH_NAMING:
        better = appraisal.everyday.word
        name, saving = lexicon.upper(lexicon.masked(better)), appraisal.everyday_cost
        cause = ", which was already certain," if better in before.known_answers else ""
        comment += f" {name}{cause} would have saved about {saving:.1f} guesses."
    return BoardsTurn(
        word,
        before.colours(word, answers),
        lexicon.masked(appraisal.best.word) if lost else word,
        lost,
        gained,
        scale.skill_score(lost),
        scale.luck_score(-gained),
        scale.grade(lost),
        scale.fortune(-gained),
        comment,
        (effects(lost, -gained),),
        appraisal.proven,
    )


def _effect(before: Boards, after: Boards) -> str:
    pairs = enumerate(zip(before.positions, after.positions, strict=True), 1)
    if won := [str(number) for number, (old, new) in pairs if new.solved and not old.solved]:
        return f"solved {'board' if len(won) == 1 else 'boards'} {listed(won)}"
    counts = [f"{len(board.likely_ids):,}" for board in after.open]
    if len(counts) == 1:
        return f"left {counted(len(after.first.likely_ids), 'word')} on the last board"
    return f"left {listed(counts)} words on the open boards"
