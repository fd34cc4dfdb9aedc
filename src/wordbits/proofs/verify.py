"""Replays a tree in plain Python. It shares nothing with the search but the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

from wordbits.display.blocks import View
from wordbits.errors import InputError, quoted
from wordbits.formats.documents import check_version, parse_json, unquoted
from wordbits.formats.indented_trees import IndentedReader, is_indented
from wordbits.formats.other_trees import own_form
from wordbits.formats.rows import without_comments, without_declaration
from wordbits.formats.text import FilePath, fault, read_text
from wordbits.formats.trees import FORMAT, VERSION, tree_rows
from wordbits.game.clues import Clue, split_clue
from wordbits.game.letters import Upper, size_of
from wordbits.game.lines import Line, Lines, losses_text
from wordbits.game.patterns import Pattern, pattern_of
from wordbits.game.phrases import counted
from wordbits.game.rules import POOLS, Rules
from wordbits.positions.first_release import as_stored
from wordbits.positions.position import LONGEST_ODDS, Position, opening
from wordbits.priors.familiar import familiar
from wordbits.priors.prior import Prior, answer_weights, custom_prior
from wordbits.proofs.tree import Tree
from wordbits.questions.settings import EngineSettings, GameSettings, start
from wordbits.search.objective import lengths_of, objective_named
from wordbits.search.problems import integer_weights, total_unit
from wordbits.words.lexicon import BUNDLED, Lexicon, bundled_lexicon


@dataclass(frozen=True)
class Verdict:
    """Whether a tree is valid. Its total and its mean are weighted as a proof's are."""

    valid: bool
    fault: str | None = None  # the first one
    answers: int = 0
    total: float | None = None
    mean: float | None = None
    worst: int | None = None
    wins: int | None = None  # within K, or else within the limit
    within: int | None = None  # that K, or the limit if that comes first
    weighted: bool = False  # whether some answers count for more than others
    remarks: tuple[str, ...] = ()

    def view(self, upper: Upper) -> View:
        """One line."""
        if not self.valid:
            yield f"Invalid: {self.fault}"
            return
        mean = "weighted mean" if self.weighted else f"total {self.total}, mean"
        wins = f", {self.wins:,} won within {self.within}" if self.within else ""
        figures = f"{mean} {self.mean:.4f}, worst {self.worst}{wins}"
        yield f"Valid: {counted(self.answers, 'answer')}, {figures}."


_UNKNOWN_FORM = "is not a tree in any form that we know, so it was not checked"


class _FaultError(Exception):
    pass


@dataclass(frozen=True)
class _Game:
    lexicon: Lexicon
    rules: Rules
    clues: tuple[Clue, ...]
    prior: Prior
    objective: str | None = None
    any_lexicon: bool = False  # whether the tree may choose among the bundled lexicons
    any_prior: bool = False  # whether weights of its own come first
    remarks: tuple[str, ...] = ()

    def answers(self) -> list[str]:
        possible = (self.lexicon.words[i] for i in self.prior.weights.nonzero()[0].tolist())
        return [word for word in possible if _fits(word, self.clues)]

    def start(self) -> Position:
        first = opening(self.lexicon, self.prior, self.rules)
        return reduce(Position.after, map(str, self.clues), first)


def verify(
    path: FilePath,
    position: Position | None = None,
    objective: str | None = None,
    *,
    any_lexicon: bool = False,
    any_prior: bool = False,
) -> Verdict:
    """Check that a tree wins every game of the position, legally and within the limit.

    A JSON tree brings its own rules and clues, but a rule or limit that the position was given
    comes first. With no position, or `any_lexicon`, a bundled lexicon that the tree fits is used;
    and with no position, or `any_prior`, any weights that the tree was made with.
    Under the objective `within:K` a game may be lost, and the wins within K are counted.
    """
    text = _text_of(path)
    try:
        if position is None or any_lexicon:
            return _replay(*_read(path, text, position, objective, True, True))
        with as_stored(position, partial(_is_made_for, path, text, objective)) as stored:
            return _replay(*_read(path, text, stored, objective, False, any_prior))
    except _FaultError as error:
        return Verdict(valid=False, fault=str(error))


def read_tree(path: FilePath, position: Position | None = None) -> Tree:
    """The tree in a file, which must pass `verify`."""
    try:
        game, lines = _read(
            path, _text_of(path), position, None, position is None, position is None
        )
        _replay(game, lines)
    except _FaultError as error:
        raise fault(path, None, f"is not a valid tree: {error}") from None
    return Tree(game.start(), {x: lines[x] for x in game.answers()}, game.objective or "mean")


def respond(game: GameSettings, engine: EngineSettings, file: str) -> Verdict:
    """What the user has not named is left to the tree."""
    any_prior = game.prior is None and game.prior_source == "answers"
    has_lists = game.lexicon or game.guesses or game.answers or game.lang or game.length
    any_lexicon = any_prior and not has_lists
    return verify(
        file, game.position, engine.objective, any_lexicon=any_lexicon, any_prior=any_prior
    )


