#!/usr/bin/env bash
# Tries hoplint.exe under wine, against the Linux build: run.sh EXE [FOLDER OF LEVELS...]
# HOPLINT names the Linux build, if that is not build/hoplint. HOPLINT_WINDOWS_TESTS picks classes.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export WINEPREFIX=${WINEPREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/hoplint/wine}
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8

# A server that stays for a while saves each run a second or two. It must not hold a test's pipes.
mkdir -p "$WINEPREFIX"
wineserver --persistent=20 </dev/null >/dev/null 2>&1 || true
wine cmd /c exit </dev/null >/dev/null 2>&1

exec python3 -B "$here/command_line.py" "${HOPLINT:-$here/../../build/hoplint}" "$@"
