import json
import re

import numpy as np
import pytest
from helpers import require_native

from wordbits import Lexicon, load_lexicon, pattern_of, prove, service, solve, start, suggest
from wordbits.display.results import as_json
from wordbits.words.lexicon import bundled_words

NYT = load_lexicon()
BLOCKED = [NYT.words[i] for i in np.flatnonzero(~NYT.may_offer)]
CRUDE, CLEAN = "shite", ["spite", "suite", "smite"]


def blocked_in(result):
    text = result if isinstance(result, str) else json.dumps(as_json(result))
    return set(re.findall("[a-z]+", text.lower())).intersection(BLOCKED)


def test_no_past_answer_is_blocked_and_the_lists_are_whole(cli):
    assert 100 < len(BLOCKED) < 200
    assert not set(BLOCKED).intersection(bundled_words("past-answers"))
    assert len(blocked_in(cli("words stare:00100 doing:00111")[1])) == 2
    assert not blocked_in(cli("suggest stare:00100 doing:00111 --top 50")[1])


@pytest.mark.parametrize("answer", BLOCKED[::10])
def test_nothing_that_is_shown_names_one(answer):
    require_native()
    clues = [f"{word}:{pattern_of(word, answer)}" for word in ("stare", "doing")]
    asked = {"clues": clues, "date": "2026-06-01"}
    shown = [
        service.ask("suggest", asked),
        service.ask("suggest", asked | {"strategy": "entropy", "top": 30}),
        service.ask("suggest", {"clues": [f"{x},{x[6:]}" for x in clues], "boards": 2}),
        service.ask("explain", asked | {"word": "lucky"}),
        service.ask("spell", {"word": answer[:4] + "q"}),
    ]
    assert not blocked_in(shown)


def test_it_is_still_a_candidate_and_a_guess_and_is_masked_where_it_must_be_shown(tmp_path):
    position = start(prior={CRUDE: 9} | dict.fromkeys(CLEAN, 1))
    hint = suggest(position)
    assert (hint.candidates, hint.likely[0].word, hint.proven) == (4, "s****", False)
    assert not blocked_in(hint)
    assert suggest(position, guess=CRUDE).asked[0].word == CRUDE
    proof = prove(position)
    assert (proof.guess, solve(position, "spite").guesses[0].word) == (CRUDE, hint.best)
    proof.tree.save(tmp_path / "sheet.html")
    assert not blocked_in(re.sub("<.*?>", "", (tmp_path / "sheet.html").read_text()))
    alone = suggest(start(prior={CRUDE: 1}))
    assert (alone.suggestions[0].word, alone.best, blocked_in(alone)) == ("s****", CRUDE, set())


def test_other_spellings_are_blocked_too():
    assert {"gipsy", "lezzy", "porny", "minge", "cunts", "twats", "dykes"} <= set(BLOCKED)


def test_a_hint_does_not_throw_the_game_away_to_avoid_one():
    for weight in (3, 90):
        hint = suggest(start(prior={CRUDE: weight, "spite": 1}, max_guesses=1))
        assert (hint.suggestions[0].word, hint.best) == ("s****", CRUDE)


def test_the_adversarys_review_masks_it():
    asked = {"lexicon": Lexicon([CRUDE, "spite"]), "adversary": True, "words": "spite spite"}
    assert not blocked_in(service.ask("review", asked))


def test_no_practice_word_is_blocked():
    asked = {"lexicon": Lexicon([CRUDE, "spite"]), "words": ["spite"]}
    assert all(service.ask("play", asked | {"seed": seed}).solved for seed in range(20))


@pytest.mark.filterwarnings("ignore:.*wordfreq")
@pytest.mark.parametrize(
    ("terms", "crude", "ordinary"),
    [
        ({"lang": "de"}, "fotze", "nackt"),
        ({"lang": "es", "length": 4}, "coño", "cola"),
        ({"lang": "es", "length": 6, "fold_accents": True}, "cabron", "cabeza"),
        ({"lang": "sv", "length": 4}, "fuck", "slut"),
    ],
)
def test_other_languages_have_their_own_lists(terms, crude, ordinary):
    lexicon = load_lexicon(**terms)
    assert lexicon.may_offer[lexicon.indices([crude, ordinary])].tolist() == [False, True]
