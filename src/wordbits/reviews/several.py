"""Grades a game on several boards. No search reaches so far, so every figure is an estimate."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordbits.benches.solve import Step, masked_steps, solve_boards
from wordbits.display.blocks import Note, Table, View
from wordbits.errors import InputError
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import checked_answers, listed_guess, words_of
from wordbits.reviews import scale, verdicts
from wordbits.reviews.results import AnyReview, effects
from wordbits.strategies import AnyStrategy
from wordbits.strategies.board_estimates import board_scores, estimate
from wordbits.words.lexicon import Floats, Indices


@dataclass(frozen=True)
class BoardsTurn:
    """A guess on several boards, with its estimated grades."""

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
        word = listed_guess(states[-1].first, text)
        states.append(states[-1].after(word, states[-1].colours(word, hidden)))
    prices = [_Prices(state) if state.open else None for state in states]
    to_go = [one.least if one else 0.0 for one in prices]
    turns = tuple(
        _turn(one, states[i + 1], hidden, to_go[i + 1]) for i, one in enumerate(prices[:-1]) if one
    )
    lost, gained = sum(t.guesses_lost for t in turns), sum(t.guesses_gained for t in turns)
    account, solved = (
        scale.Account(to_go[0], lost, -gained, len(turns) + to_go[-1]),
        states[-1].solved,
    )
    result, ending = f"Solved in {len(turns)}", "you took {}"
    if not solved:
        result, ending = "Not solved", "you were heading for {}"
    skill, luck = scale.skill_score(lost), scale.luck_score(-gained)
    return BoardsReview(
        hidden,
        solved,
        to_go[0],
        lost,
        gained,
        to_go[-1],
        skill,
        luck,
        verdicts.headline(result, [turn.guesses_lost for turn in turns], -gained),
        verdicts.summary(account, ending),
        f"{verdicts.basis(boards.positions[0])} On several boards every figure is an estimate.",
        turns,
        masked_steps(solve_boards(boards, hidden, strategy).guesses, boards.first.lexicon),
        scores=verdicts.scores(skill, luck),
    )


class _Prices:
    """The estimated guesses to go, after each possible guess."""

    def __init__(self, boards: Boards) -> None:
        self.boards, self.lexicon = boards, boards.positions[0].lexicon
        self.costs: Floats = estimate(board_scores(boards, np.arange(len(self.lexicon))))
        pool = np.concatenate([board.pool_ids for board in boards.open])
        pool = pool[np.any([board.offered[pool] for board in boards.open], axis=0)]
        self.least = float(self.costs[pool].min())
        # A known answer has to be played some time, so any plan can start with it at no more cost.
        known = [one.candidate_ids[0] for one in boards.open if len(one.candidate_ids) == 1]
        self.costs[known] = self.least
        self.best = self._cheapest(np.array(known) if known else pool)
        self.everyday = self._cheapest(np.concatenate([one.everyday_ids for one in boards.open]))

    def _cheapest(self, ids: Indices) -> str:
        return self.lexicon.words[int(ids[self.costs[ids].argmin()])]

    def of(self, word: str) -> float:
        return max(self.least, float(self.costs[self.lexicon.index(word)]))


def _turn(prices: _Prices, after: Boards, answers: tuple[str, ...], then: float) -> BoardsTurn:
    before, word, upper = prices.boards, after.guesses[-1], prices.lexicon.upper
    lost, gained = prices.of(word) - prices.least, prices.of(word) - 1 - then
    if won := len(before.open) - len(after.open):
        comment = f"{upper(word)} solved {counted(won, 'board')}."
    else:
        had, has = (sum(len(x.likely_ids) for x in one.open) for one in (before, after))
        comment = f"{upper(word)} left {has:,} of the {had:,} likely words, over the open boards."
    if (saving := prices.of(word) - prices.of(prices.everyday)) >= 0.05:
        better = upper(prices.lexicon.masked(prices.everyday))
        comment += f" {better} would have saved about {saving:.2f} guesses."
    return BoardsTurn(
        word,
        before.colours(word, answers),
        prices.lexicon.masked(prices.best) if lost else word,
        lost,
        gained,
        scale.skill_score(lost),
        scale.luck_score(-gained),
        scale.grade(lost),
        scale.fortune(-gained),
        comment,
        (effects(lost if lost >= scale.NEGLIGIBLE else 0, -gained),),
    )
