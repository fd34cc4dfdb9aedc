"""The engine's own game: for given answers, or the shortest forced win against the adversary."""

from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from wordbits import progress
from wordbits.benches.solve import BoardsGame, Game, solve, solve_boards, step_to
from wordbits.display.blocks import View
from wordbits.display.results import internal
from wordbits.game.letters import Upper
from wordbits.positions.adversary import reply, words_left_by
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import checked_answers, opening_words
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings


@dataclass(frozen=True, repr=False)
class ForcedWin(Game):
    """A game that the adversary cannot avoid."""

    proven: bool = True  # that no shorter win exists
    is_fixed: bool = internal(False)  # whether the opening was given

    def view(self, upper: Upper) -> View:
        yield from super().view(upper)
        after = " after that opener" if self.is_fixed else ""
        yield f"Proven: no win in {len(self.guesses) - 1} exists{after}."


def respond(
    game: GameSettings, engine: EngineSettings, answer: tuple[str, ...], opener: str | None
) -> Game | BoardsGame:
    """For one answer on each board, that of a past day, or the adversary."""
    if not (answers := game.hidden(answer)):
        game.refuse_the_day()
    if game.adversary:
        return beat_adversary(game.position, opener=opener)
    if game.boards > 1:
        return solve_boards(game.states[-1], answers, engine.player(game), opener)
    return solve(
        game.position, checked_answers(game.states[-1], answers)[0], engine.player(game), opener
    )


def beat_adversary(position: Position, *, opener: str | None = None) -> ForcedWin:
    """The shortest forced win, by an exhaustive search of each length in turn."""
    position = one_board(position)
    position = replace(position, rules=replace(position.rules, adversary=True))
    start, line, hopeless = position, [], set[object]()
    for word in opening_words(position, opener):
        if not start.solved:
            line.append(start := reply(start, word))
    for guesses in count(1):
        if (rest := [] if start.solved else _win_within(start, guesses, hopeless)) is not None:
            break
    line += rest or []
    end = line[-1] if line else position
    steps = tuple(step_to(Boards((one,)), one.clues[-1].pattern) for one in line)
    solved, first = Boards((end,)).in_time, Boards((position,))
    return ForcedWin(end.candidates[0], solved, steps, start=first, is_fixed=bool(opener))


def _win_within(position: Position, guesses: int, hopeless: set[object]) -> list[Position] | None:
    """The positions on the way to a win, or None if there is none."""
    words, patterns = len(position.candidate_ids), 3**position.lexicon.length
    if words == 1:
        return [reply(position, position.candidates[0])]
    # The last guess needs one word left, and each before it divides them by at most `patterns`.
    key = (position.candidate_ids.tobytes(), guesses, position.rules.binding(position.clues))
    if words > patterns ** (guesses - 1) or key in hopeless:
        return None
    left = words_left_by(position, pool := position.pool_ids)
    order = np.argsort(left, kind="stable")
    tries = position.spell(pool[order[left[order] <= min(words - 1, patterns ** (guesses - 2))]])
    with progress.task(f"Looking for a win in {guesses}", len(tries)) as advance:
        for guess in tries:
            following = reply(position, guess)
            if (rest := _win_within(following, guesses - 1, hopeless)) is not None:
                return [following, *rest]
            advance(1)
    hopeless.add(key)
    return None
