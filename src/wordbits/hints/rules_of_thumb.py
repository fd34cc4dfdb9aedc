"""Turns a table of second guesses into a few rules about the opener's colours: a decision list."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from wordbits.game.letters import Upper, letters_of
from wordbits.game.phrases import listed, ordinal, spelt_out
from wordbits.words.lexicon import Floats, Indices

_STATES = {"grey": "0", "yellow or green": "12", "green": "2", "yellow": "1"}
_MOST_TILES = 3  # that one rule may ask about
_PRICE_OF_A_TILE = 0.0003  # guesses a game, which asking about one more must save


class Condition(NamedTuple):
    """On some tiles' colours, or on how many are not grey. With both, the other tiles are grey."""

    tiles: tuple[tuple[int, str], ...] = ()
    coloured: range | None = None

    def text(self, opener: str, upper: Upper) -> str:
        """Such as "S and L are grey, and A is green"."""
        if self.coloured == range(1):
            return "every tile is grey"
        if self.coloured and not self.tiles:
            count = self.coloured.start or self.coloured[-1]
            tiles = "tile is" if count == 1 else "tiles are"
            side = "least" if self.coloured.start else "most"
            return f"at {side} {spelt_out(count)} {tiles} yellow or green"
        letters, clauses = letters_of(opener), []
        for state in _STATES:
            names = [
                upper(letters[i])
                if letters.count(letters[i]) == 1
                else f"the {ordinal(letters[: i + 1].count(letters[i]))} {upper(letters[i])}"
                for i, wanted in self.tiles
                if wanted == state
            ]
            if names:
                clauses.append(f"{listed(names)} {'are' if names[1:] else 'is'} {state}")
        clauses += ["the rest are grey"] if self.coloured else []
        return ", and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))


class Rule(NamedTuple):
    """The first rule that fits a pattern decides. The last has no condition."""

    condition: Condition | None
    column: int
    rows: tuple[int, ...]  # the patterns that it decides


def _conditions(length: int) -> Iterator[Condition]:
    yield from (Condition(coloured=range(most + 1)) for most in range(3))
    yield from (Condition(coloured=range(least, length + 1)) for least in range(2, length))
    for count in range(1, _MOST_TILES + (length <= 6)):
        for tiles, states in product(
            combinations(range(length), count), product(_STATES, repeat=count)
        ):
            yield Condition(wanted := tuple(zip(tiles, states, strict=True)))
            if "grey" not in states and count < length - 1:
                yield Condition(wanted, range(count + 1))


def rules_for(patterns: Sequence[str], costs: Floats, defaults: Sequence[int]) -> list[Rule]:
    """At most one rule for each column of the `costs`, which are guesses a game for each pattern.
    It is the best list that inserting and exchanging rules finds, and ends in a `default`."""
    colours = np.array(list(map(list, patterns)))
    is_state = {
        name: (min(signs) <= colours) & (colours <= max(signs)) for name, signs in _STATES.items()
    }
    counts, conditions = (colours != "0").sum(axis=1), list(_conditions(colours.shape[1]))
    fits = np.ones((len(conditions), len(patterns)), dtype=np.bool_)
    for row, (tiles, coloured) in zip(fits, conditions, strict=True):
        for tile, state in tiles:
            row &= is_state[state][:, tile]
        if coloured:
            row &= (coloured.start <= counts) & (counts < coloured.stop)
    prices = _PRICE_OF_A_TILE * np.array([max(0.1, len(one.tiles) - 1) for one in conditions])
    lists = [_DecisionList(fits.astype(np.float64), prices, costs, default) for default in defaults]
    best = min(lists, key=_DecisionList.improve)
    deciding = best.deciding(best.rules)
    rules = [(conditions[condition], column) for condition, column in best.rules]
    return [
        Rule(condition, column, tuple(np.flatnonzero(deciding == place).tolist()))
        for place, (condition, column) in enumerate([*rules, (None, best.default)])
    ]


_Rules = list[tuple[int, int]]  # conditions and columns, by their numbers


class _DecisionList:
    def __init__(self, fits: Floats, prices: Floats, costs: Floats, default: int) -> None:
        self._fits, self._prices, self._costs, self.default = fits, prices, costs, default
        self.rules: _Rules = []

    def deciding(self, rules: _Rules) -> Indices:
        """For each pattern, the place of its rule."""
        fits = [*(self._fits[condition] for condition, _ in rules), np.ones(len(self._costs))]
        return np.asarray(np.argmax(fits, axis=0))

    def _paid(self, rules: _Rules) -> Floats:
        columns = np.array([*(column for _, column in rules), self.default])
        return np.asarray(self._costs[np.arange(len(self._costs)), columns[self.deciding(rules)]])

    def _total(self, rules: _Rules) -> float:
        return float(
            self._paid(rules).sum() + sum(self._prices[condition] for condition, _ in rules)
        )

    def _with_best_rule(self, rules: _Rules) -> _Rules:
        used = {self.default, *(column for _, column in rules)}
        free = [column for column in range(self._costs.shape[1]) if column not in used]
        gaps = self._costs[:, free] - self._paid(rules)[:, None]
        best, gain = rules, 0.0
        for place in range(len(rules) + 1) if free else ():
            is_open = self.deciding(rules) >= place
            changes = (self._fits[:, is_open] @ gaps[is_open] + self._prices[:, None]).round(9)
            condition, index = divmod(int(changes.argmin()), len(free))
            if changes[condition, index] < gain:
                best = [*rules[:place], (condition, free[index]), *rules[place:]]
                gain = changes[condition, index]
        return best

    def improve(self) -> float:
        """Returns the total, with the rules' prices."""
        while True:
            shorter = [self.rules[:i] + self.rules[i + 1 :] for i in range(len(self.rules))]
            tries = map(self._with_best_rule, [self.rules, *shorter])
            total = self._total(self.rules)
            if (better := next((x for x in tries if self._total(x) < total - 1e-8), None)) is None:
                return total
            self.rules = better
