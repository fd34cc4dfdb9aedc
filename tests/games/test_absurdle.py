import random
from collections import defaultdict

import pytest
from brute_force import pattern
from helpers import require_native

from wordbits import InputError, Lexicon, beat_adversary, start


def kept(guess, words):
    """The rules alone: the most words; then the fewest greens, yellows, and the lowest pattern."""
    parts = defaultdict(list)
    for word in words:
        parts[str(pattern(guess, word))].append(word)
    colours = min(parts, key=lambda x: (-len(parts[x]), x.count("2"), x.count("1"), x))
    return tuple(parts[colours])


def shortest_games(guesses, answers):
    """For each word that a game can end on, its fewest guesses."""
    lengths, seen, sets, played = {}, set(), {answers}, 1
    while sets:
        lengths = {x[0]: played for x in sets if len(x) == 1} | lengths
        seen |= sets
        sets, played = {kept(guess, x) for guess in guesses for x in sets} - seen, played + 1
    return lengths


@pytest.mark.parametrize("seed", range(12))
def test_the_challenge_equals_brute_force(engine, seed):
    generator = random.Random(seed)
    words = sorted({"".join(generator.choices("aabcdefg", k=3)) for _ in range(24)})
    answers = tuple(sorted(generator.sample(words, 14)))
    position, lengths = start(lexicon=Lexicon(words, answers)), shortest_games(words, answers)
    for target in answers:
        if target not in lengths:
            with pytest.raises(InputError, match="no game against the adversary"):
                beat_adversary(position, target=target)
            continue
        played, left = [x.word for x in beat_adversary(position, target=target).guesses], answers
        for guess in played:
            left = kept(guess, left)
        assert (len(played), played[-1], left) == (lengths[target], target, (target,))


def test_following_the_live_hints_wins_as_soon_as_was_promised(cli_json, original):
    require_native()
    clues, left = [], original.candidates
    for promised in (4, 3, 2, 1):
        best = cli_json("suggest --game absurdle", *clues)["suggestions"][0]
        assert best["expected_guesses"] == promised
        left = kept(best["word"], left)
        clues.append(f"{best['word']}:{pattern(best['word'], left[0])}")
    assert clues[-1].endswith(":22222")


def test_a_target_that_is_lost_is_said_to_be(cli_json):
    hint = cli_json("suggest arise:00000 --game absurdle --target kappa")
    assert "can no longer end on KAPPA" in hint["promise"]


@pytest.mark.parametrize("rules", ["", "--hard", "--strategy entropy"])
def test_with_no_time_to_search_the_hint_still_wins(cli_json, monkeypatch, rules):
    monkeypatch.setattr("wordbits.strategies.adversary._BUDGET", 0)
    hint = cli_json(f"suggest arise:00000 --game absurdle {rules}")
    assert (hint["proven"], hint["suggestions"][0]["win_probability"]) == (False, 0)
    assert "you win in" in hint["promise"]


def test_a_win_past_the_limit_is_not_promised(cli_json):
    require_native()
    hint = cli_json("suggest arise:00000 --game absurdle --max-guesses 3")
    assert "past the limit" in hint["promise"]
    assert hint["suggestions"][0]["loss_probability"] == 1


def test_a_review_knows_that_leaving_few_words_may_put_off_the_win(cli_json):
    require_native()
    turns = cli_json("review arise bludy --game absurdle")["turns"]
    assert [turn["verdict"] for turn in turns] == ["Best", "Fair"]
    assert "would have won sooner" in turns[1]["comment"]
