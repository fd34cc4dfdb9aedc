"""What Pyodide and NumPy import as they start, and the engine never uses.

The build's sample questions are asked after this trimming, so one that needs any of it fails there.
"""

from collections.abc import Mapping

# Their importers carry on without them.
_LEFT_OUT = ("bz2.py", "lzma.py", "compression/zstd/")
_STAND_INS = {
    # The engine awaits nothing, and asyncio brings sockets, TLS, subprocesses and logging.
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
}


def trimmed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    kept = (name for name in files if not name.startswith(_LEFT_OUT))
    return {name: _STAND_INS.get(name, files[name]) for name in kept}
