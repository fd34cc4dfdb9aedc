from released import SAMPLES, is_taken, names


def test_every_released_name_is_still_there(home):
    present = names(home)
    for release, count in (("e1fd4ad", 978), ("41799cf", 2147)):
        promised = (SAMPLES / f"names-{release}.txt").read_text().splitlines()
        assert len(promised) == count
        assert sorted(set(promised) - present) == []


def test_a_flag_that_is_gone_would_be_noticed():
    assert [is_taken("words", flag) for flag in ("--time", "--json", "--by")] == [True, True, False]
