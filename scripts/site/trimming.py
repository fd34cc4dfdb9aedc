"""What Pyodide and NumPy import as they start, and the engine never uses.

The build's sample questions are asked after this trimming, so one that needs any of it fails there.
"""

from collections.abc import Mapping

# Their importers carry on without them.
_LEFT_OUT = ("bz2.py", "lzma.py", "compression/zstd/", "ctypes/")
# NumPy takes names from these. Each is an empty class, which fails if it is given arguments.
_HOLLOW = b"""__all__ = []
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {})
"""
_STAND_INS = {
    # The engine awaits nothing, and asyncio brings sockets, TLS, subprocesses and logging.
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
    # The first two would also load numpy.linalg, which only a league needs.
    "numpy/matrixlib/defmatrix.py": _HOLLOW,
    "numpy/lib/_polynomial_impl.py": _HOLLOW,
    "numpy/lib/_npyio_impl.py": _HOLLOW,
    "numpy/lib/npyio.py": _HOLLOW,
    "numpy/lib/format.py": _HOLLOW,
    "numpy/matrixlib/__init__.py": _HOLLOW,
}


def trimmed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    kept = (name for name in files if not name.startswith(_LEFT_OUT))
    return {name: _STAND_INS.get(name, files[name]) for name in kept}
