#!/bin/sh
# Runs the native tests under GCC's sanitizers: scripts/sanitize.sh address,undefined (or: thread)
# Run ./run-tests first, for its virtual environment.
set -eu
cd "$(dirname "$0")/.."
python=${PYTHON:-$PWD/.venv-dev/bin/python}
target=$PWD/build/sanitized-$1
runtime=$([ "$1" = thread ] && echo libtsan.so || echo libasan.so)
# These searches have no vector code and no threads of their own, so one engine is enough.
# A penalty takes the same paths as a proof.
skipped="or ((joint or challenge) and avx) or (usual_thresholds and 100)"
# Every kind of lane has the same threads, and quicker tests use them as the slow ones do.
[ "$1" != thread ] ||
  skipped="or avx or fingerprint or long_search or floors or joint or challenge or usual_thresholds"

rm -rf "$target"
CXXFLAGS="-fsanitize=$1 -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -g1 -O1" \
  "$python" -m pip install --quiet --no-deps --target "$target" -Ccmake.build-type=None .
# -S keeps the editable install from shadowing this build. CPython leaks at exit by design.
packages=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
CI=true PYTHONPATH="$target:$packages" ASAN_OPTIONS=detect_leaks=0 TSAN_OPTIONS=halt_on_error=1 \
  OPENBLAS_NUM_THREADS=1 setarch "$(uname -m)" -R \
  env LD_PRELOAD="$(g++ -print-file-name="$runtime") $(g++ -print-file-name=libstdc++.so)" \
  "$python" -S -m pytest -q --capture=sys tests/engine tests/games/test_absurdle.py::test_the_challenge_equals_brute_force \
  -k "not (python or neon or pairs $skipped) and not (long_search and (False-False or True-True))"
