#!/usr/bin/env bash
# Runs hoplint for pre-commit, which keeps a clone for each revision. The first use builds it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if [ ! -e "$root/build/hook-ready" ]; then
    mkdir -p "$root/build"
    # Several commits may want it at once. A commit hook must not ask for a password.
    HOPLINT_NO_SUDO=1 flock "$root/build/hook-lock" "$root/dev" build
    touch "$root/build/hook-ready"
fi
exec "$root/build/hoplint" "$@"
