import random
import re
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from wordbits import InputError, Lexicon, load_lexicon, pattern_of, prove, service, start
from wordbits.search.k_median import Costs, choices


def small_game(seed):
    generator = random.Random(seed)
    words = [word for word in load_lexicon("original").answers if set(word) <= set("aeostrlch")]
    return generator.sample(words, 16), generator.choice(["about", "shiny", "crumb", "weigh"])


def parts_of(guess, answers):
    parts = {}
    for answer in answers:
        if answer != guess:
            parts.setdefault(pattern_of(guess, answer), []).append(answer)
    return {pattern: tuple(part) for pattern, part in parts.items()}


def values_by_brute_force(words, opener, weights):
    """For each pattern and second word, the weighted guesses from that word on."""

    @cache
    def cost(guess, answers):
        later = (
            min(cost(x, part) for x in useful(part)) for part in parts_of(guess, answers).values()
        )
        return sum(weights[x] for x in answers) + sum(later)

    def useful(part):
        return [x for x in (*words, opener) if part not in parts_of(x, part).values()]

    parts = parts_of(opener, words).items()
    return {pattern: {x: cost(x, part) for x in (*words, opener)} for pattern, part in parts}


@pytest.mark.parametrize("seed", range(8))
def test_it_equals_brute_force(seed):
    words, opener = small_game(seed)
    weights = {word: 1 + (seed % 2) * (i % 5) for i, word in enumerate(words)}
    values, total = values_by_brute_force(words, opener, weights), sum(weights.values())
    asked = {"lexicon": Lexicon([*words, opener], words), "prior": weights, "opener": opener}

    def mean(second):
        return 1 + sum(second(pattern, row) for pattern, row in values.items()) / total

    for size in (1, 2, 3, 4):
        sheet = service.ask("cheatsheet", asked | {"size": size})
        best = min(
            mean(lambda _, row, chosen=chosen: min(map(row.get, chosen)))
            for chosen in combinations(words, size)
        )
        assert (sheet.mean, sheet.proven) == (pytest.approx(best), True)
        assert sheet.perfect_mean == pytest.approx(mean(lambda _, row: min(row.values())))
        for plays, figure in ((sheet.words, sheet.mean), (sheet.rules, sheet.rules_mean)):
            word_for = {pattern: one.word for one in plays for pattern in one.patterns}
            assert mean(lambda pattern, row, of=word_for: row[of[pattern]]) == pytest.approx(figure)
            assert sum(one.chance for one in plays) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(20))
def test_the_choice_of_columns_equals_brute_force_from_any_floors(seed):
    generator = np.random.default_rng(seed)
    table = generator.integers(5, 40, (14, 13)).astype(float)
    floors = table - generator.integers(0, 5, table.shape)
    found = choices(Costs(floors, np.full(14, 1e6), lambda row, column: table[row, column]), 5)
    for size, choice in enumerate(found, 1):
        best = min(table[:, chosen].min(axis=1).sum() for chosen in combinations(range(13), size))
        assert (choice.total, table[:, choice.columns].min(axis=1).sum()) == (best, best)
        assert choice.is_best


@pytest.fixture(scope="module")
def sheet():
    return service.ask("cheatsheet", {"lexicon": "original", "opener": "salet", "size": 8})


def test_more_words_are_never_worse_and_none_beats_the_proof(sheet, original):
    assert list(sheet.means) == sorted(sheet.means, reverse=True)
    assert sheet.rules_mean >= sheet.mean > sheet.perfect_mean == pytest.approx(7920 / 2315)
    single = service.ask("cheatsheet", {"lexicon": "original", "opener": "salet", "size": 1})
    assert (
        single.mean
        == sheet.means[0]
        == pytest.approx(prove(original, guess=["salet", single.words[0].word]).mean)
    )


def fits(when, pattern):
    """Reads a rule as a person would."""
    shown = 5 - pattern.count("0")
    if "every tile" in when:
        return shown == 0
    if when.startswith("If at "):
        count = ["one", "two", "three", "four"].index(when.split()[3]) + 1
        return shown >= count if "least" in when else shown <= count
    if when.endswith("the rest are grey") and shown != len(re.findall("[A-Z]", when[3:])):
        return False
    states = {"yellow or green": "12", "grey": "0", "green": "2", "yellow": "1"}
    clauses = re.findall(rf"(.+?) (?:is|are) ({'|'.join(states)})", when[3:])
    return all(
        pattern["SALET".index(x)] in states[state]
        for letters, state in clauses
        for x in re.findall("[A-Z]", letters)
    )


def test_the_rules_say_what_they_are_priced_for(sheet):
    assert len(sheet.rules) == 8
    for rule in sheet.rules:
        for pattern in rule.patterns:
            assert next(one for one in sheet.rules if fits(one.when, pattern)) is rule


def test_in_hard_mode_no_rule_breaks_the_rules():
    words = small_game(1)[0]
    asked = {"lexicon": Lexicon(words), "opener": words[0], "hard": True, "size": 3}
    sheet = service.ask("cheatsheet", asked)
    first = start(lexicon=asked["lexicon"], hard=True)
    plays = [
        (x.word, pattern) for x in (*sheet.words, *sheet.rules) for pattern in x.patterns if x.word
    ]
    assert plays
    assert all(word in first.after(words[0], pattern).legal_guesses for word, pattern in plays)
    assert (sheet.rules[-1].word, sheet.proven) == (None, False)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"size": 21}, "up to 20"),
        ({"out": "x.pdf"}, "end in .html"),
        ({"opener": "qqqqq"}, "is not in the"),
    ],
)
def test_refusals(asked, cause):
    with pytest.raises(InputError, match=cause):
        service.ask("cheatsheet", {"opener": "slate"} | asked)
