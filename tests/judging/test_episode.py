import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st

import wordbits.gym
from wordbits import Episode, IllegalGuessError, InputError, grade, start


@pytest.mark.parametrize(
    ("reply", "word"),
    [
        (" Crane\n", "crane"),
        ("**CRANE**.", "crane"),
        ("C R A N E", "crane"),
        ("I think [slate] is weak, so [crane]", "crane"),
        ("<think>maybe [slate]</think><guess>CRANE</guess>", "crane"),
        ("<answer>[crane]</answer>", "crane"),
        (r"So: \boxed{\text{CRANE}}", "crane"),
        ("Think about vowels.\n**Guess 1:** CRANE", "crane"),
        ("[crane] is mine [not a typo]", "crane"),
        (r"Final answer: $\boxed{crane}$", "crane"),
        ("[slate] was bad.\nGuess: let me try [crane]", "crane"),
        ("My guess is [crane], as in [1]. Format: [word]\nAnswer: yes", "crane"),
        ("<think>maybe [slate]</think>\ncrane", "crane"),
        ("Guess #2: CRANE (common letters) 🎯", "crane"),
        ('{"why": "vowels", "guess": "crane"}', "crane"),
        ("[GUESS] crane [/GUESS]", "crane"),
        ("[guess]no idea[/guess]", None),
        ("[guess]", "guess"),
        ("Guess: slate\nFeedback: [gray] [gray], [green]", "slate"),
        ("[green]", "green"),
        ("Guess: CRANE, since its letters are common", "crane"),
        ("Guess: First, let me think. CRANE", None),
        ("<think>maybe [slate]", None),
        ("Previous guess: SLATE\nNow I play CRANE", None),
        ("Guess: maybe something with vowels", None),
        pytest.param("a" + "\u0301\u0316" * 500_000, None, id="long"),
        ("I think about crane", None),
        ("Guess: I have none", None),
        ("cranes", None),
        ("qqqqq", None),
        ("", None),
    ],
)
def test_a_guess_is_the_reply_or_what_it_marks(original, reply, word):
    move = Episode(original, "watch").step(reply)
    assert (move.word, move.illegal is None, move.guesses_left) == (word, bool(word), 5)


@given(st.lists(st.text() | st.sampled_from(["crane", "batch", "watch"]), min_size=17))
def test_any_text_is_a_move_and_every_game_ends(original, replies):
    for policy in ("turn", "retry", "lose"):
        episode = Episode(original, "watch", policy)
        moves = [episode.step(text) for text in replies if not episode.done]
        assert moves[-1].done
        assert episode.score <= 6 if episode.solved else episode.score == 7
        with pytest.raises(IllegalGuessError, match="is over"):
            episode.step("watch")


@pytest.mark.parametrize(("policy", "score"), [("turn", 3), ("retry", 2), ("lose", 7)])
def test_each_policy_prices_an_illegal_move(policy, score):
    episode = Episode(start(lexicon="original", hard=True), "watch", policy)
    assert episode.step("batch").message == (
        "BATCH: B grey, A green, T green, C green, H green. 5 guesses left."
    )
    assert "MOIST breaks hard mode" in episode.step("moist").illegal
    episode.done or episode.step("watch")
    assert episode.score == score


def test_a_message_gives_nothing_away_until_the_game_is_lost(original):
    episode = Episode(original, "watch")
    messages = [episode.step("watcj").message for _ in range(6)]
    assert ["WATCH" in one for one in messages] == [False] * 5 + [True]


def test_an_ignored_clue_is_named(original):
    episode = Episode(original, "watch")
    episode.step("raise")
    assert episode.step("party").ignored == ("there is no R",)


def test_other_games_are_played_by_their_rules():
    nerdle = Episode(start(game="nerdle"), "12+35=47")
    assert [nerdle.step(x).illegal is None for x in ("12+35=48", "35+12=47")] == [False, True]
    assert nerdle.solved
    with pytest.raises(InputError, match="adversary"):
        Episode(start(game="absurdle"), "watch")
    with pytest.raises(InputError, match="turn, retry, lose"):
        Episode(start(), "watch", "ignore")


@pytest.mark.parametrize("options", [{}, {"text": True}, {"hard": True, "lexicon": "original"}])
def test_gymnasiums_checker_has_no_complaint(options):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make("wordbits/Wordle-v0", **options).unwrapped)


def test_an_agents_rewards_add_up_to_its_score_and_its_games_can_be_graded():
    position = start("raise:02000", lexicon="original", hard=True)
    env = gymnasium.make("wordbits/Wordle-v0", position=position)
    env.action_space.seed(0)
    returns, episodes = [], []
    for seed in range(20):
        env.reset(seed=seed)
        done, total = False, 0
        while not done:
            action = env.action_space.sample(env.unwrapped.action_masks())
            seen, reward, done, _, info = env.step(action)
            assert not info["illegal"]
            total += reward
        returns.append(total)
        episodes.append(env.unwrapped.episode)
    assert seen["letters"][0].tolist() == [18, 1, 9, 19, 5]
    assert seen["colours"][0].tolist() == [1, 3, 1, 1, 1]
    assert grade(position, episodes).mean == pytest.approx(-np.mean(returns))
    assert len({one.answer for one in episodes}) > 10


def test_the_environment_takes_text_and_a_chosen_answer():
    env = wordbits.gym.WordleEnv(text=True, lexicon="original")
    assert "6 guesses" in env.reset(options={"answer": "watch"})[0]
    assert env.step("Hmm. [watch]")[1:3] == (-1, True)
