"""Why a guess was good or costly, in words that a player can use next time."""

from dataclasses import dataclass, replace

import numpy as np

from wordbits.game.knowledge import ignored_clues, letter_colours
from wordbits.game.letters import letters_of
from wordbits.game.phrases import listed, odds, spelt_out
from wordbits.positions.position import Position
from wordbits.priors.familiar import ordinary
from wordbits.priors.word_features import WORD_FEATURES, word_features
from wordbits.reviews.appraisal import Appraisal
from wordbits.reviews.scale import guesses_to_go

_UNLISTED = ": it fits the clues, but is not on the answer list"
FEW = 12  # words, which a player can hold in mind
_LONG_SHOT, _WORTH_TESTING, _NOTABLE_RISK = 0.23, 0.12, 0.02


@dataclass(frozen=True)
class _Facts:
    word: str
    name: str  # in capitals
    win: float
    most_left: int  # of the likely words, after the worst colours
    usually_left: float


def is_as_good_as_known(position: Position, word: str) -> bool:
    """Whether it is the only likely word."""
    return position.spell(position.likely_ids[:2]) == (word,)


def mark(position: Position, word: str, verdict: str, fortune: str, won: bool) -> str:
    """What stands beside a row."""
    if won and verdict not in ("Found it", "Given"):
        win = position.chance_of(word)
        return f"Won with {'a long shot: ' if win < _LONG_SHOT else ''}{odds(win)}"
    return f"{verdict}, {fortune}" if fortune else verdict


def comment(position: Position, appraisal: Appraisal, won: bool) -> str:
    """Sets the guess beside the best everyday word, and gives the reason for the gap."""
    gap = guesses_to_go(appraisal.played) - guesses_to_go(appraisal.everyday)
    played, other = _pair(position, appraisal.played.word, appraisal.everyday.word)
    if is_as_good_as_known(position, played.word) and (won or not appraisal.cost):
        only = "only" if len(position.candidate_ids) == 1 else "only likely"
        return f"{played.name} was the {only} word left."
    if appraisal.everyday_cost or len(position.candidate_ids) == 1:
        return reason(position, played.word, other.word, gap)
    praise = f"We found no better {'common ' if appraisal.cost else ''}word than {played.name}."
    if appraisal.proven and not appraisal.cost:
        praise = f"No word was better than {played.name}."
    is_a_bet = played.win > 0.4 or played.most_left + 1 == len(position.likely_ids)
    if played.win and (won or is_a_bet or position.guesses_left == 1):
        return f"{praise} It had {odds(played.win)} of winning."
    return f"{praise} {_split(position, played, 'it')}."


def risk_taken(position: Position, appraisal: Appraisal) -> tuple[float, str]:
    """What the choice added to the chance of losing, and a sentence if that matters."""
    mine, theirs = (x.loss_probability or 0 for x in (appraisal.played, appraisal.everyday))
    if mine - theirs < _NOTABLE_RISK or not appraisal.everyday_cost:
        return 0, ""
    lexicon = position.lexicon
    played, other = appraisal.played.word, lexicon.masked(appraisal.everyday.word)
    after = "a certain loss" if mine > 1 - 1e-9 else f"{odds(mine)} of losing"
    instead = f"meant {odds(theirs)}" if theirs else "been safe"
    said = f"Playing {lexicon.upper(played)} meant {after}."
    return mine - theirs, f"{said} {lexicon.upper(other)} would have {instead}."


def is_about_winning(position: Position, word: str, better: str, gap: float) -> bool:
    """Whether the better word, which saves `gap` guesses, is so by its chance of winning at once,
    and not by how it splits the rest."""
    played, other = _pair(position, word, better)
    is_few, edge = len(position.likely_ids) <= FEW, other.win - played.win
    # A win saves about one guess, so an edge of half the gap explains most of it.
    is_enough = 2 * edge >= gap or (is_few and not _splits_better(position, played, other))
    is_enough |= other.win >= _LONG_SHOT and played.win < other.win / 5
    return position.guesses_left == 1 or (edge > 0 and is_enough)


def _splits_better(position: Position, played: _Facts, other: _Facts) -> bool:
    if len(position.likely_ids) > FEW:
        return max(1, round(other.usually_left)) < round(played.usually_left)
    return other.most_left < played.most_left and other.usually_left < played.usually_left


def reason(position: Position, word: str, better: str, gap: float) -> str:
    """Why the better word saves `gap` guesses. It takes no search."""
    played, other = _pair(position, word, better)
    if len(position.candidate_ids) == 1:
        return f"Only {other.name} was left. {_could_not_win(position, played)}"
    if position.guesses_left == 1:
        return f"On the last guess only a win counts. {_likelier(position, played, other)}"
    if is_about_winning(position, word, better, gap):
        return _likelier(position, played, other)
    said = _split_worse(position, played, other, _splits_better(position, played, other))
    if 0 < played.win < other.win / 2 or (played.win and played.word in position.prior.used):
        cause = _why_unlikely(position, played.word, other.word)
        said += f" {played.name} was the less likely answer, since {cause}." if cause else ""
    return said


