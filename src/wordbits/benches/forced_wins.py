"""The engine's own game: for given answers, or the shortest forced win against the adversary."""

from dataclasses import dataclass, replace

from wordbits.benches.solve import BoardsGame, Game, solve, solve_boards, step_to
from wordbits.display.blocks import View
from wordbits.display.results import internal
from wordbits.errors import InputError
from wordbits.game.letters import Upper
from wordbits.positions.adversary import has_lost_target, reply
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import checked_answers, opening_words, possible_answer
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.adversary import ForcedWins


@dataclass(frozen=True, repr=False)
class ForcedWin(Game):
    """A game that the adversary cannot avoid."""

    proven: bool = True  # that no shorter win exists
    is_fixed: bool = internal(False)  # whether the opening was given

    def view(self, upper: Upper) -> View:
        yield from super().view(upper)
        after = " after that opener" if self.is_fixed else ""
        ending = f" on {upper(self.answer)}" if self.start.first.rules.target else ""
        yield f"Proven: there is no shorter win{ending}{after}."


def respond(
    game: GameSettings, engine: EngineSettings, answer: tuple[str, ...], opener: str | None
) -> Game | BoardsGame:
    """For one answer on each board, that of a past day, or the adversary, with any target."""
    if game.adversary:
        target = checked_answers(game.states[-1], answer)[0] if answer else None
        return beat_adversary(game.position, opener=opener, target=target)
    if not (answers := game.hidden(answer)):
        game.refuse_the_day()
    if game.boards > 1:
        return solve_boards(game.states[-1], answers, engine.player(game), opener)
    return solve(
        game.position, checked_answers(game.states[-1], answers)[0], engine.player(game), opener
    )


def beat_adversary(
    position: Position, *, opener: str | None = None, target: str | None = None
) -> ForcedWin:
    """The shortest forced win, by an exhaustive search. With a `target`, it ends on that word."""
    position = one_board(position)
    target = possible_answer(position, target) if target else position.rules.target
    position = replace(position, rules=replace(position.rules, adversary=True, target=target))
    line = [position]
    for word in opening_words(position, opener):
        line += [] if line[-1].solved else [reply(line[-1], word)]
    rest = () if line[-1].solved else ForcedWins(line[-1]).shortest(line[-1]).words
    for word in rest:
        line.append(reply(line[-1], word))
    if not line[-1].solved or has_lost_target(line[-1]):
        word, after = position.lexicon.upper(target or ""), " after that opener" if opener else ""
        raise InputError(f"no game against the adversary can end on {word}{after}")
    steps = tuple(step_to(Boards((one,)), one.clues[-1].pattern) for one in line[1:])
    solved, first = Boards((line[-1],)).in_time, Boards((position,))
    return ForcedWin(line[-1].candidates[0], solved, steps, start=first, is_fixed=bool(opener))
