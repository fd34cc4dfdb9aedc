"""Ranks the next guesses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from wordbits.errors import check_top
from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import letters_of
from wordbits.game.phrases import chance, ordinal
from wordbits.hints.friends import friends_in
from wordbits.hints.hint import Asked, Board, BoardsHint, Hint, Suggestion
from wordbits.positions.adversary import unlike_the_adversary
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import Opening, accepted_guess, words_of
from wordbits.positions.position import Position
from wordbits.positions.remarks import remarks
from wordbits.positions.slips import Suspicion, suspicions
from wordbits.priors.familiar import familiar
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.base import Choice, Strategy, score_words
from wordbits.strategies.boards import offered_ranking
from wordbits.strategies.ranking import LISTED, Ranking


def suggest(
    position: Position, strategy: AnyStrategy = None, top: int = 10, guess: Opening = None
) -> Hint:
    """The `top` best guesses and the `top` likeliest answers. Each `guess` is rated beside them."""
    return _hint(Boards((one_board(position),)), resolve(strategy), top, guess)


def suggest_boards(
    boards: Boards, strategy: AnyStrategy = None, top: int = 10, guess: Opening = None
) -> BoardsHint:
    """As `suggest`, for any number of boards."""
    hint = _hint(boards, resolve(strategy), top, guess)
    each = (
        Board(p.solved, len(p.candidate_ids), p.bits_left, p.named(top), len(p.likely_ids))
        for p in boards.positions
    )
    return BoardsHint(**vars(hint), boards=tuple(each))


def respond(game: GameSettings, engine: EngineSettings, top: int, guess: Opening) -> Hint:
    """With several boards, the hint also has `boards`."""
    player = engine.player(game)
    hint: Hint
    if game.boards > 1:
        hint = suggest_boards(game.states[-1], player, top, guess)
    else:
        hint = suggest(game.position, player, top, guess)
    return replace(hint, remarks=(*hint.remarks, *game.input_remarks))


def _hint(boards: Boards, strategy: Strategy, top: int, guess: Opening) -> Hint:
    check_top(top)
    words = dict.fromkeys(accepted_guess(boards.first, word) for word in words_of(guess))
    likely = (one for board in boards.open or boards.positions for one in board.named(top))
    said = (text for board in boards.positions for text in remarks(board))
    slips = [
        slip
        for number, p in enumerate(boards.positions, 1)
        if p.clues and not p.solved
        for slip in _suspicions(p, number)
    ]
    hint = Hint(
        *boards.uncertainty,
        proven=True,
        likely=tuple(sorted(dict.fromkeys(likely), key=lambda one: -one.probability)[:top]),
        suggestions=(),
        remarks=(*dict.fromkeys(said), *(_question(slip, boards) for slip in slips[:1])),
        likely_count=sum(len(board.likely_ids) for board in boards.open or boards.positions[:1]),
        slips=tuple(slips),
        widened=any(board.widened for board in boards.open),
        friends=friends_in(boards.positions[0]),
        state=boards,
        best_word=boards.guesses[-1] if boards.solved else "",
    )
    if boards.solved:
        return hint
    ranking = offered_ranking(boards, strategy, max(top, LISTED) if words else top)
    plainest, own = ranking.everyday, {word: ranking.value(word) for word in words}
    asked = tuple(_asked(ranking, one) for one in own.values())
    rows = [own.get(one.word, one) for one in (*ranking.first(top), plainest)]
    *suggestions, everyday = _suggestions(ranking, rows)
    return replace(
        hint,
        proven=ranking.best.certainty == Certainty.BEST,
        suggestions=tuple(suggestions),
        everyday=everyday,
        nudge=nudge(boards.first, plainest.word),
        promise=ranking.promise,
        asked=asked,
        objective=ranking.objective,
        best_word=ranking.best.word,
        certain_board=_certain_board(boards, ranking.best.word),
    )


def _suspicions(board: Position, number: int) -> list[Suspicion]:
    if board.rules.adversary:
        return unlike_the_adversary(board)
    return suspicions(board.lexicon, board.stated_prior.weights, board.rules, board.clues, number)


def _certain_board(boards: Boards, word: str) -> int | None:
    numbered = enumerate(boards.positions if len(boards.positions) > 1 else (), 1)
    return next((n for n, x in numbered if not x.solved and x.chance_of(word) == 1), None)


def _suggestions(ranking: Ranking, valued: Sequence[Valuation]) -> Iterator[Suggestion]:
    lexicon, objective = ranking.boards.first.lexicon, ranking.objective
    scores = [score_words(board, [one.word for one in valued]) for board in ranking.boards.open]
    dodges = ranking.boards.first.rules.adversary and len(ranking.boards.first.candidate_ids) > 1
    for i, one in enumerate(valued):
        wins = [0.0] if dodges else [float(board.win[i]) for board in scores]
        yield Suggestion(
            lexicon.masked(one.word),
            float(sum(board.bits[i] for board in scores)),
            reduce(lambda p, q: p + q - p * q, wins),
            one.expected_guesses,
            Choice.of(one, objective).exact,
            one.loss_probability,
            one.word not in lexicon or bool(familiar(lexicon)[lexicon.index(one.word)]),
            one.worst,
            one.within_probability,
            one.certainty.name.lower(),
            cell=objective.cell(one),
        )


def _asked(ranking: Ranking, valued: Valuation) -> Asked:
    word, upper, score = valued.word, ranking.boards.first.lexicon.upper, ranking.objective.score
    masked = ranking.boards.first.lexicon.masked
    (own,), (rank, is_exact) = _suggestions(ranking, [valued]), ranking.place(valued)
    facts, best = (
        f"{'' if own.exact else 'about '}{own.expected_guesses:.2f} guesses to go",
        upper(masked(ranking.best.word)),
    )
    if abs(gap := own.expected_guesses - ranking.best.expected_guesses) >= 0.005:
        facts += f", {abs(gap):.2f} {'more' if gap > 0 else 'fewer'} than {best}"
    if prospect := ranking.objective.prospect(valued):
        facts += f"; {prospect}"
    comment = f"{upper(word)} ranks {'' if is_exact else 'about '}{ordinal(rank)}: {facts}."
    if valued.certainty > Certainty.ESTIMATE and score(valued) < score(ranking.best):
        comment += f" That beats {best}, which the search found by itself."
    return Asked(**vars(replace(own, word=word)), rank=rank, rank_exact=is_exact, comment=comment)


def _question(slip: Suspicion, boards: Boards) -> str:
    board = f" on board {slip.board}" if len(boards.positions) > 1 else ""
    if boards.first.rules.adversary:
        return f"did you mean {slip}? That is how Absurdle usually answers"
    return f"did you mean {slip}{board}? A far likelier word would then fit"


def nudge(position: Position, word: str) -> str:
    """The word's untried letter that is nearest an even chance, or else a place for one."""
    upper, tried = position.lexicon.upper, letter_colours(position.clues)
    letters = position.lexicon.letters[position.candidate_ids]
    codes = position.lexicon.encode([word])[0]
    chances = {
        letter: float(position.probabilities @ (letters == code).any(axis=1))
        for letter, code in zip(letters_of(word), codes, strict=True)
        if letter not in tried
    }
    if chances := {letter: p for letter, p in chances.items() if p}:
        letter = min(chances, key=lambda one: abs(chances[one] - 0.5))
        odds = chance(chances[letter])
        return f"Try a word with {upper(letter)}: its chance of being in the answer is {odds}."
    placed = {index for clue in position.clues for index in clue.greens}
    index = min(set(range(len(codes))) - placed, default=0)
    return f"Try {upper(letters_of(word)[index])} as the {ordinal(index + 1)} letter."
