"""The checker refuses whatever is false, damaged or about another game."""

import math
from itertools import combinations

import pytest
from brute_force import brute_force
from certificates import claiming, small_game, truth

from wordbits import Lexicon, pattern_of, prove, start
from wordbits.engine.steps import Step, step, subset_step
from wordbits.formats.certificates import MOST_MEASURES, header


def deep_games(checker, count):
    """Those that can be won, and whose certificates have many steps."""
    found = 0
    for seed in range(1000):
        position, weights, generator = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        proof = prove(position, certificate=checker.file)
        head, mark, steps = checker.file.read_bytes().partition(
            b"\nbound %d\n" % (proof.total or 0)
        )
        if len(steps) > 30:
            yield position, weights, generator, head + mark, steps
            if (found := found + 1) == count:
                return
    pytest.fail("too few games need steps")


def test_one_guess_more_is_refused_and_so_is_a_file_cut_short(checker):
    for position, weights, generator, head, steps in deep_games(checker, 6):
        best = truth(position, weights)
        assert checker.bound(claiming(head + steps, best + 1)) is None
        assert "does not follow" in checker.said
        assert checker.bound(claiming(head + steps, best - 1)) == best - 1
        assert checker.bound(head) is None
        for end in generator.sample(range(len(head + steps)), 8):
            assert checker.bound((head + steps)[:end]) in (None, best)


def test_no_changed_step_proves_too_much(checker):
    """Each file claims one more than is true, so any verdict would be a wrong one."""
    reasons = set()
    for position, weights, generator, head, steps in deep_games(checker, 6):
        false_head = claiming(head, truth(position, weights) + 1)
        for _ in range(25):
            changed = bytearray(steps)
            for at in generator.sample(range(len(steps)), generator.choice([1, 1, 4])):
                changed[at] = generator.choice(
                    [(changed[at] + len(Step)) % 256, generator.randrange(256)]
                )
            assert checker.bound(false_head + changed) is None
            reasons.add(checker.said)
    assert len(reasons) >= 5, reasons


def test_a_false_claim_is_refused_at_every_kind_of_position(checker):
    """Parts and subsets of every size, with few turns left and many."""
    accepted = 0
    for seed in range(40):
        position, weights, generator = small_game(seed)
        words = position.lexicon.words
        order = sorted(position.candidates, key=lambda word: -weights[word])
        checker.use(words, order)
        prove(position, certificate=checker.file)
        guess, answer = generator.sample(order, 2)
        part = position.after(guess, pattern_of(guess, answer))
        inside = [word for word in order if word in part.candidates]
        places = sorted(generator.sample(range(len(inside)), generator.randint(1, len(inside))))
        kept = {inside[place]: weights[inside[place]] for place in places}
        left = part.guesses_left
        best = min(brute_force(part.legal_guesses, kept, part.rules, math.inf, left).values())
        way = step(Step.GUESS, words.index(guess)) + step(Step.ENTER, order.index(answer))
        content = checker.file.read_bytes() + way + subset_step(Step.KEEP, places)
        if best < math.inf:
            assert checker.bound(content + step(Step.CLAIM, best + 1)) is None
            assert checker.bound(content + step(Step.CLAIM, 0)) is None
            accepted += checker.bound(content + step(Step.CLAIM, best)) is not None
    assert accepted > 12


def test_a_certificate_says_nothing_false_of_other_rules(checker):
    refused = 0
    for seed in range(40):
        position, weights, _ = small_game(seed)
        checker.use(position.lexicon.words, position.candidates)
        prove(position, certificate=checker.file)
        content, rules = checker.file.read_bytes(), position.rules
        for hard, limit in ((False, rules.max_guesses), (rules.hard, rules.max_guesses + 1)):
            easier = start(lexicon=position.lexicon, prior=weights, hard=hard, max_guesses=limit)
            changed = content.replace(b"mode hard", f"mode {easier.rules.mode}".encode())
            changed = changed.replace(b"limit %d" % rules.max_guesses, b"limit %d" % limit)
            bound = checker.bound(changed)
            assert bound is None or bound <= truth(easier, weights)
            refused += bound is None
    assert refused > 10


def test_other_lists_are_refused_and_the_same_ones_are_read_however_they_were_saved(checker):
    position = start(
        lexicon=Lexicon(["bat", "cat", "hat", "mat", "chm"], ["bat", "cat", "hat", "mat"])
    )
    words, answers = position.lexicon.words, position.candidates
    total = prove(position, certificate=checker.file).total
    for lists in ((words[:2], answers), (words, answers[1:]), ((*words, "zzz"), answers)):
        checker.use(*lists)
        assert (checker.bound(), "made for other word lists" in checker.said) == (None, True)
    checker.use(["\ufeffCHM\r", "", "chm "], [f"{word}\r" for word in reversed(answers)])
    assert checker.bound() == total == 8


def test_version_1_as_its_page_defines_it(checker):
    """BAT leaves the other three, which then cost 1 + 2 + 3."""
    checker.use(["bat"], ["bat", "cat", "hat", "mat"])
    head = (
        b"wordbits-certificate 1\nmode hard\nlimit 6\nclues 0\nlists 4690998627338671653\n"
        b"weights 0\nopening 1 bat\nbound 10\n"
    )
    measure_all, guess_bat, enter_at_cat, claim_6 = b"\x18\0\0\0\0", b"\0", b"\x06", b"\x21"
    assert checker.bound(head + measure_all + guess_bat + enter_at_cat + claim_6) == 10
    assert checker.bound(head) is None


