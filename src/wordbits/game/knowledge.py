"""What the clues have shown about each letter."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from wordbits.game.clues import Clue
from wordbits.game.letters import Upper, letters_of
from wordbits.game.patterns import GREEN
from wordbits.game.phrases import ordinal


def letter_colours(clues: Iterable[Clue]) -> dict[str, str]:
    """The best colour that each letter has had, as a keyboard shows it."""
    colours: dict[str, str] = {}
    for clue in clues:
        for letter, colour in zip(clue.letters, clue.pattern, strict=True):
            colours[letter] = max(colour, colours.get(letter, colour))
    return colours


@dataclass(frozen=True)
class KnownLetters:
    """What some clues have made certain of the answer."""

    placed: tuple[str | None, ...]  # for each tile
    present: Mapping[str, int]  # the fewest copies of each letter, those in place among them


def known_letters(
    clues: Iterable[Clue], length: int, given: Iterable[str | None] = ()
) -> KnownLetters:
    """The clues need not agree. Some letters may have been `given`, by tile."""
    placed = {place: letter for place, letter in enumerate(given) if letter}
    present = Counter(placed.values())
    for clue in clues:
        placed |= clue.greens
        present |= clue.shown
    return KnownLetters(tuple(map(placed.get, range(length))), dict(present))


def ignored_clues(
    guess: str, clues: Iterable[Clue], upper: Upper = str.upper, noun: str = "word"
) -> tuple[str, ...]:
    """Why the guess cannot be the answer: one reason for each letter at fault."""
    reasons: dict[str, str] = {}
    letters, tile = letters_of(guess), "letter" if noun == "word" else "tile"
    for clue in clues:
        for index, (letter, colour) in enumerate(zip(clue.letters, clue.pattern, strict=True)):
            name, place = upper(letter), ordinal(index + 1)
            shown, used = clue.shown[letter], letters.count(letter)
            if colour == GREEN and letters[index] != letter:
                reasons[letter] = f"the {place} {tile} is {name}"
            elif used < shown:
                copies = f"{name} is" if shown == 1 else f"{shown} {name}s are"
                reasons.setdefault(letter, f"{copies} in the {noun}")
            elif used > shown and clue.letters.count(letter) > shown:
                reasons.setdefault(letter, f"there is no {'other ' if shown else ''}{name}")
            elif colour != GREEN and letters[index] == letter:
                reasons.setdefault(letter, f"{name} is not {place}")
    return tuple(reasons.values())
