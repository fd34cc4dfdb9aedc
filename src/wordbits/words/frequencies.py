"""How common each word is. wordfreq is slow to load, so what is derived from it is cached."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from wordbits.errors import InputError, quoted
from wordbits.game.letters import Spelling
from wordbits.store import files
from wordbits.words.lexicon import WORDFREQ_CODES, Floats, Lexicon, digest_of


def frequency_table(spelling: Spelling, wordlist: str = "best") -> Mapping[str, float]:
    """Each word's share of running text, roughly commonest first. English by default."""
    import wordfreq

    language, known = spelling.language or "en", wordfreq.available_languages()
    language = WORDFREQ_CODES.get(language, language)
    if language not in known:
        raise InputError(
            f"wordfreq has no language {quoted(language)}; it has {', '.join(sorted(known))}"
        )
    table: defaultdict[str, float] = defaultdict(float)
    for word, share in wordfreq.get_frequency_dict(language, wordlist).items():
        table[word if word.isascii() else spelling(word)] += share
    # wordfreq would keep every language for good, which a server cannot afford.
    wordfreq.get_frequency_dict.cache_clear()
    wordfreq.get_frequency_list.cache_clear()
    return dict(table)


@lru_cache(maxsize=8)
def frequencies(lexicon: Lexicon) -> Floats:
    """Each allowed word's share of running text; 0 for one that wordfreq has never seen."""
    if lexicon.known:
        return frequencies(lexicon.whole)[lexicon.whole.indices(lexicon.words)]

    def compute() -> list[float]:
        table = frequency_table(lexicon.spelling)
        # wordfreq spells ß as ss.
        return [table.get(word.replace("ß", "ss"), 0.0) for word in lexicon.words]

    name = f"frequencies-2-{digest_of([lexicon.digest, repr(lexicon.spelling)])}"
    return cached_floats(name, len(lexicon), compute)


def cached_floats(name: str, count: int, compute: Callable[[], list[float]]) -> Floats:
    """The `count` numbers that `compute` gives, from the cache if they are there."""
    content = files.read_cache(f"{name}.f64")
    if content is None or len(content) != 8 * count:
        content = np.array(compute(), dtype="<f8").tobytes()
        files.write_cache(f"{name}.f64", content)
    return np.frombuffer(content, dtype="<f8")
