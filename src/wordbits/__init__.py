"""A Wordle engine built on information theory. _api.py lists the public names."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordbits._api import *  # noqa: F403

__version__ = "0.1.0"

if not TYPE_CHECKING:
    # The API loads on first use, so that a command imports only what it needs.
    def __getattr__(name: str) -> object:
        # `from wordbits import progress` asks here before it looks for the module.
        if find_spec(f"wordbits.{name}") is None:
            api = import_module("wordbits._api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'wordbits' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*import_module("wordbits._api").__all__, "__version__"]
