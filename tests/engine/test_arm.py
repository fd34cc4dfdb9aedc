"""The NEON lanes, cross-compiled and run in an emulator, against the twin."""

import subprocess
from itertools import product
from pathlib import Path
from shutil import which

import numpy as np
from helpers import require

from wordbits.engine import reference

HERE = Path(__file__).parent
NATIVE = HERE.parents[1] / "native"


def case(generator, count, length, alphabet, heaviest):
    """What the program reads, and what it should print."""
    letters = np.unique(generator.choice(alphabet, (count, length)).astype(np.uint16), axis=0)
    letters, count = generator.permutation(letters), len(letters)
    weights = -np.sort(-generator.integers(1, heaviest + 1, count))
    labels = generator.integers(0, generator.choice([9, 40, 64, 200]), (count, 64))
    reaches = np.array([weights[np.unique(one, return_index=True)[1]].sum() for one in labels.T])
    need = int(np.median(reaches))
    numbers = [count, length, *letters.flat, *weights, *labels.flat, need]
    printed = [*reference.patterns(letters, letters).flat, *(reaches * (reaches >= need))]
    if count < 64 and letters.max() < 64:
        printed += reference.near_clashes(letters, letters).tolist()
    return numbers, printed


def test_neon_lanes_match_the_twin(tmp_path):
    require(which("aarch64-linux-gnu-g++") and which("qemu-aarch64"), "g++ for Arm, and qemu-user")
    sources = [HERE / "kernels_by_pipe.cpp", *(NATIVE / f"{x}.cpp" for x in ("kernels", "clashes"))]
    options = ["-std=c++20", "-O1", "-static", "-DKERNELS=neon_kernels", "-o", tmp_path / "run"]
    subprocess.run(["aarch64-linux-gnu-g++", *options, *sources], check=True)
    generator = np.random.default_rng(0)
    alphabets = [range(3), range(26), [1, 2, 126, 127, 257, 258]]
    shapes = product([3, 9, 20, 21, 50, 90], [4, 5, 5, 10], alphabets, [1, 1000])
    given, expected = zip(*(case(generator, *shape) for shape in shapes), strict=True)
    text = " ".join(str(number) for numbers in given for number in numbers)
    printed = subprocess.check_output(["qemu-aarch64", tmp_path / "run"], input=text, text=True)
    assert [list(map(int, line.split())) for line in printed.splitlines()] == list(expected)
