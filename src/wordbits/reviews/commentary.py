"""Plain words on a turn and on a game, made from their facts."""

from dataclasses import dataclass

from wordbits.game.phrases import chance
from wordbits.positions.position import Position
from wordbits.reviews.appraisal import Appraisal, Outcome
from wordbits.search.valuation import Valuation
from wordbits.strategies.base import score_words

NEGLIGIBLE = 0.005  # guesses, or chance of losing
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_VERDICTS = {NEGLIGIBLE: "Best", 0.1: "Great", 0.25: "Good", 0.6: "Fair", float("inf"): "Costly"}


@dataclass(frozen=True)
class _Facts:
    word: str  # in capitals
    win: float
    is_likely: bool
    bits: float
    groups: int  # that it makes of the likely words
    guesses: float
    risk: float


def verdict(position: Position, lost: float, by_choice: Outcome, won: bool) -> str:
    """On one choice, in a word or two."""
    if len(position.candidate_ids) == 1:
        return "Found it" if won else "Missed it"
    if by_choice.risk >= 0.02:
        return "Risky"
    return grade(lost)


def grade(lost: float) -> str:
    """From the guesses that a choice cost."""
    return next(word for most, word in _VERDICTS.items() if lost < most)


def fortune(by_luck: Outcome) -> str:
    """Lucky, unlucky, or nothing where the colours changed little."""
    swing = by_luck.risk if abs(by_luck.risk) >= 0.1 else by_luck.guesses / 3
    return "" if abs(swing) < 0.1 else "unlucky" if swing > 0 else "lucky"


def comment(position: Position, appraisal: Appraisal, won: bool) -> str:
    """Sets the guess beside the best everyday word, and gives the reason for the gap."""
    played, other = _facts(position, appraisal.played), _facts(position, appraisal.everyday)
    if len(position.candidate_ids) == 1:
        return f"{played.word} was the only word left." if won else f"Only {other.word} was left."
    cost, count = Outcome.of(appraisal.played).cost, len(position.likely_ids)
    kind = "words left" if count == len(position.candidate_ids) else "likely words"
    words = f"the {_number(count)} {kind}"
    if cost - Outcome.of(appraisal.everyday).cost < NEGLIGIBLE:
        is_best = cost - Outcome.of(appraisal.best).cost < NEGLIGIBLE
        rank = "as good as any guess" if is_best else "as good as any everyday word"
        if won or count == 1 or position.guesses_left == 1:
            result = "and won at" if won else "with"
            return f"{played.word} was {rank}, {result} a chance of {chance(played.win)}."
        return f"{played.word} was {rank}: it {_split(played, count, words)}."
    return _reason(played, other, position, words)


def _reason(played: _Facts, other: _Facts, position: Position, words: str) -> str:
    count, edge = len(position.likely_ids), other.win - played.win
    likelier = f"{played.word} could not win; {other.word} had a chance of {chance(other.win)}."
    if played.win:
        odds = f"{played.word} had a chance of {chance(played.win)}"
        likelier = f"{odds}; {other.word} was likelier, at {chance(other.win)}."
    if position.guesses_left == 1:
        return f"On the last guess only a win counts. {likelier}"
    # To test one likely word is a bet on it, more than a split.
    splits_better = other.groups > max(played.groups, 1 + other.is_likely)
    # A win saves about one guess, so an edge of half the gap explains most of it.
    if edge > 0 and 2 * edge >= played.guesses - other.guesses > 0 and not splits_better:
        reason = likelier
    elif splits_better and count < len(_NUMBERS):
        mine, theirs = _split(played, count, words), _split(other, count, "them")
        reason = f"{played.word} {mine}; {other.word} {theirs}."
    elif other.bits > played.bits + 0.05:
        mine, theirs = (f"{2 ** (position.bits_left - one.bits):,.1f}" for one in (played, other))
        reason = f"{played.word} leaves about {mine} words in play, and {other.word} {theirs}."
    elif edge > NEGLIGIBLE:
        reason = likelier
    else:
        reason = f"{played.word} tells as much as {other.word}, but leaves harder groups to finish."
    if reason != likelier and played.win and not played.is_likely and count < len(_NUMBERS):
        reason += f" {played.word} itself was unlikely, at {chance(played.win)}."
    if played.risk - other.risk >= NEGLIGIBLE:
        reason += f" The chance of losing was {chance(played.risk)}, against {chance(other.risk)}."
    return reason


def _facts(position: Position, one: Valuation) -> _Facts:
    word, likely = one.word, position.likely_ids
    groups, bits = (
        len(set(position.codes(word, likely).tolist())),
        score_words(position, [word]).bits,
    )
    facts = position.chance_of(word), word in position.spell(likely), float(bits[0]), groups
    return _Facts(
        position.lexicon.upper(word), *facts, one.expected_guesses, one.loss_probability or 0
    )


def _split(guess: _Facts, count: int, words: str) -> str:
    if guess.groups == 1:
        return f"does not tell {words} apart"
    if guess.groups == count:
        return "separates them all" if words == "them" else f"separates {words}"
    if guess.groups == 2 and guess.is_likely:
        return f"tests one of {words}"
    groups = _number(guess.groups) if count < len(_NUMBERS) else guess.groups
    return f"splits {words} into {groups} groups"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def game_verdict(guesses: int, solved: bool, skill: int, by_luck: Outcome) -> str:
    """A review's first line."""
    levels = {97: "near-perfect play", 88: "strong play", 75: "sound play", 0: "room to improve"}
    play = next(text for least, text in levels.items() if skill >= least)
    luck = {"": "average", "lucky": "good", "unlucky": "bad"}[fortune(by_luck)]
    return f"{f'Solved in {guesses}' if solved else 'Not solved'}: {play}, and {luck} luck."


def summary(par: Outcome, by_choice: Outcome, by_luck: Outcome, whose: str = "Your") -> str:
    """Guesses and the chance of losing, each in its own unit."""
    cost, luck = by_choice.guesses, by_luck.guesses
    choices = f"saved {-cost:.2f}" if cost <= -NEGLIGIBLE else f"cost {abs(cost):.2f}"
    colours = (
        f"bad luck cost {luck:.2f}" if luck >= NEGLIGIBLE else f"good luck saved {abs(luck):.2f}"
    )
    text = f"Par {par.guesses:.2f}. {whose} choices {choices} guesses, and {colours}."
    if by_choice.risk >= NEGLIGIBLE:
        text += f" The choices added {100 * by_choice.risk:.0f} points to the chance of losing."
    return text


def basis(position: Position) -> str:
    """What the grades take for granted."""
    prior, name = position.prior, position.lexicon.name
    assumed = {
        "editor": f"as the daily puzzle of {prior.day}",
        "answers": "with all listed answers equally likely",
        "uniform": "with all allowed words equally likely",
        "frequency": "with common words likelier",
    }.get(prior.name, "with your own weights")
    return f"Graded {assumed} ({position.rules.titled(f'{name} words, {prior.name} prior')})."
