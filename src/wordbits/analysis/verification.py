"""Replays a tree in plain Python. It shares nothing with the search but the rules."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

from wordbits.analysis.trees import Tree
from wordbits.errors import InputError, quoted
from wordbits.formats.documents import check_version, parse_json, unquoted
from wordbits.formats.indented_trees import IndentedReader, is_indented
from wordbits.formats.rows import without_comments
from wordbits.formats.text import FilePath, fault, read_text
from wordbits.formats.trees import FORMAT, VERSION, Line, Lines, tree_rows
from wordbits.game.clues import Clue, split_clue
from wordbits.game.letters import Shout, size_of
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.game.rules import POOLS, Rules
from wordbits.priors.familiar import familiar
from wordbits.priors.prior import Prior, answer_weights
from wordbits.search.objective import NEVER_LOSE, objective_named
from wordbits.state.first_release import as_stored
from wordbits.state.position import Position, opening
from wordbits.words.lexicon import BUNDLED, Lexicon, bundled_lexicon


@dataclass(frozen=True)
class Verdict:
    valid: bool
    fault: str | None = None  # the first one
    answers: int = 0
    total: int | None = None
    mean: float | None = None
    worst: int | None = None
    wins: int | None = None  # within K, or else within the limit
    within: int | None = None  # that K


class _FaultError(Exception):
    pass


@dataclass(frozen=True)
class _Game:
    lexicon: Lexicon
    rules: Rules
    clues: tuple[Clue, ...]
    possible: Sequence[str]  # before the clues
    objective: str | None = None

    def answers(self) -> list[str]:
        return [word for word in self.possible if _fits(word, self.clues)]


def verify(
    path: FilePath,
    position: Position | None = None,
    objective: str | None = None,
    *,
    any_lexicon: bool = False,
) -> Verdict:
    """Check that a tree wins every game of the position, legally and within the limit.

    A JSON tree brings its own rules and clues, but a rule or limit that the position was given
    comes first. With no position, or `any_lexicon`, a bundled lexicon that the tree fits is used.
    Under the objective `within:K` a game may be lost, and the wins within K are counted.
    """
    text = _text_of(path)
    try:
        if position is None or any_lexicon:
            return _replay(*_read(path, text, position, True, objective))
        with as_stored(position, partial(_is_made_for, text)) as stored:
            return _replay(*_read(path, text, stored, False, objective))
    except _FaultError as error:
        return Verdict(valid=False, fault=str(error))


def read_tree(path: FilePath, position: Position | None = None) -> Tree:
    """The tree in a file, which must pass `verify`."""
    try:
        game, lines = _read(path, _text_of(path), position, position is None, None)
        _replay(game, lines)
    except _FaultError as error:
        raise fault(path, None, f"is not a valid tree: {error}") from None
    prior = position.stated_prior if position else Prior("answers", answer_weights(game.lexicon))
    start = reduce(Position.after, map(str, game.clues), opening(game.lexicon, prior, game.rules))
    return Tree(start, {word: lines[word] for word in game.answers()}, game.objective or "mean")


def _text_of(path: FilePath) -> str:
    text = without_comments(read_text(path))
    if text.lstrip().lower().startswith("<!doctype"):
        raise fault(path, None, "is a page for people; write the tree as json, text or indented")
    return text


def _is_made_for(text: str, position: Position) -> bool:
    """Only a JSON tree names its lists."""
    return not text.lstrip().startswith("{") or position.lexicon.digest in text


def _read(
    path: FilePath, text: str, position: Position | None, any_lexicon: bool, objective: str | None
) -> tuple[_Game, Lines]:
    game = _Game(bundled_lexicon("nyt"), Rules(), (), ())
    if position is not None:
        possible = position.spell(position.prior.weights.nonzero()[0])
        game = _Game(position.lexicon, position.rules, position.clues, possible)
    read = _read_json if text.lstrip().startswith("{") else _read_text
    return read(path, text, replace(game, objective=objective), any_lexicon)


def _fits(word: str, clues: Sequence[Clue]) -> bool:
    return all(pattern_of(clue.word, word) == clue.pattern for clue in clues)


def _bundled_games(game: _Game) -> list[_Game]:
    lexicons = map(bundled_lexicon, BUNDLED)
    return [replace(game, lexicon=lexicon, possible=lexicon.answers) for lexicon in lexicons]


def _read_text(path: FilePath, text: str, game: _Game, any_lexicon: bool) -> tuple[_Game, Lines]:
    lines: Lines = {}
    length = game.lexicon.length

    def spell(cell: str) -> str:
        return game.lexicon.spell(cell.removeprefix("'") if size_of(cell) > length else cell)

    rows = tree_rows(path, text, spell, length)
    reader = IndentedReader(spell) if is_indented([row.cells for row in rows]) else None
    for row in rows:
        try:
            line = reader.line(row.cells) if reader else tuple(map(spell, row.cells))
        except InputError as error:
            raise _FaultError(f"line {row.line}: {error}") from None
        if lines.setdefault(line[-1], line) != line:
            raise _FaultError(f"line {row.line} gives other guesses for {quoted(line[-1])} again")
    if any_lexicon:
        game = min(_bundled_games(game), key=lambda one: len(set(one.answers()) ^ lines.keys()))
    return game, lines


def _read_json(path: FilePath, text: str, game: _Game, any_lexicon: bool) -> tuple[_Game, Lines]:
    document = parse_json(path, text)
    if document.get("format") != FORMAT:
        raise fault(path, None, f'is not a tree: it lacks "format": "{FORMAT}"')
    check_version(path, document, VERSION)
    lexicon = document.get("lexicon")
    digest = lexicon.get("digest") if isinstance(lexicon, dict) else None
    games = _bundled_games(game) if any_lexicon else [game]
    matching = [one for one in games if one.lexicon.digest == digest]
    if not matching:
        raise fault(path, None, "was made with other word lists; give the same ones")
    game = matching[0]
    try:
        clues = tuple(Clue(w, Pattern(p)) for w, p in map(split_clue, document["clues"]))
        if game.clues and game.clues != clues:
            warnings.warn("the tree has clues of its own, so yours are not used", stacklevel=2)
        rules = {name: unquoted(value) for name, value in document["rules"].items()}
        game = replace(game, rules=_rules(game.rules, **rules), clues=clues)
        game = replace(game, objective=game.objective or document.get("objective"))
        return game, {
            answer: _follow(document["tree"], answer, game.lexicon.shout)
            for answer in game.answers()
        }
    except KeyError as error:
        raise fault(path, None, f"is a damaged tree: it lacks {error}") from None
    except (TypeError, AttributeError, InputError) as error:
        raise fault(path, None, f"is a damaged tree: {error}") from None


def _rules(
    asked: Rules, hard: bool = False, max_guesses: int = 6, pool: str = "all", strict: bool = False
) -> Rules:
    pool = pool.strip().lower() if isinstance(pool, str) else pool
    if Rules(hard, max_guesses, pool, strict=strict).limit is None:
        raise InputError("the guess limit must be 1 to 100, not None")
    return Rules(
        hard or asked.hard,
        asked.limit or max_guesses,
        max(asked.pool, pool, key=POOLS.index),
        strict=strict or asked.strict,
    )


def _follow(node: Any, answer: str, shout: Shout) -> Line:
    line = [node["guess"]]
    while line[-1] != answer:
        if size_of(line[-1]) != size_of(answer):
            raise _FaultError(f"{quoted(line[-1])} is not an allowed guess")
        pattern = pattern_of(line[-1], answer)
        if (node := node.get("next", {}).get(pattern)) is None:
            raise _FaultError(f"{shout(answer)} is missing: nothing follows {line[-1]}:{pattern}")
        line.append(node["guess"])
    return tuple(line)


def _replay(game: _Game, lines: Lines) -> Verdict:
    shout, limit = game.lexicon.shout, game.rules.max_guesses
    within = objective_named(game.objective or "mean", NEVER_LOSE).within
    decisions: dict[tuple[Clue, ...], str] = {}
    for answer, line in lines.items():
        if unknown := [guess for guess in line if guess not in game.lexicon]:
            raise _FaultError(f"{quoted(unknown[0])} is not an allowed guess")
        clues = game.clues
        for guess in line:
            problem = _objection(game, clues, guess, decisions.setdefault(clues, guess))
            if not (problem or within) and len(clues) >= limit:
                problem = f"{shout(guess)} is past the limit of {limit} guesses"
            if problem:
                where = "after " + " ".join(map(str, clues)) if clues else "at the start"
                raise _FaultError(f"on the way to {shout(answer)}, {where}: {problem}")
            clues += (Clue(guess, pattern_of(guess, answer)),)
    answers = game.answers()
    if missing := [answer for answer in answers if answer not in lines]:
        raise _FaultError(f"{shout(missing[0])} is missing ({len(missing):,} in all)")
    if not answers:
        raise _FaultError("no answer fits its clues")
    counts = [len(lines[answer]) for answer in answers]
    total, turns = sum(counts), min(within or limit, limit) - len(game.clues)
    wins = sum(count <= turns for count in counts)
    return Verdict(
        True, None, len(counts), total, total / len(counts), max(counts), wins, within or None
    )


def _objection(game: _Game, clues: tuple[Clue, ...], guess: str, decided: str) -> str | None:
    shout = game.lexicon.shout
    if decided != guess:
        return f"two different guesses in one position, {shout(decided)} and {shout(guess)}"
    if clues and clues[-1].pattern.is_win:
        return "the game goes on after it is won"
    if reason := game.rules.objection(guess, clues, shout):
        return f"{game.rules.mode} mode forbids {shout(guess)} ({reason})"
    if game.rules.pool == "all" or (_fits(guess, clues) and guess in game.possible):
        return None
    if game.rules.pool == "candidates":
        return f"{shout(guess)} is not a candidate"
    is_familiar = familiar(game.lexicon)[game.lexicon.index(guess)]
    return None if is_familiar else f"{shout(guess)} is neither an everyday word nor a candidate"
