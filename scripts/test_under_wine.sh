#!/usr/bin/env bash
# Runs tests with Windows's Python and wheels, under Wine. It needs `wine`, `micromamba` and `pip`.
#
#   scripts/test_under_wine.sh [PYTEST ARGUMENTS]
#
# With no arguments it runs the fixtures, the command's tests and the language server's.
set -euo pipefail
cd "$(dirname "$0")/.."

home=${DEVCHECK_WINE_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/devcheck-wine}
export WINEPREFIX=$home/prefix WINEDEBUG=-all
python="$WINEPREFIX/drive_c/python"

[ -d "$WINEPREFIX" ] || { mkdir -p "$home" && wineboot --init; }
[ -f "$python/python.exe" ] ||
  micromamba create -q -y -p "$python" -c conda-forge --platform win-64 python=3.11

needed=$(python3 -c '
import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")')
# pip evaluates markers for this machine, so it would leave out what pytest needs on Windows alone.
needed+=$'\nllvmlite\npytest\npytest-lsp\npytest-xdist\nhypothesis\njsonschema\ncolorama'
if [ "$needed" != "$(cat "$home/installed.txt" 2>/dev/null)" ]; then
  python3 -m pip install -q --upgrade --platform win_amd64 --python-version 3.11 \
    --only-binary :all: --target "$python/Lib/site-packages" -r <(echo "$needed")
  echo "$needed" >"$home/installed.txt"
fi
winepath --windows "$PWD" >"$python/Lib/site-packages/devcheck.pth"

[ $# -gt 0 ] || set -- tests/rules/test_fixtures.py tests/test_cli.py tests/test_platforms.py \
  tests/lsp tests/engine/test_pool.py tests/engine/test_cache.py tests/engine/test_fixes.py
# Python under Wine cannot start with a standard stream that is not a pipe or a console.
: | WINEPATH='C:\python;C:\python\Library\bin' wine "$python/python.exe" -m pytest "$@" 2>&1 | cat
