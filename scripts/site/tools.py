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
NUMPY = "2.6.0rc1"  # no final release has a wheel for Pyodide yet
NUMPY_SUCCESSORS = ">2.6.0rc1,<2.7"
# Pyodide aside, these are fetched only for their licences.
FROM_NPM = {"pyodide": PYODIDE, "error-stack-parser": "2.1.4", "stackframe": "1.3.4"}
LINKED_INTO_PYTHON = ["bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libzlib", "zstd"]
MICROPIP = "0.7.2"
DIGESTS = {
    "emscripten-4.0.9-ha4b6fd6_0": (
        "db0dde25270779131b0d7fe8ad25a6a6a3703fa8a725dbf78effa882c8cedd7c"
    ),
    "pyodide": "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    "numpy": "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "error-stack-parser": "e346f48f4fc606d4e52bf75806e439225508d914d147eb741df3076769ac2385",
    "stackframe": "fb928460cb97df0ba99a1dfbeec6cb1dc9b12f9a9838a003fda25019ad9be929",
    "micropip": "d2b63ea316a2a9dcbfeadd4f855d8cec7d54f65b3849e638a7cc627e6d35e4d5",
}

_PLATFORM = "pyemscripten_2026_0_wasm32"
_NATIVE_ONLY = {"bindings", "certifier", "dispatch"}
_SOURCES = sorted({path.stem for path in ROOT.glob("native/*.cpp")} - _NATIVE_ONLY)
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
def toolchain() -> Path:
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
        packages = [EMSCRIPTEN, *COMPANIONS, *LINKED_INTO_PYTHON]
        subprocess.run([installer, "create", "-qyp", folder, *channel, *packages], check=True)
    for record in folder.glob("conda-meta/emscripten-4*.json"):
        if record.stem in DIGESTS:  # other platforms have builds of their own
            _check(record.stem, json.loads(record.read_text())["sha256"])
    return folder


def run(program: str, *arguments: str | Path) -> None:
    programs = toolchain() / "bin"
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run([programs / program, *arguments], check=True, env=environment, cwd=WORK)


def _check(name: str, digest: str) -> None:
    if digest != DIGESTS[name]:
        sys.exit(f"build-site: {name} has the digest {digest}, not the pinned one; delete {WORK}")


def _checked(name: str, path: Path) -> Path:
    _check(name, hashlib.sha256(path.read_bytes()).hexdigest())
    return path


def npm_archive(name: str) -> Path:
    archive = WORK / f"{name}-{FROM_NPM[name]}.tgz"
    if not archive.exists():
        run("npm", "pack", "--silent", f"{name}@{FROM_NPM[name]}")
    return _checked(name, archive)


@cache
def pyodide() -> Path:
    with tarfile.open(npm_archive("pyodide")) as tar:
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


def _download(requirement: str) -> bool:
    """Whether pip found such a wheel for Pyodide."""
    target = ["--only-binary=:all:", "--python-version=3.14", f"--platform={_PLATFORM}"]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", f"--dest={WORK}"]
    return subprocess.run([*download, *target, requirement]).returncode == 0


@cache
def numpy_wheel() -> Path:
    """The pinned one; or its successor, since NumPy deletes its release candidates."""
    wheel = WORK / f"numpy-{NUMPY}-cp314-cp314-{_PLATFORM}.whl"
    if wheel.exists() or _download(f"numpy=={NUMPY}"):
        return _checked("numpy", wheel)
    if not _download(f"numpy{NUMPY_SUCCESSORS}"):
        sys.exit(f"build-site: neither NumPy {NUMPY} nor a successor could be downloaded")
    wheel = max(WORK.glob("numpy-*.whl"), key=lambda path: path.stat().st_mtime)
    say(f"NumPy {NUMPY} could not be had, so this uses {wheel.name}; pin that in tools.py")
    return wheel


def micropip_wheel() -> Path:
    wheel = WORK / f"micropip-{MICROPIP}-py3-none-any.whl"
    if not (wheel.exists() or _download(f"micropip=={MICROPIP}")):
        sys.exit(f"build-site: micropip {MICROPIP} could not be downloaded")
    return _checked("micropip", wheel)


def core() -> Path:
    """The folder of core.mjs and core.wasm."""
    sources = b"".join(path.read_bytes() for path in sorted(ROOT.glob("native/*pp")))
    digest = hashlib.sha256(sources + (EMSCRIPTEN + _COMPILING + _LINKING).encode()).hexdigest()
    folder = WORK / f"core-{digest[:12]}"
    if not (folder / "core.wasm").exists():
        toolchain()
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
