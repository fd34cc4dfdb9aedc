"""Runs the examples of Markdown pages and checks their output: python tests/transcripts.py PAGE...

It needs nothing but the wordbits that is installed beside this Python, so it can try any install.
In a `console` block, a line that starts with $ is a command. In any output, ... stands for more.
"""

import contextlib
import doctest
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(console|pycon)\n(.*?)^```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def output_of(command):
    """./run would make an environment of its own, and then run this same program."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        command.replace("./run ", "wordbits "),
        shell=True,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ).stdout


def run_page(text):
    """In the current folder. Returns the number of examples, and a report on each that failed."""
    count, faults, names = 0, [], {}
    for kind, block in BLOCK.findall(text):
        if kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(block, names, "example", None, 0)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            count += runner.run(examples, out=faults.append, clear_globs=False).attempted
            names = examples.globs
            continue
        for command, shown in COMMAND.findall(block):
            count, got = count + 1, output_of(command)
            shown = shown.rstrip("\n") + "\n" if shown.strip() else ""
            if not doctest.OutputChecker().check_output(shown, got, doctest.ELLIPSIS):
                faults.append(f"$ {command}\n{got}")
    return count, faults


def main(pages):
    has_failed = False
    for page, text in [(page, Path(page).read_text(encoding="utf-8")) for page in pages]:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            os.environ["WORDBITS_HOME"] = folder
            count, faults = run_page(text)
        print(f"{page}: {count} examples, {len(faults)} wrong", *faults, sep="\n")
        has_failed |= bool(faults) or not count
    return has_failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
