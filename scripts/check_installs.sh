#!/bin/sh
# Installs the last commit twice, from a wheel and from a git URL, and runs the guides on each.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "$root" source
python3 -m venv wheel
wheel/bin/pip wheel --quiet --no-deps --wheel-dir dist ./source
rm -rf source
wheel/bin/pip install --quiet "$(echo dist/*.whl)[gym]"

python3 -m venv git
git/bin/pip install --quiet "git+file://$root" gymnasium

for install in wheel git; do
  echo "From the $install install:"
  "$install/bin/python" "$root/tests/transcripts.py" "$root"/docs/guides/*.md
done
