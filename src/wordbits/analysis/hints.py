"""Ranks the next guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from wordbits.analysis.games import Opening, listed_guess, words_of
from wordbits.analysis.remarks import remarks
from wordbits.analysis.results import check_top
from wordbits.engine.problem import Goal
from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import letters_of
from wordbits.game.phrases import chance, ordinal
from wordbits.priors.familiar import familiar
from wordbits.priors.prior import Prior
from wordbits.state.boards import Boards
from wordbits.state.drawable import Tabular
from wordbits.state.position import Position
from wordbits.state.slips import Suspicion, suspicions
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.base import Choice, Strategy
from wordbits.strategies.board_estimates import estimate
from wordbits.strategies.boards import board_scores
from wordbits.strategies.everyday import rank_with_everyday
from wordbits.strategies.optimal import Optimal


@dataclass(frozen=True)
class Likely:
    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion:
    word: str
    bits: float
    win_probability: float
    expected_guesses: float  # counting this one
    exact: bool  # false where expected_guesses is an estimate
    loss_probability: float | None  # known only where a search played every game out
    familiar: bool  # whether it is an everyday word
    worst: int | None = None  # under the objective `worst`: so many more guesses always suffice
    within_probability: float | None = None  # under `within:K`: the chance of winning by then


@dataclass(frozen=True, kw_only=True)
class Asked(Suggestion):
    """A word of the player's own."""

    rank: int  # one more than the number of better guesses
    rank_exact: bool
    comment: str


@dataclass(frozen=True)
class Friends:
    grids: int
    bits: float  # by which they lowered the uncertainty; a surprising grid can raise it
    remarks: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Hint(Tabular):
    candidates: int
    bits_left: float
    proven: bool  # whether an exhaustive search showed that no guess beats the first
    likely: tuple[Likely, ...]
    suggestions: tuple[Suggestion, ...]  # empty once the game is won
    remarks: tuple[str, ...]  # a stale history, an unlisted guess, a widened prior, a likely slip
    likely_count: int = 0  # how many of the candidates hold nearly all the chance
    everyday: Suggestion | None = None  # the best of the familiar words and the strong candidates
    nudge: str | None = None  # a letter worth trying, for a player who wants no word yet
    slips: tuple[Suspicion, ...] = ()
    widened: bool = False
    friends: Friends | None = None
    promise: str | None = None  # under `worst` or `within:K`: what the best guess achieves
    asked: tuple[Asked, ...] = ()

    @property
    def best(self) -> str:
        """The word to play; once the game is won, the answer."""
        return (self.suggestions or self.likely)[0].word


@dataclass(frozen=True)
class Board:
    solved: bool
    candidates: int
    bits_left: float
    likely: tuple[Likely, ...]


@dataclass(frozen=True, repr=False)
class BoardsHint(Hint):
    """Counts and bits are summed over the open boards. A win is that of any one board."""

    boards: tuple[Board, ...] = ()


def suggest(
    position: Position, strategy: AnyStrategy = None, top: int = 10, guess: Opening = None
) -> Hint:
    """The `top` best guesses and the `top` likeliest answers. Each `guess` is rated beside them."""
    return _hint(Boards((position,)), resolve(strategy), top, guess)


def suggest_boards(
    boards: Boards, strategy: AnyStrategy = None, top: int = 10, guess: Opening = None
) -> BoardsHint:
    hint = _hint(boards, resolve(strategy), top, guess)
    each = (
        Board(p.solved, len(p.candidate_ids), p.bits_left, likeliest(p, top))
        for p in boards.positions
    )
    return BoardsHint(**vars(hint), boards=tuple(each))


def _suggestions(boards: Boards, choices: Sequence[Choice]) -> tuple[Suggestion, ...]:
    lexicon = boards.positions[0].lexicon
    ids = lexicon.indices(choice.word for choice in choices)
    scores = board_scores(boards, ids)
    return tuple(
        Suggestion(
            choice.word,
            float(sum(one.bits[i] for one in scores)),
            reduce(lambda p, q: p + q - p * q, (float(one.win[i]) for one in scores)),
            choice.expected_guesses or float(estimate(scores)[i]),
            choice.exact,
            choice.loss_probability,
            bool(familiar(lexicon)[ids[i]]),
            choice.worst,
            choice.within_probability,
        )
        for i, choice in enumerate(choices)
    )


def _asked(boards: Boards, strategy: Strategy, word: str, listed: Sequence[Choice]) -> Asked:
    from wordbits.analysis.ratings import rate

    choice, rank, exact = rate(boards, strategy, word, listed)
    own, best = _suggestions(boards, [choice, listed[0]])
    comment = _beside_the_best(own, best, f"{'about ' * (not exact)}{ordinal(rank)}", boards)
    return Asked(**vars(own), rank=rank, rank_exact=exact, comment=comment)


