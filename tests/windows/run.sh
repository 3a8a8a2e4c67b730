#!/usr/bin/env bash
# Tries hoplint.exe under wine: run.sh EXE [FOLDER OF LEVELS...]
# First come the suites of tests/cli, from build-test, and then the comparisons with the Linux build.
# HOPLINT names the Linux build, if that is not build/hoplint. HOPLINT_WINDOWS_TESTS picks classes.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export WINEPREFIX=${WINEPREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/hoplint/wine}
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8

# A server that stays for a while saves each run a second or two. It must not hold a test's pipes.
mkdir -p "$WINEPREFIX"
wineserver --persistent=20 </dev/null >/dev/null 2>&1 || true
wine cmd /c exit </dev/null >/dev/null 2>&1

# The suites call bin/hoplint when HOPLINT_EXE is set. engine-game.exe lies beside hoplint.exe.
HOPLINT_EXE=$(realpath "$1")
WINEPATH=$(winepath --windows "${HOPLINT_EXE%/*}")
export HOPLINT_EXE WINEPATH
status=0
for source in "$here"/../cli/*_test.c; do
    suite=cli-$(basename "$source" _test.c)
    echo "$suite"
    "$here/../../build-test/tests/$suite" 2>&1 | sed -E '/^\[( RUN +| +OK |=+)\]/d' || status=1
done

python3 -B "$here/command_line.py" "${HOPLINT:-$here/../../build/hoplint}" "$@"
exit $status
