"""One record for each question. The parser, the HTTP schema and the site's build all read it.

This module and the records import nothing heavy, so that --help is instant.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from wordbits.errors import InputError, OptionError
from wordbits.questions.kinds import Kind

MOST_BYTES, MOST_BYTES_WITH_A_CHAT = 256 * 1024, 129 << 20


class Option(NamedTuple):
    """Something that a user can choose. One with no `help` is not offered in the terminal."""

    name: str  # of the function's parameter, or of the settings' field
    kind: Kind
    help: str = ""
    default: Any = None
    nargs: str | None = None  # makes it positional: "*" any number, "?" one or none, "" one
    flag: str = ""  # these two where they are not made from the name
    key: str = ""
    required: bool = False  # of a web client
    repeats: bool = False  # whether giving the flag again adds to it
    conflicts: tuple[str, ...] = ()  # the names of those that it cannot go with
    applies: Callable[[Any], object] = lambda _: True  # whether it bears on a service.Request

    @property
    def json_key(self) -> str:
        return self.key or self.name

    @property
    def flag_name(self) -> str:
        return self.flag or "--" + self.name.replace("_", "-")


class Question(NamedTuple):
    """A command if it has an `example`, and a route if it has a `sample`."""

    name: str
    summary: str
    function: str  # "module:name". It takes the game, the engine, and each argument by name
    settings: tuple[Option, ...] = ()  # those of the game and the engine that bear on it
    arguments: tuple[Option, ...] = ()
    display: tuple[Option, ...] = ()  # for the terminal: files to write, or the view's parameters
    example: str | None = None  # what follows the command's name
    sample: Mapping[str, object] | None = None  # a quick request, for the site's build and tests
    prior: str | Callable[[Mapping[str, Any]], str] = "editor"  # by default, from the arguments
    web_defaults: Mapping[str, object] = {}
    most_bytes: int = MOST_BYTES  # of an HTTP body
    takes_chat: bool = False  # and then a body that has one may be far larger
    is_hosted: bool = False  # so that it draws an answer
    is_quick: bool = False  # so that it waits behind no search

    @property
    def options(self) -> dict[str, Option]:
        """Those that bear on it, by key."""
        return {one.json_key: one for one in (*self.arguments, *self.display, *self.settings)}


def only_if(condition: Callable[[Any], object], *options: Option) -> tuple[Option, ...]:
    """The options, as ones that bear only on a request that meets the condition."""

    def narrowed(option: Option) -> Option:
        return option._replace(applies=lambda asked: condition(asked) and option.applies(asked))

    return tuple(map(narrowed, options))


def read_values(options: Iterable[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """The value of each option by its name: what was given under its key, or else its default."""
    values = {}
    for option in options:
        value = given.get(option.json_key)
        try:
            values[option.name] = option.default if value is None else option.kind.read(value)
        except InputError as error:
            raise OptionError(option.json_key, str(error)) from None
    return values
