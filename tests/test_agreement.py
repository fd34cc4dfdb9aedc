"""Every question gives the same figures for the same game, however small the budget."""

import random
from collections import Counter
from functools import cache

import pytest
from helpers import require_native

import wordbits as w
from wordbits.search import rounds

EPSILON = 1e-6
OBJECTIVES = ["mean", "worst", "within:2", "within:3", "within:9"]
MODES = [{}, {}, {"hard": True}, {"strict": True}]
# From too little for any view, through a view of some words or some guesses, to enough.
BUDGETS = [2_000, 12_000, 30_000, 60_000, 200_000, rounds.WORK]
GAMES = 150


@cache
def lexicon():
    """Families that make traps, and other words to split them."""
    generator, allowed = random.Random(0), w.start(prior="uniform")
    families = [allowed.after(clue).candidates for clue in ("fills:00222", "eater:00222")]
    others = generator.sample(allowed.lexicon.words, 90)
    words = [*others, *(word for family in families for word in family[:14])]
    return w.Lexicon(words, words[60::2])


def drawn_game(seed):
    generator = random.Random(seed)
    words = generator.sample(lexicon().words, generator.choice([12, 40, 70]))
    priors = [
        "answers",
        "uniform",
        "frequency",
        "editor",
        {word: generator.choice([1, 2, 500]) for word in words},
        {word: generator.random() ** 12 for word in words},
    ]
    position = w.start(
        lexicon=lexicon(),
        prior=generator.choice(priors),
        date="2026-04-25",
        pool=generator.choice(["all", "all", "familiar", "candidates"]),
        max_guesses=generator.choice([3, 4, 5, 6]),
        **generator.choice(MODES),
    )
    if generator.random() < 0.3:
        parts = position.partition(generator.choice(lexicon().words)).values()
        position = max(parts, key=lambda part: len(part.candidates))
    return position, OBJECTIVES[seed % len(OBJECTIVES)], generator


def deadline(position, objective):
    """The guesses from here on in which a win counts."""
    limit = int(objective.partition(":")[2] or 99) - len(position.clues)
    return min(limit, position.guesses_left)


def chance_within(position, lines, guesses):
    return sum(position.chance_of(word) for word, line in lines.items() if len(line) <= guesses)


def check_against_proofs(position, objective, row):
    """No figure is better than the word's proof, and an exact one equals it."""
    is_exact = row.certainty in ("exact", "best")
    safest = w.prove(position, row.word, objective="within:100")
    if row.loss_probability is not None:
        assert 1 - row.loss_probability <= safest.win_probability + EPSILON
    if row.loss_probability == 0:
        least = w.prove(position, row.word).mean
        assert row.expected_guesses == least if row.exact else row.expected_guesses >= least
    if row.worst:
        least = w.prove(position, row.word, objective="worst").worst
        assert row.worst == least if is_exact else row.worst >= least
    if row.within_probability is not None and objective != "worst":
        most = w.prove(position, row.word, objective=objective).win_probability
        assert row.within_probability == most if is_exact else row.within_probability <= most


def check_the_hint(position, objective, hint, proof):
    best = hint.suggestions[0]
    unlimited = w.start(*map(str, position.clues), **terms_of(position), max_guesses=100)
    least = w.prove(unlimited).mean
    for row in (*hint.suggestions, *hint.asked, hint.everyday):
        check_against_proofs(position, objective, row)
        assert row.expected_guesses >= least - EPSILON
    if hint.proven and objective == "worst":
        assert best.worst == proof.worst
    elif hint.proven and objective != "mean":
        assert best.within_probability == proof.win_probability
    elif hint.proven and not best.loss_probability:
        assert best.expected_guesses == proof.mean


def terms_of(position):
    rules, prior = position.rules, position.prior
    modes = {"hard": rules.hard, "strict": rules.strict, "pool": rules.pool}
    return {"lexicon": position.lexicon, "prior": prior, **modes}


