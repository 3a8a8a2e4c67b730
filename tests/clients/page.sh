#!/usr/bin/env bash
# Tries the page of `hoplint report` in Chromium, and leaves screenshots in the folder named, or in
# build/screenshots. The README shows report.png.
set -euo pipefail
# shellcheck source=tests/clients/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/support.sh"
pictures=$(realpath -m "${1:-$root/build/screenshots}")
mkdir -p "$pictures"

enter page
cp -R "$root"/examples/{broken,maps,moves} "$root/tests/clients/pack" .
expect 0 "all well" timeout 300 node "$root/tests/clients/page.mjs" "$pictures"