def _split_worse(position: Position, played: _Facts, other: _Facts, is_plain: bool) -> str:
    if not is_plain:
        return f"{played.name} leaves words that are harder to tell apart than {other.name} does."
    if len(position.likely_ids) <= FEW:
        return f"{_few_left(position, played)}. {_split(position, other, other.name)}."
    letters = _letters_tested(position, other.word, played.word)
    means = f", since it tests {listed(letters)}" if letters else ""
    return (
        f"{_waste(position, played)}{_split(position, played, played.name)}. "
        f"{other.name} leaves {max(1, round(other.usually_left)):,}{means}."
    )


def _likelier(position: Position, played: _Facts, other: _Facts) -> str:
    if not played.win:
        return f"{_could_not_win(position, played)} {other.name} had {odds(other.win)} of winning."
    cause = _why_unlikely(position, played.word, other.word)
    mine, theirs = odds(played.win), odds(other.win)
    if mine == theirs:
        return f"{played.name} had {mine} of winning, and {other.name} was a little likelier."
    if played.win > other.win / 2 or not cause:
        return f"{played.name} had {mine} of winning, and {other.name} had {theirs}."
    return (
        f"{played.name} fit the clues, but {cause}. It had {mine}, and {other.name} had {theirs}."
    )


def _why_unlikely(position: Position, word: str, other: str) -> str:
    """A clause on why the word weighs far less than the other. Empty if there is no plain cause."""
    prior, lexicon = position.prior, position.lexicon
    if word in prior.used and not (other in prior.used and position.chance_of(other)):
        return "it had been an answer before"
    if prior.name == "frequency":
        return "it is a rarer word"
    if prior.name not in ("daily", "editor") or ordinary(lexicon)[index := lexicon.index(word)]:
        return ""
    feature = dict(zip(WORD_FEATURES, word_features(lexicon)[index], strict=True))
    if feature["plural"] or feature["past_tense"]:
        return f"answers are seldom {'plurals' if feature['plural'] else 'past tenses'}"
    return "it is an unusual word for an answer"


def _could_not_win(position: Position, played: _Facts) -> str:
    lexicon = position.lexicon
    if reasons := ignored_clues(played.word, position.clues, lexicon.upper, lexicon.noun):
        return f"{played.name} could not be the answer: {listed(reasons[:2])}."
    return f"{played.name} could not be the answer{_UNLISTED if position.clues else ''}."


def _few_left(position: Position, played: _Facts) -> str:
    count, left = len(position.likely_ids), _words(position, played.most_left)
    if not played.win:
        result = (
            f"does not tell the {left} apart"
            if played.most_left == count
            else f"could leave {left}"
        )
        return f"{_could_not_win(position, played)} It {result}"
    verb = "leaves" if played.most_left >= count - 1 else "could leave"
    hope = "could win, but" if played.win >= 0.05 else "was a long shot, and"
    return f"{played.name} {hope} a miss {verb} {left}"


def _split(position: Position, guess: _Facts, subject: str) -> str:
    count = len(position.likely_ids)
    if count > FEW:
        left = max(1, round(guess.usually_left))
        return f"On average, {subject} leaves {left:,} of the {_words(position, count)}"
    subject = subject[0].upper() + subject[1:]
    if guess.most_left > 1:
        most = spelt_out(guess.most_left)
        return f"{subject} leaves at most {most} of the {_words(position, count)}"
    return f"{subject} tells {'the' if count == 2 else 'all'} {_words(position, count)} apart"


def _words(position: Position, count: int) -> str:
    noun = position.lexicon.noun
    kind = noun if len(position.likely_ids) == len(position.candidate_ids) else f"likely {noun}"
    return f"{spelt_out(count)} {kind}{'' if count == 1 else 's'}"


def _waste(position: Position, played: _Facts) -> str:
    """A sentence on the tiles that could tell little, if there are any."""
    letters, upper = letters_of(played.word), position.lexicon.upper
    colours = letter_colours(position.clues)
    if grey := [upper(x) for x in dict.fromkeys(letters) if colours.get(x) == "0"]:
        return f"The colours had already ruled out {listed(grey)}. "
    if twice := [x for x in letters if letters.count(x) > 1 and x not in colours]:
        return f"A repeated {upper(twice[0])} tests one letter fewer. "
    return ""


def _letters_tested(position: Position, word: str, played: str) -> list[str]:
    """The new letters of the word that enough of the candidates have, and enough lack."""
    lexicon, skipped = position.lexicon, {*letter_colours(position.clues), *letters_of(played)}
    candidates = lexicon.letters[position.candidate_ids]
    return [
        lexicon.upper(letter)
        for letter, code in dict(
            zip(letters_of(word), lexicon.encode([word])[0], strict=True)
        ).items()
        if letter not in skipped
        and _WORTH_TESTING
        < position.probabilities @ (candidates == code).any(axis=1)
        < 1 - _WORTH_TESTING
    ]


def _pair(position: Position, played: str, other: str) -> tuple[_Facts, _Facts]:
    """The player's own word is never masked."""
    name = position.lexicon.upper(position.lexicon.masked(other))
    return _facts(position, played), replace(_facts(position, other), name=name)


def _facts(position: Position, word: str) -> _Facts:
    lexicon, size = position.lexicon, 3**position.lexicon.length
    chances = np.bincount(position.codes(word), position.probabilities, size)[:-1]
    left = np.bincount(position.codes(word, position.likely_ids), minlength=size)[:-1]
    usually = float(chances @ left)
    win, name = position.chance_of(word), lexicon.upper(word)
    return _Facts(word, name, win, int(left.max()), usually)
