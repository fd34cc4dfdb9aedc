"""Settles which first word a player should use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordbits.formats.journals import Entry
from wordbits.game.phrases import listed
from wordbits.questions.settings import GameSettings
from wordbits.reviews.scale import cost_of
from wordbits.strategies.optimal import Optimal

_RECENT = 30  # games
_TOO_SMALL = 0.03  # guesses a game: about one a month


@dataclass(frozen=True)
class OpenerAdvice:
    """Costs are guesses a game against the `best`, on the scale of reviews."""

    usual: str | None  # None unless one word began a third of the recent games
    cost: float | None  # of that word, or else of the player's various ones
    recommended: str
    best: str
    sentences: tuple[str, ...]


def opener_advice(graded: Sequence[Entry], usual: GameSettings) -> OpenerAdvice:
    """It is for the words and the mode of the recent games, and names what their reviews name."""
    recent = graded[-_RECENT:]
    hard = 2 * sum(entry.hard for entry in recent) > len(recent)
    position = replace(usual, hard=hard, lexicon=recent[-1].lexicon if recent else None).opening
    ranking = Optimal().ranking(position, 1)
    best, plain = ranking.best, ranking.everyday
    floor, name = cost_of(plain, best), plain.word.upper()
    word, cost = _usual([entry for entry in recent if entry.hard == hard])
    is_fine = cost is not None and cost - floor < _TOO_SMALL
    mode = " in hard mode" if hard else ""
    if cost is None:
        said = [f"Start with {name}. It is the best common word that we have found."]
    elif is_fine:
        keep = f"Keep {word.upper()}" if word else "Your first words are fine"
        said = [f"{keep}. No common word saves more than about a guess a month{mode}."]
    else:
        yours = word.upper() if word else "your usual mix of words"
        saving = (
            f"{cost - floor:.2f} guesses a game, or one guess in {round(1 / (cost - floor))} games"
        )
        saving = saving if cost - floor < 0.4 else f"{cost - floor:.1f} guesses a game"
        said = [f"Start with {name}{mode}. It saves about {saving}, compared with {yours}."]
    if cost:
        yours = f"{word.upper()} costs" if word else "Your latest ones cost"
        said.append(
            f"{yours} about {cost:.2f} guesses a game against {best.word.upper()}, the best found."
        )
    equals = [x.word.upper() for x in ranking.listed if cost_of(x, best) < _TOO_SMALL][:4]
    if equals[1:]:
        said.append(
            f"You will see other words called best. {listed(equals)} differ by under one guess a "
            "month, so the winner changes with the word list, the mode and the past answers. "
            "A ranking by information looks only one guess ahead, and so differs too."
        )
    return OpenerAdvice(
        word, cost, word if word and is_fine else plain.word, best.word, tuple(said)
    )


def _usual(recent: Sequence[Entry]) -> tuple[str | None, float | None]:
    if not recent:
        return None, None
    ((word, count),) = Counter(entry.guesses[0] for entry in reversed(recent)).most_common(1)
    is_usual = 3 * count >= len(recent)
    costs = [x.habits.get("opener", 0) for x in recent if x.guesses[0] == word or not is_usual]
    return word if is_usual else None, sum(costs) / len(costs)
