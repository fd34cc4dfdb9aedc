"""Lists the names that a release promises to keep: python tests/released.py > SAMPLE

It uses the installed wordbits only from outside, so it runs against any release.
"""

import contextlib
import inspect
import io
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

import wordbits
from wordbits.cli.main import main

SAMPLES = Path(__file__).with_name("samples")
# The documented attributes of classes that have internal ones too.
DOCUMENTED = {
    "Position": "after partition chance_of candidates probabilities legal_guesses bits_left clues "
    "guesses_left solved widened lexicon part_sizes",
    "Boards": "of after positions open solved",
    "Lexicon": "words answers length alphabet",
    "Optimal": "rank seconds memory objective",
}
TRAITS = {"iterable": "__iter__", "drawn in a notebook": "_repr_html_"}
GAME = "--lexicon original"
RUNS = [
    f"suggest raise:02000 {GAME}",
    f"suggest raise:02000,00100 --boards 2 {GAME}",
    f"words raise:02000 {GAME}",
    f"solve kappa {GAME}",
    f"solve kappa crane --boards 2 --strategy entropy {GAME}",
    "solve --adversary --answers {words}",
    f"explain crane {GAME}",
    "bench --answers {words}",
    f"bench --replay {{history}} {GAME}",
    "openers --by exact --answers {words}",
    f"prove raise:02000 {GAME}",
    "verify {tree}",
    f"review raise kappa {GAME}",
    f"review raise kappa --spoiler-free {GAME}",
    "stats",
    "history",
    f"suggest raise:02000 --guess batch {GAME}",
    f"compare cyton batch raise:02000 {GAME}",
    f"difficulty watch {GAME}",
    f"review crane kappa --answer crane,kappa --boards 2 --strategy entropy {GAME}",
    f"review crane --adversary {GAME}",
    "history show cigar",
    "journal add salet",
    "journal list",
    "read {share}",
]


def printed(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
        main(arguments)
    return out.getvalue()


def keys(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            if not key.isdigit():
                yield f"{path}.{key}"
                yield from keys(inner, f"{path}.{key}")
    for item in value if isinstance(value, list) else ():
        yield from keys(item, path)


def arguments(name, function):
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        yield f"{name}({one.name})"
        if one.kind == one.POSITIONAL_OR_KEYWORD:
            yield f"{name}({one.name} at {place})"
        if one.default is not one.empty:
            yield f"{name}({one.name} may be left out)"


def public_bases(item):
    for base in getattr(item, "__mro__", ())[1:]:
        if base.__name__ in wordbits.__all__ or not base.__module__.startswith("wordbits"):
            yield base.__name__
    yield from (what for what, method in TRAITS.items() if hasattr(item, method))


def api_names():
    position = wordbits.start(lexicon=wordbits.Lexicon(["cat"]))
    examples = [position, position.lexicon, wordbits.Boards.of(position, 1), wordbits.Optimal()]
    for example in examples:
        name = type(example).__name__
        for attribute in DOCUMENTED[name].split():
            member = getattr(example, attribute)
            yield f"{name}.{attribute}"
            yield from arguments(f"{name}.{attribute}", member) if callable(member) else ()
    for name in wordbits.__all__:
        item = getattr(wordbits, name)
        yield name
        if inspect.isfunction(item) or name in ("Lexicon", "Optimal", "Choice", "Clue", "History"):
            yield from arguments(name, item)
        if name not in DOCUMENTED:
            yield from (f"{name}.{field}" for field in getattr(item, "__dataclass_fields__", ()))
            yield from (f"{name} is {base}" for base in public_bases(item))


def flag_names():
    """Those that --help lists, and any of an earlier release that is still taken."""
    earlier = " ".join(sample.read_text() for sample in SAMPLES.glob("names-*.txt"))
    for command in re.findall(r"^  ([a-z]+) ", printed("--help"), re.MULTILINE):
        flags = re.findall(r"^  (--[a-z-]+)", printed(command, "--help"), re.MULTILINE)
        unlisted = set(re.findall(rf"wordbits {command} (--\S+)", earlier)) - set(flags)
        flags += [flag for flag in unlisted if is_taken(command, flag)]
        yield from (f"wordbits {command} {flag}" for flag in flags)


def is_taken(command, flag):
    """The unknown flag stops the command before it does any work."""
    with contextlib.redirect_stderr(io.StringIO()) as err:
        main([command, f"{flag}=x", "x", "--unknown"])
    return f"unrecognized arguments: {flag}=" not in err.getvalue()


def command_names(home):
    (home / "games.sqlite").write_bytes((SAMPLES / "games-v1.sqlite").read_bytes())
    files = {"words": home / "words", "history": home / "days", "tree": SAMPLES / "tree-v1.json"}
    files["words"].write_text("batch catch climb")
    files["history"].write_text("2025-01-01 crane")
    (share := home / "share").write_text("Wordle 5 1/6\n🟩🟩🟩🟩🟩", encoding="utf-8")
    for line in RUNS:
        parts = (part.format(**files, share=share) for part in line.split())
        result = json.loads(printed(*parts, "--json"))
        yield from keys(result, line.replace(f" {GAME}", "") + " --json ")


def route_names():
    command = [sys.executable, "-m", "wordbits", "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())[0]
            described = httpx.get(f"{address}api/v1/openapi.json", trust_env=False).json()
        finally:
            server.terminate()
    for route, methods in described["paths"].items():
        asked = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        fields = described["components"]["schemas"][asked.rpartition("/")[2]]["properties"]
        reply = methods["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        yield from (f"{route} takes {field}" for field in fields)
        yield from (f"{route} gives {field}" for field in reply["properties"])


def names(home):
    return {*api_names(), *flag_names(), *command_names(home), *route_names()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDBITS_HOME"] = folder
        print("\n".join(sorted(names(Path(folder)))))
