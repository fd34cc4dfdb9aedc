#!/bin/sh
# Builds with Clang, and fails if that falls back to NumPy. Run ./run-tests first, for its Python.
set -eu
cd "$(dirname "$0")/.."
python=$PWD/.venv-dev/bin/python
target=$PWD/build/clang

rm -rf "$target"
CXX=$(command -v clang++-16 || command -v clang++) \
  "$python" -m pip install --quiet --no-deps --target "$target" -Ccmake.build-type=None .
# -S keeps the editable install from shadowing this build.
packages=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
WORDBITS_ENGINE=portable PYTHONPATH="$target:$packages" \
  "$python" -S -m wordbits prove raise:02000 --lexicon original | grep 'total 252'
