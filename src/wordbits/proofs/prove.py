"""Finds the best strategy by an objective, and proves it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from wordbits.engine.problem import DEFAULT_MEMORY, FULL_WIDTH
from wordbits.engine.workers import check_cancelled
from wordbits.errors import InputError
from wordbits.formats.text import FilePath
from wordbits.formats.trees import nested
from wordbits.game.phrases import counted
from wordbits.game.rules import MOST_GUESSES
from wordbits.game.variants import VARIANTS
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import opening_words
from wordbits.positions.position import Position
from wordbits.proofs.certificate import certified, check_covered, write_lists
from wordbits.proofs.findings import with_findings
from wordbits.proofs.proof import Proof, ProofInterrupted
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.objective import NEVER_LOSE, Objective, Worst, objective_named
from wordbits.search.root import Root
from wordbits.search.rounds import settle

_LEAST_SECONDS_FOR_ADVICE = 1.0


def prove(
    position: Position | Boards,
    guess: str | Sequence[str] | None = None,
    memory: int = DEFAULT_MEMORY,
    give_up: float | None = None,
    objective: str = "mean",
    certificate: FilePath | None = None,
) -> Proof:
    """The optimum of the position, or of a fixed opening in it. No stored result is used.

    `mean` and `worst` are over the strategies that never lose. After `give_up` seconds, the best
    that was found is returned, unproven. Several open boards have a result, but no tree.
    A `certificate` is a file to write, with which checker/check.cpp confirms that none is better.
    """
    if isinstance(position, Boards) and len(position.open) > 1:
        from wordbits.proofs.several import prove_boards

        if certificate:
            raise InputError("a certificate is for one board")
        if objective != "mean":
            raise InputError(f"the objective {objective} is for one board; several use the mean")
        return prove_boards(position, guess, memory, give_up)
    if (position := one_board(position)).solved:
        raise InputError("the game is already won; there is nothing to prove")
    aim, opening = proof_objective(position, objective), opening_words(position, guess)
    if certificate:
        check_covered(position, aim, opening, Path(certificate))
    deadline = time.monotonic() + (give_up or float("inf"))

    def in_time() -> bool:
        return check_cancelled() and time.monotonic() < deadline

    unknown = Proof(None, False, ",".join(opening) or None, objective=str(aim))
    unknown = replace(unknown, position=position, is_fixed=bool(opening))
    proof, root = replace(unknown, feasible=False, proven=True), None
    if position.guesses_left:
        root, began = _root(position, aim, opening, memory), time.perf_counter()
        try:
            settle(root, 1, deadline)
            proof = _timed(with_findings(unknown, root, in_time), began)
        except KeyboardInterrupt:
            proof = _timed(with_findings(unknown, root, lambda: False), began)
            raise ProofInterrupted(proof) from None
    if certificate and proof.proven:
        try:
            proof = certified(proof, root, opening, Path(certificate), memory, in_time)
        except KeyboardInterrupt:
            raise ProofInterrupted(proof) from None
    if proof.feasible is False:
        del root  # its table makes room for the next
        seconds = min(
            max(proof.seconds / 4, _LEAST_SECONDS_FOR_ADVICE), deadline - time.monotonic()
        )
        with suppress(KeyboardInterrupt):  # the proof stands without this
            return replace(proof, enough=_enough(position, opening, memory, seconds))
    return proof


def respond(
    game: GameSettings,
    engine: EngineSettings,
    guess: str | None,
    give_up: float | None,
    with_strategy: bool,
    certificate: str | None,
    with_lists: bool,
) -> Proof:
    """After Ctrl-C, the best that was found."""
    if VARIANTS[game.variant].options.get("adversary"):
        raise InputError("Absurdle has no hidden answer; 'solve' proves its shortest game")
    if with_lists and not certificate:
        raise InputError("the lists go with a certificate; add --certificate FILE")
    objective = engine.objective or "mean"
    try:
        proof = prove(game.states[-1], guess, engine.memory, give_up, objective, certificate)
    except ProofInterrupted as interruption:
        proof = interruption.proof
    remarks = game.remarks + proof.remarks
    if proof.feasible is False and game.answers and not (game.guesses or game.lexicon):
        cause = f"only the {len(game.word_list):,} words of --answers could be guessed"
        remarks += (f"{cause}; --lexicon or --guesses allows others",)
    if proof.certificate and with_lists:
        remarks += (f"to check it: {write_lists(proof.position, proof.certificate)}",)
    if certificate and not (proof.certificate or proof.remarks):
        remarks += ("no certificate was written, since the work was stopped first",)
    strategy = nested(proof.lines.values()) if with_strategy and proof.lines else None
    return replace(proof, remarks=remarks, strategy=strategy)


def _timed(proof: Proof, began: float) -> Proof:
    return replace(proof, seconds=time.perf_counter() - began)


def _root(position: Position, aim: Objective, opening: Sequence[str], memory: int) -> Root:
    before = position.lexicon.indices(opening[:-1]).tolist()
    root = Root(position, aim, memory, before=before, ties=not aim.is_target)
    if opening:
        root.guesses = [root.include(opening[-1])]
    return root


def _enough(position: Position, opening: Sequence[str], memory: int, seconds: float) -> int | None:
    """The lowest limit under which a strategy is found in a short time."""
    unlimited = replace(position, rules=replace(position.rules, limit=MOST_GUESSES))
    if not unlimited.guesses_left or seconds <= 0:
        return None
    root = _root(unlimited, Worst(), opening, memory)
    deadline = time.monotonic() + seconds
    root.least = position.guesses_left + 1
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
