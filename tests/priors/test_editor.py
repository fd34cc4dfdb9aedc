import random
from datetime import date, timedelta

import numpy as np
import pytest

from wordbits import History, InputError, Lexicon, load_lexicon, replay, start
from wordbits.priors import editor
from wordbits.priors.history import BUNDLED_THROUGH, bundled_history
from wordbits.priors.word_features import WORD_FEATURES, word_features


def chances(day, history=None):
    position = start(date=day, history=history)
    return dict(zip(position.candidates, position.probabilities, strict=True))


@pytest.mark.parametrize(
    "day", ["2021-06-19", "2022-11-08", "2025-09-30", "2026-12-25", "2060-01-01"]
)
@pytest.mark.parametrize("history", [None, History()])
def test_every_allowed_word_has_a_chance_on_any_day(day, history):
    found = chances(day, history)
    assert len(found) == 14855
    assert 0 < min(found.values()) < max(found.values()) < 0.01


def test_the_tiers_are_in_order():
    found = chances("2026-01-01")
    unused, extended, used, plural = (found[word] for word in ("roast", "abash", "crane", "tarts"))
    assert unused > extended > 10 * max(used, plural)


@pytest.mark.parametrize(
    ("feature", "yes", "no"),
    [
        ("plural", "tarts", "atlas"),
        ("past_tense", "baked", "steed"),
        ("comparative", "paler", "baker"),
        ("name", "harry", "table"),
    ],
)
def test_word_features(feature, yes, no):
    lexicon = load_lexicon()
    assert word_features(lexicon)[
        lexicon.indices([yes, no]), WORD_FEATURES.index(feature)
    ].tolist() == [1, 0]


def test_a_day_knows_neither_its_own_answer_nor_later_ones():
    earlier = {date(2024, 1, 1): "mural"}
    later = {date(2024, 6, 1): "basin", date(2024, 6, 2): "bravo"}
    everything = bundled_history() | History(earlier | later)
    assert chances("2024-06-01", everything) == chances("2024-06-01", History(earlier))
    assert (
        chances("2024-06-02", everything)["basin"] < chances("2024-06-01", everything)["basin"] / 50
    )


def test_a_day_uses_no_fit_that_has_seen_it():
    fits = editor._fits()
    assert editor.coefficients_for(date(2025, 5, 31)) == fits["2025-05-01"] != fits["2025-06-01"]
    assert fits["2026-02-01"]["used_since_repeats"] == 0 < fits["2026-03-01"]["time_since_use"]


def test_old_answers_come_back_once_repeats_have_begun():
    history = History({date(2021, 7, 1): "crane", date(2026, 1, 1): "slate"})
    before, after = chances("2026-01-15", history), chances("2026-06-01", history)
    assert after["crane"] > 20 * before["crane"]
    assert after["crane"] > 20 * after["slate"]


def test_unseen_answers_are_shared_out_among_the_unused_words():
    appeal, unused = np.array([5.0, 1, 1, 1, 9]), np.array([1.0, 1, 1, 1, 0])
    drawn = editor._chance_drawn(appeal, unused, 2)
    assert drawn.sum() == pytest.approx(2)
    assert 1 > drawn[0] > drawn[1] > drawn[4] == 0


def test_it_is_for_english_words_of_five_letters():
    with pytest.raises(InputError, match="five letters"):
        start(lexicon=Lexicon(["cat"]), prior="editor")


def test_a_replay_learns_each_answer_only_afterwards():
    day = date(2025, 10, 1)
    history = History({day: "roast", day + timedelta(1): "roast"})
    options = {"strategy": "expected", "opener": "salet"}
    first = replay(start(), history, last=day, **options)
    second = replay(start(), history, first=day + timedelta(1), **options)
    assert first.surprise_bits == pytest.approx(-np.log2(chances(day, History())["roast"]))
    assert (first.games, second.games) == (1, 1)
    assert second.surprise_bits > first.surprise_bits + 5


def simulated_share(kind, factor, seed):
    """The model's share of a kind of answer, after 60 days with `factor` times its fitted share."""
    lexicon, generator = load_lexicon(), random.Random(seed)
    listed = set(load_lexicon("original").answers)
    history, day = bundled_history(), date(2026, 5, 1)

    def share(history, day):
        weights, used = (
            editor.editor_weights(lexicon, history.before(day)),
            {*history.undated, *history.dated.values()},
        )
        is_kind = np.array(
            [
                w in used if kind == "repeat" else w not in listed and w not in used
                for w in lexicon.words
            ]
        )
        return weights, is_kind, weights[is_kind].sum()

    weights, is_kind, fitted = share(history, day)
    truth, dated = factor * fitted, {}
    odds = weights * np.where(is_kind, truth / fitted, (1 - truth) / (1 - fitted))
    for ahead in range(60):
        (index,) = generator.choices(range(len(odds)), odds.tolist())
        dated[day + timedelta(ahead)], odds[index] = lexicon.words[index], 0
    return share(history | History(dated), day + timedelta(60))[2] / truth


@pytest.mark.parametrize("kind", ["repeat", "off-list"])
@pytest.mark.parametrize("factor", [1, 3])
def test_the_shares_follow_the_history(kind, factor):
    assert np.mean([simulated_share(kind, factor, seed) for seed in range(8)]) == pytest.approx(
        1, abs=0.25
    )


def test_a_repeat_of_a_bundled_answer_leaves_no_day_missing():
    day = BUNDLED_THROUGH + timedelta(1)
    known = (bundled_history() | History({day: "cigar"})).before(day + timedelta(1))
    assert (known.missing_days, known.recent) == ([], [("cigar", True)])
