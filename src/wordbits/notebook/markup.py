"""Tiles, bars and tables as HTML. Styles are inline and take the notebook's own text colour."""

from collections.abc import Iterable, Mapping
from html import escape

from wordbits.game.letters import as_written, is_right_to_left, letters_of, normalise
from wordbits.game.patterns import COLOUR_NAMES

_FILLS = {"0": "#6b6f71;color:#fff", "1": "#c9b458;color:#000", "2": "#3f7d3a;color:#fff"}
_TILE = "display:inline-block;width:1.7em;line-height:1.7em;margin:1px;text-align:center"
_CELL = "padding:2px 10px 2px 0;border:0;vertical-align:middle"


class Html(str):
    """Markup. Any other text is escaped wherever it goes in."""


def _safe(content: object) -> str:
    return content if isinstance(content, Html) else escape(as_written(str(content)))


def tag(name: str, *content: object, style: str = "") -> Html:
    return Html(f'<{name} style="{style}">{"".join(map(_safe, content))}</{name}>')


def shout(word: str) -> str:
    return normalise.shout(word).replace(",", " ")


def stack(*items: object) -> Html:
    return tag("div", *(tag("div", item, style="margin:4px 0") for item in items if item))


def note(text: str) -> Html:
    return tag("small", text, style="opacity:.8") if text else Html()


def tiles(word: str, pattern: str) -> Html:
    """A yellow tile is round, so that colour is not the only sign. Commas part several boards."""
    if "," in pattern:
        return tag(
            "span",
            *(tag("span", tiles(word, x), style="margin-right:1em") for x in pattern.split(",")),
        )
    pairs = list(zip(letters_of(normalise.shout(word)), pattern, strict=True))
    label = escape(", ".join(f"{letter} {COLOUR_NAMES[colour]}" for letter, colour in pairs))
    drawn = "".join(
        tag("b", x, style=f"{_TILE};background:{_FILLS[c]};border-radius:{50 if c == '1' else 8}%")
        for x, c in pairs
    )
    side = "rtl" if is_right_to_left(word) else "ltr"
    style = f"white-space:nowrap;unicode-bidi:isolate;direction:{side}"
    return Html(f'<span role="img" aria-label="{label}" style="{style}">{drawn}</span>')


def bar(share: float) -> Html:
    width = f"width:{max(160 * share, share > 0):.0f}px"
    return tag("span", style=f"display:inline-block;height:.9em;{width};background:#6aaa64")


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Html:
    """A heading that starts with > makes a column of numbers."""
    headings = list(headings)
    styles = [f"{_CELL};text-align:{'right' if one[:1] == '>' else 'left'}" for one in headings]

    def row(kind: str, cells: Iterable[object]) -> Html:
        pairs = zip(cells, styles, strict=True)
        return tag(
            "tr", *(tag(kind, x, style=style) for x, style in pairs), style="background:none"
        )

    head = tag("thead", row("th", (one.lstrip(">") for one in headings)))
    body = tag("tbody", *(row("td", cells) for cells in rows))
    return tag(
        "table", head, body, style="margin:0;width:auto;border-collapse:collapse;color:inherit"
    )


def histogram(counts: Mapping[int, int]) -> Html:
    most, each = max(counts.values()), [counts.get(n + 1, 0) for n in range(max(counts))]
    rows = ((n, f"{count:,}", bar(count / most)) for n, count in enumerate(each, 1))
    return table([">guesses", ">games", ""], rows)


def folded(summary: object, *content: object) -> Html:
    inner = tag("div", *content, style="margin-left:1.5em")
    return tag("details", tag("summary", summary, style="cursor:pointer"), inner)