def by_hand(checker, guesses, answers, steps, mode="normal", limit=3, bound=1):
    """Whether the steps hold. The usual bound needs none of them."""
    checker.use(guesses, answers)
    words = sorted({*guesses, *answers})
    content = header(mode, limit, [], words, dict.fromkeys(answers, 1), [], bound)
    for kind, value in steps:
        if kind == Step.KEEP:
            content += subset_step(kind, value)
        else:
            among = {Step.GUESS: words, Step.ENTER: answers}.get(kind)
            content += step(kind, among.index(value) if among else value)
    return checker.bound(content) is not None


def down(*guesses):
    return [x for guess in guesses for x in ((Step.GUESS, guess), (Step.ENTER, "bat"))]


RHYMES = ["bat", "cat", "hat", "mat", "pat"]
LOST_HERE, POP = (Step.CLAIM, 0), (Step.CLAIM, 1)


def test_a_trap_or_a_claim_with_too_few_turns_proves_nothing(checker):
    """Rhymes can only be tried one by one, so each needs a turn."""
    trap = [*down("zzz", "zzz", "zzz", "zzz"), (Step.KEEP, [0, 1, 2]), LOST_HERE, POP, POP, POP]
    assert by_hand(checker, ["zzz"], RHYMES, trap, limit=6)
    for kept in ([0, 1, 2], [0, 1, 2, 3]):
        false = [*down("zzz"), (Step.KEEP, kept), LOST_HERE]
        assert not by_hand(checker, ["zzz"], RHYMES, trap + false, limit=6)
    traps = [
        x
        for kept in combinations(range(5), 3)
        for x in (*down(*["zzz"] * 4), (Step.KEEP, kept), LOST_HERE, POP, POP, POP)
    ]
    for turns, holds in ((3, True), (4, False)):
        way = [*down(*["zzz"] * (6 - turns)), (Step.KEEP, [0, 1, 2, 3]), LOST_HERE]
        assert (
            by_hand(checker, ["zzz"], RHYMES, traps + way + [POP] * (5 - turns), limit=6) == holds
        )


def test_a_trap_outside_the_position_proves_nothing(checker):
    """Three rhymes are lost in two turns, which says nothing of three others in three."""
    traps = [*down("zzz", "zzz"), (Step.KEEP, [0, 3, 4]), LOST_HERE, POP]
    traps += [*down("zzz", "zzz"), (Step.KEEP, [1, 3, 4]), LOST_HERE, POP]
    false = [*down("zzz"), (Step.KEEP, [0, 1, 2]), LOST_HERE]
    assert by_hand(checker, ["zzz"], RHYMES, traps, limit=4)
    assert not by_hand(checker, ["zzz"], RHYMES, traps + false, limit=4)


def test_a_trap_under_other_demands_proves_nothing(checker):
    """Only DEF and then BCH win in three. ZAT leaves the same rhymes as DEF, but forbids BCH."""
    answers, others = ["bat", "bdd", "bee", "bff", "cat", "hat", "mat"], ["bch", "zat"]
    steps = [(Step.GUESS, "bat"), (Step.ENTER, "cat"), LOST_HERE]
    steps += [x for guess in others + answers[1:] for x in (*down(guess), LOST_HERE)]
    assert by_hand(checker, others, answers, steps, "hard", 3, None)
    assert not by_hand(checker, [*others, "def"], answers, steps, "hard", 3, None)


def test_too_many_measures_and_empty_ones_are_refused(checker):
    assert by_hand(checker, [*RHYMES], RHYMES, [])
    content, measure = checker.file.read_bytes(), subset_step(Step.MEASURE, [0, 1])
    assert checker.bound(content + measure * MOST_MEASURES) == 1
    for steps in (measure * (MOST_MEASURES + 1), step(Step.MEASURE, 0)):
        assert (checker.bound(content + steps), "a measure is" in checker.said) == (None, True)


def test_the_reader_takes_a_hostile_file_calmly(checker):
    position, weights, generator, head, steps = next(deep_games(checker, 1))
    words = (head + steps).split(b" ")
    odd = [
        b"",
        b"-1",
        b"0",
        b"9" * 17,
        b"9" * 5000,
        b"\x1b[2J",
        b"\xff" * 30,
        b"infinity",
        b"\0",
        b"101",
    ]
    files = [
        b"",
        head + b"\xff" * 100,
        head + step(Step.KEEP, 1 << 50),
        head + step(Step.MEASURE, 1 << 50),
    ]
    files += [
        head + step(Step.ENTER, 0) * 10_000,
        head + step(Step.CLAIM, 1),
        head + step(Step.GUESS, 1 << 40),
    ]
    files += [head + generator.randbytes(generator.randrange(60)) for _ in range(40)]
    files += [head + bytes(generator.choices(range(25), k=30)) for _ in range(40)]
    for line in head.splitlines():
        label, *values = line.split()
        files += [(head + steps).replace(line, b" ".join([label, x, *values[1:]]), 1) for x in odd]
    files += [
        head.replace(b"clues 0", b"clues 1 %s %s" % (x, y))
        for x in (*odd, words[0])
        for y in (b"000", b"0000")
    ]
    for content in files:
        bound = checker.bound(content)
        assert "\x1b" not in checker.said
        assert bound is None or not content.startswith(head) or bound == truth(position, weights)
