import pickle
from html.parser import HTMLParser
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from brute_force import puzzles
from helpers import require_native
from hypothesis import given, settings
from nbclient import NotebookClient

import wordbits as w

EXAMPLE = Path(__file__).parents[2] / "examples/three-bots.ipynb"
ENTROPY = w.greedy(lambda parts: -np.nansum(parts * np.log2(parts), axis=1))


def test_the_example_is_stored_bare_and_runs(tmp_path):
    require_native()
    notebook = nbformat.read(EXAMPLE, 4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in cells)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in cells for output in cell.outputs]
    assert all("text/html" in output.get("data", ()) for output in outputs), "a warning, or text"
    assert "3.4212" in outputs[-2].data["text/html"]


def test_a_one_liner_plays_the_games_of_entropy(original):
    position = original.after("fuzzy", "00000").after("vivid", "00000")
    assert w.bench(position, ENTROPY).lines == w.bench(position, "entropy").lines


@settings(max_examples=25)
@given(puzzles())
def test_parts_are_those_of_the_partition(engine, puzzle):
    position = puzzle[0]
    for guess, row in zip(position.legal_guesses, position.part_sizes().tolist(), strict=True):
        parts = sorted(position.partition(guess).values(), key=lambda part: part.candidates)
        sizes = [len(part.candidates) for part in parts]
        assert row == sizes + [0] * (len(row) - len(sizes))
    assert w.bench(position, ENTROPY).lines == w.bench(position, "entropy").lines


@pytest.mark.parametrize(
    ("score", "cause"),
    [(lambda p: -(p * np.log2(p)).sum(axis=1), "nansum"), (lambda p: p.sum(), "axis=1")],
)
def test_a_students_slip_is_named(original, score, cause):
    with pytest.raises(w.InputError, match=cause):
        w.suggest(original.after("raise:02000"), w.greedy(score))


def test_positions_are_values():
    def made(**changes):
        options = {"lexicon": w.Lexicon(["cat", "bat", "dog"]), "prior": {"cat": 1, "bat": 2}}
        return w.start("dog:000", **options | changes)

    for position in (made(), w.start("crane:00100", date="2026-01-01")):
        copy = pickle.loads(pickle.dumps(position))
        assert len({position, copy}) == 1
        assert w.suggest(copy, "entropy") == w.suggest(position, "entropy")
    others = [made(hard=True), made(prior={"cat": 2, "bat": 1}), made().after("cat:022")]
    assert len({made(), made(), *others}) == 4


def test_a_tree_walks_counts_saves_and_plays(original, tmp_path):
    position = original.after("raise", (0, 2, 0, 0, 0))
    tree = w.prove(position).tree
    assert (tree.guess, len(tree), tree.total) == ("cyton", 91, 252)
    assert tree.total == len(tree) + sum(branch.total for branch in tree.branches.values())
    assert tree["10200"].position == position.after("cyton:10200")
    assert w.bench(position, tree).tree == tree
    tree.save(tmp_path / "tree.json")
    assert w.read_tree(tmp_path / "tree.json").lines == tree.lines
    with pytest.raises(w.InputError, match="the tree plays CYTON, not BATCH"):
        w.solve(position, "watch", tree, "batch")


def results(position, guess, answer):
    boards, proof = w.Boards.of(position, 2), w.prove(position)
    return {
        "position": position.after(guess, w.pattern_of(guess, answer)),
        "boards": boards,
        "proof": proof,
        "difficulty": w.difficulty(position, guess),
        "hint": w.suggest(position, guess=guess),
        "explanation": w.explain(position, guess),
        "game": w.solve(position, answer, opener=guess),
        "boards game": w.solve_boards(boards, [guess, answer]),
        "bench": w.bench(position),
        "review": w.review(position, [guess, answer]),
        "boards review": w.review_boards(boards, [guess, answer], [guess, answer]),
        "tree": proof.tree,
        "openers": w.openers(position),
        "comparison": w.compare(position, {"<i>me</i>": guess, "bot": "entropy"}),
    }


def test_each_result_draws_itself_with_its_text_escaped():
    tags = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda name, _: tags.add(name)
    position = w.start(lexicon=w.Lexicon(["<i>", "<u>", "a&b", "<q>"], name="<script>"))
    for value in results(position, "<i>", "<u>").values():
        parser.feed(value._repr_html_())
    assert {"table", "b"} <= tags
    assert not tags & {"i", "u", "q", "script"}


def test_each_repr_is_short_and_each_table_a_frame(original):
    every = results(original.after("raise:02000"), "batch", "watch")
    assert max(len(repr(value)) for value in every.values()) < 130
    frames = {name: pd.DataFrame(value) for name, value in list(every.items())[4:]}
    assert frames["bench"].guesses.sum() == frames["tree"].guesses.sum() == 252
    assert frames["explanation"].probability.sum() == pytest.approx(1)
    assert list(frames["review"].word) == ["batch", "watch"]
    assert all(len(frame) for frame in frames.values())
