"""Fetches what the site is built from and with, each pinned and checked, and compiles the core."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build/site"

EMSCRIPTEN = "emscripten=4.0.9"
COMPANIONS = ["clang=21.1.8", "binaryen=117"]
PYODIDE = "314.0.7"  # 314.0.8 has lost a guard: see check_ios_guard
NUMPY = "2.6.0rc1"
DIGESTS = {
    "emscripten-4.0.9-ha4b6fd6_0": (
        "db0dde25270779131b0d7fe8ad25a6a6a3703fa8a725dbf78effa882c8cedd7c"
    ),
    "pyodide": "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    "numpy": "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
}

_SOURCES = sorted({path.stem for path in ROOT.glob("native/*.cpp")} - {"bindings", "dispatch"})
_COMPILING = "-std=c++20 -O3 -msimd128 -fwasm-exceptions -DKERNELS=wasm_kernels -Wall -Wextra"
# At a higher level the link needs a newer Binaryen than the one beside this Emscripten.
_LINKING = (
    "-O1 -fwasm-exceptions --no-entry -sMODULARIZE -sENVIRONMENT=worker,node -sFILESYSTEM=0 "
    "-sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sSTACK_SIZE=1MB "
    "-sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8"
)


def say(text: str) -> None:
    print(f"build-site: {text}", file=sys.stderr, flush=True)


@cache
def _toolchain() -> Path:
    """Emscripten and Node.js. The installer checks each package against the channel's digest."""
    folder = WORK / "toolchain"
    if not (folder / "bin/em++").exists():
        if not (
            installer := next(
                filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None
            )
        ):
            sys.exit("build-site: needs micromamba, mamba or conda on the PATH, to get Emscripten")
        say("installing Emscripten (2 GB, once)")
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(
            [installer, "create", "-qyp", folder, *channel, EMSCRIPTEN, *COMPANIONS], check=True
        )
    for record in folder.glob("conda-meta/emscripten-4*.json"):
        if record.stem in DIGESTS:  # other platforms have builds of their own
            _check(record.stem, json.loads(record.read_text())["sha256"])
    return folder / "bin"


def run(program: str, *arguments: str | Path) -> None:
    environment = os.environ | {"PATH": f"{_toolchain()}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run([_toolchain() / program, *arguments], check=True, env=environment, cwd=WORK)


def _check(name: str, digest: str) -> None:
    if digest != DIGESTS[name]:
        sys.exit(f"build-site: {name} has the digest {digest}, not the pinned one; delete {WORK}")


def pyodide() -> Path:
    archive = WORK / f"pyodide-{PYODIDE}.tgz"
    if not archive.exists():
        run("npm", "pack", "--silent", f"pyodide@{PYODIDE}")
    _check("pyodide", hashlib.sha256(archive.read_bytes()).hexdigest())
    with tarfile.open(archive) as tar:
        tar.extractall(WORK / "pyodide", filter="data")
    check_ios_guard(folder := WORK / "pyodide/package")
    return folder


def check_ios_guard(folder: Path) -> None:
    """Some releases of iOS 18 accept wasm-gc and then hang or crash on it.

    Pyodide uses it in two places, and each must first ask whether this is an iPhone or an iPad.
    """
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if b"/iPad|iPhone|iPod/" not in (folder / name).read_bytes():
            sys.exit(f"build-site: {name} would use wasm-gc on iOS; pin a Pyodide that does not")


def numpy_wheel() -> Path:
    platform = "pyemscripten_2026_0_wasm32"
    wheel = WORK / f"numpy-{NUMPY}-cp314-cp314-{platform}.whl"
    if not wheel.exists():
        target = ["--only-binary=:all:", "--python-version=3.14", f"--platform={platform}"]
        download = [sys.executable, "-m", "pip", "download", "--quiet", f"--dest={WORK}"]
        subprocess.run([*download, *target, f"numpy=={NUMPY}"], check=True)
    _check("numpy", hashlib.sha256(wheel.read_bytes()).hexdigest())
    return wheel


def core() -> Path:
    """The folder of core.mjs and core.wasm."""
    sources = b"".join(path.read_bytes() for path in sorted(ROOT.glob("native/*pp")))
    digest = hashlib.sha256(sources + (EMSCRIPTEN + _COMPILING + _LINKING).encode()).hexdigest()
    folder = WORK / f"core-{digest[:12]}"
    if not (folder / "core.wasm").exists():
        _toolchain()
        say("compiling the core")
        folder.mkdir(parents=True, exist_ok=True)

        def compiled(names: list[str]) -> Path:
            """As one file, so that the headers are read once."""
            source = folder / f"with_{names[0]}.cpp"
            source.write_text("".join(f'#include "{name}.cpp"\n' for name in names))
            object_file = source.with_suffix(".o")
            run(
                "em++",
                *_COMPILING.split(),
                "-iquote",
                ROOT / "native",
                "-c",
                source,
                "-o",
                object_file,
            )
            return object_file

        with ThreadPoolExecutor() as executor:
            objects = list(executor.map(compiled, [_SOURCES[::2], _SOURCES[1::2]]))
        run("em++", *_LINKING.split(), *objects, "-o", folder / "core.mjs")
    return folder


if __name__ == "__main__":
    core()
