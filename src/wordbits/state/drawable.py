"""What a notebook asks of a value. The answers come from a higher layer, loaded on first use."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any


class Drawable:
    def __repr__(self) -> str:
        return f"<{type(self).__name__} {import_module('wordbits.notebook.gists').gist(self)}>"

    def _repr_html_(self) -> str:
        return str(import_module("wordbits.notebook.drawings").drawing(self))


class Tabular(Drawable):
    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Its rows, as `pandas.DataFrame` takes them."""
        yield from import_module("wordbits.notebook.tables").rows(self)
