from datetime import date, timedelta

import chats
import numpy as np
import pytest

from wordbits import InputError, service
from wordbits.formats.chat_exports import messages_in
from wordbits.formats.chats import scores_in
from wordbits.journal.adjusted_means import adjusted_means

LAST = date(2026, 3, 9)


def chat(**scores):
    """A digit for each day up to the last, and a dot for a day off."""
    return chats.android(
        (name, day := LAST - timedelta(ago), chats.result(day, int(score)))
        for name, text in scores.items()
        for ago, score in enumerate(reversed(text))
        if score != "."
    )


def league(text, **more):
    return service.ask("league", {"text": text, **more})


def test_standings_streaks_and_head_to_head():
    found = league(chat(Ana="34744", Bo="44435"))
    rows = [
        (x.name, x.games, x.mean, x.adjusted, x.wins, x.best_days, x.streak, x.best_streak)
        for x in found.players
    ]
    assert rows == [("Bo", 5, 4.0, 4.0, 5, 3, 5, 5), ("Ana", 5, 4.4, 4.4, 4, 3, 2, 2)]
    assert list(vars(found.head_to_head[0]).values()) == ["Bo", "Ana", 2, 1, 2]
    assert found.verdict == "Bo leads Ana by 0.40 guesses a game, but that could be luck."
    assert "more than luck" in league(chat(Ana="3" * 30, Bo="4" * 30)).verdict
    few = league(chat(Ana="1.", Bo="71", Cy=".7"))
    assert ([x.adjusted for x in few.players], "could be luck" in few.verdict) == ([1, 4, 7], True)


def test_skipping_hard_days_gains_nothing():
    ana, bo = league(chat(Ana="3636" * 5, Bo="3.3." * 5)).players
    assert (ana.mean, bo.mean) == (4.5, 3)
    assert ana.adjusted == pytest.approx(4.5) == bo.adjusted
    assert bo.standard_error > ana.standard_error


def test_a_lucky_visitor_or_a_stranger_to_the_group_gets_no_rank():
    found = league(chat(Ana="44444444...", Bo="45454545...", Cy=".......2...", Di="........222"))
    assert {x.name: x.rank for x in found.players} == {"Cy": None, "Di": None, "Ana": 1, "Bo": 2}
    assert found.verdict.startswith("Ana leads Bo")


@pytest.mark.parametrize("seed", range(5))
def test_the_fit_is_least_squares_with_its_errors(seed):
    generator = np.random.default_rng(seed)
    scores = generator.integers(2, 8, (4, 30)) * (generator.random((4, 30)) < 0.6)
    scores = scores[:, scores.any(axis=0)].astype(float)
    who, when = scores.nonzero()
    design = np.hstack([np.eye(4)[who], np.eye(scores.shape[1])[when]])
    wanted = np.hstack([np.eye(4), np.full((4, scores.shape[1]), 1 / scores.shape[1])])
    weights = wanted @ np.linalg.pinv(design)
    fit = adjusted_means(scores)
    assert fit.means == pytest.approx(weights @ scores[who, when])
    ratios = fit.covariance.diagonal() / (weights**2).sum(axis=1)
    residuals = scores[who, when] - design @ np.linalg.pinv(design) @ scores[who, when]
    freedom = len(who) - np.linalg.matrix_rank(design)
    assert ratios == pytest.approx((residuals @ residuals + 5) / (freedom + 5))


@pytest.mark.parametrize(
    ("asked", "games"),
    [
        ({"period": "week"}, 7),
        ({"period": "2026-02"}, 28),
        ({"period": "2026"}, 40),
        ({"from": "2026-03-01", "to": "2026-03-03"}, 3),
    ],
)
def test_periods(asked, games):
    assert league(chat(Ana="4" * 40), **asked).players[0].games == games


@pytest.mark.parametrize(
    ("text", "asked", "cause"),
    [
        ("Ana: hello", {}, "no Wordle results"),
        (chats.result(LAST, 3), {}, "whose"),
        (chat(Ana="4"), {"period": "2025"}, "run from 2026-03-09"),
        (chat(Ana="4"), {"period": "soon"}, "a period is"),
    ],
)
def test_refusals(text, asked, cause):
    with pytest.raises(InputError, match=cause):
        league(text, **asked)


def test_the_scores_stand_for_the_chat_and_the_summary_is_no_result():
    found = league(chats.android(chats.family(["A: B", '"Cy"'], 9)[0]), with_scores=True)
    assert league(found.scores).players == found.players
    assert "see you" not in found.scores
    assert scores_in(messages_in(f"Ana: {found.text}")) == ([], [])


def test_names_stay_text(cli, tmp_path):
    names = ["\x1b[2Jx", "[bold]y", "$\\frac$", "> z"]
    path = chats.saved(tmp_path / "chat.json", chats.telegram(chats.family(names, 3)[0]))
    for flag in ("--summary", f"--plot {tmp_path / 'chart.svg'}"):
        status, out, _ = cli(f"league {flag}", path)
        assert (status, "\x1b" in out) == (0, False)
        assert all(name in out for name in ("\\x1b[2Jx", *names[1:]))
