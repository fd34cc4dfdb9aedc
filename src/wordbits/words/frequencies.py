"""How common each word is. wordfreq is slow to load, so what is derived from it is cached."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from wordbits import storage
from wordbits.words.lexicon import Floats, Lexicon


def frequency_table(language: str) -> Mapping[str, float]:
    import wordfreq

    return dict(wordfreq.get_frequency_dict(language))


@lru_cache(maxsize=8)
def frequencies(lexicon: Lexicon) -> Floats:
    """Each allowed word's share of running text; 0 for one that wordfreq has never seen."""

    def compute() -> list[float]:
        table = frequency_table("en")
        return [table.get(word, 0.0) for word in lexicon.words]

    return cached_floats(f"frequencies-1-en-{lexicon.digest}", len(lexicon), compute)


def cached_floats(name: str, count: int, compute: Callable[[], list[float]]) -> Floats:
    content = storage.read_cache(f"{name}.f64")
    if content is None or len(content) != 8 * count:
        content = np.array(compute(), dtype="<f8").tobytes()
        storage.write_cache(f"{name}.f64", content)
    return np.frombuffer(content, dtype="<f8")