def _text_of(path: FilePath) -> str:
    text = without_declaration(without_comments(read_text(path)))
    if text.lstrip().lower().startswith("<!doctype"):
        raise fault(path, None, "is a page for people; write the tree as json, text or indented")
    return text


def _is_made_for(path: FilePath, text: str, objective: str | None, position: Position) -> bool:
    """Our own JSON tree names its lists. Any other is for those that it is valid on."""
    if FORMAT in text or position.lexicon.name in BUNDLED:
        return FORMAT not in text or position.lexicon.digest in text
    try:
        return _replay(*_read(path, text, position, objective, False, False)).valid
    except (_FaultError, InputError):
        return False


def _read(
    path: FilePath,
    text: str,
    position: Position | None,
    objective: str | None,
    any_lexicon: bool,
    any_prior: bool,
) -> tuple[_Game, Lines]:
    at = position or start(prior="answers")
    game = _Game(at.lexicon, at.rules, at.clues, at.prior, objective, any_lexicon, any_prior)
    return (_read_json if text.lstrip().startswith("{") else _read_text)(path, text, game)


def _fits(word: str, clues: Sequence[Clue]) -> bool:
    return all(pattern_of(clue.word, word) == clue.pattern for clue in clues)


def _bundled_games(game: _Game) -> list[_Game]:
    lexicons = map(bundled_lexicon, BUNDLED)
    return [replace(game, lexicon=x, prior=Prior("answers", answer_weights(x))) for x in lexicons]


def _nearest_game(game: _Game, lines: Lines) -> _Game:
    """Where the tree may choose, the bundled game whose answers are most like its own."""
    if not game.any_lexicon:
        return game
    return min(_bundled_games(game), key=lambda one: len(set(one.answers()) ^ lines.keys()))


def _read_text(path: FilePath, text: str, game: _Game) -> tuple[_Game, Lines]:
    lines: Lines = {}
    length = game.lexicon.length

    def spell(cell: str) -> str:
        return game.lexicon.spell(cell.removeprefix("'") if size_of(cell) > length else cell)

    rows = tree_rows(path, text, spell, length)
    reader = IndentedReader(spell) if is_indented([row.cells for row in rows]) else None
    if not reader and 2 * sum(size_of(spell(row.cells[0])) == length for row in rows) < len(rows):
        raise fault(path, None, _UNKNOWN_FORM)
    for row in rows:
        try:
            line = reader.line(row.cells) if reader else tuple(map(spell, row.cells))
        except InputError as error:
            raise _FaultError(f"line {row.line}: {error}") from None
        if lines.setdefault(line[-1], line) != line:
            raise _FaultError(f"line {row.line} gives other guesses for {quoted(line[-1])} again")
    game = _nearest_game(game, lines)
    return game, lines


def _read_json(path: FilePath, text: str, game: _Game) -> tuple[_Game, Lines]:
    document = parse_json(path, text)
    if document.get("format") != FORMAT:
        return _read_other(path, document, game)
    check_version(path, document, VERSION)
    lexicon = document.get("lexicon")
    digest = lexicon.get("digest") if isinstance(lexicon, dict) else None
    games = _bundled_games(game) if game.any_lexicon else [game]
    matching = [one for one in games if one.lexicon.digest == digest]
    if not matching:
        raise fault(path, None, "was made with other word lists; give the same ones")
    game = matching[0]
    try:
        clues = tuple(Clue(w, Pattern(p)) for w, p in map(split_clue, document["clues"]))
        if game.clues and game.clues != clues:
            game = replace(game, remarks=("the tree has clues of its own, so yours are not used",))
        rules = {name: unquoted(value) for name, value in document["rules"].items()}
        game = replace(game, rules=_rules(game.rules, **rules), clues=clues)
        game = replace(game, objective=game.objective or document.get("objective"))
        if game.any_prior and (own := document.get("prior")):
            weights = {word: float(weight) for word, weight in own["weights"].items()}
            remark = f"the weights are the tree's own, from the prior {quoted(own['name'])}"
            game = replace(
                game, prior=custom_prior(game.lexicon, weights), remarks=(*game.remarks, remark)
            )
        lines = {x: _follow(document["tree"], x, game.lexicon.upper) for x in game.answers()}
        return game, lines | dict(_own_lines(document["tree"], clues, ()))
    except KeyError as error:
        raise fault(path, None, f"is a damaged tree: it lacks {error}") from None
    except (TypeError, AttributeError, ValueError) as error:
        raise fault(path, None, f"is a damaged tree: {error}") from None


def _read_other(path: FilePath, document: Any, game: _Game) -> tuple[_Game, Lines]:
    tree = None if "format" in document else own_form(document)
    if tree is None or any(len(pattern) != size_of(tree["guess"]) for pattern in tree["next"]):
        raise fault(path, None, _UNKNOWN_FORM)

    def spelt(node: dict[str, Any]) -> dict[str, Any]:
        following = {pattern: spelt(branch) for pattern, branch in node.get("next", {}).items()}
        return {"guess": game.lexicon.spell(node["guess"]), "next": following}

    lines = dict(_own_lines(tree := spelt(tree), game.clues, ()))
    game = _nearest_game(game, lines)
    return game, {x: _follow(tree, x, game.lexicon.upper) for x in game.answers()} | lines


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