def _beside_the_best(own: Suggestion, best: Suggestion, place: str, boards: Boards) -> str:
    shout, gap = boards.positions[0].lexicon.shout, own.expected_guesses - best.expected_guesses
    facts = [f"{'~' * (not own.exact)}{own.expected_guesses:.2f} guesses to go"]
    if abs(gap) >= 0.005:
        facts[0] += f", {abs(gap):.2f} {'more' if gap > 0 else 'fewer'} than {shout(best.word)}"
    if own.worst:
        facts.append(f"at most {own.worst}")
    elif own.within_probability is not None:
        facts.append(f"{chance(own.within_probability)} to win in time")
    elif (risk := own.loss_probability) is not None:
        facts.append(f"{chance(risk)} to lose" if risk else "no risk of losing")
    return f"{shout(own.word)} ranks {place}: {'; '.join(facts)}."


def _hint(boards: Boards, strategy: Strategy, top: int, guess: Opening) -> Hint:
    check_top(top)
    choices, lexicon = [], boards.positions[0].lexicon
    board = (boards.open or boards.positions)[0]
    own = dict.fromkeys(listed_guess(board, word) for word in words_of(guess))
    if not boards.solved:
        ranked, everyday = rank_with_everyday(boards, strategy, top)
        choices = [*ranked, everyday]
    suggestions = _suggestions(boards, choices)
    likely = (one for board in boards.open or boards.positions for one in likeliest(board, top))
    said = (text for board in boards.positions for text in remarks(board))
    slips = [
        slip
        for number, p in enumerate(boards.positions, 1)
        if p.clues and not p.solved
        for slip in suspicions(lexicon, p.stated_prior.weights, p.rules, p.clues, number)
    ]
    return Hint(
        *boards.uncertainty,
        proven=not choices or choices[0].proven,
        likely=tuple(sorted(dict.fromkeys(likely), key=lambda one: -one.probability)[:top]),
        suggestions=suggestions[:-1],
        remarks=(*dict.fromkeys(said), *(_question(slip, boards) for slip in slips[:1])),
        likely_count=sum(len(board.likely_ids) for board in boards.open or boards.positions[:1]),
        everyday=suggestions[-1] if choices else None,
        nudge=_nudge(boards.open[0], choices[-1].word) if choices else None,
        slips=tuple(slips),
        widened=any(board.widened for board in boards.open),
        friends=_friends(boards.positions[0]),
        promise=_promise(boards.open[0], choices[0], strategy) if choices else None,
        asked=tuple(_asked(boards, strategy, word, choices[:-1]) for word in own),
    )


def _promise(position: Position, best: Choice, strategy: Strategy) -> str | None:
    if not isinstance(strategy, Optimal) or strategy.objective.goal == Goal.MEAN:
        return None
    within, limit = strategy.objective.within, position.rules.max_guesses
    if best.within_probability is not None:
        odds = chance(best.within_probability)
        return f"The chance of a win by guess {min(within, limit)} is {odds}."
    if best.worst is None:
        is_late = within and not strategy.objective.turns_left(position)
        cause = (
            f"Guess {min(within, limit)} is past"
            if is_late
            else "There are too many words to be sure"
        )
        return f"{cause}, so this aims at the fewest guesses."
    if (last := len(position.clues) + best.worst) <= limit:
        return f"Follow the hints, and a win is sure by guess {last}."
    return (
        f"No sure win {'is left' if best.proven else 'was found'}: it may take until guess {last}."
    )


def _friends(position: Position) -> Friends | None:
    if not (hearsay := position.stated_prior.hearsay):
        return None
    alone = replace(position, prior=Prior("before", hearsay.weights_before))
    bits = 0.0 if position.widened else alone.bits_left - position.bits_left
    return Friends(hearsay.grids, bits, hearsay.remarks)


def _question(slip: Suspicion, boards: Boards) -> str:
    board = f" on board {slip.board}" * (len(boards.positions) > 1)
    return f"did you mean {slip}{board}? A far likelier word would then fit"


def _nudge(position: Position, word: str) -> str:
    """The word's untried letter that is nearest an even chance, or else a place for one."""
    shout, tried = position.lexicon.shout, letter_colours(position.clues)
    letters, codes = (
        position.lexicon.letters[position.candidate_ids],
        position.lexicon.encode([word])[0],
    )
    chances = {
        letter: float(position.probabilities @ (letters == code).any(axis=1))
        for letter, code in zip(letters_of(word), codes, strict=True)
        if letter not in tried
    }
    if chances := {letter: p for letter, p in chances.items() if p}:
        letter = min(chances, key=lambda one: abs(chances[one] - 0.5))
        odds = chance(chances[letter])
        return f"Try a word with {shout(letter)}: its chance of being in the answer is {odds}."
    placed = {index for clue in position.clues for index in clue.greens}
    index = min(set(range(len(codes))) - placed, default=0)
    return f"Try {shout(letters_of(word)[index])} as the {ordinal(index + 1)} letter."


def likeliest(position: Position, top: int) -> tuple[Likely, ...]:
    order = np.argsort(-position.probabilities, kind="stable")[:top]
    words = position.spell(position.candidate_ids[order])
    return tuple(map(Likely, words, position.probabilities[order].tolist()))