def check_the_games(position, objective, hint, proof, strategy):
    """The promise is kept, and no play beats the proof."""
    best, played = hint.suggestions[0], w.bench(position, strategy, targets=position.candidates)
    won = chance_within(position, played.lines, deadline(position, objective))
    assert played.opening == hint.best
    if best.worst:
        assert proof.worst <= played.worst <= best.worst <= position.guesses_left
        assert f"sure by guess {len(position.clues) + best.worst}" in hint.promise
    if objective.startswith("within"):
        assert (best.within_probability or 0) - EPSILON <= won <= proof.win_probability + EPSILON
    if objective == "mean" and not played.losses:
        assert played.weighted_mean >= proof.mean - EPSILON
    if objective == "mean" and hint.proven:
        assert played.weighted_mean == pytest.approx(best.expected_guesses, abs=EPSILON)
        assert played.weighted_loss == pytest.approx(best.loss_probability, abs=EPSILON)
    return played


def check_the_tree(position, proof, path):
    """A proof, its file and its games are one strategy."""
    proof.tree.save(path)
    verdict = w.verify(path, position)
    played = w.bench(position, w.read_tree(path, position), targets=position.candidates)
    assert (verdict.valid, verdict.answers) == (True, len(position.candidates))
    assert (verdict.mean, verdict.worst, verdict.wins) == (proof.mean, proof.worst, proof.wins)
    assert played.lines == proof.lines


def check_the_comparison(position, objective, strategy, played, rival):
    entries = {"first": strategy, "second": rival}
    result = w.compare(position, entries, strategy, targets=position.candidates)
    first, second = result.entries
    guesses = deadline(position, objective)
    assert (first.total, first.losses) == (played.total, played.losses)
    assert first.wins == sum(len(line) <= guesses for line in played.lines.values())
    if objective != "mean":
        scores = [
            (-one.wins, one.worst if objective == "worst" and not one.losses else 0)
            for one in (first, second)
        ]
        assert scores[0] == scores[1] or result.summary.startswith(
            "first" if scores[0] < scores[1] else "second"
        )


def check_the_review(position, strategy, played, generator):
    line = played.lines[answer := generator.choice(position.candidates)][: position.guesses_left]
    result = w.review(position, line, answer, strategy=strategy)
    hint = w.suggest(position, top=1)
    best = hint.suggestions[0]
    shown = map(position.lexicon.masked, played.lines[answer])
    assert [step.word for step in result.engine] == list(shown)
    assert result.par <= best.expected_guesses + 100 * (best.loss_probability or 0) + EPSILON
    if hint.proven:
        assert result.par == pytest.approx(best.expected_guesses + 100 * best.loss_probability)
    if hint.proven and strategy == w.Optimal():
        assert result.guesses_lost == pytest.approx(0, abs=EPSILON)


@pytest.mark.parametrize("first", range(0, GAMES, 30))
def test_all_questions_agree(first, monkeypatch, tmp_path):
    require_native()
    met = Counter()
    for seed in range(first, first + 30):
        position, objective, generator = drawn_game(seed)
        print(seed, position, position.rules, objective)
        monkeypatch.setattr(
            rounds, "WORK", generator.choice(BUDGETS) // (1 if position.clues else 10)
        )
        strategy = w.Optimal(objective=objective)
        own = generator.choice(position.spell(position.pool_ids))
        hint = w.suggest(position, strategy, top=3, guess=own)
        proof = w.prove(position, objective=objective)
        check_the_hint(position, objective, hint, proof)
        played = check_the_games(position, objective, hint, proof, strategy)
        if proof.feasible:
            check_the_tree(position, proof, tmp_path / "tree.json")
        check_the_comparison(position, objective, strategy, played, "entropy")
        check_the_review(position, strategy, played, generator)
        met[hint.suggestions[0].certainty] += 1
    assert met.keys() >= {"estimate", "bound", "best"}, met
