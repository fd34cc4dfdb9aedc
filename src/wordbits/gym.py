"""Offers Wordle to Gymnasium. Importing this registers `wordbits/Wordle-v0`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordbits.errors import InputError
from wordbits.hosting.episode import Episode, Move, check_start
from wordbits.positions.position import Position
from wordbits.questions.settings import start

try:
    import gymnasium
    from gymnasium import spaces
except ImportError as error:
    raise ImportError("wordbits.gym needs the 'gym' extra: pip install gymnasium") from error


class WordleEnv(gymnasium.Env[Any, Any]):
    """An `Episode` with an answer that is drawn from the position's prior.

    An action is a word's index in `words`, or any text. An observation has a row for each turn, of
    `letters` (1 for the first of the alphabet) and `colours` (1 grey, 2 yellow, 3 green), with 0
    where nothing is known. With `text`, the spaces are of text instead. A game's rewards add up to
    minus its score. Without a `position`, the `options` are those of `wordbits.start`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        position: Position | None = None,
        illegal: str = "turn",
        text: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if position is not None and options:
            raise InputError(f"give a position or {', '.join(options)}, not both")
        options.setdefault("prior", "answers")
        position = position or start(**options)
        self.start, self.render_mode = check_start(position, illegal), render_mode
        self.words, self._illegal, self._is_text = position.lexicon.words, illegal, text
        self._episode: Episode | None = None
        lexicon, rows = position.lexicon, position.rules.max_guesses
        if text:
            self.action_space = _AnyText(lexicon.length, charset=lexicon.alphabet)
            self.observation_space = _AnyText(lexicon.length, charset=lexicon.alphabet)
        else:
            shape = (rows, lexicon.length)
            self.action_space = spaces.Discrete(len(self.words))
            self.observation_space = spaces.Dict(
                letters=spaces.MultiDiscrete(np.full(shape, len(lexicon.signs) + 1)),
                colours=spaces.MultiDiscrete(np.full(shape, 4)),
                guesses_left=spaces.Discrete(rows + 1),
            )

    @property
    def episode(self) -> Episode:
        """The game in hand. Its `record` is what `wordbits.grade` takes."""
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._episode

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start a game. The option "answer" chooses its word."""
        super().reset(seed=seed)
        drawn = self.np_random.choice(self.start.candidate_ids, p=self.start.probabilities)
        answer = (options or {}).get("answer") or self.words[drawn]
        self._episode = Episode(self.start, answer, self._illegal)
        return self._observation(None), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Play a turn. The info has the `message`, and says if the move was `illegal`."""
        episode, before = self.episode, self.episode.score
        if not isinstance(action, str | None):
            if not 0 <= action < len(self.words):
                raise InputError(f"an action is text, or 0 to {len(self.words) - 1}, not {action}")
            action = self.words[int(action)]
        move = episode.step(action)
        info = {"message": move.message, "illegal": bool(move.illegal), "solved": move.solved}
        return self._observation(move), float(before - episode.score), move.done, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """For each of `words`, 1 if it may be played now. In hard mode, many may not."""
        mask = np.zeros(len(self.words), dtype=np.int8)
        mask[self.episode.position.legal_ids] = 1
        return mask

    def render(self) -> Any:
        """The messages so far, one a line."""
        return "\n".join(x.message for x in self.episode.moves) if self.render_mode else None

    def _observation(self, move: Move | None) -> Any:
        position, lexicon = self.episode.position, self.start.lexicon
        if self._is_text:
            return move.message if move else _invitation(position)
        letters, colours = np.zeros((2, self.start.rules.max_guesses, lexicon.length), np.int64)
        for row, clue in enumerate(position.clues):
            codes = lexicon.encode([clue.word])[0].astype(np.int64) + 1
            letters[row] = np.where(codes <= len(lexicon.signs), codes, 0)
            colours[row] = [int(colour) + 1 for colour in clue.pattern]
        left = np.int64(self.episode.guesses_left)
        return {"letters": letters, "colours": colours, "guesses_left": left}


class _AnyText(spaces.Text):
    """Replies and messages may be any text. The length and the letters are only for sampling."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


def _invitation(position: Position) -> str:
    lexicon, clues = position.lexicon, " ".join(map(str, position.clues))
    given = "".join(letter or "_" for letter in lexicon.known)
    sentences = (
        f"Guess the hidden {lexicon.noun} of {lexicon.length} tiles.",
        "Green is in the right place, yellow is elsewhere in it, and grey is not in it.",
        f"The game is in {position.rules.mode} mode: use every clue."
        if position.rules.hard
        else "",
        f"Every guess must fit {lexicon.upper(given)}." if given else "",
        f"The clues so far (0 grey, 1 yellow, 2 green) are {clues}." if clues else "",
        f"You have {position.guesses_left} guesses. Put each in square brackets.",
    )
    return " ".join(filter(None, sentences))


gymnasium.register("wordbits/Wordle-v0", entry_point="wordbits.gym:WordleEnv")
