"""Questions about first guesses, and about perfect play."""

from dataclasses import replace

from wordbits.analysis import proofs
from wordbits.analysis.openers import Openers
from wordbits.analysis.openers import openers as rank_openers
from wordbits.analysis.pairs import opening_pairs
from wordbits.analysis.verification import Verdict
from wordbits.analysis.verification import verify as verify_tree
from wordbits.errors import InputError
from wordbits.service.settings import Settings


def openers(settings: Settings) -> Openers:
    """Rank first guesses."""
    by, top, memory = settings.measure, settings.top or 10, settings.memory
    is_pairs = settings.opener_words == "2" or settings.partner is not None
    long_run = not is_pairs and (settings.all or settings.below)
    if (is_pairs or settings.objective != "mean") and (long_run or settings.below):
        raise InputError("a run of --all or --below is for single openers, by their mean")
    if (settings.out or settings.cluster) and not long_run:
        raise InputError("--out and --cluster go with --all or --below, for single openers")
    if long_run and by != "exact":
        raise InputError("--all and --below go with --by exact")
    position, aim = settings.position, settings.objective if by == "exact" else "mean"
    settings.ignore(*() if by == "exact" else ("memory", "max_guesses", "objective"))
    if is_pairs:
        partner, to_the_end = settings.partner, settings.all
        return opening_pairs(
            position,
            by,
            partner=partner,
            top=top,
            objective=aim,
            exhaustive=to_the_end,
            memory=memory,
        )
    if not long_run:
        return rank_openers(position, by, top=top, objective=aim, memory=memory)
    from wordbits.analysis.opener_runs import rank_all_openers

    result = rank_all_openers(
        position, out=settings.out, below=settings.below, cluster=settings.cluster, memory=memory
    )
    return replace(result, openers=result.openers[: settings.top])


def prove(settings: Settings) -> proofs.Proof:
    """Find perfect play. After Ctrl-C, the best that was found."""
    try:
        proof = proofs.prove(
            settings.position,
            settings.guess,
            objective=settings.objective,
            memory=settings.memory,
            give_up=settings.give_up,
        )
    except proofs.ProofInterrupted as interruption:
        return interruption.proof
    if proof.feasible is False and settings.answers and not (settings.guesses or settings.lexicon):
        cause = f"only the {len(settings.word_list):,} words of --answers could be guessed"
        return replace(proof, remarks=(f"{cause}; --lexicon or --guesses allows others",))
    return proof


def verify(settings: Settings) -> Verdict:
    """Replay a tree."""
    named = settings.given.keys() & {"lexicon", "guesses", "answers", "lang", "length", "prior"}
    objective = settings.objective if "objective" in settings.given else None
    return verify_tree(
        settings.file or "", settings.position, any_lexicon=not named, objective=objective
    )
