"""Questions about first guesses, and about perfect play."""

from dataclasses import replace

from wordbits.analysis import proofs
from wordbits.analysis.openers import Openers
from wordbits.analysis.openers import openers as rank_openers
from wordbits.analysis.verification import Verdict
from wordbits.analysis.verification import verify as verify_tree
from wordbits.errors import InputError
from wordbits.service.settings import Settings


def openers(settings: Settings) -> Openers:
    """Rank first guesses."""
    long_run, by = settings.all or settings.below, settings.by
    if (settings.out or settings.cluster) and not long_run:
        raise InputError("--out and --cluster go with --all or --below")
    if long_run and by != "exact":
        raise InputError("--all and --below go with --by exact")
    position, memory = settings.position, settings.memory
    settings.ignore(*() if by == "exact" else ("memory", "max_guesses"))
    if not long_run:
        return rank_openers(position, by, top=settings.top or 10, memory=memory)
    from wordbits.analysis.opener_runs import rank_all_openers

    result = rank_all_openers(
        position, out=settings.out, below=settings.below, cluster=settings.cluster, memory=memory
    )
    return replace(result, openers=result.openers[: settings.top])


def prove(settings: Settings) -> proofs.Proof:
    """Find perfect play. After Ctrl-C, the best that was found."""
    try:
        return proofs.prove(
            settings.position, settings.guess, memory=settings.memory, give_up=settings.give_up
        )
    except proofs.ProofInterrupted as interruption:
        return interruption.proof


def verify(settings: Settings) -> Verdict:
    """Replay a tree."""
    named = settings.given.keys() & {"lexicon", "guesses", "answers", "lang", "length", "prior"}
    return verify_tree(settings.file or "", settings.position, any_lexicon=not named)
