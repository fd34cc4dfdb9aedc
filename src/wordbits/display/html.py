"""Blocks as HTML, for a notebook. Styles are inline and take the notebook's own text colour."""

from collections.abc import Iterable
from html import escape

from wordbits.display.blocks import Bar, Chart, Columns, Folded, Note, Strong, Table, Tiles, Tip
from wordbits.game.letters import as_written, is_right_to_left, letters_of, normalise
from wordbits.game.patterns import COLOUR_NAMES

_FILLS = {"0": "#6b6f71;color:#fff", "1": "#c9b458;color:#000", "2": "#3f7d3a;color:#fff"}
_TILE = "display:inline-block;width:1.7em;line-height:1.7em;margin:1px;text-align:center"
_CELL = "padding:2px 10px 2px 0;border:0;vertical-align:middle"
_COLUMN = "flex:1;max-width:24px;background:#6aaa64;min-height:1px"
_CHART = "display:flex;align-items:flex-end;height:90px;max-width:520px;border-bottom:1px solid"


def stack(blocks: Iterable[object]) -> str:
    """One below the other. All text is escaped."""
    drawn = filter(None, map(_html, blocks))
    return _tag("div", "", *(_tag("div", "margin:4px 0", one) for one in drawn))


def _tag(name: str, style: str, *markup: str) -> str:
    return f'<{name} style="{style}">{"".join(markup)}</{name}>'


def _html(block: object) -> str:
    match block:
        case Tip():
            return ""
        case None:
            return "-"
        case Note():
            return _tag("small", "opacity:.8", _html(str(block)))
        case Strong():
            return _tag("b", "", _html(str(block)))
        case Tiles(word, patterns):
            return " ".join(_tiles(word, pattern) for pattern in patterns.split(","))
        case Bar(share, width):
            size = f"height:.9em;width:{max(4 * width * share, share > 0):.0f}px"
            return _tag("span", f"display:inline-block;{size};background:#6aaa64")
        case Table():
            return _table(block)
        case Columns(stacks):
            each = (_tag("div", "max-width:16em", stack(blocks)) for blocks in stacks)
            return _tag("div", "display:flex;flex-wrap:wrap;gap:1em 2em", *each)
        case Chart(shares):
            return _tag("div", _CHART, *(_tag("div", f"{_COLUMN};height:{x:.1%}") for x in shares))
        case Folded(line, inside) if inside:
            summary = _tag("summary", "cursor:pointer", _html(Folded(line, ())))
            return _tag("details", "", summary, _tag("div", "margin-left:1.5em", stack(inside)))
        case Folded(line):
            return " ".join(map(_html, line))
    return escape(as_written(str(block)))


def _tiles(word: str, pattern: str) -> str:
    """A yellow tile is round, so that colour is not the only sign."""
    pairs = list(zip(letters_of(normalise.upper(word)), pattern, strict=True))
    label = escape(", ".join(f"{letter} {COLOUR_NAMES[colour]}" for letter, colour in pairs))
    drawn = "".join(
        _tag(
            "b", f"{_TILE};background:{_FILLS[c]};border-radius:{50 if c == '1' else 8}%", _html(x)
        )
        for x, c in pairs
    )
    side = "rtl" if is_right_to_left(word) else "ltr"
    style = f"white-space:nowrap;unicode-bidi:isolate;direction:{side}"
    return f'<span role="img" aria-label="{label}" style="{style}">{drawn}</span>'


def _table(table: Table) -> str:
    styles = [f"{_CELL};text-align:{'right' if x[:1] == '>' else 'left'}" for x in table.headings]

    def row(kind: str, cells: Iterable[object]) -> str:
        pairs = zip(styles, map(_html, cells), strict=False)
        return _tag("tr", "background:none", *(_tag(kind, *pair) for pair in pairs))

    head = _tag("thead", "", row("th", (one.lstrip(">") for one in table.headings)))
    body = _tag("tbody", "", *(row("td", cells) for cells in table.rows))
    return _tag("table", "margin:0;width:auto;border-collapse:collapse;color:inherit", head, body)
