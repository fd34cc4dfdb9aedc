# Sourced by the launchers. `prepare FOLDER EXTRAS` makes a virtual environment with the project in
# it, and installs again only when the dependencies, the compiler or the native code change.
prepare() {
  stamp=$({ echo "$root $2 $(command -v c++ || true)"; cat "$root/pyproject.toml" "$root/CMakeLists.txt" "$root"/native/*pp; } | cksum)
  [ "$(cat "$1/stamp" 2>/dev/null)" = "$stamp" ] && return
  python=${PYTHON:-python3}
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
    echo "wordbits needs Python 3.11 or later; set PYTHON to one." >&2
    exit 1
  }
  echo "Installing wordbits into $1 (about a minute)..." >&2
  [ -x "$1/bin/pip" ] || "$python" -m venv "$1"
  "$1/bin/python" -m pip install --quiet --editable "$root[$2]" >&2
  echo "$stamp" >"$1/stamp"
}
