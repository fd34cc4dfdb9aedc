"""What the pages that wordbits writes share: one self-contained document, and coloured words."""

from html import escape
from pathlib import Path

from wordbits.game.letters import Upper, is_right_to_left, letters_of
from wordbits.game.patterns import COLOUR_NAMES

_DOCUMENT = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<h1>{title}</h1>
{body}
</html>
"""


def document(title: str, stylesheet: str, body: str) -> str:
    """The title is text, the stylesheet a file's name in this folder, and the body markup."""
    style = Path(__file__).with_name(stylesheet).read_text(encoding="utf-8")
    return _DOCUMENT.format(title=escape(title), style=style, body=body)


def tiles(word: str, pattern: str, upper: Upper) -> str:
    """A coloured word."""
    pairs = [
        (escape(x), COLOUR_NAMES[colour])
        for x, colour in zip(letters_of(upper(word)), pattern, strict=True)
    ]
    label = ", ".join(f"{letter} {colour}" for letter, colour in pairs)
    drawn = "".join(f'<i class="{colour}">{letter}</i>' for letter, colour in pairs)
    side = "rtl" if is_right_to_left(word) else "ltr"
    return f'<span role="img" dir="{side}" aria-label="{label}">{drawn}</span>'
