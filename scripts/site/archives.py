"""Archives that come out the same from the same content, so that a browser can keep them."""

import gzip
import io
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path


def write_zip(path: str | Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def read_zip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {x.filename: archive.read(x) for x in archive.infolist() if not x.is_dir()}


def pack(files: Mapping[str, bytes], level: int = 9) -> bytes:
    """A gzipped tar, for site/engine.js. It is smaller than a zip, and the browser inflates it."""
    with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as out:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            out.addfile(entry, io.BytesIO(content))
    return gzip.compress(tar.getvalue(), level, mtime=0)


def files_in(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = (path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
