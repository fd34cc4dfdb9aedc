"""Sums up graded games, and says where their figures should be doubted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple
from unicodedata import normalize

from wordbits.game.phrases import counted, listed
from wordbits.game.sampling import standard_error
from wordbits.hosting import POLICIES
from wordbits.judging.results import GradedGame, Grades, PlayerStanding, Skipped, Standing
from wordbits.positions.position import Position
from wordbits.words.lexicon import bundled_lexicon

_LINES_NAMED = 5
_ENOUGH_TO_DOUBT = 30  # games


class Terms(NamedTuple):
    """What the games were played under, and what was odd about them."""

    policies: Sequence[str]
    hard_games: int  # where hard mode was not the rule for all
    overlong_lines: Sequence[int]  # of games with replies after their end
    is_par_exact: bool


def summarise(
    position: Position, records: Sequence[GradedGame], skipped: Sequence[Skipped], terms: Terms
) -> Grades:
    """A player with one game has no standard error, and is listed last."""
    by_player, names = defaultdict(list), dict[str, str]()
    for game in records if any(game.player for game in records) else ():
        name = " ".join((game.player or "").split()) or "(no name)"
        by_player[names.setdefault(normalize("NFKC", name).casefold(), name)].append(game)
    players = [PlayerStanding(**vars(_standing(x)), name=name) for name, x in by_player.items()]
    whole = _standing(records)
    return Grades(
        **vars(whole),
        par=fmean(game.par for game in records),
        par_exact=terms.is_par_exact,
        exact=not whole.estimated,
        players=tuple(sorted(players, key=lambda one: (one.games < 2, one.luck_free_mean))),
        records=tuple(records),
        skipped=tuple(skipped),
        basis=_basis(position, whole, terms),
        remarks=(
            *_on_the_file(records, skipped, terms.overlong_lines),
            *_on_the_answers(position, records),
        ),
    )


def _standing(games: Sequence[GradedGame]) -> Standing:
    scores, free = [game.score for game in games], [game.luck_free for game in games]
    moves = [move for game in games for move in game.turns if not move.is_giving_up]
    return Standing(
        games=len(games),
        mean=fmean(scores),
        plain_standard_error=standard_error(scores) if len(games) > 1 else None,
        luck_free_mean=fmean(free),
        standard_error=standard_error(free) if len(games) > 1 else None,
        regret=fmean(game.regret for game in games),
        losses=sum(not game.solved for game in games),
        illegal=sum(move.illegal is not None for move in moves),
        ignored=sum(bool(move.ignored) for move in moves),
        moves=len(moves),
        estimated=sum(not move.exact for game in games for move in game.turns),
    )


def _basis(position: Position, whole: Standing, terms: Terms) -> str:
    words = counted(len(position.candidate_ids), "word")
    odds = "all alike" if position.is_even else f"by the {position.prior.name} prior"
    mode = f", in {position.rules.mode} mode" if position.rules.hard else ""
    if terms.hard_games:
        mode = f", with {terms.hard_games:,} of the games in hard mode"
    cost = " or ".join(POLICIES[name] for name in terms.policies)
    certainty = "Every regret is exact."
    if whole.estimated:
        moves = counted(whole.estimated, "move")
        certainty = f"The regret of {moves} is an estimate, which leaves the means unbiased."
    return (
        f"Graded as if each answer was drawn from {words} of {position.lexicon.name}, {odds}{mode}."
        f" A lost game counts as {position.guesses_left + 1}, and an illegal move "
        f"{cost}. {certainty} ± is the standard error."
    )


def _on_the_file(
    records: Sequence[GradedGame], skipped: Sequence[Skipped], overlong: Sequence[int]
) -> Iterator[str]:
    yield from (f"line {one.line} was left out: {one.cause}" for one in skipped[:_LINES_NAMED])
    if more := len(skipped[_LINES_NAMED:]):
        yield f"so {'was' if more == 1 else 'were'} {counted(more, 'more line')}"
    if unfinished := [game.line for game in records if game.turns[-1].is_giving_up]:
        yield f"{_games_on(unfinished)} stopped before the end, which counts as a loss"
    if overlong:
        yield f"{_games_on(overlong)} went on after the end; those replies were not graded"


def _games_on(lines: Sequence[int]) -> str:
    named = listed([str(line) for line in lines], _LINES_NAMED)
    return f"{counted(len(lines), 'game')} (line{'s' if lines[1:] else ''} {named})"


def _on_the_answers(position: Position, records: Sequence[GradedGame]) -> Iterator[str]:
    """Luck averages zero only if the answers were drawn from the prior."""
    answers, luck = {game.answer for game in records}, [game.luck for game in records]
    if outside := sorted(answers.difference(position.candidates)):
        word = position.lexicon.upper(position.lexicon.masked(outside[0]))
        is_original = _are_all_original(position, answers)
        remedy = "--lexicon original" if is_original else "--prior frequency"
        yield (
            f"the {position.prior.name} prior rules out {len(outside):,} of the answers, such as "
            f"{word}, so the mean without luck may be off; {remedy} allows for them"
        )
    elif len(answers) < _ENOUGH_TO_DOUBT:
        return
    elif _are_all_original(position, answers):
        yield (
            "every answer is among the 2,315 original ones, so the mean without luck may be off; "
            "if they were drawn from that list, give --lexicon original"
        )
    elif abs(fmean(luck)) > 4 * standard_error(luck) + 1e-6:
        yield (
            f"these games were {'luckier' if fmean(luck) < 0 else 'unluckier'} than chance can "
            "explain: the answers were not drawn from the prior, or the player knew more than it"
        )


def _are_all_original(position: Position, answers: set[str]) -> bool:
    is_default = (position.lexicon.name, position.prior.name) == ("nyt", "answers")
    return is_default and answers <= set(bundled_lexicon("original").answers)
