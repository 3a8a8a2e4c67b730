#!/usr/bin/env bash
# Runs hoplint for pre-commit, which keeps a clone for each revision. The first use builds it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# locked FILE COMMAND...: macOS has no flock, but it has perl.
locked() {
    if command -v flock >/dev/null; then
        flock "$@"
    else
        perl -e 'open(my $lock, ">", shift) or die "$!\n"; flock($lock, 2); exit(system({$ARGV[0]} @ARGV) ? 2 : 0)' "$@"
    fi
}

if [ ! -e "$root/build/hook-ready" ]; then
    mkdir -p "$root/build"
    # Several commits may want it at once. A commit hook must not ask for a password.
    HOPLINT_NO_SUDO=1 locked "$root/build/hook-lock" "$root/dev" build
    touch "$root/build/hook-ready"
fi
exec "$root/build/hoplint" "$@"
