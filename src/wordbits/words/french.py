"""Sutom's words: a French dictionary, without accents."""

from functools import cache

from wordbits.errors import InputError
from wordbits.game.letters import Spelling
from wordbits.store import files
from wordbits.words.frequencies import frequency_table
from wordbits.words.lexicon import DATA, Lexicon

LENGTHS, USUAL_LENGTH = range(6, 12), 7
SPELLING = Spelling("fr", fold_accents=True)
_ANSWERS = 2500
# A verb's endings, after its stem or after its infinitive. Those that nouns share are left out.
_AFTER_STEM = [
    "ais",
    "ait",
    "aient",
    "ions",
    "iez",
    "ons",
    "ez",
    "ent",
    "es",
    "a",
    "ai",
    "as",
    "erent",
    "ee",
    "ees",
]
_AFTER_INFINITIVE = ["a", "ai", "as", "ons", "ez", "ont", "ais", "ait", "ions", "iez", "aient"]


@cache
def sutom_lexicon(length: int | None = None) -> Lexicon:
    """The answers are the commonest words that are no plural, and no verb's inflected form."""
    if (length := length or USUAL_LENGTH) not in LENGTHS:
        raise InputError(f"Sutom's words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}")
    name = f"words-1-sutom-{length}.txt"
    words = (files.read_cache(name) or b"").decode(errors="replace").split()
    if set(map(len, words)) != {length}:
        words = _answers_first(length)
        files.write_cache(name, "\n".join(words).encode())
    return Lexicon(words, words[:_ANSWERS], f"sutom-{length}", SPELLING)


def _answers_first(length: int) -> list[str]:
    dictionary = set((DATA / "french.txt").read_text(encoding="utf-8").split())
    table, words = frequency_table(SPELLING), sorted(x for x in dictionary if len(x) == length)
    plain = (word for word in words if not _is_inflected(word, dictionary))
    answers = sorted(plain, key=lambda word: -table.get(word, 0))[:_ANSWERS]
    return list(dict.fromkeys(answers + words))


def _is_inflected(word: str, dictionary: set[str]) -> bool:
    def stems(endings: list[str]) -> list[str]:
        return [word.removesuffix(ending) for ending in endings if word.endswith(ending)]

    sources = [*stems(["s", "x"]), *(f"{stem}al" for stem in stems(["aux"]))]
    sources += [
        stem + ending for stem in stems(_AFTER_STEM) for ending in ("er", "ir", "re", "oir")
    ]
    sources += [stem + e for stem in stems(_AFTER_INFINITIVE) if stem[-1] == "r" for e in ("", "e")]
    return not dictionary.isdisjoint(sources)
