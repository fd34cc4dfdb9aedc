"""Perfect play: proofs, their trees, the checking of a tree, and the best openers."""

from collections.abc import Mapping
from typing import Any

from wordbits.questions import kinds, options
from wordbits.questions.options import CLUES, JSON, MEMORY, OBJECTIVE, SMALL, THREADS
from wordbits.questions.record import Option, Question, only_if


def measure(by: str | None, objective: str | None) -> str:
    """What openers are ranked by. An objective asks for exact search."""
    return by or ("entropy" if objective in (None, "mean") else "exact")


def _is_exact(given: Mapping[str, Any]) -> bool:
    return measure(given.get("by"), given.get("objective")) == "exact"


_WHEN_EXACT = only_if(lambda asked: _is_exact(asked.given), options.LIMIT, OBJECTIVE, MEMORY)

QUESTIONS = (
    Question(
        "openers",
        "rank first guesses",
        "proofs.best_openers:respond",
        (*options.POSITION, options.POOL, options.BOARDS, CLUES, *_WHEN_EXACT, THREADS),
        (
            Option("by", kinds.named("MEASURE", "entropy"), "entropy (default), two-step or exact"),
            Option(
                "size",
                kinds.one_of("N", "1", "2", "3")._replace(remote=None),
                "2 ranks fixed pairs; and on several boards, 3 ranks triples",
                flag="--words",
                key="opener_words",
            ),
            Option("partner", kinds.WORD, "rank the pairs that start with it", flag="--with"),
            Option("top", kinds.count(100), "how many to list (default: 10)"),
            Option(
                "every",
                kinds.SWITCH._replace(remote=None),
                "try every pair; or find the exact total of every opener",
                flag="--all",
                key="all",
            ),
            Option(
                "below",
                kinds.count(metavar="TOTAL")._replace(remote=None),
                "only prove which openers beat this",
            ),
            Option("out", kinds.FILE, "a CSV with a row for each opener, from which a run resumes"),
            Option("cluster", kinds.named("ADDRESS"), "send the run to this Dask scheduler"),
        ),
        (JSON,),
        example="--by exact --top 5 --lexicon original",
        sample=SMALL | {"by": "entropy", "top": 3},
        prior=lambda given: "answers" if _is_exact(given) else "editor",
        web_defaults={"by": "entropy"},
    ),
    Question(
        "prove",
        "find perfect play, with proof",
        "proofs.prove:respond",
        (*options.GAME, options.BOARDS, CLUES, OBJECTIVE, MEMORY, THREADS),
        (
            options.OPENER._replace(name="guess"),
            Option(
                "give_up",
                kinds.seconds(gt=0, le=20),
                "then stop, and give the best strategy so far and a bound",
            ),
            Option("certificate", kinds.FILE, "also write the proof that no strategy is better"),
            Option(
                "with_lists",
                kinds.SWITCH._replace(remote=None),
                "beside the certificate, write the two word lists that its checker reads",
                default=False,
            ),
            Option("with_strategy", kinds.SWITCH, default=False),
        ),
        (options.TREE._replace(conflicts=("boards",)), options.TREE_FORMAT, JSON),
        example="--lexicon original --guess salet --tree salet.json",
        sample=SMALL | {"guess": "cyton"},
        prior="answers",
        web_defaults={"prior": "answers", "give_up": 20},
    ),
    Question(
        "verify",
        "replay a tree",
        "proofs.verify:respond",
        (*options.GAME, CLUES, OBJECTIVE),
        (Option("file", kinds.FILE, "the tree, as JSON or text", nargs=""),),
        (JSON,),
        example="salet.json",
        prior="answers",
    ),
)
