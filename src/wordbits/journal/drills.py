"""A player's own costly positions, to be played again and graded at once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from wordbits.display.blocks import Note, Strong, Tiles, View
from wordbits.errors import InputError
from wordbits.formats.journals import Entry, Mistake
from wordbits.formats.stored_journals import open_journal
from wordbits.game.clues import Clue
from wordbits.game.letters import Upper
from wordbits.game.phrases import counted, ordinal
from wordbits.journal import schedule
from wordbits.journal.coach import clues_before, gain, position_of
from wordbits.journal.grading import graded_journal, usual_settings
from wordbits.journal.schedule import Schedule
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.reviews import commentary
from wordbits.reviews.appraisal import appraise
from wordbits.reviews.scale import FAIR, NOTABLE
from wordbits.strategies.optimal import Optimal

_GRADED_FIRST = 20  # games of an import: enough to begin with, and no long wait
_MOST_NAMED = 24  # likely words
_LEAST_SAVING = (NOTABLE + FAIR) / 2  # so that the player's old word is clearly a miss
# Games up to a point where many people go wrong, each ending with its answer: traps of look-alikes,
# then second guesses and small endings, in turn.
_TYPICAL = (
    "slate batch watch",
    "crane moist",
    "crane light might",
    "adieu stone",
    "slate round pound",
    "slate dolly folly",
    "crane shape shake",
    "raise cloth",
    "crane batty fatty",
    "audio stern",
    "slate rover power",
    "crane taste waste",
)


@dataclass(frozen=True)
class Card:
    """A position to play."""

    key: str
    clues: tuple[Clue, ...]
    hard: bool
    lexicon: str
    date: str | None  # of the player's game; None for a typical position
    origin: str
    question: str
    likely: tuple[str, ...]  # the likeliest words, for a player who asks
    likely_count: int

    def view(self, upper: Upper) -> View:
        yield from (Note(self.origin), *(Tiles(x.word, x.pattern) for x in self.clues))
        yield self.question


@dataclass(frozen=True)
class Marking:
    """How good a guess was."""

    word: str
    right: bool  # whether no everyday word is clearly better
    cost: float  # guesses, against the best everyday word
    better: str | None
    verdict: str
    sentences: tuple[str, ...]

    def view(self, upper: Upper) -> View:
        yield from (Strong(self.verdict), *self.sentences)


@dataclass(frozen=True)
class Drill:
    """The marking of a guess, if one was given, and the position to play next."""

    marking: Marking | None
    card: Card | None
    waiting: int  # the positions that are new or due
    message: str  # why there is no card
    ungraded: int  # for a client, as in `coach`
    remarks: tuple[str, ...]
    client_journal: str | None = field(metadata={"json": "kept"})
    client_progress: str | None = field(metadata={"json": "kept_drills"})  # if it changed


class _Source(NamedTuple):
    entry: Entry
    mistake: Mistake
    is_own: bool


def respond(
    game: GameSettings,
    _: EngineSettings,
    card: str | None,
    guess: str | None,
    client_journal: str | None,
    client_progress: str | None,
) -> Drill:
    """A `guess` answers the `card` with that key."""

    def latest(games: list[Entry]) -> list[Entry]:
        return [] if guess else [entry for entry in games if entry.has_words][-_GRADED_FIRST:]

    games, entries, remarks, kept = graded_journal(game, client_journal, latest)
    deck, usual, marking = (
        _deck(games, game),
        usual_settings(game),
        None,
    )
    if guess is not None:
        if card not in deck:
            raise InputError("that position is no longer in your journal")
        marking = _marked(deck[card], guess, usual)
    notes = {schedule.NOTE: client_progress}
    text = None if client_journal is None else ""  # only the notes are wanted here
    with open_journal(text, notes, write=bool(marking)) as journal:
        plan = Schedule(journal.notes.get(schedule.NOTE), date.today())
        if marking and card:
            wait = plan.record(card, marking.right)
            when = "soon" if not wait else "tomorrow" if wait == 1 else f"in {wait} days"
            marking = replace(
                marking, sentences=(*marking.sentences, f"This position comes back {when}.")
            )
            journal.notes[schedule.NOTE] = plan.text
    waiting = plan.waiting(list(deck))
    shown = _card(waiting[0], deck[waiting[0]], plan, usual) if waiting else None
    message = (
        "" if waiting else f"That is all for today. More come back on {plan.next_due(list(deck))}."
    )
    progress = plan.text if marking and client_journal is not None else None
    ungraded = sum(entry.lacks_grades for entry in entries)
    return Drill(marking, shown, len(waiting), message, ungraded, remarks, kept, progress)


def _deck(entries: Sequence[Entry], game: GameSettings) -> dict[str, _Source]:
    """By key: the player's own, with the habits taking turns and the costliest first; then typical
    ones. A first guess is no position to practise."""
    own = [
        _Source(entry, one, True)
        for entry in reversed(entries)
        for one in entry.mistakes
        if one.turn > 1 and one.saving >= _LEAST_SAVING and not entry.lacks_grades
    ]
    seen, turns = Counter[str](), []
    for source in sorted(own, key=lambda one: -one.mistake.saving):
        seen[source.mistake.habit] += 1
        turns.append((seen[source.mistake.habit], source))
    sources = [source for _, source in sorted(turns, key=lambda pair: pair[0])]
    for words in map(str.split, _TYPICAL):
        entry = Entry(str(date.today()), words[-1], tuple(words), lexicon=game.word_list.name)
        sources.append(_Source(entry, Mistake(len(words), "", "", 0), False))
    deck: dict[str, _Source] = {}
    for source in sources:
        clues = clues_before(source.entry, source.mistake)
        deck.setdefault(" ".join([*clues, "hard"] if source.entry.hard else clues), source)
    return deck


def _card(key: str, source: _Source, plan: Schedule, usual: GameSettings) -> Card:
    entry, mistake, is_own = source
    position = position_of(entry, mistake, usual)
    origin = f"From your game of {entry.date}" if is_own else "A typical position"
    origin += ", in hard mode." if entry.hard else "."
    origin += " You missed it last time." if plan.was_missed(key) else ""
    count = len(position.likely_ids)
    turn = "last" if position.guesses_left == 1 else ordinal(mistake.turn)
    question = (
        f"{counted(count, 'likely word fits', 'likely words fit')}. What is your {turn} guess?"
    )
    likely = tuple(one.word for one in position.named(min(count, _MOST_NAMED)))
    day = entry.date if is_own else None
    return Card(
        key, position.clues, entry.hard, position.lexicon.name, day, origin, question, likely, count
    )


def _marked(source: _Source, guess: str, usual: GameSettings) -> Marking:
    position: Position = position_of(source.entry, source.mistake, usual)
    word = position.legal_guess(position.lexicon.allowed_word(guess))
    appraisal = appraise(position, word, Optimal())
    cost, name = appraisal.everyday_cost, word.upper()
    better = position.lexicon.masked(appraisal.everyday.word) if cost else None
    if not better:
        verdict = f"Right. {name} is as good as any common word."
    elif cost < NOTABLE:
        verdict = f"Right. {name} is nearly as good as {better.upper()}."
    else:
        verdict = f"Not quite. {gain(position, better, cost)}"
    said = (
        [commentary.comment(position, appraisal, won=False)]
        if not better or cost >= NOTABLE
        else []
    )
    if source.is_own:
        then = source.entry.guesses[source.mistake.turn - 1]
        said.append(f"In your game you played {then.upper()}{' too' if then == word else ''}.")
    return Marking(word, cost < NOTABLE, cost, better, verdict, tuple(said))
