"""Remake the bundled openings: python scripts/make_openings.py SECONDS [LEXICON:PRIOR:POOL:MODE...]

Each comes from a long run of the `optimal` strategy, as `wordbits suggest --time SECONDS` makes it.
A run ends early once its list is proven.
"""

import json
import sys
import time
from dataclasses import asdict

import wordbits
from wordbits.strategies.openings import BOOK, book_key

LISTED = 20
OPENINGS = [
    f"{lists}:{mode}"
    for lists in (
        "original:answers:all",
        "nyt:answers:all",
        "nyt:daily:all",
        "nyt:daily:familiar",
        "nyt:editor:all",
        "nyt:editor:familiar",
    )
    for mode in ("normal", "hard")
]


def main(seconds: str, *openings: str) -> None:
    for opening in openings or OPENINGS:
        lexicon, prior, pool, mode = opening.split(":")
        position = wordbits.start(lexicon=lexicon, prior=prior, pool=pool, hard=mode == "hard")
        began = time.monotonic()
        choices = wordbits.Optimal(seconds=float(seconds)).rank(position, LISTED)
        # The other priors give no proof, and their figures are computed on demand.
        entries = (
            [{"word": c.word} for c in choices[:10]]
            if prior != "answers"
            else list(map(asdict, choices))
        )
        book = json.loads(BOOK.read_text()) | {book_key(position): entries}
        BOOK.write_text(one_choice_a_line(book))
        print(f"{opening}: {choices[0]} in {time.monotonic() - began:.0f} s", flush=True)


def one_choice_a_line(book: dict[str, object]) -> str:
    text = json.dumps(book, sort_keys=True)
    return text.replace("[{", "[\n{").replace("}, {", "},\n{").replace("], ", "\n],\n") + "\n"


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
