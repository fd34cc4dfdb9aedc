"""The header of a certificate, as docs/certificates.md defines it."""

from collections.abc import Iterable, Sequence

from wordbits.game.clues import Clue

LONGEST_WORD, MOST_TURNS, MOST_MEASURES = 10, 100, 2000
_FNV_BASIS, _FNV_PRIME = 0xCBF29CE484222325, 0x100000001B3


def header(
    mode: str,
    limit: int,
    clues: Sequence[Clue],
    guesses: Sequence[str],
    answers: dict[str, int],
    opening: Sequence[str],
    bound: int | None,
) -> bytes:
    """The `answers` are those that fit the clues, with their weights. No bound means infinity."""
    weights = [1, *answers.values()] if set(answers.values()) != {1} else [0]
    lines: list[Sequence[object]] = [
        ["wordbits-certificate", 1],
        ["mode", mode],
        ["limit", limit],
        ["clues", len(clues), *(f"{clue.word} {clue.pattern}" for clue in clues)],
        ["lists", _digest([*guesses, *answers])],
        ["weights", *weights],
        ["opening", len(opening), *opening],
        ["bound", "infinity" if bound is None else bound],
    ]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines).encode()


def _digest(words: Iterable[str]) -> int:
    """FNV-1a, which takes the checker two lines."""
    digest = _FNV_BASIS
    for byte in "".join(f"{word}\n" for word in words).encode():
        digest = (digest ^ byte) * _FNV_PRIME % 2**64
    return digest
