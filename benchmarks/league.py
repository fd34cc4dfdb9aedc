"""Simulated leagues: python benchmarks/league.py"""

from datetime import date, timedelta

import numpy as np
from timing import heading, row

from wordbits import service
from wordbits.game.calendar import puzzle_number

LEAGUES = 1000
# The days' spread is that of a real crowd's means. A game's own is about a real player's.
MEAN, DAYS_SPREAD, GAMES_SPREAD = 4.19, 0.39, 0.9
LEVELS = np.array([-0.2, 0, 0, 0.1, 0.2])  # the first player is the best


def leagues(days: int, skipper: int | None, skips_easy: bool) -> tuple[float, float, float]:
    """How often the mean and the adjusted mean put the best player first, and how often a likely
    range holds its player's true level. Everyone misses a tenth of the days."""
    generator, by_mean, by_adjusted, covered = np.random.default_rng(0), 0.0, 0, 0
    first = puzzle_number(date(2026, 1, 1) - timedelta(days))
    for _ in range(LEAGUES):
        hardness = generator.normal(0, DAYS_SPREAD, days)
        noise = generator.normal(0, GAMES_SPREAD, (len(LEVELS), days))
        scores = (MEAN + LEVELS[:, None] + hardness + noise).round().clip(1, 7).astype(int)
        is_played = generator.random(scores.shape) < 0.9
        if skipper is not None:
            is_played[skipper] &= (hardness > 0) == skips_easy
        lines = (
            f"P{who}: Wordle {first + day} {scores[who, day] % 7 or 'X'}/6"
            for who, day in np.argwhere(is_played)
        )
        players = service.ask("league", {"text": "\n".join(lines)}).players
        leaders = [x.name for x in players if x.mean == min(one.mean for one in players)]
        by_mean += ("P0" in leaders) / len(leaders)
        by_adjusted += players[0].name == "P0"
        for one in players:
            true = MEAN + LEVELS[int(one.name[1:])] + hardness[is_played.any(axis=0)].mean()
            covered += one.likely_range[0] <= true <= one.likely_range[1]
    return by_mean / LEAGUES, by_adjusted / LEAGUES, covered / LEAGUES / len(LEVELS)


def main() -> None:
    heading(
        "who skips days",
        "days",
        "by the plain mean",
        "by `adjusted`",
        "likely ranges that hold the true mean",
    )
    for name, skipper, skips_easy in [
        ("the best player, the easier half", 0, True),
        ("a runner-up, the harder half", 1, False),
        ("nobody", None, False),
    ]:
        for days in (30, 120):
            row(name, days, *(f"{share:.0%}" for share in leagues(days, skipper, skips_easy)))


if __name__ == "__main__":
    main()
