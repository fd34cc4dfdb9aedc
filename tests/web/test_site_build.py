"""What the site's build checks and fetches."""

import os
from datetime import date

import pytest
import tools
from archives import write_zip
from build import check_fresh


@pytest.mark.parametrize("unguarded", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_pyodide_that_would_use_wasm_gc_on_ios_is_refused(tmp_path, unguarded):
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        (tmp_path / name).write_text("/iPad|iPhone|iPod/.test(navigator.userAgent)")
    tools.check_ios_guard(tmp_path)
    (tmp_path / unguarded).write_text("")
    with pytest.raises(SystemExit, match=f"{unguarded} would use wasm-gc"):
        tools.check_ios_guard(tmp_path)


def test_a_frozen_or_empty_history_fails_the_build():
    history = {"2026-01-01": "crane", "2026-01-02": "slate"}
    check_fresh(history, date(2026, 1, 9), 7)
    with pytest.raises(SystemExit, match="ends on 2026-01-02, 8 days ago"):
        check_fresh(history, date(2026, 1, 10), 7)
    with pytest.raises(SystemExit, match="no dated answers"):
        check_fresh({}, date(2026, 1, 10), 7)


@pytest.fixture
def numpy_from(tmp_path, monkeypatch):
    """The wheel that the build takes, when pip can find only these versions."""
    (shelf := tmp_path / "shelf").mkdir()
    monkeypatch.setattr(tools, "WORK", tmp_path / "work")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(shelf))

    def taken(*versions):
        for version in versions:
            about = f"Metadata-Version: 2.1\nName: numpy\nVersion: {version}\n".encode()
            files = {"METADATA": about, "WHEEL": b"Wheel-Version: 1.0\n"}
            write_zip(
                shelf / f"numpy-{version}-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
                {f"numpy-{version}.dist-info/{name}": files[name] for name in files},
            )
        return tools.numpy_wheel.__wrapped__().name

    return taken


def test_a_deleted_release_candidate_gives_way_to_its_release(numpy_from):
    assert numpy_from("2.5.5", "2.6.0", "2.7.0").startswith("numpy-2.6.0-")


def test_the_pinned_numpy_goes_first_and_must_have_its_digest(numpy_from):
    with pytest.raises(SystemExit, match="not the pinned one"):
        numpy_from(tools.NUMPY, "2.6.0")


def test_without_any_numpy_the_build_says_so(numpy_from):
    with pytest.raises(SystemExit, match="nor a successor"):
        numpy_from("2.7.0")
