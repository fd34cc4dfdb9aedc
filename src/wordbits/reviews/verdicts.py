"""What a review says of the whole game. Every sentence reads the same Account."""

from collections.abc import Sequence

from wordbits.game.phrases import counted, spelt_out
from wordbits.positions.position import Position
from wordbits.reviews.scale import COSTLY, NOTABLE, Account, fortune
from wordbits.words.lexicon import BUNDLED

_PRIORS = {
    "daily": "as if you don't know which words have been answers before",
    "editor": "as if you remember which words have been answers before",
    "answers": "as if every word on the answer list were equally likely",
    "uniform": "as if every allowed word were equally likely",
    "frequency": "as if common words were likelier answers",
}


def outcome(guesses: int, solved: bool, is_over: bool, more: str = "") -> tuple[str, str, str]:
    """The result in a few words; and clauses for `summary`, in the first and the second person."""
    if solved:
        return f"Solved in {guesses}{more}", "I took {}", "you took {}"
    if not is_over:
        return "Not finished", "I was heading for {}", "you were heading for {}"
    return "Not solved", "a lost game counts as {}" + more, "a lost game counts as {}" + more


def headline(result: str, costs: Sequence[float], luck: float) -> str:
    """A review's first line. The `costs` are those of the player's own choices."""
    colours = {"": "average", "lucky": "good", "unlucky": "bad"}[fortune(luck)]
    return f"{result}: {_play(costs)}, with {colours} luck."


def _play(costs: Sequence[float]) -> str:
    if not costs:
        return "every word was given"
    if not (total := sum(costs)):
        return "flawless play"
    if max(costs) >= COSTLY:
        return "one costly guess" if total - max(costs) < COSTLY else "room to improve"
    levels = {NOTABLE: "near-perfect play", 0.3: "strong play", 1: "sound play"}
    return next((text for most, text in levels.items() if total < most), "room to improve")


def summary(account: Account, result: str, whose: str = "Your") -> str:
    """Tells skill from luck. The `result` is a clause with {} for the total.

    The last figure is what the other rounded ones leave over, so that those on show add up.
    """
    par, choices, total = (round(x, 1) for x in (account.par, account.choices, account.total))
    left = total - par - choices
    hints = min(0, round(left - round(account.luck, 1), 1)) if account.hints < -0.05 else 0
    luck, kind = round(left - hints, 1), fortune(account.luck)
    cost = f"{choices:.1f} guesses" if choices else "almost nothing"
    change = f"{'cost' if luck > 0 else 'saved'} {abs(luck):.1f}{'' if choices else ' guesses'}"
    if kind:
        colours = f", and {'good' if kind == 'lucky' else 'bad'} luck {change}."
    else:
        colours = f". {whose} luck was about average{f': it {change}' if luck else ''}."
    colours += f" The letters from hints saved {-hints:.1f}." if hints else ""
    return (
        f"{whose} choices cost {cost if account.choices else 'nothing'}{colours} "
        f"The best play takes {par:.1f} on average, and {result.format(f'{total:g}')}."
    )


def scores(skill: int, luck: int, given: int = 0) -> str:
    """The two scores, and why the first is low if some words were given."""
    words = "one word was" if given == 1 else f"{spelt_out(given)} words were"
    cause = f", since {words} given and earned none" if given else ""
    return f"Skill {skill} out of 99{cause}. Luck {luck}, where 50 is average."


def basis(position: Position, assisted: bool = False) -> str:
    """What the grades take for granted."""
    prior, lexicon, rules = position.prior, position.lexicon, position.rules
    assumed = _PRIORS.get(prior.name.removesuffix(" and friends"), "with your own weights")
    said = [f"Graded with what Assist knew, so {assumed}." if assisted else f"Graded {assumed}."]
    if prior.friends and prior.friends.grids:
        grids = counted(prior.friends.grids, "friend's grid", "friends' grids")
        said.append(f"What {grids} showed is counted in.")
    if lexicon.name in (*BUNDLED[1:], "custom"):
        said.append(f"The words are those of the {lexicon.name} list.")
    if rules.hard:
        said.append(f"Your words are compared only with those that {rules.mode} mode allows.")
    return " ".join(said)
