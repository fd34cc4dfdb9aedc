"""Each kind of value, drawn."""

from functools import singledispatch

import wordbits as api
from wordbits.analysis.games import BoardsGame
from wordbits.analysis.hints import likeliest
from wordbits.analysis.review.several import BoardsReview
from wordbits.game.phrases import chance, counted, words_left
from wordbits.notebook.gists import gist
from wordbits.notebook.markup import (
    Html,
    bar,
    folded,
    histogram,
    note,
    shout,
    stack,
    table,
    tag,
    tiles,
)

_ROWS = 10


@singledispatch
def drawing(value: object) -> Html:
    return stack(gist(value))


@drawing.register
def _position(position: api.Position) -> Html:
    likely, count = likeliest(position, _ROWS), len(position.candidate_ids)
    words = ", ".join(shout(one.word) for one in likely) + ", …" * (count > _ROWS)
    mode = f", {position.rules.mode} mode" * position.rules.hard
    left = f"{words_left(len(position.likely_ids), count)}, {position.bits_left:.2f} bits left: "
    return stack(
        *(tiles(clue.word, clue.pattern) for clue in position.clues),
        tag("span", tag("b", left), words),
        note(f"{position.lexicon.name} words, {position.prior.name} prior{mode}"),
    )


@drawing.register
def _boards(boards: api.Boards) -> Html:
    each = (tag("div", drawing(one), style="max-width:16em") for one in boards.positions)
    return tag("div", *each, style="display:flex;flex-wrap:wrap;gap:1em 2em")


@drawing.register
def _hint(hint: api.Hint) -> Html:
    guesses = hint.suggestions
    most = max((one.bits for one in guesses), default=0) or 1
    rows = (
        (
            tag("b", shout(one.word)),
            f"{'~' * (not one.exact)}{one.expected_guesses:.3f}",
            chance(one.win_probability),
            f"{one.bits:.2f}",
            bar(one.bits / most),
        )
        for one in guesses
    )
    rank = "proven best" if hint.proven else "the best found; ~ marks an estimate"
    return stack(
        f"{words_left(hint.likely_count, hint.candidates)}, {hint.bits_left:.2f} bits left",
        table(["guess", ">guesses", ">wins now", ">bits", ""], rows),
        note(f"{shout(hint.best)} is {rank}. {hint.promise or ''}"),
        *(one.comment for one in hint.asked),
        *map(note, hint.remarks),
    )


@drawing.register
def _explanation(result: api.Explanation) -> Html:
    top, parts = result.patterns[0].probability, result.patterns
    rows = (
        (
            tiles(result.word, part.pattern),
            f"{part.count:,}",
            f"{part.probability:.1%}",
            f"{part.bits:.2f}",
            " ".join(part.examples[:3]),
        )
        for part in parts[:5]
    )
    column = "flex:1;max-width:24px;background:#6aaa64;min-height:1px;height:{:.1f}%"
    bars = (tag("div", style=column.format(100 * part.probability / top)) for part in parts[:729])
    frame = "display:flex;align-items:flex-end;height:90px;max-width:520px;border-bottom:1px solid"
    return stack(
        tag("b", f"{shout(result.word)} gives {result.bits:.3f} of {result.bits_left:.2f} bits"),
        tag("div", *bars, style=frame),
        note(f"The chances of its {counted(len(parts), 'pattern')}, from {top:.1%} down"),
        table(["pattern", ">words", ">chance", ">bits", "such as"], rows),
    )


@drawing.register(api.Game)
@drawing.register(BoardsGame)
def _game(game: api.Game | BoardsGame) -> Html:
    most = max((step.bits_left for step in game.guesses), default=0) or 1
    rows = (
        (
            tiles(x.word, x.pattern),
            f"{x.candidates:,}",
            f"{x.bits_left:.2f}",
            bar(x.bits_left / most),
        )
        for x in game.guesses
    )
    ending = f"{'Solved in' if game.solved else 'Lost: it took'} {len(game.guesses)}."
    return stack(table(["", ">words left", ">bits left", ""], rows), ending)


@drawing.register
def _bench(result: api.Bench) -> Html:
    hardest = ", ".join(f"{shout(one.answer)} {one.guesses}" for one in result.hardest[:5])
    return stack(
        *(tag("b", line) if not i else line for i, line in enumerate(result.figures)),
        histogram(result.histogram),
        f"Hardest: {hardest}.",
        *map(note, (result.basis, *result.remarks)),
    )


@drawing.register
def _comparison(result: api.Comparison) -> Html:
    most = max(one.worst for one in result.entries)
    rows = (
        (
            tag("b", x.label),
            f"{x.mean:.4f}",
            f"{x.difference:+.4f} ± {x.standard_error:.4f}" * bool(place),
            *(f"{x.histogram.get(n + 1, 0):,}" for n in range(most)),
        )
        for place, x in enumerate(result.entries)
    )
    headings = ["", ">mean", ">difference", *(f">in {n + 1}" for n in range(most))]
    return stack(table(headings, rows), result.summary, *map(note, (result.basis, *result.remarks)))


@drawing.register
def _difficulty(result: api.Difficulty) -> Html:
    return stack(tag("b", result.summary), " ".join(map(shout, result.family)), note(result.basis))


@drawing.register(api.Review)
@drawing.register(BoardsReview)
def _review(review: api.Review | BoardsReview) -> Html:
    rows = (
        (
            tiles(x.word, x.pattern),
            x.verdict,
            x.skill,
            x.luck,
            f"{x.comment} {getattr(x, 'by_objective', '')}",
        )
        for x in review.turns
    )
    return stack(
        tag("b", review.verdict),
        review.summary,
        table(["", "", ">skill", ">luck", ""], rows),
        getattr(review, "difficulty", ""),
        note(review.basis + " Some figures are estimates." * (not review.proven)),
    )


@drawing.register
def _tree(tree: api.Tree) -> Html:
    figures = f"{counted(len(tree), 'answer')}, mean {tree.mean:.4f}, worst {tree.worst}"
    return stack(
        tag("span", tag("b", f"Play {shout(tree.guess)}: "), figures),
        histogram(tree.histogram),
        _branches(tree, levels=2),
    )


def _branches(tree: api.Tree, levels: int) -> Html:
    largest, rows = sorted(tree.branches.items(), key=lambda pair: -len(pair[1])), []
    for pattern, branch in largest[:_ROWS]:
        reply = tag("b", f" {shout(branch.guess)} ")
        row = tag("span", tiles(tree.guess, pattern), reply, note(counted(len(branch), "word")))
        opens = levels > 1 and branch.branches
        rows.append(folded(row, _branches(branch, levels - 1)) if opens else tag("div", row))
    rest = f"and {len(largest) - _ROWS} smaller branches" * (len(largest) > _ROWS)
    return tag("div", *rows, note(rest))


@drawing.register
def _proof(proof: api.Proof) -> Html:
    claim = f"{'Proven best' if proof.proven else 'Not proven best'} by {proof.objective}"
    return stack(note(claim), drawing(proof.tree)) if proof.lines else stack(gist(proof))


@drawing.register
def _openers(result: api.Openers) -> Html:
    rows = ((shout(x.word), round(x.score, 4), f"{x.bits_left:.3f}") for x in result.openers[:50])
    return table(["opener", f">by {result.by}", ">bits left"], rows)
