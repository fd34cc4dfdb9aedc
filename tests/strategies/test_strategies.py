import pytest
from helpers import word_lists
from hypothesis import given
from hypothesis import strategies as st

from wordbits import Choice, Lexicon, WordbitsError, bench, explain, solve, start, suggest
from wordbits.strategies import NAMED, openings


@pytest.mark.parametrize("name", NAMED)
@given(word_lists(lengths=(3, 6), sizes=(1, 25)), st.booleans(), st.sampled_from([1, 0.5, 1e-3]))
def test_every_strategy_finishes_every_game(name, words, hard, decay):
    prior = {word: decay**i for i, word in enumerate(words)}
    lines = bench(start(lexicon=Lexicon(words), prior=prior, hard=hard), name).lines
    assert [line[-1] for line in lines.values()] == words


@pytest.mark.parametrize("name", NAMED)
def test_the_best_guess_does_not_depend_on_the_length_of_the_list(original, name):
    for part in list(original.partition("crane").values())[::6]:
        assert suggest(part, name, top=1).best == suggest(part, name, top=5).best


@pytest.mark.parametrize("name", NAMED)
def test_ties_go_to_the_likelier_answer_then_to_the_alphabet(name):
    assert suggest(start(prior={"batch": 1, "watch": 2}), name).best == "watch"
    assert suggest(start(prior={"watch": 1, "batch": 1}), name).best == "batch"


@pytest.mark.parametrize("name", ["entropy", "minimax", "expected"])
def test_all_engines_rank_alike(engine, name, monkeypatch):
    def ranking():
        hint = suggest(start("raise:02000", prior="frequency"), name, top=30)
        return [suggestion.word for suggestion in hint.suggestions]

    found = ranking()
    monkeypatch.setenv("WORDBITS_ENGINE", "python")
    assert found == ranking()


def test_minimax_has_the_smallest_largest_part(original):
    assert explain(original, suggest(original, "minimax").best).patterns[0].count == 168


def test_a_users_class_is_a_strategy(original):
    class Last:
        def rank(self, position, top):
            return [Choice(position.candidates[-1])]

    assert suggest(original, Last()).best == "zonal"
    assert solve(original, "kappa", Last()).guesses[-1].word == "kappa"


def test_a_strategy_that_never_finishes_is_stopped(original):
    class Stubborn:
        def rank(self, position, top):
            return [Choice("crane")]

    with pytest.raises(WordbitsError, match="no answer in 200 guesses"):
        solve(original, "kappa", Stubborn())


def test_a_slow_opening_is_cached(cold_home, original, monkeypatch):
    monkeypatch.setattr(openings, "_SECONDS_WORTH_CACHING", 0)
    first = suggest(original, "entropy")
    monkeypatch.setattr(NAMED["entropy"], "rank", None)
    assert suggest(original, "entropy") == first
