"""A strategy as lines of play: the guesses for each answer."""

from collections import defaultdict

from wordbits.game.patterns import Pattern, pattern_of
from wordbits.game.phrases import counted

Line = tuple[str, ...]  # the guesses for one answer, which is the last
Lines = dict[str, Line]  # by answer


def main_line(lines: Lines) -> Line:
    """The guesses while each gets its commonest pattern."""
    played, rests = [], list(lines.values())
    while rests:
        played.append(rests[0][0])
        rests = max(branches_of(rests).values(), key=len, default=[])
    return tuple(played)


def losses_text(lines: Lines, made: int, limit: int) -> str | None:
    """Such as "loses 2 games by passing the limit of 6 guesses", after `made` guesses."""
    if not (lost := sum(made + len(line) > limit for line in lines.values())):
        return None
    most = counted(limit, "guess", "guesses")
    return f"loses {counted(lost, 'game')} by passing the limit of {most}"


def branches_of(lines: list[Line]) -> dict[Pattern, list[Line]]:
    """The rest of each line, by the pattern of the guess that they all start with."""
    branches = defaultdict(list)
    for line in lines:
        if len(line) > 1:
            branches[pattern_of(line[0], line[-1])].append(line[1:])
    return branches
