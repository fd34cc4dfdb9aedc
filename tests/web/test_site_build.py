"""What the site's build checks and fetches."""

import pytest
import tools


@pytest.mark.parametrize("unguarded", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_pyodide_that_would_use_wasm_gc_on_ios_is_refused(tmp_path, unguarded):
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        (tmp_path / name).write_text("/iPad|iPhone|iPod/.test(navigator.userAgent)")
    tools.check_ios_guard(tmp_path)
    (tmp_path / unguarded).write_text("")
    with pytest.raises(SystemExit, match=f"{unguarded} would use wasm-gc"):
        tools.check_ios_guard(tmp_path)
