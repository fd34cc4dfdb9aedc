"""The one service under every front end: a question's name and a plain dict in, a result out.

It needs no web framework, no terminal and no thread, and loads only what a question uses.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from wordbits import benches, hints, history, hosting, journal, judging, lesson, proofs, reviews
from wordbits.errors import InputError, quoted
from wordbits.questions import options
from wordbits.questions.record import Option, Question, read_values

_FEATURES = (hints, reviews, journal, hosting, benches, judging, proofs, history, lesson)
QUESTIONS: dict[str, Question] = {one.name: one for x in _FEATURES for one in x.QUESTIONS}

# The page sends its settings with every question, so all take these, if only to ignore them.
COMMON = (*options.GAME, *options.KNOWN, *options.ENGINE)


def options_of(question: Question) -> dict[str, Option]:
    """All that a question takes, by key."""
    return {option.json_key: option for option in COMMON} | question.options


def function_of(question: Question) -> Callable[..., Any]:
    """Loads it. tests/test_source.py counts this as an import."""
    module, _, name = question.function.partition(":")
    return getattr(import_module(f"wordbits.{module}"), name)  # type: ignore[no-any-return]


class Request:
    """A question with its values read: the game, the engine, its own arguments, and the display."""

    def __init__(self, question: Question, given: Mapping[str, object]) -> None:
        from wordbits.questions.settings import EngineSettings, settings_of
        from wordbits.questions.variants import with_variant

        self.question, self.given = question, {k: v for k, v in given.items() if v is not None}
        _check(question, self.given)
        self.arguments = read_values(question.arguments, given)
        self.display = read_values(question.display, given)
        prior = question.prior if isinstance(question.prior, str) else question.prior(given)
        self.game = settings_of(
            with_variant(given, options_of(question), question.is_hosted), prior
        )
        self.engine = EngineSettings(**read_values(options.ENGINE, given))

    def answer(self) -> Any:
        """The result: a frozen dataclass, which every front end can show."""
        return function_of(self.question)(self.game, self.engine, **self.arguments)


def question_named(name: str) -> Question:
    """Its record."""
    if name not in QUESTIONS:
        raise InputError(f"there is no route {quoted(name)}; choose {', '.join(QUESTIONS)}")
    return QUESTIONS[name]


def ask(name: str, given: Mapping[str, object]) -> Any:
    """Answer the question of that name."""
    return Request(question_named(name), given).answer()


def _check(question: Question, given: Mapping[str, object]) -> None:
    taken = options_of(question)
    chosen = {key for key, value in given.items() if (key, str(value)) != ("boards", "1")}
    for key in sorted(chosen):
        if key == "boards" and key not in taken:
            raise InputError(f"{question.name} is for one board")
        if key not in taken:
            raise InputError(f"there is no option {quoted(key)}")
        if others := sorted(chosen.intersection(taken[key].conflicts)):
            raise InputError(
                f"choose one of {taken[key].flag_name} and {taken[others[0]].flag_name}"
            )
