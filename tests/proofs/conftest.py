import shutil
import subprocess
from pathlib import Path

import pytest
from certificates import Checker
from helpers import require

SOURCE = Path(__file__).parents[2] / "checker/check.cpp"


@pytest.fixture(scope="session")
def program(shared_cache):
    """Under the sanitizers, which end it with a status of their own."""
    from filelock import FileLock

    require(shutil.which("g++"), "g++")
    path = shared_cache / "check"
    flags = "-O1 -std=c++20 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS"
    flags += " -fsanitize=address,undefined -fno-sanitize-recover=all"
    with FileLock(shared_cache / "check.lock"):
        if not path.exists():
            subprocess.run(["g++", *flags.split(), "-o", path, SOURCE], check=True)
    return path


@pytest.fixture
def checker(program, tmp_path):
    return Checker(program, tmp_path)
