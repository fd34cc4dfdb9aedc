"""Chooses how openers are ranked: one by one, in pairs, or in a long run."""

from dataclasses import replace

from wordbits.errors import InputError
from wordbits.proofs import measure
from wordbits.proofs.board_openings import board_openings
from wordbits.proofs.opener_runs import rank_all_openers
from wordbits.proofs.openers import Openers, openers
from wordbits.proofs.pairs import opening_pairs
from wordbits.questions.settings import EngineSettings, GameSettings


def respond(
    game: GameSettings,
    engine: EngineSettings,
    by: str | None,
    size: str | None,
    partner: str | None,
    top: int | None,
    every: bool,
    below: int | None,
    out: str | None,
    cluster: str | None,
) -> Openers:
    """Refuses the options that do not go together."""
    if game.boards > 1:
        if by or every or below or out or cluster or engine.objective:
            raise InputError("openings for several boards are ranked by an estimate of their mean")
        return board_openings(game.states[-1], int(size or 1 + bool(partner)), top or 10, partner)
    if size == "3":
        raise InputError("openings of three words are for several boards")
    by, is_pairs = measure(by, engine.objective), size == "2" or partner is not None
    is_run = not is_pairs and (every or below)
    if (is_pairs or engine.optimal.objective.is_target) and (is_run or below):
        raise InputError("a run of --all or --below is for single openers, by their mean")
    if (out or cluster) and not is_run:
        raise InputError("--out and --cluster go with --all or --below, for single openers")
    if is_run and by != "exact":
        raise InputError("--all and --below go with --by exact")
    position, memory = game.position, engine.memory
    objective = str(engine.optimal.objective) if by == "exact" else "mean"
    if is_pairs:
        result = opening_pairs(position, by, partner, top or 10, objective, every, memory)
    elif is_run:
        run = rank_all_openers(position, out=out, below=below, cluster=cluster, memory=memory)
        # With every total in a file, the terminal needs only the best.
        result = replace(
            run, openers=run.openers[:top], shown=top or (10 if out and every else None)
        )
    else:
        result = openers(position, by, top or 10, objective, memory)
    return replace(result, remarks=game.remarks)
