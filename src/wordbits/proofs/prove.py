"""Finds the best strategy by an objective, and proves it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from wordbits.engine.problem import DEFAULT_MEMORY, FULL_WIDTH, LOST
from wordbits.errors import InputError
from wordbits.formats.trees import nested
from wordbits.game.lines import main_line
from wordbits.game.phrases import counted
from wordbits.game.rules import MOST_GUESSES
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import opening_words
from wordbits.positions.position import Position
from wordbits.proofs.proof import Proof, ProofInterrupted
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.objective import NEVER_LOSE, Objective, Worst, lengths_of, objective_named
from wordbits.search.problems import total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle

_LEAST_SECONDS_FOR_ADVICE = 1.0


def prove(
    position: Position | Boards,
    guess: str | Sequence[str] | None = None,
    memory: int = DEFAULT_MEMORY,
    give_up: float | None = None,
    objective: str = "mean",
) -> Proof:
    """The optimum of the position, or of a fixed opening in it. No stored result is used.

    `mean` and `worst` are over the strategies that never lose. After `give_up` seconds, the best
    that was found is returned, unproven. Several open boards have a result, but no tree.
    """
    if isinstance(position, Boards) and len(position.open) > 1:
        from wordbits.proofs.several import prove_boards

        if objective != "mean":
            raise InputError("an objective is for one board")
        return prove_boards(position, guess, memory, give_up)
    if (position := one_board(position)).solved:
        raise InputError("the game is already won; there is nothing to prove")
    aim, opening = proof_objective(position, objective), opening_words(position, guess)
    unknown = Proof(None, False, ",".join(opening) or None, objective=str(aim))
    unknown = replace(unknown, position=position, is_fixed=bool(opening))
    if not position.guesses_left:
        enough = _enough(position, opening, memory, 0)
        return replace(unknown, feasible=False, proven=True, enough=enough)
    root = _root(position, aim, opening, memory)
    began = time.perf_counter()
    try:
        settle(root, 1, give_up)
    except KeyboardInterrupt:
        raise ProofInterrupted(_proof(root, unknown, began)) from None
    proof = _proof(root, unknown, began)
    if proof.feasible is False:
        del root  # its table makes room for the next
        with suppress(KeyboardInterrupt):  # the proof stands without this
            return replace(proof, enough=_enough(position, opening, memory, proof.seconds / 4))
    return proof


def respond(
    game: GameSettings,
    engine: EngineSettings,
    guess: str | None,
    give_up: float | None,
    with_strategy: bool,
) -> Proof:
    """After Ctrl-C, the best that was found."""
    try:
        proof = prove(game.states[-1], guess, engine.memory, give_up, engine.objective or "mean")
    except ProofInterrupted as interruption:
        proof = interruption.proof
    remarks = game.remarks
    if proof.feasible is False and game.answers and not (game.guesses or game.lexicon):
        cause = f"only the {len(game.word_list):,} words of --answers could be guessed"
        remarks += (f"{cause}; --lexicon or --guesses allows others",)
    strategy = nested(proof.lines.values()) if with_strategy and proof.lines else None
    return replace(proof, remarks=remarks, strategy=strategy)


def _root(position: Position, aim: Objective, opening: Sequence[str], memory: int) -> Root:
    before = position.lexicon.indices(opening[:-1]).tolist()
    root = Root(position, aim, memory, before=before, ties=not aim.is_target)
    if opening:
        root.guesses = [root.include(opening[-1])]
    return root


def _enough(position: Position, opening: Sequence[str], memory: int, seconds: float) -> int | None:
    """The lowest limit under which a strategy is found in a short time."""
    unlimited = replace(position, rules=replace(position.rules, limit=MOST_GUESSES))
    if not unlimited.guesses_left:
        return None
    root = _root(unlimited, Worst(), opening, memory)
    root.least = position.guesses_left + 1
    deadline = time.monotonic() + max(seconds, _LEAST_SECONDS_FOR_ADVICE)
    for width in (1, 2, 4, 8, 24, FULL_WIDTH):
        guesses = root.shortlist(24 if width else None)
        root.evaluate_on_all_cores(guesses, 1, width, lambda _: None, deadline)
    return next((len(position.clues) + best.cost for best in root.best(1)), None)


def proof_objective(position: Position, name: str) -> Objective:
    """The objective of that name. A proof has no fallback, so one that is past is refused."""
    objective = objective_named(name, NEVER_LOSE)
    if position.guesses_left and not objective.turns_left(position):
        played = counted(len(position.clues), "guess has", "guesses have")
        raise InputError(f"{objective} counts from the start of the game, and {played} been made")
    return objective


def _proof(root: Root, proof: Proof, began: float) -> Proof:
    proven, bound, unit = root.is_proven, None, total_unit(root.position)
    if not root.objective.is_target:
        lower = min(map(root.bound, root.guesses), default=LOST)
        if not proven and proof.is_fixed:
            lower = root.search.floor(root.guesses[0], root.before)
        bound = lower * unit if lower < LOST else None
    proof = replace(proof, proven=proven, lower_bound=bound, nodes=root.search.nodes)
    if root.solutions:
        proof = _with_tree(proof, root, unit)
    elif proven:
        proof = replace(proof, feasible=False)
    return replace(proof, seconds=time.perf_counter() - began)


def _with_tree(proof: Proof, root: Root, unit: float) -> Proof:
    if proof.proven:
        root.break_tie()
    (best,), position = root.best(1), root.position
    found = root.valuation(best._replace(width=FULL_WIDTH) if proof.proven else best, proof.proven)
    lines = {root.words[x[-1]]: tuple(root.words[guess] for guess in x) for x in found.lines}
    lengths, weights = lengths_of(found.lines), root.problem.weights
    won = lengths <= root.objective.turns_left(position)
    return replace(
        proof,
        feasible=True,
        guess=proof.guess or found.word,
        total=int(lengths @ weights) * unit,
        mean=found.expected_guesses,
        worst=int(lengths.max()),
        line=main_line(lines),
        lines=dict(sorted(lines.items())),
        wins=int(won.sum()),
        win_probability=int(weights[won].sum()) / int(weights.sum()),
        achieved=root.objective.achieved(lengths, weights, position),
    )
