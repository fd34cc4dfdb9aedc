"""A plain sentence on one turn, made from the facts of the two guesses."""

from wordbits.analysis.explanations import Explanation
from wordbits.game.letters import Shout

_NEGLIGIBLE = 0.005  # guesses
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def comment(played: Explanation, best: Explanation, lost: float, won: bool, shout: Shout) -> str:
    word, better, count = shout(played.word), shout(best.word), played.candidates
    if count == 1:
        return f"{word} was the only word left." if won else f"Only {better} was left."
    left = f"the {_number(count)} words left"
    if lost < _NEGLIGIBLE:
        rank = "the best guess" if played.word == best.word else f"as good as {better}"
        if won:
            return f"{word} was {rank}, and won at a chance of {_chance(played)}."
        return f"{word} was {rank}: it {_split(played, left)}."
    if won:
        return f"{word} won at a chance of {_chance(played)}; {better} {_split(best, left)}."
    if _win(best) > _win(played) + 0.02 and len(best.patterns) <= len(played.patterns):
        likelihood = f"had a chance of {_chance(played)}" if _win(played) else "could not win"
        return f"{word} {likelihood}; {better} had a chance of {_chance(best)} to win at once."
    if count < len(_NUMBERS) and len(best.patterns) > len(played.patterns):
        return f"{word} {_split(played, left)}; {better} {_split(best, 'them')}."
    if best.bits > played.bits + 0.005:
        return f"{word} was worth {played.bits:.2f} bits, and {better} {best.bits:.2f}."
    return f"{word} tells as much as {better}, but leaves groups that are harder to finish."


def _split(guess: Explanation, words: str) -> str:
    parts = len(guess.patterns)
    if parts == 1:
        return f"tells nothing about {words}"
    if parts == guess.candidates:
        return "separates them all" if words == "them" else f"separates {words}"
    if parts == 2 and _win(guess):
        return f"tests one of {words}"
    return f"splits {words} into {_number(parts)} groups"


def _win(guess: Explanation) -> float:
    return sum(part.probability for part in guess.patterns if part.pattern.is_win)


def _chance(guess: Explanation) -> str:
    chance = _win(guess)
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"
