"""A tree as one self-contained page: a cheat sheet of second guesses, whose rows open."""

from collections import Counter
from html import escape

from wordbits.formats.pages import document, tiles
from wordbits.game.letters import Upper, as_written
from wordbits.game.lines import Line, Lines, branches_of
from wordbits.game.phrases import counted
from wordbits.positions.position import Position

_BODY = """<p>{summary}</p>
<p class="soft">Find your colours, and play the word beside them.
<span class="screen">Tap a row for the turn after. Printed, this is a cheat sheet.</span></p>
<main>{rows}</main>"""


def tree_page(position: Position, lines: Lines) -> str:
    """The whole HTML document."""
    lexicon, rules, listed = position.lexicon, position.rules, list(lines.values())

    def upper(word: str) -> str:
        return lexicon.upper(lexicon.masked(word))

    after = " after " + " ".join(map(str, position.clues)) if position.clues else ""
    counts = sorted(Counter(map(len, listed)).items())
    mean, weighting = sum(map(len, listed)) / len(listed), ""
    if not position.is_even and lines.keys() == set(position.candidates):
        mean = float(position.probabilities @ [len(lines[word]) for word in position.candidates])
        weighting = f", weighted by the {position.prior.name} prior"
    summary = (
        f"{counted(len(listed), 'answer')} of the {position.lexicon.name} list, in {rules.mode} "
        f"mode, take {mean:.4f} guesses on average{weighting}: "
        f"{', '.join(f'{count:,} in {guesses}' for guesses, count in counts)}."
    )
    body = _BODY.format(summary=escape(summary), rows=_rows(listed, upper))
    return document(f"Play {upper(listed[0][0])}{after}", "tree_page.css", body)


def _rows(lines: list[Line], upper: Upper) -> str:
    """A row for each pattern of the guess that these lines start with."""
    rows = []
    for pattern, rests in sorted(branches_of(lines).items()):
        row = (
            f"{tiles(lines[0][0], pattern, upper)} <b>{escape(as_written(upper(rests[0][0])))}</b>"
        )
        if rests == [rests[0][:1]]:
            rows.append(f"<p>{row} <small>wins</small></p>")
        else:
            count = f"<small>{len(rests):,} left</small>"
            rows.append(f"<details><summary>{row} {count}</summary>{_rows(rests, upper)}</details>")
    return "\n".join(rows)
