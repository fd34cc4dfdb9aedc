"""How well the `editor` prior follows a change of habit: python benchmarks/drift.py"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from timing import from_tests, heading, row

HISTORIES, FACTOR = 100, 3


def main() -> None:
    simulated_share = from_tests("priors.test_editor").simulated_share
    heading(
        "what tripled", "the model's share ÷ the true one", "histories that scored 0.75 to 1.25"
    )
    with ProcessPoolExecutor() as executor:
        for kind, name in (("repeat", "repeats"), ("off-list", "words off the original list")):
            each = executor.map(partial(simulated_share, kind, FACTOR), range(HISTORIES))
            ratios = np.array(list(each))
            row(name, f"{ratios.mean():.2f}", f"{(abs(ratios - 1) <= 0.25).mean():.0%}")


if __name__ == "__main__":
    main()
