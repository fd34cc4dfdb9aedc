"""Trees: a strategy written out for every answer, as JSON or as the community's text."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordbits.formats.text import FilePath
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.state.position import Position
from wordbits.store import files

Line = tuple[str, ...]  # the guesses for one answer, which is the last
Lines = dict[str, Line]  # by answer

FORMAT, VERSION = "wordbits-tree", 1


def write_tree(path: FilePath, position: Position, lines: Lines) -> None:
    """JSON if the name ends in .json; otherwise one line for each answer."""
    if Path(path).suffix.lower() == ".json":
        rules = position.rules
        document = {
            "format": FORMAT,
            "version": VERSION,
            "lexicon": {"name": position.lexicon.name, "digest": position.lexicon.digest},
            "rules": {"hard": rules.hard, "max_guesses": rules.max_guesses, "pool": rules.pool},
            "clues": list(map(str, position.clues)),
            "tree": nested(lines.values()),
        }
        text = json.dumps(document, ensure_ascii=False) + "\n"
    else:
        text = "".join(",".join(line) + "\n" for line in lines.values())
    files.write_atomically(Path(path), text.encode())


def nested(lines: Iterable[Line]) -> dict[str, Any]:
    """{"guess": word, "next": {pattern: subtree}}; a leaf has no "next"."""
    listed = list(lines)
    following = {pattern: nested(rests) for pattern, rests in sorted(_branches(listed).items())}
    return {"guess": listed[0][0]} | ({"next": following} if following else {})


def main_line(lines: Lines) -> Line:
    """The guesses while each gets its commonest pattern."""
    played, rests = [], list(lines.values())
    while rests:
        played.append(rests[0][0])
        rests = max(_branches(rests).values(), key=len, default=[])
    return tuple(played)


def _branches(lines: list[Line]) -> dict[Pattern, list[Line]]:
    """The rest of each line, by the pattern of the guess that they all start with."""
    branches = defaultdict(list)
    for line in lines:
        if len(line) > 1:
            branches[pattern_of(line[0], line[-1])].append(line[1:])
    return branches
