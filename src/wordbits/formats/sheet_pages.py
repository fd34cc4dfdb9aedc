"""A cheat sheet as one self-contained page, which fits on A4 and on Letter."""

from collections.abc import Mapping, Sequence
from html import escape

from wordbits.formats.pages import document, tiles
from wordbits.game.letters import as_written
from wordbits.game.patterns import Pattern
from wordbits.positions.position import Position

_COLUMNS, _LINES = 5, 42  # of patterns, on a page with no rules
HEADING = "To remember: go by the first rule that fits"
_BODY = """<h2>{heading}</h2>
<ol>{rules}</ol>
<h2>To look up: the best of these words for your colours</h2>
<p class="soft">{key}</p>
<main style="--columns:{columns}">{lookup}</main>
<p class="soft">{notes}</p>"""


def sheet_page(
    title: str,
    opener: str,
    rules: Sequence[tuple[str, str]],
    lookup: Mapping[str, str],
    notes: Sequence[str],
    position: Position,
) -> str:
    """Each rule is a condition and a word, and `lookup` has a word for each pattern. Where
    those are too many for one page, the rarest are left to the rules."""
    parts = position.partition(opener)
    columns = _COLUMNS if position.lexicon.length <= 5 else 3 if position.lexicon.length <= 8 else 2
    room = columns * (_LINES - 4 * len(rules) // 3)
    shown = sorted(sorted(lookup, key=lambda pattern: -parts[Pattern(pattern)].weight)[:room])
    key = "Green tiles are square, and yellow ones round."
    key += " A word in italics is the only listed answer that fits, so play that."
    key += " For any other colours, go by the rules." if len(shown) < len(parts) - 1 else ""

    def text(plain: str) -> str:
        return escape(as_written(plain))

    def line(pattern: str) -> str:
        lexicon, left = position.lexicon, parts[Pattern(pattern)].candidates
        word = f"<b>{text(lookup[pattern])}</b>"
        if len(left) == 1 and not lexicon.is_blocked(left[0]):
            word = f"<em>{text(lexicon.upper(left[0]))}</em>"
        return f"<p>{tiles(opener, pattern, lexicon.upper)} {word}</p>"

    body = _BODY.format(
        rules="".join(f"<li>{text(when)}: <b>{text(word)}</b></li>" for when, word in rules),
        heading=HEADING,
        key=key,
        columns=columns,
        lookup="\n".join(map(line, shown)),
        notes=text(" ".join(notes)),
    )
    return document(as_written(title), "sheet_page.css", body)
