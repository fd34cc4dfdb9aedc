from released import SAMPLES, names


def test_every_released_name_is_still_there(home):
    promised = (SAMPLES / "names-e1fd4ad.txt").read_text().splitlines()
    assert len(promised) > 900
    assert sorted(set(promised) - names(home)) == []
