"""One game for an agent, which may reply with any text."""

from dataclasses import dataclass, replace
from typing import Any

from wordbits.errors import IllegalGuessError, InputError, quoted
from wordbits.formats.replies import guess_in
from wordbits.game.knowledge import ignored_clues
from wordbits.game.letters import letters_of
from wordbits.game.patterns import COLOUR_NAMES, Pattern, pattern_of
from wordbits.game.phrases import counted
from wordbits.game.rules import breach
from wordbits.hosting import MOST_RETRIES, POLICIES
from wordbits.positions.boards import one_board
from wordbits.positions.given_words import possible_answer
from wordbits.positions.position import Position


@dataclass(frozen=True)
class Move:
    """What came of one reply."""

    text: str  # the reply, as it was given
    word: str | None  # these two are None if it was no legal guess
    pattern: Pattern | None
    illegal: str | None  # and this then says why
    ignored: tuple[str, ...]  # what the clues had already said against the word
    guesses_left: int
    solved: bool
    done: bool
    message: str  # all of that in a few sentences, to hand back to the player


class Episode:
    """A game that stops at a win or at the limit. `illegal` says what a reply costs if it is no
    legal guess: a "turn"; nothing, as the player may "retry"; or the game, which they "lose"."""

    def __init__(self, position: Position, answer: str, illegal: str = "turn") -> None:
        self._position, self._policy = check_start(position, illegal), illegal
        self._start = self._position
        self._answer = possible_answer(self._position, answer)
        self._left = self._position.guesses_left
        self._moves: list[Move] = []

    @property
    def answer(self) -> str:
        """The hidden word."""
        return self._answer

    @property
    def start(self) -> Position:
        """Where the game began."""
        return self._start

    @property
    def position(self) -> Position:
        """What the player knows. While the game is on, a wasted turn has lowered its limit."""
        return self._position

    @property
    def moves(self) -> tuple[Move, ...]:
        """One for each reply so far."""
        return tuple(self._moves)

    @property
    def guesses_left(self) -> int:
        """The turns that may still be played."""
        return self._left

    @property
    def solved(self) -> bool:
        """Whether the answer has been guessed."""
        return self._position.solved

    @property
    def done(self) -> bool:
        """Whether the game is won or lost."""
        return self.solved or not self._left

    @property
    def score(self) -> int:
        """The turns used so far. A lost game counts as one more than were allowed."""
        return self._start.guesses_left - self._left + (self.done and not self.solved)

    @property
    def record(self) -> dict[str, Any]:
        """The game as `grade` takes it, which is also one line of its file."""
        game: dict[str, Any] = {"answer": self._answer, "guesses": [x.text for x in self._moves]}
        if self._start.rules.hard:
            game["hard"] = True
        if self._policy != "turn":
            game["policy"] = self._policy
        return game

    def __repr__(self) -> str:
        state = "solved" if self.solved else "lost" if self.done else "in play"
        return f"<Episode {state}, {counted(len(self._moves), 'move')}>"

    def step(self, text: str) -> Move:
        """Play one turn, whatever the text. Only a game that is over raises an error."""
        if self.done:
            raise IllegalGuessError(f"the game is over: it was {'won' if self.solved else 'lost'}")
        text, before = "" if text is None else str(text), self._position
        try:
            word = self._guess(text)
        except InputError as error:
            self._pay_for_illegal_move()
            move = self._move(text, f"That reply is no legal guess: {error}.", illegal=str(error))
        else:
            pattern, lexicon = pattern_of(word, self._answer), before.lexicon
            self._position, self._left = before.after(word, pattern), self._left - 1
            tiles = zip(letters_of(lexicon.upper(word)), pattern, strict=True)
            colours = ", ".join(f"{letter} {COLOUR_NAMES[colour]}" for letter, colour in tiles)
            ignored = ignored_clues(word, before.clues, lexicon.upper, lexicon.noun)
            move = self._move(text, f"{lexicon.upper(word)}: {colours}.", word, pattern, ignored)
        self._moves.append(move)
        return move

    def _guess(self, text: str) -> str:
        lexicon, rules, clues = self._position.lexicon, self._position.rules, self._position.clues
        if (found := guess_in(text, lexicon.length)) is None:
            raise InputError(f"it is not one {lexicon.noun}, and has none in square brackets")
        word = lexicon.word(found)
        if not lexicon.accepts(word):  # its nearest words would be a hint
            raise InputError(f"{lexicon.upper(word)} is not an allowed {lexicon.noun}")
        word = self._answer if lexicon.counts_as(word, self._answer) else word
        if cause := breach(rules, word, clues, lexicon.upper):
            raise InputError(cause)
        return word

    def _pay_for_illegal_move(self) -> None:
        retries = sum(move.illegal is not None for move in self._moves)
        if self._policy == "turn":
            self._left -= 1
        elif self._policy == "lose" or retries >= MOST_RETRIES:
            self._left = 0
        if self._left:
            self._position = with_guesses_left(self._position, self._left)

    def _move(
        self,
        text: str,
        said: str,
        word: str | None = None,
        pattern: Pattern | None = None,
        ignored: tuple[str, ...] = (),
        illegal: str | None = None,
    ) -> Move:
        if self.solved:
            ending = f"Solved in {self.score}."
        elif self.done:
            ending = (
                f"The game is lost. The answer was {self._position.lexicon.upper(self._answer)}."
            )
        else:
            ending = f"{counted(self._left, 'guess', 'guesses')} left."
        state = self._left, self.solved, self.done
        return Move(text, word, pattern, illegal, ignored, *state, f"{said} {ending}")


def with_guesses_left(position: Position, left: int) -> Position:
    """A wasted turn gives no clue, so it lowers the limit instead."""
    return replace(position, rules=replace(position.rules, limit=len(position.clues) + left))


def check_start(position: Position, illegal: str) -> Position:
    """The position, if an episode can start from it under that policy."""
    position = one_board(position)
    if illegal not in POLICIES:
        raise InputError(
            f"illegal must be one of {', '.join(POLICIES)}, not {quoted(str(illegal))}"
        )
    if position.rules.adversary:
        raise InputError("an episode needs a fixed answer, and the adversary has none")
    if position.solved or not position.guesses_left:
        raise InputError("the game is already over; there is nothing to play")
    return position
