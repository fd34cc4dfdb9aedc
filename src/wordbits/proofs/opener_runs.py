"""Finds the exact total of every opener, in a run that can be stopped and resumed."""

import math
import random
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from wordbits import progress
from wordbits.engine.executors import Executor, Job, LocalExecutor
from wordbits.engine.problem import DEFAULT_MEMORY, LOST
from wordbits.errors import WordbitsError
from wordbits.formats.opener_runs import RunFile, Total
from wordbits.formats.text import FilePath
from wordbits.positions.boards import one_board
from wordbits.positions.first_release import as_stored
from wordbits.positions.position import Position
from wordbits.proofs.openers import Openers, exact_openers
from wordbits.search.objective import NEVER_LOSE
from wordbits.search.problems import problem_of, total_unit

_Store = tuple[dict[str, Total], Callable[[str, Total], None]]


def rank_all_openers(
    position: Position,
    *,
    out: FilePath | None = None,
    below: int | None = None,
    cluster: str | None = None,
    memory: int = DEFAULT_MEMORY,
) -> Openers:
    """Every opener that has a strategy, best first; or only those whose total is `below` a mark.

    `out` is a CSV that takes each total as it is found, and that a later run goes on from.
    `cluster` is the address of a Dask scheduler.
    """
    position = one_board(position)
    if out is None or not Path(out).is_file():
        return _rank(position, out, below, cluster, memory)
    with as_stored(position, lambda one: RunFile(Path(out), one).is_begun()) as stored:
        return _rank(stored, out, below, cluster, memory)


def _rank(
    position: Position, out: FilePath | None, below: int | None, cluster: str | None, memory: int
) -> Openers:
    beta = min(math.ceil(below / total_unit(position)), LOST) if below else LOST
    job = Job(problem_of(position, NEVER_LOSE, memory=memory), memory, beta)
    executor = _executor(cluster)
    lexicon, pool = position.lexicon, position.spell(position.pool_ids)
    with _store(position, out) as (totals, add):
        settled = {word for word, total in totals.items() if total.exact or total.cost >= job.beta}
        waiting = [lexicon.index(word) for word in pool if word not in settled]
        # Poor openers take longest, so only a mixed order gives a fair estimate of the time left.
        random.Random(0).shuffle(waiting)
        began, done = time.monotonic(), 0

        def found(guess: int, cost: int) -> None:
            nonlocal done
            add(lexicon.words[guess], Total(cost, exact=cost < job.beta or cost >= LOST))
            done += 1
            left = _duration((time.monotonic() - began) / done * (len(waiting) - done))
            count = len(pool) - len(waiting) + done
            progress.report(
                f"{count:,} of {len(pool):,} openers, about {left} left", count, len(pool)
            )

        if waiting:
            executor.run(job, waiting, found)
        if done < len(waiting):
            raise WordbitsError("the search stopped before every opener was settled")
    ranked = sorted(
        (total.cost, word)
        for word, total in totals.items()
        if total.cost < job.beta and total.exact
    )
    result = exact_openers(position, ranked)
    return replace(result, below=below, score_heading="total") if below else result


def _executor(cluster: str | None) -> Executor:
    if cluster is None:
        return LocalExecutor()
    if find_spec("distributed") is None:
        raise WordbitsError("--cluster needs Dask (the 'cluster' extra): pip install distributed")
    from wordbits.engine.cluster import ClusterExecutor

    return ClusterExecutor(cluster)


def _store(position: Position, out: FilePath | None) -> AbstractContextManager[_Store]:
    if out is not None:
        return RunFile(Path(out), position).resume()
    totals: dict[str, Total] = {}
    return nullcontext((totals, totals.__setitem__))


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