def _follow(node: Any, answer: str, upper: Upper) -> Line:
    line = [node["guess"]]
    while line[-1] != answer:
        if size_of(line[-1]) != size_of(answer):
            raise _FaultError(f"{quoted(line[-1])} is not an allowed guess")
        pattern = pattern_of(line[-1], answer)
        if (node := node.get("next", {}).get(pattern)) is None:
            raise _FaultError(f"{upper(answer)} is missing: nothing follows {line[-1]}:{pattern}")
        line.append(node["guess"])
    return tuple(line)


def _own_lines(node: Any, clues: tuple[Clue, ...], played: Line) -> Iterator[tuple[str, Line]]:
    """The line of each word that the tree can win with, whether or not the prior has it."""
    line = (*played, guess := node["guess"])
    if all(size_of(guess) == len(clue.pattern) for clue in clues) and _fits(guess, clues):
        yield guess, line
    for pattern, branch in node.get("next", {}).items():
        yield from _own_lines(branch, (*clues, Clue(guess, Pattern(pattern))), line)


def _replay(game: _Game, lines: Lines) -> Verdict:
    upper, limit = game.lexicon.upper, game.rules.max_guesses
    objective = objective_named(game.objective or "mean")
    within = objective.deadline(game.rules) if objective.allows_losses else None
    decisions: dict[tuple[Clue, ...], str] = {}
    for answer, line in lines.items():
        if unknown := [guess for guess in line if guess not in game.lexicon]:
            raise _FaultError(f"{quoted(unknown[0])} is not an allowed guess")
        clues = game.clues
        for guess in line:
            problem = _objection(game, clues, guess, decisions.setdefault(clues, guess))
            if not (problem or within) and len(clues) >= limit:
                problem = f"{upper(guess)} is past the limit of {limit} guesses"
            if problem:
                where = "after " + " ".join(map(str, clues)) if clues else "at the start"
                raise _FaultError(f"on the way to {upper(answer)}, {where}: {problem}")
            clues += (Clue(guess, pattern_of(guess, answer)),)
    answers = game.answers()
    if missing := [answer for answer in answers if answer not in lines]:
        raise _FaultError(f"{upper(missing[0])} is missing ({len(missing):,} in all)")
    if not answers:
        raise _FaultError("no answer fits its clues")
    position, lengths = game.start(), lengths_of([lines[answer] for answer in answers])
    total, remarks = int(lengths @ (weights := integer_weights(position))), game.remarks
    others = lines.keys() - answers  # a word that is played only to split others may fit too
    if others - {guess for line in lines.values() for guess in line[:-1]}:
        cause = (
            f"the tree also wins {counted(len(others), 'word')} outside the {game.prior.name} prior"
        )
        remarks += (f"{cause}: each is checked, but only another prior would count it",)
    counting = {answer: lines[answer] for answer in answers}
    if losses := losses_text(counting, len(position.clues), game.rules.max_guesses):
        remarks += (f"the tree {losses}",)
    if long_shot := _long_shot(game, decisions, answers):
        cause = (
            f"{upper(long_shot)} is a rare word and a long shot, which the familiar pool leaves out"
        )
        remarks += (f"{cause}; so this tree may beat what 'prove' finds",)
    return Verdict(
        valid=True,
        answers=len(answers),
        total=total * total_unit(position),
        mean=total / int(weights.sum()),
        worst=int(lengths.max()),
        wins=int((lengths <= objective.turns_left(position)).sum()),
        within=within,
        weighted=not position.is_even,
        remarks=remarks,
    )


def _long_shot(
    game: _Game, decisions: dict[tuple[Clue, ...], str], answers: list[str]
) -> str | None:
    """Earlier releases let any candidate into the familiar pool, and their trees stay valid."""
    weights, index = game.prior.weights, game.lexicon.index
    for clues, guess in decisions.items() if game.rules.pool == "familiar" else ():
        least = LONGEST_ODDS * weights[index(guess)]
        if not familiar(game.lexicon)[index(guess)] and any(
            weights[index(x)] > least and _fits(x, clues) for x in answers
        ):
            return guess
    return None


def _objection(game: _Game, clues: tuple[Clue, ...], guess: str, decided: str) -> str | None:
    upper = game.lexicon.upper
    if decided != guess:
        return f"two different guesses in one position, {upper(decided)} and {upper(guess)}"
    if clues and clues[-1].pattern.is_win:
        return "the game goes on after it is won"
    if reason := game.rules.objection(guess, clues, upper):
        return f"{game.rules.mode} mode forbids {upper(guess)} ({reason})"
    if game.rules.pool == "all" or (
        _fits(guess, clues) and game.prior.weights[game.lexicon.index(guess)]
    ):
        return None
    if game.rules.pool == "candidates":
        return f"{upper(guess)} is not a candidate"
    is_familiar = familiar(game.lexicon)[game.lexicon.index(guess)]
    return None if is_familiar else f"{upper(guess)} is neither an everyday word nor a candidate"
