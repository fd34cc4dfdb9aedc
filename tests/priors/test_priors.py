import numpy as np
import pytest

from wordbits import InputError, load_lexicon, start
from wordbits.words import frequencies


def test_the_frequency_sigmoid_has_three_thousand_words_above_a_half():
    position = start(lexicon="original", prior="frequency")
    weight = dict(zip(position.lexicon.words, position.prior.weights, strict=True))
    assert sum(value > 0.5 for value in weight.values()) == pytest.approx(3000, abs=20)
    assert weight["about"] > weight["crane"] > weight["aahed"] > 0


def test_frequencies_come_back_from_the_cache_and_survive_its_damage(cold_home, monkeypatch):
    load = frequencies.frequencies.__wrapped__
    first = load(load_lexicon())
    (cached,) = (cold_home / "cache").iterdir()
    cached.write_bytes(b"cut short")
    assert np.array_equal(load(load_lexicon()), first)
    monkeypatch.setattr("wordfreq.get_frequency_dict", None)
    assert np.array_equal(load(load_lexicon()), first)


def test_a_file_gives_weights_and_names_what_it_leaves_out(tmp_path):
    path = tmp_path / "prior.csv"
    path.write_text("word,weight\ncrane,3\nslate,1\nzzzzz,1\nabout,0\n")
    with pytest.warns(UserWarning, match="line 4: left out 'zzzzz'"):
        position = start(prior=path)
    assert position.candidates == ("crane", "slate")
    assert position.probabilities == pytest.approx([0.75, 0.25])


@pytest.mark.parametrize("prior", ["frequent", {"crane": -1}, {"crane": 0}, {"crane": np.nan}])
def test_bad_priors_are_refused(prior):
    with pytest.raises(InputError):
        start(prior=prior)
