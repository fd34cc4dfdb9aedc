"""The commands that make and check proofs."""

from argparse import Namespace

from wordbits.analysis import proofs, verification
from wordbits.analysis.trees import write_tree
from wordbits.cli.messages import notice
from wordbits.cli.output import remark_on, show
from wordbits.cli.settings import check_output, memory_of, position_of

_LEXICON_OPTIONS = ("lexicon", "guesses", "answers", "lang", "length", "prior")


def prove(options: Namespace) -> int:
    check_output(options.tree)
    options.prior = options.prior or "answers"
    position = position_of(options)
    remark_on(position)
    try:
        proof = proofs.prove(position, options.guess, memory=memory_of(options))
    except proofs.ProofInterrupted as interruption:
        proof = interruption.proof
    show(options, proof, "views.proof", position.rules.max_guesses, options.guess is not None)
    if options.tree and proof.proven and proof.feasible:
        write_tree(options.tree, position, proof.lines)
    elif options.tree:
        notice("no tree was written, since no strategy was proven")
    return 0 if proof.proven else 130


def verify(options: Namespace) -> int:
    any_lexicon = not any(map(vars(options).get, _LEXICON_OPTIONS))
    options.prior = options.prior or "answers"
    verdict = verification.verify(options.file, position_of(options), any_lexicon=any_lexicon)
    show(options, verdict, "views.verdict")
    return 0 if verdict.valid else 1
