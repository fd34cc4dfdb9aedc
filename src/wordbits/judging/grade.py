"""Grades many games. Those that reach the same position share the work of valuing it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from wordbits import progress
from wordbits.engine.workers import check_cancelled, spread
from wordbits.errors import InputError
from wordbits.formats.game_logs import MOST_GAMES, check_count, entries_in, logged_game
from wordbits.hosting.episode import Episode, Move, check_start, with_guesses_left
from wordbits.judging.prospects import LOST, WON, Forecaster, Outlook, Prospect, prospect_of
from wordbits.judging.results import GradedGame, GradedMove, Grades, Skipped
from wordbits.judging.summary import Terms, summarise
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings

THOROUGH_OPENERS = 100  # each takes about a second, so any rarer ones get a narrow search
_ROUNDING = 1e-7  # of weights, which differs from one search to the next


class _Game(NamedTuple):
    """One that has been played through. Its `turns` are filled as they are graded."""

    line: int
    player: str | None
    answer: str
    is_hard: bool  # though the others need not be
    policy: str
    moves: tuple[Move, ...]
    surplus: int  # replies after its end
    turns: list[GradedMove]

    @property
    def next_move(self) -> Move | None:
        return self.moves[len(self.turns)] if len(self.turns) < len(self.moves) else None


class _Branch(NamedTuple):
    """Games that have come to the same position."""

    position: Position
    prospect: Prospect
    games: list[_Game]


def grade(
    position: Position, games: Iterable[Mapping[str, Any] | Episode], illegal: str = "turn"
) -> Grades:
    """Judge games that began at the position. Each is an `Episode`, or a mapping with an `answer`,
    its `guesses` and perhaps a `player`. `illegal` is the policy of any that names none."""
    if isinstance(games, str | Mapping):
        raise InputError("give a list of games, each with an answer and its guesses")
    listed = list(islice(games, MOST_GAMES + 1))
    check_count(len(listed))
    return _graded(position, list(enumerate(listed, 1)), illegal)


def respond(game: GameSettings, _: EngineSettings, text: str, illegal: str) -> Grades:
    """`text` is a file's content."""
    return _graded(game.position, entries_in(text), illegal)


def _graded(position: Position, entries: Sequence[tuple[int, object]], illegal: str) -> Grades:
    position = check_start(position, illegal)
    position = replace(position, rules=replace(position.rules, pool="all"))
    starts = {False: position, True: replace(position, rules=replace(position.rules, hard=True))}
    games, skipped = [], []
    with progress.task("Reading games", len(entries)) as advance:
        for line, entry in entries:
            try:
                games.append(_replayed(starts, line, entry, illegal))
            except InputError as error:
                skipped.append(Skipped(line, str(error)))
            check_cancelled()
            advance(1)
    if not games:
        cause = f"; on line {skipped[0].line}, {skipped[0].cause}" if skipped else ""
        raise InputError(f"there is no game to grade{cause}")
    records, is_par_exact = [], True
    for is_hard, start in starts.items():
        if alike := [one for one in games if one.is_hard == is_hard]:
            graded, par = _grade_from(start, alike)
            records += graded
            is_par_exact &= par.exact
    records.sort(key=lambda one: one.line)
    terms = Terms(
        policies=sorted({game.policy for game in games}),
        hard_games=sum(game.is_hard for game in games),
        overlong_lines=[game.line for game in games if game.surplus],
        is_par_exact=is_par_exact,
    )
    return summarise(position, records, skipped, terms)


def _replayed(starts: Mapping[bool, Position], line: int, entry: object, illegal: str) -> _Game:
    if isinstance(entry, Episode):
        _check_same_game(entry.start, starts[False])
        entry = {"policy": "turn"} | entry.record
    logged = logged_game(entry)
    illegal = logged.illegal or illegal
    is_hard = logged.hard and not starts[False].rules.hard
    episode = Episode(starts[is_hard], logged.answer, illegal)
    moves = tuple(episode.step(text) for text in logged.replies if not episode.done)
    surplus = len(logged.replies) - len(moves)
    return _Game(line, logged.player, episode.answer, is_hard, illegal, moves, surplus, [])


def _check_same_game(own: Position, start: Position) -> None:
    def game_of(at: Position) -> object:
        return at.lexicon, at.clues, at.guesses_left, at.rules.strict

    if game_of(own) != game_of(start) or (start.rules.hard and not own.rules.hard):
        raise InputError("the episode began from another position, or under other rules")


