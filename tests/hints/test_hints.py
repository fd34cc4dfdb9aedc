import io

import pytest
from brute_force import brute_force, puzzles
from helpers import require_native
from hypothesis import given

from wordbits import IllegalGuessError, load_lexicon, parse_share, start, suggest
from wordbits.priors.familiar import familiar
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.strategies import NAMED

DAY = "2026-04-25"


def test_which_words_are_familiar():
    lexicon = load_lexicon()
    assert familiar(lexicon)[lexicon.indices(["found", "hopes", "tamed", "suede"])].all()
    rare = ["doits", "duits", "opsit", "pyoid", "bumfs", "tarse", "colin", "james"]
    assert not familiar(lexicon)[lexicon.indices(rare)].any()


@pytest.mark.parametrize("name", NAMED)
@pytest.mark.parametrize("top", [1, 5])
def test_an_everyday_word_stands_beside_an_unchanged_list(name, top):
    position = start("raise:02000", lexicon="original")
    hint = suggest(position, name, top=top)
    assert [row.word for row in hint.suggestions] == [
        c.word for c in NAMED[name]().rank(position, top)
    ]
    assert (hint.suggestions[0].familiar, hint.everyday.familiar) == (False, True)


@given(puzzles().filter(lambda puzzle: puzzle[0].rules.pool == "all"))
def test_the_everyday_word_is_the_best_of_its_kind_and_has_its_true_cost(puzzle):
    position, weights = puzzle
    penalty, words = FEWEST_GUESSES.penalty, position.lexicon.words
    costs, found = (
        brute_force(words, weights, position.rules, penalty),
        suggest(position, top=20).everyday,
    )
    cost = found.expected_guesses + penalty * found.loss_probability
    assert cost * sum(weights.values()) == pytest.approx(costs[found.word])
    assert costs[found.word] == min(costs[word] for word in position.lexicon.answers)


@pytest.mark.parametrize("clues", [[], ["crane:00000"]])
def test_the_familiar_pool_hints_no_rare_long_shot(clues):
    require_native()
    hint = suggest(start(*clues, pool="familiar", date=DAY))
    least = hint.likely[0].probability / 100
    assert all(row.familiar or row.win_probability >= least for row in hint.suggestions)
    assert not all(row.familiar for row in suggest(start(*clues, date=DAY)).suggestions)


def test_likely_words_are_counted_apart(cli, tmp_path):
    (tmp_path / "prior").write_text("batch 50\ncatch 48\nhatch 1\nlatch 1\nmatch 0.5")
    assert (
        "2 likely answers (and 3 rare words that fit)"
        in cli("suggest --prior", tmp_path / "prior")[1]
    )


def test_a_slip_is_noticed_while_a_word_fits():
    hint = suggest(start("crane:00011", "moist:12010", date=DAY))
    assert (hint.best, hint.slips[0].pattern, hint.slips[0].answer) == ("nomes", "12000", "women")
    assert "did you mean moist:12000" in hint.remarks[-1]
    assert not suggest(start("crane:00011", "moist:12000", date=DAY)).slips


def test_a_hard_mode_slip_names_its_own_row():
    with pytest.raises(
        IllegalGuessError, match=r"as row 1 shows.*did you mean crane:00000"
    ) as caught:
        start("crane:01000", "moist:02000", hard=True)
    assert {slip.row for slip in caught.value.slips} == {1}


def test_the_terminal_helps_in_steps(cli, monkeypatch):
    seen = []
    for typed in ("", "?\n", "?\n?\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        out = cli("assist raise:02000 --steps --lexicon original")[1]
        seen.append([text in out for text in ("91 words fit", "Try a word with", "CYTON")])
    assert seen == [[True, False, False], [True, True, False], [True, True, True]]


def test_our_own_share_keeps_hard_mode():
    share = parse_share("wordbits 2/6*\n\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩")
    assert (share.number, share.hard) == (None, True)
