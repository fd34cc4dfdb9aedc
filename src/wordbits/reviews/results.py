"""A review, and how it is shown: the verdict, a line for each turn, and the detail on request."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wordbits.benches.solve import Step
from wordbits.display.blocks import Note, Strong, Table, Tiles, Tip, View
from wordbits.display.results import Drawable, flat_rows, internal
from wordbits.formats.shares import score_line, squares
from wordbits.game.help import WORD_GIVEN
from wordbits.game.letters import Upper
from wordbits.game.patterns import Pattern
from wordbits.game.phrases import counted
from wordbits.positions.remarks import SYNC_ADVICE
from wordbits.reviews.appraisal import Outcome
from wordbits.reviews.crowd import Crowd
from wordbits.reviews.scale import NEGLIGIBLE, Account
from wordbits.words.lexicon import MASK

_NO_ACCOUNT = Account(0, 0, 0, 0)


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
                f"{x.candidates:,}" if n < len(self.engine) else "",
            )
            for n, x in enumerate(self.engine, 1)
        ]
        yield from ("", Table(["", "the engine", ">words that fit"], rows)) if detail else ()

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
    choice_cost: float = 0  # on the players' scale, like the next; never below zero
    luck_cost: float = 0  # below zero is good
    hint: int = 0  # the level of help that was taken
    hint_cost: float = 0  # below zero, where a letter from a hint ruled words out
    mark: str = ""  # what stands beside the row
    details: tuple[str, ...] = ()  # the sentences that follow the comment
    everyday_cost: float = 0  # what the `everyday` word would have saved

    def facts(self, upper: Upper) -> Iterator[str]:
        yield effects(
            self.choice_cost, self.luck_cost, self.hint == WORD_GIVEN and not self.choice_cost
        )
        if self.hint_cost <= -NEGLIGIBLE:
            yield f"A letter from a hint saved {-self.hint_cost:.2f}."
        if (
            self.choice_cost
            and self.best not in (self.word, self.everyday)
            and MASK not in self.best
        ):
            yield f"The engine would have played {upper(self.best)}."
        if not self.pattern.is_win:
            rare = self.candidates_after - self.likely_after
            left = counted(self.likely_after, "likely answer" if rare else "answer")
            left += f" (and {counted(rare, 'unlikely word')})" if rare else ""
            words = f": {', '.join(map(upper, self.likely))}" if self.likely else ""
            yield f"{upper(self.word)} left {left}{words}."

    def notes(self, upper: Upper) -> Iterator[str]:
        yield from (self.comment, *self.details)
        if not self.pattern.is_win:
            yield f"It gave {self.bits_received:.1f} bits, for {self.bits_expected:.1f} expected."


def effects(choice: float, luck: float, is_given: bool = False) -> str:
    """What one turn's choice and colours did."""
    colours = f"{'cost' if luck > 0 else 'saved'} {abs(luck):.2f}"
    if abs(luck) < NEGLIGIBLE:
        colours = "changed nothing"
    elif not choice:
        colours += " guesses"
    if is_given:
        return f"Luck {colours}."
    cost = f"{choice:.2f} guesses" if choice else "nothing"
    return f"The choice cost {cost}, and luck {colours}."


@dataclass(frozen=True, repr=False)
class Review(AnyReview):
    """In the engine's cost, len(turns) + still_to_go = par + guesses_lost - guesses_gained."""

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
    difficulty: str = ""  # how typical players do, in a line
    account: Account = _NO_ACCOUNT  # on the players' scale, as all the sentences are
    crowd: Crowd | None = None
    scores: str = ""  # the skill and the luck, in a line
    lessons: tuple[str, ...] = ()  # the comments that matter most
    risk: str = ""  # on the choice that added most to the chance of losing, if that matters
    tip: str = ""  # on guesses that had been answers before, where the grades ignore that
    missing_days: int = 0  # of the history, if the grades rest on it and they are many
    day_doubt: str = ""  # why the game may not be of its day, and which source says so
    first_turn: int = internal(1)  # later, for a game that began from some clues
    own_summary: str = internal("")  # the summary in the first person

    def gist(self) -> str:
        return f"{self.answer} in {len(self.turns)}: skill {self.skill}, luck {self.luck}"

    def turn_by_turn(self, upper: Upper, detail: bool) -> View:
        turns = list(enumerate(self.turns, self.first_turn))
        yield from (Table([""] * 3, [(n, Tiles(x.word, x.pattern), x.mark) for n, x in turns]), "")
        if not self.solved:
            yield f"The answer was {upper(self.answer)}."
        if detail:
            yield from (Table(["", ""], [(n, " ".join(x.notes(upper))) for n, x in turns]), "")
        said = (*(() if detail else self.lessons), self.risk, self.tip)
        if said := tuple(filter(None, (*said, *(turn.by_objective for turn in self.turns)))):
            yield from (*said, "")
        yield from (*filter(None, (self.scores, self.difficulty)), "")
        yield Note(f"{self.basis} The figures are {'exact' if self.proven else 'estimates'}.")
        if self.missing_days:
            yield Tip(f"{SYNC_ADVICE}.")
        if not detail:
            yield Tip("--detail explains every turn.")

    def spoiler_free(self, high_contrast: bool = False) -> str:
        """The review for sharing: no word and no letter of the game."""
        rows = (f"{squares(x.pattern, high_contrast)} {x.mark}" for x in self.turns)
        title = score_line(len(self.turns), self.solved, self.max_guesses, self.hard)
        if not self.solved and self.first_turn + len(self.turns) <= self.max_guesses:
            title = "wordbits, not finished"
        title += " with hints" if any(turn.hint for turn in self.turns) else ""
        ending = self.own_summary + ("" if self.proven else " (Estimated.)")
        return "\n".join([f"{title}, skill {self.skill}, luck {self.luck}", "", *rows, "", ending])
