"""A review, and how it is shown: the verdict, a line for each turn, and the detail on request."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordbits.benches.solve import Step
from wordbits.display.blocks import Note, Strong, Table, Tiles, Tip, View
from wordbits.display.results import Drawable, flat_rows
from wordbits.formats.shares import score_line, squares
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import words_left
from wordbits.reviews.appraisal import Outcome
from wordbits.reviews.commentary import NEGLIGIBLE, summary

_WORTH_A_REMARK = 0.1  # guesses
FIGURES_KEY = "Figures are guesses added (+) or saved (-)"


class AnyReview(Drawable):
    """What the reviews of all kinds of game share. Their rows are the `turns`."""

    verdict: str
    summary: str
    turns: tuple[Any, ...]
    engine: tuple[Step, ...]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return flat_rows(self.turns)

    def turn_by_turn(self, upper: Upper, detail: bool) -> View:
        """The part of the view that follows the summary."""
        raise NotImplementedError

    def view(self, upper: Upper, detail: bool = False) -> View:
        yield from (Strong(self.verdict), self.summary, "", *self.turn_by_turn(upper, detail))
        rows = [
            (
                n,
                upper(x.word) if "," in x.pattern else Tiles(x.word, x.pattern),
                f"{x.candidates:,}",
            )
            for n, x in enumerate(self.engine, 1)
        ]
        yield from ("", Table(["", "the engine", ">left"], rows)) if detail else ()

    def drawing(self, upper: Upper) -> View:
        return self.view(upper, detail=True)


@dataclass(frozen=True)
class Turn:
    """A guess, with the grades of its choice and of its colours."""

    word: str
    pattern: Pattern
    candidates_before: int
    candidates_after: int
    remaining: tuple[str, ...]  # the candidates after, likeliest first, if they are few
    bits_expected: float
    bits_received: float
    best: str
    guesses_lost: float  # by choosing this word and not the best
    guesses_gained: float  # by getting these colours and not average ones
    skill: int
    luck: int
    proven: bool  # false where the two numbers are estimates
    ignored: tuple[str, ...]  # what the clues had said against this word
    comment: str
    verdict: str  # on the choice, in a word or two
    fortune: str  # "lucky", "unlucky" or nothing
    everyday: str | None  # the best everyday word, where that was better
    likely_before: int
    likely_after: int
    likely: tuple[str, ...]  # those words, if they are few
    by_choice: Outcome  # what the choice added to the guesses and to the chance of losing
    by_luck: Outcome  # and what the colours did; below zero is good
    by_objective: str = ""  # under `worst` or `within:K`: what the guess did for that

    def notes(self, upper: Upper) -> Iterator[str]:
        yield self.comment
        if self.ignored and self.everyday:
            yield f"It set aside what was known: {', '.join(self.ignored[:3])}."
        if self.best not in (self.word, self.everyday):
            yield f"The engine's best was {upper(self.best)}."
        if not self.pattern.is_win:
            listed = f": {' '.join(map(upper, self.likely))}" if self.likely else ""
            yield f"It gave {self.bits_received:.1f} bits, for {self.bits_expected:.1f} expected,"
            yield f"and left {words_left(self.likely_after, self.candidates_after)}{listed}."


@dataclass(frozen=True, repr=False)
class Review(AnyReview):
    """len(turns) + still_to_go = par + guesses_lost - guesses_gained."""

    answer: str
    solved: bool
    hard: bool
    max_guesses: int
    par: float
    guesses_lost: float
    guesses_gained: float
    still_to_go: float  # after an unsolved game; includes the penalty if it was lost
    skill: int
    luck: int
    proven: bool
    summary: str
    turns: tuple[Turn, ...]
    engine: tuple[Step, ...]  # the engine's own game
    remarks: tuple[str, ...]
    verdict: str
    basis: str  # names the next two
    prior: str
    day: str | None
    expected: Outcome  # par, as guesses and the chance of losing
    by_choice: Outcome
    by_luck: Outcome
    text: str  # for sharing: no word and no letter of the game
    answer_day: str | None = None  # another day that had this answer, which may be the one meant
    difficulty: str = ""  # how hard the answer is, in a line

    def gist(self) -> str:
        return f"{self.answer} in {len(self.turns)}: skill {self.skill}, luck {self.luck}"

    def turn_by_turn(self, upper: Upper, detail: bool) -> View:
        rows, turns = [], list(enumerate(self.turns, 1))
        for n, x in turns:
            cells = grade_cells(x.verdict, x.fortune, x.by_choice, x.by_luck, x.proven)
            rows.append((n, Tiles(x.word, x.pattern), *cells, upper(x.everyday or "")))
        yield from (Table(["", "", "", ">choice", ">luck", "better"], rows), "")
        costly = [x for x in self.turns if x.everyday and x.guesses_lost >= _WORTH_A_REMARK]
        if detail:
            yield from (Table(["", ""], [(n, " ".join(x.notes(upper))) for n, x in turns]), "")
        elif costly:
            yield max(costly, key=lambda turn: turn.guesses_lost).comment
        yield from filter(None, (turn.by_objective for turn in self.turns))
        if not self.solved:
            yield f"The answer was {upper(self.answer)}."
        yield from (self.difficulty, f"Skill {self.skill}, luck {self.luck}, each of 99.", "")
        risks = (abs(x.risk) for turn in self.turns for x in (turn.by_choice, turn.by_luck))
        key = FIGURES_KEY + ("; % is the chance of losing" if max(risks) >= NEGLIGIBLE else "")
        yield from (
            Note(f"{key}." if self.proven else f"{key}; ~ marks an estimate."),
            Note(self.basis),
        )
        if not detail:
            yield Tip("--detail explains every turn.")

    def spoiler_free(self, high_contrast: bool = False) -> str:
        """The review for sharing: no word and no letter of the game."""
        rows = (
            f"{squares(x.pattern, high_contrast)} skill {x.skill}, luck {x.luck}"
            for x in self.turns
        )
        title = score_line(len(self.turns), self.solved, self.max_guesses, self.hard)
        ending = summary(self.expected, self.by_choice, self.by_luck, "My")
        ending += "" if self.proven else " (Estimated.)"
        return "\n".join([f"{title}, skill {self.skill}, luck {self.luck}", "", *rows, "", ending])


def grade_cells(
    verdict: str, fortune: str, by_choice: Outcome, by_luck: Outcome, proven: bool
) -> Iterator[str]:
    """A turn's verdict, and what its choice and its luck changed."""
    yield f"{verdict}, {fortune}" if fortune else verdict
    for change in (by_choice, by_luck):
        risk = f" {change.risk:+.0%}" if abs(change.risk) >= NEGLIGIBLE else ""
        guesses = f"{change.guesses:+.2f}" if abs(change.guesses) >= NEGLIGIBLE else "0.00"
        yield f"{'' if proven else '~'}{guesses}{risk}"
