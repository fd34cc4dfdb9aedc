"""What the source as a whole keeps to."""

import ast
import inspect
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import wordbits
from wordbits.cli.parser import COMMANDS
from wordbits.service import QUESTIONS

SOURCE = Path(__file__).parents[1] / "src"
TREES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for path in SOURCE.rglob("*.py")
}


def functions_of(questions):
    return {f"wordbits.{one.function.partition(':')[0]}" for one in questions}


# Every module that loads another by its name, with what it may load.
BY_NAME = {
    "wordbits": {"wordbits._api"},
    "wordbits.service": functions_of(QUESTIONS.values()),
    "wordbits.cli.main": functions_of(COMMANDS.values()),
    "wordbits.engine.backend": {"wordbits.engine.wasm"},
}


def imports_of(name):
    """At any depth, and for typing too."""
    for node in ast.walk(TREES[name]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (one if one in TREES else node.module for one in inner)
    yield from BY_NAME.get(name, ())


def test_no_import_cycle_with_loading_by_name_counted():
    loading = {name for name in TREES if {"import_module", "__import__"} & names_in(TREES[name])}
    assert loading == BY_NAME.keys() - {"wordbits.cli.main"}  # which loads through the service
    graph = {name: set(imports_of(name)) & TREES.keys() for name in TREES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(TREES)


def names_in(tree):
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def test_every_public_name_has_a_docstring():
    lacking = [
        f"{module}.{node.name}"
        for module, tree in TREES.items()
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and not (node.name.startswith("_") or ast.get_docstring(node))
    ]
    for kind in filter(inspect.isclass, (getattr(wordbits, name) for name in wordbits.__all__)):
        methods = (name for name, one in vars(kind).items() if is_method(name, one))
        lacking += [f"{kind.__name__}.{x}" for x in methods if not inspect.getdoc(getattr(kind, x))]
    assert lacking == []


def is_method(name, member):
    return not name.startswith("_") and hasattr(member, "__get__")


@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_a_function_takes_what_its_record_says(question):
    taken = list(inspect.signature(wordbits.service.function_of(question)).parameters)[2:]
    assert sorted(taken) == sorted(one.name for one in question.arguments)