def _grade_from(start: Position, games: list[_Game]) -> tuple[list[GradedGame], Prospect]:
    """First the openers on all cores, and then the positions that they led to."""
    outlooks = defaultdict[int, dict[str, Outlook]](dict)  # by the guesses left
    first = outlooks[start.guesses_left] = _value_openers(start, games, {})
    par = prospect_of(start)
    for word, one in first.items():  # where par is an estimate, a player may beat it
        if one.guesses < par.guesses - _ROUNDING:
            par = Prospect(one.guesses, word, False)
    openings, branches = [_Branch(start, par, games)], list[_Branch]()
    while openings:  # an illegal first reply leads to another
        opening = openings.pop()
        known = outlooks[opening.position.guesses_left]
        known |= _value_openers(opening.position, opening.games, known)
        for branch in _play_one(opening, known):
            (openings if branch.position.clues == start.clues else branches).append(branch)
    with progress.task("Grading", sum(len(one.games) for one in branches)) as advance:
        for count in spread(_play_on, sorted(branches, key=_size, reverse=True)):
            advance(count)
    return [_record(game, par, start.guesses_left) for game in games], par


def _value_openers(
    position: Position, games: list[_Game], known: Mapping[str, Outlook]
) -> dict[str, Outlook]:
    """Those that are not yet `known`."""
    moves = (game.next_move for game in games)
    counts = Counter(x.word for x in moves if x and x.word and x.word not in known)
    common = {word for word, _ in counts.most_common(THOROUGH_OPENERS)}
    shared, outlooks = Forecaster(position), {}

    def value(word: str) -> Outlook:
        if word not in common:
            return shared.outlook(word, False)
        # A search of its own gives the same figures, whatever the other threads have found.
        return Forecaster(position).outlook(word)

    with progress.task("Valuing openers", len(counts)) as advance:
        for word, outlook in zip(counts, spread(value, list(counts)), strict=True):
            outlooks[word] = outlook
            advance(1)
    return outlooks


def _size(branch: _Branch) -> int:
    return len(branch.games) * len(branch.position.candidate_ids)


def _play_on(branch: _Branch) -> int:
    """Grades its games to their ends, and counts them."""
    check_cancelled()
    for following in _play_one(branch, _outlooks(branch)):
        _play_on(following)
    return len(branch.games)


def _outlooks(branch: _Branch) -> dict[str, Outlook]:
    forecaster, moves = Forecaster(branch.position), (game.next_move for game in branch.games)
    words = sorted({move.word for move in moves if move and move.word})
    return {word: forecaster.outlook(word) for word in words}


def _play_one(branch: _Branch, outlooks: Mapping[str, Outlook]) -> Iterator[_Branch]:
    """Grades the next move of each game, and yields the positions of those that go on."""
    position, now = branch.position, branch.prospect
    alike: dict[object, list[_Game]] = defaultdict(list)
    for game in branch.games:
        move = game.next_move
        alike[move and (move.word, move.pattern, move.guesses_left)].append(game)
    for games in alike.values():
        move = games[0].next_move
        if move and move.word and move.pattern:
            following, outlook = position.after(move.word, move.pattern), outlooks[move.word]
            then = WON if move.solved else outlook.after.get(move.pattern.code)
            then = then or prospect_of(following)  # the prior had ruled this answer out
            guesses, exact = outlook.guesses, outlook.exact
            luck = 1 + then.guesses - guesses
        else:
            left = move.guesses_left if move else 0
            following, then = _after_no_clue(position, now, left)
            guesses, exact, luck = position.guesses_left - left + then.guesses, then.exact, 0
        regret = guesses - now.guesses if abs(guesses - now.guesses) > _ROUNDING else 0.0
        for game in games:
            turn = _turn(game.next_move, position, now, regret, luck, exact and now.exact)
            game.turns.append(turn)
        if move and not move.done:
            yield _Branch(following, then, games)


def _after_no_clue(position: Position, now: Prospect, left: int) -> tuple[Position, Prospect]:
    if left in (0, position.guesses_left):
        return position, now if left else LOST
    fewer = with_guesses_left(position, left)
    return fewer, prospect_of(fewer)


def _turn(
    move: Move | None, position: Position, now: Prospect, regret: float, luck: float, exact: bool
) -> GradedMove:
    """With no move, the player has given up."""
    best = move.word if move and move.word and regret <= 0 else now.best
    best = position.lexicon.masked(best or "")
    return GradedMove(
        word=move.word if move else None,
        pattern=move.pattern if move else None,
        illegal=move.illegal if move else None,
        ignored=move.ignored if move else (),
        candidates=len(position.candidate_ids),
        best=best,
        regret=regret,
        luck=luck,
        exact=exact,
    )


def _record(game: _Game, par: Prospect, allowed: int) -> GradedGame:
    solved = bool(game.moves) and game.moves[-1].solved
    regret = sum(turn.regret for turn in game.turns)
    return GradedGame(
        line=game.line,
        player=game.player,
        answer=game.answer,
        solved=solved,
        score=allowed - game.moves[-1].guesses_left if solved else allowed + 1,
        par=par.guesses,
        regret=regret,
        luck=sum(turn.luck for turn in game.turns),
        luck_free=par.guesses + regret,
        exact=all(turn.exact for turn in game.turns),
        turns=tuple(game.turns),
    )
