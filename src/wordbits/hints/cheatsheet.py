"""A few second words to learn for one opener, when to play each, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wordbits import progress
from wordbits.display.blocks import Note, Strong, Table, Tiles, Tip, View
from wordbits.errors import InputError, quoted
from wordbits.formats.sheet_pages import HEADING, sheet_page
from wordbits.game.letters import Upper
from wordbits.game.phrases import chance, counted, listed, odds, spelt_out
from wordbits.hints.rules_of_thumb import rules_for
from wordbits.hints.second_guesses import SecondGuesses
from wordbits.positions.given_words import listed_guess
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.search.k_median import choices
from wordbits.store.files import first_bytes, write_atomically

MOST_WORDS = 20
_DEFAULTS_TRIED = 4  # the words that may be the rules' "otherwise"
_ANY_WORD = "any common word that fits"


@dataclass(frozen=True)
class SecondWord:
    """One to learn."""

    word: str
    patterns: tuple[str, ...]  # of the opener, for which it is the best of the sheet
    chance: float  # of getting one of those


@dataclass(frozen=True)
class RuleOfThumb:
    """The first that fits decides."""

    when: str
    word: str | None  # None, in hard mode, for any common word that fits
    chance: float
    patterns: tuple[str, ...]  # that it decides
    play: str  # the word, as it is shown


@dataclass(frozen=True)
class CheatSheet:
    """Each mean is for perfect play from the third guess on."""

    opener: str
    words: tuple[SecondWord, ...]  # the most played first
    mean: float  # with the best of those words for each pattern
    loss_probability: float
    rules: tuple[RuleOfThumb, ...]
    rules_mean: float
    perfect_mean: float  # with the best of all words for each pattern
    means: tuple[float, ...]  # with one word, with two, and so on
    exact: bool  # whether every search finished
    proven: bool  # and no other choice of so many everyday words does better
    title: str
    costs: tuple[str, ...]  # those figures, in sentences
    basis: str
    remarks: tuple[str, ...]
    page: str | None = None  # the printable HTML, if it was asked for

    def view(self, upper: Upper, detail: bool = False) -> View:
        rules = [(x.when, x.play, chance(x.chance)) for x in self.rules]
        yield from (
            Strong(self.title),
            "",
            Table(["go by the first that fits", "play", ">how often"], rules),
        )
        yield from ("", *self.costs, "")
        if detail:
            rows = [
                (Tiles(self.opener, x), upper(one.word)) for one in self.words for x in one.patterns
            ]
            yield from (Table(["", ""], sorted(rows)), "")
        yield Note(self.basis)
        yield Tip(
            "--size sets how many words, --detail lists each pattern, and --out writes a page."
        )


def respond(
    game: GameSettings,
    engine: EngineSettings,
    opener: str,
    size: int,
    out: str | None,
    printable: bool,
) -> CheatSheet:
    """`out` is a file for the printable page."""
    if size > MOST_WORDS:
        raise InputError(f"a cheat sheet has up to {MOST_WORDS} words, not {size:,}")
    if out and Path(out).suffix.lower() not in (".html", ".htm"):
        advice = "open it in a browser to print it, or to save it as a PDF"
        raise InputError(f"the sheet's name must end in .html, unlike {quoted(out, 200)}; {advice}")
    if out and (held := first_bytes(Path(out), 4096)) and HEADING.encode() not in held:
        raise InputError(f"{out} is not a cheat sheet, and was left as it is; name another file")
    position = game.opening
    sheet = cheat_sheet(position, listed_guess(position, opener), size, engine.memory)
    page = _page(sheet, position) if out or printable else None
    if out and page:
        write_atomically(Path(out), page.encode())
    return replace(sheet, page=page if printable else None, remarks=game.remarks)


def cheat_sheet(position: Position, opener: str, size: int, memory: int) -> CheatSheet:
    """It has fewer words than `size` only where one more would save nothing."""
    second, upper = SecondGuesses(position, opener, memory), position.lexicon.upper
    means = []
    with progress.task("Choosing the words", size) as advance:
        for choice in choices(second.costs, size):
            plays = _best_for_each(second, choice.columns)
            means.append(second.outcome(plays)[0])
            advance(1)
    patterns = [branch.position.clues[-1].pattern for branch in second.branches]
    chances = np.array([branch.weight / second.weight for branch in second.branches])
    rows = {
        x: [i for i, one in enumerate(plays) if one == x] for x in set(choice.columns) if x in plays
    }
    columns = sorted(rows, key=lambda column: (-chances[rows[column]].sum().round(9), column))
    words = position.spell(second.words[columns])
    rules, by_rules = _rules(second, columns, words, patterns, upper, opener)
    (mean, risk), (rules_mean, rules_risk) = second.outcome(plays), second.outcome(by_rules)
    perfect = second.perfect
    unruled = [upper(word) for word in words if all(rule.word != word for rule in rules)]
    is_exact = all(branch.is_exact for branch in second.branches)
    is_proven = is_exact and choice.is_best and not second.is_hard
    return CheatSheet(
        opener,
        tuple(
            SecondWord(word, tuple(patterns[i] for i in rows[x]), float(chances[rows[x]].sum()))
            for word, x in zip(words, columns, strict=True)
        ),
        mean,
        risk,
        rules,
        rules_mean,
        perfect,
        tuple(means),
        is_exact,
        is_proven,
        position.rules.titled(
            f"After {upper(opener)}: {counted(len(words) - len(unruled), 'second word')} to learn"
        ),
        _costs(rules_mean, rules_risk, means, perfect, upper(opener), len(words), unruled),
        _basis(position, is_exact, is_proven),
        (),
    )


def _best_for_each(second: SecondGuesses, columns: Sequence[int]) -> list[int | None]:
    least = second.costs.cheapest(tuple(columns))
    is_best = second.costs.table[:, list(columns)] == least[:, None]
    # A tie goes to the word that is played most, which keeps the others' patterns few.
    weights = np.array([branch.weight for branch in second.branches])
    order = np.argsort(-(weights @ is_best), kind="stable").tolist()
    return [next((columns[i] for i in order if row[i]), None) for row in is_best]


def _rules(
    second: SecondGuesses,
    columns: list[int],
    words: Sequence[str],
    patterns: Sequence[str],
    upper: Upper,
    opener: str,
) -> tuple[tuple[RuleOfThumb, ...], list[int | None]]:
    """And the column that they give for each pattern."""
    costs = second.costs
    table = [costs.settle(column, np.full(len(patterns), second.never)) for column in columns]
    defaults = [len(columns)] if second.is_hard else range(min(len(columns), _DEFAULTS_TRIED))
    found = rules_for(
        patterns, np.column_stack([*table, costs.otherwise]) / second.weight, defaults
    )
    rules, plays = list[RuleOfThumb](), list[int | None]([None] * len(patterns))
    for condition, index, rows in (rule for rule in found if rule.rows):
        word = words[index] if index < len(words) else None
        for row in rows:
            plays[row] = columns[index] if word else None
        when = (
            f"If {condition.text(opener, upper)}"
            if condition
            else "Otherwise"
            if rules
            else "Always"
        )
        share = sum(second.branches[row].weight for row in rows) / second.weight
        own = tuple(patterns[row] for row in rows)
        rules.append(RuleOfThumb(when, word, share, own, upper(word) if word else _ANY_WORD))
    return tuple(rules), plays


def _costs(
    rules_mean: float,
    risk: float,
    means: Sequence[float],
    perfect: float,
    opener: str,
    count: int,
    unruled: list[str],
) -> tuple[str, ...]:
    rules_mean, mean, perfect = (round(x, 2) for x in (rules_mean, means[-1], perfect))
    gap = rules_mean - perfect
    often = f", or one guess in {round(1 / gap)} games" if 0.005 < gap < 0.4 else ""
    cost = f"about {gap:.2f} guesses a game{often}" if gap > 0.005 else "almost nothing"
    said = [
        f"By these rules a game takes {rules_mean:.2f} guesses. The best play after {opener} takes "
        f"{perfect:.2f}, so keeping it simple costs {cost}."
    ]
    if risk >= 0.0005:
        said.append(f"They leave {odds(risk)} of losing.")
    if mean < rules_mean:
        also = f", among them {listed(unruled)}," if unruled else ""
        single = f" A table with one word takes {means[0]:.2f}." if count > 1 else ""
        words = f"{spelt_out(count)} word{'s' if count > 1 else ''}{also}"
        said.append(f"Looking up each pattern in a table with {words} takes {mean:.2f}.{single}")
    elif count > 1:
        said.append(f"With a single second word it would be {means[0]:.2f}.")
    return (*said, "If you can already see the answer, play that.")


def _basis(position: Position, is_exact: bool, is_proven: bool) -> str:
    answers = counted(len(position.candidate_ids), "answer")
    weighted = "all equally likely" if position.is_even else "the likelier ones counting more"
    is_sure = is_exact and not position.rules.hard
    figures = "The figures are exact" if is_sure else "The figures are estimates"
    choice = "No other choice of so many common words does better"
    return (
        f"{figures}, over {answers}, {weighted}, with the best play from the third guess on. "
        f"{choice if is_proven else 'The words are the best choice that was found'}."
    )


def _page(sheet: CheatSheet, position: Position) -> str:
    lookup = {x: position.lexicon.upper(one.word) for one in sheet.words for x in one.patterns}
    rules = [(rule.when, rule.play) for rule in sheet.rules]
    return sheet_page(
        sheet.title, sheet.opener, rules, lookup, (*sheet.costs, sheet.basis), position
    )
