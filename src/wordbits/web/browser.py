"""The service for the static site's worker: a question as JSON in, an answer as JSON out."""

import json
import warnings
from datetime import date
from functools import cache
from typing import Any

from wordbits import service
from wordbits.display.results import as_json, error_json
from wordbits.engine.backend import threads
from wordbits.errors import WordbitsError
from wordbits.priors.history import History, bundled_history
from wordbits.store import files
from wordbits.web.defaults import with_defaults

SITE_FILE = "site.json"  # in the data folder: the site's default settings and its history
_TOO_LITTLE_MEMORY = "this device has too little memory free for that; closing other tabs may help"


@cache
def _defaults() -> dict[str, Any]:
    site = json.loads((files.folder("data") / SITE_FILE).read_text())
    dated = {date.fromisoformat(day): word for day, word in site["history"].items()}
    return dict(site["settings"], history=bundled_history() | History(dated))


def answer(route: str, question: str) -> str:
    """A `value`, or an `error`."""
    try:
        with threads(1), warnings.catch_warnings(action="ignore"):
            result = service.ask(route, with_defaults(route, json.loads(question), _defaults()))
        return json.dumps({"value": as_json(result)})
    except WordbitsError as error:
        return json.dumps({"error": error_json(error)})
    except ModuleNotFoundError as error:
        if error.name != "regex":
            raise
        return json.dumps({"error": {"error": "this site has no words with such signs"}})
    except MemoryError:
        return json.dumps({"error": {"error": _TOO_LITTLE_MEMORY}})
