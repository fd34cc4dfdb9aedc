"""Lets a strategy play every answer, or a sample, and sums up its games."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from wordbits import progress
from wordbits.benches.playouts import Player, play_all
from wordbits.benches.results import Bench, Fault, Hard, Played
from wordbits.engine.workers import spread
from wordbits.errors import InputError
from wordbits.game.phrases import chance, counted
from wordbits.game.sampling import standard_error
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import Opening, opening_words, possible_answer
from wordbits.positions.position import Position
from wordbits.strategies import AnyStrategy, name_of, objective_of, resolve
from wordbits.strategies.base import Strategy

MOST_GAMES = 1_000_000
_HARDEST = 10
_ALL_BUT_RULED_OUT = 0.1  # of an even chance
# These say what a bot knows, and not which answers will come.
_PRIORS_OF_IGNORANCE = ("uniform", "frequency")


def bench(
    position: Position,
    strategy: AnyStrategy = None,
    opener: Opening = None,
    targets: Iterable[str] | None = None,
    *,
    forfeit: bool = False,
) -> Bench:
    """Play every listed answer that fits the position, or each of `targets`, to the end.

    Without targets, the prior's other words are played too, for the weighted figures alone.
    Several threads may call the strategy at once, unless it is random. With `forfeit`, a game
    stops at the limit, a crash or an illegal move loses it, and a loss counts as one guess more.
    """
    strategy, position = resolve(strategy), one_board(position)
    lexicon = position.lexicon
    if position.solved:
        raise InputError("the game is already won; there is nothing to play")
    if targets is None:
        ids = position.fitting(np.flatnonzero(lexicon.is_answer), position.clues)
        which = "listed answer" if len(ids) else "candidate"
        ids = ids if len(ids) else position.candidate_ids
        weighed = np.union1d(ids, position.candidate_ids)
    else:
        words = [targets] if isinstance(targets, str) else targets
        ids = np.unique(lexicon.indices(possible_answer(position, word) for word in words))
        which, weighed = "given word", ids
    if not len(ids):
        raise InputError("there is no answer to play")
    opening = opening_words(position, opener or None)
    games, varies = play_all(position, Player(strategy, forfeit), opening, weighed)
    chances = zip(position.spell(ids), position.win_probabilities(ids).tolist(), strict=True)
    played = [Played(word, *games[word], p) for word, p in chances]
    which = counted(len(ids), which)
    result = summarise(position, strategy, played, which, opening, varies, forfeit)

    weights = position.win_probabilities(weighed)
    if not weights.any():
        return result
    counts = np.array([games[word].guesses for word in position.spell(weighed)])
    is_even = len(weighed) == len(ids) and weights.min() == weights.max()
    leads = not (is_even or targets or position.prior.name in _PRIORS_OF_IGNORANCE)
    return replace(
        result,
        counted_games=(counts, weights) if leads else result.counted_games,
        weighted_mean=float(np.average(counts, weights=weights)),
        weighted_loss=float(np.average(counts > position.guesses_left, weights=weights)),
        leads_with_weights=leads,
        remarks=() if is_even else _on_the_gap(position, played, float(weights.sum())),
    )


def _on_the_gap(position: Position, played: Sequence[Played], weighed: float) -> tuple[str, ...]:
    """Why the plain and the weighted mean differ."""
    chances = np.array([one.chance for one in played])
    if position.prior.name in _PRIORS_OF_IGNORANCE:
        return ()
    remarks = ["the weighted mean counts each word by its chance, as 'prove' does"]
    if slighted := int((chances < _ALL_BUT_RULED_OUT * chances.mean()).sum()):
        cause = f"the prior all but rules out {slighted:,} of the {len(played):,} answers played"
        advice = "the plain mean counts them in full; --prior answers plays for them all alike"
        remarks.append(f"{cause}, and {advice}")
    if (rest := weighed - chances.sum()) > 0.005:
        remarks.append(f"words off the answer list hold {chance(rest)} of the chance")
    return tuple(remarks)


def summarise(
    position: Position,
    strategy: Strategy,
    played: Sequence[Played],
    which: str,
    opening: Sequence[str],
    varies: bool,
    forfeit: bool = False,
) -> Bench:
    """`which` says what games these are, and `varies` that the strategy is random."""
    counts, upper = np.array([one.guesses for one in played]), position.lexicon.upper
    longest = sorted(played, key=lambda one: -one.guesses)
    opening = opening or (() if varies else played[0].line[:1])
    start = f" from {' '.join(map(upper, opening))}" if opening else ""
    after = f" after {' '.join(map(str, position.clues))}" if position.clues else ""
    prior, rules = position.stated_prior, position.rules
    day = f" of {prior.day}" if prior.day and not played[0].day else ""
    terms = f"under the {prior.name} prior{day}{f', in {rules.mode} mode' if rules.hard else ''}"
    terms += f", with a lost game counted as {position.guesses_left + 1}" if forfeit else ""
    faults = Counter(one.fault for one in played if one.fault)
    first_answers = {one.fault: one.answer for one in reversed(played)}
    which, objective = f"{which} of {position.lexicon.name}{after}", objective_of(strategy)
    return Bench(
        games=len(counts),
        total=int(counts.sum()),
        mean=float(counts.mean()),
        standard_error=standard_error(counts),
        worst=int(counts.max()),
        losses=int((counts > position.guesses_left).sum()),
        widened=sum(not one.chance for one in played),
        histogram=dict(sorted(Counter(counts.tolist()).items())),
        lines={one.answer: one.line for one in played},
        lost=tuple(one.answer for one in longest if one.guesses > position.guesses_left),
        hardest=tuple(Hard(one.answer, one.guesses) for one in longest[:_HARDEST]),
        strategy=name_of(strategy),
        opening=",".join(opening) or None,
        prior=prior.name,
        random=varies,
        basis=f"{which}, played by {name_of(strategy)}{start} {terms}.",
        wins=int((counts <= objective.turns_left(position)).sum()),
        forfeits=faults.total(),
        faults=tuple(Fault(x, n, first_answers[x]) for x, n in faults.most_common(_HARDEST)),
        played=tuple(played),
        position=position,
        objective=objective,
        counted_games=(counts, np.ones(len(counts))),
        games_played=which,
        terms=terms,
    )


def draw_answers(boards: Boards, games: int, seed: int | None) -> list[tuple[str, ...]]:
    """Different listed answers for the boards of each game, each of which fits its board."""
    first, count = boards.positions[0], len(boards.positions)
    if not 1 <= games <= MOST_GAMES:
        raise InputError(f"the number of games must be 1 to {MOST_GAMES:,}, not {games:,}")
    generator, listed = random.Random(seed), first.lexicon.answers
    if boards.guesses:
        ids = np.flatnonzero(first.lexicon.is_answer)
        pools = [p.spell(p.fitting(ids, p.clues)) or p.candidates for p in boards.positions]
        return [tuple(map(generator.choice, pools)) for _ in range(games)]
    if len(listed) < count:
        raise InputError(f"{count} boards need as many answers, and the list has {len(listed)}")
    return [tuple(generator.sample(listed, count)) for _ in range(games)]


def bench_boards(
    boards: Boards,
    strategy: AnyStrategy = None,
    opener: Opening = None,
    games: int = 200,
    seed: int = 0,
    *,
    forfeit: bool = False,
) -> Bench:
    """Play so many seeded `games`, with answers drawn evenly from the list. See `bench`."""
    if boards.solved:
        raise InputError("the game is already won; there is nothing to play")
    strategy, start = resolve(strategy), boards.open[0]
    player = Player(strategy, forfeit)
    drawn, varies = draw_answers(boards, games, seed), player.is_random(boards)
    opening = opening_words(start, opener or (None if varies else player.peek(boards)))

    def play(answers: tuple[str, ...]) -> Played:
        odds = np.prod(list(map(Position.chance_of, boards.positions, answers)))
        return Played(",".join(answers), *player.play(boards, answers, opening), float(odds))

    played = []
    with progress.task("Playing", games) as advance:
        for one in (map if varies else spread)(play, drawn):
            played.append(one)
            advance(1)
    which = f"{counted(games, 'game')} drawn evenly from the listed answers"
    result = summarise(start, strategy, played, which, opening, varies, forfeit)
    weights = [one.chance for one in played]
    if len(boards.positions) > 1 or not any(weights):
        return result
    return replace(
        result,
        weighted_mean=float(np.average([one.guesses for one in played], weights=weights)),
        remarks=() if min(weights) == max(weights) else _on_the_gap(start, played, 0),
    )
