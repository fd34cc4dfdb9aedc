"""The site's credits.txt, with each licence's text as a package or the system has it."""

import json
import shutil
import sys
import tarfile
from pathlib import Path

import tools
from archives import files_in, read_zip

PACKAGE = tools.ROOT / "src/wordbits"
SYSTEM_DOCS = Path("/usr/share/doc")

_IN_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "libc++": "system/lib/libcxx/LICENSE.TXT",
    "libc++abi": "system/lib/libcxxabi/LICENSE.TXT",
    "libunwind": "system/lib/libunwind/LICENSE.TXT",
    "compiler-rt": "system/lib/compiler-rt/LICENSE.TXT",
    "mimalloc": "system/lib/mimalloc/LICENSE",
}


def credits_text() -> bytes:
    parts = [Path(__file__).with_name("credits.txt").read_bytes()]
    for name, text in (_ours() | _of_pyodide() | _of_emscripten() | _of_numpy()).items():
        parts.append(f"==== {name} ====\n\n".encode() + text)
    return b"\xef\xbb\xbf" + b"\n\n".join(parts)  # the mark tells a browser that it is UTF-8


def _ours() -> dict[str, bytes]:
    return {
        "wordbits": (tools.ROOT / "LICENSE").read_bytes(),
        "The word lists": (PACKAGE / "words/data/CREDITS.md").read_bytes(),
        "Preact and htm": b"\n".join(_texts(PACKAGE / "web/static/vendor", "LICENSE*")),
    }


def _texts(folder: Path, pattern: str = "*") -> list[bytes]:
    return [text for _, text in sorted(files_in(folder, pattern).items())]


def _of_pyodide() -> dict[str, bytes]:
    """Its own package has no licence files at all, so they come from its parts' packages."""
    wheel = read_zip(tools.micropip_wheel())  # of the same project, under the same licence
    texts = {"Pyodide": next(wheel[name] for name in wheel if name.endswith("/LICENSE"))}
    for name in ("error-stack-parser", "stackframe"):
        with tarfile.open(tools.npm_archive(name)) as tar:
            file = tar.extractfile("package/LICENSE")
            assert file
            texts[name] = file.read()
    texts["CPython"] = _of_conda_package("python")
    texts |= _within_cpython()
    return texts | {name: _of_conda_package(name) for name in tools.LINKED_INTO_PYTHON}


def _within_cpython() -> dict[str, bytes]:
    """CPython's LICENSE leaves out the notices of code that it took in. Debian's file has them."""
    heading = b"Licenses and Acknowledgements for Incorporated Software"
    for text in reversed(_texts(SYSTEM_DOCS, "libpython3.*-minimal/copyright")):
        if heading in text:
            return {"Software within CPython": text[text.index(heading) :]}
    tools.say("credits.txt lacks the notices within CPython; to publish, build on Debian or Ubuntu")
    return {}


def _of_conda_package(name: str) -> bytes:
    """They are in the installer's cache, which may be emptied, so a copy is kept."""
    kept = tools.WORK / "licences" / name
    if not kept.exists():
        paths = tools.toolchain().glob(f"conda-meta/{name}-[0-9]*.json")
        records = (json.loads(path.read_text()) for path in paths)
        folders = (Path(record["extracted_package_dir"], "info/licenses") for record in records)
        if not (folder := next(filter(Path.exists, folders), None)):
            sys.exit(f"build-site: the licence of {name} is not to be found; delete {tools.WORK}")
        shutil.copytree(folder, kept)
    return b"\n".join(_texts(kept))


def _of_emscripten() -> dict[str, bytes]:
    """These are in the core, in Pyodide, or in both."""
    (folder,) = tools.toolchain().glob("lib/emscripten-*")
    lz4 = (folder / "third_party/mini-lz4.js").read_bytes().split(b"====")[1]
    texts = {name: (folder / path).read_bytes() for name, path in _IN_EMSCRIPTEN.items()}
    return texts | {"MiniLZ4": lz4}


def _of_numpy() -> dict[str, bytes]:
    """The site has no numpy.random."""
    files = read_zip(tools.numpy_wheel())
    texts = {name.partition(".dist-info/licenses/")[2]: files[name] for name in sorted(files)}
    return {f"NumPy: {name}": texts[name] for name in texts if name and "/random/" not in name}
