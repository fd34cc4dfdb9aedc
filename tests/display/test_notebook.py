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


# For each exercise, a wrong answer and a right one.
ATTEMPTS = [
    ("7", "6"),
    ("1.78", "2.13"),
    ("parts.max(axis=1)", "-parts.max(axis=1)"),
    ("2", "1.75"),
    ("-parts.max(axis=1)", "(parts > 0).sum(axis=1) + wins"),
]


def shown(cell):
    return [one.get("text") or one.data.get("text/html") or one.data for one in cell.outputs]


def test_the_examples_saved_outputs_are_true_and_its_exercises_check_themselves(tmp_path):
    require_native()
    saved, notebook = nbformat.read(EXAMPLE, 4), nbformat.read(EXAMPLE, 4)
    exercises = [cell for cell in saved.cells if "exercise" in cell.metadata.get("tags", ())]
    assert [shown(cell) for cell in exercises] == [["Not answered yet.\n"]] * len(ATTEMPTS)
    notebook.cells += [
        nbformat.v4.new_code_cell(cell.source.replace("...", attempt, 1))
        for cell, attempts in zip(exercises, ATTEMPTS, strict=True)
        for attempt in attempts
    ]
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    for then, now in zip(saved.cells, notebook.cells, strict=False):
        assert then.cell_type != "code" or shown(now) == shown(then), "run scripts/run_notebook.py"
    verdicts = ["".join(shown(x)).splitlines()[-1][:6] for x in notebook.cells[len(saved.cells) :]]
    assert verdicts == ["Not qu", "Right!"] * len(ATTEMPTS)
    assert "%pip install" in saved.cells[1].source


def test_print_shows_what_the_terminal_does(original, cli):
    text = str(w.review(original, ["raise", "batch", "watch"]))
    said = cli("review raise batch watch --lexicon original")[1]
    assert text == said.removesuffix("\n--detail explains every turn.\n")
    for name, value in results(original.after("raise:02000"), "batch", "watch").items():
        assert (str(value) == repr(value)) == (name in ("position", "boards", "tree"))
        assert "\x1b" not in str(value)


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
